"""Horizontal bars, each with its own label and figure. parts.html draws them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from sqltree.render.report.colours import SERIES


@dataclass(frozen=True)
class Bar:
    """One bar. Its value is drawn, so it must be as rounded as its text."""

    label: str
    value: float
    text: str
    note: str = ""
    """A second line under the label, such as the group's size."""
    mark: str = ""
    colour: str = SERIES[0]
    interval: tuple[float, float] | None = None
    node: str = ""
    """The group whose details open when the bar is selected."""
    gap_before: str = ""
    """Says what was left out between it and the bar above."""


@dataclass(frozen=True)
class Bars:
    """Bars from zero on one scale, in the order given. Rank them by their exact figures."""

    title: str
    bars: Sequence[Bar]
    caption: str = ""
    reference: Bar | None = None
    """A figure to compare them with, drawn as a labelled line across them all."""
    reach: float = 0
    """A value that the scale must hold too, so that several charts can share one scale."""

    def place(self, value: float) -> float:
        """Where a value lies along the scale, in percent."""
        low, high = self._ends
        return round(100 * (value - low) / (high - low or 1), 1)

    def span(self, start: float, end: float) -> str:
        """The CSS that stretches an element between two values."""
        left, right = sorted(map(self.place, (start, end)))
        return f"left:{left:g}%;width:{right - left:.1f}%"

    @cached_property
    def _ends(self) -> tuple[float, float]:
        drawn = [*self.bars, self.reference] if self.reference else self.bars
        values = [
            0,
            self.reach,
            *(value for bar in drawn for value in (bar.value, *(bar.interval or ()))),
        ]
        return min(values), max(values)
