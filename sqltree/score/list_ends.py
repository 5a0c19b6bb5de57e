"""Where each group's call list ends, from its rows per leaf."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from sqltree.evaluate.call_list import listed_shares
from sqltree.model.leaf_counts import CallList
from sqltree.model.model import Model
from sqltree.model.nodes import Node

_TIERS = 0.5, 0.9, 0.99
"""Shares of the groups."""


@dataclass
class ListEnds:
    model: Model
    wanted: CallList
    last: dict[Any, float] = field(default_factory=dict)
    """By group, the score at which its list ends."""
    leaves: set[int] = field(default_factory=set)
    """Those that may have a row on a list."""
    listed: int = 0
    tied: int = 0
    """Rows that share the score at which their list ends, and do not all fit on it."""
    tied_listed: int = 0

    def score(self, leaf: Node) -> float:
        """Lower comes first."""
        return self.model.outcome.predicted_value(leaf) * (1 if self.wanted.is_lowest else -1)

    def add(self, group: Any, cells: Sequence[Sequence[Any]]) -> None:
        """Each cell has a leaf, its rows, and its first value of what breaks ties, in that order.

        The cells are sorted by that value.
        """
        sizes = {leaf: n for leaf, n, _ in cells}
        shares = listed_shares(self.model, sizes, self.wanted)
        whole = [leaf for leaf, share in shares.items() if share == 1]
        tied = [(leaf, first) for leaf, _, first in cells if 0 < shares[leaf] < 1]
        listed = min(self.wanted.size, sum(sizes.values()))
        room = listed - sum(sizes[leaf] for leaf in whole)
        # The first rows of that many leaves would fill the list before any row of a later leaf.
        early = [
            leaf for i, (leaf, first) in enumerate(tied) if i < room or first == tied[room - 1][1]
        ]
        self.last[group] = max(self.score(self.model.tree.node(leaf)) for leaf in whole + early)
        self.leaves.update(whole, early)
        self.listed += listed
        self.tied += sum(sizes[leaf] for leaf, _ in tied)
        self.tied_listed += room

    def reached(self) -> list[Node]:
        """The leaves to look in, in order. Rows may have come to the best since the count."""
        first = min(self.last.values(), default=math.inf)
        leaves = self.model.tree.leaves
        return sorted(
            (n for n in leaves if n.id in self.leaves or self.score(n) < first), key=self.score
        )

    def tiers(self) -> dict[float, list[Any]]:
        """For a few scores, the groups whose lists end by then. One small group's may run long."""
        ends = sorted(self.last.values())
        limits = sorted({ends[int(q * (len(ends) - 1))] for q in _TIERS if ends} - {*ends[-1:]})
        tiers: dict[float, list[Any]] = {limit: [] for limit in limits}
        for group, last in self.last.items():
            if fitting := [limit for limit in limits if last <= limit]:
                tiers[fitting[0]].append(group)
        return tiers
