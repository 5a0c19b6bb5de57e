"""Reading a sheet of an xlsx, xls or ods workbook, as the text that a careful export would give."""

import re
import shutil
import warnings
import zipfile
import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime, time, timedelta
from enum import IntEnum
from itertools import chain, islice
from pathlib import Path
from typing import Any

import python_calamine as calamine

from sqltree.db.staged import StagedTable
from sqltree.errors import InputError, shell_quoted, suggestion
from sqltree.load.context import LoadContext
from sqltree.load.formats import xlsx
from sqltree.load.formats.lines import with_accents_joined
from sqltree.load.formats.text_rows import stage_rows
from sqltree.load.notes import FormatNote
from sqltree.load.source import SourceFile
from sqltree.load.staging import NumberedRow

_NOTE_LINES = 20
_SAMPLE_ROWS = 200
_RETURN = re.compile("\r\n?")
_DAMAGE = calamine.CalamineError, zipfile.BadZipFile, zlib.error, SyntaxError, EOFError
# The stream that holds an encrypted xlsx file, or the FilePass record that starts an encrypted xls.
_ENCRYPTED = re.compile(
    "EncryptedPackage".encode("utf-16-le")
    + rb"|\x09\x08\x10\x00\x00\x06\x05\x00.{12}(\x86\x00\x00\x00)?\x2f\x00",
    re.DOTALL,
)


class _Contents(IntEnum):
    """How much a sheet holds."""

    NOTHING = 0
    NOTES = 1
    """A few lines of text in one column."""
    TABLE = 2


class _Uncalculated(str):
    """The text of a formula's cell that has no result. It counts as a number until it is loaded."""

    address: str


def read_workbook(source: SourceFile, context: LoadContext) -> StagedTable:
    """Stage the workbook's one table, or the sheet that --sheet names."""
    context.options.refuse_for(["encoding", "separator", "quotes"], "a workbook")
    path, is_zip = source.path, source.start.startswith(b"PK")
    try:
        traits = xlsx.find_traits(path, source.name) if is_zip else xlsx.WorkbookTraits()
        book = _open_zipped(path, context.scratch.folder) if is_zip else _open(path)
        sheet = _chosen_sheet(book, context.options.sheet)
        if len(book.sheet_names) > 1:
            context.notes.append(
                FormatNote(f"Sheet: '{sheet.name}', one of {len(book.sheet_names)}.")
            )
        cells = _cells(sheet)
        if traits.has_codes:
            cells = xlsx.with_codes(path, sheet.name, cells)
        check = None
        if traits.may_lack_results:
            addresses = xlsx.uncalculated_cells(path, sheet.name, traits.zero_is_placeholder)
            cells, check = _with_uncalculated(cells, addresses), _refuse_uncalculated
        staged = stage_rows(_padded(_text_rows(cells, context)), ",", context, check_cells=check)
    except _DAMAGE as error:
        if isinstance(error, calamine.PasswordError) or _is_encrypted(path, is_zip):
            raise InputError(f"{source.name} has a password. Save it without one.") from None
        raise InputError(f"{source.name} is a damaged or incomplete workbook: {error}.") from None
    return replace(staged, part=sheet.name)


def _open(path: Path) -> Any:
    # Given a path, calamine would go by its extension.
    with path.open("rb") as file:
        return calamine.CalamineWorkbook.from_filelike(file)


def _open_zipped(path: Path, scratch_folder: Path) -> Any:
    """Open a zipped workbook, from a tidy copy if need be.

    calamine refuses an archive whose two headers for a part differ, even in its time. Excel and
    Python's zipfile, which checks each part's CRC, do not.
    """
    try:
        return _open(path)
    except calamine.CalamineError:
        copy = scratch_folder / "workbook.zip"
        with zipfile.ZipFile(path) as old, zipfile.ZipFile(copy, "w", zipfile.ZIP_DEFLATED) as new:
            for name in dict.fromkeys(old.namelist()):
                with old.open(name) as part, new.open(name, "w", force_zip64=True) as new_part:
                    shutil.copyfileobj(part, new_part)
        return _open(copy)


def _is_encrypted(path: Path, is_zip: bool) -> bool:
    """Whether a workbook that failed to open has a password. calamine tells only by extension."""
    if not is_zip:
        return bool(_ENCRYPTED.search(path.read_bytes()))
    try:
        with zipfile.ZipFile(path) as archive:
            return b"encryption-data" in archive.read("META-INF/manifest.xml")
    except (KeyError, *_DAMAGE):
        return False


def _with_uncalculated(
    rows: Iterator[list[Any]], addresses: Mapping[int, Mapping[int, str]]
) -> Iterator[list[Any]]:
    """The rows, with a marker in each of these cells, which may lie past the last value."""
    number, last = 0, max(addresses, default=0)
    while (row := next(rows, None)) is not None or number < last:
        number, row = number + 1, row or []
        for place, address in addresses.get(number, {}).items():
            row += [""] * (place + 1 - len(row))
            row[place] = _Uncalculated("0")
            row[place].address = address
        yield row


def _refuse_uncalculated(cells: Sequence[str]) -> None:
    for cell in cells:
        if isinstance(cell, _Uncalculated):
            raise InputError(
                f"Cell {cell.address} has a formula that was never calculated. Open the workbook "
                "in a spreadsheet program, recalculate it and save it."
            )


def _chosen_sheet(book: Any, wanted: str | None) -> Any:
    """The sheet of that name, or else the one visible sheet that holds the most."""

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
    amounts = [(sheet, _contents(sheet)) for sheet in visible]
    # Beside a table, a few lines of text in one column are notes about it.
    most = max((amount for _, amount in amounts), default=_Contents.NOTHING)
    filled = [sheet for sheet, amount in amounts if amount == most]
    if most is _Contents.NOTHING:
        raise InputError("The workbook's visible sheets are empty. Nothing was loaded.")
    if len(filled) > 1:
        raise InputError(
            f"The workbook has several sheets: {', '.join(repr(s.name) for s in filled)}. "
            f"Choose one, as in --sheet {shell_quoted(filled[0].name)}."
        )
    return filled[0]


def _cells(sheet: Any) -> Iterator[list[Any]]:
    """A sheet's values from cell A1 on, so that a row's number is the sheet's own."""
    margin = [""] * (sheet.start[1] if sheet.start else 0)
    return (margin + row for row in (sheet.iter_rows() if sheet.start else ()))


def _contents(sheet: Any) -> _Contents:
    lines = 0
    for row in _cells(sheet):
        values = [value for value in row if value != ""]
        lines += bool(values)
        if len(values) > 1 or lines > _NOTE_LINES or not all(isinstance(v, str) for v in values):
            return _Contents.TABLE
    return _Contents.NOTES if lines else _Contents.NOTHING


def _text_rows(cells: Iterator[list[Any]], context: LoadContext) -> Iterator[NumberedRow]:
    """The rows that have a value and are not skipped, as text up to their last value."""
    skipped, mark = context.options.skipped_ranges(), context.options.decimal or "."
    for number, values in enumerate(cells, 1):
        texts = [_text(value, mark) for value in values]
        while texts and not texts[-1]:
            texts.pop()
        if texts and not any(number in lines for lines in skipped):
            yield number, texts


def _padded(rows: Iterator[NumberedRow]) -> Iterator[NumberedRow]:
    """The rows at the width of the first ones, since a sheet stores no empty cells."""
    sample = list(islice(rows, _SAMPLE_ROWS))
    width = max((len(cells) for _, cells in sample), default=0)
    for number, cells in chain(sample, rows):
        yield number, cells + [""] * (width - len(cells))


def _text(value: Any, mark: str) -> str:
    """A cell's value as text, with `mark` as the decimal mark."""
    if type(value) is float:
        is_whole = value.is_integer() and abs(value) < 1e18
        return str(int(value)) if is_whole else repr(value).replace(".", mark)
    if isinstance(value, _Uncalculated):
        return value
    if isinstance(value, str):
        is_plain = value.isascii() and "\r" not in value
        return (value if is_plain else with_accents_joined(_RETURN.sub("\n", value))).strip()
    if isinstance(value, bool | time):
        return str(value).upper()
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(abs(value.total_seconds())), 60)
        sign = "-" if value.days < 0 else ""
        return f"{sign}{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return str(value.date() if isinstance(value, datetime) and value.time() == time() else value)
