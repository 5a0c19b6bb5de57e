"""Which rows a timeline takes as censored, and its curves over a continuous time. All synthetic."""

import tracemalloc
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from sqltree.errors import InputError
from sqltree.evaluate import incidence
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
    assert "Main finding" in Path("steps.html").read_text(encoding="utf-8")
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
