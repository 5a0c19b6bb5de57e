"""The verdict on whether a model holds. All data is synthetic."""

import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from sqltree.kinds.learners import all_learners
from sqltree.outcomes.classification.baselines import BASELINES
from sqltree.render.report.learner_words import LEARNER_WORDS
from tests.support.browser import opened
from tests.support.samples import create_frame

pytestmark = pytest.mark.engines("duckdb")


def create_years(url, rates, size=500):
    """Each year has `size` rows of x = 0 and as many of x = 1, with exactly these two rates."""
    rows = [
        (year, x, int(i < round(rate * size)))
        for year, pair in enumerate(rates, 2001)
        for x, rate in enumerate(pair)
        for i in range(size)
    ]
    create_frame(url, pd.DataFrame(rows, columns=["yr", "x", "y"]))


@pytest.mark.parametrize(
    ("rates", "size", "holds", "said"),
    [
        ([(0.3, 0.8)] * 4, 500, "yes", "went with higher actual rates."),
        ([(0.45, 0.55)] * 4, 1000, "yes", "holds, but only weakly"),
        ([(0.3, 0.8)] * 5 + [(0.45, 0.95)], 500, "yes", "the overall rate was off in 1 of 5"),
        ([(0.3, 0.8)] * 2 + [(0.45, 0.95)], 500, "partly", "rate was off in 1 of 2 tests"),
        ([(0.3, 0.8)] * 3 + [(0.55, 0.55)], 500, "partly", "they did not in 1 of 3 tests"),
        ([(0.3, 0.8), (0.8, 0.3)], 500, "no", "for later rows, it did no better than guessing"),
        ([(0.5, 0.5)] * 4, 500, "no", "no better than guessing"),
        ([(0.2, 0.8), (0.4, 0.6)], 15, "unclear", "too few rows"),
    ],
)
def test_the_verdict_of_a_backtest(db, url, rates, size, holds, said):
    create_years(url, rates, size)
    result = db.validate("t", "y", features="x", backtest="yr", lag=1, algorithm="id3")
    assert (result.holds, result.to_dict()["holds"]) == (holds, holds)
    assert said in result.verdict
    assert result.verdict in str(result)


@pytest.mark.parametrize("is_number", [False, True])
def test_a_tree_that_learns_noise_does_not_simply_hold(db, url, is_number):
    chance = np.random.default_rng(3)
    frame = pd.DataFrame(chance.integers(0, 5, (1500, 4)), columns=list("abcd"))
    value = frame.a / 2 + chance.normal(0, 1.3, len(frame))
    create_frame(url, frame.assign(y=value if is_number else (value > 1).astype(int)))
    grown = {"algorithm": "cart", "prune": False, "min_leaf": 2, "min_split": 4, "folds": 3}
    assert db.validate("t", "y", **grown).holds != "yes"
    assert db.validate("t", "y", max_depth=1, **grown).holds == "yes"


def test_the_page_gives_what_was_predicted_and_what_happened(db, url, browser):
    create_years(url, [(0.3, 0.8), (0.44, 0.92)], 1000)
    db.validate("t", "y", features="x", among="yr", forward=True, output="v.html")
    with opened(browser, Path("v.html").absolute(), 375) as page:
        assert page.inner_text(".answer").startswith("The tree holds only in part: among later")
        assert "on 2002, predicted 55% against an actual 68%" in page.inner_text(".cautions")
        drawn = page.locator(".main-chart .track > b").all_inner_texts()
        assert drawn == ["30%", "44%", "80%", "92%"]
        assert page.locator('td[data-title="Actual"]').all_inner_texts() == ["68% ▲"]


def test_a_comparison_explains_its_learners_and_lists_no_more_rules_than_it_counts(
    db, url, browser
):
    assert LEARNER_WORDS.keys() == {*all_learners(), *BASELINES}
    chance = np.random.default_rng(4)
    frame = pd.DataFrame(chance.normal(size=(1500, 3)).round(2), columns=list("abc"))
    create_frame(url, frame.assign(y=(frame.sum(axis=1) > chance.logistic(size=1500)).astype(int)))
    result = db.compare("t", "y", algorithms="chi2,scorecard", folds=4, output="c.html")
    with opened(browser, Path("c.html").absolute(), 375) as page:
        assert re.fullmatch(r"Use scorecard: .* The scorecard holds\.", page.inner_text(".answer"))
        first = page.locator(".main-chart .label").first.inner_text()
        assert LEARNER_WORDS["scorecard"] in first
        counted = int(re.search(r"About (\d+) rules", first)[1])
        assert 0 < page.locator('td[data-title="Rule"]').count() <= counted < len(result.splits)
