"""Whether a scorecard takes rules from noise, and whether it finds real effects among it."""

from functools import partial

import numpy as np
import pandas as pd
from scipy.special import expit

from benchmarks.coverage import Figure, Observations, Simulation, fitted

HAS_RULE = Figure("Cards with a rule", at_most=0.1)
NOISE_RULES = Figure("Rules on noise, per card", at_most=1, format=".2f")
FINDS = Figure("Cards with both real columns", at_least=0.8)

_REAL = {"gpa": 0.8, "credits": 0.4}
"""The log odds for each standard deviation."""
_STUDENT_ROWS = 6


def _table(chance: np.random.Generator, rows: int, rate: float, strength: float) -> pd.DataFrame:
    """Two real columns, and ten of noise, of which two are categories."""
    names = [*_REAL, *(f"x{i}" for i in range(8))]
    frame = pd.DataFrame({name: chance.normal(size=rows).round(1) for name in names})
    frame["college"] = chance.choice(list("abcd"), rows)
    frame["major"] = chance.choice(list("abcdefghijklmnop"), rows)
    effects = strength * sum(slope * frame[name] for name, slope in _REAL.items())
    return frame.assign(y=chance.binomial(1, expit(np.log(rate / (1 - rate)) + effects)))


def _columns(frame: pd.DataFrame, **options: str) -> list[str]:
    """The column of each rule."""
    card = fitted(frame, algorithm="scorecard", **options)
    return [rule.condition.column for rule in card.rules]


def _figures(columns: list[str]) -> Observations:
    return {NOISE_RULES: sum(name not in _REAL for name in columns), FINDS: {*_REAL} <= {*columns}}


def on_noise(rows: int, rate: float, chance: np.random.Generator) -> Observations:
    return {HAS_RULE: bool(_columns(_table(chance, rows, rate, 0)))}


def on_effects(rows: int, rate: float, chance: np.random.Generator) -> Observations:
    return _figures(_columns(_table(chance, rows, rate, 1)))


def with_weights(rows: int, chance: np.random.Generator) -> Observations:
    """A quarter of those with the outcome answer, and so each counts for four."""
    frame = _table(chance, rows, 0.2, 1)
    frame = frame[(frame.y == 0) | (chance.random(rows) < 0.25)]
    return _figures(_columns(frame.assign(weight=1 + 3 * frame.y), row_weight="weight"))


def with_repeats(students: int, chance: np.random.Generator) -> Observations:
    frame = _table(chance, students, 0.5, 1).assign(student_id=range(students))
    return _figures(_columns(pd.concat([frame] * _STUDENT_ROWS), student="student_id"))


_NOISE, _EFFECTS = "A scorecard of 12 noise columns", "A scorecard of 2 real and 10 noise columns"

SIMULATIONS = [
    Simulation(_NOISE, "500 rows, 50% outcome", partial(on_noise, 500, 0.5), 50, quick=10),
    Simulation(_NOISE, "5,000 rows, 2% outcome", partial(on_noise, 5000, 0.02), 30),
    Simulation(_EFFECTS, "1,000 rows, 50% outcome", partial(on_effects, 1000, 0.5), 40, quick=10),
    Simulation(_EFFECTS, "5,000 rows, 5% outcome", partial(on_effects, 5000, 0.05), 20),
    Simulation(_EFFECTS, "20,000 rows, 50% outcome", partial(on_effects, 20_000, 0.5), 10),
    Simulation(_EFFECTS, "5,000 rows, weights by the outcome", partial(with_weights, 5000), 20),
    Simulation(_EFFECTS, "1,000 students of 6 rows", partial(with_repeats, 1000), 20),
]
