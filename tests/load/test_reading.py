"""How files are read. The engine makes no difference here, so these run on DuckDB alone."""

import gzip
import os
from contextlib import closing
from datetime import date, datetime
from decimal import Decimal
from pathlib import Path
from typing import Any

import pytest

from sqltree.db.database import Database
from sqltree.errors import InputError
from sqltree.load.formats import delimited_rows
from tests.support.client import load_into

Table = dict[str, list[Any]]

CLEAN = """\
id,name,gpa,born,zip
1,"Müller, Ana",3.25,2004-01-15,02134
2,Bo,,2003-09-02,10001
3,,1250.5,,00501
"""
EXPECTED: Table = {
    "id": [1, 2, 3],
    "name": ["Müller, Ana", "Bo", None],
    "gpa": [3.25, None, 1250.5],
    "born": [date(2004, 1, 15), date(2003, 9, 2), None],
    "zip": ["02134", "10001", "00501"],
}
SEMICOLONS = CLEAN.replace(",", ";").replace("; Ana", ", Ana")


def read(content: str | bytes, name: str = "file.csv", **options: Any) -> Table:
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    with closing(Database("duckdb:///:memory:")) as database:
        load_into(database, name, "t", **options)
        with database.engine.connect() as connection:
            result = connection.exec_driver_sql("SELECT * FROM t")
            names, rows = list(result.keys()), result.fetchall()
    return dict(zip(names, map(list, zip(*rows, strict=True)), strict=True))


def assert_same(found: object, expected: object) -> None:
    # Unlike ==, this tells 1 from 1.0 and from True.
    assert repr(found) == repr(expected)


def column(*cells: str, **options: Any) -> list[Any]:
    rows = "".join(f"{number};{cell}\n" for number, cell in enumerate(cells))
    return read(f"id;x\n{rows}", **options)["x"]


VARIANTS: dict[str, str | bytes] = {
    "clean": CLEAN,
    "bom and crlf": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "mixed line ends": CLEAN.replace("\n", "\r", 1).replace("\n", "\r\n", 1).rstrip(),
    "gzip": gzip.compress(CLEAN.encode(), mtime=0),
    "tabs": SEMICOLONS.replace(";", "\t"),
    "pipes": SEMICOLONS.replace(";", "|"),
    "excel's hint": "sep=;\n" + SEMICOLONS,
    "decimal commas": SEMICOLONS.replace("3.25", "3,25").replace("1250.5", "1.250,5"),
    "thousands": CLEAN.replace("1250.5", '"1,250.5"'),
    "title": "Fall census\n\n" + CLEAN,
    "padded titles": "Fall census,,,,\nExported by,Ana,,,\n,,,,\n" + CLEAN,
    "remarks": "# Exported: 2024-03-25\n# Source: registrar\n" + CLEAN,
    "empty rows": "\n" + CLEAN.replace("\n2", "\n\n  \n,,,,\n2") + ",,,,\n\n",
    "padded cells": SEMICOLONS.replace(";", "  ;  ").replace("Bo", "Bo\x00\x00"),
    "separator at each end": CLEAN.replace("\n", ",\n"),
    "separator at the data's ends": CLEAN.replace("\n", ",\n").replace("zip,", "zip"),
    "repeated header": CLEAN.replace("\n3", "\nid,name,gpa,born,zip\n3"),
    "missing words": CLEAN.replace("Bo,,", "Bo,n/a,").replace("3,,1250.5,", "3,NULL,1250.5,NA"),
    "separate accents": CLEAN.replace("ü", "u\u0308"),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_ordinary_variants_give_the_clean_table(variant: str) -> None:
    assert_same(read(VARIANTS[variant]), EXPECTED)


@pytest.mark.parametrize(
    ("content", "message", "options"),
    [
        (CLEAN.encode("cp1252"), "--encoding", {"encoding": "cp1252"}),
        (CLEAN.encode("utf-16"), "--encoding", {"encoding": "utf-16"}),
        (CLEAN + "Total,,1253.75,,\n", "Line 5 .* --skip-lines last", {"skip_lines": "last"}),
        (CLEAN + "(3 rows)\n", "Line 5 has only 1 .* --skip-lines 5", {"skip_lines": "5"}),
        (CLEAN + "4,Di,3.1,2004-0", "Line 5 has only 4", {"skip_lines": "last"}),
        (CLEAN + "4,Lee, Di,3.1,,\n", "Line 5 has 6 cells", {"skip_lines": "5"}),
        (CLEAN + '4,"Di,,,\n5,Ed,,,\n', "Line 5 has a quote", {"skip_lines": "5-6"}),
        (CLEAN.replace("zip\n", "zip\n,,points,,\n"), "Line 2 .* units", {"skip_lines": "2"}),
        (CLEAN.replace("Bo,", "Bo,absent"), "'absent' on line 3", {"missing": ["absent"]}),
        (CLEAN.replace("3.25", '"3,25"').replace("1250.5", '"1250,5"'), "--dec", {"decimal": ","}),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_a_doubtful_file_names_what_settles_it(
    content: str | bytes, message: str, options: dict[str, Any]
) -> None:
    with pytest.raises(InputError, match=message):
        read(content)
    assert_same(read(content, **options), EXPECTED)


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["+5", "\u22127", "1\u00a0234", "."], [5, -7, 1234, None]),
        (["1.5e3", "1e-05", "(2.50)", "3.5-", ".5"], [1500.0, 0.00001, -2.5, -3.5, 0.5]),
        (["1.234", "0.5"], [1.234, 0.5]),
        (["1.234", "1.234.567"], [1234, 1234567]),
        (["1,234", "0,5", "#DIV/0!"], [1.234, 0.5, None]),
        (["9007199254740993", "1"], [9007199254740993, 1]),
        (["0.10000000000000001", "13.666666666666666"], [0.1, 13.666666666666666]),
        (["9007199254740993", "0.5"], [Decimal("9007199254740993.0"), Decimal("0.5")]),
        (["1234567890123456789.25", "-3"], [Decimal("1234567890123456789.25"), Decimal("-3.00")]),
        (["1.2345678901234567891e5", "2.5"], ["1.2345678901234567891e5", "2.5"]),
        (["12345678901234567890", "1"], ["12345678901234567890", "1"]),
        (["+15551234567", "NA"], ["+15551234567", None]),
        (["01.0101", "14.0900"], ["01.0101", "14.0900"]),
        (["$1,234.50", "($2.00)", "-"], [1234.5, -2.0, None]),
        (["12,5 %", "7 %"], [12.5, 7.0]),
        (["$5", "€5"], ["$5", "€5"]),
        (["12E3", "14E1"], ["12E3", "14E1"]),
        (["None", "Merit", "NA", "-"], ["None", "Merit", "NA", "-"]),
        (["None", "None"], ["None", "None"]),
        (["TRUE", "false", "NA"], [True, False, None]),
        (["31/01/2024", "1/2/2024"], [date(2024, 1, 31), date(2024, 2, 1)]),
        (["1/31/2024", "1/2/2024"], [date(2024, 1, 31), date(2024, 1, 2)]),
        (["31.01.2024", "2024/1/31", "31 Jan 2024", "31JAN2024"], [date(2024, 1, 31)] * 4),
        (["September 3, 2024", "0000-00-00"], [date(2024, 9, 3), None]),
        (
            ["1/31/2024 12:05 AM", "1/31/2024 12:05:09 pm", "2024-02-01", "2024-02-01T08:00:00.25"],
            [
                datetime(2024, 1, 31, 0, 5),
                datetime(2024, 1, 31, 12, 5, 9),
                datetime(2024, 2, 1),
                datetime(2024, 2, 1, 8, 0, 0, 250_000),
            ],
        ),
        (
            ["2024-01-01T01:00:00+05:30", "2023-12-31T19:30Z", "2023-12-31 14:30:00-05"],
            [datetime(2023, 12, 31, 19, 30)] * 3,
        ),
    ],
    ids=lambda cells: ascii(cells[0]),
)
def test_spellings_of_values(cells: list[str], expected: list[Any]) -> None:
    assert_same(column(*cells), expected)


@pytest.mark.parametrize(
    ("cells", "message", "options", "expected"),
    [
        (["1.234"], "--decimal", {"decimal": ","}, [1234]),
        (["1.234"], "--decimal", {"decimal": "."}, [1.234]),
        (["1.5", "1,5"], "both '1.5' on line 2 and '1,5'", {"text": ["X"]}, ["1.5", "1,5"]),
        (["01/02/2024"], "--dates", {"dates": "dmy"}, [date(2024, 2, 1)]),
        (["01/02/2024"], "--dates", {"dates": "mdy"}, [date(2024, 1, 2)]),
        (
            ["1/31/65", "31-JAN-04"],
            "--first-year",
            {"first_year": 1950},
            [date(1965, 1, 31), date(2004, 1, 31)],
        ),
        (["2023-02-29"], "line 2, which is no date", {"text": ["x"]}, ["2023-02-29"]),
        (["1.5", "2.5", "inf"], "'inf' on line 4", {"missing": ["inf"]}, [1.5, 2.5, None]),
    ],
)
def test_a_doubtful_value_names_what_settles_it(
    cells: list[str], message: str, options: dict[str, Any], expected: list[Any]
) -> None:
    with pytest.raises(InputError, match=message):
        column(*cells)
    assert_same(column(*cells, **options), expected)


@pytest.mark.parametrize(
    ("cells", "options", "expected"),
    [
        (
            ["20240229", "00000000", "0", "NA"],
            {"yyyymmdd": ["x"]},
            [date(2024, 2, 29), *[None] * 3],
        ),
        (["19991231.0", "9"], {"yyyymmdd": ["X"], "missing": ["9"]}, [date(1999, 12, 31), None]),
        (["2024366", "124060"], {"julian": ["x"]}, [date(2024, 12, 31), date(2024, 2, 29)]),
        (
            ["05032", "99365"],
            {"julian": ["x"], "first_year": 1950},
            [date(2005, 2, 1), date(1999, 12, 31)],
        ),
    ],
)
def test_numbers_declared_as_dates(
    cells: list[str], options: dict[str, Any], expected: list[Any]
) -> None:
    assert column(*cells, **options) == expected


@pytest.mark.parametrize(
    ("cell", "option", "message"),
    [
        ("20230229", "yyyymmdd", "'20230229' on line 2, which is no YYYYMMDD"),
        ("240131", "yyyymmdd", "no YYYYMMDD"),
        ("soon", "yyyymmdd", "no YYYYMMDD"),
        ("2023366", "julian", "no Julian"),
        ("2023000", "julian", "no Julian"),
        ("24031", "julian", "--first-year"),
    ],
)
def test_a_declared_date_must_be_one(cell: str, option: str, message: str) -> None:
    with pytest.raises(InputError, match=message):
        column(cell, **{option: ["x"]})


def test_the_last_row_counts_towards_the_type() -> None:
    table = read("a,b,c\n" + "1,2,3\n" * 30_000 + "1.5,007,A7\n")
    assert_same([values[0] for values in table.values()], [1.0, "2", "3"])
    assert_same([values[-1] for values in table.values()], [1.5, "007", "A7"])


def test_a_text_column_keeps_every_word() -> None:
    assert column("NULL", "NA", "1", "", text=["x"]) == ["NULL", "NA", "1", None]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("5,2.5\n7,3.5\n", {"column_1": [5, 7], "column_2": [2.5, 3.5]}),
        ("id,2019,2020\n7,1,2\n8,3,4\n", {"id": [7, 8], "2019": [1, 3], "2020": [2, 4]}),
        (",a\n0,x\n1,y\n", {"column_1": [0, 1], "a": ["x", "y"]}),
        (",a\n0,5\n1,6\n", {"column_1": [0, 1], "a": [5, 6]}),
        ("a,A,a_2\n1,2,3\n", {"a": [1], "A_3": [2], "a_2": [3]}),
        ("name\nAna\nBo\n", {"name": ["Ana", "Bo"]}),
        ("a,b,c\n1,2\n3,4,5\n", {"a": [1, 3], "b": [2, 4], "c": [None, 5]}),
    ],
)
def test_headers(content: str, expected: Table) -> None:
    assert read(content) == expected


def test_a_doubtful_header_must_be_declared() -> None:
    years = "2019,2020\n5,7\n"
    with pytest.raises(InputError, match="--header or --no-header"):
        read(years)
    assert read(years, header=True) == {"2019": [5], "2020": [7]}
    assert read(years, header=False, columns=["a", "b"]) == {"a": [2019, 5], "b": [2020, 7]}


def test_naming_the_columns_does_not_cost_the_first_row() -> None:
    with pytest.raises(InputError, match="--header or --no-header"):
        read("Ana,Physics\nBo,History\n", columns=["name", "major"])


def test_options_for_unusual_files() -> None:
    assert read('a\tb\n1\t"x\n', quotes=False) == {"a": [1], "b": ['"x']}
    assert read("a,b\nx,1\nTotal,2\n", keep_totals=True) == {"a": ["x", "Total"], "b": [1, 2]}
    assert read("a,b\n1,2\n3\n", ragged=True) == {"a": [1, 3], "b": [2, None]}
    odd = "odd [1].txt" if os.name == "nt" else "odd [1]*.txt"
    assert read("a  b\n1 2\n", odd, separator="space") == {"a": [1], "b": [2]}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "empty"),
        ("a,b\n", "no rows"),
        ("Census,,\na,b,c\nx,y,z\n", "--header or --no-header"),
        ("Ana,F,NA\nBo,M,3\nCy,M,4\n", "--header or --no-header"),
        ("S001,Ana\nS002,Bo\nS003,Cy\n", "--header or --no-header"),
        ("ana@example.edu,Ana\nb.lee@example.edu,Bo\n", "--header or --no-header"),
        ("red,Ana\n" + "blue,Bo\n" * 300 + "red,Cy\n", "--header or --no-header"),
        (b"a,b\n" + b"1,x\n" * 5000 + b"2,caf\xe9\n", "line 5002 has the bytes e9"),
        ("A7,3\n1,4\n2,5\n", "--header or --no-header"),
        ("a,b;c\n1,2;3\n", "comma or by semicolon"),
        ("a,b,c\n1,two\nlines,3\n4,5,6\n7,8,9\n", "Line 2 has only 2"),
        ("a,b\n1,x,3\n2,y,4\n", "Line 2 has 3 cells"),
        ("name\nLee, Bo\nKim, Cy\n", "Line 2 has 2 cells"),
        ("a,b\n1,x\x00y\n", "NUL"),
        (b"PK\x03\x04....", "workbook"),
        (gzip.compress(CLEAN.encode(), mtime=0)[:-9], "damaged or incomplete"),
        ("a,b\n1," + "x" * 140_000, "limit of 131,072"),
        ("x" * 1_000_001, "limit of 1,000,000"),
        ("a," * 1000 + "b\n" + "1," * 1000 + "2\n", "limit of 1,000"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_refusals(content: str | bytes, message: str) -> None:
    with pytest.raises(InputError, match=message):
        read(content)


@pytest.mark.parametrize("separator", [",", "\t"])
def test_blocks_of_tidy_lines_hide_no_untidy_one(monkeypatch, separator):
    monkeypatch.setattr(delimited_rows, "_BLOCK_CHARACTERS", 1)
    untidy = {
        "{i}, padded ,x": "padded",
        "{i},\u00a0padded,x": "padded",
        '{i},"two\nlines",x': "two\nlines",
        '{i},"a ""word""",x': 'a "word"',
        '{i},"a\tb",x': "a\tb",
        '{i},"quoted",x': "quoted",
        '{i},"",x': None,
        "{i},Zoe\u0308,x": "Zoë",
        "id,name,kind\n{i},plain,x": "plain",
        ",,\n\n{i},plain,x": "plain",
    }
    odd = dict(zip(range(300, 2000, 101), untidy, strict=False))
    lines = [odd.get(i, "{i},tidy,x").format(i=i) for i in range(2000)]
    text = "\n".join(["id,name,kind", *lines, ""]).replace(",", separator)
    table = read(text)
    assert table["id"] == list(range(2000))
    assert table["name"] == [untidy.get(odd.get(i), "tidy") for i in range(2000)]
    last = text.count("\n") + 1
    for ending, fault in (("1,2,3,4", "has 4 cells"), ("Total,,", "looks like a row of totals")):
        with pytest.raises(InputError, match=f"Line {last} {fault}"):
            read(text + ending.replace(",", separator))
