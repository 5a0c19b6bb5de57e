"""Testing whether two nodes go together among rows that are alike in some others.

Rows in one third of a column still differ in it, which is enough to make its causes look like
direct causes of its effects. So within each stratum, a combination of the others' levels, the two
nodes are also adjusted for where in those levels the rows lie: their positions.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sqltree.learn.counts import Counts
from sqltree.learn.logistic import Floats
from sqltree.model.chi_squared import tail

_NO_VARIANCE = 1e-6
_SMALLEST_EXPECTED = 5
_SHARE_FOR_COMMON = 0.8
"""The share of the test's level that goes to an association which the strata have in common."""


class Association(NamedTuple):
    """A test of two nodes' independence."""

    statistic: float
    freedom: int
    p_value: float
    strength: float
    """Cohen's w, less what chance gives."""
    correlation: float


@dataclass(frozen=True)
class Cells:
    """The combinations of levels that occur, with the sums of their rows' positions."""

    sizes: Mapping[str, int]
    """How many levels each node has."""
    levels: Counts
    """By cell and node. A level that equals the node's size stands for its lack."""
    positioned: Sequence[str]
    """The constructs whose levels join several values, and which therefore have positions."""
    products: Floats
    """For each cell, the sums of the products of each two of 1 and those positions."""

    def strata(self, cause: str, effect: str, given: Sequence[str]) -> "Strata":
        """The rows that have all of these nodes, by the levels of the `given` ones."""
        family = [*given, cause, effect]
        shape = [self.sizes[name] for name in family]
        levels = self.levels[:, [list(self.sizes).index(name) for name in family]]
        is_complete = (levels < shape).all(axis=1)
        kept = [0, *(1 + i for i, name in enumerate(self.positioned) if name in given)]
        products = np.zeros((*shape, len(kept), len(kept)))
        own = self.products[:, kept][:, :, kept][is_complete]
        np.add.at(products, tuple(levels[is_complete].T), own)
        return Strata.of(products.reshape(-1, *products.shape[-4:]))


@dataclass(frozen=True)
class Strata:
    """In each stratum, the covariances of two nodes' levels that the positions do not explain."""

    counts: Floats
    """The rows by stratum, the cause's level and the effect's."""
    of_cause: Floats
    of_effect: Floats
    between: Floats
    """These three are sums of products of residuals. Each level is a variable of 0 or 1."""
    freedom: Floats
    """Each stratum's rows, less the terms of its regression."""

    @classmethod
    def of(cls, products: Floats) -> "Strata":
        """Strata from sums of products, indexed by stratum, cause's level and effect's."""
        products = products[products[..., 0, 0].sum(axis=(1, 2)) > 1]
        counts, sums, terms = products[..., 0, 0], products[..., 0], products.sum(axis=(1, 2))
        # A regression on 1 and the positions, of each level of the cause and of the effect.
        inverse, rank = _inverse(terms)
        cause, effect = sums.sum(axis=2), sums.sum(axis=1)

        def residual(observed: Floats, one: Floats, other: Floats) -> Floats:
            return observed - one @ inverse @ other.transpose(0, 2, 1)

        def with_itself(node: Floats) -> Floats:
            return residual(node[..., :1] * np.eye(node.shape[1]), node, node)

        return cls(
            counts=counts,
            of_cause=with_itself(cause),
            of_effect=with_itself(effect),
            between=residual(counts, cause, effect),
            freedom=np.maximum(counts.sum(axis=(1, 2)) - rank, 1),
        )

    def association(self, effect_scores: Floats, design_effect: float) -> Association | None:
        """A test of any association, or None if the two never vary together.

        Cochran, Mantel and Haenszel's test finds one that the strata share, however thin they are.
        The sum of the large strata's own tests finds one whose direction differs between them.
        """
        size = math.prod(self.counts.shape[1:])
        gaps = self.between.reshape(-1, size)
        variances = np.einsum("s,sij,skl->sikjl", 1 / self.freedom, self.of_cause, self.of_effect)
        variances = variances.reshape(-1, size, size)
        common = _chi_squared(gaps.sum(0, keepdims=True), variances.sum(0, keepdims=True))
        if not common[1]:
            return None
        is_large = self._are_large()
        tests = [(common, 1.0)]
        if (
            is_large.sum() > 1
            and (separate := _chi_squared(gaps[is_large], variances[is_large]))[1]
        ):
            tests = [(common, _SHARE_FOR_COMMON), (separate, 1 - _SHARE_FOR_COMMON)]
        p_value, statistic, freedom = min(
            (tail(freedom, statistic / design_effect) / share, statistic, freedom)
            for (statistic, freedom), share in tests
        )
        strength = math.sqrt(max(statistic - freedom, 0) / self.counts.sum())
        trend = self.trend(effect_scores, design_effect)
        correlation = trend.correlation if trend else 0
        return Association(statistic, freedom, min(p_value, 1), strength, correlation)

    def trend(self, effect_scores: Floats, design_effect: float) -> Association | None:
        """Mantel's test of whether the effect rises or falls with the cause's level."""
        cause_scores = np.arange(self.counts.shape[1])
        of_cause = cause_scores @ self.of_cause @ cause_scores
        of_effect = effect_scores @ self.of_effect @ effect_scores
        if (variance := float((of_cause * of_effect / self.freedom).sum())) < _NO_VARIANCE:
            return None
        together = float((cause_scores @ self.between @ effect_scores).sum())
        statistic = together**2 / variance
        correlation = together / math.sqrt(of_cause.sum() * of_effect.sum())
        strength = math.sqrt(max(statistic - 1, 0) / self.counts.sum())
        p_value = tail(1, statistic / design_effect)
        return Association(statistic, 1, p_value, strength, correlation)

    def _are_large(self) -> NDArray[np.bool_]:
        """Whether each stratum expects enough rows in every cell for a test of its own."""
        margins = self.counts.sum(axis=2), self.counts.sum(axis=1)
        across, down = (np.where(rows > 0, rows, np.inf).min(axis=1) for rows in margins)
        return np.asarray(across * down >= _SMALLEST_EXPECTED * self.counts.sum(axis=(1, 2)))


def _inverse(matrices: Floats) -> tuple[Floats, Counts]:
    """The pseudo-inverse and the rank of each of some symmetric matrices."""
    values, vectors = np.linalg.eigh(matrices)
    # Rounding leaves eigenvalues near 0, in proportion to the largest.
    is_kept = values > np.maximum(_NO_VARIANCE, 1e-11 * values[:, -1:])
    reciprocals = np.divide(1, values, out=np.zeros_like(values), where=is_kept)
    inverse = (vectors * reciprocals[:, np.newaxis]) @ vectors.transpose(0, 2, 1)
    return inverse, is_kept.sum(axis=1)


def _chi_squared(gaps: Floats, variances: Floats) -> tuple[float, int]:
    """The statistic and its degrees of freedom, summed over independent vectors of gaps."""
    inverse, rank = _inverse(variances)
    return float(np.einsum("si,sij,sj->", gaps, inverse, gaps)), int(rank.sum())
