"""Whether audits mark random columns, whether their intervals hold, and whether they find a gap.

A tree is trained once for each setting. The test's rows are then counted in memory.
"""

from dataclasses import dataclass
from functools import cache, partial

import numpy as np
import pandas as pd

from benchmarks.coverage import Figure, Observations, Simulation, fitted
from sqltree.model.leaf_counts import LeafCounts, Subgroup
from sqltree.model.model import Model
from sqltree.model.moments import Moments, pooled
from sqltree.outcomes import task_of

MARKED = Figure("Columns marked", at_most=0.08, format=".1%")
FOUND = Figure("Gaps found", at_least=0.8)
COVERED = {
    name: Figure(f"Intervals that cover: {words}", at_least=0.9)
    for name, words in {
        "actual_rate": "rate",
        "actual_mean": "mean",
        "calibration": "actual less predicted",
        "flagged": "flagged",
        "missed": "missed",
        "wrongly_flagged": "wrongly flagged",
        "auc": "AUC",
    }.items()
}

TWO_GROUPS, FIVE_GROUPS = (0.5, 0.5), (0.5, 0.25, 0.15, 0.07, 0.03)
_VALUES = 4
_RESPONSE = 1 / 4
"""With weights, the share that is sampled of the rows whose outcome is high."""


@dataclass(frozen=True)
class Population:
    """An outcome that depends on a column `x`. Without rates, it is a skewed number."""

    name: str
    rates: tuple[float, ...] = ()
    gap: float = 0
    """What a planted gap adds to the outcome of one group."""

    def draw(self, chance: np.random.Generator, x: np.ndarray, shift: np.ndarray) -> np.ndarray:
        if self.rates:
            return (chance.random(len(x)) < np.array(self.rates)[x] + shift).astype(int)
        return x + chance.exponential(1, len(x)) + shift

    def is_high(self, y: np.ndarray) -> np.ndarray:
        return y >= (1 if self.rates else 3)


BALANCED = Population("50% outcome", (0.2, 0.4, 0.6, 0.8), gap=0.12)
RARE = Population("5% outcome", (0.01, 0.03, 0.06, 0.1), gap=0.06)
SKEWED = Population("a skewed number", gap=0.3)


@cache
def _model(population: Population) -> Model:
    """A tree of few enough rows that its predictions are a little off, as real ones are."""
    chance = np.random.default_rng(0)
    x = chance.integers(0, _VALUES, 4000)
    frame = pd.DataFrame({"x": x, "y": population.draw(chance, x, np.zeros(len(x)))})
    return fitted(frame)


def _leaves(model: Model) -> np.ndarray:
    """The leaf of each value of `x`."""
    tree = model.tree
    return np.array(
        [
            next(leaf.id for leaf in tree.leaves if all(s.admits(x) for s in tree.path(leaf)))
            for x in range(_VALUES)
        ]
    )


def _sums(values: np.ndarray, weights: np.ndarray) -> Moments:
    """The moments of some rows, which have at most two weights."""
    return pooled(
        Moments(w * len(some), w**2 * len(some), some.mean(), some.std())
        for w in np.unique(weights)
        for some in [values[weights == w]]
    )


def _audit(
    population: Population,
    chance: np.random.Generator,
    rows: int,
    shares: tuple[float, ...],
    *,
    is_weighted: bool,
    gap: float = 0,
) -> list[dict]:
    """The audit, as in JSON, of a random column. Any gap goes to its second group."""
    model = _model(population)
    x, group = chance.integers(0, _VALUES, rows), chance.choice(len(shares), rows, p=shares)
    y = population.draw(chance, x, gap * (group == 1))
    weight = np.where(population.is_high(y) & is_weighted, 1 / _RESPONSE, 1)
    is_sampled = chance.random(rows) < 1 / weight
    leaf = _leaves(model)[x]
    class_id, value = (y, np.zeros(rows)) if population.rates else (np.zeros(rows), y)

    def counted(among: np.ndarray) -> dict:
        classes = range(len(model.outcome.labels))
        cells = {
            each.id: [among & (leaf == each.id) & (class_id == i) for i in classes]
            for each in model.tree.leaves
        }
        return {
            "counts": {i: tuple(int(cell.sum()) for cell in some) for i, some in cells.items()},
            "sums": {
                i: tuple(_sums(value[cell], weight[cell]) for cell in some)
                for i, some in cells.items()
            },
        }

    subgroups = tuple(
        Subgroup(column="g", label=str(i), **counted(among))
        for i in range(len(shares))
        if (among := is_sampled & (group == i)).any()
    )
    observed = LeafCounts(labels=model.outcome.labels, subgroups=subgroups, **counted(is_sampled))
    task = task_of(model.outcome)
    return task.text.test_document(task.evaluate(model, observed))["audit"]


@cache
def _truth(population: Population) -> dict[str, float]:
    """Every figure in the whole population, where each value of `x` is equally likely."""
    model = _model(population)
    leaves = map(model.tree.node, _leaves(model))
    predicted = np.array([model.outcome.predicted_value(leaf) for leaf in leaves])
    if not population.rates:
        mean = np.arange(_VALUES).mean() + 1
        return {"actual_mean": mean, "calibration": mean - predicted.mean()}
    rates = np.array(population.rates)
    is_flagged = predicted > (0.5 if predicted.max() > 0.5 else model.tree.root.shares[1])
    wins = (np.sign(predicted[:, np.newaxis] - predicted) + 1) / 2
    return {
        "actual_rate": rates.mean(),
        "calibration": rates.mean() - predicted.mean(),
        "flagged": is_flagged.mean(),
        "missed": np.average(~is_flagged, weights=rates),
        "wrongly_flagged": np.average(is_flagged, weights=1 - rates),
        "auc": np.average(wins, weights=np.outer(rates, 1 - rates)),
    }


def on_a_random_column(
    population: Population,
    rows: int,
    shares: tuple[float, ...],
    is_weighted: bool,
    chance: np.random.Generator,
) -> Observations:
    audit = _audit(population, chance, rows, shares, is_weighted=is_weighted)
    return {MARKED: any(group["beyond_chance"] for group in audit)}


def of_intervals(
    population: Population, rows: int, is_weighted: bool, chance: np.random.Generator
) -> Observations:
    audit = _audit(population, chance, rows, FIVE_GROUPS, is_weighted=is_weighted)
    return {
        COVERED[name]: [
            group[f"{name}_low"] <= truth <= group[f"{name}_high"]
            for group in audit
            if group[name] is not None
        ]
        for name, truth in _truth(population).items()
    }


def on_a_gap(
    population: Population, is_weighted: bool, chance: np.random.Generator
) -> Observations:
    rows = 8000 if is_weighted else 2000
    audit = _audit(
        population, chance, rows, FIVE_GROUPS, is_weighted=is_weighted, gap=population.gap
    )
    return {FOUND: bool(audit[1]["beyond_chance"])}


def _simulations(population: Population, is_weighted: bool) -> list[Simulation]:
    setting = population.name + (", weighted" if is_weighted else "")
    sizes = [(300, TWO_GROUPS), (1000, FIVE_GROUPS), (10_000, FIVE_GROUPS)]
    false_marks = [
        Simulation(
            "An audit of a random column",
            f"{rows:,} rows in {len(shares)} groups, {setting}",
            partial(on_a_random_column, population, rows, shares, is_weighted),
            400,
            quick=200 if rows == 1000 and not is_weighted else 0,
        )
        for rows, shares in sizes
    ]
    intervals = Simulation(
        "An audit's intervals",
        f"2,000 rows in 5 groups, {setting}",
        partial(of_intervals, population, 2000, is_weighted),
        300,
        quick=0 if is_weighted else 60,
    )
    power = Simulation(
        "An audit of a real gap",
        f"{population.gap:g} in a quarter of {'8,000' if is_weighted else '2,000'} rows, {setting}",
        partial(on_a_gap, population, is_weighted),
        100,
        quick=30,
    )
    return [*false_marks, intervals, power]


SIMULATIONS = [
    simulation
    for population in (BALANCED, RARE, SKEWED)
    for is_weighted in (False, True)
    for simulation in _simulations(population, is_weighted)
]
