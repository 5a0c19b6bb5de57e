"""Workbooks and Parquet files. All the data here is synthetic."""

import bz2
import gzip
import io
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from pathlib import Path
from typing import Any

import duckdb
import openpyxl
import pytest
import xlsxwriter

from sqltree import Workspace
from sqltree.errors import InputError
from tests.load.test_reading import EXPECTED, assert_same, read
from tests.load.test_writing import rows

Rows = Sequence[Sequence[Any]]

CASES = Path(__file__).parent / "cases"

STUDENTS: Rows = [list(EXPECTED), *zip(*EXPECTED.values(), strict=True)]


def workbook(formats: dict[str, str] | None = None, **sheets: Rows) -> bytes:
    book = openpyxl.Workbook()
    for title, content in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "Hidden" else "visible"
        for row in content:
            sheet.append(row)
        for cell, number_format in (formats or {}).items():
            sheet[cell].number_format = number_format
    book.save(file := io.BytesIO())
    return file.getvalue()


def parquet(query: str) -> bytes:
    with duckdb.connect() as connection:
        connection.execute(f"COPY ({query}) TO 'made.parquet'")
    return Path("made.parquet").read_bytes()


@pytest.mark.parametrize(
    "sheets",
    [
        {"Fall": STUDENTS, "Hidden": [["a"], [1]], "About": [["Exported by the registrar"]]},
        {"Fall": [["Fall census"], [], *STUDENTS[:2], [], *STUDENTS[2:]]},
        {"Fall": [[], [None, "Fall census"], [], *([None, *row] for row in STUDENTS)]},
        {"Fall": [[f" {cell} " if cell else cell for cell in row] for row in STUDENTS]},
    ],
    ids=["clean", "title and empty rows", "margin", "all text"],
)
def test_a_sheet_gives_the_same_table_as_its_csv(sheets: dict[str, Any]) -> None:
    assert_same(read(workbook(**sheets)), EXPECTED)


@pytest.mark.parametrize(
    ("value", "number_format", "expected"),
    [
        (2134, "00000", "02134"),
        (12345678, r"000\-00\-0000", "012-34-5678"),
        (1.0101, "00.0000", "01.0101"),
        (1.234, "0.0", 1.234),
        (0.125, "0%", 0.125),
        (1e-7, "General", 1e-7),
        (45306, "mm/dd/yy", date(2024, 1, 15)),
        (45306.5, "m/d/yy h:mm", datetime(2024, 1, 15, 12)),
        (time(8, 30), "h:mm", "08:30:00"),
        (timedelta(hours=30), "[h]:mm", "30:00:00"),
        (True, "General", True),
        ("#N/A", "General", None),
        (None, "0.00", None),
    ],
)
def test_cells(value: Any, number_format: str, expected: Any) -> None:
    content = workbook({"B2": number_format}, Fall=[["id", "x"], [1, value]])
    assert_same(read(content)["x"], [expected])


def test_one_of_several_sheets_must_be_chosen() -> None:
    content = workbook(Notes=[["n"], [1]], Fall=STUDENTS)
    with pytest.raises(InputError, match=r"'Notes', 'Fall'.* --sheet"):
        read(content)
    with pytest.raises(InputError, match="Did you mean 'Fall'"):
        read(content, sheet="Fal")
    assert read(content, sheet="fall") == EXPECTED


@pytest.mark.engines("duckdb")
def test_each_sheet_is_appended_once(db: Workspace) -> None:
    Path("book.xlsx").write_bytes(workbook(A=[["n"], [1]], B=[["n"], [2]]))
    assert [db.load("book.xlsx", "t", append=True, sheet=s).rows for s in "ABA"] == [1, 1, 0]


def test_xls_and_ods_give_the_same_table() -> None:
    import pandas as pd
    import xlwt

    book = xlwt.Workbook()
    sheet, dated = book.add_sheet("Fall"), xlwt.easyxf(num_format_str="yyyy-mm-dd")
    for i, row in enumerate(STUDENTS):
        for j, value in enumerate(row):
            sheet.write(i + 2, j + 1, value, *[dated] * isinstance(value, date))
    book.save("old")
    pd.DataFrame(EXPECTED).to_excel("book.ods", index=False)
    for name in ("old", "book.ods"):
        assert_same(read(Path(name).read_bytes()), EXPECTED)


def test_a_stray_cell_far_away_is_refused_before_the_sheet_is_read() -> None:
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1000000"] = 1
    book.save("far.xlsx")
    with pytest.raises(InputError, match="row 1,000,000 and column 16,384"):
        read(Path("far.xlsx").read_bytes())


def test_faulty_workbooks() -> None:
    for content, message in (
        (workbook(Fall=[["a", "b"], [1, 2], [2, "=A3*2"]]), "B3 has a formula"),
        (workbook(Fall=STUDENTS)[:-100], "damaged"),
        (workbook(), "empty"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "damaged"),
    ):
        with pytest.raises(InputError, match=message):
            read(content)


def test_parquet_keeps_its_types(db: Workspace, engine_name: str) -> None:
    query = """
        SELECT ' 007 ' AS line, 9007199254740993 AS n, 3.2::FLOAT AS gpa, 'NaN'::DOUBLE AS nan,
               12.25::DECIMAL(9,2) AS fee, true AS ok, 2024060 AS day,
               TIMESTAMPTZ '2024-01-01 01:00:00+05:30' AS moment, '' AS blank
    """
    Path("file[1]").write_bytes(parquet(query))
    db.load("file[1]", "t", julian=["day"])
    times: list[Any] = [date(2024, 2, 29), datetime(2023, 12, 31, 19, 30)]
    times = list(map(str, times)) if engine_name == "sqlite" else times
    expected = ("007", 9007199254740993, 3.2, None, Decimal("12.25"), True, *times, None)
    assert rows(db.database) == [expected]


@pytest.mark.parametrize(
    ("value", "message", "as_text"),
    [
        ("[1, 2]", r"INTEGER\[\].* --text", "[1, 2]"),
        ("'inf'::DOUBLE", "'inf' in row 1", "inf"),
        ("DATE '10000-01-01'", "outside the years", "10000-01-01"),
        ("TIMESTAMP_NS '2024-01-01 00:00:00.000000001'", "finer", "2024-01-01 00:00:00.000000001"),
    ],
)
def test_parquet_values_that_a_table_cannot_hold(value: str, message: str, as_text: str) -> None:
    content = parquet(f"SELECT {value} AS x")
    with pytest.raises(InputError, match=message):
        read(content)
    assert read(content, text=["x"]) == {"x": [as_text]}


def test_faulty_parquet() -> None:
    content = parquet("SELECT 1 AS x")
    with pytest.raises(InputError, match="damaged"):
        read(content[:-10])
    with pytest.raises(InputError, match="--skip-lines does not apply"):
        read(content, skip_lines="1")
    with pytest.raises(InputError, match="no rows"):
        read(parquet("SELECT 1 AS x LIMIT 0"))


def test_an_archive_whose_headers_differ_in_their_times() -> None:
    content = (CASES / "zip-times-differ.xlsx").read_bytes()
    assert read(content) == {"id": [1, 2, 3], "gpa": [3.1, 2.4, 3.8]}


def uncalculated(*rows: Sequence[Any], results: Sequence[float] = (), mode: str = "auto") -> bytes:
    """A workbook by XlsxWriter, which stores 0 for a formula unless it is given the result."""
    book = xlsxwriter.Workbook(file := io.BytesIO())
    book.set_calc_mode(mode)
    sheet = book.add_worksheet()
    for number, row in enumerate(rows):
        sheet.write_row(number, 0, row)
    for number, result in enumerate(results, 1):
        sheet.write_formula(number, 1, rows[number][1], None, result)
    book.close()
    return file.getvalue()


@pytest.mark.parametrize("mode", ["auto", "manual"])
def test_a_placeholder_is_not_a_result(mode: str) -> None:
    table = ["a", "b"], [0, "=A2*2"], [3, "=A3*2"]
    with pytest.raises(InputError, match="B2 has a formula that was never calculated"):
        read(uncalculated(*table, mode=mode))
    assert read(uncalculated(*table, results=[0, 6], mode=mode))["b"] == [0, 6]


def test_formulas_that_are_not_loaded_need_no_result() -> None:
    content = uncalculated(["a", "b"], [1, 2], [3, 4], ["Total", "=SUM(B2:B3)"])
    assert read(content, skip_lines="last") == {"a": [1, 3], "b": [2, 4]}
    assert read(workbook(Fall=[["a", "b"], [1, "=A2"]]), only=["a"]) == {"a": [1]}
    with pytest.raises(InputError, match="A3 has a formula"):
        read(workbook(Fall=[["a"], [1], ["=A2"]]))


PAGE = (CASES / "web-page.xls").read_bytes()
REFUSED = {
    "html": (PAGE, "web page"),
    "html in utf-16": (PAGE.decode().encode("utf-16"), "web page"),
    "a bare table": (b"\xef\xbb\xbf\r\n<TABLE><tr><td>1,2</td></tr></TABLE>", "web page"),
    "mhtml": (b"MIME-Version: 1.0\nX-Document-Type: Workbook\n", "web page"),
    "xml spreadsheet": (b'<?xml version="1.0"?>\n<Workbook>\n', "XML document"),
    "xlsx with a password": ((CASES / "with-password.xlsx").read_bytes(), "has a password"),
    "sav with a password": (b"\x1c\0\0\0\0\0\0\0ENCRYPTEDSAV\x15\0\0\0\xf3", "has a password"),
    "pgp": (b"-----BEGIN PGP MESSAGE-----\n\nhQEM\n", "encrypted"),
    "bzip2": (bz2.compress(b"a,b\n1,2\n"), "Unpack it"),
    "gzipped sav": (gzip.compress((CASES / "one-means-no.sav").read_bytes()), "Unpack it"),
    "cport": (b"**COMPRESSED** **COMPRESSED** **COMPRESSED**", "PROC CPORT"),
    "sqlite": (b"SQLite format 3\0\x10\0", "--from"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_file_that_cannot_be_read_is_named_for_what_it_is(kind: str) -> None:
    content, message = REFUSED[kind]
    with pytest.raises(InputError, match=message):
        read(content)


def test_angle_brackets_in_a_header_are_no_markup() -> None:
    assert read("<TICKER>,<DATE>\nA,1\n") == {"<TICKER>": ["A"], "<DATE>": [1]}
