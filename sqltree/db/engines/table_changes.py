"""How a table's columns and key differ from those that its new rows need."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

from sqltree.db.relations import Relation
from sqltree.model.columns import Column
from sqltree.model.values import Kind

Shape = Sequence[tuple[str, str]]
"""Columns' names and native types."""

MARK = r"sqltree_[a-z]+_[0-9a-f]{8}"

_INTEGER_DIGITS = {"tiny": 3, "small": 5, "medium": 7, "": 10, "big": 19, "huge": 39}
_TEXT_LENGTHS = {"tinytext": 255, "text": 2**16, "mediumtext": 2**24}


@dataclass(frozen=True)
class Changes:
    """What must be altered in a table before it can hold its new rows."""

    added: tuple[Column, ...]
    retyped: tuple[tuple[Column, Column], ...]
    """Each column whose type changes, as it is and as it will be."""
    dropped: tuple[Column, ...]
    key: tuple[str, ...]
    """A primary key for a table that has none."""
    mark: str | None
    """The mark of the table as it will be, unless it has that already."""
    interim_mark: str | None
    """Its mark once it has the added columns, and before it loses the dropped ones."""

    @property
    def alters(self) -> bool:
        """Whether a column or the key changes, as opposed to the mark alone."""
        return bool(self.added or self.retyped or self.dropped or self.key)


def final_columns(old: Relation, new: Sequence[Column]) -> list[Column]:
    """The new columns, each with its old type wherever that holds every new value."""
    return [had if (had := old.find(c.name)) and holds(had, c) else c for c in new]


def holds(column: Column, other: Column) -> bool:
    """Whether the column's type certainly has room for every value of the other's."""
    if column.native_type == other.native_type:
        return True
    room, needed = _room(column), _room(other)
    if not (room and needed and room[0] == needed[0]):
        return False
    return room[1] >= needed[1] and room[2] >= needed[2]


def _room(column: Column) -> tuple[str, float, float] | None:
    """What a type holds: its family, then a length or the digits on each side of the point."""
    native, _, collation = column.native_type.lower().partition(" collate ")
    if integer := re.fullmatch(r"(tiny|small|medium|big|huge|)int(eger|\(\d\d+\))?", native):
        return "exact", _INTEGER_DIGITS[integer[1]] - 0.5, 0
    if decimal := re.fullmatch(r"(?:decimal|numeric)\((\d+), ?(\d+)\)", native):
        return "exact", int(decimal[1]) - int(decimal[2]), int(decimal[2])
    text = re.fullmatch(r"(?:varchar|character varying|[a-z]*text)(?:\((\d+)\))?", native)
    if text and column.kind is Kind.TEXT:
        unstated = _TEXT_LENGTHS.get(native, inf) if collation else inf
        return f"text {collation}", int(text[1]) if text[1] else unstated, 0
    return None
