"""The length at which a file's bytes repeat, which shows a layout of the wrong size."""

import math
import string

import numpy as np

from sqltree.load.mainframe.codepage import Bytes, CodePage

_RECORDS = 200
_FEWEST_RECORDS = 3
_FARTHEST = 200
"""How many bytes from the layout's length to search, where the file's own length is unknown."""
_ERRORS = 3.0
"""By how many standard errors another length must line up better."""
_LEAST_GAIN = 0.02


def better_length(head: bytes, total: int | None, length: int, page: CodePage) -> int | None:
    """A record length at which the bytes line up clearly better than at the layout's.

    Cut at the right length, a position holds like bytes in every record. Cut at another, each
    position is a mixture of several, which can only be less alike. A multiple tells nothing.
    """
    others = [
        other
        for other in range(max(2, length // 3), 3 * length)
        if (total % other == 0 if total else abs(other - length) <= _FARTHEST)
        and other % length
        and _FEWEST_RECORDS * other <= len(head)
    ]
    data = np.frombuffer(head[: _RECORDS * length], np.uint8)
    if len(data) < 2 * length:
        return None
    found: list[tuple[float, int]] = []
    for symbols in (data, _classes(page)[data]):
        own, own_pairs = _likeness(symbols, length)
        for other in others:
            likeness, pairs = _likeness(symbols, other)
            mean = (own + likeness) / 2
            error = math.sqrt(mean * (1 - mean) * (1 / own_pairs + 1 / pairs))
            if likeness - own > max(_LEAST_GAIN, _ERRORS * error):
                found.append(((likeness - own) / error, other))
    return max(found)[1] if found else None


def _likeness(symbols: Bytes, length: int) -> tuple[float, int]:
    """How often two records have the same symbol at a position, and of how many pairs."""
    rows = symbols[: len(symbols) // length * length].reshape(-1, length)
    counts = np.bincount((np.arange(length) * 256 + rows).ravel())
    pairs = length * len(rows) * (len(rows) - 1) // 2
    return int(counts @ (counts - 1)) / 2 / pairs, pairs


def _classes(page: CodePage) -> Bytes:
    """For each byte, a number that says whether it is a digit, a letter, a blank or another."""
    classes = np.zeros(256, np.uint8)
    for number, members in enumerate((string.digits, string.ascii_letters, " "), 1):
        classes[list(page.encode(members))] = number
    return classes
