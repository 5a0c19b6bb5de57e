"""Dates and times in SPSS, Stata and SAS files, where only a number's format marks it as one."""

import re
from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from sqltree.model.values import Kind

_SPSS_EPOCH = datetime(1582, 10, 14)
_EPOCH = datetime(1960, 1, 1)
"""Day 0 in both SAS and Stata."""
_SECONDS_IN_A_YEAR = 365 * 86_400

# The midnights that followed a leap second.
_LEAP_MIDNIGHTS = sorted(
    [datetime(year, 1, 1) for year in (*range(1973, 1981), 1988, 1990, 1991, 1996, 1999)]
    + [datetime(year, 1, 1) for year in (2006, 2009, 2017)]
    + [datetime(year, 7, 1) for year in (1972, 1981, 1982, 1983, 1985, 1992, 1993, 1994, 1997)]
    + [datetime(year, 7, 1) for year in (2012, 2015)]
)
_LEAP_SECONDS = [
    midnight + timedelta(seconds=earlier) for earlier, midnight in enumerate(_LEAP_MIDNIGHTS)
]
"""When each leap second starts, by a clock that counts the earlier ones."""


@dataclass(frozen=True)
class DateFormat:
    """A family of display formats, whose numbers all mean the same thing."""

    pattern: str
    """Matches the whole of each format's name, with its width and style."""
    kind: Kind
    convert: Callable[[float], date | str]

    def read(self, number: float | None) -> date | str | None:
        """The number's date or time. One out of range stays digits, and makes a bad record."""
        if number is None or number != number:
            return None
        try:
            return self.convert(number)
        except (OverflowError, ValueError):
            return repr(number)


def _duration(seconds: float) -> str:
    """A duration as hours, minutes and seconds, such as 30:00:00 or -00:00:01.500000."""
    minutes, rest = divmod(timedelta(seconds=abs(seconds)), timedelta(minutes=1))
    sign = "-" if seconds < 0 else ""
    fraction = f".{rest.microseconds:06}" if rest.microseconds else ""
    return f"{sign}{minutes // 60:02}:{minutes % 60:02}:{rest.seconds:02}{fraction}"


def _clock_time(seconds: float) -> str:
    """For formats that show a time of day, which may also be put on a whole timestamp."""
    is_timestamp = abs(seconds) > _SECONDS_IN_A_YEAR
    return str(_from_seconds(seconds)) if is_timestamp else _duration(seconds)


def _from_spss_seconds(seconds: float) -> datetime:
    # So far from the epoch, a float's microseconds are rounding error.
    return _SPSS_EPOCH + timedelta(microseconds=10 * round(seconds * 100_000))


def _from_seconds(seconds: float) -> datetime:
    return _EPOCH + timedelta(seconds=seconds)


def _from_milliseconds(milliseconds: float) -> datetime:
    return _EPOCH + timedelta(milliseconds=milliseconds)


def _from_milliseconds_with_leaps(milliseconds: float) -> datetime:
    moment = _from_milliseconds(milliseconds)
    return moment - timedelta(seconds=bisect_right(_LEAP_SECONDS, moment))


def _from_days(days: float) -> date:
    return (_EPOCH + timedelta(days=days)).date()


def _from_weeks(weeks: float) -> date:
    """The first day of a Stata week. Every year has 52, and the first starts on 1 January."""
    years, week = divmod(int(weeks // 1), 52)
    return date(_EPOCH.year + years, 1, 1) + timedelta(weeks=week)


def _from_periods(periods: float, months_each: int) -> date:
    """The first day of a month, quarter or half-year."""
    years, month = divmod(int(periods // 1) * months_each, 12)
    return date(_EPOCH.year + years, month + 1, 1)


def _day_if_midnight(moment: datetime) -> date:
    """For formats that show only the day of a timestamp, whose time must not be lost."""
    return moment.date() if moment.time() == time() else moment


_WIDTH = r"\d*\.?\d*"

SPSS_DATES = (
    DateFormat(
        f"([AEJS]?DATE|QYR|MOYR|WKYR){_WIDTH}",
        Kind.DATE,
        lambda seconds: _day_if_midnight(_from_spss_seconds(seconds)),
    ),
    DateFormat(f"(DATETIME|YMDHMS){_WIDTH}", Kind.DATETIME, _from_spss_seconds),
    DateFormat(f"[DM]?TIME{_WIDTH}", Kind.TEXT, _duration),
)

STATA_DATES = (
    DateFormat("%-?t?d.*", Kind.DATE, _from_days),
    DateFormat(
        r"%-?t[cC]([Hh]{2}|MM|mm|SS|ss|\.s+|[aApP]\.?[mM]|[:._+])+",
        Kind.TEXT,
        lambda milliseconds: _clock_time(milliseconds / 1000),
    ),
    DateFormat("%-?tc.*", Kind.DATETIME, _from_milliseconds),
    DateFormat("%-?tC.*", Kind.DATETIME, _from_milliseconds_with_leaps),
    DateFormat("%-?tw.*", Kind.DATE, _from_weeks),
    DateFormat("%-?tm.*", Kind.DATE, lambda months: _from_periods(months, 1)),
    DateFormat("%-?tq.*", Kind.DATE, lambda quarters: _from_periods(quarters, 3)),
    DateFormat("%-?th.*", Kind.DATE, lambda halves: _from_periods(halves, 6)),
)

_ISO = "(B|E|IS)8601"
SAS_DATES = (
    DateFormat(
        "(?i)(DATE|DAY|DOWNAME|JULDAY|JULIAN|MONNAME|MONTH|MONYY|QTRR?|YEAR|YYMON"
        "|(DDMMYY|MMDDYY|YYMMDD|MMYY|YYMM|YYQR?)[BCDNPS]?|YYQZ|(WEEK|WORD)DAT[EX]|WEEKDAY"
        "|(YY)?WEEK[UVW]|PDJUL[GI]|MINGUO|NENGO|H(EB)?DATE|NLDATE[A-Z]*"
        f"|[A-Z]{{3}}DF(DD|DE|DN|DWN|MN|MY|WDX|WKX)|{_ISO}DA){_WIDTH}",
        Kind.DATE,
        _from_days,
    ),
    DateFormat(
        f"(?i)(DT(DATE|MONYY|WKDATX|WEEKV|YEAR|YYQC)|NLDATMDT|{_ISO}DN){_WIDTH}",
        Kind.DATE,
        lambda seconds: _day_if_midnight(_from_seconds(seconds)),
    ),
    DateFormat(
        f"(?i)(DATETIME|DATEAMPM|MDYAMPM|NLDATM[A-Z]*|[A-Z]{{3}}DFDT|{_ISO}(D[TXZ]|LX)){_WIDTH}",
        Kind.DATETIME,
        _from_seconds,
    ),
    DateFormat(f"(?i)(TIME|HHMM|HOUR|MMSS){_WIDTH}", Kind.TEXT, _duration),
    DateFormat(
        f"(?i)(TOD|TIMEAMPM|NLTIME|NLTIMAP|{_ISO}(T[MXZ]|LZ)){_WIDTH}", Kind.TEXT, _clock_time
    ),
)


def date_format(families: tuple[DateFormat, ...], name: str | None) -> DateFormat | None:
    """The first family that a display format belongs to, or None for that of a plain number."""
    return next((family for family in families if re.fullmatch(family.pattern, name or "")), None)
