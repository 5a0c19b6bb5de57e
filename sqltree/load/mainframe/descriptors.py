"""Records that each start with a record descriptor word (RDW), which gives their length."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from typing import BinaryIO

from sqltree.errors import InputError
from sqltree.load.mainframe.records import NumberedRecord

_WORD = 4
_BEYOND_CHANCE = 100


@dataclass(frozen=True)
class DescriptorStyle:
    """One of the ways in which programs write descriptor words."""

    name: str
    counts_itself: bool = True
    little_endian: bool = False
    blocked: bool = False

    def length(self, word: bytes) -> int:
        """The length of the data after a word, or a negative number if it is not of this style."""
        ordered = word[::-1] if self.little_endian else word
        if len(word) < _WORD or any(ordered[2:]):
            return -1
        stated = int.from_bytes(ordered[:2])
        return stated - _WORD if self.counts_itself else stated

    def block_length(self, word: bytes) -> int:
        """The length of the block after a block descriptor word (BDW).

        An extended one has its first bit set, and the length in all the others.
        """
        is_extended = len(word) == _WORD and word[0] >= 0x80
        return int.from_bytes(word) - 2**31 - _WORD if is_extended else self.length(word)


_STYLES = (
    DescriptorStyle("IBM's RDW"),
    DescriptorStyle("IBM's RDW, in blocks with a BDW", blocked=True),
    DescriptorStyle("an RDW that does not count itself", counts_itself=False),
    DescriptorStyle(
        "a little-endian RDW that does not count itself", counts_itself=False, little_endian=True
    ),
    DescriptorStyle("a little-endian RDW", little_endian=True),
)


def find_style(head: bytes, size: int) -> DescriptorStyle:
    """The style whose words lead furthest from one to the next, in records of up to `size`.

    Read in a wrong style, a word points into the middle of a record, and the chain breaks.
    """

    def reach(style: DescriptorStyle) -> tuple[int, bool]:
        lengths, _ = _chain(head, style)
        return sum(length > 0 for length in lengths), max(lengths, default=0) <= size

    return max(_STYLES, key=reach)


def looks_described(head: bytes, length: int) -> bool:
    """Whether a file that should have records of `length` bytes has descriptor words instead."""
    lengths, is_whole = _chain(head, find_style(head, length))
    lengths = list(filter(None, lengths))
    # Words that fall a record apart are just the record's own first field.
    return len(lengths) > (1 if is_whole else _BEYOND_CHANCE) and {length - _WORD} != set(lengths)


def _chain(head: bytes, style: DescriptorStyle) -> tuple[list[int], bool]:
    """The lengths of the records that the words lead to, and whether they take up all the bytes."""
    lengths: list[int] = []
    try:
        for _, record in described_records(io.BytesIO(head), style):
            lengths.append(len(record))
    except InputError:
        return lengths, False
    return lengths, True


def described_records(file: BinaryIO, style: DescriptorStyle) -> Iterator[NumberedRecord]:
    """The file's records without their descriptor words."""
    number = offset = block_end = 0
    while word := file.read(_WORD):
        starts_block = style.blocked and offset == block_end
        length = style.block_length(word) if starts_block else style.length(word)
        if starts_block:
            block_end = offset + _WORD + length
        # A record may be empty, but a block may not.
        shortest = 1 if starts_block else 0
        if length < shortest or (style.blocked and offset + _WORD + length > block_end):
            raise InputError(
                f"Record {number + 1:,}, at byte {offset + 1:,}, starts with "
                f"X'{word.hex().upper()}', which is no record descriptor word. Check that the "
                "transfer was binary and kept the RDWs. Spanned records (VBS) are not supported."
            )
        offset += _WORD
        if starts_block:
            continue
        number, record = number + 1, file.read(length)
        if len(record) < length:
            raise InputError(
                f"The file's length does not fit its descriptor words: record {number:,} needs "
                f"{length:,} bytes, and {len(record):,} are left. Was the transfer cut off?"
            )
        offset += length
        yield number, record
    if offset < block_end:
        raise InputError(f"The file ends inside a block, after record {number:,}. Was it cut off?")
