"""What the bytes of an encoding mean, as tables that NumPy can look up."""

import codecs
import re
import unicodedata

import numpy as np
from numpy.typing import NDArray

from sqltree.errors import InputError

Bytes = NDArray[np.uint8]
Mask = NDArray[np.bool_]

DEFAULT_EBCDIC = "cp037"
NOT_A_DIGIT = 255
NEGATIVE = 16
"""Added to the value of a digit that carries a minus sign."""
PLAIN, CONTROL, PARTIAL = 0, 1, 2
"""The classes of byte, as flags: a character, a control character, or part of a character."""

_PLUS_ZONES, _MINUS_ZONES = (0xA, 0xC, 0xE), (0xB, 0xD)
"""In EBCDIC, the high half of a digit's byte holds its sign."""
ASCII_SIGNS = {
    "ibm": [[b"{ABCDEFGHI"], [b"}JKLMNOPQR"]],
    "mf": [[], [b"pqrstuvwxy"]],
    "pc": [[b"@ABCDEFGHI"], [b"PQRSTUVWXY"]],
}
"""Each convention's positive and negative digits."""

# Python lacks z/OS UNIX's code page, which is cp037 with three pairs of characters exchanged.
_CP1047_NAMES = ("cp1047", "ibm1047", "ibm-1047", "1047")
_CP1047_TO_CP037 = bytes.maketrans(b"\x5f\xb0\xad\xba\xbd\xbb", b"\xb0\x5f\xba\xad\xbb\xbd")


def is_ebcdic(encoding: str) -> bool:
    """Whether an encoding's name is that of an EBCDIC code page."""
    try:
        return CodePage(encoding).is_ebcdic
    except InputError:
        return False


class CodePage:
    """An encoding in which digits, signs and the space are single bytes, as in ASCII or EBCDIC."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._swaps = _CP1047_TO_CP037 if name.lower() in _CP1047_NAMES else None
        try:
            self._codec = "cp037" if self._swaps else codecs.lookup(name).name.removesuffix("-sig")
            marks = "0 +-.".encode(self._codec)
        except (LookupError, ValueError):
            marks = b""
        if marks not in (b"0 +-.", "0 +-.".encode("cp037")):
            raise InputError(
                f"Cannot read records in the encoding '{name}'. Pass an EBCDIC code page (cp037, "
                "cp273, cp500, cp875, cp1026, cp1047, cp1140) or one such as ascii or cp1252."
            )
        self.zero, self.space, self.plus, self.minus, self.point = marks
        self.is_ebcdic = self.zero == 0xF0
        # EBCDIC has a line feed and a "new line".
        feed = rb"[\x25\x15]" if self.is_ebcdic else rb"\n"
        self.line_end = re.compile(rb"\r%s?|%s" % (feed, feed))
        self.classes = np.array([self._class(byte) for byte in range(256)], np.uint8)

    def decode(self, data: bytes) -> str:
        return (data.translate(self._swaps) if self._swaps else data).decode(self._codec)

    def encode(self, ascii_text: str) -> bytes:
        return ascii_text.encode(self._codec)

    def can_decode(self, data: bytes) -> bool:
        try:
            self.decode(data)
        except UnicodeError:
            return False
        return True

    def has_controls(self, data: bytes) -> bool:
        return CONTROL in data.translate(self.classes.tobytes())

    def _class(self, byte: int) -> int:
        """Whether a byte alone is a PLAIN character, a CONTROL or only PARTIAL."""
        if not self.can_decode(bytes([byte])):
            return PARTIAL
        character = self.decode(bytes([byte])) or "\x1b"
        is_control = unicodedata.category(character) == "Cc" and character not in "\0\t"
        return CONTROL if is_control else PLAIN

    def signed_digits(self, convention: str) -> Bytes:
        """For each byte, a zoned digit's value, plus NEGATIVE if it also carries a minus sign."""
        if self.is_ebcdic:
            positive = [_digits_in_zone(zone) for zone in _PLUS_ZONES]
            negative = [_digits_in_zone(zone) for zone in _MINUS_ZONES]
        else:
            positive, negative = ASCII_SIGNS[convention]
        table = np.full(256, NOT_A_DIGIT, np.uint8)
        for digits in (self.encode("0123456789"), *positive):
            table[list(digits)] = range(10)
        for digits in negative:
            table[list(digits)] = range(NEGATIVE, NEGATIVE + 10)
        return table


def _digits_in_zone(zone: int) -> bytes:
    """The bytes whose high half is `zone`, and whose low half runs from 0 to 9."""
    return bytes(16 * zone + digit for digit in range(10))
