"""What calamine does not tell of an xlsx file: its size, zero-padded codes and missing results."""

import re
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from sqltree.errors import InputError

_MOST_TEXT_BYTES = 500_000_000
_MOST_CELLS = 50_000_000
_BLOCK_BYTES = 4 * 2**20
_LONGEST_TAG = 200
_CODE_FORMAT = re.compile(r"(00[-0 ]*?)(?:\.(0+))?")
_FAR_COLUMN = re.compile(rb'c r="([A-Z]{2,3})\d+"[^>/]*>')
_FORMULA_END = rb"(?:</f>|<f [^>]*/>)"
_NO_RESULT = re.compile(_FORMULA_END + rb"(?:<v ?/>|<v></v>)?</c>")
_NO_RESULT_OR_ZERO = re.compile(_FORMULA_END + rb"(?:<v ?/>|<v>0?</v>)?</c>")
# A spreadsheet program clears the first flag when it saves. The second is XlsxWriter's manual mode.
_NEVER_CALCULATED = re.compile(
    rb'<calcPr[^>]*(fullCalcOnLoad="(1|true)"|calcId="124519"[^>]*calcOnSave="0")'
)


@dataclass(frozen=True)
class WorkbookTraits:
    """What a quick search of a workbook's XML shows, and so which slower readings it needs."""

    has_codes: bool = False
    """Whether some number format pads with zeros."""
    may_lack_results: bool = False
    zero_is_placeholder: bool = False
    """Whether it was written by a program that stores 0 in place of calculating a formula."""


def find_traits(path: Path, name: str) -> WorkbookTraits:
    """Search a zipped workbook, and refuse one past the limits. Messages call it `name`."""
    with zipfile.ZipFile(path) as archive:
        _check_archive(archive, name)
        parts = archive.namelist()
        styles = archive.read("xl/styles.xml").decode() if "xl/styles.xml" in parts else ""
        settings = archive.read("xl/workbook.xml") if "xl/workbook.xml" in parts else b""
        zero_is_placeholder = bool(_NEVER_CALCULATED.search(settings))
        suspect = _NO_RESULT_OR_ZERO if zero_is_placeholder else _NO_RESULT
        may_lack_results = False
        for part in parts:
            if re.fullmatch(r"xl/worksheets/[^/]+\.xml", part):
                with archive.open(part) as sheet:
                    may_lack_results |= _search_sheet(sheet, suspect, name)
    formats = re.findall(r'formatCode="([^"]*)"', styles)
    has_codes = any(_code_format(each.replace("&quot;", "")) for each in formats)
    return WorkbookTraits(
        has_codes=has_codes,
        may_lack_results=may_lack_results,
        zero_is_placeholder=zero_is_placeholder,
    )


def _check_archive(archive: zipfile.ZipFile, name: str) -> None:
    parts = archive.infolist()
    # The lowest flag marks an encrypted part.
    if any(part.flag_bits & 1 for part in parts):
        raise InputError(f"{name} is a zip archive with a password. Unpack it.")
    if not any(re.search(r"(workbook\.\w+|content\.xml)$", part.filename) for part in parts):
        raise InputError(f"{name} is a zip archive, but no workbook. Unpack it.")
    texts = [part for part in parts if re.search(r"(?i)strings|styles|content", part.filename)]
    if sum(part.file_size for part in texts) > _MOST_TEXT_BYTES:
        raise InputError(
            f"The texts in {name} are over the limit of {_MOST_TEXT_BYTES:,} bytes. "
            "Save the sheet as CSV."
        )


def _search_sheet(sheet: IO[bytes], pattern: re.Pattern[bytes], name: str) -> bool:
    """Whether a sheet's XML has the pattern. The same pass refuses a sheet that is too large."""
    found, width, height, overlap = False, 26, 0, b""
    while block := sheet.read(_BLOCK_BYTES):
        block, overlap = overlap + block, block[-_LONGEST_TAG:]
        found = found or bool(pattern.search(block))
        width = max([width, *map(_column_number, set(_FAR_COLUMN.findall(block)))])
        height = max(height, _last_filled_row(block))
    # A sheet is held as a whole rectangle.
    if width * height > _MOST_CELLS:
        raise InputError(
            f"A sheet of {name} reaches row {height:,} and column {width:,}, over the limit "
            f"of {_MOST_CELLS:,} cells. Clear any stray cells, or save the sheet as CSV."
        )
    return found


def _column_number(letters: bytes) -> int:
    """A column's number from its letters: 1 for A, and 27 for AA."""
    number = 0
    for letter in letters:
        number = 26 * number + letter - ord("A") + 1
    return number


def _last_filled_row(xml: bytes) -> int:
    """The number of the last row that has a value in this piece of a sheet, or 0."""
    start = xml.rfind(b"row ", 0, max(xml.rfind(b"</c>"), 0))
    number = re.search(rb'r="(\d+)"', xml[start : start + _LONGEST_TAG]) if start >= 0 else None
    return int(number[1]) if number else 0


def uncalculated_cells(
    path: Path, title: str, zero_is_placeholder: bool
) -> dict[int, dict[int, str]]:
    """The formulas that have no result: their addresses, by row number and position in the row.

    A placeholder 0 cannot be told from a result, but a program that calculates some of a column's
    formulas calculates them all. So zeros count where no formula in their column gives more.
    """
    empty, zeros, calculated_columns = [], [], set()
    results, formulas = _cells(path, title, data_only=True), _cells(path, title, data_only=False)
    for result_row, formula_row in zip(results, formulas, strict=True):
        for result, formula in zip(result_row, formula_row, strict=True):
            if formula.data_type != "f":
                continue
            if result.value is None and result.data_type == "n":
                empty.append(formula)
            elif zero_is_placeholder and _is_zero(result):
                zeros.append(formula)
            else:
                calculated_columns.add(formula.column)
    found: dict[int, dict[int, str]] = defaultdict(dict)
    for cell in empty + [cell for cell in zeros if cell.column not in calculated_columns]:
        found[cell.row][cell.column - 1] = cell.coordinate
    return found


def _is_zero(cell: Any) -> bool:
    """Whether a cell stores the number 0, which a format may have made a time or a duration."""
    if cell.is_date:
        return str(cell.value) in ("00:00:00", "0:00:00")
    return cell.data_type == "n" and bool(cell.value == 0)


def with_codes(path: Path, title: str, rows: Iterator[list[Any]]) -> Iterator[list[Any]]:
    """The rows, with each number that is formatted like a zip code as that text."""
    for styled in _cells(path, title, data_only=True):
        row = next(rows, [])
        yield [*map(_as_displayed_code, row, styled), *row[len(styled) :]]


def _cells(path: Path, title: str, *, data_only: bool) -> Iterator[Any]:
    """A sheet's rows of openpyxl cells, which hold either results or formulas."""
    import openpyxl

    with path.open("rb") as file:
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(
                file, read_only=True, data_only=data_only, keep_links=False
            )
        sheet = book[title]
        # Some programs state a size that would cut the table short.
        sheet.reset_dimensions()
        yield from sheet.iter_rows()


def _code_format(number_format: str) -> re.Match[str] | None:
    """The parts before and after the point of a format that pads with zeros, such as 000-00."""
    return _CODE_FORMAT.fullmatch(re.sub(r'[\\"]', "", number_format))


def _as_displayed_code(value: Any, cell: Any) -> Any:
    """The text that a code's format displays, or else the value itself."""
    is_number = type(value) in (int, float) and value >= 0
    code = _code_format(cell.number_format) if is_number else None
    if code is None:
        return value
    template, places = code[1], len(code[2] or "")
    if round(value, places) != value:
        return value
    whole, point, fraction = f"{value:.{places}f}".partition(".")
    digits = list(whole.zfill(template.count("0")))
    # The template is filled from the right, and any further digits go in front.
    filled = [digits.pop() if symbol == "0" else symbol for symbol in reversed(template)]
    return "".join([*digits, *reversed(filled)]) + point + fraction
