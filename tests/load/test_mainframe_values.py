"""What the bytes of a field become."""

import csv
import struct
from datetime import date, timedelta
from decimal import Decimal
from pathlib import Path

import pytest

from sqltree.errors import InputError
from tests.support.client import cli, run
from tests.support.cobol import load, loaded, packed, rows_of, text, write, zoned

FEES = ["01 REC.", "05 NAME PIC X(6).", "05 FEE PIC S9(5)V99 COMP-3."]


def field(clauses, hexadecimal, **options):
    """After a filled field, so that a blank one is still a record."""
    data = (b"Z" if options.get("encoding") == "ascii" else text("Z", 1)) + bytes.fromhex(
        hexadecimal
    )
    ((_, value),) = loaded(["05 K PIC X.", f"05 A {clauses}."], data, **options)
    return value


@pytest.mark.parametrize(
    ("clauses", "hexadecimal", "options", "expected"),
    [
        ("PIC S9(3)V9", "F1F2F3D4", {}, Decimal("-123.4")),
        ("PIC S99", "F0D0", {}, 0),
        ("PIC 999", "4040F7", {}, 7),
        ("PIC S99", "3172", {"encoding": "ascii"}, -12),
        ("PIC S99", "314B", {"encoding": "ascii"}, -12),
        ("PIC 999", "F0F0F7", {"text": ["a"]}, "007"),
        ("PIC 999", "F9F9F9", {"missing": ["999"]}, None),
        ("PIC S9(3) COMP-3", "0000", {}, None),
        ("PIC S9(3) COMP-3", "4040", {}, None),
        ("PIC S9(4) COMP", "0000", {}, 0),
        ("PIC S9(4) COMP", "4040", {}, None),
        ("PIC S9(4) COMP", "8000", {}, -32768),
        ("PIC S9(18) COMP-5", "8000000000000000", {}, -(2**63)),
        ("PIC 9(4) COMP-5", "0100", {"encoding": "ascii", "comp5": "little"}, 1),
        ("COMP-1", "C276A000", {"floats": "ibm"}, -118.625),
        ("COMP-2", struct.pack("<d", 0.1).hex(), {"floats": "ieee-le"}, 0.1),
        ("PIC $$,$$9.99CR", text("$1,234.50CR", 11).hex(), {}, Decimal("-1234.5")),
        ("PIC XX", "FFFF", {"missing": ["0xFFFF"]}, None),
        ("PIC X(3)", "C100C2", {}, "A B"),
        ("PIC X(3)", "ADC1BD", {"encoding": "cp1047"}, "[A]"),
        ("PIC X", "9F", {"encoding": "cp1140"}, "€"),
        ("PIC X(8)", text("20240229", 8).hex(), {"yyyymmdd": ["A"]}, date(2024, 2, 29)),
        ("PIC 9(7) COMP-3", "0124366F", {"julian": ["A"]}, date(2024, 12, 31)),
        ("PIC 9(8)", "F0" * 8, {"yyyymmdd": ["A"]}, None),
        ("PIC 9(8)", "F9" * 8, {"yyyymmdd": ["A"], "missing": ["99999999"]}, None),
        ("PIC 9(5) COMP-3", "49060F", {"julian": ["A"], "first_year": 1950}, date(2049, 3, 1)),
    ],
)
def test_values(clauses, hexadecimal, options, expected):
    assert field(clauses, hexadecimal, **options) == expected


@pytest.mark.parametrize(
    ("clauses", "hexadecimal", "options", "message"),
    [
        ("PIC 999", "F1E7F3", {}, r"Record 1: A, at bytes 2-4, holds X'F1E7F3' \('1X3'\)"),
        ("PIC 999", "F1F240", {}, "not a DISPLAY number"),
        ("PIC 99", "F1D2", {}, "not a DISPLAY number"),
        ("PIC S99", "F197", {}, "not a DISPLAY number"),
        ("PIC S999 COMP-3", "1234", {}, "not a COMP-3 number"),
        ("PIC S99 COMP-3", "123C", {}, "not a COMP-3 number"),
        ("PIC XX", "123C", {}, "not text in cp037"),
        ("COMP-1", "C276A000", {}, "--floats"),
        ("PIC 9(4) COMP-5", "0100", {"encoding": "ascii"}, "--comp5"),
        (
            "PIC 9(8) COMP-3",
            "020230229F",
            {"yyyymmdd": ["A"]},
            r"'20230229' in record 1, which is no",
        ),
        ("PIC 9(8) COMP-3", "000230228F", {"yyyymmdd": ["A"]}, "no YYYYMMDD date"),
        ("PIC 9(7) COMP-3", "2023366F", {"julian": ["A"]}, "no Julian date"),
        ("PIC 9(7) COMP-3", "2023000F", {"julian": ["A"]}, "no Julian date"),
        ("PIC 9(5) COMP-3", "49060F", {"julian": ["A"]}, "--first-year"),
        ("PIC X", "C1", {"yyyymmdd": ["B"]}, "no field 'B'"),
        ("PIC X", "C1", {"separator": ";"}, "--separator does not apply"),
    ],
)
def test_bad_values(clauses, hexadecimal, options, message):
    with pytest.raises(InputError, match=message):
        field(clauses, hexadecimal, **options)


def test_every_day_of_two_centuries():
    days = [date(1899, 12, 1) + timedelta(n) for n in range(74_000)]
    data = b"".join(zoned(int(f"{d:%Y%m%d}"), 8) + packed(int(f"{d:%Y%j}"), 7) for d in days)
    load(["05 A PIC 9(8).", "05 B PIC S9(7) COMP-3."], data, yyyymmdd=["a"], julian=["b"])
    assert run("duckdb:///loaded.duckdb", "SELECT * FROM t") == [(day, day) for day in days]


def test_every_engine_keeps_text_decimals_and_dates(url):
    layout = [*FEES, "05 PAID PIC 9(8)."]
    data = text("O'Ñ\\\"", 6) + packed(-1234510, 7) + zoned(20240131, 8) + text("BO", 18)
    load(layout, data, url, yyyymmdd=["paid"])
    first, second = sorted(rows_of(url, "t"), key=lambda row: row["fee"] is None)
    assert first["name"] == "O'Ñ\\\""
    assert (Decimal(str(first["fee"])), str(first["paid"])) == (Decimal("-12345.1"), "2024-01-31")
    assert second == {"name": "BO", "fee": None, "paid": None}


def test_a_bad_record_leaves_the_table_as_it_was(url):
    good = text("ANN", 6) + packed(100, 7)
    load(FEES, good, url)
    file = write(FEES, good * 12_000 + text("BO", 6) + bytes.fromhex("12AB345C"))
    for mode in ("--replace", "--append"):
        result = cli("load", file, "--table=t", "--copybook=layout.cpy", "--db", url, mode)
        assert result.exit_code == 2
        assert "Record 12001: FEE, at bytes 7-10, holds X'12AB345C'" in result.stderr
    assert run(url, "SELECT name FROM t") == [("ANN",)]


def test_a_text_column_that_exists_gets_a_number_with_its_zeros():
    url = "duckdb:///loaded.duckdb"
    run(url, "CREATE TABLE t (zip TEXT)")
    assert loaded(["05 ZIP PIC 9(5)."], zoned(2134, 5)) == [("02134",)]


def test_rejects_hold_each_bad_record_whole():
    bad = [text("BO", 6) + b"\x12\xab\x34\x5c", b"\x01" * 6 + packed(1, 7)]
    data = text("ANN", 6) + packed(100, 7) + b"".join(bad) + text("DEE", 6) + packed(-5, 7)
    assert loaded(FEES, data, rejects="bad.csv") == [("ANN", 1), ("DEE", Decimal("-0.05"))]
    rejected = list(csv.DictReader(Path("bad.csv").read_text(encoding="utf-8").splitlines()))
    assert [(row["record"], row["hex"]) for row in rejected] == [
        ("2", bad[0].hex()),
        ("3", bad[1].hex()),
    ]
