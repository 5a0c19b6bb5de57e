"""C4.5's error-based pruning, which can replace a node by a leaf or by its largest branch."""

import math
from collections.abc import Sequence
from dataclasses import replace
from statistics import NormalDist

from sqltree.learn.counts import Counter, Path
from sqltree.learn.growing_node import GrowingNode
from sqltree.learn.questions import Branch, with_defaults
from sqltree.model.conditions import OneOf, is_missing
from sqltree.model.nodes import Stop
from sqltree.options.training import Settings

_SIMPLER_WINS_WITHIN = 0.1
_MOST_EMPTY_BRANCHES = 50


def collapse(root: GrowingNode) -> None:
    """Cut each subtree that makes no fewer training errors than a leaf would."""
    errors: dict[GrowingNode, int] = {}
    for node in root.bottom_up():
        errors[node] = sum(errors[c] for c in node.children) if node.children else node.errors
        if node.children and errors[node] >= node.errors:
            node.cut()


class ErrorPruner:
    """Prunes from the leaves up, by a pessimistic estimate of each subtree's errors."""

    def __init__(self, counter: Counter, settings: Settings) -> None:
        self._counter, self._confidence = counter, settings.confidence
        self._z = NormalDist().inv_cdf(1 - settings.confidence)
        self._features = {bins.column.name: bins for bins in counter.features}

    def prune(self, root: GrowingNode) -> None:
        for node in root.bottom_up():
            self._add_empty_branches(node)
        settled: set[GrowingNode] = set()
        # The nodes whose subtrees are settled do not overlap, so one query serves them all.
        while ready := {
            node: path
            for node, path in root.walk()
            if node.children
            and node not in settled
            and all(child in settled or not child.children for child in node.children)
        }:
            raised = self._raised(ready)
            for node in ready:
                if self._decide(node, raised):
                    settled -= set(node.bottom_up())
                else:
                    settled.add(node)
        for node in root.bottom_up():
            _drop_empty_branches(node)

    def _raised(self, ready: dict[GrowingNode, Path]) -> dict[GrowingNode, tuple[int, ...]]:
        """What each largest branch's leaves would hold, if they got all of its parent's rows."""
        paths: dict[GrowingNode, Path] = {}
        for node, path in ready.items():
            if (largest := _largest(node)).children:
                paths |= largest.leaves(path)
        counted = self._counter.tally(list(paths.values())).tolist() if paths else []
        return dict(zip(paths, map(tuple, counted), strict=True))

    def _decide(self, node: GrowingNode, raised: dict[GrowingNode, tuple[int, ...]]) -> bool:
        """Keep the node, cut it, or raise its largest branch, whichever errs least.

        Returns whether a branch was raised, and so needs pruning again.
        """
        largest, as_leaf = _largest(node), self._errors(node.counts)
        as_it_is = sum(self._errors(leaf.counts) for leaf in node.leaves())
        if_raised = (
            sum(self._errors(raised[leaf]) for leaf in largest.leaves())
            if largest.children
            else as_leaf
        )
        if as_leaf <= min(as_it_is, if_raised) + _SIMPLER_WINS_WITHIN:
            node.cut()
            return False
        if node.is_forced or if_raised > as_it_is + _SIMPLER_WINS_WITHIN:
            return False
        node.children = largest.children
        for below in node.bottom_up():
            parts = [child.counts for child in below.children] or [raised[below]]
            below.counts = tuple(map(sum, zip(*parts, strict=True)))
            below.n = sum(below.counts)
            # They were measured on other rows.
            below.candidates = ()
            if below.stop and below.errors and below.stop is not Stop.MAX_DEPTH:
                below.stop = Stop.PRUNED
        return True

    def _errors(self, counts: Sequence[int]) -> float:
        """The upper confidence limit of a leaf's errors."""
        n, z = sum(counts), self._z
        errors = n - max(counts)
        if not errors:
            return float(n * (1 - self._confidence ** (1 / n))) if n else 0.0
        rate = (errors + 0.5) / n
        spread = z * math.sqrt(rate * (1 - rate) / n + z**2 / (4 * n**2))
        return n * (rate + z**2 / (2 * n) + spread) / (1 + z**2 / n)

    def _add_empty_branches(self, node: GrowingNode) -> None:
        """Give each value that the node lacks an empty branch, which raising may come to fill."""
        if not node.children:
            return
        asked = []
        for child in node.children:
            condition = child.condition
            assert condition
            bins = self._features[condition.column]
            if isinstance(condition, OneOf) and condition.negated and not bins.is_ordered:
                condition = OneOf(condition.column, condition.seen)
            child.condition = replace(condition, missing=child.saw_missing)
            asked.append(child.condition)
        name, taken = bins.column.name, {v for c in asked if isinstance(c, OneOf) for v in c.values}
        lacking = () if bins.is_ordered else tuple(v for v in bins.values if v not in taken)
        groups = [lacking] if len(lacking) > _MOST_EMPTY_BRANCHES else [(v,) for v in lacking]
        empty = [OneOf(name, group) for group in groups]
        conditions = [*empty, *([] if any(c.missing for c in asked) else [is_missing(name)])]
        nothing = (0,) * len(node.counts)
        node.children += [
            GrowingNode(c, nothing, n=0, saw_missing=c.missing, stop=Stop.PURE) for c in conditions
        ]


def _largest(node: GrowingNode) -> GrowingNode:
    return max(reversed(node.children), key=lambda child: child.n)


def _drop_empty_branches(node: GrowingNode) -> None:
    """Drop the branches that stayed empty, and send their values down the largest again."""
    node.children = [child for child in node.children if child.n]
    if node.children:
        branches = with_defaults(
            Branch(c.condition, c.counts, c.n) for c in node.children if c.condition
        )
        for child, branch in zip(node.children, branches, strict=True):
            child.condition = branch.condition
