"""A temporary copy of some expressions over a snapshot's rows, spread over several connections.

The connections are the copy's own. The snapshot's are read-only, and on MySQL a write at their
isolation level would lock the rows that it reads. They are closed with the copy and never return
to a pool, so the server drops the tables however the client ends.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from typing import NamedTuple

import sqlalchemy as sa

from sqltree.db.engines.runner import Statement
from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.session import Session
from sqltree.db.snapshot import Fetched, Rows, Snapshot
from sqltree.errors import SqltreeError
from sqltree.model.columns import Column
from sqltree.model.values import Kind

MOST_BYTES = 512_000_000
"""The cap on a copy's tables, over all its connections."""
TYPE_BYTES = {"tinyint": 1, "smallint": 2, "int": 4, "bigint": 8, "double precision": 8}

_COPY, _ROUTED = "sqltree_copy", "sqltree_routed"
_NODE = "sqltree_node"


class CopiedColumn(NamedTuple):
    """A column of the copy: its expression over the source, and its type from `TYPE_BYTES`."""

    value: Sql
    native_type: str


class NoCopyError(Exception):
    """A copy cannot be had. The message is the reason."""


class TemporaryCopy(Snapshot):
    """The connections that each hold a part of the copy.

    Every statement runs on all of them, and their results are joined. A group may therefore come
    once from each.
    """

    def __init__(self, source: Snapshot, columns: Mapping[str, CopiedColumn]) -> None:
        super().__init__(source.database, source.sessions[0], ExitStack(), source.progress)
        self.sessions = []
        self._source, self._columns = source, columns

    @classmethod
    def of(
        cls, source: Snapshot, parts: Sequence[Rows], columns: Mapping[str, CopiedColumn]
    ) -> "TemporaryCopy":
        """Copy each part of the rows on a connection of its own, in place of any earlier copy."""
        source.temporary.close()
        # Other pools may hand out the very connection that holds the snapshot.
        if not isinstance(source.database.engine.pool, sa.QueuePool | sa.NullPool):
            raise NoCopyError("the engine's pool has no further connections")
        copy = cls(source, columns)
        source.temporary.push(copy._stack)
        try:
            copy._fill(parts)
        except (SqltreeError, sa.exc.TimeoutError, NoCopyError) as error:
            source.temporary.close()
            raise NoCopyError(str(error)) from None
        return copy

    @property
    def table(self) -> Rows:
        return Rows(sa.table(_COPY))

    @property
    def width(self) -> int:
        return 1

    def routed(self, rows: Rows, node: Sql) -> tuple[Rows, Sql]:
        """Put some of the copy's rows in a second table, each with its node.

        Returns that table's rows and its column of nodes, which are valid until the next call.
        """
        chosen = self.dialect.render(rows.select(node, *map(raw, self._columns)))
        for statement in (f"TRUNCATE {_ROUTED}", f"INSERT INTO {_ROUTED} {chosen}"):
            self.on_all(Session.run, [statement] * len(self.sessions))
        return replace(rows, source=sa.table(_ROUTED), filters=()), raw(_NODE)

    def _results(self, statements: Sequence[Statement]) -> Iterator[Fetched]:
        for statement in statements:
            text = statement if isinstance(statement, str) else self.dialect.render(statement)
            parts = self.on_all(Session.rows, [text] * len(self.sessions))
            yield [cell for cells in parts for cell in cells]

    def _fill(self, parts: Sequence[Rows]) -> None:
        dialect, source = self.dialect, self._source
        declared = ", ".join(f"{name} {each.native_type}" for name, each in self._columns.items())
        for _ in parts:
            session = self._stack.enter_context(self.database.session())
            session.connection.detach()
            self.sessions.append(session)
            dialect.begin_copy(session, source.sessions[0], MOST_BYTES)
            session.run(dialect.create_temporary(_COPY, declared))
            if not dialect.grouping_sets:
                session.run(dialect.create_temporary(_ROUTED, f"{_NODE} int, {declared}"))
        for session in source.sessions:
            dialect.expect_idling(session)
        values = [each.value.label(name) for name, each in self._columns.items()]
        queries = [sa.select(*values).select_from(p.source).where(*p.filters) for p in parts]
        if self.progress:
            self.progress("Coding the rows", 0, 1)
        self.on_all(Session.run, [f"INSERT INTO {_COPY} {dialect.render(q)}" for q in queries])
        if not self._is_of_the_snapshot(queries):
            raise NoCopyError("the table is being written to")

    def _is_of_the_snapshot(self, queries: Sequence[sa.Select[tuple[int]]]) -> bool:
        """Whether the copy holds just what those queries give in the snapshot."""
        columns = [Column(n, Kind.INTEGER, each.native_type) for n, each in self._columns.items()]
        checksum, source = self.dialect.checksum(columns), self._source
        if checksum is None or self.dialect.saw_no_commit([*source.sessions, *self.sessions]):
            return True
        figures = sa.func.count(), checksum
        expected = [Rows(query.subquery("coded")).select(*figures) for query in queries]
        found = self.on_all(Session.rows, [self.table.select(*figures)] * len(queries))
        return found == list(source.each("Coding the rows", expected))
