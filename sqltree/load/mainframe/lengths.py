"""Records with no descriptor word, whose own fields say how long they are."""

import io
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import BinaryIO

import numpy as np

from sqltree.errors import InputError
from sqltree.load.mainframe.batch import FieldMatrix
from sqltree.load.mainframe.decoding import Decoder
from sqltree.load.mainframe.fields import Field, FieldTest, RecordLayout, VariableTable
from sqltree.load.mainframe.plan import ExtractPlan
from sqltree.load.mainframe.records import TAILS, NumberedRecord, RecordBatch

Measure = Callable[[bytes], int]
"""The length of the record that the bytes start with, or 0 if they start none."""

_CHUNK = 2**20


@dataclass(frozen=True, eq=False)
class RecordLengths:
    """Finds where each record ends, from a length field or from its tables' counts."""

    plan: ExtractPlan
    decoder: Decoder

    def by_counts(self, data: bytes) -> int:
        """The length of a record that ends after the last used occurrence of its tables."""
        for route in self.plan.routes:
            if not route.when or self._meets(route.when, data, []):
                return self._unpadded(route.layout, data)
        return 0

    def by_field(self, field: Field, head: bytes) -> Measure:
        """A function that reads a record's length from one of its fields.

        The length may leave out the field, or all the bytes up to its end. The first records show
        which.
        """

        def measure(uncounted: int) -> Measure:
            def length(data: bytes) -> int:
                found = _number(self.decoder, field, data[field.offset : field.end])
                return 0 if found < 0 or found + uncounted < field.end else found + uncounted

            return length

        def reach(length: Measure) -> tuple[bool, int]:
            lengths, is_whole = self.chain(head, length)
            return is_whole, len(lengths)

        return max(map(measure, (0, field.end, field.picture.size)), key=reach)

    def chain(self, head: bytes, measure: Measure) -> tuple[list[int], bool]:
        """The first records' lengths, and whether they take up all the bytes."""
        lengths: list[int] = []
        try:
            lengths.extend(len(record) for _, record in self.records(io.BytesIO(head), measure))
        except InputError:
            return lengths, False
        return lengths, True

    def records(self, file: BinaryIO, measure: Measure) -> Iterator[NumberedRecord]:
        """The file's records, each as long as `measure` says."""
        size, data, start, number = self.plan.size, b"", 0, 0
        while True:
            if len(data) - start < _CHUNK:
                data, start = data[start:] + file.read(2 * _CHUNK), 0
            if (rest := data[start : start + size + 4]) in TAILS:
                return
            number, length = number + 1, measure(rest)
            if not 0 < length <= len(data) - start:
                raise InputError(
                    f"The length of record {number:,} cannot be told from its fields, or the file "
                    "ends inside it. Check the layout, and that the file came whole."
                )
            yield number, data[start : start + length]
            start += length

    def _unpadded(self, layout: RecordLayout, data: bytes) -> int:
        """The layout's size without its tables' unused occurrences, or 0 for a wrong count."""
        gaps: list[tuple[VariableTable, int]] = []
        for table in layout.tables:
            if all(self._meets(condition, data, gaps) for condition in table.when):
                count = _number(self.decoder, table.count, _bytes_of(table.count, data, gaps))
                if not 0 <= count <= table.most:
                    return 0
                gaps.append((table, (table.most - count) * table.stride))
        return layout.size - sum(gap for _, gap in gaps)

    def _meets(
        self, condition: FieldTest, data: bytes, gaps: list[tuple[VariableTable, int]]
    ) -> bool:
        return _holds(self.decoder, condition, _bytes_of(condition.field, data, gaps))


def _bytes_of(field: Field, data: bytes, gaps: list[tuple[VariableTable, int]]) -> bytes:
    """A field's bytes, in a record that lacks these numbers of bytes from its tables."""
    start = field.offset - sum(gap for table, gap in gaps if table.end <= field.offset)
    return data[start : start + field.picture.size]


def _matrix_of_field(decoder: Decoder, field: Field, held: bytes) -> FieldMatrix:
    """A matrix of one record that holds only this field."""
    data = np.frombuffer(bytes(field.offset) + held, np.uint8)[np.newaxis]
    return FieldMatrix(RecordBatch(np.array([1]), data, np.array([field.end])), decoder)


@lru_cache(maxsize=65_536)
def _number(decoder: Decoder, field: Field, held: bytes) -> int:
    """The whole number in a field's bytes, or -1 if they are none."""
    if len(held) < field.picture.size:
        return -1
    values, bad = _matrix_of_field(decoder, field, held).integers(field)
    return -1 if bad[0] else int(values[0])


@lru_cache(maxsize=65_536)
def _holds(decoder: Decoder, condition: FieldTest, held: bytes) -> bool:
    """Whether a field's bytes meet the condition."""
    is_whole = len(held) == condition.field.picture.size
    return is_whole and bool(_matrix_of_field(decoder, condition.field, held).meets([condition])[0])
