"""What a timeline's times count, and how to say them."""

import math
from dataclasses import dataclass
from decimal import ROUND_FLOOR, Context

PER_YEAR = {"days": 365.25, "weeks": 365.25 / 7, "months": 12, "years": 1}
"""A year's terms differ between calendars."""

_NUMBERS = "one two three four five six seven eight nine ten".split()  # noqa: SIM905
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905
_MOST_WHOLE_STEPS = 40
_MOST_ROUND_STEPS = 12


@dataclass(frozen=True)
class Period:
    """The times over `start`, up to and including `end`. The first starts at minus infinity."""

    start: float
    end: float

    @property
    def length(self) -> float:
        return self.end - max(self.start, 0)


@dataclass(frozen=True)
class Clock:
    """The unit of a column of times. Where that is not known, sentences name the column."""

    label: str
    unit: str | None = None
    """A plural, such as "terms"."""
    per_year: float | None = None
    is_whole: bool = True
    """Whether every time is a whole number."""

    @property
    def heading(self) -> str:
        return self.unit.capitalize() if self.unit else self.label

    def years(self, end: float) -> list[float]:
        """The end of each whole year up to `end`. Empty if a year's length is not known."""
        if not self.per_year or end > _MOST_WHOLE_STEPS * self.per_year:
            return []
        return [year * self.per_year for year in range(1, int(end / self.per_year + 1e-9) + 1)]

    def steps(self, first: float, end: float, last: float) -> list[float]:
        """Even times from `first` that cover `end`, and go no further than `last`."""
        if self.is_whole and end - first < _MOST_WHOLE_STEPS:
            return [float(time) for time in range(int(first), int(min(end, last)) + 1)]
        if len(years := self.years(end)) > 1:
            return years
        if not self.is_whole:
            # Or it would be one row's own time, to the last digit.
            last = float(Context(prec=3, rounding=ROUND_FLOOR).create_decimal(str(last)))
        step = round_step(end - first, _MOST_ROUND_STEPS)
        multiples = range(max(math.ceil(first / step), 1), math.ceil(end / step) + 1)
        return sorted({min(round(k * step, 12), last) for k in multiples} or {last})

    def with_year(self, time: float) -> str:
        """A time for a table, with the year that it falls in, such as "3 (year 2)"."""
        if not self.per_year or time <= 0:
            return format_time(time)
        return f"{format_time(time)} (year {math.ceil(time / self.per_year - 1e-9)})"

    def length(self, time: float) -> str:
        """A time with its unit, such as "four years". Empty if the unit is not known."""
        count, unit = self._counted(time)
        if not unit:
            return ""
        words = _NUMBERS[int(count) - 1] if count in range(1, 11) else format_time(count)
        return f"{words} {unit.removesuffix('s') if count == 1 else unit}"

    def by(self, time: float) -> str:
        """Such as "within four years"."""
        if length := self.length(time):
            return f"within {length}"
        return f"by the time “{self.label}” is {format_time(time)}"

    def name(self, period: Period) -> str:
        """Such as "their first year". Empty unless the period is one year, or one of the unit."""
        for size, unit in ((self.per_year, "years"), (1, self.unit)):
            if size and unit and math.isclose(period.length, size):
                place, one = round(period.end / size), unit.removesuffix("s")
                return f"their {_ORDINALS[place - 1]} {one}" if place <= 10 else f"{one} {place:,}"
        return ""

    def during(self, period: Period) -> str:
        """Such as "in their first year"."""
        if name := self.name(period):
            return f"in {name}"
        start, end = format_time(period.start), format_time(period.end)
        if self.is_whole and period.end - period.start == 1:
            return f"when “{self.label}” is {end}"
        if self.unit and period.start > 0:
            return f"between {start} and {end} {self.unit}"
        if self.unit:
            return f"within {end} {self.unit}"
        over = f"over {start} and " if period.start >= 0 else ""
        return f"when “{self.label}” is {over}at most {end}"

    def _counted(self, time: float) -> tuple[float, str | None]:
        """The time in years if it is a whole number of them, or else in its own unit."""
        years = round(time / self.per_year, 9) if self.per_year else 0.0
        return (years, "years") if years and years.is_integer() else (time, self.unit)


def periods(ends: list[float]) -> list[Period]:
    """The periods that end at these times."""
    return list(map(Period, [-math.inf, *ends], ends))


def format_time(time: float) -> str:
    return f"{time:,.12g}" if time >= 10_000 else f"{time:.8g}"


def round_step(span: float, most_steps: int) -> float:
    """The least of 1, 2 or 5 times a power of ten that covers the span in so many steps."""
    scale = 10.0 ** math.floor(math.log10((span or 1) / most_steps))
    return next(k * scale for k in (1, 2, 5, 10) if k * scale * most_steps >= span)
