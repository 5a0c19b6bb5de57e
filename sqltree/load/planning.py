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
from sqltree.load.ledger import Ledger, inferred_columns
from sqltree.load.rejects import Rejects, screen, shown
from sqltree.load.writing import TableLoad
from sqltree.metadata.facts import own_facts
from sqltree.model.columns import Column
from sqltree.model.facts import Entry, Facts
from sqltree.model.values import Kind, fold


@dataclass(frozen=True)
class ExistingTable:
    """What a load needs to know about the table that it replaces or appends to."""

    relation: Relation
    has_rows: bool
    provisional: frozenset[str]
    """The columns that a load made text only because they were empty or held words."""
    inferred: frozenset[str]
    """The columns whose type a load chose. The user declared the others."""
    computed: dict[str, bool]
    """The columns that have a default or are generated, each with whether it always is."""
    is_pinned: bool
    """Whether views keep the types of its columns from changing."""


@dataclass(frozen=True)
class LoadPlanner:
    """Decides each column's type, and which rows the table cannot hold. It writes nothing."""

    database: Database
    bulk: BulkPath
    dialect: Dialect
    replace: bool
    append: bool
    notes: list[str]

    def look_up(self, name: TableName) -> ExistingTable | None:
        """The table of this name, if it exists. One that this load may not touch is refused.

        No connection is held afterwards.
        """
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
            entries = ledger.entries() if ledger.exists else []
            notes = {note for entry in entries for note in entry.notes}
            any_row = session.rows(f"SELECT 1 FROM {session.dialect.quote_table(name)} LIMIT 1")
            return ExistingTable(
                relation,
                has_rows=bool(any_row),
                provisional=frozenset(c.name for c in relation.columns if c.name in notes),
                inferred=inferred_columns(relation, notes),
                computed=catalog_of(session).computed_columns(relation),
                is_pinned=self.bulk.is_pinned(session, name),
            )

    def plan(self, name: TableName, staged: StagedTable, rejects: Rejects) -> TableLoad:
        """How the rows and their codebook go into the table."""
        table_load = self._plan_rows(name, staged, rejects)
        old = None
        if self.database.exists:
            with self.database.session() as session:
                old = own_facts(session, name)
        names = zip(staged.columns, table_load.staged.columns, strict=True)
        given = {
            in_table.name: staged.codebook[in_file.name]
            for in_file, in_table in names
            if in_file.name in staged.codebook
        }
        if table_load.append and old:
            return replace(
                table_load, facts=_with_codebook_added(old, given, name) if given else None
            )
        # The old words might not be true of the new rows.
        return replace(table_load, facts=Facts(codebook=given) if given or old else None)

    def _plan_rows(self, name: TableName, staged: StagedTable, rejects: Rejects) -> TableLoad:
        """How the rows go into the table, whether it is new, appended to or replaced."""
        if not (existing := self.look_up(name)):
            staged = self._with_rounded_decimals_as_text(staged)
            names = [column.name for column in staged.columns]
            shape = list(zip(names, self.bulk.native_types(staged), strict=True))
            return TableLoad(name, staged, shape, old=None, inferred=frozenset(names))
        if self.append:
            return self._plan_append(staged, existing, rejects)
        if existing.has_rows and not staged.rows:
            raise InputError(
                f"The file has no rows for '{name}', which has some. Nothing was loaded. "
                "If the table should be empty, delete its rows first."
            )
        return self._plan_replace(staged, existing, rejects)

    def _plan_append(
        self, staged: StagedTable, existing: ExistingTable, rejects: Rejects
    ) -> TableLoad:
        """Fit the rows to the table's columns, none of which changes."""
        table = existing.relation
        fitted = (fit(c, table.column(c.name), self.bulk, self.dialect) for c in staged.columns)
        columns = tuple(replace(column, provisional=False) for column in fitted)
        absent = _absent_columns(staged, table)
        for column in absent:
            if not (column.is_key or column.name in existing.computed):
                raise InputError(
                    f"The file lacks the column '{column.name}' of table '{table.name}'."
                )
        shape = [(column.name, table.column(column.name).native_type) for column in columns]
        staged = screen(replace(staged, columns=columns), rejects)
        kept = [column.name for column in absent]
        return TableLoad(
            table.name, staged, shape, old=table, inferred=existing.inferred, kept=kept, append=True
        )

    def _plan_replace(
        self, staged: StagedTable, existing: ExistingTable, rejects: Rejects
    ) -> TableLoad:
        """Fit the rows to the table's columns, which change where the file needs them to."""
        table, absent = existing.relation, _absent_columns(staged, existing.relation)
        fitted, reasons = self._fit_to_old_types(staged, existing)
        kept = [c.name for c in absent if c.is_key or existing.computed.get(c.name)]
        reasons += [f"the file lacks the column '{c.name}'" for c in absent if c.name not in kept]
        self.notes.extend(
            f"'{column.name}' stays text, as the table has it."
            for column in staged.columns
            if column.kind is not Kind.TEXT and fitted.get(column.name, column).kind is Kind.TEXT
        )
        if reasons:
            self.notes.append(f"The columns of '{table.name}' changed, since {reasons[0]}.")
            staged = self._with_rounded_decimals_as_text(staged)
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
        return TableLoad(
            table.name, staged, shape, old=table, inferred=frozenset(chosen), kept=kept
        )

    def _fit_to_old_types(
        self, staged: StagedTable, existing: ExistingTable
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
        misfit_tests = {
            name: " OR ".join(f"({fault.condition})" for fault in column.faults)
            for name, column in fitted.items()
            if column.faults and column.name in existing.inferred
        }
        tests = [f"bool_or({misfit})" for misfit in misfit_tests.values()]
        found = staged.connection.execute(staged.select(tests)).fetchall()[0] if tests else ()
        for name, is_misfit in zip(misfit_tests, found, strict=True):
            if not is_misfit:
                fitted[name] = replace(fitted[name], faults=())
            elif first := staged.first(fitted.pop(name), misfit_tests[name]):
                line, value = first
                reasons.append(f"'{name}' could not hold {shown(value)} {staged.unit} {line}")
        return fitted, reasons

    def _with_rounded_decimals_as_text(self, staged: StagedTable) -> StagedTable:
        """The rows, with each decimal column that the engine would round made text."""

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


def _absent_columns(staged: StagedTable, table: Relation) -> list[Column]:
    """The table's columns that the file lacks."""
    present = [table.find(column.name) for column in staged.columns]
    return [column for column in table.columns if column not in present]


def _with_codebook_added(old: Facts, given: dict[str, Entry], table: TableName) -> Facts:
    """The table's facts with an appended file's labels, which must not contradict its own."""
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
