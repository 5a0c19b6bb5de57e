"""Public extracts, against the values that their publishers give for them."""

import json
import re
from decimal import Decimal

import pytest

from tests.support.client import cli
from tests.support.cobol import rows_of

pytestmark = pytest.mark.engines("duckdb")


@pytest.fixture
def folder(shared_data):
    return shared_data / "mainframe"


def load(url, file, copybook, *options, exit_code=0):
    layout = file.with_name(copybook)
    result = cli("load", file, "--table", "t", "--copybook", layout, "--db", url, *options)
    assert result.exit_code == exit_code, result.output
    return result.output


def documents(path):
    """JSON values that follow one another, with exact numbers."""
    decoder, rest = json.JSONDecoder(parse_float=Decimal), path.read_text(encoding="utf-8").strip()
    while rest:
        document, end = decoder.raw_decode(rest)
        rest = rest[end:].lstrip()
        yield document


def flat(document, suffix=""):
    """The publishers leave out a blank field, or give it as empty text."""
    cells = {}
    for name, value in document.items():
        if isinstance(value, dict):
            cells |= flat(value, suffix)
        elif isinstance(value, list):
            for place, occurrence in enumerate(value, 1):
                cells |= flat(occurrence, f"{suffix}_{place}")
        elif value != "":
            cells[name.lower() + suffix] = value
    return cells


def filled(url, table):
    rows = rows_of(url, table)
    return [{name: value for name, value in row.items() if value is not None} for row in rows]


def test_packed_decimals_without_an_01_level(url, folder):
    load(url, folder / "fixed-comp3/DTAR020.bin", "DTAR020.cbl")
    (expected,) = documents(folder / "fixed-comp3/DTAR020_DataN.json")
    assert len(expected["DTAR020"]) == 379
    assert filled(url, "t") == list(map(flat, expected["DTAR020"]))


def test_record_types_chosen_by_a_binary_field(url, folder):
    file = folder / "multi-record-type/CLIENT.EBCDIC.txt"
    assert "--record-type" in load(url, file, "COBKS05.cpy", exit_code=2)
    rules = ["--record-type=CLIENT-TYPE", "--layout=CLIENT-MAIN=1", "--layout=CLIENT-ADDRESS=2"]
    rules.append("--layout=CLIENT-HEADER=0")
    load(url, file, "COBKS05.cpy", *rules)
    lines = [line.split("|")[:-1] for line in file.with_name("CLIENT.ASCII.txt").open()]
    assert len(lines) == 221
    for kind, table in enumerate(["header", "main", "address"]):
        expected = [
            [Decimal(cell) if re.fullmatch(r"[\d.]+", cell) else cell for cell in cells]
            for cells in lines
            if cells[1] == str(kind)
        ]
        assert [list(row.values()) for row in rows_of(url, f"t_client_{table}")] == expected
    counted = load(
        url, file, "COBKS05.cpy", *rules, "--replace", "--trailer-count=CLIENT-RECORD-COUNT"
    )
    assert "CLIENT-RECORD-COUNT says 220 records" in counted


def test_descriptor_words_and_a_table_that_shrinks(url, folder):
    file = folder / "rdw-odo/COBVBFM2.EBCDIC.txt"
    assert "--records rdw" in load(url, file, "COBVBFM2.cpy", exit_code=2)
    load(url, file, "COBVBFM2.cpy", "--records=rdw")
    lines = file.with_name("COBVBFM2.ASCII.txt").read_text(encoding="utf-8").splitlines()
    rows = rows_of(url, "t")
    assert len(rows) == 20
    for row, line in zip(rows, lines, strict=True):
        kind, *cells = line.split("|")
        expected = [int(cell) if cell.isdigit() else cell or None for cell in cells]
        assert list(row.values()) == [kind, *expected]


def test_a_table_padded_to_its_full_size(url, folder):
    load(url, folder / "fixed-odo/example.bin", "test1_copybook.cob")
    # The publisher also gives each packed field's bytes as text, through its REDEFINES.
    views = ("company_id_str", "account_type_x")
    expected = [
        {name: value for name, value in flat(document).items() if not name.startswith(views)}
        for document in documents(folder / "fixed-odo/test1.txt")
    ]
    assert len(expected) == 10
    assert filled(url, "t") == expected


@pytest.mark.engines("duckdb", "postgresql", "mysql")
def test_numbers_of_every_usage_and_size(url, folder):
    file = folder / "numeric-types/INTEGR.TYPES.NOV28.DATA.dat"
    assert "--floats" in load(url, file, "test6_copybook.cob", exit_code=2)
    load(url, file, "test6_copybook.cob", "--floats=ieee")
    expected = list(map(flat, documents(file.with_name("test6.txt"))))
    rows = sorted(filled(url, "t"), key=lambda row: row["id"])
    assert len(rows) == 100
    for row, published in zip(rows, expected, strict=True):
        assert row.pop("double_01") == float(published.pop("double_01"))
        assert row.pop("float_01") == pytest.approx(float(published.pop("float_01")), rel=1e-7)
        assert row == published


def test_little_endian_descriptors_and_a_choice_within_a_layout(url, folder):
    file = folder / "rdw-little-endian/COMP.DETAILS.SEP30.DATA.dat"
    rules = ["--record-type=SEGMENT-ID", "--layout=STATIC-DETAILS=C", "--layout=CONTACTS=P"]
    rules += ["--use=TAXPAYER-STR if TAXPAYER-TYPE=A", "--use=TAXPAYER-NUM if TAXPAYER-TYPE=N"]
    assert "little-endian" in load(url, file, "test5_copybook.cob", "--records=rdw", *rules)
    tables = {"C": filled(url, "t_static_details"), "P": filled(url, "t_contacts")}
    assert sum(map(len, tables.values())) == 1000
    expected = list(documents(file.with_name("test5.txt")))
    assert len(expected) == 60
    for document in expected:
        kind = document["SEGMENT_ID"]
        own = ("SEGMENT_ID", "COMPANY_ID", "STATIC_DETAILS" if kind == "C" else "CONTACTS")
        cells = flat({name: document[name] for name in own})
        # The publisher reads the taxpayer's bytes both ways in every record.
        cells.pop("taxpayer_str" if cells.get("taxpayer_type") == "N" else "taxpayer_num", None)
        assert tables[kind].pop(0) == cells


def test_ascii_lines_of_three_layouts(url, folder):
    file = folder / "ascii-fixed-width/Ams_PODownload_20041231.txt"
    layouts = {"PO_Record": "H1", "Product_Record": "D1", "Location_Record": "S1"}
    rules = [f"--layout={name}={value}" for name, value in layouts.items()]
    load(url, file, "amsPoDownload.cbl", "--records=lines", "--record-type=Record-Type", *rules)
    (document,) = documents(file.with_name("amsPoDownload.json"))
    assert len(document["amsPoDownload"]) == 70
    for name in layouts:
        expected = [flat(record) for record in document["amsPoDownload"] if name in record]
        assert filled(url, f"t_{name.lower()}") == expected
