"""Runs too small to show stay out of averages. The students are synthetic."""

import random
from pathlib import Path
from statistics import fmean

import pytest

from tests.support.client import create

COLUMNS = {"yr": "INTEGER", "x": "INTEGER", "gpa": "DOUBLE", "y": "INTEGER"}
STRAY = (2000, 1, 0.37, 1)
ONE_OF_THREE = "The averages leave out 1 of the 3 runs"


@pytest.fixture
def students(url):
    """In two cohorts `x` gives `y` away. The stray student, in a third, has the other outcome."""
    chance = random.Random(1)
    rows = [
        (2001 + i // 60, i % 6, 2 + i % 6 / 4 + chance.random() / 2, int(i % 6 > 2))
        for i in range(120)
    ]
    create(url, "t", COLUMNS, [STRAY, *rows])
    return rows


def page_of(result, **options):
    result.report("page.html", **options)
    return Path("page.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(("scheme", "left_out"), [("among", 1), ("between", 4)])
def test_a_stray_students_gpa_is_in_no_average(db, students, scheme, left_out):
    result = db.validate("t", "gpa", features="x", **{scheme: "yr"})
    assert result.average["actual_mean"] == pytest.approx(fmean(row[2] for row in students))
    assert result.average["predicted_mean"] == pytest.approx(2.87, abs=0.1)
    document = result.to_dict()
    assert document["runs_left_out"] == left_out
    (notice,) = (text for text in document["notices"] if text.startswith("The averages"))
    assert notice in str(result)
    assert notice in page_of(result)


@pytest.mark.usefixtures("students")
def test_sweeps_comparisons_and_baselines_leave_the_stray_run_out(db):
    common = {"features": "x", "among": "yr"}
    swept = db.validate("t", "y", algorithm="cart", sweep={"max-depth": [1, 2]}, **common)
    assert list(swept.sweep.accuracy) == [1, 1]
    compared = db.compare("t", "y", algorithms="cart", baselines="fisher", **common)
    assert list(compared.table.accuracy) == [1, 1]
    assert list(compared.table.confusion) == [[[60, 0], [0, 60]]] * 2
    for result in (swept, compared, db.compare("t", "gpa", algorithms="cart", **common)):
        assert result.to_dict()["runs_left_out"] == 1
        assert ONE_OF_THREE in str(result)
        assert ONE_OF_THREE in page_of(result)
    assert "The averages leave out" not in page_of(compared, min_cell=0)


@pytest.mark.usefixtures("students")
@pytest.mark.parametrize("target", ["y", "gpa"])
def test_with_no_run_big_enough_the_page_has_no_figure(db, target):
    common = {"features": "x", "between": "yr", "where": "yr < 2002"}
    for result in (
        db.validate("t", target, **common),
        db.compare("t", target, algorithms="chi2", **common),
    ):
        assert "No run has 10 rows" in str(result)
        assert "No run has 10 rows" in (page := page_of(result))
        assert "<table" not in page
