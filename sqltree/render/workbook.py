"""Writing rows as a workbook that is ready to send."""

import math
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from decimal import Decimal
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.comments import Comment
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.properties import PageSetupProperties

from sqltree.errors import InputError
from sqltree.model.values import kept_digits
from sqltree.render.files import MADE_BY, has_mark, new_path

_MOST_ROWS = 1_048_575
_SAMPLE_ROWS = 200
_WIDEST = 80
_WIDEST_HEADING = 22
"""A longer heading is wrapped, unless the cells below it are wider."""
_MARGIN = 4
"""Room for a heading's filter button."""
_LINE_POINTS = 15
_SHEET_DIGITS = 15
_LEAST_PLACES = 6
_WRAPPED = Alignment(wrap_text=True, vertical="top")
_HEADING_FILL = PatternFill("solid", fgColor="E6E9EC")


class Number(NamedTuple):
    """A cell's number, with a spreadsheet's number format such as "0%"."""

    value: float
    format: str


@dataclass(frozen=True)
class Sheet:
    """A table with one row of headings. Text stays text, whatever it looks like."""

    name: str
    """The program's own words: a sheet's name holds few characters."""
    header: Sequence[str]
    rows: Iterable[Sequence[Any]]
    notes: Mapping[str, str] = field(default_factory=dict)
    """What some of the columns mean, by heading."""
    formats: Mapping[str, str] = field(default_factory=dict)
    """The number formats of whole columns, by heading."""

    @classmethod
    def of(
        cls, name: str, rows: Sequence[Mapping[str, Any]], notes: Mapping[str, str] | None = None
    ) -> "Sheet":
        """A sheet from rows whose cells go by heading. A cell that a row lacks is empty."""
        header = list(dict.fromkeys(heading for row in rows for heading in row))
        cells = [[row.get(heading) for heading in header] for row in rows]
        return cls(name, header, cells, notes or {})


def write_workbook(path: Path, sheets: Sequence[Sheet], replace: bool) -> None:
    """Write the sheets in order, each with frozen headings that can filter its rows."""
    with new_path(path, has_mark, replace) as partial:
        book = Workbook(write_only=True)
        for sheet in sheets:
            _fill(book.create_sheet(sheet.name), sheet)
        book.save(partial)
        # A spreadsheet program drops the comment, so a file with someone's notes is kept.
        with zipfile.ZipFile(partial, "a") as archive:
            archive.comment = MADE_BY.encode()


def _fill(worksheet: Any, sheet: Sheet) -> None:
    header, rows, count = sheet.header, iter(sheet.rows), 0
    sample = list(islice(rows, _SAMPLE_ROWS))
    widths = [_width(sheet, place, sample) for place in range(len(header))]
    _lay_out(worksheet, header, [min(width, _WIDEST) for width in widths])
    is_tall = max(widths) > _WIDEST

    def cell(value: Any, number_format: str | None = None) -> Any:
        if isinstance(value, Number):
            value, number_format = value
        value = _storable(value)
        if not (is_tall or number_format or isinstance(value, str)):
            return value
        made = WriteOnlyCell(worksheet, value)
        if isinstance(value, str):
            # Or a text that starts with = would be a formula.
            made.data_type = "s"
        if number_format:
            made.number_format = number_format
        if is_tall:
            made.alignment = _WRAPPED
        return made

    titles = [cell(name) for name in header]
    for title, name in zip(titles, header, strict=True):
        title.font, title.fill, title.alignment = Font(bold=True), _HEADING_FILL, _WRAPPED
        if name in sheet.notes:
            title.comment = Comment(_storable(sheet.notes[name]), "sqltree", height=120, width=280)
    worksheet.append(titles)
    formats = [sheet.formats.get(name) for name in header]
    for count, row in enumerate(chain(sample, rows), 1):
        if count > _MOST_ROWS:
            raise InputError(f"A sheet holds {_MOST_ROWS:,} rows. Write .csv or .parquet.")
        worksheet.append(list(map(cell, row, formats)))
    worksheet.auto_filter.ref = f"A1:{get_column_letter(len(header))}{count + 1}"


def _width(sheet: Sheet, place: int, sample: Sequence[Sequence[Any]]) -> int:
    """A column's width in characters."""

    def length(cell: Any) -> int:
        if isinstance(cell, Number):
            return len(f"{cell.value:,.0f}") + len(cell.format.partition(";")[0])
        return len(str(cell))

    heading = sheet.header[place]
    cells = [] if heading in sheet.formats else [length(row[place]) for row in sample]
    longest_word = max(map(len, heading.split()), default=0)
    return max(min(len(heading), _WIDEST_HEADING), longest_word, *cells) + _MARGIN


def _lay_out(worksheet: Any, header: Sequence[str], widths: Sequence[int]) -> None:
    """Set the widths, and keep the headings in view, on a screen and on each printed page."""
    for place, width in enumerate(widths, 1):
        worksheet.column_dimensions[get_column_letter(place)].width = width
    lines = max(
        math.ceil(len(name) / max(width - _MARGIN, 1))
        for name, width in zip(header, widths, strict=True)
    )
    worksheet.row_dimensions[1].height = _LINE_POINTS * max(lines, 1) + 3
    worksheet.freeze_panes, worksheet.print_title_rows = "A2", "1:1"
    worksheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    worksheet.page_setup.orientation, worksheet.page_setup.fitToHeight = "landscape", 0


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
