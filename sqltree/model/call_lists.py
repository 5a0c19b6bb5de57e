"""A call list as it was asked for, and what a test found on it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class CallList:
    """The list of the lowest or highest scores that a test or a score was asked for."""

    size: int
    is_lowest: bool


@dataclass(frozen=True, kw_only=True)
class JudgedList(CallList):
    """The list that a test judged, or with --per all of them together."""

    n: int
    """The rows on it, with or without an outcome."""
    cutoff: float
    """The furthest predicted value that it reaches."""
    tied: int
    """The rows that share the score at which their list ends, and do not all fit."""
    per: str | None = None
    has_key: bool = False
    """Without one, rows that nothing tells apart share the last places evenly."""


class Listed(NamedTuple):
    """The part of some rows that is on a list. A row that shares a place counts in part."""

    rows: float = 0
    weight: float = 0
    mean: float = 0
    """Of an outcome that is a number."""


def pooled_listed(parts: Iterable[Listed]) -> Listed:
    """The parts together."""
    parts = list(parts)
    weight = sum(part.weight for part in parts)
    mean = sum(part.mean * (part.weight / weight) for part in parts) if weight else 0
    return Listed(sum(part.rows for part in parts), weight, mean)
