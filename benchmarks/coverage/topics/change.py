"""The intervals of `change`: of the whole change, and of its parts from mix and from rate."""

from dataclasses import replace
from functools import partial

import numpy as np
import pandas as pd
from scipy.special import expit

from benchmarks.coverage import TABLE, TARGET, Figure, Observations, Simulation, workspace
from benchmarks.coverage.leaf_samples import Population, populations
from benchmarks.coverage.midfield import FEATURES, drawn, students
from sqltree.evaluate.cells import CellSums
from sqltree.evaluate.change import Decomposition, InPeriod, decompose, like_for_like
from sqltree.model.moments import Moments, indicator

PARTS = "change", "mix", "rate"
COVERS = {part: Figure(f"Intervals that hold the {part}", at_least=0.9) for part in PARTS}
WIDTH = Figure("Width", format=".3f")
CLEAR = Figure("Found", at_least=0.8)
TRUE_CHANGE = Figure("Change, points", format="+.1f")
DOWN_TO_RATE = Figure("Put down to rate", at_least=-0.2, at_most=0.2, format="+.0%")

INTAKES = {
    "higher grades": lambda t: expit(1.2 * (t.gpa - 2.8)),
    "higher test scores": lambda t: expit((t.sat.fillna(580) - 580) / 40),
    "fewer credits": lambda t: expit(-0.5 * (t.credits - 13)),
    "fewer with low grades at one institution": lambda t: np.where(
        (t.gpa < 2.6) & (t.institution == "Institution J"), 0.2, 1
    ),
}
"""How likely each MIDFIELD student is to be drawn in the later year."""


def of_leaves(before: np.ndarray, after: np.ndarray, weights=(1, 1)) -> Decomposition:
    """The decomposition of rows by leaf and class, of which nothing else is known."""
    counts, weight = np.vstack([before, after]), np.array(weights, dtype=float)
    leaves = np.arange(len(before))
    by_weight, by_squares = counts * weight, counts * weight**2
    cells = CellSums(
        side=np.repeat([False, True], len(leaves)),
        group=np.tile(leaves, 2),
        total=np.zeros(len(counts), int),
        flags=np.zeros((len(counts), 0)),
        rows=counts.sum(axis=1),
        weight=by_weight.sum(axis=1),
        squares=by_squares.sum(axis=1),
        outcome=by_weight[:, 1],
        by_squares=by_squares[:, [1, 1]],
        sums=np.zeros((len(counts), 0)),
    )
    in_leaves = [
        InPeriod(n, n, indicator(list(map(Moments, own, squared)), 1))
        for n, own, squared in zip(cells.rows, by_weight, by_squares, strict=True)
    ]
    periods = dict(enumerate(in_leaves[: len(leaves)])), dict(enumerate(in_leaves[len(leaves) :]))
    return decompose(*periods, like_for_like(cells.only(cells.rows > 0)), dict(enumerate(leaves)))


def _sampled(periods: tuple[Population, Population], chance: np.random.Generator) -> Decomposition:
    return of_leaves(*(each.sample(chance) for each in periods), (1, periods[0].weight))


def _truth(before: Population, after: Population) -> dict[str, float]:
    """Kitagawa's parts, of the populations themselves."""
    shares = np.array([before.shares, after.shares])
    rates = np.array([before.cells[:, 1], after.cells[:, 1]]) / shares
    mix = (shares[1] - shares[0]) @ rates.mean(axis=0)
    rate = (rates[1] - rates[0]) @ shares.mean(axis=0)
    return {"change": mix + rate, "mix": mix, "rate": rate}


def covering(before: Population, after: Population, chance: np.random.Generator) -> Observations:
    found, truth = _sampled((before, after), chance), _truth(before, after)
    ends = {part: found.parts[part].interval for part in PARTS}
    covered = {COVERS[part]: low <= truth[part] <= high for part, (low, high) in ends.items()}
    return covered | {WIDTH: [high - low for low, high in ends.values()]}


def finding(part: str, after: Population, chance: np.random.Generator) -> Observations:
    return {CLEAR: _sampled((_BEFORE, after), chance).parts[part].is_clear}


def shifting(intake: str, chance: np.random.Generator) -> Observations:
    """Both years are drawn from the same real students, so like students fare the same."""
    odds, graduated = np.asarray(INTAKES[intake](students())), students().y
    truth = np.average(graduated, weights=odds) - graduated.mean()
    years = drawn(chance, 8000).assign(later=0), drawn(chance, 8000, odds).assign(later=1)
    with workspace(**{TABLE: pd.concat(years)}) as db:
        db.train("m", TABLE, TARGET, features=FEATURES, where="later = 0")
        found = db.change("m", TABLE, before="later = 0", after="later = 1").to_dict()
    return {
        TRUE_CHANGE: 100 * truth,
        DOWN_TO_RATE: found["rate"] / truth,
        COVERS["rate"]: found["rate_low"] <= 0 <= found["rate_high"],
        COVERS["mix"]: found["mix_low"] <= truth <= found["mix_high"],
    }


_BEFORE, _SHIFTED = Population(2000, 0.5), (0.22, 0.22, 0.2, 0.16, 0.12, 0.08)
SIMULATIONS = [
    *(
        Simulation(
            "A change of mix and rate",
            str(each),
            partial(covering, each, replace(each, rate=each.rate * 1.2, shares=_SHIFTED)),
            1000,
            quick=200,
        )
        for each in populations()
    ),
    *(
        Simulation(
            "No change from 10 times the rows",
            str(each),
            partial(covering, replace(each, rows=10 * each.rows), each),
            1000,
            quick=200,
        )
        for each in (*populations(), Population(60, 0.03))
    ),
    Simulation(
        "A rate's rise of 5 points",
        "2,000 rows",
        partial(finding, "rate", Population(2000, 0.555)),
        500,
        100,
    ),
    Simulation(
        "A shift of 11% of the intake",
        "2,000 rows",
        partial(finding, "mix", replace(_BEFORE, shares=_SHIFTED)),
        500,
        quick=100,
    ),
    *(
        Simulation("Only MIDFIELD's intake shifts", intake, partial(shifting, intake), 120)
        for intake in INTAKES
    ),
]
