"""The kinds of column that a rule can ask about, and how their values are spelt."""

import re
from datetime import UTC, date, datetime
from decimal import Decimal
from enum import StrEnum
from functools import cache
from typing import Any

# Every number is a Decimal, so that a BIGINT or a DECIMAL never passes through a float.
Value = Decimal | date | datetime | str


class Below(Decimal):
    """The cut just under a number, so that the number itself goes to the upper side."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Below) and Decimal(self) == Decimal(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash((Decimal(self), "below"))

    def __lt__(self, other: Any) -> bool:
        return (Decimal(self), False) < (Decimal(other), not isinstance(other, Below))

    def __le__(self, other: Any) -> bool:
        return self.__eq__(other) or self.__lt__(other)

    def __gt__(self, other: Any) -> bool:
        return not self <= other

    def __ge__(self, other: Any) -> bool:
        return not self < other


class Kind(StrEnum):
    """The sort of value that a column holds, whatever the engine calls its type."""

    INTEGER = "integer"
    DECIMAL = "decimal"
    FLOAT = "float"
    BOOLEAN = "boolean"
    DATE = "date"
    DATETIME = "datetime"
    TEXT = "text"
    OTHER = "other"

    @property
    def is_number(self) -> bool:
        return self in (Kind.INTEGER, Kind.DECIMAL, Kind.FLOAT, Kind.BOOLEAN)

    @property
    def is_time(self) -> bool:
        return self in (Kind.DATE, Kind.DATETIME)


TRUE_WORDS = frozenset({"1", "true", "y", "yes"})
FALSE_WORDS = frozenset({"0", "false", "n", "no"})

_BLANK = re.compile(r"[\s\x00]")
# The only letters beyond ASCII whose lower case is inside it: dotted capital I, and the kelvin.
FOLDS_INTO_ASCII = {"\u0130": "i", "\u212a": "k"}
_FINAL_SIGMA, _SIGMA = "\u03c2", "\u03c3"


def trim(text: str) -> str:
    return _BLANK.sub(" ", text).strip(" ")


def fold(text: str) -> str:
    """The category that a text belongs to. Letters fold one at a time, as they do in SQL."""
    trimmed = trim(text)
    return trimmed.lower() if trimmed.isascii() else "".join(map(fold_character, trimmed))


def fold_character(character: str) -> str:
    if _BLANK.match(character):
        return " "
    if character == _FINAL_SIGMA:
        return _SIGMA
    return FOLDS_INTO_ASCII.get(character) or character.lower()


def strays_in(text: str) -> set[str]:
    """Characters that LOWER and TRIM cannot be trusted with even when a rule is plain ASCII."""
    return {
        character
        for character in text
        if character in FOLDS_INTO_ASCII or (character != " " and _BLANK.match(character))
    }


def other_cases(letter: str) -> str:
    """The characters beyond ASCII that fold to this one."""
    return "" if letter.isascii() else _other_cases().get(letter, "")


@cache
def _other_cases() -> dict[str, str]:
    cases = {_SIGMA: _FINAL_SIGMA}
    for character in map(chr, range(0x80, 0x1F000)):
        if (lower := character.lower()) != character:
            cases[lower] = cases.get(lower, "") + character
    return cases


def identity(value: Value) -> Value:
    """What two values share when they are one category."""
    return fold(value) if isinstance(value, str) else value


def spell(value: Value, kind: Kind) -> str:
    """The value as people read it and as the store holds it. `parse` is the inverse."""
    if isinstance(value, Decimal):
        if kind is Kind.BOOLEAN:
            return "true" if value else "false"
        return spell_number(value)
    return str(value)


def spell_number(number: Decimal) -> str:
    if not number.is_finite():
        return str(number)
    if not number:
        return "0"
    kept = kept_digits(number)
    # Plain notation would run to hundreds of digits for the extremes of a DOUBLE.
    if number.adjusted() >= 38 or number.adjusted() - kept < -31:
        return f"{number:.{kept - 1}e}"
    plain = f"{number:f}"
    return plain.rstrip("0").rstrip(".") if "." in plain else plain


def kept_digits(number: Decimal) -> int:
    """How many significant digits the number has, trailing zeros aside."""
    return len("".join(map(str, number.as_tuple().digits)).rstrip("0"))


def parse(text: str, kind: Kind) -> Value:
    """The value that a text stands for. Raises ValueError if it is no value of this kind."""
    if kind is Kind.TEXT:
        return trim(text)
    if kind is Kind.DATE:
        return date.fromisoformat(text.strip())
    if kind is Kind.DATETIME:
        moment = datetime.fromisoformat(text.strip())
        return moment.astimezone(UTC).replace(tzinfo=None) if moment.tzinfo else moment
    if kind is Kind.BOOLEAN:
        if fold(text) not in TRUE_WORDS | FALSE_WORDS:
            raise ValueError(text)
        return Decimal(fold(text) in TRUE_WORDS)
    try:
        number = Decimal(text)
    except ArithmeticError:
        raise ValueError(text) from None
    if number.is_nan():
        raise ValueError(text)
    return number
