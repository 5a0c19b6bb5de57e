"""The AUC's interval, in a test and in a validation's average."""

from dataclasses import replace
from functools import partial
from statistics import fmean

import numpy as np

from benchmarks.coverage import Figure, Observations, Simulation
from benchmarks.coverage.leaf_samples import Population, folds, populations
from sqltree.evaluate.evaluation import Figures
from sqltree.evaluate.validation import Validation, ValidationRun

COVERS = Figure("Intervals that hold the truth", at_least=0.9)
WIDTH = Figure("Width", format=".3f")


def _observed(figures: Figures, truth: float) -> Observations:
    low, high = figures["auc_low"], figures["auc_high"]
    return {} if low is None else {COVERS: low <= truth <= high, WIDTH: high - low}


def in_a_test(population: Population, chance: np.random.Generator) -> Observations:
    model = population.trained(replace(population, rows=20_000).sample(chance))
    result = population.tested(model, population.sample(chance))
    return _observed(result.run_figures(), population.true_auc(model))


def over_folds(population: Population, chance: np.random.Generator) -> Observations:
    """The truth is the mean of what the folds' models would get on the whole population."""
    counts, runs = population.sample(chance), []
    for number, fold in enumerate(folds(counts, 5, chance)):
        result = population.tested(population.trained(counts - fold), fold)
        runs.append(ValidationRun("the rest", str(number), result, population.rows))
    validation = Validation(tuple(runs), seconds=0, min_cell=10, is_crossed=True)
    return _observed(validation.average, fmean(map(population.true_auc, validation.models)))


SIMULATIONS = [
    *(
        Simulation("A test's AUC", str(each), partial(in_a_test, each), 1000, quick=150)
        for each in populations()
    ),
    *(
        Simulation("A test's AUC, of a strong model", str(each), partial(in_a_test, each), 1000)
        for each in populations(effect=2)
    ),
    *(
        Simulation(name, str(each), partial(over_folds, each), 400, quick=quick)
        for name, effect, quick in (("5 folds' AUC", 0.7, 0), ("5 folds' AUC, on noise", 0, 120))
        for each in populations(effect)
    ),
]
