"""Whether the default tree splits on noise, and whether it finds a real effect among it."""

from functools import partial

import numpy as np
import pandas as pd

from benchmarks.coverage import Figure, Observations, Simulation, fitted

SPLITS = Figure("Trees with a split", at_most=0.1)
FINDS = Figure("Trees that ask it first", at_least=0.8)


def _noise(chance: np.random.Generator, rows: int) -> pd.DataFrame:
    return pd.DataFrame({f"x{i}": chance.normal(size=rows).round(1) for i in range(10)})


def on_noise(rows: int, chance: np.random.Generator) -> Observations:
    frame = _noise(chance, rows).assign(y=chance.binomial(1, 0.5, rows))
    return {SPLITS: len(fitted(frame).tree.leaves) > 1}


def on_an_effect(rows: int, chance: np.random.Generator) -> Observations:
    frame = _noise(chance, rows)
    frame["y"] = chance.binomial(1, np.where(frame.x0 <= -0.5, 0.55, 0.7))
    tree = fitted(frame).tree
    return {FINDS: tree.split_column(tree.root) == "x0"}


SIMULATIONS = [
    Simulation("A split on 10 noise columns", "500 rows", partial(on_noise, 500), 40, quick=10),
    Simulation("A split on 10 noise columns", "5,000 rows", partial(on_noise, 5000), 30),
    Simulation(
        "A real split among them",
        "2,000 rows, 55% against 70%",
        partial(on_an_effect, 2000),
        30,
        quick=5,
    ),
]
