"""The intervals of `timeline`, with two competing events and censoring."""

from functools import partial

import numpy as np

from benchmarks.coverage import Figure, Observations, Simulation
from sqltree.evaluate.incidence import CENSORED, ENDING, incidence_curves

COVERS = Figure("Intervals that hold the truth", at_least=0.9)
WIDTH = Figure("Width", format=".3f")
_TERMS, _OTHER_HAZARD = 8, 0.08


def covering(rows: int, hazard: float, weight: int, chance: np.random.Generator) -> Observations:
    """Those who will have the event are sampled one in `weight`, and weigh that much."""
    ending = hazard + _OTHER_HAZARD
    sampled = hazard / weight / (hazard / weight + _OTHER_HAZARD)
    has_event, time = chance.random(rows) < sampled, chance.geometric(ending, rows)
    followed = np.minimum(chance.integers(3, 2 * _TERMS, rows), _TERMS)
    endings = np.zeros(rows, ENDING)
    endings["leaf"], endings["rows"], endings["time"] = 1, 1, np.minimum(time, followed)
    endings["event"] = np.where(time <= followed, ~has_event, CENSORED)
    endings["weight"] = np.where(has_event, weight, 1)
    endings["squared_weight"] = endings["weight"] ** 2
    curve, _ = incidence_curves(endings, root=1, events=["this", "other"])
    truth = hazard / ending * (1 - (1 - ending) ** curve.time)
    covered = (curve.ci_low <= truth) & (truth <= curve.ci_high)
    return {COVERS: covered, WIDTH: curve.ci_high - curve.ci_low}


SIMULATIONS = [
    Simulation(
        "A point of a timeline",
        f"{rows:,} rows, {hazard:.1%} a term{', weighted' if weight > 1 else ''}",
        partial(covering, rows, hazard, weight),
        1000,
        quick=150,
    )
    for rows, hazard, weight in (
        (30, 0.1, 1),
        (2000, 0.1, 1),
        (100, 0.005, 1),
        (2000, 0.005, 1),
        (100, 0.1, 4),
        (300, 0.02, 4),
        (2000, 0.02, 4),
    )
]
