"""The SQL of `activity`.

One scan of the events fills a work table, `totals`, with a row per key and cut. If there are
values, a second finds the latest of each, for the work table `latest`. All else reads those.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import sqlalchemy as sa

from sqltree.activity.cut import Cut, number
from sqltree.activity.keys import KeyPart
from sqltree.db.engines.dialect import Dialect
from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.engines.table_changes import Shape
from sqltree.db.relations import Relation, TableName
from sqltree.db.snapshot import Rows
from sqltree.model.columns import Column
from sqltree.model.values import Kind

Query = sa.Select[Any]


class Typed(NamedTuple):
    """An expression, with the native type of a column that holds it."""

    value: Sql
    native_type: str


class WorkQuery(NamedTuple):
    """The columns of a work table, and the query that fills it."""

    shape: Shape
    select: Query


class NewColumn(NamedTuple):
    """A column that `activity` adds to the table's own."""

    name: str
    label: str
    native_type: str
    figure: str
    """The work tables' column that it comes from."""


@dataclass(frozen=True)
class ActivityQuery:
    """The statements that summarise one source of events for one table."""

    dialect: Dialect
    name: str
    table: Relation
    events: Rows
    key: Sequence[KeyPart]
    cut: Cut
    until: Column | None
    values: Sequence[Column]
    recent: Sequence[int]
    value_labels: Mapping[str, str]
    """The words for those of `values` that have any."""

    @property
    def new_columns(self) -> list[NewColumn]:
        name, noun, double = self.name, self.name.replace("_", " "), self.dialect.double_type
        days_type = "BIGINT" if self.cut.has_whole_days else double
        columns = [
            NewColumn(f"{name}_count", f"Count of {noun} {self.cut.words}", "INTEGER", "count_0"),
            NewColumn(f"{name}_since_last", f"Days since latest {noun}", days_type, "since_last"),
        ]
        for days in self.recent:
            label = f"Count of {noun} in the last {f'{days} days' if days > 1 else 'day'}"
            columns.append(NewColumn(f"{name}_count_{days}", label, "INTEGER", f"count_{days}"))
        for i, value in enumerate(self.values):
            words = self.value_labels.get(value.name) or value.name.replace("_", " ")
            own = _value_type(value)
            for figure, native_type in {"mean": double, "lowest": own, "latest": own}.items():
                label = f"{figure.capitalize()} {words} of {noun}"
                columns.append(
                    NewColumn(f"{name}_{value.name}_{figure}", label, native_type, f"{figure}_{i}")
                )
        return columns

    def totals(self) -> WorkQuery:
        """Counts and sums for each key and cut. Events that match no row keep their groups."""
        events, cut = self._events(), self.cut
        time, time_type = events.c.at_time, cut.native_type(cut.time)
        bounds = {f"bound_{days}": cut.bound(cut.start, days) for days in (0, *self.recent)}
        source: sa.FromClause = events
        if cut.column:
            cuts = self._distinct_keys(as_of=cut.start, **bounds)
            source = events.outerjoin(cuts, _same(events, cuts, self._key_names))
            bounds = {name: cuts.c[name] for name in bounds}
            groups, counts = self._groups(events, cuts.c.as_of), cut.is_by(time, bounds["bound_0"])
            counted_time: Sql = sa.case((counts, time))
        else:
            # `_events` has left out the later ones.
            groups, counts, counted_time = self._groups(events, None), time.is_not(None), time
        figures = {
            "events": Typed(sa.func.count(), "BIGINT"),
            "timed": Typed(sa.func.COUNT(time), "BIGINT"),
            "count_0": Typed(sa.func.COUNT(counted_time), "BIGINT"),
            "last_time": Typed(sa.func.MAX(counted_time), time_type),
        }
        for days in self.recent:
            is_recent = counts & ~cut.is_by(time, bounds[f"bound_{days}"])
            figures[f"count_{days}"] = Typed(sa.func.COUNT(sa.case((is_recent, 1))), "BIGINT")
        for i, column in enumerate(self.values):
            value = events.c[f"value_{i}"]
            counted, last = sa.case((counts, value)), sa.case((value.is_not(None), counted_time))
            figures[f"mean_{i}"] = Typed(self._mean(counted, column), self.dialect.double_type)
            figures[f"lowest_{i}"] = Typed(sa.func.MIN(counted), _value_type(column))
            figures[f"last_time_{i}"] = Typed(sa.func.MAX(last), time_type)
        return _grouped(source, groups, figures)

    def _mean(self, value: Sql, column: Column) -> Sql:
        """The mean as a double. Whole numbers and decimals are summed exactly, in any order."""
        one = raw(self.dialect.double(1.0))
        total = sa.func.SUM(value * one) if column.kind is Kind.FLOAT else sa.func.SUM(value) * one
        return total.op("/", precedence=8)(sa.func.NULLIF(sa.func.COUNT(value), 0))

    def latest(self, totals: TableName) -> WorkQuery:
        """Each value at the last time that has one. Of several at that time, the highest."""
        events, numbers = self._events(), range(len(self.values))
        last = self._stored(totals, [f"last_time_{i}" for i in numbers])
        is_last = [events.c.at_time == last.c[f"last_time_{i}"] for i in numbers]
        source = events.join(last, _same(events, last, self._key_names) & sa.or_(*is_last))
        figures = {
            f"latest_{i}": Typed(
                sa.func.MAX(sa.case((is_last[i], events.c[f"value_{i}"]))), _value_type(column)
            )
            for i, column in enumerate(self.values)
        }
        return _grouped(source, self._groups(last, last.c.get("as_of")), figures)

    def event_counts(self, totals: TableName) -> Query:
        """The events, those with a time, and those that match a row; then the keys, likewise."""
        source: sa.FromClause = self.dialect.table(totals)
        counts = {name: raw(name) for name in ("events", "timed")}
        if self.cut.column:
            # A key with several cuts has all of its events in each of its groups.
            parts = zip(self._key_names, self.key, strict=True)
            spelt = {n: replace(p, is_folded=False).comparable(p.stored(n)) for n, p in parts}
            keyed = _select(spelt | counts).select_from(source)
            source = keyed.distinct().subquery("each_key")
        found = _select(self._stored_key | counts).select_from(source).subquery("found")
        known = self._distinct_keys()
        matched = sa.case((known.c.key_0.is_not(None), found.c.events))
        return sa.select(
            *map(sa.func.SUM, (found.c.events, found.c.timed, matched)),
            sa.func.count(),
            sa.func.COUNT(known.c.key_0),
        ).select_from(found.outerjoin(known, _same(found, known, self._key_names)))

    def key_count(self) -> Query:
        """How many different keys the table has."""
        return sa.select(sa.func.count()).select_from(self._distinct_keys())

    def row_counts(self) -> Query:
        """The table's rows; those that had ended; and of the rest, those with no cut, or no key."""
        has_no_key = sa.or_(*(part.of_row.is_(None) for part in self.key))
        stays = self._has_ended == raw("0")
        rows = Rows(self.dialect.table(self.table.name))
        conditions = [None, ~stays, stays & self.cut.start.is_(None), stays & has_no_key]
        return rows.select(*map(rows.count, conditions))

    def select(self, totals: TableName, latest: TableName | None) -> Query:
        """The new table's rows."""
        own = {f"own_{i}": self.dialect.column(c.name) for i, c in enumerate(self.table.columns)}
        rows = (
            _select(own | self._row_key | {"as_of": self.cut.start})
            .select_from(self.dialect.table(self.table.name))
            .where(self._has_ended == raw("0"))
            .subquery("own_rows")
        )
        source: sa.FromClause = rows
        figures: dict[str, Sql] = {}
        work_tables = {totals: self.totals()} | ({latest: self.latest(totals)} if latest else {})
        for table, work in work_tables.items():
            names = [name for name, _ in work.shape if name not in self._group_names]
            stored = self._stored(table, names)
            source = source.outerjoin(stored, _same(rows, stored, self._group_names))
            figures |= {name: stored.c[name] for name in names}
        figures["since_last"] = self.cut.days_since(figures["last_time"], rows.c.as_of)
        for name in (f"count_{days}" for days in (0, *self.recent)):
            # With no cut, nothing is known: a count of 0 would be false.
            figures[name] = sa.case((rows.c.as_of.is_not(None), sa.func.COALESCE(figures[name], 0)))
        new = [figures[column.figure] for column in self.new_columns]
        return Rows(source).select(*(rows.c[name] for name in own), *new)

    @property
    def _has_ended(self) -> Sql:
        """1 for a row that had ended by its cut, and otherwise 0."""
        if not self.until:
            return raw("0")
        cut = self.cut
        return sa.case((cut.is_by(cut.time_of(self.until), cut.bound(cut.start)), 1), else_=0)

    @property
    def _key_names(self) -> list[str]:
        return [f"key_{i}" for i in range(len(self.key))]

    @property
    def _group_names(self) -> list[str]:
        """The columns that tell a work table's rows apart."""
        return [*self._key_names, "as_of"] if self.cut.column else self._key_names

    @property
    def _row_key(self) -> dict[str, Sql]:
        return {name: part.of_row for name, part in zip(self._key_names, self.key, strict=True)}

    @property
    def _stored_key(self) -> dict[str, Sql]:
        parts = zip(self._key_names, self.key, strict=True)
        return {name: part.comparable(part.stored(name)) for name, part in parts}

    def _groups(self, keyed: sa.Subquery, start: Sql | None) -> dict[str, Typed]:
        """What a work table is grouped by."""
        groups = {
            name: Typed(keyed.c[name], part.stored(name).native_type)
            for name, part in zip(self._key_names, self.key, strict=True)
        }
        if self.cut.column and start is not None:
            groups["as_of"] = Typed(start, self.cut.native_type(self.cut.column))
        return groups

    def _events(self) -> sa.Subquery:
        """The chosen events, but for those after a constant cut. The user's SQL sees only them."""
        parts = zip(self._key_names, self.key, strict=True)
        columns = {name: part.comparable(part.in_events) for name, part in parts}
        cut = self.cut
        columns["at_time"] = time = cut.time_of(cut.time)
        columns |= {f"value_{i}": number(self.dialect, c) for i, c in enumerate(self.values)}
        chosen = _select(columns).select_from(self.events.source).where(*self.events.filters)
        if not cut.column:
            chosen = chosen.where(cut.is_by(time, cut.bound(cut.start)) | time.is_(None))
        return chosen.subquery("chosen")

    def _distinct_keys(self, **columns: Sql) -> sa.Subquery:
        """The table's keys, each once with each value of any further columns."""
        rows = _select(self._row_key | columns).select_from(self.dialect.table(self.table.name))
        return rows.distinct().subquery("known")

    def _stored(self, table: TableName, names: Iterable[str]) -> sa.Subquery:
        """A work table's groups, with these columns."""
        columns = self._stored_key | {name: raw(name) for name in names}
        if self.cut.column:
            columns["as_of"] = raw("as_of")
        rows = _select(columns).select_from(self.dialect.table(table))
        # DISTINCT has the engine copy the rows, and SQLite and MySQL index such a copy to join it.
        rows = rows if self.dialect.has_hash_joins else rows.distinct()
        return rows.subquery(f"of_{table.name}")


def _select(columns: Mapping[str, Sql]) -> Query:
    return sa.select(*(value.label(name) for name, value in columns.items()))


def _same(one: sa.Subquery, other: sa.Subquery, names: Iterable[str]) -> Sql:
    return sa.and_(*(one.c[name] == other.c[name] for name in names))


def _grouped(
    source: sa.FromClause, groups: Mapping[str, Typed], figures: Mapping[str, Typed]
) -> WorkQuery:
    columns = {**groups, **figures}
    select = _select({name: each.value for name, each in columns.items()}).select_from(source)
    return WorkQuery(
        [(name, each.native_type) for name, each in columns.items()],
        select.group_by(*(each.value for each in groups.values())),
    )


def _value_type(column: Column) -> str:
    return "INTEGER" if column.kind is Kind.BOOLEAN else column.native_type
