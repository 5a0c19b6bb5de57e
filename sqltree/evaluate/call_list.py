"""A call list that follows from a test's counts by leaf, for tests stored without their list."""

from collections import Counter
from dataclasses import replace

from sqltree.model.call_lists import CallList, JudgedList, Listed
from sqltree.model.leaf_counts import CountsByLeaf, LeafCounts
from sqltree.model.model import Model


def with_list_of_leaves(model: Model, observed: LeafCounts, wanted: CallList) -> LeafCounts:
    """The counts with one list of whole leaves, whose last places the tied rows share evenly."""
    score = {leaf.id: model.outcome.predicted_value(leaf) for leaf in model.tree.leaves}
    rows_by_score = Counter[float]()
    for leaf, by_class in observed.counts.items():
        rows_by_score[score[leaf]] += sum(by_class)
    shares, room = dict[float, float](), wanted.size
    for value, n in sorted(rows_by_score.items(), reverse=not wanted.is_lowest):
        if n and room > 0:
            shares[value] = min(1, room / n)
            room -= n

    def listed(some: CountsByLeaf) -> dict[int, tuple[Listed, ...]]:
        return {
            leaf: tuple(
                Listed(share * n, share * sums.weight, sums.mean)
                for n, sums in zip(by_class, some.moments[leaf], strict=True)
            )
            for leaf, by_class in some.counts.items()
            if (share := shares.get(score[leaf]))
        }

    judged = JudgedList(
        wanted.size,
        wanted.is_lowest,
        n=min(wanted.size, observed.n),
        cutoff=list(shares)[-1],
        tied=sum(rows_by_score[value] for value, share in shares.items() if share < 1),
    )
    subgroups = tuple(replace(group, listed=listed(group)) for group in observed.subgroups)
    return replace(observed, call_list=judged, listed=listed(observed), subgroups=subgroups)
