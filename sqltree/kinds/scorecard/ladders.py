"""A column's terms as one ladder: steps that do not overlap, each with its points."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from sqltree.model.columns import Column
from sqltree.model.conditions import Condition, OneOf, Range, Term, is_missing, is_present, merged
from sqltree.model.model import Model
from sqltree.model.values import Value


def ladders(model: Model) -> dict[str, list[Term]]:
    """Each column's ladder, the weightiest column first."""
    return {
        name: _ladder(model.column_named[name], terms)
        for name in model.importance()
        if (terms := [term for term in model.terms if term.condition.column == name])
    }


def _ladder(column: Column, terms: Sequence[Term]) -> list[Term]:
    """One column's steps. Every value is on exactly one, and missing values are on the last."""
    name, asked = column.name, [term.condition for term in terms]

    def points(value: Value) -> int:
        return sum(term.points for term in terms if term.condition.admits(value))

    ends: list[Any] = [end for c in asked if isinstance(c, Range) for end in (c.low, c.high)]
    listed = [value for c in asked if isinstance(c, OneOf) for value in c.values]
    if cuts := sorted(set(ends) - {None}):
        ranges = (Range(name, *pair) for pair in zip([None, *cuts], [*cuts, None], strict=True))
        steps = [Term(r, sum(t.points for t in terms if _holds(t.condition, r))) for r in ranges]
    elif listed:
        levels = [value for value, _ in column.value_counts if value is not None]
        values = levels if column.has_levels else sorted(dict.fromkeys(listed), key=points)
        steps = [Term(OneOf(name, tuple(some)), p) for p, some in groupby(values, points)]
        others = (t.points for t in terms if isinstance(t.condition, OneOf) and t.condition.negated)
        steps.append(Term(OneOf(name, tuple(values), negated=True), sum(others)))
    else:
        steps = [Term(is_present(name), 0)]
    return [*steps, Term(is_missing(name), sum(t.points for t in terms if t.condition.missing))]


def rows_on_step(model: Model, step: Condition) -> int | None:
    """The training rows on a step, or None where the stored counts do not tell."""
    column = model.column_named[step.column]
    present = model.tree.root.n - column.rows_missing
    if step == is_missing(column.name):
        return column.rows_missing
    if isinstance(step, OneOf):
        if step.values and not column.value_counts:
            return None
        listed = sum(n for value, n in column.value_counts if value in step.values)
        return present - listed if step.negated else listed
    # A rule with one bound tells how many rows lie at or below it.
    below: dict[Value | None, int] = {}
    for asked, _, n in model.terms:
        if isinstance(asked, Range) and asked.column == column.name:
            inside = n - column.rows_missing if asked.missing else n
            if asked.low is None:
                below[asked.high] = inside
            elif asked.high is None:
                below[asked.low] = present - inside
    start = 0 if step.low is None else below.get(step.low)
    end = present if step.high is None else below.get(step.high)
    return None if start is None or end is None else end - start


def _holds(condition: Condition, step: Range) -> bool:
    return merged([step, condition]) == (step,)
