"""Synthetic students in six fixed leaves, drawn as counts, for simulations that need no SQL."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
import pandas as pd
from scipy.special import expit, logit

from benchmarks.coverage import fitted
from sqltree.model.leaf_counts import LeafCounts
from sqltree.model.model import Model
from sqltree.model.moments import Moments, pooled_by_class
from sqltree.outcomes.classification.evaluation import ClassEvaluation

SHARES = np.array([0.3, 0.25, 0.2, 0.12, 0.08, 0.05])
_RISKS = np.array([-1, -0.4, 0.1, 0.7, 1.3, 2])


@dataclass(frozen=True)
class Population:
    """A sample's size, and the truth that it is drawn from."""

    rows: int
    rate: float
    """The outcome's rate in a middling leaf."""
    weight: int = 1
    """What a row with the outcome weighs, since only one in so many is sampled."""
    effect: float = 0.7
    """How far the leaves differ, in log odds."""
    shares: tuple[float, ...] = tuple(SHARES)

    def __str__(self) -> str:
        weighted = ", weighted" if self.weight > 1 else ""
        return f"{self.rows:,} rows, {self.rate:.0%} outcome{weighted}"

    @property
    def cells(self) -> np.ndarray:
        """The population's share in each leaf and class."""
        rates = expit(logit(self.rate) + self.effect * _RISKS)
        return np.column_stack([1 - rates, rates]) * np.array(self.shares)[:, np.newaxis]

    def sample(self, chance: np.random.Generator) -> np.ndarray:
        """Rows by leaf and class."""
        sampled = self.cells / [1, self.weight]
        return chance.multinomial(self.rows, sampled.ravel() / sampled.sum()).reshape(-1, 2)

    def moments(self, counts: np.ndarray) -> list[tuple[Moments, ...]]:
        weight = self.weight
        return [
            (Moments(no, no), Moments(yes * weight, yes * weight**2)) for no, yes in counts.tolist()
        ]

    def trained(self, counts: np.ndarray) -> Model:
        """The tree of the six leaves, with the rates of these rows."""
        model, sums = _six_leaves(), self.moments(counts)
        totals = zip([counts.sum(axis=0), *counts], [pooled_by_class(sums), *sums], strict=True)
        nodes = tuple(
            replace(node, counts=tuple(rows.tolist()), n=int(rows.sum()), sums=own)
            for node, (rows, own) in zip(model.tree.nodes, totals, strict=True)
        )
        return replace(model, trees=(replace(model.tree, nodes=nodes),))

    def tested(self, model: Model, counts: np.ndarray) -> ClassEvaluation:
        leaves = [leaf.id for leaf in model.tree.leaves]
        observed = LeafCounts(
            labels=model.outcome.labels,
            counts=dict(zip(leaves, map(tuple, counts.tolist()), strict=True)),
            sums=dict(zip(leaves, self.moments(counts), strict=True)) if self.weight > 1 else {},
        )
        return ClassEvaluation(model, observed)

    def true_auc(self, model: Model) -> float:
        scores = np.array([leaf.shares[1] for leaf in model.tree.leaves])
        wins = (np.sign(scores[:, np.newaxis] - scores) + 1) / 2
        negatives, positives = (self.cells / self.cells.sum(axis=0)).T
        return float(positives @ wins @ negatives)


def populations(effect: float = 0.7) -> Iterator[Population]:
    """Balanced and rare outcomes, in small and large samples, weighted and not."""
    yield Population(100, 0.5, effect=effect)
    yield Population(5000, 0.5, effect=effect)
    yield Population(200, 0.03, effect=effect)
    yield Population(5000, 0.03, effect=effect)
    yield Population(300, 0.5, weight=4, effect=effect)
    yield Population(5000, 0.1, weight=4, effect=effect)


def folds(counts: np.ndarray, number: int, chance: np.random.Generator) -> np.ndarray:
    """The rows dealt into stratified folds: by fold, leaf and class."""
    dealt = np.zeros((number, *counts.shape), dtype=int)
    for class_id, rows in enumerate(counts.T):
        leaves = chance.permutation(np.repeat(np.arange(len(rows)), rows))
        np.add.at(dealt, (np.arange(len(leaves)) % number, leaves, class_id), 1)
    return dealt


@cache
def _six_leaves() -> Model:
    frame = pd.DataFrame({"x": list("abcdef") * 20, "y": [0, 1] * 60})
    return fitted(frame, algorithm="id3")
