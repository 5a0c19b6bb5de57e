"""Reading and writing rows of the store's tables."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime
from types import SimpleNamespace
from typing import Any

import sqlalchemy as sa

from sqltree.db.engines.spelling import raw
from sqltree.db.session import Session

Record = dict[str, Any]
"""A row to write."""
Row = SimpleNamespace
"""A row that was read."""
TableRecords = dict[sa.Table, list[Record]]

_ROWS_AT_ONCE = 1000
_LONGEST_NUMBER = 32
_ESCAPED = "\0\n\r\x1a'\"\\"


def now() -> datetime:
    """The time in UTC, to the second, which every engine keeps."""
    return datetime.now(UTC).replace(tzinfo=None, microsecond=0)


def insert(session: Session, table: sa.Table, records: Iterable[Record], /, **key: Any) -> None:
    """Inserts the records, each with the values of `key` added."""
    rows = [key | record for record in records]
    if rows:
        for batch in _batches(session, table, rows):
            session.dialect.insert(session, table, batch)


def _batches(session: Session, table: sa.Table, rows: list[Record]) -> Iterator[list[Record]]:
    """Batches of rows that fit in a statement, since the driver joins each into one."""
    if not session.longest_statement:
        for first in range(0, len(rows), _ROWS_AT_ONCE):
            yield rows[first : first + _ROWS_AT_ONCE]
        return
    head = len(f"INSERT INTO {table.name} () VALUES ") + sum(map(_most_bytes, rows[0]))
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
    """An upper bound on a value's size in a statement, with escapes, quotes and separators."""
    if value is None or isinstance(value, int | float):
        return _LONGEST_NUMBER
    text = str(value)
    return len(text.encode(errors="replace")) + sum(map(text.count, _ESCAPED)) + 8


def select(session: Session, table: sa.Table, /, **key: Any) -> list[Row]:
    """The rows that have the values of `key`, in the order of the primary key."""
    statement = table.select().where(*_matching(session, table, key))
    found = session.named_rows(statement.order_by(*table.primary_key))
    return [typed_row(table.columns, values) for values in found]


def typed_row(columns: Iterable[sa.Column[Any]], values: Mapping[Any, Any]) -> Row:
    """A row with its columns' Python types, from the values of a driver or of a JSON file."""
    return Row(**{column.name: _typed(column, values[column.name]) for column in columns})


def _typed(column: sa.Column[Any], value: Any) -> Any:
    if value is None:
        return None
    if isinstance(column.type, sa.DateTime):
        return datetime.fromisoformat(str(value))
    return column.type.python_type(value)


def grouped(rows: list[Row], *key: str) -> dict[tuple[Any, ...], list[Row]]:
    """The rows by their values of the `key` columns. Any other values give an empty list."""
    groups = defaultdict(list)
    for row in rows:
        groups[tuple(getattr(row, name) for name in key)].append(row)
    return groups


def next_number(session: Session, column: sa.Column[Any], /, **key: Any) -> int:
    """One more than the column's highest value in the rows that have the values of `key`."""
    highest = sa.select(sa.func.max(column)).where(*_matching(session, column.table, key))
    return int(session.value(highest) or 0) + 1


def update(session: Session, table: sa.Table, values: Record, /, **key: Any) -> None:
    """Sets `values` in the rows that have the values of `key`."""
    literals = {name: raw(_literal(session, value)) for name, value in values.items()}
    session.run(table.update().where(*_matching(session, table, key)).values(literals))


def delete(session: Session, table: sa.Table, /, **key: Any) -> None:
    """Deletes the rows that have the values of `key`."""
    session.run(table.delete().where(*_matching(session, table, key)))


def _matching(
    session: Session, table: sa.Table, key: Mapping[str, Any]
) -> list[sa.ColumnElement[bool]]:
    """The conditions that pick the rows with the values of `key`."""
    return [table.c[name] == raw(_literal(session, value)) for name, value in key.items()]


def _literal(session: Session, value: object) -> str:
    """A value as a literal of the store's SQL."""
    if value is None or isinstance(value, int):
        return "NULL" if value is None else str(value)
    if isinstance(value, datetime):
        # As SQLAlchemy spells it for SQLite, where times compare as text.
        return f"'{value.isoformat(' ', 'microseconds')}'"
    # As text, a float is read exactly. No engine's SQL can hold a NUL.
    return session.dialect.string(str(value).replace("\0", "\ufffd"))
