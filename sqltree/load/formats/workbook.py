"""A sheet of an xlsx, xls or ods workbook, as the rows of text that a careful export would give."""

import re
import warnings
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, time, timedelta
from itertools import chain, islice
from typing import Any

import python_calamine as calamine

from sqltree.db.staged import StagedTable
from sqltree.errors import InputError, shell_quoted, suggestion
from sqltree.load.context import LoadContext
from sqltree.load.formats import xlsx
from sqltree.load.formats.header import Row
from sqltree.load.formats.lines import with_accents_joined
from sqltree.load.formats.text_rows import stage_rows
from sqltree.load.source import Source

_NOTE_LINES = 20
_SAMPLE_ROWS = 200
_RETURN = re.compile("\r\n?")
_DAMAGE = calamine.CalamineError, zipfile.BadZipFile, zlib.error, SyntaxError, EOFError


def read_workbook(source: Source, context: LoadContext) -> StagedTable:
    context.options.refuse(["encoding", "separator", "quotes"], "a workbook")
    try:
        needs_styles = source.start.startswith(b"PK") and xlsx.needs_styles(source)
        # Given a path, calamine would go by its extension.
        with source.path.open("rb") as file:
            book = calamine.CalamineWorkbook.from_filelike(file)
        sheet = _chosen(book, context.options.sheet)
        if len(book.sheet_names) > 1:
            context.notes.append(f"Sheet: '{sheet.name}', one of {len(book.sheet_names)}.")
        cells = _cells(sheet)
        if needs_styles:
            cells = xlsx.with_styles(source, sheet.name, cells)
        staged = stage_rows(_evened(_rows(cells, context)), ",", context)
    except calamine.PasswordError:
        raise InputError(f"{source.name} has a password. Save it without one.") from None
    except _DAMAGE as error:
        raise InputError(f"{source.name} is a damaged or incomplete workbook: {error}.") from None
    return replace(staged, part=sheet.name)


def _chosen(book: Any, wanted: str | None) -> Any:
    def read(title: str) -> Any:
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            return book.get_sheet_by_name(title)

    tables = [s for s in book.sheets_metadata if s.typ == calamine.SheetTypeEnum.WorkSheet]
    if wanted is not None:
        for title in (titles := [sheet.name for sheet in tables]):
            if title.strip().lower() == wanted.strip().lower():
                return read(title)
        raise InputError(f"The workbook has no sheet '{wanted}'.{suggestion(wanted, titles)}")
    visible = (read(s.name) for s in tables if s.visible == calamine.SheetVisibleEnum.Visible)
    amounts = [(sheet, _substance(sheet)) for sheet in visible]
    # Beside a table, a few lines of text in one column are notes about it.
    most = max((amount for _, amount in amounts), default=0)
    filled = [sheet for sheet, amount in amounts if amount == most]
    if not most:
        raise InputError("The workbook's visible sheets are empty. Nothing was loaded.")
    if len(filled) > 1:
        raise InputError(
            f"The workbook has several sheets: {', '.join(repr(s.name) for s in filled)}. "
            f"Choose one, as in --sheet {shell_quoted(filled[0].name)}."
        )
    return filled[0]


def _cells(sheet: Any) -> Iterator[list[Any]]:
    """From the first row and the first column, so that a row's number is the sheet's own."""
    margin = [""] * (sheet.start[1] if sheet.start else 0)
    return (margin + row for row in (sheet.iter_rows() if sheet.start else ()))


def _substance(sheet: Any) -> int:
    """0 for an empty sheet, 1 for a few lines of text, and 2 for anything more."""
    lines = 0
    for row in _cells(sheet):
        values = [value for value in row if value != ""]
        lines += bool(values)
        if len(values) > 1 or lines > _NOTE_LINES or not all(isinstance(v, str) for v in values):
            return 2
    return min(lines, 1)


def _rows(cells: Iterator[list[Any]], context: LoadContext) -> Iterator[Row]:
    skipped, mark = context.options.skipped_ranges(), context.options.decimal or "."
    for number, values in enumerate(cells, 1):
        texts = [_text(value, mark) for value in values]
        while texts and not texts[-1]:
            texts.pop()
        if texts and not any(number in lines for lines in skipped):
            yield number, texts


def _evened(rows: Iterator[Row]) -> Iterator[Row]:
    """A sheet stores no empty cells, so its rows end where their values do."""
    sample = list(islice(rows, _SAMPLE_ROWS))
    width = max((len(cells) for _, cells in sample), default=0)
    for number, cells in chain(sample, rows):
        yield number, cells + [""] * (width - len(cells))


def _text(value: Any, mark: str) -> str:
    if type(value) is float:
        is_whole = value.is_integer() and abs(value) < 1e18
        return str(int(value)) if is_whole else repr(value).replace(".", mark)
    if isinstance(value, str):
        is_plain = value.isascii() and "\r" not in value
        return (value if is_plain else with_accents_joined(_RETURN.sub("\n", value))).strip()
    if isinstance(value, bool | time):
        return str(value).upper()
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(abs(value.total_seconds())), 60)
        return f"{'-' * (value.days < 0)}{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return str(value.date() if isinstance(value, datetime) and value.time() == time() else value)
