"""Synthetic students whose true chances are known, and a model's groups among them."""

from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.special import expit

from sqltree.model.conditions import Condition, Range
from sqltree.model.model import Model

REAL = "x0", "x1", "x2", "major"
"""The columns that bear on the outcome. The other five are noise."""
_INTERCEPTS = {"50% outcome": 0, "5% outcome": -3.4}


class Population(NamedTuple):
    """How an outcome comes about: "50% outcome", "5% outcome", "a number" or "a skewed number"."""

    outcome: str
    strength: float = 1
    """Multiplies every effect. At 1 the AUC is about 0.73, and at 0 all is noise."""

    def draw(self, chance: np.random.Generator, rows: int) -> tuple[pd.DataFrame, np.ndarray]:
        """Some rows with their outcome `y`, and each one's expected outcome."""
        frame = pd.DataFrame({f"x{i}": chance.normal(size=rows).round(1) for i in range(8)})
        majors = chance.integers(8, size=rows)
        frame["major"] = pd.Categorical.from_codes(majors, list("abcdefgh"))
        effects = 0.8 * frame.x0 + 0.5 * frame.x1 + 0.3 * frame.x2 + 0.4 * (majors < 2)
        expected = self.strength * effects.to_numpy()
        if self.outcome in _INTERCEPTS:
            expected = expit(expected + _INTERCEPTS[self.outcome])
            return frame.assign(y=chance.binomial(1, expected)), expected
        is_skewed = self.outcome == "a skewed number"
        errors = chance.exponential(size=rows) - 1 if is_skewed else chance.normal(size=rows)
        return frame.assign(y=(expected + errors).round(2)), expected

    def setting(self, rows: int) -> str:
        strength = {0: ", pure noise", 1: ""}.get(self.strength, ", weak effects")
        return f"{rows:,} rows, {self.outcome}{strength}"


def meets(condition: Condition, frame: pd.DataFrame) -> np.ndarray:
    """Which rows meet a condition. They have no blanks."""
    values = frame[condition.column]
    if not isinstance(condition, Range):
        return values.isin(condition.values).to_numpy() != condition.negated
    low = -np.inf if condition.low is None else float(condition.low)
    high = np.inf if condition.high is None else float(condition.high)
    return values.between(low, high, inclusive="right").to_numpy()


def rows_by_leaf(model: Model, frame: pd.DataFrame) -> dict[int, np.ndarray]:
    """Which of the rows fall in each leaf of a tree, or each band of a scorecard."""
    for total in model.totals:
        points = sum(term.points * meets(term.condition, frame) for term in total.terms)
        frame = frame.assign(**{total.name: points})
    inside = {model.tree.root.id: np.ones(len(frame), bool)}
    for node in model.tree.nodes[1:]:
        inside[node.id] = inside[node.parent_id] & meets(node.condition, frame)
    return {leaf.id: inside[leaf.id] for leaf in model.tree.leaves}
