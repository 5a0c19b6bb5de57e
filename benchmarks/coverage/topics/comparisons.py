"""Whether `compare` recommends a learner on noise, and whether it does on a modest effect."""

from functools import partial

import numpy as np
import pandas as pd
from scipy.special import expit, logit

from benchmarks.coverage import TABLE, TARGET, Figure, Observations, Simulation, workspace
from benchmarks.coverage.leaf_samples import Population, folds, populations
from sqltree.evaluate.comparison import Compared, Recommendation
from sqltree.evaluate.validation import Validation, ValidationRun

ON_NOISE = Figure("Comparisons that recommend one", at_most=0.1)
ON_AN_EFFECT = Figure("Comparisons that recommend one", at_least=0.8)
_LEARNERS = 6


def among_unrelated(population: Population, chance: np.random.Generator) -> Observations:
    """The worst case for the choice: each learner's luck is its own."""
    learners = []
    for name in range(_LEARNERS):
        counts, runs = population.sample(chance), []
        for number, fold in enumerate(folds(counts, 5, chance)):
            result = population.tested(population.trained(counts - fold), fold)
            runs.append(ValidationRun("the rest", str(number), result, population.rows))
        learners.append(Compared.of(str(name), Validation(tuple(runs), 0, 10, is_crossed=True)))
    return {ON_NOISE: Recommendation(learners, result).recommended is not None}


def on_a_table(rate: float | None, effect: float, chance: np.random.Generator) -> Observations:
    """Without a rate, the outcome is a number."""
    rows = 1000
    frame = pd.DataFrame({f"x{i}": chance.integers(0, 5, rows) for i in range(4)})
    lean = effect * (frame.x0 - 2) / np.sqrt(2)
    if rate is None:
        frame[TARGET] = (lean + chance.normal(size=rows)).round(2)
    else:
        frame[TARGET] = chance.binomial(1, expit(logit(rate) + lean))
    with workspace(**{TABLE: frame}) as db:
        result = db.compare(TABLE, TARGET, algorithms="chi2,best-first", folds=5, jobs=1)
    return {ON_AN_EFFECT if effect else ON_NOISE: result.recommended is not None}


SIMULATIONS = [
    *(
        Simulation("6 unrelated learners, on noise", str(p), partial(among_unrelated, p), 100, 10)
        for p in populations(effect=0)
    ),
    *(
        Simulation(name, f"1,000 rows, {words}", partial(on_a_table, rate, effect), 10)
        for name, words, rate, effect in (
            ("`compare` on noise", "50% outcome", 0.5, 0),
            ("`compare` on noise", "5% outcome", 0.05, 0),
            ("`compare` on noise", "a number", None, 0),
            ("`compare` on an effect", "a true AUC of 0.62", 0.5, 0.45),
            ("`compare` on an effect", "a true R² of 0.05", None, 0.23),
        )
    ),
]
