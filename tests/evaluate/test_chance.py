"""Verdicts that allow for chance. The tables are synthetic."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy.stats import binomtest

from sqltree.errors import GateError
from tests.support.samples import create_frame

pytestmark = pytest.mark.engines("sqlite")


def noise(rows, seed=0):
    chance = np.random.default_rng(seed)
    return pd.DataFrame({name: chance.integers(0, 4, rows) for name in "aby"})


@pytest.mark.parametrize("target", ["classes", "number"])
def test_compare_recommends_only_a_learner_that_predicts(db, url, target):
    frame, options = noise(600, seed=3), {"folds": 3, "algorithms": "best-first,chi2"}
    if target == "number":
        frame["y"] += np.random.default_rng(0).normal(size=600)
    else:
        frame["y"] %= 2
        options |= {"algorithms": "best-first,id3", "baselines": "logistic"}
    create_frame(url, frame)
    result = db.compare("t", "y", output="noise.html", **options)
    assert result.recommended is result.to_dict()["recommended"] is None
    for said in (str(result), Path("noise.html").read_text(encoding="utf-8")):
        assert "Nothing predicts" in said
    assert db.train("m", "t", "y", algorithm=result.recommended).version == 1

    create_frame(url, frame.assign(a=frame.a + 2 * (frame.y > 0.5)), "real")
    assert db.compare("real", "y", **options).recommended in options["algorithms"].split(",")


def test_a_shift_fails_only_beyond_chance(db, url):
    create_frame(url, pd.DataFrame({"x": list("abcdefghij") * 100, "y": [0, 0, 1] * 333 + [0]}))
    db.train("m", "t", "y", algorithm="id3")
    # Each leaf is 3 points off, or 0.15 in all. Chi-squared is 9 on 100 rows, and 90 on 1,000.
    for table, copies in (("few", 1), ("many", 10)):
        create_frame(url, pd.DataFrame({"x": list("abcde" * 13 + "fghij" * 7) * copies}), table)
    result = db.test("m", "few", max_shift=0.1)
    assert result.gates[0].value == pytest.approx(0.15)
    assert "which chance could give" in str(result)
    with pytest.raises(GateError):
        db.test("m", "many", max_shift=0.1)


def test_a_jump_in_blanks_fails_only_beyond_chance(db, url):
    create_frame(url, pd.DataFrame({"x": [1, 2, None] * 100, "y": [0, 1, 1] * 80 + [1, 0, 0] * 20}))
    db.train("m", "t", "y", algorithm="id3")
    for table, copies in (("few", 8), ("many", 400)):
        create_frame(url, pd.DataFrame({"x": [1, 1, 2, None, None] * copies}), table)
    assert db.test("m", "few", max_missing_jump=0.05).gates[0].value == pytest.approx(2 / 5 - 1 / 3)
    with pytest.raises(GateError):
        db.test("m", "many", max_missing_jump=0.05)


def test_one_leaf_in_four_fails_the_gate_only_if_it_clearly_moved(db, url):
    def rows(hits):
        outcomes = [int(i < own) for own in (hits, 20, 60, 80) for i in range(100)]
        return pd.DataFrame({"x": np.repeat(list("abcd"), 100), "y": outcomes})

    create_frame(url, rows(40))
    db.train("m", "t", "y", algorithm="id3")
    create_frame(url, rows(26), "slight")  # Chi-squared is 4.4.
    create_frame(url, rows(15), "clear")
    assert db.test("m", "slight", max_rejected=0.1).rejected_fraction == 0.25
    with pytest.raises(GateError):
        db.test("m", "clear", max_rejected=0.1)


def test_a_timeline_is_unsure_of_an_event_that_no_one_has_had_yet(db, url):
    create_frame(url, noise(40).assign(t=[1, 2] * 20, e=["left", "graduated"] * 20))
    db.train("m", "t", "y", features="a")
    curves = db.timeline("m", "t", time="t", event="e").curves
    first = curves.query("event == 'graduated' and time == 1").iloc[0]
    wilson = binomtest(0, 40).proportion_ci(method="wilson")
    assert (first.ci_low, first.ci_high) == pytest.approx(tuple(wilson))
