"""Writing rows as a workbook that is ready to send."""

import math
import zipfile
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import UTC, date, datetime
from decimal import Decimal
from itertools import chain, islice
from pathlib import Path
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.comments import Comment
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter

from sqltree.errors import InputError
from sqltree.model.values import kept_digits
from sqltree.render.files import MADE_BY, has_mark, new_path

_MOST_ROWS = 1_048_575
_SAMPLE_ROWS = 200
_WIDEST = 80
_SHEET_DIGITS = 15
_LEAST_PLACES = 6
_WRAPPED = Alignment(wrap_text=True, vertical="top")


def write_workbook(
    path: Path,
    header: Sequence[str],
    rows: Iterable[Sequence[Any]],
    replace: bool,
    percents: Collection[str] = (),
    notes: Mapping[str, str] | None = None,
) -> None:
    """Write one sheet. `notes` explain some of its columns, as comments on their names."""
    with new_path(path, has_mark, replace) as partial:
        book, rows, count = Workbook(write_only=True), iter(rows), 0
        sheet, sample = book.create_sheet(), list(islice(rows, _SAMPLE_ROWS))
        widths = [
            max(len(str(row[i])) for row in (header, *sample)) + 4 for i in range(len(header))
        ]
        for place, (name, width) in enumerate(zip(header, widths, strict=True), 1):
            wanted = len(name) + 4 if name in percents else min(width, _WIDEST)
            sheet.column_dimensions[get_column_letter(place)].width = wanted
        sheet.freeze_panes, is_tall = "A2", max(widths) > _WIDEST

        def cell(value: Any, name: str) -> Any:
            if not (is_tall or name in percents or isinstance(value, str)):
                return value
            made = WriteOnlyCell(sheet, value)
            if isinstance(value, str):
                # Or a text that starts with = would be a formula.
                made.data_type = "s"
            if name in percents:
                made.number_format = "0.0%"
            if is_tall:
                made.alignment = _WRAPPED
            return made

        titles = [cell(_storable(name), "") for name in header]
        for title, name in zip(titles, header, strict=True):
            title.font = Font(bold=True)
            if notes and name in notes:
                title.comment = Comment(_storable(notes[name]), "sqltree", height=120, width=280)
        sheet.append(titles)
        for count, row in enumerate(chain(sample, rows), 1):
            if count > _MOST_ROWS:
                raise InputError(f"A sheet holds {_MOST_ROWS:,} rows. Write .csv or .parquet.")
            sheet.append(list(map(cell, map(_storable, row), header)))
        sheet.auto_filter.ref = f"A1:{get_column_letter(len(header))}{count + 1}"
        book.save(partial)
        # A spreadsheet program drops the comment, so a file with someone's notes is kept.
        with zipfile.ZipFile(partial, "a") as archive:
            archive.comment = MADE_BY.encode()


def _storable(value: Any) -> Any:
    """The value in a form that a sheet holds, which has no time zones or control characters."""
    if isinstance(value, datetime) and value.tzinfo:
        return value.astimezone(UTC).replace(tzinfo=None)
    if isinstance(value, int | Decimal):
        return value if _fits_a_cell(Decimal(value)) else str(value)
    if isinstance(value, float):
        return value if math.isfinite(value) else str(value)
    if value is None or isinstance(value, date):
        return value
    return ILLEGAL_CHARACTERS_RE.sub("\ufffd", str(value))


def _fits_a_cell(number: Decimal) -> bool:
    """Whether a cell's 15 significant digits hold the number, or all but a far decimal place.

    So a quotient such as 3.3333333333333333 is a number, and a long identifier keeps its digits.
    """
    if not number.is_finite():
        return False
    whole_digits = number.adjusted() + 1
    if kept_digits(number) <= _SHEET_DIGITS:
        return whole_digits <= _SHEET_DIGITS
    return whole_digits + _LEAST_PLACES <= _SHEET_DIGITS
