"""What a PICTURE and its USAGE say about a field's bytes."""

import re
from dataclasses import dataclass, replace
from enum import Enum, auto

from sqltree.errors import InputError
from sqltree.options.loading import LONGEST_RECORD

MOST_DIGITS = 38

_REPEAT = re.compile(r"([^()])\((\d{1,9})\)", re.ASCII)
_NUMBER = re.compile(r"(S?)(?:V?(P+)(9+)|(9+)(P+)V?|(9*)(?:V(9*))?)")
_EDITED = re.compile(r"[S+$-]{0,2}[9Z*$+,-]*(?:[.V][9Z*$+-]*)?B*(?:[+-]|CR|DB)?")
_LONGEST_NUMBER = 100
# Digits laid out as Z9/99/99 or 999-99-9999 are dates and codes, not amounts.
_CODE = re.compile(r"[XA9B0/]+|[XAZ9B0]*/[XAZ9B0/]*|[XAZ9]+(?:[-:][XA9]+)+|[Z9]+(?:\.9+){2,}")
_GROUPED = re.compile(r"[Z9]{1,3}(?:\.999)+")
_MARK_ADVICE = "If the decimal mark is a comma, pass --decimal , and otherwise leave that out."
SWAPPED_MARKS = str.maketrans(".,", ",.")


class Storage(Enum):
    """How a field's value is stored in its bytes."""

    TEXT = auto()
    ZONED = auto()
    """A DISPLAY number: a digit in each byte."""
    EDITED = auto()
    """A number laid out for print."""
    PACKED = auto()
    """COMP-3: two digits in each byte."""
    BINARY = auto()
    NATIVE = auto()
    """COMP-5: binary that may exceed its picture."""
    FLOAT = auto()

    @property
    def is_printable(self) -> bool:
        return self in (Storage.TEXT, Storage.ZONED, Storage.EDITED)


@dataclass(frozen=True)
class Sign:
    """Where a DISPLAY number has its sign: first or last, and in a byte of its own or not."""

    leading: bool = False
    separate: bool = False


@dataclass(frozen=True)
class Picture:
    """The size and meaning of a field's bytes."""

    storage: Storage
    size: int
    digits: int = 0
    scale: int = 0
    """The number of decimal places. It is negative where P stands for zeros before the point."""
    sign: Sign | None = None
    has_point: bool = False
    has_credit: bool = False
    """Whether it ends in CR or DB, whose last letter is no signed digit."""
    decimal_comma: bool = False

    @property
    def is_binary(self) -> bool:
        return self.storage in (Storage.BINARY, Storage.NATIVE)

    @property
    def takes_any_bytes(self) -> bool:
        """Whether any bytes are a number of this picture, so that none shows a fault."""
        return self.is_binary or self.storage is Storage.FLOAT

    @property
    def stored_digits(self) -> int:
        """How many digits the field's bytes can hold.

        Programs compiled with TRUNC(BIN) fill a binary field beyond its picture.
        """
        return {2: 5, 4: 10, 8: 19}.get(self.size, self.digits) if self.is_binary else self.digits

    @property
    def precision(self) -> int:
        """How many digits a decimal column needs for the field."""
        return max(self.stored_digits, self.scale) - min(self.scale, 0)


def parse_picture(
    written: str, usage: Storage | None, sign: Sign | None, decimal_comma: bool = False
) -> Picture:
    """Parse a PICTURE string. `usage` is None for DISPLAY."""
    symbols = _expanded(written)
    number = _NUMBER.fullmatch(symbols) if "9" in symbols else None
    if number:
        picture = _number_picture(number, usage, sign)
    elif usage:
        raise InputError(f"PIC {written} is not a number, as its USAGE requires.")
    elif _CODE.fullmatch(symbols) and not (decimal_comma and _GROUPED.fullmatch(symbols)):
        picture = Picture(Storage.TEXT, len(symbols))
    else:
        marked = symbols.translate(SWAPPED_MARKS) if decimal_comma else symbols
        picture = replace(_edited_picture(written, marked), decimal_comma=decimal_comma)
    if picture.precision > MOST_DIGITS:
        raise InputError(f"PIC {written} is over the limit of {MOST_DIGITS} digits.")
    return picture


def _expanded(written: str) -> str:
    """A picture's symbols with their counts written out: XXX for X(3)."""
    counts = [int(count) for _, count in _REPEAT.findall(written)]
    if 0 in counts or sum(counts) > LONGEST_RECORD:
        raise InputError(f"PIC {written} must take 1 to {LONGEST_RECORD:,} bytes.")
    return _REPEAT.sub(lambda match: match[1] * int(match[2]), written)


def _number_picture(match: re.Match[str], usage: Storage | None, sign: Sign | None) -> Picture:
    """The picture of a plain number, whose symbols are S, 9, V and P."""
    # Each P is a zero that is not stored: before the 9s of a small number, or after a large one's.
    signed, lead, small, large, trail, whole, fraction = map(len, match.groups(""))
    digits = small + large + whole + fraction
    scale = lead + small + fraction - trail
    picture = Picture(
        usage or Storage.ZONED,
        size=digits,
        digits=digits,
        scale=scale,
        sign=Sign() if signed else None,
    )
    if usage is Storage.PACKED:
        return replace(picture, size=digits // 2 + 1)
    if usage:
        return replace(picture, size=_binary_size(min(digits, _LONGEST_NUMBER)))
    if sign:
        return replace(picture, size=digits + 1 if sign.separate else digits, sign=sign)
    return picture


def _binary_size(digits: int) -> int:
    # IBM stops at 18 digits. Beyond that, Cobrix takes the fewest bytes that hold the number.
    if digits > 18:
        return int(10**digits).bit_length() // 8 + 1
    if digits > 9:
        return 8
    return 4 if digits > 4 else 2


def _edited_picture(written: str, symbols: str) -> Picture:
    """The picture of a number that is edited for print, such as $$,$$9.99-."""
    if _EDITED.fullmatch(symbols.translate(SWAPPED_MARKS)) and "," in symbols.partition(".")[2]:
        raise InputError(f"PIC {written} has the other decimal mark. {_MARK_ADVICE}")
    if len(symbols) > _LONGEST_NUMBER or not _EDITED.fullmatch(symbols):
        raise InputError(f"PIC {written} is not supported. Declare its bytes as PIC X or FILLER.")
    size = len(symbols) - symbols.count("V") - symbols.count("S")
    floating = next((symbol for symbol in "+-$" if symbols.count(symbol) > 1), "")
    whole, _, fraction = symbols.replace("V", ".").partition(".")
    places = f"[9Z*{re.escape(floating)}]"
    scale = len(re.findall(places, fraction))
    digits = len(re.findall(places, whole)) + scale
    if not digits or re.search(f",(?!{places}{{3}})", whole):
        raise InputError(f"PIC {written} is not supported. {_MARK_ADVICE}")
    has_credit = symbols.endswith(("CR", "DB"))
    return Picture(
        Storage.EDITED,
        size,
        digits,
        scale,
        sign=Sign(),
        has_point="." in symbols,
        has_credit=has_credit,
    )
