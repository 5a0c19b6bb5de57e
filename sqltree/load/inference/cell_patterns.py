"""Regular expressions for numbers, dates and booleans, in both Python and DuckDB."""

import re
from collections.abc import Iterable
from enum import StrEnum, auto


class Form(StrEnum):
    """The ways in which a cell's text can be written. `PATTERNS` defines each."""

    INTEGER = auto()
    NULL_WORD = auto()
    """What databases and spreadsheets export for a missing value, even among words."""
    MISSING_WORD = auto()
    """Missing among numbers or dates. Among other words it may be a category, such as None."""
    OTHER_INTEGER = auto()
    """Such as +12 or 1'234, which a database would not read as it is."""
    CODE = auto()
    """Digits that a number would not keep: leading zeros, a phone number, a very long key."""
    POINT_UNSURE = auto()
    """Such as 1.234, whose point may mark decimals or thousands."""
    COMMA_UNSURE = auto()
    """Such as 1,234."""
    POINT_FRACTION = auto()
    COMMA_FRACTION = auto()
    COMMA_GROUPED = auto()
    POINT_GROUPED = auto()
    EXPONENT = auto()
    BOOLEAN = auto()
    YEAR_FIRST = auto()
    DAY_OR_MONTH_FIRST = auto()
    DAY_FIRST = auto()
    MONTH_FIRST = auto()
    DAY_THEN_NAME = auto()
    NAME_THEN_DAY = auto()
    WITH_UNIT = auto()
    """A number with a currency or percent sign."""
    TEXT = auto()


MISSING_FORMS = frozenset({Form.NULL_WORD, Form.MISSING_WORD})
MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
GROUPING_SPACES = "'\u2019\u00a0\u202f"
UNITS = "$€£¥%"
ZONE = r"(?:Z|UTC|[-+](?:0\d|1[0-4])(?::?[0-5]\d)?)"

_MISSING_WORDS = (
    r"(?i:na|n/a|n\.a\.|nan|nat|<na>|null|\(null\)|none|nil|missing|--?-?"
    "|[.?\u2013\u2014]"
    r"|#(?:n/a|div/0!|value!|ref!|num!|null!|name\?)|0000-00-00(?: 00:00:00)?)"
)

_SIGN = "[-+\u2212]?"
_LEAD = r"[1-9]\d{0,2}"
_WHOLE = r"(?:0|[1-9]\d{0,37})"
_POWER = r"(?:[01]?\d?\d|2[0-8]\d)"


def _signed(number: str) -> str:
    """A pattern for a number with a sign, or negative as accountants write it: (1.50) or 1.50-."""
    return rf"{_SIGN}(?:{number})|\((?:{number})\)|(?:{number})-"


def _fraction(mark: str, grouping: str) -> str:
    """A pattern for a fraction with this decimal mark, and perhaps this mark between thousands."""
    grouped = rf"{_LEAD}(?:[{grouping} {GROUPING_SPACES}]\d{{3}}){{1,12}}"
    return _signed(rf"{_WHOLE}?[{mark}]\d+(?:[eE][-+]?{_POWER})?|{grouped}[{mark}]\d+")


_DAY = r"(?:0?[1-9]|[12]\d|3[01])"
_MONTH = r"(?:0?[1-9]|1[0-2])"
_YEAR = r"(?:[1-9]\d{3}|0001)"
_NAME = (
    "(?i:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    "|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
_MINUTES = r":[0-5]\d(?::[0-5]\d(?:[.,]\d{1,6}0{0,3})?)?"
_TIME = rf"(?:(?:T|,? +)(?:(?:[01]?\d|2[0-3]){_MINUTES}|{_MONTH}{_MINUTES} ?(?i:[ap]m)) ?{ZONE}?)?"


def _year_last(first: str, second: str) -> str:
    """A pattern for a date whose day and month come first, in the order of the two patterns."""
    # With dots or dashes, a two-digit year could as well be part of a version or of a code.
    return rf"(?:{first}[-/.]{second}[-/.]{_YEAR}|{first}/{second}/\d\d){_TIME}"


# A cell has the first form that matches the whole of it.
PATTERNS = {
    Form.INTEGER: r"0|-?[1-9]\d{0,17}",
    Form.NULL_WORD: r"\\N|NULL|#N/A",
    Form.MISSING_WORD: _MISSING_WORDS,
    Form.OTHER_INTEGER: (
        rf"{_SIGN}(?:0|[1-9]\d{{0,6}})|{_SIGN}{_LEAD}(?:[{GROUPING_SPACES}]\d{{3}}){{1,4}}"
    ),
    Form.CODE: r"[-+]?(?:\d+|0\d+[.,]\d+)",
    Form.POINT_UNSURE: _signed(rf"{_LEAD}\.\d{{3}}"),
    Form.COMMA_UNSURE: _signed(rf"{_LEAD},\d{{3}}"),
    Form.POINT_FRACTION: _fraction(".", ","),
    Form.COMMA_FRACTION: _fraction(",", "."),
    Form.COMMA_GROUPED: _signed(rf"{_LEAD}(?:,\d{{3}}){{2,4}}"),
    Form.POINT_GROUPED: _signed(rf"{_LEAD}(?:\.\d{{3}}){{2,4}}"),
    # 12E3 is more often a room or a course than a number.
    Form.EXPONENT: rf"{_SIGN}{_WHOLE}(?:[eE][-+]|e){_POWER}",
    Form.BOOLEAN: "(?i:true|false)",
    Form.YEAR_FIRST: rf"{_YEAR}[-/.]{_MONTH}[-/.]{_DAY}{_TIME}",
    Form.DAY_OR_MONTH_FIRST: _year_last(_MONTH, _MONTH),
    Form.DAY_FIRST: _year_last(_DAY, _MONTH),
    Form.MONTH_FIRST: _year_last(_MONTH, _DAY),
    Form.DAY_THEN_NAME: rf"{_DAY}(?:[- ]{_NAME}\.?[- ](?:{_YEAR}|\d\d)|{_NAME}{_YEAR}){_TIME}",
    Form.NAME_THEN_DAY: rf"{_NAME}\.? {_DAY},? {_YEAR}{_TIME}",
    Form.WITH_UNIT: rf"[-(]?[{UNITS}] ?-?\d[\d.,]*\)?|-?\d[\d.,]* ?[{UNITS}]",
}


def any_of(forms: Iterable[Form]) -> str:
    """A pattern that matches each of the forms."""
    return "|".join(f"(?:{PATTERNS[form]})" for form in sorted(forms))


_ANY_VALUE = re.compile(any_of(PATTERNS.keys() - MISSING_FORMS), re.ASCII)
_MISSING = re.compile(any_of(MISSING_FORMS))


def is_typed(cell: str) -> bool:
    """Whether the cell is a number, a code, a date or a truth value."""
    return bool(_ANY_VALUE.fullmatch(cell))


def may_be_missing(cell: str) -> bool:
    """Whether the cell is empty, or a word such as NA."""
    return not cell or bool(_MISSING.fullmatch(cell))
