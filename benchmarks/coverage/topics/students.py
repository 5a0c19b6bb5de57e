"""Tests and intervals where rows repeat a student, whose outcome is the same in all of them."""

from functools import partial

import numpy as np
import pandas as pd

from benchmarks.coverage import TABLE, TARGET, Figure, Observations, Simulation, fitted, workspace

ASKS = Figure("Models that ask anything", at_most=0.1)
FINDS = Figure("Trees that ask it first", at_least=0.8)
AUC = Figure("Cross-validated AUC", at_least=0.45, at_most=0.55, format=".3f")
COVERS = Figure("Intervals that cover", at_least=0.9)
REJECTS = Figure("Unchanged leaves that fail", at_most=0.1)
_ROWS_EACH = 8


def _terms(chance: np.random.Generator, students: int, effect: float = 0) -> pd.DataFrame:
    people = pd.DataFrame({f"x{i}": chance.normal(size=students).round(1) for i in range(5)})
    people[TARGET] = chance.binomial(1, np.where(people.x0 <= -0.5, 0.6 - effect, 0.6))
    return people.loc[people.index.repeat(_ROWS_EACH)].rename_axis("student_id").reset_index()


def on_noise(algorithm: str, chance: np.random.Generator) -> Observations:
    return {ASKS: len(fitted(_terms(chance, 1000), algorithm=algorithm).tree.leaves) > 1}


def on_an_effect(chance: np.random.Generator) -> Observations:
    tree = fitted(_terms(chance, 2000, effect=0.15)).tree
    return {FINDS: tree.split_column(tree.root) == "x0"}


def validated(algorithm: str, chance: np.random.Generator) -> Observations:
    with workspace(**{TABLE: _terms(chance, 500)}) as db:
        return {AUC: db.validate(TABLE, TARGET, folds=3, algorithm=algorithm).average["auc"]}


def tested(chance: np.random.Generator) -> Observations:
    """Eight leaves, which an unpruned tree makes of eight values."""
    tables = {name: _terms(chance, 480) for name in (TABLE, "later")}
    with workspace(**{name: t.assign(x=t.student_id % 8) for name, t in tables.items()}) as db:
        model = db.train("m", TABLE, TARGET, algorithm="cart", prune=False, features="x").model
        intervals = [model.outcome.interval(leaf, above=()) for leaf in model.tree.leaves]
        return {
            COVERS: [low <= 0.6 <= high for low, high in intervals],
            REJECTS: db.test("m", "later").leaves.rejected.to_numpy(float),
        }


SIMULATIONS = [
    Simulation("A split on noise", "1,000 students, 8 rows", partial(on_noise, "chi2"), 30, 3),
    Simulation("A rule on noise", "1,000 students, 8 rows", partial(on_noise, "scorecard"), 30, 3),
    Simulation("A real split", "2,000 students, 8 rows, 45% against 60%", on_an_effect, 20, 2),
    *(
        Simulation(f"{name} on noise", "500 students, 8 rows", partial(validated, name), 3)
        for name in ("chi2", "scorecard", "best-first", "cart", "c45", "id3", "gain-ratio")
    ),
    Simulation("Given leaves, and their test", "60 students a leaf, 8 rows", tested, 25, 8),
]
