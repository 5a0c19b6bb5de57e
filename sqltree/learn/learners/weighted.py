"""The discipline paper's learner: a weighted gain ratio, with Bayesian pruning."""

import math
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from sqltree.errors import InputError
from sqltree.learn.counts import Counter, held_out
from sqltree.learn.growing_node import GrowingNode
from sqltree.learn.learner import Associations, LearnedParts
from sqltree.learn.learners.id3 import Id3
from sqltree.learn.splits import Split
from sqltree.learn.tree_learner import refuse_overruled
from sqltree.options.training import Settings

_ASSOCIATED_FROM = 0.5
_TUNING_FOLDS = 5
_TUNE, _REPORT = 3, 4
"""The fold that picks `t`, and the fold that its accuracy is reported on."""
_TRIED = [tenths / 10 for tenths in range(11)]


class Weighted(Id3):
    """ID3's questions, ranked by a gain ratio that heeds the columns' weights and associations."""

    own_settings = "prune", "weights", "associations", "t", "tune_t"
    takes_weights = False

    @classmethod
    def check(cls, settings: Settings) -> None:
        if settings.tune_t:
            refuse_overruled(settings, "t", "--tune-t")
        elif not settings.t:
            refuse_overruled(settings, "associations", "--t 0")

    @classmethod
    def fold_count(cls, settings: Settings) -> int:
        return _TUNING_FOLDS if settings.tune_t else 0

    def fit(self, *, explain: bool) -> LearnedParts:
        """Fit the tree, after choosing `t` if --tune-t asks for that.

        Tuning grows on three fifths of the rows, picks `t` on another, and tests on the last.
        """
        if not self.settings.tune_t:
            return super().fit(explain=explain)
        if self.counter.totals.sum() < 4 * _TUNING_FOLDS or not self.counter.features:
            raise InputError(f"--tune-t needs a feature, and at least {4 * _TUNING_FOLDS} rows.")
        parts = self.folds(_TUNING_FOLDS)

        def accuracies(trees: Sequence[GrowingNode], fold: int) -> list[float]:
            leaves = [tree.leaves() for tree in trees]
            tested = held_out(parts, _TUNING_FOLDS, [(fold, [*own.values()]) for own in leaves])
            return [
                sum(row[np.argmax(leaf.counts)] for leaf, row in zip(own, counts, strict=True))
                / counts.sum()
                for own, counts in zip(leaves, tested, strict=True)
            ]

        def at(t: float) -> Weighted:
            return replace(self, settings=replace(self.settings, t=t, tune_t=False))

        left_out = [(_TUNE, _REPORT)] * len(_TRIED)
        grown = parts.each_without(left_out, lambda i, rest: at(_TRIED[i]).pruned(rest))
        chosen = int(np.argmax(accuracies(grown, _TUNE)))
        best, (accuracy,) = _TRIED[chosen], accuracies([grown[chosen]], _REPORT)
        found = {"t": str(best), "tuned_accuracy": f"{accuracy:.4f}"}
        return replace(at(best).fit(explain=explain), settings=found)

    def rescore(self, splits: list[Split]) -> list[Split]:
        """The splits scored by weighted gain ratio, as in the paper's definitions 6 and 7.

        A column's partners are the others that can still split the node, less those associated with
        it.
        """
        names = [split.questions.bins.column.name for split in splits]
        information = [split.information for split in splits]
        weighed = []
        for split, name, own in zip(splits, names, information, strict=True):
            partners = [
                bits
                for other, bits in zip(names, information, strict=True)
                if other != name and frozenset((name, other)) not in self.indicators.associations
            ]
            weight = self.indicators.weights.get(name, 1.0)
            score = weight * split.score / (own + self.settings.t * fmean(partners or [0]))
            weighed.append(replace(split, score=score, admissible=split.admissible and weight > 0))
        return weighed

    def prune(self, root: GrowingNode, counter: Counter) -> None:
        """A split stays if its leaves make the rows' classes likelier than one leaf does."""
        if not self.settings.prune:
            return
        evidence: dict[GrowingNode, float] = {}
        for node in root.bottom_up():
            evidence[node] = _log_evidence(node.counts)
            if not node.children:
                continue
            if_split = sum(evidence[child] for child in node.children)
            if if_split > evidence[node] + 1e-9:
                evidence[node] = if_split
            else:
                node.cut()


def _log_evidence(counts: Sequence[int]) -> float:
    """The log marginal likelihood of a leaf's classes, under a uniform Dirichlet prior."""
    classes = len(counts)
    return (
        math.lgamma(classes)
        - math.lgamma(sum(counts) + classes)
        + sum(math.lgamma(n + 1) for n in counts)
    )


def by_components(names: Sequence[str], covariance: NDArray[np.float64]) -> Associations:
    """The pairs of columns that the leading principal components show as strongly correlated."""
    deviations = np.sqrt(np.diag(covariance))
    with np.errstate(all="ignore"):
        correlation = np.nan_to_num(
            covariance / np.outer(deviations, deviations), posinf=0, neginf=0
        )
    values, vectors = np.linalg.eigh(correlation)
    # Kaiser's rule, with a margin for the components of columns that stand alone.
    loadings = vectors[:, values > 1.1] * np.sqrt(values[values > 1.1])
    pairs = np.argwhere(np.triu(np.abs(loadings @ loadings.T) >= _ASSOCIATED_FROM, 1))
    return frozenset(frozenset((names[i], names[j])) for i, j in pairs)
