"""Bad records: each stops the load, unless the user named a file to set them aside in."""

import csv
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import TextIO

from sqltree.db.staged import StagedTable, literal
from sqltree.errors import InputError, SqltreeError
from sqltree.render.files import new_file

_HEADER = ("record", "reason", "text", "hex")
_SHOWN_CHARACTERS = 60


class Rejects:
    """The bad records of a load. Without a file to hold them, the first raises an error."""

    def __init__(self, file: TextIO | None = None, path: Path | None = None) -> None:
        self.path = path
        """Where the file goes once the load has succeeded."""
        self.count = 0
        self.first = ""
        """What was wrong with the first record that was set aside."""
        self._file = file
        self._writer = csv.writer(file) if file else None
        if self._writer:
            self._writer.writerow(_HEADER)

    def prepare_to_commit(self) -> None:
        """Fail now, while no table has changed, if the file could not be put in its place."""
        if self._file and self.path:
            self._file.flush()
            _check_not_in_use(self.path)

    def add(self, record_number: int, reason: str, record: bytes) -> None:
        """Set aside a record's bytes. `reason` names the field and what it holds."""
        fault = f"Record {record_number}: {reason.rstrip('.')}."
        self._add(record_number, fault, text="", hexadecimal=record.hex())

    def add_text(self, line: int, fault: str, text: str) -> None:
        """Set aside a row of text. `fault` is in whole sentences, and names the line."""
        # The apostrophe keeps a spreadsheet from running the row as a formula.
        is_formula = text.lstrip().startswith(("=", "+", "-", "@"))
        self._add(line, fault, f"'{text}" if is_formula else text, hexadecimal="")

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
    """Collect bad records in a file that appears only if the block ends well.

    By then the rows are committed, so nothing may fail: if another program has opened the path
    meanwhile, the file gets a name beside it. It never takes the place of one of the `inputs`.
    """
    if path is None:
        yield Rejects()
        return
    if any(path.resolve() == other.resolve() for other in inputs):
        raise InputError(f"The load itself uses {path}. Give --rejects another name.")
    _check_not_in_use(path)
    is_saved_elsewhere = False
    try:
        with new_file(path, _is_rejects_file, replace, excel=excel) as file:
            rejects = Rejects(file, path)
            yield rejects
            if _is_in_use(path):
                rejects.path = _unused_name(path)
                shutil.copy(file.name, rejects.path)
                is_saved_elsewhere = True
    except (OSError, SqltreeError):
        if not is_saved_elsewhere:
            raise


def _is_rejects_file(head: str) -> bool:
    return head.splitlines()[:1] == [",".join(_HEADER)]


def _is_in_use(path: Path) -> bool:
    """Whether a file cannot be replaced, as on Windows while another program has it open."""
    try:
        if path.is_file():
            # Renaming a file to its own name changes nothing, but needs the same access.
            path.resolve().replace(path.resolve())
    except PermissionError:
        return True
    return False


def _check_not_in_use(path: Path) -> None:
    if _is_in_use(path):
        raise SqltreeError(
            f"{path} cannot be replaced, so nothing was loaded. If it is open in another program, "
            "such as Excel, close it and try again."
        )


def _unused_name(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(name for name in names if not name.exists())


def shown(text: str) -> str:
    """The text in quotes for a message, cut short if it is long."""
    return f"'{text[:_SHOWN_CHARACTERS]}...'" if len(text) > _SHOWN_CHARACTERS else f"'{text}'"


def delimited_line_sql(cells: Sequence[str], separator: str) -> str:
    """SQL for the cells as a line of delimited text."""
    needs_quotes = f"contains(c, {literal(separator)}) OR regexp_matches(c, '[\"\\n]')"
    cell = f"""coalesce(if({needs_quotes}, '"' || replace(c, '"', '""') || '"', c), '')"""
    quoted = f"list_transform([{', '.join(cells)}], lambda c: {cell})"
    return f"array_to_string({quoted}, {literal(separator)})"


def screen(staged: StagedTable, rejects: Rejects) -> StagedTable:
    """Set aside the rows that have one of their columns' faults, and return the others."""
    faults = [(column, fault) for column in staged.columns for fault in column.faults]
    if not faults:
        return staged
    conditions, values = [], []
    for number, (column, fault) in enumerate(faults):
        conditions.append(f"WHEN {fault.condition} THEN {number}")
        values.append(f"WHEN {number} THEN {column.as_written}")
    cells = [column.as_written for column in staged.columns]
    record = staged.record or delimited_line_sql(cells, ",")
    # Each row with the number of its first fault, or NULL.
    marked = f"(SELECT *, CASE {' '.join(conditions)} END AS fault FROM {staged.source})"
    bad = replace(staged, source=f"{marked} WHERE fault IS NOT NULL")
    rejected = 0
    for batch in bad.batches(["line", "fault", f"CASE fault {' '.join(values)} END", record]):
        for line, number, value, text in batch:
            column, fault = faults[number]
            where = f"Column '{column.name}' has {shown(value)} {staged.unit} {line}"
            rejects.add_text(line, f"{where}, which {fault.reason}", text)
            rejected += 1
    good = f"(SELECT * EXCLUDE (fault) FROM {marked} WHERE fault IS NULL)"
    return replace(
        staged,
        source=good if rejected else staged.source,
        rows=staged.rows - rejected,
        columns=tuple(replace(column, faults=()) for column in staged.columns),
    )
