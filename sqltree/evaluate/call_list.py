"""Which leaves a list of the lowest or the highest scores draws on."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from sqltree.model.leaf_counts import CallList, LeafCounts
from sqltree.model.model import Model


class ListedLeaves(NamedTuple):
    """A list, by leaf. Rows tied at the cut share its last places evenly."""

    n: int
    shares: Mapping[int, float]
    """The share of each leaf's rows that is on the list."""
    cutoff: float
    """The score at which the list ends."""
    tied: int

    @classmethod
    def of(cls, model: Model, observed: LeafCounts, wanted: CallList) -> "ListedLeaves":
        sizes = {leaf: sum(counts) for leaf, counts in observed.counts.items()}
        shares = listed_shares(model, sizes, wanted)
        scores = [_score(model, leaf) for leaf, share in shares.items() if share and sizes[leaf]]
        return cls(
            n=min(wanted.size, observed.n),
            shares=shares,
            cutoff=max(scores) if wanted.is_lowest else min(scores),
            tied=sum(sizes[leaf] for leaf, share in shares.items() if 0 < share < 1),
        )


def listed_shares(model: Model, sizes: Mapping[int, int], wanted: CallList) -> dict[int, float]:
    """For each of these leaves, the share of its rows that is on the list."""
    score = {leaf: _score(model, leaf) for leaf in sizes}
    rows_by_score = Counter[float]()
    for leaf, n in sizes.items():
        if n:
            rows_by_score[score[leaf]] += n
    shares, room = {}, wanted.size
    for value, n in sorted(rows_by_score.items(), reverse=not wanted.is_lowest):
        shares[value] = min(1, room / n)
        room = max(0, room - n)
    return {leaf: shares.get(value, 0) for leaf, value in score.items()}


def _score(model: Model, leaf: int) -> float:
    return model.outcome.predicted_value(model.tree.node(leaf))
