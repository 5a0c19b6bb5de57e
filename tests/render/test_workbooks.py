"""Workbooks hold the page's figures as numbers. All data is synthetic."""

import openpyxl
import pytest

from sqltree.render.report.sheet import ends, figure
from tests.support.client import create
from tests.support.samples import create_xy

ONE = pytest.mark.engines("duckdb")


def records(path, sheet=0):
    """A sheet's rows of cells, by heading."""
    header, *rows = openpyxl.load_workbook(path).worksheets[sheet].iter_rows()
    return [{title.value: cell for title, cell in zip(header, row, strict=True)} for row in rows]


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ("57%", (0.57, "0%")),
        ("about 55%", (0.55, '"about "0%')),
        ("under 2%", (0.02, '"under "0%')),
        ("98% or more", (0.98, '0%" or more"')),
        ("about 22,550", (22550, '"about "#,##0')),
        ("2.60", (2.6, "#,##0.00")),
        ("+1.5", (1.5, "+#,##0.0")),
        ("about \u22120.5", (-0.5, '"about "#,##0.0;"about "-#,##0.0')),
        ("too few", None),
        ("none", "none"),
    ],
)
def test_a_figure_displays_as_on_the_page(text, cell):
    assert figure(text) == cell


def test_an_interval_has_two_ends():
    assert ends("44% to 70%") == ((0.44, "0%"), (0.7, "0%"))


@ONE
def test_a_models_workbook_has_rounded_numbers_and_its_users_text(db, url):
    groups = {"=1+1": (4000, 1213), "12%": (37, 29), "tiny": (4, 0)}
    rows = [(x, int(i < hits)) for x, (n, hits) in groups.items() for i in range(n)]
    create(url, "t", {"=x": "VARCHAR", "y": "INTEGER"}, [*rows, ("12%", None)])
    db.train("m", "t", "y", algorithm="id3", min_leaf=1)
    db.test("m", "t")
    db.report("m", "m.xlsx")
    _, *leaves = records("m.xlsx")
    large, small = sorted(leaves, key=lambda row: -row["Students"].value)
    assert (large["Rate"].value, large["Rate"].number_format) == (0.3, "0%")
    assert large["Rule"].data_type == "s"
    assert large["95% interval from"].value < 1213 / 4000 < large["95% interval to"].value
    # The 4 hidden students would be the total less the other two groups.
    assert (small["Students"].value, small["In the test"].value) == (40, 40)
    assert 0.005 < abs(small["Rate"].value - 29 / 37) < 0.15
    book = openpyxl.load_workbook("m.xlsx")
    assert book.active.freeze_panes == "A2"
    notes = " ".join(row["Note"].value for row in records("m.xlsx", -1))
    assert "under 10 students" in notes
    assert "tiny" not in str([list(sheet.values) for sheet in book])


@ONE
def test_a_scorecards_workbook_has_its_points(db, url):
    create_xy(url, "INTEGER", [(1, 1, 100), (1, 0, 400), (2, 1, 400), (2, 0, 100)])
    db.train("m", "t", "y", algorithm="scorecard")
    db.report("m", "m.xlsx")
    points = {row["Answer"].value: row["Points"].value for row in records("m.xlsx", 1)}
    totals = db.score("m", "t", "id").scores.points
    assert (points["1 or less"], points["2 or more"]) == (totals.min(), totals.max())
    assert [row["Rate"].value for row in records("m.xlsx")] == [0.5, 0.2, 0.8]
