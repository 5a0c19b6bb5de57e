"""Cutting a file into records, a batch at a time."""

import codecs
import gzip
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import cast

import numpy as np
from numpy.typing import NDArray

from sqltree.errors import InputError
from sqltree.load.mainframe.codepage import Bytes, CodePage, Mask
from sqltree.load.source import open_bytes
from sqltree.options.loading import LONGEST_RECORD

_HEAD_BYTES = 2**18
_BATCH_BYTES = 4_000_000
_BATCH_RECORDS = 10_000
_END_OF_FILE = b"\x1a"
# What an editor or a transfer adds after the last record.
TAILS = (b"", b"\n", b"\r\n", _END_OF_FILE, b"\r\n" + _END_OF_FILE)

NumberedRecord = tuple[int, bytes]
"""A record's number in the file, from 1, and its bytes."""


@dataclass(frozen=True)
class Extract:
    """An open file of records, uncompressed."""

    file: "io.BufferedReader[io.RawIOBase]"
    head: bytes
    """The file's first bytes, which reading it gives again."""
    length: int | None
    """The file's length in bytes, which is unknown for a long compressed file."""


@dataclass(frozen=True)
class RecordBatch:
    """Some records, as a matrix of bytes."""

    numbers: NDArray[np.int64]
    data: Bytes
    """A row for each record, cut or padded with spaces to one size."""
    lengths: NDArray[np.int64]
    """The records' lengths in the file."""
    originals: NDArray[np.object_] | None = None
    """The records' own bytes, where `data` may differ from them."""

    def __len__(self) -> int:
        return len(self.numbers)

    def record(self, place: int) -> bytes:
        """The bytes of one record, as the file has them."""
        return bytes(self.data[place] if self.originals is None else self.originals[place])

    def only(self, kept: Mask) -> "RecordBatch":
        """The batch of the records that the mask keeps."""
        if kept.all():
            return self
        originals = None if self.originals is None else self.originals[kept]
        return RecordBatch(self.numbers[kept], self.data[kept], self.lengths[kept], originals)


@contextmanager
def open_extract(path: Path) -> Iterator[Extract]:
    with open_bytes(path, str(path)) as source:
        file = io.BufferedReader(cast(io.RawIOBase, source), _HEAD_BYTES)
        head, length = file.peek(), path.stat().st_size
        if isinstance(source, gzip.GzipFile):
            yield Extract(file, head, len(head) if len(head) < _HEAD_BYTES else None)
        else:
            yield Extract(file, head, length)


def fixed_batches(
    extract: Extract, length: int, size: int, page: CodePage
) -> Iterator[RecordBatch]:
    """Batches of records that all have `length` bytes, for a layout of `size`."""
    if extract.length is not None and extract.length % length > max(map(len, TAILS)):
        raise _wrong_length_error(extract.length, length)
    done = 0
    while chunk := extract.file.read(length * _batch_records(max(length, size))):
        count, rest = divmod(len(chunk), length)
        if chunk[len(chunk) - rest :] not in TAILS:
            raise _wrong_length_error(done * length + len(chunk), length)
        data = np.frombuffer(chunk, np.uint8, count * length).reshape(count, length)
        if count and length < size:
            yield from batches(enumerate(map(bytes, data), done + 1), size, page)
        elif count:
            yield RecordBatch(np.arange(done + 1, done + count + 1), data, np.full(count, length))
        done += count


def _wrong_length_error(total: int, length: int) -> InputError:
    count, rest = divmod(total, length)
    return InputError(
        f"The file's length does not fit the layout: its {total:,} bytes make {count:,} records "
        f"of {length:,} bytes, with {rest:,} left over. Check the layout, and that the file came "
        "whole and in binary mode. Padded records need --record-length N, and records that vary "
        "in length need --records rdw or --records lines."
    )


def batches(records: Iterator[NumberedRecord], size: int, page: CodePage) -> Iterator[RecordBatch]:
    """Batches of records of any length, each cut or padded to `size`."""
    space = bytes([page.space])
    while some := _next_records(records, _batch_records(size)):
        numbers, originals = zip(*some, strict=True)
        joined = b"".join([record[:size].ljust(size, space) for record in originals])
        data = np.frombuffer(joined, np.uint8).reshape(len(some), size)
        lengths = np.fromiter(map(len, originals), np.int64)
        yield RecordBatch(np.array(numbers), data, lengths, np.array(originals, object))


def _next_records(records: Iterator[NumberedRecord], most: int) -> Sequence[NumberedRecord]:
    """The next records, up to `most` or a limit in bytes, since they may outgrow their layout."""
    some, room = [], _BATCH_BYTES
    for record in islice(records, most):
        some.append(record)
        if (room := room - len(record[1])) < 0:
            break
    return some


def _batch_records(size: int) -> int:
    return max(1, min(_BATCH_RECORDS, _BATCH_BYTES // size))


def text_lines(extract: Extract, size: int, page: CodePage) -> Iterator[NumberedRecord]:
    """The file's lines without their ends, but for blank ones that are shorter than a record."""
    if not page.is_ebcdic and extract.head.startswith(codecs.BOM_UTF8):
        extract.file.read(len(codecs.BOM_UTF8))
    number, rest, space = 0, b"", bytes([page.space])
    lengths: set[int] = set()
    while chunk := extract.file.read(_BATCH_BYTES):
        # A CRLF must not fall into two chunks.
        if chunk.endswith(b"\r") and page.line_end.fullmatch(b"\r" + extract.file.peek()[:1]):
            chunk += extract.file.read(1)
        *lines, rest = page.line_end.split(rest + chunk)
        if max(map(len, [*lines, rest])) > LONGEST_RECORD:
            raise InputError(f"A line is over the limit of {LONGEST_RECORD:,} bytes.")
        for place, line in enumerate(lines, number + 1):
            if len(line) >= size or line.strip(space):
                lengths.add(min(len(line), size))
                yield place, line
        number += len(lines)
    if (rest := rest.removesuffix(_END_OF_FILE)).strip(space):
        if len(rest) < size and lengths == {size}:
            raise InputError(
                f"The file seems cut off: line {number + 1:,} has {len(rest):,} of the "
                f"{size:,} bytes that the others have, and no line end."
            )
        yield number + 1, rest


def binary_lines(extract: Extract, length: int, page: CodePage) -> Iterator[NumberedRecord]:
    """The file's lines of `length` bytes each, whose binary fields may look like line ends."""
    found = page.line_end.match(extract.head, length)
    end, number = found[0] if found else b"\n", 0
    while (line := extract.file.read(length + len(end))) not in TAILS:
        number += 1
        if len(line) < length or line[length:] not in (end, b"", _END_OF_FILE):
            raise InputError(
                f"The file's length does not fit the layout: line {number:,} does not end after "
                f"{length:,} bytes. Lines with COMP or COMP-3 fields must all be that long, or as "
                "long as --record-length says."
            )
        yield number, line[:length]


def looks_like_lines(head: bytes, length: int, page: CodePage) -> bool:
    """Whether a line end follows each of the first records."""
    record = re.compile(b"(?:.{%d}(?:%s)){2,}" % (length, page.line_end.pattern), re.DOTALL)
    found = record.match(head)
    return found is not None and len(head) - found.end() <= length + 1
