"""The key that gives an event its rows, in a form that every engine joins by an index or a hash."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import sqlalchemy as sa

from sqltree.db.engines.dialect import Dialect
from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.relations import Relation
from sqltree.db.session import Session
from sqltree.db.snapshot import Rows
from sqltree.errors import InputError
from sqltree.model.columns import Column
from sqltree.model.values import Kind
from sqltree.options.activity import Activity

_SPARE_CHARACTERS = 16
"""Room in an event's key for blanks and zeros, beyond the table's longest key."""


@dataclass(frozen=True)
class KeyPart:
    """One column of the key, as the table has it and as the events do."""

    dialect: Dialect
    in_table: Column
    in_events: Column
    width: int | None = None
    """The characters of text that are compared, on an engine that cannot index long text."""
    is_folded: bool = False
    """Whether letter case and surrounding blanks are ignored, and beside numbers leading zeros."""

    @property
    def is_text(self) -> bool:
        return Kind.TEXT in (self.in_table.kind, self.in_events.kind)

    def stored(self, name: str) -> Column:
        """A work table's column that holds the events' side."""
        if self.is_text:
            return Column(name, Kind.TEXT, self.dialect.text_type(self.width or 10**6))
        return Column(name, self.in_events.kind, self.in_events.native_type)

    @property
    def of_row(self) -> Sql:
        """The table's side. Blank text is NULL, so that it matches nothing."""
        value = self.comparable(self.in_table)
        if self.in_table.kind is not Kind.TEXT:
            return value
        text = self.dialect.exact_text(self.in_table)
        # TRIM is slow, and needless for text that starts with anything after the space.
        return sa.case(
            (text >= raw("'!'"), value), (self.dialect.trimmed(text) != raw("''"), value)
        )

    def comparable(self, column: Column) -> Sql:
        """Either side, written so that a join converts neither, which would forgo the index."""
        dialect = self.dialect
        if not self.is_text:
            # A plus sign leaves the value as it is, and takes away SQLite's type affinity.
            plus = "" if dialect.has_strict_types else "+"
            value = raw(plus + dialect.quote(column.name))
        else:
            value = dialect.join_text(column)
        if self.is_text and self.is_folded:
            value = sa.func.LOWER(dialect.trimmed(value))
            if self.in_table.kind is not self.in_events.kind:
                value = dialect.without_leading_zeros(value)
        return sa.func.LEFT(value, self.width) if self.width else value


def checked_key(
    session: Session, table: Relation, events: Relation, options: Activity
) -> list[KeyPart]:
    """The parts of the key. Refuses columns that cannot be compared."""
    own, theirs = table.named(options.key), events.named(options.events_key or options.key)
    if not own or len(own) != len(theirs):
        raise InputError("--key needs at least one column, and --events-key as many as --key.")
    parts = [KeyPart(session.dialect, *pair) for pair in zip(own, theirs, strict=True)]
    for part in parts:
        kinds = {part.in_table.kind, part.in_events.kind}
        are_numbers = kinds <= {Kind.INTEGER, Kind.DECIMAL, Kind.FLOAT}
        if not (len(kinds) == 1 or are_numbers or kinds == {Kind.INTEGER, Kind.TEXT}):
            raise InputError(
                f"{table.name}.{part.in_table.name} holds {part.in_table.kind} values, and "
                f"{events.name}.{part.in_events.name} holds {part.in_events.kind}. Give them one "
                "type, such as by loading both with --text."
            )
    return [_with_width(session, table, part) for part in parts]


def _with_width(session: Session, table: Relation, part: KeyPart) -> KeyPart:
    """The part with its width, if the engine needs one. Refuses text that is too long."""
    dialect, limit = session.dialect, session.dialect.longest_join_key
    if limit is None or not (part.is_text or part.in_table.kind is Kind.OTHER):
        return part
    length = sa.func.MAX(sa.func.CHAR_LENGTH(dialect.column(part.in_table.name)))
    longest = session.value(Rows(dialect.table(table.name)).select(length)) or 0
    if longest > limit:
        raise InputError(f"A key can have up to {limit} characters, unlike '{part.in_table.name}'.")
    return replace(part, width=longest + _SPARE_CHARACTERS)


def folded(key: Sequence[KeyPart]) -> list[KeyPart]:
    return [replace(part, is_folded=True) for part in key]
