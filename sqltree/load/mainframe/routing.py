"""Sending each record to its layout, and checking the count that a trailer gives."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from sqltree.errors import InputError
from sqltree.load.mainframe.batch import FieldMatrix
from sqltree.load.mainframe.codepage import Mask
from sqltree.load.mainframe.decoding import Decoder
from sqltree.load.mainframe.fields import FieldTest
from sqltree.load.mainframe.plan import ExtractPlan, Trailer
from sqltree.load.mainframe.records import RecordBatch
from sqltree.load.mainframe.rows import RowWriter
from sqltree.load.rejects import Rejects
from sqltree.options.loading import ReadOptions

_MOST_UNCOUNTED = 4


@dataclass
class RecordRouter:
    """Sends each record to its layout's writer, and counts the records of each sort."""

    plan: ExtractPlan
    writers: Sequence[RowWriter]
    decoder: Decoder
    reading: ReadOptions
    rejects: Rejects
    records: int = 0
    skipped: int = 0
    trailers: int = 0
    stated_count: int = 0
    """How many records the trailers say that the file has."""

    def read(self, batches: Iterable[RecordBatch], notes: list[str]) -> None:
        for batch, is_last in _with_last(batches):
            self.records += len(batch)
            self._route(batch, is_last)
        if self.skipped:
            notes.append(f"Records skipped: {self.skipped:,}.")
        if self.plan.trailer:
            self._check_count(self.plan.trailer, notes)

    def _route(self, batch: RecordBatch, is_last: bool) -> None:
        """Count the batch's trailers and skipped records, write the others, and reject the bad."""
        whole = FieldMatrix(batch, self.decoder)
        last = (batch.numbers == batch.numbers[-1]) & is_last
        unrouted = ~(last & self.reading.skips_last)
        if trailer := self.plan.trailer:
            is_trailer = whole.meets([trailer.when]) if trailer.when else last
            self._add_count(trailer, FieldMatrix(batch.only(is_trailer), self.decoder))
        else:
            is_trailer = np.zeros_like(last)
        for lines in self.reading.skipped_ranges():
            unrouted &= (batch.numbers < lines.start) | (batch.numbers >= lines.stop)
        if self.plan.skipped:
            unrouted &= ~whole.meets([self.plan.skipped])
        self.skipped += int((~unrouted & ~is_trailer).sum())
        unrouted &= ~is_trailer
        matrices = [whole]
        for route, writer in zip(self.plan.routes, self.writers, strict=True):
            if (own := unrouted & _meeting(whole, route.when)).any():
                matrices.append(FieldMatrix(batch.only(own), self.decoder))
                writer.write(matrices[-1])
                unrouted &= ~own
        if self.plan.record_type:
            problem = "no --layout or --skip-type lists"
            whole.mark_bad(unrouted, self.plan.record_type, problem)
        bad_records = [
            (int(matrix.batch.numbers[place]), fault, matrix.batch.record(place))
            for matrix in matrices
            for place, fault in matrix.faults.items()
        ]
        for number, fault, record in sorted(bad_records):
            self.rejects.add(number, fault, record)

    def _add_count(self, trailer: Trailer, matrix: FieldMatrix) -> None:
        """Add up the counts that these trailer records state."""
        if not len(matrix.batch):
            return
        counts, bad = matrix.integers(trailer.count)
        matrix.mark_bad(bad | (counts < 0), trailer.count, "is no count")
        for place, fault in matrix.faults.items():
            raise InputError(
                f"Record {matrix.batch.numbers[place]:,} should be the trailer, but {fault}. "
                "Was the file cut off?"
            )
        self.trailers += len(counts)
        self.stated_count += sum(counts.tolist())

    def _check_count(self, trailer: Trailer, notes: list[str]) -> None:
        """Refuse a file whose trailers state another number of records than it has."""
        label = trailer.count.label
        if not self.trailers:
            raise InputError(f"No record holds {label}, so the file may have been cut off.")
        # To accept a count with or without the trailer would let a lost record pass.
        uncounted = self.trailers + self.skipped if trailer.uncounted is None else trailer.uncounted
        if (found := self.records - uncounted) != self.stated_count:
            rest = self.records - self.stated_count
            advice = (
                f" If the count is meant to cover all records but {rest}, pass "
                f"--trailer-count {label}:{rest}."
            )
            raise InputError(
                f"{label} says {self.stated_count:,} records, but the file has {found:,}, besides "
                f"{uncounted:,} that are not counted. Nothing was loaded."
                + (advice if 0 <= rest <= max(uncounted, _MOST_UNCOUNTED) else "")
            )
        notes.append(f"{label} says {found:,} records, and the file has them.")


def _meeting(matrix: FieldMatrix, condition: FieldTest | None) -> Mask:
    return matrix.meets([condition] if condition else [])


def _with_last(batches: Iterable[RecordBatch]) -> Iterator[tuple[RecordBatch, bool]]:
    """Each batch, with whether it is the last."""
    held = None
    for batch in batches:
        if held is not None:
            yield held, False
        held = batch
    if held is not None:
        yield held, True
