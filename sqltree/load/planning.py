"""Deciding how staged rows go into their table: a new one, or one that exists."""

from dataclasses import dataclass, replace

from sqltree.db.database import Database
from sqltree.db.engines import Dialect
from sqltree.db.engines.bulk import BulkPath
from sqltree.db.engines.catalog import catalog_of
from sqltree.db.publishing.publisher import check_name
from sqltree.db.relations import Relation, TableName
from sqltree.db.staged import StagedColumn, StagedTable
from sqltree.errors import InputError
from sqltree.load.fitting import fit
from sqltree.load.ledger import Ledger, inferred
from sqltree.load.rejects import Rejects, screen, shown
from sqltree.load.writing import Delivery
from sqltree.metadata.facts import own_facts
from sqltree.model.columns import Column
from sqltree.model.facts import Entry, Facts
from sqltree.model.values import Kind, fold


@dataclass(frozen=True)
class Existing:
    relation: Relation
    has_rows: bool
    provisional: frozenset[str]
    """Columns that a load made text for want of better."""
    inferred: frozenset[str]
    """Columns whose type a load chose. The user declared the others."""
    computed: dict[str, bool]
    """Columns with a default, and those that are always generated."""
    is_pinned: bool


@dataclass(frozen=True)
class Planner:
    database: Database
    bulk: BulkPath
    dialect: Dialect
    replace: bool
    append: bool
    notes: list[str]

    def look_up(self, name: TableName) -> Existing | None:
        """Refuses a table that this load may not touch. No connection is held afterwards."""
        if not self.database.exists:
            return None
        with self.database.session() as session:
            check_name(session, name)
            if not (relation := session.describe(name)):
                return None
            if relation.is_view:
                raise InputError(f"'{name}' is a view. Load into a table of another name.")
            if not (self.replace or self.append):
                raise InputError(
                    f"The table '{name}' already exists. Pass --replace to replace its rows, "
                    "or --append to add to them."
                )
            ledger = Ledger(session, self.bulk, name)
            notes = {note for e in (ledger.entries() if ledger.exists else []) for note in e.notes}
            return Existing(
                relation,
                bool(session.rows(f"SELECT 1 FROM {session.dialect.quote_table(name)} LIMIT 1")),
                frozenset(column.name for column in relation.columns if column.name in notes),
                inferred(relation, notes),
                catalog_of(session).computed_columns(relation),
                self.bulk.is_pinned(session, name),
            )

    def plan(self, name: TableName, staged: StagedTable, rejects: Rejects) -> Delivery:
        delivery, old = self._rows(name, staged, rejects), None
        if self.database.exists:
            with self.database.session() as session:
                old = own_facts(session, name)
        names = zip(staged.columns, delivery.staged.columns, strict=True)
        given = {new.name: staged.codebook[c.name] for c, new in names if c.name in staged.codebook}
        if delivery.append and old:
            return replace(delivery, facts=_added_to(old, given, name) if given else None)
        # The old words might not be true of the new rows.
        return replace(delivery, facts=Facts(codebook=given) if given or old else None)

    def _rows(self, name: TableName, staged: StagedTable, rejects: Rejects) -> Delivery:
        if not (existing := self.look_up(name)):
            staged = self._kept_exact(staged)
            names = [column.name for column in staged.columns]
            shape = list(zip(names, self.bulk.native_types(staged), strict=True))
            return Delivery(name, staged, shape, None, frozenset(names))
        if self.append:
            return self._appending(staged, existing, rejects)
        if existing.has_rows and not staged.rows:
            raise InputError(
                f"The file has no rows for '{name}', which has some. Nothing was loaded. "
                "If the table should be empty, delete its rows first."
            )
        return self._replacing(staged, existing, rejects)

    def _appending(self, staged: StagedTable, existing: Existing, rejects: Rejects) -> Delivery:
        table = existing.relation
        columns = tuple(
            replace(
                fit(column, table.column(column.name), self.bulk, self.dialect), provisional=False
            )
            for column in staged.columns
        )
        absent = _absent(staged, table)
        for column in absent:
            if not (column.is_key or column.name in existing.computed):
                raise InputError(
                    f"The file lacks the column '{column.name}' of table '{table.name}'."
                )
        shape = [(column.name, table.column(column.name).native_type) for column in columns]
        staged = screen(replace(staged, columns=columns), rejects)
        kept = [column.name for column in absent]
        return Delivery(table.name, staged, shape, table, existing.inferred, kept, append=True)

    def _replacing(self, staged: StagedTable, existing: Existing, rejects: Rejects) -> Delivery:
        table, absent = existing.relation, _absent(staged, existing.relation)
        fitted, reasons = self._fitting(staged, existing)
        kept = [c.name for c in absent if c.is_key or existing.computed.get(c.name)]
        reasons += [f"the file lacks the column '{c.name}'" for c in absent if c.name not in kept]
        self.notes.extend(
            f"'{column.name}' stays text, as the table has it."
            for column in staged.columns
            if column.kind is not Kind.TEXT and fitted.get(column.name, column).kind is Kind.TEXT
        )
        if reasons:
            self.notes.append(f"The columns of '{table.name}' changed, since {reasons[0]}.")
            staged = self._kept_exact(staged)
        types = self.bulk.native_types(staged) if reasons else [""] * len(staged.columns)
        columns, shape, chosen = [], [], set(existing.inferred)
        for column, native in zip(staged.columns, types, strict=True):
            target = table.find(column.name)
            name = target.name if target else column.name
            if target and column.name in fitted:
                column, native = fitted[column.name], target.native_type
            else:
                chosen.add(name)
            columns.append(replace(column, name=name))
            shape.append((name, native))
        staged = screen(replace(staged, columns=tuple(columns)), rejects)
        return Delivery(table.name, staged, shape, table, frozenset(chosen), kept)

    def _fitting(
        self, staged: StagedTable, existing: Existing
    ) -> tuple[dict[str, StagedColumn], list[str]]:
        """The columns that keep the table's types, and why the others differ."""
        fitted, reasons = {}, []
        for column in staged.columns:
            target = existing.relation.find(column.name)
            if not target:
                reasons.append(f"'{column.name}' is new")
                continue
            was_provisional = target.name in existing.provisional
            may_change = column.declared or (was_provisional and not existing.is_pinned)
            if may_change and target.kind is Kind.TEXT and column.kind is not Kind.TEXT:
                reasons.append(f"'{column.name}' is no longer text")
                continue
            kept = fit(column, target, self.bulk, self.dialect)
            fitted[column.name] = replace(kept, provisional=was_provisional and kept.provisional)
        # What a declared type cannot hold is left to be found as a bad record.
        doubts = {
            name: " OR ".join(f"({fault.condition})" for fault in column.faults)
            for name, column in fitted.items()
            if column.faults and column.name in existing.inferred
        }
        tests = [f"bool_or({misfit})" for misfit in doubts.values()]
        found = staged.connection.execute(staged.select(tests)).fetchall()[0] if tests else ()
        for name, is_misfit in zip(doubts, found, strict=True):
            if not is_misfit:
                fitted[name] = replace(fitted[name], faults=())
            elif first := staged.first(fitted.pop(name), doubts[name]):
                line, value = first
                reasons.append(f"'{name}' could not hold {shown(value)} {staged.unit} {line}")
        return fitted, reasons

    def _kept_exact(self, staged: StagedTable) -> StagedTable:
        """Decimals that the engine would round are stored as text."""

        def kept(column: StagedColumn) -> StagedColumn:
            rounded = self.bulk.rounded(column) if column.kind is Kind.DECIMAL else None
            if not (found := rounded and staged.first(column, rounded)):
                return column
            self.notes.append(
                f"'{column.name}' is stored as text, since {self.dialect.name} would round "
                f"{shown(found[1])} {staged.unit} {found[0]}."
            )
            return replace(column, kind=Kind.TEXT)

        return replace(staged, columns=tuple(map(kept, staged.columns)))


def _absent(staged: StagedTable, table: Relation) -> list[Column]:
    present = [table.find(column.name) for column in staged.columns]
    return [column for column in table.columns if column not in present]


def _added_to(old: Facts, given: dict[str, Entry], table: TableName) -> Facts:
    codebook = dict(old.codebook)
    for name, entry in given.items():
        had = codebook.get(name, Entry())
        for code in entry.answers.keys() & had.answers.keys():
            if fold(entry.answers[code]) != fold(had.answers[code]):
                raise InputError(
                    f"Code {code} of '{name}' means '{entry.answers[code]}' in the file, and "
                    f"'{had.answers[code]}' in '{table}'. Recode it, or load into another table."
                )
        codebook[name] = replace(had.over(entry), answers=entry.answers | had.answers)
    return replace(old, codebook=codebook)
