"""Checking one layout's records, and staging them as rows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from sqltree.db.staged import StagedTable
from sqltree.load.inference.number_dates import as_date
from sqltree.load.mainframe.batch import FieldMatrix
from sqltree.load.mainframe.codepage import Bytes, Mask
from sqltree.load.mainframe.columns import OutputColumn
from sqltree.load.mainframe.decoding import PROBLEMS
from sqltree.load.mainframe.fields import FieldTest, RecordLayout
from sqltree.load.mainframe.pictures import Storage
from sqltree.load.staging import Scratch, scan_of
from sqltree.options.loading import Load

# Text with a control character is refused, so cells need no quoting.
_SEPARATOR = "\x1f"


@dataclass
class RowWriter:
    """Decodes one layout's records, and appends them to a staged file."""

    layout: RecordLayout
    outputs: Sequence[OutputColumn]
    options: Load
    file: Path
    rows: int = 0

    def __post_init__(self) -> None:
        self.file.touch()

    def write(self, matrix: FieldMatrix) -> None:
        """Write the good records. The bad ones are left out, and named in the matrix's faults."""
        matrix.widen(self.layout.slides)
        for requirement in self.layout.requirements:
            met = np.logical_or.reduce([matrix.meets([one]) for one in requirement.any_of])
            bad = matrix.meets(requirement.when) & ~met
            matrix.mark_bad(bad, requirement.any_of[0].field, requirement.problem)
        self._check_long_records(matrix)
        page, numbers = matrix.decoder.page, matrix.batch.numbers
        separator = np.full((1, len(numbers)), page.encode(_SEPARATOR)[0], np.uint8)
        line_end = np.full((1, len(numbers)), page.encode("\n")[0], np.uint8)
        parts = [matrix.decoder.padded(numbers, len(str(numbers[-1])))]
        for output in self.outputs:
            parts += [separator, self._cells(matrix, output)]
        lines = np.concatenate([*parts, line_end])
        # Zero bytes are dropped below, which removes both padding and bad records.
        lines[:, list(matrix.faults)] = 0
        with self.file.open("ab") as staged:
            staged.write(page.decode(lines.T.tobytes().translate(None, b"\0")).encode())
        self.rows += len(numbers) - len(matrix.faults)

    def staged(self, scratch: Scratch) -> StagedTable:
        """All the rows that were written, as a staged table."""
        columns = tuple(output.staged(f"c{place}") for place, output in enumerate(self.outputs))
        # Four bytes a character, and the record's number.
        longest = 4 * sum(column.longest + 1 for column in columns) + 100
        source = scan_of(self.file, len(columns), _SEPARATOR, "", longest)
        staged = StagedTable(
            scratch.connection, scratch.folder, source, columns, self.rows, unit="in record"
        )
        dated = (
            as_date(staged, column, output.form == "julian", self.options)
            if output.is_date
            else column
            for output, column in zip(self.outputs, columns, strict=True)
        )
        return replace(staged, columns=tuple(dated))

    def _cells(self, matrix: FieldMatrix, output: OutputColumn) -> Bytes:
        """One column's text in every record, with a fault for each record that is bad there."""
        field = output.column.field
        present = matrix.meets(output.column.when)
        self._check_short_records(matrix, output, present)
        if self.options.missing:
            missing = tuple(word.strip() for word in self.options.missing)
            present &= ~matrix.meets([FieldTest(field, missing)])
        cells, bad = matrix.decoder.cells(field.picture, matrix.raw(field), output.form == "text")
        problem = PROBLEMS[field.picture.storage]
        if field.picture.storage is Storage.TEXT:
            problem += f" in {matrix.decoder.page.name}. Check --encoding, or --omit the field"
        matrix.mark_bad(bad & present, field, problem)
        return cells if present.all() else cells * present

    def _check_short_records(
        self, matrix: FieldMatrix, output: OutputColumn, present: Mask
    ) -> None:
        """Mark as bad the records that end before the field does.

        A record passes if all that it lacks may be trailing blanks.
        """
        field = output.column.field
        cut = present & (matrix.lengths < field.end)
        if self.options.framing == "lines":
            # Transfers drop a line's trailing blanks, which loses nothing but half a number.
            needs_all = field.picture.storage is Storage.ZONED
            cut &= (matrix.lengths > field.offset) & needs_all
            cut[cut] = (matrix.raw(field)[:, cut] != matrix.decoder.page.space).any(axis=0)
        elif self.options.has_lengths and field.picture.storage is Storage.TEXT:
            # So do programs that write records of varying length. A count's promise must be kept.
            is_promised = any(isinstance(when.values, range) for when in output.column.when)
            cut &= (matrix.lengths <= field.offset) & is_promised
        for place in map(int, np.flatnonzero(cut)):
            matrix.faults.setdefault(
                place,
                f"its {matrix.batch.lengths[place]:,} bytes end too soon for {field.label}, at "
                f"bytes {field.offset + 1}-{field.end}",
            )

    def _check_long_records(self, matrix: FieldMatrix) -> None:
        """Mark as bad the records that hold more than their layout describes."""
        if self.options.framing == "fixed":
            return
        page = matrix.decoder.page
        # Unless the user said that tables slide, only the exact length shows that they do.
        is_exact = bool(self.layout.slides) and not self.options.after_occurs
        most = self.layout.size if is_exact else self.options.record_length or self.layout.size
        for place in map(int, np.flatnonzero(matrix.lengths > most)):
            record = matrix.batch.record(place)
            room = len(record) - (matrix.lengths[place] - most)
            if is_exact:
                advice = "Pass --after-occurs stay if tables are padded to their full size"
            elif (
                self.options.records == "lines"
                and page.can_decode(record)
                and (len(page.decode(record)) <= room)
            ):
                advice = (
                    "A copybook counts bytes, and this line seems laid out in characters. Convert "
                    "the file to an encoding such as cp1252"
                )
            elif record[room:].translate(None, bytes([0, page.space])):
                advice = "If the rest is of no use, pass --record-length"
            else:
                continue
            fault = f"it has {len(record):,} bytes, and the layout has {room:,}. {advice}"
            matrix.faults.setdefault(place, fault)
