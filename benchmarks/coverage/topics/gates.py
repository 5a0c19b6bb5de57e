"""The gates that allow for chance: on unchanged rows, and on real drift."""

from dataclasses import replace
from functools import cache, partial

import numpy as np
import pandas as pd

from benchmarks.coverage import TABLE, TARGET, Figure, Observations, Simulation, fitted, workspace
from benchmarks.coverage.leaf_samples import Population, populations
from sqltree.errors import GateError
from sqltree.evaluate.gates import Gates, TrainedGroup
from sqltree.model.leaf_counts import RowsByLeaf
from sqltree.model.model import Model
from sqltree.options.models import Limits

UNCHANGED = Figure("Samples that fail", at_most=0.1)
DRIFTED = Figure("Samples that fail", at_least=0.8)
SIDES = Figure("Sides that fail the leaf test", at_most=0.1)
_TRAINED, _TOTALS, _COLUMNS = 3000, 80, 8


@cache
def _model() -> Model:
    frame = pd.DataFrame({f"x{i}": [0, 1] * 20 for i in range(_COLUMNS)})
    return fitted(frame.assign(y=[0, 0, 1, 1] * 10))


def shift(rows: int, lean: float, chance: np.random.Generator) -> Observations:
    """A scorecard's totals, whose mean moves by `lean` standard deviations."""

    def totals(n: int, lean: float) -> list[int]:
        shares = np.exp(-((np.linspace(-3, 3, _TOTALS) - lean) ** 2) / 2)
        return chance.multinomial(n, shares / shares.sum()).tolist()

    groups = [TrainedGroup(i, "", n) for i, n in enumerate(totals(_TRAINED, 0))]
    sizes = RowsByLeaf(dict(enumerate(totals(rows, lean))), missing={})
    (verdict,) = Gates(Limits(max_shift=0.1)).on_group_sizes(_model(), groups, sizes)
    return {DRIFTED if lean else UNCHANGED: not verdict.passed}


def missing_jump(rows: int, jump: float, chance: np.random.Generator) -> Observations:
    """Each column is blank in 30% of the rows, and the first in `jump` more."""
    columns = tuple(
        replace(column, rows_missing=int(chance.binomial(_TRAINED, 0.3)))
        for column in _model().columns
    )
    missing = {f"x{i}": int(chance.binomial(rows, 0.3 + jump * (i == 0))) for i in range(_COLUMNS)}
    (verdict,) = Gates(Limits(max_missing_jump=0.05)).on_group_sizes(
        replace(_model(), columns=columns),
        [TrainedGroup(1, "", _TRAINED)],
        RowsByLeaf({1: rows}, missing),
    )
    return {DRIFTED if jump else UNCHANGED: not verdict.passed}


def rejected(before: Population, after: Population, chance: np.random.Generator) -> Observations:
    result = after.tested(before.trained(before.sample(chance)), after.sample(chance))
    p_values = [leaf.p_value for leaf in result.leaves if leaf.p_value is not None]
    gates = Gates(Limits(max_rejected=0.1))
    (verdict,) = gates.on_outcomes(result.gate_figures(), result.observed, [], p_values)
    return {UNCHANGED if before == after else DRIFTED: not verdict.passed}


def on_a_plane(rows: int, pass_mark: float, chance: np.random.Generator) -> Observations:
    """Four marks that follow ability, which decides who passes."""

    def students() -> pd.DataFrame:
        ability = chance.normal(size=rows)
        marks = {f"mark{i}": 60 + 10 * (ability + chance.normal(size=rows)) for i in range(4)}
        passed = ability + chance.normal(size=rows) / 2 > pass_mark
        return pd.DataFrame(marks).round().clip(0, 100).assign(**{TARGET: passed.astype(int)})

    with workspace(**{TABLE: students(), "later": students()}) as db:
        db.plane("p", TABLE, TARGET, features="mark0,mark1,mark2,mark3", full_marks=100)
        try:
            result = db.test("p", "later", max_rejected=0)
        except GateError as failure:
            result = failure.result
    return {UNCHANGED: not result.gates[0].passed, SIDES: result.rejected_fraction}


_LARGE = Population(2000, 0.5)
SIMULATIONS = [
    *(
        Simulation(
            "`--max-shift 0.1`, 80 totals",
            f"{rows:,} rows, {words}",
            partial(shift, rows, lean),
            100,
            10,
        )
        for rows, lean, words in (
            (50, 0, "unchanged"),
            (300, 0, "unchanged"),
            (5000, 0, "unchanged"),
            (300, 0.5, "a true shift of 0.2"),
            (5000, 0.3, "a true shift of 0.12"),
        )
    ),
    *(
        Simulation(
            "`--max-missing-jump 0.05`, 8 columns",
            f"{rows:,} rows, a true jump of {jump}",
            partial(missing_jump, rows, jump),
            500,
            quick=100,
        )
        for rows, jump in ((50, 0), (300, 0), (5000, 0), (300, 0.12), (5000, 0.07))
    ),
    *(
        Simulation("`--max-rejected 0.1`, unchanged", str(p), partial(rejected, p, p), 500, 100)
        for p in populations()
    ),
    Simulation(
        "`--max-rejected 0.1`",
        "2,000 rows, a rise of 7 points",
        partial(rejected, _LARGE, replace(_LARGE, rate=0.58)),
        1000,
        quick=400,
    ),
    *(
        Simulation(
            "A plane's test, unchanged",
            f"{rows:,} rows, {words}",
            partial(on_a_plane, rows, mark),
            30,
        )
        for rows, mark, words in (
            (100, 0, "half fail"),
            (300, -1.8, "5% fail"),
            (2000, 0, "half fail"),
        )
    ),
]
