"""What the audits of classes and of numbers share."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby

from sqltree.model.leaf_counts import Subgroup
from sqltree.model.leaf_test import LEVEL


def by_column(subgroups: Iterable[Subgroup]) -> Iterator[list[Subgroup]]:
    """The subgroups of each audited column in turn."""
    return (list(some) for _, some in groupby(subgroups, lambda group: group.column))


def beyond_chance(p_values: Sequence[Mapping[str, float]]) -> list[tuple[str, ...]]:
    """For each of one column's subgroups, the names of the figures that differ from the rest.

    Bonferroni's correction over all the column's tests holds the chance of any false one to 5%.
    """
    tests = sum(map(len, p_values))
    if len(p_values) == 2:
        # Each of two groups against the other is one test.
        tests = max(map(len, p_values))
    return [tuple(name for name, p in own.items() if p * tests < LEVEL) for own in p_values]
