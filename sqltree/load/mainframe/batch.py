"""Records as a byte matrix, with vectorised tests of each field."""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal, InvalidOperation
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from sqltree.load.mainframe.codepage import Bytes, Mask
from sqltree.load.mainframe.decoding import Decoder
from sqltree.load.mainframe.fields import Field, FieldTest, VariableTable
from sqltree.load.mainframe.pictures import Picture, Storage
from sqltree.load.mainframe.records import RecordBatch

_HEXADECIMAL = re.compile(r"0[Xx]((?:[0-9A-Fa-f]{2})+)")
_SHOWN_BYTES = 40


class FieldMatrix:
    """The fields of a batch of records, and the faults that have been found in them."""

    def __init__(self, batch: RecordBatch, decoder: Decoder) -> None:
        self.batch, self.decoder = batch, decoder
        self.lengths = batch.lengths
        """The records' lengths. After `widen`, each variable table counts at its full size."""
        self.faults: dict[int, str] = {}
        """The first thing wrong with each bad record, by its place in the batch."""
        self._counts: dict[Field, tuple[NDArray[np.int64], Mask]] = {}
        self._met: dict[FieldTest, Mask] = {}

    @cached_property
    def _bytes(self) -> Bytes:
        """The records' bytes, with a row for each position and a column for each record."""
        return self.batch.data.T.copy()

    def raw(self, field: Field) -> Bytes:
        """A field's bytes in every record."""
        return self._bytes[field.offset : field.end]

    def integers(self, field: Field) -> tuple[NDArray[np.int64], Mask]:
        """A field's value in every record, and which records hold no whole number there."""
        if field not in self._counts:
            self._counts[field] = self.decoder.integers(field.picture, self.raw(field))
        return self._counts[field]

    def meets(self, conditions: Iterable[FieldTest]) -> Mask:
        """Which records meet all the conditions."""
        met = np.ones(len(self.batch), bool)
        for condition in conditions:
            if condition not in self._met:
                self._met[condition] = self._test(condition)
            met &= self._met[condition]
        return met

    def widen(self, slides: Sequence[VariableTable]) -> None:
        """Give each table its full size, which puts every field where the copybook has it."""
        for slide in slides:
            counts = self.integers(slide.count)[0].clip(0, slide.most)
            gaps = (slide.most - counts) * slide.stride * self.meets(slide.when)
            for gap in np.unique(gaps[gaps > 0]):
                moved = np.flatnonzero(gaps == gap)
                self._bytes[slide.end :, moved] = self._bytes[slide.end - gap : -gap, moved]
                self._bytes[slide.end - gap : slide.end, moved] = self.decoder.page.space
            self.lengths = self.lengths + gaps
            self._counts.clear()
            self._met.clear()

    def mark_bad(self, bad: Mask, field: Field, problem: str) -> None:
        """Give each of the `bad` records a fault about this field, unless it has one."""
        for place in map(int, np.flatnonzero(bad)):
            if place not in self.faults:
                self.faults[place] = f"{self._described(field, place)}, which {problem}"

    def _described(self, field: Field, place: int) -> str:
        """Words for where a field is, and what one record holds in it."""
        held = self.raw(field)[:_SHOWN_BYTES, place].tobytes()
        shown = f"X'{held.hex().upper()}{'...' if field.picture.size > len(held) else ''}'"
        page = self.decoder.page
        if field.picture.storage.is_printable and page.can_decode(held):
            text = page.decode(held)
            shown += f" ('{text}')" if text.isprintable() else ""
        elif not field.picture.storage.is_printable and (value := self._value(field.picture, held)):
            shown += f" ({value})"
        return f"{field.label}, at bytes {field.offset + 1}-{field.end}, holds {shown}"

    def _test(self, condition: FieldTest) -> Mask:
        """Which records meet one condition. Each distinct value is decoded only once."""
        field, values = condition.field, condition.values
        if isinstance(values, range):
            counts, bad = self.integers(field)
            return (counts >= values.start) & (counts < values.stop) & ~bad
        cells = np.frombuffer(self.raw(field).T.tobytes(), f"V{field.picture.size}")
        distinct, places = np.unique(cells, return_inverse=True)
        raw = distinct.view(np.uint8).reshape(len(distinct), -1).T
        wanted = {_comparable(field.picture, value) for value in values}
        exact = {bytes.fromhex(found[1]) for found in map(_HEXADECIMAL.fullmatch, values) if found}
        matches = [
            bytes(held) in exact
            or (text is not None and _comparable(field.picture, text) in wanted)
            for held, text in zip(distinct, self._texts(field.picture, raw), strict=True)
        ]
        return np.array(matches, bool)[places]

    def _value(self, picture: Picture, held: bytes) -> str | None:
        return self._texts(picture, np.frombuffer(held, np.uint8)[:, np.newaxis])[0]

    def _texts(self, picture: Picture, raw: Bytes) -> list[str | None]:
        """Each record's value as text, or None where its bytes are no value of the picture."""
        cells, bad = self.decoder.cells(picture, raw)
        return [
            None if is_bad else self.decoder.page.decode(cell.tobytes().replace(b"\0", b""))
            for cell, is_bad in zip(cells.T, bad, strict=True)
        ]


def _comparable(picture: Picture, text: str) -> str | Decimal:
    """The text as a number if it is one in a number field, where 1 and 01 are one value."""
    try:
        number = None if picture.storage is Storage.TEXT else Decimal(text)
    except InvalidOperation:
        return text
    return number if number is not None and number.is_finite() else text
