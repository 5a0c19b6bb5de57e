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
class Delivery:
    table: TableName
    staged: StagedTable
    shape: Shape
    old: Relation | None
    """The table as it was when the rows were fitted to it."""
    inferred: frozenset[str]
    """The columns whose type this load or an earlier one chose."""
    kept: Sequence[str] = ()
    """The table's columns that the file lacks, and that the database fills."""
    append: bool = False
    facts: Facts | None = None
    """To keep with the table, in place of any that it has."""


@dataclass
class Receipt:
    rows: int = 0
    method: str = ""
    loaded_before: str | None = None
    """When, if nothing was added because the table already holds the file."""
    held: int = 0
    """The rows that the table had and keeps."""


@dataclass(frozen=True)
class Writer:
    session: Session
    bulk: BulkPath
    file: str
    digest: str
    again: bool
    """Append even if the table holds the file."""

    def write(self, deliveries: Sequence[Delivery]) -> list[Receipt]:
        for delivery in deliveries:
            self._ledger(delivery.table).prepare()
            if delivery.facts:
                FactsTable(self.session, delivery.table).prepare()
        receipts = [Receipt() for _ in deliveries]
        write_tables(self.session, list(map(self._contents, deliveries, receipts)))
        return receipts

    def _contents(self, delivery: Delivery, receipt: Receipt) -> Contents:
        def check(old: Relation) -> None:
            if old != delivery.old:
                raise InputError(f"The table '{old.name}' changed while the file was being read.")

        return Contents(
            delivery.table,
            delivery.shape,
            partial(self._fill, delivery, receipt),
            check,
            append=delivery.append,
            kept=delivery.kept,
            record=partial(self._record, delivery, receipt),
            settle=partial(self._settle, delivery),
        )

    def _fill(self, delivery: Delivery, receipt: Receipt, target: TableName) -> None:
        if delivery.append:
            name = self.session.dialect.quote_table(target)
            receipt.held = self.session.value(f"SELECT COUNT(*) FROM {name}")
            if delivery.staged.rows and receipt.held:
                receipt.loaded_before = self._loaded_before(target, receipt.held)
        if delivery.staged.rows and not receipt.loaded_before:
            receipt.method = self.bulk.fill(self.session, target, delivery.staged)
            receipt.rows = delivery.staged.rows

    def _record(
        self, delivery: Delivery, receipt: Receipt, table: TableName, columns: Sequence[Column]
    ) -> None:
        if not receipt.rows:
            return
        if delivery.facts:
            FactsTable(self.session, table).write(delivery.facts)
        ledger = self._ledger(table)
        if not receipt.held:
            ledger.clear()
        notes = [column.name for column in delivery.staged.columns if column.provisional]
        notes += [type_note(column) for column in columns if column.name in delivery.inferred]
        ledger.add(self.digest, self.file, receipt.rows, receipt.held + receipt.rows, notes)

    def _loaded_before(self, table: TableName, held: int) -> str | None:
        ledger = self._ledger(table)
        entries = ledger.entries()
        has_shrunk = any(held < (entry.table_rows or 0) for entry in entries)
        same = next((entry for entry in entries if entry.digest == self.digest), None)
        if same is None or self.again:
            if has_shrunk:
                ledger.doubt()
            return None
        if has_shrunk or same.table_rows is None:
            raise InputError(
                f"This file was loaded into '{table}' at {same.loaded_at} UTC, and rows have been "
                "deleted from the table since. If those were this file's rows, pass --again."
            )
        return same.loaded_at

    def _settle(self, delivery: Delivery, session: Session) -> None:
        Ledger(session, self.bulk, delivery.table).settle()
        if delivery.facts:
            FactsTable(session, delivery.table).settle()

    def _ledger(self, table: TableName) -> Ledger:
        return Ledger(self.session, self.bulk, table)
