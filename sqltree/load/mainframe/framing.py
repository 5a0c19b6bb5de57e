"""Choosing how to cut a file into records, and refusing one that is plainly of another kind."""

import string
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice

import numpy as np

from sqltree.errors import InputError
from sqltree.load.mainframe.codepage import DEFAULT_EBCDIC, CodePage
from sqltree.load.mainframe.descriptors import described_records, find_style, looks_described
from sqltree.load.mainframe.fields import Field
from sqltree.load.mainframe.lengths import Measure, RecordLengths
from sqltree.load.mainframe.period import better_length
from sqltree.load.mainframe.records import (
    Extract,
    NumberedRecord,
    RecordBatch,
    batches,
    binary_lines,
    fixed_batches,
    looks_like_lines,
    text_lines,
)
from sqltree.load.notes import FormatNote

_COMMON = string.ascii_letters + string.digits + " "
_ENOUGH_RECORDS = 3
_SAMPLE_RECORDS = 100
_CHAIN_BYTES = 2**16


@dataclass(frozen=True)
class Framing:
    """How a file is cut into records."""

    records: str
    """How records are delimited: fixed, lines, rdw or varying."""
    record_length: int | None
    size: int
    """The length of the layout, in bytes."""
    is_text: bool
    """Whether the layout has no binary fields."""
    page: CodePage
    lengths: RecordLengths | None = None
    """The lengths that records give themselves, which only a copybook can tell."""

    def batches(self, extract: Extract, notes: list[str]) -> Iterator[RecordBatch]:
        """The file's records in batches, once its first bytes are seen to fit the framing."""
        length, page = self.record_length or self.size, self.page
        if self.records == "rdw":
            style = find_style(extract.head, length)
            notes.append(
                FormatNote(f"Records: up to {length:,} bytes after {style.name}, in {page.name}.")
            )
            records = described_records(extract.file, style)
            return self._checked(_filled(records, notes))
        if self.records == "varying" and (lengths := self.lengths):
            field = lengths.plan.length_field
            measure = lengths.by_field(field, extract.head) if field else lengths.by_counts
            told_by = field.label if field else "their tables' counts"
            notes.append(
                FormatNote(f"Records: up to {length:,} bytes, by {told_by}, in {page.name}.")
            )
            return batches(lengths.records(extract.file, measure), self.size, page)
        if self.records == "lines":
            notes.append(FormatNote(f"Records: lines of up to {length:,} bytes, in {page.name}."))
            lines = (text_lines if self.is_text else binary_lines)(extract, length, page)
            return self._checked(lines)
        if self.record_length is None:
            self._check_fixed(extract)
        notes.append(FormatNote(f"Records: {length:,} bytes each, in {page.name}."))
        return fixed_batches(extract, length, self.size, page)

    def _checked(self, records: Iterator[NumberedRecord]) -> Iterator[RecordBatch]:
        """Batches of records of varying length, unless the first are all too short by as much.

        Records may lack trailing blanks, but then they differ in length, or end in no blank.
        """
        first = list(islice(records, _SAMPLE_RECORDS))
        sizes, space = {len(record) for _, record in first}, bytes([self.page.space])
        if self.lengths and len(first) >= _ENOUGH_RECORDS and len(sizes) == 1:
            (size,), plan = sizes, self.lengths.plan
            is_short = all(
                not route.layout.tables and max(c.field.end for c in route.layout.columns) > size
                for route in plan.routes
            )
            # Nor would they all end inside a column, and with as many bytes in it.
            is_inside = any(f.offset < size < f.end for f in plan.fields())
            is_untrimmed = any(record.endswith(space) for _, record in first)
            is_untrimmed |= is_inside and self.records == "rdw"
            if is_short and is_untrimmed and not self.record_length:
                raise InputError(
                    f"The first records all have {size:,} bytes, and the layout has {self.size:,}. "
                    f"Check the layout. If it is right, pass --record-length {self.size}."
                )
        return batches(chain(first, records), self.size, self.page)

    def _check_fixed(self, extract: Extract) -> None:
        """Refuse a file whose records are not of the layout's fixed length.

        A file of another kind may well have a length that the layout's divides.
        """
        head = extract.head
        if looks_described(head, self.size):
            raise InputError("The file's records start with descriptor words. Pass --records rdw.")
        if any(
            looks_like_lines(head, self.size, page) or (self.is_text and _has_lines(head, page))
            for page in (self.page, CodePage("ascii"))
        ):
            raise InputError("The file's records end with line ends. Pass --records lines.")
        _check_padding(head, self.size, self.page)
        if self.lengths and head:
            self._check_varying(head[:_CHAIN_BYTES], extract.length, self.lengths)
        is_whole = not (extract.length or 0) % self.size
        if is_whole and (other := better_length(head, extract.length, self.size, self.page)):
            raise InputError(
                f"The file's bytes line up in records of {other:,}, and the layout has "
                f"{self.size:,}. Check it for a field too many or too few. If it is right, pass "
                f"--record-length {self.size}."
            )

    def _check_varying(self, head: bytes, total: int | None, lengths: RecordLengths) -> None:
        """Refuse a file whose records end where their counts or a length field say."""

        def fits(measure: Measure) -> int:
            """How many records it finds, or 0 unless they vary and take up the bytes."""
            found, is_whole = lengths.chain(head, measure)
            reaches = is_whole if total == len(head) else len(head) - sum(found) < self.size
            varies = len(found) > 1 and min(found) < max(found) <= self.size
            return len(found) if reaches and varies else 0

        starts = range(0, len(head) - self.size + 1, self.size)
        records = [head[start : start + self.size] for start in starts]

        def is_padded(measure: Measure) -> bool:
            """Whether fixed records make sense too, with only padding after their ends."""
            return not (total or 0) % self.size and all(
                0 < (end := measure(record)) <= self.size
                and not record[end:].translate(None, blanks)
                for record in records
            )

        # The last two end a packed zero.
        blanks = bytes([0, self.page.space, self.page.zero, 0x0C, 0x0F])
        layouts = [route.layout for route in lengths.plan.routes]
        has_tables = any(layout.tables for layout in layouts)
        if has_tables and fits(lengths.by_counts) and not is_padded(lengths.by_counts):
            raise InputError(
                "The file's records end after their last used occurrence. Pass --records varying."
            )
        field = layouts[0].columns[0].field
        if field.picture.digits and not (field.picture.scale or has_tables):
            measure = lengths.by_field(field, head)
            # Where most bytes could be a length, any of them leads on to another.
            tried = range(min(len(head), _SAMPLE_RECORDS * 10))
            plausible = sum(0 < measure(head[i : i + field.end]) <= self.size for i in tried)
            chance = plausible / len(tried)
            if chance < 0.5 and chance ** fits(measure) < 0.05 and not is_padded(measure):
                raise InputError(
                    f"Each record starts with its length. Pass --length-field {field.label}."
                )


def _filled(records: Iterator[NumberedRecord], notes: list[str]) -> Iterator[NumberedRecord]:
    """The records that are not empty."""
    empty = 0
    for number, record in records:
        if record:
            yield number, record
        else:
            empty += 1
    if empty:
        notes.append(f"Empty records skipped: {empty:,}.")


def check_default_encoding(text: bytes, page: CodePage) -> None:
    """Refuse EBCDIC that is about to be read as ASCII, and the reverse."""
    other = "ascii" if page.is_ebcdic else DEFAULT_EBCDIC
    text = text.replace(b"\0", b"")
    if len(text.translate(None, _COMMON.encode(other))) * 2 < len(text):
        if not page.is_ebcdic:
            raise InputError(
                f"The file looks like EBCDIC. Name its code page, as in --encoding {other}."
            )
        lines = ", and --records lines if each record is a line" if b"\n" in text else ""
        raise InputError(f"The file looks like ASCII. Pass --encoding {other}{lines}.")


def printable_bytes(batch: RecordBatch, fields: Sequence[Field]) -> bytes:
    """The bytes of the first records' text and DISPLAY fields, which show the encoding."""
    printable = np.zeros(batch.data.shape[1], bool)
    for field in sorted(fields, key=lambda field: not field.picture.storage.is_printable):
        printable[field.offset : field.end] = field.picture.storage.is_printable
    inside = np.arange(len(printable)) < batch.lengths[:_SAMPLE_RECORDS, np.newaxis]
    return batch.data[:_SAMPLE_RECORDS][inside & printable].tobytes()


def _has_lines(head: bytes, page: CodePage) -> bool:
    """Whether the bytes are several lines of text, with no other control characters."""
    lines = page.line_end.split(head)
    return len(lines) > _ENOUGH_RECORDS and not page.has_controls(b"".join(lines))


def _check_padding(head: bytes, length: int, page: CodePage) -> None:
    """Refuse records that are padded to a multiple of their length.

    They would load as rows with blank ones between.
    """
    rows = np.frombuffer(head, np.uint8, len(head) // length * length).reshape(-1, length)
    filled = np.flatnonzero(((rows != page.space) & (rows != 0)).any(axis=1))
    step = int(np.gcd.reduce(filled)) if len(filled) >= _ENOUGH_RECORDS else 1
    if step > 1 and len(filled) * step >= len(rows):
        raise InputError(
            f"Only one record in {step} holds anything. If records are padded, pass "
            f"--record-length {step * length}. If the others are blank, pass "
            f"--record-length {length}."
        )
