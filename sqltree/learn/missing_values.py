"""Yes-or-no questions that are judged on rows with a value, and never disguise those without."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from sqltree.learn.counts import MISSING, Bins, Counts
from sqltree.learn.questions import Branch, Questions, presence, subsets, thresholds, with_defaults
from sqltree.model.conditions import OneOf, is_missing
from sqltree.model.wording import MOST_MISSING

_APART, _NOWHERE = 2, 3
"""Places for missing values, beside sides 0 and 1: a branch of their own, or none that fits."""
_TIE = 1e-9


def yes_or_no(bins: Bins, table: Counts, smallest: int) -> Iterator[Questions | None]:
    """The ways to divide a feature's named values in two, and then whether it has a value at all.

    Missing values are placed after each division, and rare categories last.
    """

    def ask(named: Counts) -> Questions | None:
        # A tie for missing or rare values goes to the second branch.
        sided = named is not table
        return (
            thresholds(bins, named)
            if bins.is_ordered
            else subsets(bins, named, smallest, sided=sided)
        )

    missing = table[MISSING]
    rare = table[-1] if bins.has_rare else np.zeros_like(missing)
    if not (missing.any() or rare.any()):
        yield ask(table)
        return
    named = table.copy()
    named[MISSING], named[-1] = 0, table[-1] - rare
    if asked := ask(named):
        places = _places(bins, asked.counts, missing, smallest)
        for chosen in (places < _APART, places == _APART):
            if chosen.any():
                yield _completed(asked, chosen.nonzero()[0], places, missing, rare, smallest)
    present = table.sum(axis=0) - missing
    if missing.any() and present.any() and not bins.must_cut:
        yield Questions(
            bins, np.array([[present, missing]]), lambda _: presence(bins, present, missing)
        )


def _places(bins: Bins, sides: Counts, missing: Counts, smallest: int) -> NDArray[np.intp]:
    """For each question, where the missing values go: side 0 or 1, _APART or _NOWHERE.

    They join the side that they are most like, if they are few enough. Otherwise they get a branch
    of their own if they can fill one, or else the other side.
    """
    response = bins.response
    sizes, count, each = response.rows(sides), response.rows(missing), np.arange(len(sides))
    added = response.impurity(sides + missing) - response.impurity(sides)
    lead = added[:, 0] - added[:, 1]
    larger = sizes[:, 1] >= sizes[:, 0]
    nearer = np.where(np.abs(lead) < _TIE, larger, lead > 0).astype(np.intp)
    farther = 1 - nearer
    fits = count / (sizes + count) <= MOST_MISSING
    otherwise = _APART if count >= smallest else np.where(fits[each, farther], farther, _NOWHERE)
    return np.where(fits[each, nearer], nearer, otherwise)


def _placed(
    bins: Bins, sides: Counts, missing: Counts, rare: Counts, places: NDArray[np.intp]
) -> Counts:
    """The questions' sums per branch, with the missing values and the rare categories added.

    Rare categories count as unseen, and so follow the larger side.
    """
    each = np.arange(len(sides))
    counts = np.zeros((len(sides), max(2, places[0] + 1), len(missing)), dtype=sides.dtype)
    counts[:, :2] = sides
    counts[each, places] += missing
    if bins.has_rare:
        sizes = bins.response.rows(counts)
        counts[each, (sizes[:, 1] >= sizes[:, 0]).astype(np.intp)] += rare
    return counts


def _completed(
    asked: Questions,
    chosen: NDArray[np.intp],
    each_place: NDArray[np.intp],
    missing: Counts,
    rare: Counts,
    smallest: int,
) -> Questions:
    """The chosen questions over all the node's rows. They must have equally many branches."""
    bins = asked.bins

    def branches(question: int) -> tuple[Branch, ...]:
        given = asked.branches(int(chosen[question]))
        sides = np.array([[branch.counts for branch in given]])
        places = _places(bins, sides, missing, smallest)
        (counts,) = _placed(bins, sides, missing, rare, places)
        place = int(places[0]) if missing.any() else None
        valued = []
        for side, (condition, *_) in enumerate(given):
            if isinstance(condition, OneOf) and condition.negated:
                condition = OneOf(condition.column, condition.seen)
            condition = replace(condition, missing=side == place)
            valued.append(Branch.of(bins, condition, counts[side], side == place))
        if place != _APART:
            return with_defaults(valued)
        return (
            *(b._replace(condition=b.condition.without_missing()) for b in with_defaults(valued)),
            Branch.of(bins, is_missing(bins.column.name), counts[_APART], saw_missing=True),
        )

    sides = asked.counts[chosen]
    counts = _placed(bins, sides, missing, rare, each_place[chosen])
    return Questions(bins, counts, branches, groups=asked.groups, valued=sides)
