"""Turning one field of many records into text.

Arrays have a row for each byte of the field and a column for each record, so that every NumPy
step runs along all the records at once. The text stays in the file's code page. A zero byte in it
is padding, and a cell of nothing else is NULL.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sqltree.load.mainframe.codepage import (
    CONTROL,
    NEGATIVE,
    NOT_A_DIGIT,
    PARTIAL,
    Bytes,
    CodePage,
    Mask,
)
from sqltree.load.mainframe.pictures import SWAPPED_MARKS, Picture, Storage

PROBLEMS = {
    Storage.TEXT: "is not text",
    Storage.ZONED: "is not a DISPLAY number of its picture",
    Storage.EDITED: "is not a number of its picture",
    Storage.PACKED: "is not a COMP-3 number of its picture",
    Storage.BINARY: "is too large for its picture",
    Storage.NATIVE: "is too large for its picture",
    Storage.FLOAT: "is not a finite number",
}

_INTEGER_DIGITS = 18
_PRINTED = re.compile(
    r"(?P<before>[+-]?)[$*]*(?P<after_currency>[+-]?)"
    r"(?P<whole>[\d,]*)(?:\.(?P<fraction>\d*))?(?P<after>[+-]|CR|DB|)",
    re.ASCII,
)


@dataclass(frozen=True)
class _Digits:
    """A number field of many records, taken apart into digits and a sign."""

    digits: Bytes
    negative: Mask
    blank: Mask
    bad: Mask


@dataclass(frozen=True)
class Decoder:
    """Reads fields in one code page, by a compiler's conventions for floats, COMP-5 and signs."""

    page: CodePage
    floats: str | None = None
    comp5: str | None = None
    signs: str = "ibm"

    @cached_property
    def _signed_digits(self) -> Bytes:
        return self.page.signed_digits(self.signs)

    def cells(self, picture: Picture, raw: Bytes, zeros: bool = False) -> tuple[Bytes, Mask]:
        """A field's text in each record, and which records are bad.

        With `zeros`, a number keeps its leading zeros.
        """
        if picture.storage is Storage.TEXT:
            return self._text(raw)
        if picture.storage is Storage.FLOAT:
            return self._float(raw)
        number = self._number(picture, raw)
        cells = self._number_text(number, picture.scale, picture.digits if zeros else 0)
        return cells, number.bad & ~number.blank

    def integers(self, picture: Picture, raw: Bytes) -> tuple[NDArray[np.int64], Mask]:
        """A field's whole number in each record, and which records are bad.

        Blanks are 0, and text must be digits.
        """
        if picture.storage is Storage.TEXT:
            picture = Picture(Storage.ZONED, picture.size, picture.size)
        number = self._number(picture, raw)
        values = np.zeros(raw.shape[1], np.int64)
        for digit in number.digits[-_INTEGER_DIGITS:]:
            values = values * 10 + digit
        bad = (number.bad | number.digits[:-_INTEGER_DIGITS].any(axis=0)) & ~number.blank
        signed = np.where(number.negative, -values, values)
        return np.where(number.blank | bad, 0, signed), bad

    def padded(self, values: NDArray[np.int64], width: int) -> Bytes:
        """Whole numbers as text with leading zeros."""
        return _digits_of(values, width) + np.uint8(self.page.zero)

    def _number(self, picture: Picture, raw: Bytes) -> _Digits:
        if picture.storage is Storage.NATIVE and self.comp5 == "little":
            raw = raw[::-1]
        read = {
            Storage.ZONED: self._zoned,
            Storage.PACKED: self._packed,
            Storage.EDITED: self._edited,
        }
        return read.get(picture.storage, self._binary)(picture, raw)

    def _blanks(self, raw: Bytes) -> Mask:
        blanks: Mask = (raw == self.page.space) | (raw == 0)
        return blanks

    def _all_blank(self, raw: Bytes) -> Mask:
        return np.asarray(self._blanks(raw).all(axis=0))

    def _text(self, raw: Bytes) -> tuple[Bytes, Mask]:
        """Trimmed text, and which records have a control character or cannot be decoded."""
        classes = np.frombuffer(raw.tobytes().translate(self.page.classes.tobytes()), np.uint8)
        found = np.bitwise_or.reduce(classes.reshape(raw.shape), axis=0)
        bad = (found & CONTROL) != 0
        for record in np.flatnonzero(found == PARTIAL):
            bad[record] = not self.page.can_decode(raw[:, record].tobytes())
        filled = ~self._blanks(raw)
        inside = _from_first(filled) & _from_first(filled[::-1])[::-1]
        # Multiplying by a mask zeroes the other bytes, and is quicker than np.where.
        nuls_as_spaces = raw | (raw == 0) * np.uint8(self.page.space)
        return nuls_as_spaces * inside, bad

    def _zoned(self, picture: Picture, raw: Bytes) -> _Digits:
        """Read a DISPLAY number: a digit in each byte, and a sign at one end."""
        blank, page = self._all_blank(raw), self.page
        if not (page.is_ebcdic or picture.sign or picture.scale):
            raw = self._right_aligned(raw, blank)
        place = 0 if picture.sign and picture.sign.leading else -1
        if picture.sign and picture.sign.separate:
            sign, raw = raw[place], raw[1:] if place == 0 else raw[:-1]
            digits = raw - np.uint8(page.zero)
            negative = sign == page.minus
            bad = ~negative & (sign != page.plus) & (sign != page.space)
        else:
            digits = raw - np.uint8(page.zero)
            signed = self._signed_digits.take(raw[place])
            digits[place] = signed % NEGATIVE
            negative = signed >= NEGATIVE
            bad = (
                signed == NOT_A_DIGIT
                if picture.sign
                else self._has_unwanted_sign(raw[place], blank)
            )
        # Leading spaces can only be zeros. Any others leave the number's size in doubt.
        digits[:-1] *= _from_first(raw[:-1] != page.space)
        return _Digits(digits, negative, blank, bad | (digits.max(axis=0) > 9))

    def _has_unwanted_sign(self, last: Bytes, blank: Mask) -> Mask:
        """Which records have a sign, or no digit at all, in an unsigned field's last byte.

        A plus sign passes if most records have one, since a program that writes it does so always.
        """
        is_digit: Mask = last - np.uint8(self.page.zero) < 10
        is_plus: Mask = (_high_half(last) == 0xC) & self.page.is_ebcdic
        plus_is_usual = is_plus.sum() >= (is_digit & ~blank).sum()
        return ~(is_digit | is_plus) if plus_is_usual else ~is_digit

    def _right_aligned(self, raw: Bytes, blank: Mask) -> Bytes:
        """The field with any trailing spaces moved to the front.

        Programs in other languages write a code as "51  ", and mean 51.
        """
        if len(ragged := np.flatnonzero((raw[-1] == self.page.space) & ~blank)):
            raw = raw.copy()
            cells = [cell.rstrip(b" ").rjust(len(raw)) for cell in _record_bytes(raw[:, ragged])]
            raw[:, ragged] = np.frombuffer(b"".join(cells), np.uint8).reshape(len(ragged), -1).T
        return raw

    def _packed(self, picture: Picture, raw: Bytes) -> _Digits:
        """Read a COMP-3 number: a digit in each half byte, and a sign in the last half."""
        nibbles = np.empty((2 * len(raw), raw.shape[1]), np.uint8)
        nibbles[0::2], nibbles[1::2] = _high_half(raw), raw & 0x0F
        sign, digits = nibbles[-1], nibbles[:-1]
        negative = (sign == 0xD) | (sign == 0xB)
        bad = (sign < 0xA) | (digits.max(axis=0) > 9)
        if len(digits) > picture.digits:
            bad |= digits[0] != 0
        if not picture.sign:
            bad |= negative
        return _Digits(digits[-picture.digits :], negative, self._all_blank(raw), bad)

    def _binary(self, picture: Picture, raw: Bytes) -> _Digits:
        """Read a COMP or COMP-5 number, whose bytes are in big-endian order by now."""
        values: NDArray[Any]
        if picture.size <= 8:
            values = _as_numbers(raw, "i" if picture.sign else "u").astype(np.int64)
            negative = values < 0
            bad = np.zeros_like(negative) if picture.sign else negative
            values = np.abs(values).view(np.uint64)
        else:
            signed = bool(picture.sign)
            values = np.array(
                [int.from_bytes(cell, signed=signed) for cell in _record_bytes(raw)], object
            )
            negative, values = values < 0, np.abs(values)
            bad = values >= 10**picture.digits
        # Low-values are zero here. In two bytes, spaces are also an ordinary number, if the
        # picture allows it and the field's other values come near.
        spaces = int.from_bytes(bytes([self.page.space]) * picture.size)
        blank = values == spaces
        is_allowed = picture.storage is Storage.NATIVE or spaces < 10**picture.digits
        if picture.size == 2 and is_allowed and (values[~blank] >= spaces // 2).any():
            blank = np.zeros_like(blank)
        return _Digits(_digits_of(values, picture.stored_digits), negative, blank & ~negative, bad)

    def _edited(self, picture: Picture, raw: Bytes) -> _Digits:
        """Read a number that is laid out for print, such as $1,234.50-."""
        numbers = [self._edited_value(picture, cell) for cell in _record_bytes(raw)]
        values = np.array([number or 0 for number in numbers], object)
        bad = np.array([number is None for number in numbers], bool)
        bad |= np.abs(values) >= 10**picture.digits
        digits = _digits_of(np.abs(values), picture.digits)
        return _Digits(digits, values < 0, self._all_blank(raw), bad)

    def _edited_value(self, picture: Picture, cell: bytes) -> int | None:
        """One edited number in units of its last place, or None if it is not of its picture."""
        page, overpunch = self.page, ""
        if (last := int(self._signed_digits[cell[-1]])) != NOT_A_DIGIT and not picture.has_credit:
            cell = cell[:-1] + bytes([page.zero + last % NEGATIVE])
            overpunch = "-" if last >= NEGATIVE else ""
        if not page.can_decode(cell):
            return None
        text = page.decode(cell)
        text = text.translate(SWAPPED_MARKS) if picture.decimal_comma else text
        match = _PRINTED.fullmatch(text.replace(" ", "") + overpunch)
        if not match or re.search(r"[\d.] +[\d.]", text):
            return None
        signs = [sign for sign in match.group("before", "after_currency", "after") if sign]
        digits = match["whole"].replace(",", "")
        places = picture.scale if picture.has_point else None
        fraction = match["fraction"]
        places_found = None if fraction is None else len(fraction)
        if len(signs) > 1 or places_found != places or not (digits or fraction or "*" in text):
            return None
        value = int("0" + digits + (fraction or ""))
        return -value if signs and signs != ["+"] else value

    def _float(self, raw: Bytes) -> tuple[Bytes, Mask]:
        """A COMP-1 or COMP-2 number as text, and which records hold no finite number."""
        values: NDArray[Any]
        if self.floats != "ibm":
            values = _as_numbers(raw[::-1] if self.floats == "ieee-le" else raw, "f")
        else:
            # The first byte has a sign bit, then a power of 16 plus 64. A fraction follows.
            is_negative, exponent = np.divmod(raw[0].astype(np.int32), 128)
            fraction_bits = 8 * (len(raw) - 1)
            fraction = _as_numbers(raw, "u") % 2**fraction_bits
            power_of_two = 4 * (exponent - 64) - fraction_bits
            magnitude = np.ldexp(fraction.astype(np.float64), power_of_two)
            values = np.where(is_negative, -magnitude, magnitude)
        cells = _stacked([self.page.encode(str(value)) for value in values])
        return cells * (raw != self.page.space).any(axis=0), ~np.isfinite(values)

    def _number_text(self, number: _Digits, scale: int, kept_digits: int) -> Bytes:
        """The numbers as text that every engine reads, such as -12.50."""
        digits, page = number.digits, self.page
        before, after = max(scale + 1 - len(digits), 0), max(-scale, 0)
        if before or after:
            digits = np.pad(digits, ((before, after), (0, 0)))
        whole = len(digits) - max(scale, 0)
        shown = _from_first(digits != 0)
        minus = (number.negative & shown[-1]) * np.uint8(page.minus)
        shown[whole - 1 :] = True
        shown[len(digits) - kept_digits :] = True
        text = (digits + np.uint8(page.zero)) * shown
        point = np.full((int(scale > 0), text.shape[1]), page.point, np.uint8)
        cells = np.concatenate([minus[np.newaxis], text[:whole], point, text[whole:]])
        cells *= ~number.blank
        return cells


def _high_half(raw: Bytes) -> Bytes:
    """The first four bits of each byte, as a number from 0 to 15."""
    return raw // np.uint8(16)


def _from_first(found: Mask) -> Mask:
    """True from each record's first true byte on. Over many records, a loop is faster."""
    if len(found) > found.shape[1]:
        return np.logical_or.accumulate(found, axis=0)
    result = found.copy()
    for place in range(1, len(result)):
        result[place] |= result[place - 1]
    return result


def _digits_of(values: NDArray[Any], width: int) -> Bytes:
    """The last `width` decimal digits of each number."""
    digits = np.empty((width, len(values)), np.uint8)
    for place in reversed(range(width)):
        tens = values // 10
        digits[place] = values - tens * 10
        values = tens
    return digits


def _as_numbers(raw: Bytes, kind: str) -> NDArray[Any]:
    """Each record's bytes as one big-endian number, of NumPy's kind "i", "u" or "f"."""
    return np.frombuffer(raw.T.tobytes(), f">{kind}{len(raw)}")


def _record_bytes(raw: Bytes) -> list[bytes]:
    """Each record's bytes by themselves."""
    data, size = raw.T.tobytes(), len(raw)
    return [data[start : start + size] for start in range(0, len(data), size)]


def _stacked(cells: Sequence[bytes]) -> Bytes:
    """Cells of any length as one array, padded with zero bytes."""
    padded = np.array(cells, "S")
    return padded.view(np.uint8).reshape(len(cells), padded.itemsize).T
