"""Points for the answers that training cannot tell from the average student's.

Without them a blank would meet no rule, and so score as whichever step happens to have no points.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from sqltree.learn.counts import Bins, Counts
from sqltree.model.conditions import Condition, OneOf, Term, is_missing


def average_terms(bins: Bins, table: Counts, rules: Sequence[Term], fewest: int) -> Iterator[Term]:
    """A column's average points, for its blanks and for its categories of under `fewest` rows.

    `table` counts all the training rows, and `rules` are the card's rules on this column.
    """
    blank, asked = is_missing(bins.column.name), [rule.condition for rule in rules]
    if all(condition == blank for condition in asked):
        return
    rows, weights = bins.response.rows(table), bins.response.weights(table).sum(axis=1)
    unknown = [*_other_answers(bins, rows, fewest), blank]
    is_known = ~np.any([bins.admitted(condition) for condition in unknown], axis=0)
    points = np.sum([rule.points * bins.admitted(rule.condition) for rule in rules], axis=0)
    average = round(round(float(np.average(points, weights=weights * is_known)), 6))
    for condition in unknown:
        if condition not in asked:
            yield Term(condition, average, int(rows[bins.admitted(condition)].sum()))


def _other_answers(bins: Bins, rows: Counts, fewest: int) -> Iterator[Condition]:
    """The answers that no rule could name, if the column can have any."""
    if bins.column.has_levels:
        yield OneOf(bins.column.name, bins.levels, negated=True)
    elif not bins.is_ordered:
        common = (value for value, n in zip(bins.values, rows[1:], strict=False) if n >= fewest)
        yield OneOf(bins.column.name, tuple(common), negated=True)
