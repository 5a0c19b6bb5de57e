"""Conditions in words: the table's own, or those of a codebook."""

import math
from collections.abc import Mapping, Sequence
from decimal import Decimal
from functools import lru_cache

from sqltree.model.columns import Column, Role
from sqltree.model.conditions import Condition, OneOf, Range
from sqltree.model.nodes import Node, Tree
from sqltree.model.values import Below, Kind, Value, spell

MOST_MISSING = 1 / 5
"""A range or a set with a greater share of missing values would pass them off as its own."""


def rule_text(tree: Tree, node: Node, columns: Mapping[str, Column]) -> str:
    """A node's whole rule, as the terminal and the store give it."""
    parts = [
        condition_text(step, columns[step.column], None, tree.missing_share(node, step.column))
        for step in tree.rule(node)
    ]
    return " AND ".join(parts) or "all rows"


@lru_cache(maxsize=4096)
def condition_text(
    condition: Condition,
    column: Column,
    most_values: int | None = None,
    missing_share: float | None = None,
) -> str:
    """A condition in the terminal's words and symbols.

    `missing_share` is that of `Tree.missing_share`, for the node that is being described.
    """
    name, others = column.label, []
    if isinstance(condition, Range):
        text = _range_text(condition, column)
    elif not condition.values:
        if not condition.negated:
            return f"{name} is missing"
        return f"{name} is {'anything' if condition.missing else 'not missing'}"
    elif column.has_levels:
        text = f"{name} is {_levels_within(condition, column, 0)}"
    elif condition.negated and not condition.seen and missing_share == 1:
        return f"{name} is missing (or unseen)"
    else:
        if _reads_better_as_seen(condition, column):
            if column.has_unnamed_values:
                others.append("rare")
            elif len(condition.values) > 1:
                others.append("unseen")
            condition = OneOf(column.name, condition.seen, missing=condition.missing)
        shown = _listed(condition, column, most_values)
        if len(condition.values) == 1:
            text = f"{name} is {'not ' if condition.negated else ''}{shown}"
        else:
            text = f"{name} is {'none' if condition.negated else 'one'} of {shown}"
    if condition.missing and missing_share != 0:
        share = stated_share(missing_share)
        others.append(f"missing: {share} of these rows" if share else "missing")
    return f"{text} (or {' or '.join(others)})" if others else text


def answer_words(
    condition: Condition,
    column: Column,
    most_values: int | None = None,
    missing_share: float | None = None,
    fewest: int = 0,
) -> str:
    """What the condition asks of its column, for a reader who has no use for symbols."""
    if isinstance(condition, Range):
        text = _answers_within(condition, column) or range_words(condition, column)
    elif not condition.values:
        if not condition.negated:
            return "not recorded"
        return "anything" if condition.missing else "recorded"
    elif column.has_levels:
        text = _levels_within(condition, column, fewest)
    elif _reads_better_as_seen(condition, column):
        text = _listed(OneOf(column.name, condition.seen), column, most_values)
        text += ", or a rare answer" if column.has_unnamed_values else ""
    else:
        text = _listed(condition, column, most_values)
        text = f"anything but {text}" if condition.negated else text
    if not condition.missing or missing_share == 0:
        return text
    share = stated_share(missing_share)
    return f"{text}, or not recorded" + (f" ({share} of this group)" if share else "")


def in_prose(parts: Sequence[str]) -> str:
    """A list in words, as in "a, b and c"."""
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def stated_share(missing_share: float | None) -> str:
    """The share of missing values, if it is so great that a reader must be told."""
    if missing_share is None or missing_share <= MOST_MISSING:
        return ""
    return "over 99%" if 0.99 < missing_share < 1 else f"{missing_share:.0%}"


def _reads_better_as_seen(condition: OneOf, column: Column) -> bool:
    """Whether to name the categories that training sent this way, and not those it did not."""
    named = sum(value is not None for value, _ in column.value_counts)
    is_other_of_two = len(condition.seen) == len(condition.values) == 1 and named <= 2
    return is_other_of_two or 0 < len(condition.seen) < len(condition.values)


def range_values(condition: Range, column: Column) -> list[Value]:
    """The one value of a 0/1 column that the range holds, or none for any other column."""
    values = [value for value, _ in column.value_counts]
    inside = [value for value in values if value is not None and condition.admits(value)]
    return inside if values == [0, 1] and len(inside) == 1 else []


def _flag_value(condition: Range, column: Column) -> str | None:
    inside = range_values(condition, column)
    return str(int(inside == [1])) if inside else None


def range_words(condition: Range, column: Column) -> str:
    """A range in words, without its column's name."""
    if column.kind is Kind.BOOLEAN:
        return "no" if condition.low is None else "yes"
    if flag := _flag_value(condition, column):
        return flag
    low, high = _bounds(condition, column)
    if column.role is Role.TOTAL and low is not None:
        return whole_range_words(condition)
    if column.kind.is_time:
        return ", ".join(filter(None, [low and f"after {low}", high and f"up to {high}"]))
    opens, closes = (isinstance(bound, Below) for bound in (condition.low, condition.high))
    if low is None:
        return f"below {high}" if closes else f"{high} or less"
    start = f"{low} or more" if opens else f"over {low}"
    return start if high is None else f"{start}, {'below' if closes else 'up to'} {high}"


def whole_range_words(condition: Range) -> str:
    """A range of whole numbers that has a lower bound, by the first and last that it holds."""
    first = math.floor(Decimal(str(condition.low))) + 1
    if condition.high is None:
        return f"{first} or more"
    last = math.floor(Decimal(str(condition.high)))
    return f"{first} to {last}" if first < last else str(first)


def _bounds(condition: Range, column: Column) -> list[str | None]:
    bounds = condition.low, condition.high
    return [None if bound is None else spell(bound, column.kind) for bound in bounds]


def _range_text(condition: Range, column: Column) -> str:
    name, (low, high) = column.label, _bounds(condition, column)
    opens, closes = (isinstance(bound, Below) for bound in (condition.low, condition.high))
    up_to = f"{name} {'<' if closes else '<='} {high}"
    if column.kind is Kind.BOOLEAN:
        text = f"{name} is {'false' if low is None else 'true'}"
    elif flag := _flag_value(condition, column):
        text = f"{name} = {flag}"
    elif high is None:
        text = f"{name} {'>=' if opens else '>'} {low}"
    else:
        text = up_to if low is None else f"{low} {'<=' if opens else '<'} {up_to}"
    answers = _answers_within(condition, column)
    return f"{text} [{answers}]" if answers else text


def worded_codes(condition: Range, column: Column) -> list[Value]:
    """The codes in the range, if the codebook words a whole scale and not just a code or two."""
    codes = sorted(code for code, _ in column.wording.answers if isinstance(code, Decimal))
    bounds = [bound for bound in (condition.low, condition.high) if bound is not None]
    is_scale = len(codes) > 1 and codes[-1] - codes[0] == len(codes) - 1
    if not is_scale or not set(bounds) <= set(codes[:-1]):
        return []
    return [code for code in codes if condition.admits(code)]


def _answers_within(condition: Range, column: Column) -> str:
    return _from_to([_quoted(code, column) for code in worded_codes(condition, column)])


def alternatives(words: Sequence[str]) -> str:
    """A list in words, as in "a, b or c"."""
    return " or ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def _levels_within(condition: OneOf, column: Column, fewest: int) -> str:
    """The first and the last of the ordered text that it holds, of those that may be named."""
    inside = [(v, n) for v, n in column.value_counts if v is not None and condition.admits(v)]
    named = [place for place, (_, n) in enumerate(inside) if n >= fewest]
    if not named:
        return "certain rare answers"
    shown = [_quoted(value, column) for value, _ in inside[named[0] : named[-1] + 1]]
    return _from_to(shown) + (", or a rare answer" if len(shown) < len(inside) else "")


def _from_to(words: list[str]) -> str:
    """Two ordered answers as alternatives, and more as a span."""
    return " or ".join(words) if len(words) < 3 else f"{words[0]} to {words[-1]}"


def _listed(condition: OneOf, column: Column, most_values: int | None) -> str:
    shown = [_quoted(value, column) for value in condition.values[:most_values]]
    if hidden := len(condition.values) - len(shown):
        shown.append(f"and {hidden:,} more")
    return ", ".join(shown)


def _quoted(value: Value, column: Column) -> str:
    word = column.answer(value) or value
    return f'"{word}"' if isinstance(word, str) else spell(word, column.kind)
