"""Putting a file's staged tables into the database, and recording that they hold it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from sqltree.db.engines.bulk import BulkPath
from sqltree.db.engines.table_changes import Shape
from sqltree.db.publishing.publisher import Contents, write_tables
from sqltree.db.relations import Relation, TableName
from sqltree.db.session import Session
from sqltree.db.staged import StagedTable
from sqltree.errors import InputError
from sqltree.load.ledger import Ledger, type_note
from sqltree.metadata.facts import FactsTable
from sqltree.model.columns import Column
from sqltree.model.facts import Facts


@dataclass(frozen=True)
class TableLoad:
    """Staged rows, and how they go into their table."""

    table: TableName
    staged: StagedTable
    shape: Shape
    """The name and native type of each staged column."""
    old: Relation | None
    """The table as it was when the rows were fitted to it."""
    inferred: frozenset[str]
    """The columns whose type this load or an earlier one chose."""
    kept: Sequence[str] = ()
    """The table's columns that the file lacks, and that the database fills."""
    append: bool = False
    facts: Facts | None = None
    """The codebook and other facts to keep with the table, in place of any that it has."""


@dataclass
class WriteSummary:
    """What writing one table did, which the steps of the transaction fill in."""

    rows: int = 0
    method: str = ""
    loaded_before: str | None = None
    """The time of an earlier load of the file, if that is why nothing was added."""
    held: int = 0
    """The rows that the table had and keeps."""


@dataclass(frozen=True)
class TableWriter:
    """Writes all the tables of one source in one transaction."""

    session: Session
    bulk: BulkPath
    file_name: str
    digest: str
    again: bool
    """Whether to append even if the table holds the file."""

    def write(self, table_loads: Sequence[TableLoad]) -> list[WriteSummary]:
        for table_load in table_loads:
            self._ledger(table_load.table).prepare()
            if table_load.facts:
                FactsTable(self.session, table_load.table).prepare()
        summaries = [WriteSummary() for _ in table_loads]
        write_tables(self.session, list(map(self._contents, table_loads, summaries)))
        return summaries

    def _contents(self, table_load: TableLoad, summary: WriteSummary) -> Contents:
        """The steps by which the publisher writes one table."""

        def check(old: Relation) -> None:
            if old != table_load.old:
                raise InputError(f"The table '{old.name}' changed while the file was being read.")

        return Contents(
            table_load.table,
            table_load.shape,
            partial(self._fill, table_load, summary),
            check,
            append=table_load.append,
            kept=table_load.kept,
            record=partial(self._record, table_load, summary),
            settle=partial(self._settle, table_load),
        )

    def _fill(self, table_load: TableLoad, summary: WriteSummary, target: TableName) -> None:
        """Send the rows, unless they are to be appended and the table already holds them."""
        if table_load.append:
            name = self.session.dialect.quote_table(target)
            summary.held = self.session.value(f"SELECT COUNT(*) FROM {name}")
            if table_load.staged.rows and summary.held:
                summary.loaded_before = self._loaded_before(target, summary.held)
        if table_load.staged.rows and not summary.loaded_before:
            summary.method = self.bulk.fill(self.session, target, table_load.staged)
            summary.rows = table_load.staged.rows

    def _record(
        self,
        table_load: TableLoad,
        summary: WriteSummary,
        table: TableName,
        columns: Sequence[Column],
    ) -> None:
        """Store the codebook and the ledger's entry, in the transaction that adds the rows."""
        if not summary.rows:
            return
        if table_load.facts:
            FactsTable(self.session, table).write(table_load.facts)
        ledger = self._ledger(table)
        if not summary.held:
            ledger.clear()
        notes = [column.name for column in table_load.staged.columns if column.provisional]
        notes += [type_note(column) for column in columns if column.name in table_load.inferred]
        ledger.add(self.digest, self.file_name, summary.rows, summary.held + summary.rows, notes)

    def _loaded_before(self, table: TableName, held: int) -> str | None:
        """When the table was given this file, or None if the rows are to be added.

        `held` is the number of rows that the table has now.
        """
        ledger = self._ledger(table)
        entries = ledger.entries()
        has_shrunk = any(held < (entry.table_rows or 0) for entry in entries)
        same = next((entry for entry in entries if entry.digest == self.digest), None)
        if same is None or self.again:
            if has_shrunk:
                ledger.note_deletions()
            return None
        if has_shrunk or same.table_rows is None:
            raise InputError(
                f"This file was loaded into '{table}' at {same.loaded_at} UTC, and rows have been "
                "deleted from the table since. If those were this file's rows, pass --again."
            )
        return same.loaded_at

    def _settle(self, table_load: TableLoad, session: Session) -> None:
        Ledger(session, self.bulk, table_load.table).settle()
        if table_load.facts:
            FactsTable(session, table_load.table).settle()

    def _ledger(self, table: TableName) -> Ledger:
        return Ledger(self.session, self.bulk, table)
