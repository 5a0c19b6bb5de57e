"""Making a table with columns of activity, all or nothing."""

from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from typing import NamedTuple

import sqlalchemy as sa

from sqltree.activity.cut import checked_cut
from sqltree.activity.keys import checked_key, folded
from sqltree.activity.query import ActivityQuery, WorkQuery
from sqltree.db.database import Database
from sqltree.db.engines.catalog import WorkTable, catalog_of
from sqltree.db.publishing.ownership import Check, only_ours
from sqltree.db.publishing.publisher import Contents, check_name, write_tables
from sqltree.db.relations import Relation, TableName
from sqltree.db.session import Session
from sqltree.db.snapshot import Rows, user_sql
from sqltree.errors import BadStatementError, InputError
from sqltree.metadata.facts import FactsTable, facts_of, own_facts
from sqltree.metadata.population import some_of
from sqltree.model.as_of import are_different_days
from sqltree.model.columns import Column
from sqltree.model.facts import Entry, Facts
from sqltree.options.activity import Activity

PURPOSE = "activity"
_LEAST_OVERLAP = 0.1


@dataclass(frozen=True)
class BuiltActivity:
    """A table that was made, with the account of its rows and of the events."""

    table: str
    columns: tuple[str, ...]
    """The new ones."""
    as_of: str
    rows: int
    rows_with_events: int
    rows_ended: int
    """Left out, by --until."""
    rows_without_cut: int
    rows_without_key: int
    events: int
    """Those that --events-where picks, but for any after a constant cut."""
    events_unmatched: int
    events_without_time: int
    key_overlap: float | None
    """The share of keys that both sides have, of the side with fewer. None with no events."""
    keys_folded: bool
    """Whether keys were matched without their letter case, surrounding blanks or leading zeros."""
    earlier_cut: str | None
    """The day at which the table was cut before, if that was another."""


class _Matches(NamedTuple):
    """The events and their keys, and how many of each belong to a row."""

    events: int
    timed: int
    matched: int
    keys: int
    matched_keys: int


def prepare_activity(session: Session, options: Activity) -> tuple[ActivityQuery, Check]:
    """The query that the options ask for, and the check of its destination, which has passed."""
    dialect, into = session.dialect, TableName.parse(options.into)
    dialect.require_transactions("activity")
    table, events = session.relation(options.table), session.relation(options.events)
    check_name(session, into)
    check = only_ours(session, PURPOSE, [table, events], options.replace)
    if old := session.describe(into):
        check(old)
    values = events.named(options.values)
    for column in values:
        if not column.kind.is_number:
            raise InputError(
                f"--values needs numbers, and '{column.name}' holds {column.kind} values. To "
                "count the events of one sort, pick them with --events-where."
            )
    codebook = facts_of(session, events).codebook if values else {}
    query = ActivityQuery(
        dialect=dialect,
        name=options.name,
        table=table,
        events=_chosen_events(session, events, options.events_where),
        key=checked_key(session, table, events, options),
        cut=checked_cut(dialect, table, events.column(options.time), options),
        until=None if options.until is None else table.column(options.until),
        values=values,
        recent=options.recent_days,
        value_labels={name: entry.label for name, entry in codebook.items()},
    )
    _check_new_names(query)
    return query, check


def build_activity(database: Database, options: Activity) -> BuiltActivity:
    """Makes or refreshes the table, and keeps its facts beside it."""
    into = TableName.parse(options.into)
    with database.session() as session:
        query, check = prepare_activity(session, options)
        facts, earlier = facts_of(session, query.table), own_facts(session, into)
        FactsTable(session, into).prepare()
        try:
            # The lock guards the work tables' names, and behind a pooler keeps one connection.
            with session.dialect.lock(session, into.name.lower()), ExitStack() as cleanup:
                return _Build(session, into, query, cleanup).run(check, facts, earlier)
        except BadStatementError as error:
            raise InputError(f"The database cannot summarise the events: {error}") from None


@dataclass
class _Build:
    """One run, whose work tables last until `cleanup` closes."""

    session: Session
    into: TableName
    query: ActivityQuery
    cleanup: ExitStack

    def run(self, check: Check, facts: Facts, earlier: Facts | None) -> BuiltActivity:
        rows, ended, without_cut, without_key = self._counts(self.query.row_counts())
        if rows == ended:
            cause = f"All {rows:,} had ended by then, by --until" if rows else "It is empty"
            raise InputError(f"No row of '{self.query.table.name}' is left. {cause}.")
        totals = self._work_table("totals", self.query.totals())
        matches = _Matches(*self._counts(self.query.event_counts(totals)))
        # Where every event has a row, the table's other keys change neither check below.
        is_whole = matches.matched_keys == matches.keys
        (keys,) = [matches.keys] if is_whole else self._counts(self.query.key_count())
        if is_folded := self._needs_folding(totals, matches, keys):
            self.query = replace(self.query, key=folded(self.query.key))
            self.cleanup.close()
            totals = self._work_table("totals", self.query.totals())
            matches = _Matches(*self._counts(self.query.event_counts(totals)))
        query = self.query
        overlap = matches.matched_keys / min(keys, matches.keys) if matches.keys else None
        if overlap is not None and overlap < _LEAST_OVERLAP:
            raise InputError(
                f"The keys hardly match: the events have {matches.keys:,} and '{query.table.name}' "
                f"has {keys:,}, and they share {matches.matched_keys:,}. Check that --key means "
                "the same in both, and is spelt the same."
            )
        latest = self._work_table("latest", query.latest(totals)) if query.values else None
        with_events = self._write(query.select(totals, latest), check, self._facts(facts, ended))
        cuts = (earlier.as_of.get(c.name, "") for c in query.new_columns) if earlier else ()
        return BuiltActivity(
            table=str(self.into),
            columns=tuple(column.name for column in query.new_columns),
            as_of=str(query.cut),
            rows=rows - ended,
            rows_with_events=with_events,
            rows_ended=ended,
            rows_without_cut=without_cut,
            rows_without_key=without_key,
            events=matches.events,
            events_unmatched=matches.events - matches.matched,
            events_without_time=matches.events - matches.timed,
            key_overlap=overlap,
            keys_folded=is_folded,
            earlier_cut=next(
                (cut for cut in cuts if are_different_days(cut, query.cut.remembered)), None
            ),
        )

    def _needs_folding(self, totals: TableName, exact: _Matches, keys: int) -> bool:
        """Whether folded keys would match more events, and still keep the table's keys apart.

        Folding every event's key is slow, so the exact keys are tried first.
        """
        if exact.matched == exact.events or not any(part.is_text for part in self.query.key):
            return False
        query = replace(self.query, key=folded(self.query.key))
        matches = _Matches(*self._counts(query.event_counts(totals)))
        return matches.matched > exact.matched and self._counts(query.key_count()) == [keys]

    def _counts(self, select: sa.ClauseElement) -> list[int]:
        with self.session.reading():
            self.session.dialect.expect_large_joins(self.session)
            return [int(count or 0) for count in self.session.rows(select)[0]]

    def _work_table(self, purpose: str, work: WorkQuery) -> TableName:
        """Makes and fills a work table, in place of any that a killed run left."""
        session, dialect, catalog = self.session, self.session.dialect, catalog_of(self.session)
        catalog.drop(spare := self.into.spare(purpose))
        name = catalog.work_table(WorkTable(spare, work.shape, (), rows=None, is_read_twice=False))
        quoted = dialect.quote_table(name)
        self.cleanup.callback(session.tidy, f"DROP TABLE IF EXISTS {quoted}")
        with session.writing():
            dialect.expect_large_joins(session)
            session.run(f"INSERT INTO {quoted} {dialect.render(work.select)}")
        return name

    def _facts(self, source: Facts, ended: int) -> Facts:
        """The source's facts, with those of the new columns."""
        query = self.query
        endings = [*source.endings, *([query.until.name] if query.until else [])]
        return replace(
            source,
            description=some_of(source.description) if ended else source.description,
            codebook={**source.codebook, **{c.name: Entry(c.label) for c in query.new_columns}},
            as_of={**source.as_of, **{c.name: query.cut.remembered for c in query.new_columns}},
            endings=list(dict.fromkeys(endings)),
        )

    def _write(self, select: sa.ClauseElement, check: Check, facts: Facts) -> int:
        """Writes the table and its facts together. Returns how many rows have an event."""
        session, dialect, query = self.session, self.session.dialect, self.query
        shape = [(c.name, c.native_type) for c in query.table.columns]
        shape += [(c.name, c.native_type) for c in query.new_columns]
        with_events = 0

        def fill(into: TableName) -> None:
            nonlocal with_events
            dialect.expect_large_joins(session)
            # By name, since a table that gains a column has it last.
            listed = catalog_of(session).listed(name for name, _ in shape)
            rows, count = Rows(dialect.table(into)), dialect.column(query.new_columns[0].name)
            session.run(
                f"INSERT INTO {dialect.quote_table(into)} ({listed}) {dialect.render(select)}"
            )
            with_events = session.value(rows.select(rows.count(count > 0)))

        def record(into: TableName, _: Sequence[Column]) -> None:
            FactsTable(session, into).write(facts)

        def settle(other: Session) -> None:
            FactsTable(other, self.into).settle()

        key = tuple(column.name for column in query.table.columns if column.is_key)
        contents = Contents(
            self.into, shape, fill, check, key, PURPOSE, record=record, settle=settle
        )
        write_tables(session, [contents])
        return with_events


def _chosen_events(session: Session, events: Relation, where: str | None) -> Rows:
    """The events that --events-where picks, once the engine has accepted it."""
    rows = Rows(session.dialect.table(events.name))
    if not (where and where.strip()):
        return rows
    rows = rows.where(user_sql(where))
    try:
        with session.reading():
            session.rows(rows.select(sa.literal(1)).limit(0))
    except BadStatementError as error:
        raise InputError(f"The database cannot run --events-where: {error}") from None
    return rows


def _check_new_names(query: ActivityQuery) -> None:
    """Refuses a new column whose name is taken, or too long for the engine."""
    taken = Counter(column.name.lower() for column in query.table.columns)
    for name in (column.name for column in query.new_columns):
        if taken[name.lower()]:
            raise InputError(
                f"There would be two columns called '{name}'. Give these events another name "
                f"than '{query.name}'."
            )
        if len(name.encode()) > query.dialect.longest_name:
            raise InputError(
                f"The name '{name}' is longer than the {query.dialect.longest_name} bytes that "
                f"{query.dialect.name} allows. Give these events a shorter name."
            )
        taken[name.lower()] += 1
