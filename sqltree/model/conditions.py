"""What a branch asks of one column, and how the questions along a path merge."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from sqltree.model.values import Value


@dataclass(frozen=True)
class Range:
    """The condition `low < value <= high`, where an absent bound is no bound."""

    column: str
    low: Value | None = None
    high: Value | None = None
    missing: bool = False
    """Whether a missing value meets the condition too."""

    def admits(self, value: Any) -> bool:
        return (self.low is None or value > self.low) and (self.high is None or value <= self.high)

    def without_missing(self) -> "Range":
        return replace(self, missing=False)


@dataclass(frozen=True)
class OneOf:
    """The condition that a value is among `values`, or if `negated`, present and not among them."""

    column: str
    values: tuple[Value, ...] = ()
    negated: bool = False
    missing: bool = False
    seen: tuple[Value, ...] = ()
    """If negated, the categories that training did send this way."""

    def admits(self, value: Any) -> bool:
        return (value in self.values) != self.negated

    def without_missing(self) -> "OneOf":
        """The condition without missing values, unless those are all that it asks about."""
        return replace(self, missing=False) if self.values else self


Condition = Range | OneOf


class Term(NamedTuple):
    """Points for the rows that meet a condition."""

    condition: Condition
    points: int
    n: int = 0
    """The training rows that do."""


def possible_totals(terms: Sequence[Term]) -> range:
    """A range that holds every total. Lists of one column add up only where they share a value."""
    exclusive = defaultdict[object, Counter[object]](Counter)
    for place, (condition, points, _) in enumerate(terms):
        is_one = isinstance(condition, OneOf) and not (condition.negated or condition.missing)
        values = condition.values if isinstance(condition, OneOf) and is_one else (None,)
        exclusive[condition.column if is_one else place].update(dict.fromkeys(values, points))
    each = [[0, *points.values()] for points in exclusive.values()]
    return range(sum(map(min, each)), sum(map(max, each)) + 1)


def is_missing(column: str) -> Condition:
    return OneOf(column, missing=True)


def is_present(column: str) -> Condition:
    return OneOf(column, negated=True)


def unseen(step: Condition) -> OneOf | None:
    """The categories that take the step though training never sent them there, if there are any."""
    # "Is present" is true of any category, and so is no default.
    if isinstance(step, OneOf) and step.negated and step.values:
        return OneOf(step.column, step.values + step.seen, negated=True)
    return None


def merged(path: Iterable[Condition]) -> tuple[Condition, ...]:
    """One condition per column, in the order that the path first asks about them."""
    by_column: dict[str, Condition] = {}
    for condition in path:
        earlier = by_column.get(condition.column)
        by_column[condition.column] = _both(earlier, condition) if earlier else condition
    return tuple(by_column.values())


def _both(first: Condition, second: Condition) -> Condition:
    """The one condition that holds where both do."""
    missing = first.missing and second.missing
    for listed, other in ((first, second), (second, first)):
        if isinstance(listed, OneOf) and not listed.negated:
            return OneOf(first.column, tuple(filter(other.admits, listed.values)), missing=missing)
    if isinstance(first, Range) and isinstance(second, Range):
        lows: list[Any] = [bound for bound in (first.low, second.low) if bound is not None]
        highs: list[Any] = [bound for bound in (first.high, second.high) if bound is not None]
        return Range(first.column, max(lows, default=None), min(highs, default=None), missing)
    if isinstance(first, OneOf) and isinstance(second, OneOf):
        excluded = tuple(dict.fromkeys(first.values + second.values))
        return OneOf(first.column, excluded, True, missing, second.seen)
    # An ordered column is never asked about a list, so the one that is no range is "is present".
    return replace(first if isinstance(first, Range) else second, missing=missing)
