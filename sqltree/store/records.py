"""Rows in and out of the store's tables, whose columns only the migrations spell out."""

import json
from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime
from types import SimpleNamespace
from typing import Any

import sqlalchemy as sa

from sqltree.db.engines.spelling import raw
from sqltree.db.session import Session

Record = dict[str, Any]

_ROWS_AT_ONCE = 1000
_LONGEST_NUMBER = 32
_ESCAPED = "\0\n\r\x1a'\"\\"


def now() -> datetime:
    """UTC, to the second, which every engine keeps."""
    return datetime.now(UTC).replace(tzinfo=None, microsecond=0)


def moment(stored: datetime | str) -> datetime:
    """SQLite returns a timestamp as text."""
    return datetime.fromisoformat(str(stored))


def insert(session: Session, table: str, records: Iterable[Record], /, **key: Any) -> None:
    rows = [key | record for record in records]
    if rows and session.dialect.binds_slowly:
        # As one JSON text, which is parsed many times faster than as many literals.
        names, cells = list(rows[0]), ", ".join(f"r[{i + 1}]" for i in range(len(rows[0])))
        start = f"INSERT INTO {table} ({', '.join(map(session.dialect.quote, names))})"
        for first in range(0, len(rows), _ROWS_AT_ONCE):
            some = [[*map(row.__getitem__, names)] for row in rows[first : first + _ROWS_AT_ONCE]]
            text = session.dialect.string(json.dumps(some, default=str))
            listed = f"""unnest(from_json({text}, '[["VARCHAR"]]'))"""
            session.run(f"{start} SELECT {cells} FROM (SELECT {listed} AS r)")
    elif rows:
        columns = (sa.column(c, sa.DateTime if c.endswith("_at") else None) for c in rows[0])
        statement = sa.insert(sa.table(table, *columns))
        for batch in _batches(session, table, rows):
            session.execute(statement, batch)


def _batches(session: Session, table: str, rows: list[Record]) -> Iterator[list[Record]]:
    """As many rows at a time as fit in a statement, since the driver joins them into one."""
    if not session.longest_statement:
        yield rows
        return
    head = len(f"INSERT INTO {table} () VALUES ") + sum(map(_most_bytes, rows[0]))
    first, size = 0, head
    for number, row in enumerate(rows):
        row_size = sum(map(_most_bytes, row.values()))
        session.check_length(head + row_size)
        if size + row_size > session.longest_statement:
            yield rows[first:number]
            first, size = number, head
        size += row_size
    yield rows[first:]


def _most_bytes(value: object) -> int:
    """With the driver's escapes, quotes and separators."""
    if value is None or isinstance(value, int | float):
        return _LONGEST_NUMBER
    text = str(value)
    return len(text.encode(errors="replace")) + sum(map(text.count, _ESCAPED)) + 8


def select(session: Session, table: str, *order: str, **key: Any) -> list[SimpleNamespace]:
    statement: sa.Select[Any] = sa.select(raw("*")).select_from(sa.table(table))
    statement = statement.where(*_matching(session, key)).order_by(*map(sa.column, order))
    return [SimpleNamespace(**row) for row in session.named_rows(statement)]


def next_number(session: Session, table: str, column: str, **key: Any) -> int:
    last: sa.Select[Any] = sa.select(sa.func.max(sa.column(column))).select_from(sa.table(table))
    return int(session.value(last.where(*_matching(session, key))) or 0) + 1


def update(session: Session, table: str, values: Record, /, **key: Any) -> None:
    changed = sa.update(sa.table(table, *map(sa.column, values))).where(*_matching(session, key))
    session.run(changed.values({name: raw(_literal(session, v)) for name, v in values.items()}))


def delete(session: Session, table: str, **key: Any) -> None:
    session.run(sa.delete(sa.table(table)).where(*_matching(session, key)))


def _matching(session: Session, key: Mapping[str, Any]) -> list[sa.ColumnElement[bool]]:
    return [sa.column(name) == raw(_literal(session, value)) for name, value in key.items()]


def _literal(session: Session, value: object) -> str:
    if value is None or isinstance(value, int):
        return "NULL" if value is None else str(value)
    if isinstance(value, datetime):
        # As SQLAlchemy spells it for SQLite, where times compare as text.
        return f"'{value.isoformat(' ', 'microseconds')}'"
    # As text, a float is read exactly. No engine's SQL can hold a NUL.
    return session.dialect.string(str(value).replace("\0", "\ufffd"))
