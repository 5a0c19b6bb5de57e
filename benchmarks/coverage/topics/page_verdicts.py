"""What a page says of a model: better than guessing, overfitted, or about as good as another."""

from dataclasses import replace
from functools import partial

import numpy as np

from benchmarks.coverage import Figure, Observations, Simulation
from benchmarks.coverage.leaf_samples import Population, folds, populations
from sqltree.evaluate.comparison import Compared
from sqltree.evaluate.validation import Validation, ValidationRun
from sqltree.outcomes.classification.confusion import Confusion
from sqltree.outcomes.classification.evaluation import ClassEvaluation
from sqltree.outcomes.classification.page import ClassPage

WRONGLY = Figure("Said wrongly", at_most=0.1)
RIGHTLY = Figure("Said rightly", at_least=0.8)
CLOSE = Figure("Equals called about as good", at_least=0.9)
_LEAVES = 6


def _compared(results: list[ClassEvaluation], is_crossed: bool = False) -> Compared:
    runs = (ValidationRun("", str(i), result, result.n) for i, result in enumerate(results))
    return Compared.of("tree", Validation(tuple(runs), 0, 10, is_crossed))


def _calling(population: Population, leaves: list[int], counts: np.ndarray) -> ClassEvaluation:
    """The result of a tree that calls the outcome in just these leaves."""
    trained = np.array([[1, 9] if leaf in leaves else [9, 1] for leaf in range(_LEAVES)])
    return population.tested(population.trained(10 * trained), counts)


def _cross_validated(population: Population, chance: np.random.Generator) -> Compared:
    counts = population.sample(chance)
    parts = folds(counts, 5, chance)
    return _compared([population.tested(population.trained(counts - f), f) for f in parts], True)


def against_guessing(
    figure: Figure, population: Population, chance: np.random.Generator
) -> Observations:
    verdict = Confusion.over_runs(_cross_validated(population, chance)).against_guessing
    return {figure: verdict == "better than"}


def tied_with_guessing(population: Population, chance: np.random.Generator) -> Observations:
    """The one leaf that the tree calls has a rate of a half, so calling it gains nothing."""
    rates = np.array([0.8 * population.rate] * (_LEAVES - 1) + [0.5])
    cells = np.column_stack([1 - rates, rates / population.weight]) * np.c_[list(population.shares)]
    counts = chance.multinomial(population.rows, cells.ravel() / cells.sum()).reshape(-1, 2)
    verdict = _calling(population, [_LEAVES - 1], counts).weighted_confusion.against_guessing
    return {WRONGLY: verdict == "better than"}


def not_overfitted(population: Population, chance: np.random.Generator) -> Observations:
    """The calls are fixed beforehand, and the training cohort is a third of the tested one."""
    rates = population.cells[:, 1] / population.cells.sum(axis=1)
    counts = replace(population, rows=population.rows // 3).sample(chance)
    model = population.trained(counts)
    root, *leaves = model.tree.nodes
    fixed = (replace(n, estimate=(1 - p, p)) for n, p in zip(leaves, rates.tolist(), strict=True))
    model = replace(model, trees=(replace(model.tree, nodes=(root, *fixed)),))
    best = _compared([population.tested(model, population.sample(chance))])
    return {WRONGLY: "did clearly" in ClassPage().overfitting(best)}


def overfitted(chance: np.random.Generator) -> Observations:
    """Leaves of noise that training got 65% right."""
    population = Population(500, 0.5, effect=0)
    model = population.trained(np.array([[52, 28], [28, 52]] * (_LEAVES // 2)))
    best = _compared([population.tested(model, population.sample(chance))])
    return {RIGHTLY: "did clearly" in ClassPage().overfitting(best)}


def equally_good(population: Population, chance: np.random.Generator) -> Observations:
    """Two trees that call different leaves of noise, each a quarter of the rows."""
    counts = population.sample(chance)
    trees = [_compared([_calling(population, leaves, counts)]) for leaves in ([1], [2, 5])]
    worse, best = sorted(trees, key=lambda each: each.figures["accuracy"])
    return {CLOSE: "about as good" in ClassPage().close_behind(best, [worse])}


def clearly_worse(chance: np.random.Generator) -> Observations:
    population = Population(2000, 0.5)
    counts = population.sample(chance)
    best, worse = (_compared([_calling(population, x, counts)]) for x in ([3, 4, 5], [5]))
    return {RIGHTLY: "about as good" not in ClassPage().close_behind(best, [worse])}


_NOISE, _REAL = list(populations(effect=0)), Population(1000, 0.5)
SIMULATIONS = [
    *(
        Simulation(
            "Better than guessing, on noise", str(p), partial(against_guessing, WRONGLY, p), 200
        )
        for p in _NOISE
    ),
    *(
        Simulation(
            "Better than guessing, when tied", str(p), partial(tied_with_guessing, p), 1000, 100
        )
        for p in _NOISE
    ),
    Simulation(
        "Better than guessing", str(_REAL), partial(against_guessing, RIGHTLY, _REAL), 200, 10
    ),
    *(
        Simulation("Overfitting, where there is none", str(p), partial(not_overfitted, p), 600, 60)
        for p in populations()
    ),
    Simulation("Overfitting", "500 rows, 65% against 50%", overfitted, 200, 10),
    *(Simulation("About as good", str(p), partial(equally_good, p), 600, 60) for p in _NOISE),
    Simulation("Not as good", "2,000 rows, 64% against 54%", clearly_worse, 200, 10),
]
