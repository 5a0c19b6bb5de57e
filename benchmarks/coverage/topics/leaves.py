"""The intervals of leaves and bands, and the test of whether their figures held on other rows."""

from collections import defaultdict
from functools import partial

import numpy as np

from benchmarks.coverage import Figure, Observations, Simulation, fitted
from benchmarks.coverage.synthetic import Population, rows_by_leaf
from sqltree.model.model import Model
from sqltree.model.moments import Moments, unweighted
from sqltree.model.nodes import Node

COVERS = Figure("Intervals that cover", at_least=0.9)
WIDTH = Figure("Width against a plain interval", at_most=1.6, format=".2f")
REJECTED = Figure("Leaves that differ on like rows", at_most=0.1)
FOUND = Figure("Leaves that differ after a fall of 10 points", at_least=0.4)

_POPULATION_ROWS = 60_000
_FALL = 0.1


def _differs(model: Model, leaf: Node, outcomes: np.ndarray) -> bool:
    n = len(outcomes)
    if outcomes.dtype.kind == "f":
        sums = (Moments(n, n, outcomes.mean(), outcomes.std()),)
    else:
        sums = unweighted(np.bincount(outcomes, minlength=2).tolist())
    return model.outcome.leaf_test(leaf, model.chosen_from(leaf), sums).rejected


def on_like_rows(
    algorithm: str, population: Population, rows: int, chance: np.random.Generator
) -> Observations:
    model = fitted(population.draw(chance, rows)[0], algorithm=algorithm)
    others, expected = population.draw(chance, _POPULATION_ROWS)
    seen = defaultdict(list)
    for leaf_id, inside in rows_by_leaf(model, others).items():
        leaf = model.tree.node(leaf_id)
        low, high = model.outcome.interval(leaf, model.chosen_from(leaf))
        plain_low, plain_high = model.outcome.interval(leaf, above=())
        seen[COVERS].append(low <= expected[inside].mean() <= high)
        seen[WIDTH].append((high - low) / (plain_high - plain_low))
        # A test on as many rows as training had.
        if len(tested := others.y.to_numpy()[:rows][inside[:rows]]):
            seen[REJECTED].append(_differs(model, leaf, tested))
    return seen


def after_a_fall(rows: int, chance: np.random.Generator) -> Observations:
    population = Population("50% outcome")
    model = fitted(population.draw(chance, rows)[0])
    later, expected = population.draw(chance, rows)
    outcomes = chance.binomial(1, (expected - _FALL).clip(0))
    leaves = rows_by_leaf(model, later).items()
    return {FOUND: [_differs(model, model.tree.node(i), outcomes[inside]) for i, inside in leaves]}


def _simulation(
    algorithm: str, population: Population, rows: int, replicates: int, quick: int = 0
) -> Simulation:
    name = "A scorecard's bands" if algorithm == "scorecard" else f"The leaves of `{algorithm}`"
    replicate = partial(on_like_rows, algorithm, population, rows)
    return Simulation(name, population.setting(rows), replicate, replicates, quick)


_BALANCED, _RARE, _NUMBER = map(Population, ("50% outcome", "5% outcome", "a number"))

SIMULATIONS = [
    _simulation("chi2", _BALANCED, 1000, 25),
    _simulation("chi2", _BALANCED, 5000, 20, quick=5),
    _simulation("chi2", _BALANCED, 30_000, 4),
    _simulation("chi2", Population("50% outcome", 0.3), 2000, 30),
    _simulation("chi2", _RARE, 5000, 25),
    _simulation("chi2", _NUMBER, 5000, 10, quick=2),
    _simulation("chi2", Population("a skewed number"), 2000, 15),
    _simulation("best-first", _BALANCED, 400, 20, quick=5),
    _simulation("best-first", _RARE, 5000, 15),
    _simulation("best-first", _NUMBER, 1000, 15),
    _simulation("best-first", Population("50% outcome", 0), 1000, 30),
    _simulation("scorecard", _BALANCED, 1000, 15),
    _simulation("scorecard", _RARE, 5000, 15),
    Simulation(
        "The leaves of `chi2`", _BALANCED.setting(5000), partial(after_a_fall, 5000), 15, quick=3
    ),
]
