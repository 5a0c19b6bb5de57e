"""Whether a network finds direct arrows that do not exist, and those that do."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from scipy.special import expit

from benchmarks.coverage import TABLE, TARGET, Figure, Observations, Simulation, workspace

FALSE = Figure("False arrows found", at_most=0.1)
SUGGESTED = Figure("Networks with a false suggestion", at_most=0.1)
TRUE = Figure("True arrows found", at_least=0.8)

# Each of the three causes bears on the outcome only through the mediators. The theory claims a
# direct arrow from two of them, and one of those states a direction.
_THEORY = """
[constructs]
a = "a"
b = "b"
c = "c"
single = "single"
summed = ["first", "second"]

[arrows]
a = ["single", "summed", "outcome"]
b = { single = "+", summed = "+", outcome = "+" }
c = ["single"]
single = ["outcome"]
summed = ["outcome"]
"""


def arrows(rows: int, intercept: float, direct: float, chance: np.random.Generator) -> Observations:
    a, b, c = chance.normal(size=(3, rows))
    single = (a + b + c) / 2 + chance.normal(size=rows)
    first, second = (a + b) / 2 + chance.normal(size=(2, rows))
    log_odds = intercept + single + (first + second) / 2 + direct * (a + b)
    # The single mediator is skewed, as incomes are.
    columns = {"a": a, "b": b, "c": c, "single": np.exp(single), "first": first, "second": second}
    frame = pd.DataFrame(columns).round(2).assign(**{TARGET: chance.binomial(1, expit(log_odds))})
    with workspace(**{TABLE: frame}) as db, TemporaryDirectory() as folder:
        Path(folder, "theory.toml").write_text(_THEORY, encoding="utf-8")
        found = db.network("n", TABLE, TARGET, theory=Path(folder, "theory.toml")).to_dict()
    to_outcome = {x["from"]: x["verdict"] for x in found["arrows"] if x["to"] == TARGET}
    if direct:
        return {TRUE: [to_outcome[name] in ("strong", "weak") for name in "ab"]}
    return {
        FALSE: [to_outcome[name] != "unsupported" for name in "ab"],
        SUGGESTED: any(arrow["to"] == TARGET for arrow in found["suggested"]),
        TRUE: [to_outcome[name] in ("strong", "weak") for name in ("single", "summed")],
    }


SIMULATIONS = [
    Simulation(name, setting, partial(arrows, rows, intercept, direct), replicates, quick)
    for name, setting, rows, intercept, direct, replicates, quick in (
        ("No direct arrow", "1,000 rows, 50% outcome", 1000, 0, 0, 30, 5),
        ("No direct arrow", "3,000 rows, 5% outcome", 3000, -5, 0, 30, 0),
        ("No direct arrow", "20,000 rows, 50% outcome", 20_000, 0, 0, 20, 0),
        ("A direct arrow", "3,000 rows, odds ratio 1.4", 3000, 0, 0.35, 10, 0),
    )
]
