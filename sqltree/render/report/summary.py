"""Who a model's rows are, and a test's, in words."""

from sqltree.model.leaf_counts import StoredTest
from sqltree.model.model import Model
from sqltree.render.report.filter_words import filter_words
from sqltree.render.report.shown import ShownTree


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


def tested_on(shown: ShownTree, test: StoredTest) -> str:
    """Who a test's rows are."""
    who = rows_words(shown.model, shown.noun, test.table, test.where)
    return f"{shown.guard.size(test.observed.people)} {who}"


def overlap(shown: ShownTree, test: StoredTest) -> str:
    """A sentence on whether the model learned from a test's rows."""
    shared, kind = test.rows_trained_on, shown.model.kind
    if shared is None:
        return f"It is not known whether the {kind} learned from any of them."
    if shared == 0:
        return f"The {kind} learned from none of them."
    part = "some of their rows" if test.observed.students else f"{shown.guard.size(shared)} of them"
    some = "these same ones" if shared == test.observed.n else part
    return f"The {kind} learned from {some}, so the figures flatter it."
