"""What a timeline says, which rows it takes as censored, and continuous times. All synthetic."""

import tracemalloc
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from sqltree.errors import InputError
from sqltree.evaluate import incidence
from tests.render.test_workbooks import records
from tests.support.browser import opened
from tests.support.client import cli_json, create, run
from tests.support.samples import LOOSE, create_xy

ALL = pytest.mark.engines("duckdb", "sqlite", "mysql", "postgresql")
ONE = pytest.mark.engines("duckdb")
CASES = Path(__file__).parent / "cases"


@pytest.fixture
def trained(db, url):
    create_xy(url, "INTEGER", [(1, 0, 30), (2, 1, 30)])
    db.train("m", "t", "y", **LOOSE)


def create_events(url, native, values):
    rows = [(1, time, value) for time, value in enumerate(values, 1)]
    create(url, "s", {"x": "INTEGER", "t": "INTEGER", "e": native}, rows)


@ALL
def test_zero_is_censored(db, url):
    db.load(CASES / "zero-is-censored.csv", "t")
    db.train("m", "t", "dropped", features="gpa")
    command = "timeline", "m", "--table", "t", "--time", "terms", "--event", "dropped", "--db", url
    found = cli_json(*command)
    assert (found["events"], found["censored"], found["censored_values"]) == ({"1": 31}, 29, ["0"])
    (last,) = (p for p in found["curves"] if (p["node_id"], p["time"]) == (1, 6))
    assert last["share"] == pytest.approx(0.686, abs=5e-4)
    assert cli_json(*command, "--censored", "1")["events"] == {"0": 29}


@ALL
def test_false_is_censored(db, url, trained):
    create_events(url, "BOOLEAN", [True, False, False, None, True])
    for censored in (None, False, 0, "false"):
        result = db.timeline("m", "s", time="t", event="e", censored=censored)
        assert result.events == {"true": 2}
        assert result.curves.share.max() == pytest.approx(1)


@ONE
@pytest.mark.parametrize(
    ("native", "values", "censored", "events"),
    [
        ("DOUBLE", [1.0, 0.0, 0.0, float("nan")], None, {"1": 1}),
        ("VARCHAR", ["Y", "N", "n ", "Y"], None, {"Y": 2}),
        ("VARCHAR", ["1", "0", "0"], None, {"1": 1}),
        ("INTEGER", [0, 1, 2, 2], None, {"1": 1, "2": 2}),
        ("INTEGER", [0, 1, 2, None], "", {"0": 1, "1": 1, "2": 1}),
        ("INTEGER", [1, 2, 2], 1, {"2": 2}),
        ("VARCHAR", ["left", "Aún aquí", "AÚN AQUÍ "], "aún aquí", {"left": 1}),
        ("VARCHAR", ["N", "S", "S"], None, {"N": 1, "S": 2}),
    ],
)
def test_which_codes_are_censored(db, url, trained, native, values, censored, events):
    create_events(url, native, values)
    assert db.timeline("m", "s", time="t", event="e", censored=censored).events == events


@ONE
def test_a_censored_code_that_never_occurs_is_refused(db, url, trained):
    create_events(url, "VARCHAR", ["left", "enrolled"])
    with pytest.raises(InputError, match=r"--censored .?enroled.? never occurs.*enrolled"):
        db.timeline("m", "s", time="t", event="e", censored="enroled")


def create_continuous(url, n, events):
    """Times that all differ, with events from 1 and 0 for censored, in turn."""
    columns = f"1 + i % 2 AS x, (i + 1) / 7 AS t, i % {events + 1} AS e"
    run(url, f"CREATE TABLE s AS SELECT {columns} FROM range({n}) numbers(i)")


@ONE
def test_the_steps_alone_give_the_whole_curve(db, url, trained, monkeypatch):
    create_continuous(url, 900, events=2)
    whole = db.timeline("m", "s", time="t", event="e").curves
    monkeypatch.setattr(incidence, "_MOST_POINTS", 1000)
    steps = db.timeline("m", "s", time="t", event="e", output="steps.html").curves
    assert len(steps) < 0.35 * len(whole)
    assert "is commonest when “t” is" in Path("steps.html").read_text(encoding="utf-8")
    times = whole[["node_id", "event", "time"]].sort_values("time", kind="stable")
    read = pd.merge_asof(times, steps.sort_values("time"), on="time", by=["node_id", "event"])
    figures = ["share", "ci_low", "ci_high"]
    assert np.allclose(read[figures], whole.loc[times.index, figures], atol=1e-9)


@ONE
def test_memory_does_not_grow_with_times_by_events(db, url, trained):
    rows = 10_000
    create_continuous(url, rows, events=10)
    db.timeline("m", "s", time="t", event="e", where="t < 9", output="t.html")
    tracemalloc.start()
    try:
        result = db.timeline("m", "s", time="t", event="e", output="t.html")
        str(result), result.to_dict()
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 2000 * rows


def create_endings(url, counts):
    """`counts` has the rows of each x, time and event."""
    rows = [key for key, n in counts.items() for _ in range(n)]
    create(url, "s", {"x": "INTEGER", "t": "INTEGER", "e": "VARCHAR"}, rows)


ENDINGS = {
    **{(1, 1, "left"): 20, (1, 2, "left"): 40, (1, 5, "left"): 40},
    **{(1, 8, "graduated"): 500, (1, 12, "graduated"): 300, (1, 14, None): 100},
    **{(2, 1, "left"): 80, (2, 2, "left"): 260, (2, 3, "left"): 160},
    **{(2, 8, "graduated"): 160, (2, 11, "graduated"): 200, (2, 14, None): 140},
}
"""2,000 students, of whom none is censored before the end, so each share is a plain count."""


@ONE
def test_the_answer_is_the_same_on_the_terminal_the_page_and_the_workbook(
    db, url, trained, browser
):
    create_endings(url, ENDINGS)
    asked = {"time": "t", "event": "e", "terms_per_year": 2}
    result = db.timeline("m", "s", output="t.html", **asked)
    answer = (
        "Most who leave do so in their first year (20% of all students). "
        "33% have graduated within four years, and 58% within six years."
    )
    assert answer in str(result)
    assert result.to_dict()["answer"] == answer
    assert ["2", "(year", "1)", "15%", "20%", "0%"] in map(str.split, str(result).splitlines())
    with opened(browser, Path("t.html").absolute(), 375) as page:
        assert page.inner_text(".answer") == answer
        assert "their second term (15%)" in page.inner_text(".support")
        assert page.locator(".ranked .track > b").all_inner_texts() == ["50%", "10%"]

    db.timeline("m", "s", output="t.xlsx", **asked)
    by_term = {row["Terms"].value: row for row in records("t.xlsx")}
    assert list(by_term) == list(range(1, 13))
    assert by_term[2]["Left that term"].value == 0.15
    assert by_term[12]["Graduated so far"].value == 0.58
    groups = [row["Left within six years"].value for row in records("t.xlsx", 1)]
    assert groups == [0.3, 0.5, 0.1]


@ONE
def test_a_unit_of_time_is_never_guessed(db, url, trained):
    create_endings(url, ENDINGS)

    def answer(**unit):
        return db.timeline("m", "s", time="t", event="e", **unit).to_dict()["answer"]

    assert answer() == (
        "Most who leave do so by the time “t” is 2, most often when “t” is 2 "
        "(15% of all students). 58% have graduated by the time “t” is 12."
    )
    assert "in their second term" in answer(time_unit="terms")
    assert "year" not in answer(time_unit="terms")
    assert "first year (28%" in answer(terms_per_year=3)
    assert "58% have graduated within four years." in answer(terms_per_year=3)
    with pytest.raises(InputError, match="--terms-per-year has no use"):
        answer(time_unit="days", terms_per_year=2)


@ONE
@pytest.mark.parametrize(
    ("leavers", "last", "said"),
    [
        ([40, 35, 25], 9, "Most who leave do so within two years, most often in their first year"),
        ([10, 30, 60], 9, "Most who leave do so in their third year"),
        # More may yet leave, so nothing is known of most.
        ([60, 25, 15], 3, "Leaving is commonest in their first year"),
        ([50, 50, 0], 9, "10% have left within four years"),
    ],
)
def test_most_means_more_than_half(db, url, trained, leavers, last, said):
    counts = {(1, year, "left"): n for year, n in enumerate(leavers, 1)}
    create_endings(url, counts | {(1, last, None): 900})
    result = db.timeline("m", "s", time="t", event="e", time_unit="years")
    assert result.to_dict()["answer"].startswith(said)


@ONE
def test_a_timeline_hides_small_groups_and_rare_events(db, url, trained):
    counts = {(1, 1, "left"): 13, (1, 2, "left"): 8, (1, 2, "expelled"): 3, (1, 9, None): 43}
    create_endings(url, counts | {(2, 1, "left"): 7})
    for name in ("t.html", "t.xlsx"):
        result = db.timeline("m", "s", time="t", event="e", output=name)
    assert "expelled" in str(result)
    cells = [
        c.value for sheet in range(4) for row in records("t.xlsx", sheet) for c in row.values()
    ]
    assert "expelled" not in Path("t.html").read_text(encoding="utf-8") + str(cells)
    assert [row["Students"].value for row in records("t.xlsx", 1)] == [70, 70]
    # Of 74, a step of 5% spans under four students.
    assert all(round(100 * cell) % 5 == 0 for cell in cells if isinstance(cell, float))
