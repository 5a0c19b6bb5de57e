"""What a spreadsheet or a slide shows of the files that sqltree writes."""

import codecs
from decimal import Decimal
from functools import partial
from pathlib import Path

import openpyxl
import pytest
import resvg_py

from sqltree.errors import InputError
from sqltree.render.workbook import Sheet, write_workbook
from tests.support.client import cli, create
from tests.support.samples import LOOSE

ONE = pytest.mark.engines("sqlite")


@pytest.fixture
def trained(db, url):
    rows = [(i, "García" if i % 2 else "Müller", i % 2) for i in range(60)]
    create(url, "t", {"id": "INTEGER", "name": "VARCHAR(9)", "y": "INTEGER"}, rows)
    db.train("m", "t", "y", features="name", **LOOSE)


@ONE
def test_excel_adds_a_byte_order_mark_and_nothing_else(db, url, trained):
    db.score("m", "t", "id", keep="name", output="s.csv")
    plain = Path("s.csv").read_bytes()
    assert plain.startswith(b"id,name,")
    assert "García".encode() in plain
    db.score("m", "t", "id", keep="name", output="s.csv", excel=True)
    assert Path("s.csv").read_bytes() == codecs.BOM_UTF8 + plain
    db.score("m", "t", "id", keep="name", output="s.csv")
    assert Path("s.csv").read_bytes() == plain

    command = "score", "m", "--table", "t", "--key", "id", "--keep", "name", "--db", url
    cli(*command, "-o", "c.csv", "--excel")
    step = 'table = "t"\nkey = "id"\nkeep = "name"\noutput = "j.csv"\nexcel = true'
    Path("job.toml").write_text(f'model = "m"\n[score]\n{step}', encoding="utf-8")
    cli("run", "job.toml", "--db", url)
    assert Path("c.csv").read_bytes() == Path("j.csv").read_bytes() == codecs.BOM_UTF8 + plain


@ONE
@pytest.mark.parametrize(
    "place", [{}, {"into": "s"}, {"view": "s"}, {"output": "s.xlsx"}, {"output": "s.parquet"}]
)
def test_excel_is_refused_without_a_csv_file(db, place):
    with pytest.raises(InputError, match="--excel is for a CSV file"):
        db.score("m", "t", "id", excel=True, **place)


@ONE
def test_excel_marks_a_rejects_file(db):
    Path("a.csv").write_text("id,name\n1,Ana\n2,García,extra\n3,Bo\n", encoding="utf-8")
    db.load("a.csv", "a", rejects="bad.csv", excel=True)
    marked = Path("bad.csv").read_bytes()
    db.load("a.csv", "b", rejects="bad.csv")
    assert marked == codecs.BOM_UTF8 + Path("bad.csv").read_bytes()
    assert "García".encode() in marked
    with pytest.raises(InputError, match="--excel is for the CSV file that --rejects"):
        db.load("a.csv", "c", excel=True)


def test_a_workbook_holds_decimals_as_numbers_and_long_identifiers_as_text(tmp_path):
    expected = [
        (Decimal("1.5000000000000000"), 1.5),
        (Decimal("-0.00000000000000000125"), -1.25e-18),
        (Decimal("0E-20"), 0),
        (Decimal("123456789012345.000000"), 123456789012345),
        (Decimal("3.3333333333333333"), pytest.approx(10 / 3, rel=1e-14)),
        (Decimal("12345678901234.56"), "12345678901234.56"),
        (1234567890123456, "1234567890123456"),
        (10**18, "1000000000000000000"),
        (Decimal("NaN"), "NaN"),
        (float("-inf"), "-inf"),
    ]
    sheet = Sheet("Sheet", ["x"], [[given] for given, _ in expected])
    write_workbook(tmp_path / "a.xlsx", [sheet], replace=False)
    _, *cells = openpyxl.load_workbook(tmp_path / "a.xlsx").active["A"]
    assert [cell.value for cell in cells] == [shown for _, shown in expected]


@ONE
def test_a_png_is_refused_on_a_computer_without_fonts(db, trained, monkeypatch):
    without_fonts = partial(resvg_py.svg_to_bytes, skip_system_fonts=True)
    monkeypatch.setattr(resvg_py, "svg_to_bytes", without_fonts)
    with pytest.raises(InputError, match=r"has none\. Install one.*\.svg"):
        db.report("m", "m.png")
    assert not Path("m.png").exists()


@ONE
def test_a_png_is_refused_if_no_font_has_one_of_its_characters(db, url, trained):
    assert db.report("m", "m.png").read_bytes().startswith(b"\x89PNG")
    tangut = "\U00017000"
    create(url, "u", {"x": "VARCHAR(9)", "y": "INTEGER"}, [(tangut, 1), ("a", 0)] * 30)
    db.train("m", "u", "y", **LOOSE)
    with pytest.raises(InputError, match=r"U\+17000"):
        db.report("m", "m.png")
