"""A registrar's term codes, as positions on one timeline.

A position is four times the academic year, plus the season. An academic year is named after the
calendar year of its fall.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import sqlalchemy as sa

from sqltree.db.engines.dialect import Dialect
from sqltree.db.engines.spelling import Sql, raw
from sqltree.errors import InputError
from sqltree.model.columns import Column
from sqltree.model.values import Kind

SEASONS = ("fall", "winter", "spring", "summer")
FALL, SUMMER = 0, 3
PER_YEAR = len(SEASONS)

Codes = list[int | str]

# What to take from a code's year to get the academic year, for each season.
_YEARS_AHEAD = {"fall": (0, 0, 0, 0), "spring": (1, 1, 1, 1), "calendar": (0, 1, 1, 1)}


@dataclass(frozen=True)
class TermScheme:
    """[terms]: how the registrar spells a term's year and season."""

    pattern: str
    year_of: str
    fall: Codes
    winter: Codes = field(default_factory=list)
    spring: Codes = field(default_factory=list)
    summer: Codes = field(default_factory=list)
    summer_leads: bool = False
    year_base: int | None = None
    regular: list[str] = field(default_factory=lambda: ["fall", "spring"])

    def __post_init__(self) -> None:
        if not re.fullmatch("[^YT]*(Y{2,4}[^YT]*T+|T+[^YT]*Y{2,4})[^YT]*", self.pattern):
            raise InputError("'terms.pattern' needs a run of Y and a run of T, in capitals: YYYYT.")
        if self.year_of not in _YEARS_AHEAD:
            raise InputError("'terms.year_of' must be fall, spring or calendar.")
        if (self.pattern.count("Y") < 4) != (self.year_base is not None):
            raise InputError(
                "'terms.year_base' is for a pattern with two or three Y, which needs it."
            )
        if self.summer_leads and self.year_of == "calendar":
            raise InputError("'terms.summer_leads' is not for codes that hold the calendar year.")
        if self.summer_leads and not self.summer:
            raise InputError("'terms.summer_leads' needs a code for summer.")
        codes = [code.upper() for season in range(PER_YEAR) for code in self._codes(season)]
        if not self.fall or "" in codes or len(set(codes)) < len(codes):
            raise InputError("[terms] needs a code for fall, and no code twice.")
        if "fall" not in self.regular:
            raise InputError("'terms.regular' must include fall.")
        self.seasons(self.regular, "terms.regular")

    def seasons(self, names: list[str], key: str) -> list[int]:
        """The numbers of the named seasons, in order. `key` is where the spec names them."""
        for name in names:
            if name not in SEASONS or not getattr(self, name):
                raise InputError(f"'{key}' has '{name}', and [terms] has no code for that season.")
        return sorted(set(map(SEASONS.index, names)))

    @property
    def regular_seasons(self) -> list[int]:
        """The numbers of the seasons that count as terms."""
        return self.seasons(self.regular, "terms.regular")

    @property
    def last_season(self) -> int:
        """The last season of the academic year that has a code."""
        return max(season for season in range(PER_YEAR) if self._codes(season))

    def steps_to(self, season: int, term: int) -> int:
        """How far a student's regular term of that number, from 1, is from entry in this season."""
        regular = self.regular_seasons
        steps = [step for step in range(PER_YEAR * term) if (season + step) % PER_YEAR in regular]
        return steps[term - 1]

    def position(self, code: object) -> int | None:
        """A term code's position, or None if the code does not fit the scheme."""
        digits, season_code = self._split(str(code))
        season = self._season_of(season_code)
        if season is None or not re.fullmatch("[0-9]+", digits):
            return None
        year = int(digits)
        if self.year_base is not None:
            year = self.year_base + ((year - self.year_base) % 100 if len(digits) == 2 else year)
        return PER_YEAR * year + self._offset(season)

    def position_sql(self, column: Column, dialect: Dialect, found: Sequence[str]) -> Sql:
        """`position` in SQL, for a column that holds the codes in `found`."""
        text: Sql = sa.cast(dialect.column(column.name), sa.String)
        if column.kind is not Kind.INTEGER:
            text = sa.func.TRIM(text)
        widths = {len(code) for season in range(PER_YEAR) for code in self._codes(season)}
        width: Sql | int = min(widths)
        if len(widths) > 1:
            width = sa.func.char_length(text) - self._fixed_length
        digits = sa.func.SUBSTR(text, self._year_start(width) + 1, self.pattern.count("Y"))
        year: Sql = sa.cast(digits, sa.Integer)
        if self.year_base is not None and self.pattern.count("Y") == 2:
            year = (year + (100 - self.year_base % 100)) % 100
        if self.year_base:
            year = year + self.year_base
        season_code: Sql = sa.func.SUBSTR(text, self.pattern.index("T") + 1, width)
        if column.kind is not Kind.INTEGER:
            season_code = sa.func.UPPER(season_code)
        offsets = self._offsets_sql(dialect, found)
        return year * PER_YEAR + sa.case(*offsets, value=season_code)

    def _offsets_sql(self, dialect: Dialect, found: Sequence[str]) -> list[tuple[Sql, int]]:
        """Each code of a season in capitals, with what it adds to a year's position."""
        offsets = [
            (raw(dialect.string(code.upper())), self._offset(season))
            for season in range(PER_YEAR)
            for code in self._codes(season)
        ]
        # Engines differ in the capitals of other letters, so each takes its own of these.
        for code in sorted({self._split(term)[1] for term in found}):
            if not code.isascii() and (season := self._season_of(code)) is not None:
                offsets.append((sa.func.UPPER(raw(dialect.string(code))), self._offset(season)))
        return offsets

    def _split(self, code: str) -> tuple[str, str]:
        """A term code's year and season. The season takes what the rest of the pattern leaves."""
        text = code.strip(" ")
        width = max(0, len(text) - self._fixed_length)
        year, season = self._year_start(width), self.pattern.index("T")
        return text[year : year + self.pattern.count("Y")], text[season : season + width]

    def _season_of(self, code: str) -> int | None:
        """The season that has this code, in any letter case."""
        for season in range(PER_YEAR):
            if code.upper() in map(str.upper, self._codes(season)):
                return season
        return None

    @property
    def _fixed_length(self) -> int:
        """How many characters a term code has beside those of its season."""
        return len(self.pattern.replace("T", ""))

    def _year_start(self, season_width: Any) -> Any:
        """The year's index in a term code whose season has this width, a number or SQL."""
        start = self.pattern.replace("T", "").index("Y")
        is_after_season = self.pattern.index("T") < self.pattern.index("Y")
        return start + season_width if is_after_season else start

    def _codes(self, season: int) -> list[str]:
        """A season's codes. Numbers get leading zeros, up to the length of the run of T."""
        codes = map(str, getattr(self, SEASONS[season]))
        return [code.zfill(self.pattern.count("T")) if code.isdigit() else code for code in codes]

    def _offset(self, season: int) -> int:
        """What a season adds to four times the year in its code, to give its position."""
        ahead = _YEARS_AHEAD[self.year_of][season]
        if self.summer_leads and season == SUMMER:
            ahead += 1
        return season - PER_YEAR * ahead


def academic_year(position: Sql) -> Sql:
    """The academic year of a position."""
    # The engines differ in how they divide integers, unless there is no remainder.
    fall = position - position % PER_YEAR
    return fall.self_group().op("/", precedence=8)(PER_YEAR)


def date_position(day: Sql) -> Sql:
    """The position of the term in which a date falls.

    September starts the academic year, so an August degree counts for the year before.
    """
    month = sa.extract("month", day)
    offset = sa.case((month >= 9, FALL), (month <= 5, 2 - PER_YEAR), else_=SUMMER - PER_YEAR)
    return sa.extract("year", day) * PER_YEAR + offset
