"""The sentences that open a tree's page: who, the main finding, and how far to trust it."""

from collections.abc import Sequence
from typing import NamedTuple

from sqltree.model.leaf_counts import StoredTest
from sqltree.model.model import Model
from sqltree.render.report.disclosure import Mean, Rate
from sqltree.render.report.filter_words import filter_words
from sqltree.render.report.shown import ShownNode, ShownTree

_LONGEST_RULE = 130
"""In characters. A longer rule would push the rest off a phone's first screen."""


class Standout(NamedTuple):
    """A leaf whose interval is clear of the overall figure."""

    group: ShownNode
    rate: Rate | Mean


def population(model: Model, noun: str) -> str:
    """Who the training rows are."""
    source = model.source
    return source.description or rows_words(model, noun, source.table, source.where)


def rows_words(model: Model, noun: str, table: str, where: str | None) -> str:
    """Who a table's rows are, with the filter in words where it can be put truly."""
    chosen = filter_words(where.strip(), model.columns) if where else ""
    if chosen is None:
        return f"{noun} chosen by a filter (see “For the analyst”)"
    if chosen and table == model.source.table:
        return f"{noun} {chosen}"
    return f"{noun} in the table “{table}” {chosen}".strip()


def finding(shown: ShownTree, below: Sequence[Standout], above: Sequence[Standout]) -> str:
    """The main finding: the groups furthest from the overall figure."""
    statistic = shown.model.outcome.statistic
    subject = f"{statistic} of “{shown.class_names[shown.model.focus]}”"
    parts = []
    # By the near end of its interval, or a handful of students would be the headline.
    if below:
        parts.append(f"falls to {_who(min(below, key=lambda each: each.rate.interval[1]))}")
    if above:
        parts.append(f"rises to {_who(max(above, key=lambda each: each.rate.interval[0]))}")
    if not parts:
        return f"No group’s {subject} stands clear of the overall {statistic}."
    return f"The {subject} {', and '.join(parts)}."


def _who(standout: Standout) -> str:
    group, figure = standout
    rule = "; ".join(f"{question}: {answer}" for question, answer in group.rule)
    who = rule if len(rule) <= _LONGEST_RULE else f"group {group.key}, below"
    return f"{figure.text} for one group of {group.size} ({who})"


def tested_on(shown: ShownTree, test: StoredTest) -> str:
    """Who a test's rows are, and whether the model learned from them."""
    who = rows_words(shown.model, shown.noun, test.table, test.where)
    return f"{shown.guard.size(test.observed.people)} {who}. {_overlap(shown, test)}"


def _overlap(shown: ShownTree, test: StoredTest) -> str:
    shared, kind = test.rows_trained_on, shown.model.kind
    if shared is None:
        return f"It is not known whether the {kind} learned from any of them."
    if shared == 0:
        return f"The {kind} learned from none of them."
    part = "some of their rows" if test.observed.students else f"{shown.guard.size(shared)} of them"
    some = "these same ones" if shared == test.observed.n else part
    return f"The {kind} learned from {some}, so the figures flatter it."
