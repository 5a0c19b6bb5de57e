"""Bad records: each stops the load, unless the user named a file to set them aside in."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TextIO

from sqltree.db.staged import StagedTable, literal
from sqltree.errors import InputError
from sqltree.render.files import new_file

_HEADER = ("record", "reason", "text", "hex")


class Rejects:
    def __init__(self, file: TextIO | None = None) -> None:
        self.count = 0
        self.first = ""
        """What was wrong with the first record that was set aside."""
        self._writer = csv.writer(file) if file else None
        if self._writer:
            self._writer.writerow(_HEADER)

    @property
    def wanted(self) -> bool:
        return self._writer is not None

    def add(self, record_number: int, reason: str, record: bytes) -> None:
        """Set aside a record's bytes. `reason` names the field and what it holds."""
        fault = f"Record {record_number}: {reason.rstrip('.')}."
        self._add(record_number, fault, "", record.hex())

    def add_text(self, line: int, fault: str, text: str) -> None:
        """Set aside a row of text. `fault` is in whole sentences, and names the line."""
        # The apostrophe keeps a spreadsheet from running the row as a formula.
        self._add(line, fault, f"'{text}" if text.lstrip()[:1] in tuple("=+-@") else text, "")

    def _add(self, number: int, fault: str, text: str, hexadecimal: str) -> None:
        if not self._writer:
            raise InputError(f"{fault} To set bad records aside and go on, pass --rejects FILE.")
        self._writer.writerow((number, fault, text, hexadecimal))
        self.count += 1
        self.first = self.first or fault


@contextmanager
def open_rejects(
    path: Path | None, inputs: Iterable[Path], replace: bool, *, excel: bool
) -> Iterator[Rejects]:
    """The file appears only if the block ends well, and never in place of one of the inputs."""
    if path is None:
        yield Rejects()
        return
    if any(path.resolve() == other.resolve() for other in inputs):
        raise InputError(f"The load itself uses {path}. Give --rejects another name.")

    def has_our_header(head: str) -> bool:
        return head.splitlines()[:1] == [",".join(_HEADER)]

    with new_file(path, has_our_header, replace, excel=excel) as file:
        yield Rejects(file)


_SHOWN_CHARACTERS = 60


def shown(text: str) -> str:
    """For a message."""
    return f"'{text[:_SHOWN_CHARACTERS]}...'" if len(text) > _SHOWN_CHARACTERS else f"'{text}'"


def joined(cells: Sequence[str], separator: str) -> str:
    """SQL for the cells as a line of delimited text."""
    needs_quotes = f"contains(c, {literal(separator)}) OR regexp_matches(c, '[\"\\n]')"
    cell = f"""coalesce(if({needs_quotes}, '"' || replace(c, '"', '""') || '"', c), '')"""
    quoted = f"list_transform([{', '.join(cells)}], lambda c: {cell})"
    return f"array_to_string({quoted}, {literal(separator)})"


def screen(staged: StagedTable, rejects: Rejects) -> StagedTable:
    """The rows that have none of their columns' faults."""
    faults = [(column, fault) for column in staged.columns for fault in column.faults]
    if not faults:
        return staged
    which = " ".join(f"WHEN {fault.condition} THEN {n}" for n, (_, fault) in enumerate(faults))
    values = " ".join(f"WHEN {n} THEN {column.as_spelt}" for n, (column, _) in enumerate(faults))
    record = staged.record or joined([column.as_spelt for column in staged.columns], ",")
    marked = f"(SELECT *, CASE {which} END AS fault FROM {staged.source})"
    bad = replace(staged, source=f"{marked} WHERE fault IS NOT NULL")
    count = 0
    for batch in bad.batches(["line", "fault", f"CASE fault {values} END", record]):
        for line, number, value, text in batch:
            column, fault = faults[number]
            where = f"Column '{column.name}' has {shown(value)} {staged.unit} {line}"
            rejects.add_text(line, f"{where}, which {fault.reason}", text)
            count += 1
    good = f"(SELECT * EXCLUDE (fault) FROM {marked} WHERE fault IS NULL)"
    return replace(
        staged,
        source=good if count else staged.source,
        rows=staged.rows - count,
        columns=tuple(replace(column, faults=()) for column in staged.columns),
    )
