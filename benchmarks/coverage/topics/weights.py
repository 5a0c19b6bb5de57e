"""Tests and intervals with a rare outcome, and with weights that go with the outcome."""

from collections.abc import Callable
from functools import partial

import numpy as np
import pandas as pd

from benchmarks.coverage import TABLE, TARGET, Figure, Observations, Simulation, fitted, workspace
from sqltree.evaluate.change import difference

SPLITS = Figure("Trees with a split", at_most=0.1)
FINDS = Figure("Trees that ask it first", at_least=0.8)
COVERS = Figure("Intervals that cover", at_least=0.9)
CHANGE_COVERS = Figure("Intervals of a change that cover", at_least=0.9)
REJECTS = Figure("Unchanged leaves that fail", at_most=0.1)

Outcome = Callable[[np.random.Generator, int], tuple[np.ndarray, np.ndarray]]
"""Draws that many outcomes, and their weights."""


def _heavy_class(chance: np.random.Generator, rows: int) -> tuple[np.ndarray, np.ndarray]:
    y = chance.binomial(1, 0.05, rows)
    return y, 1 + 3 * y


def _heavy_tail(chance: np.random.Generator, rows: int) -> tuple[np.ndarray, np.ndarray]:
    """A standard normal number, whose lowest tenth has weight 4."""
    y = chance.normal(size=rows)
    return y.round(3), np.where(y < -1.2816, 4, 1)


_HEAVY_RATE = 0.2 / 1.15
_SETTINGS: dict[str, tuple[Outcome, float]] = {
    "a 5% class of weight 4": (_heavy_class, _HEAVY_RATE),
    "a number's lowest tenth of weight 4": (_heavy_tail, -3 * 0.1755 / 1.3),
}
"""Each with its true weighted rate or mean. 0.1755 is the normal density at that tenth."""


def _table(outcome: Outcome, chance: np.random.Generator, rows: int, columns: int) -> pd.DataFrame:
    y, w = outcome(chance, rows)
    noise = {f"x{i}": chance.normal(size=rows).round(2) for i in range(columns)}
    return pd.DataFrame({**noise, TARGET: y, "w": w})


def rare_noise(chance: np.random.Generator) -> Observations:
    frame = _table(_heavy_class, chance, 5000, 10).drop(columns="w")
    frame[TARGET] = chance.binomial(1, 0.02, len(frame))
    return {SPLITS: len(fitted(frame).tree.leaves) > 1}


def rare_effect(chance: np.random.Generator) -> Observations:
    frame = _table(_heavy_class, chance, 5000, 10).drop(columns="w")
    frame[TARGET] = chance.binomial(1, np.where(frame.x0 < -1, 0.06, 0.015))
    tree = fitted(frame).tree
    return {FINDS: tree.split_column(tree.root) == "x0"}


def weighted_noise(outcome: Outcome, chance: np.random.Generator) -> Observations:
    model = fitted(_table(outcome, chance, 3000, 10), row_weight="w")
    return {SPLITS: len(model.tree.leaves) > 1}


def weighted_effect(chance: np.random.Generator) -> Observations:
    frame = _table(_heavy_class, chance, 3000, 10)
    frame[TARGET] = chance.binomial(1, np.where(frame.x0 < -0.5, 0.1, 0.04))
    tree = fitted(frame.assign(w=1 + 3 * frame[TARGET]), row_weight="w").tree
    return {FINDS: tree.split_column(tree.root) == "x0"}


def weighted_intervals(outcome: Outcome, truth: float, chance: np.random.Generator) -> Observations:
    """Two samples in the same eight leaves, which an unpruned tree makes of eight values."""
    options = {"algorithm": "cart", "prune": False, "row_weight": "w"}
    first, second = (
        fitted(_table(outcome, chance, 2400, 0).assign(x=np.arange(2400) % 8), **options)
        for _ in range(2)
    )
    # Leaves with just the same rate stay together, which leaves nothing to pair.
    if len(first.tree.leaves) != 8 or len(second.tree.leaves) != 8:
        return {}
    kind, pairs = first.outcome, list(zip(first.tree.leaves, second.tree.leaves, strict=True))
    wholes = (kind.values(m.tree.root, m.tree.root.moments) for m in (first, second))
    intervals = (kind.interval(leaf, above=()) for leaf in first.tree.leaves)
    return {
        COVERS: [low <= truth <= high for low, high in intervals],
        CHANGE_COVERS: not difference(*wholes).is_clear,
        REJECTS: [kind.leaf_test(one, (), other.moments).rejected for one, other in pairs],
    }


def weighted_audit(chance: np.random.Generator) -> Observations:
    frame = _table(_heavy_class, chance, 3000, 1).assign(g=(np.arange(3000) % 100).astype(str))
    with workspace(**{TABLE: frame}) as db:
        db.train("m", TABLE, TARGET, features="x0", row_weight="w")
        audit = db.test("m", TABLE, audit="g").audit
    return {
        COVERS: (audit.actual_rate_low <= _HEAVY_RATE) & (audit.actual_rate_high >= _HEAVY_RATE)
    }


SIMULATIONS = [
    Simulation("A split on 10 noise columns", "5,000 rows, 2% outcome", rare_noise, 40, quick=4),
    Simulation("A real split among them", "5,000 rows, 6% against 1.5%", rare_effect, 20),
    *(
        Simulation(
            "A split on 10 noise columns",
            f"3,000 rows, {setting}",
            partial(weighted_noise, outcome),
            40,
            quick=4,
        )
        for setting, (outcome, _) in _SETTINGS.items()
    ),
    Simulation(
        "A real split among them", "3,000 rows, 10% against 4%, of weight 4", weighted_effect, 20
    ),
    *(
        Simulation(
            "Given leaves, their test and a change",
            f"300 rows a leaf, {setting}",
            partial(weighted_intervals, outcome, truth),
            100,
            quick=50,
        )
        for setting, (outcome, truth) in _SETTINGS.items()
    ),
    Simulation("An audited rate", "30 rows a group, a 5% class of weight 4", weighted_audit, 5, 1),
]
