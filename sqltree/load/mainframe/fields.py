"""A layout: the flat list of fields that makes one table."""

from collections.abc import Collection
from dataclasses import dataclass

from sqltree.load.mainframe.pictures import Picture


@dataclass(frozen=True)
class Field:
    """One value's place in a record, and its picture."""

    label: str
    """Its name as a COBOL programmer writes it: GRADE(2, 3)."""
    offset: int
    picture: Picture

    @property
    def end(self) -> int:
        return self.offset + self.picture.size


@dataclass(frozen=True)
class FieldTest:
    """A test of whether a record's field holds one of these values, or a count in this range."""

    field: Field
    values: tuple[str, ...] | range


@dataclass(frozen=True)
class LayoutColumn:
    """A column of the table, and the field that it comes from."""

    name: str
    field: Field
    when: tuple[FieldTest, ...]
    """The column is NULL unless all of these hold."""


@dataclass(frozen=True)
class Requirement:
    """A rule for records: one is bad where `when` holds and none of `any_of` does."""

    any_of: tuple[FieldTest, ...]
    when: tuple[FieldTest, ...]
    problem: str


@dataclass(frozen=True)
class VariableTable:
    """An OCCURS DEPENDING ON table, whose count says how many occurrences a record uses."""

    count: Field
    offset: int
    stride: int
    """The bytes in one occurrence."""
    most: int
    """The greatest number of occurrences."""
    when: tuple[FieldTest, ...]
    """The record has the table only if all of these hold."""

    @property
    def end(self) -> int:
        return self.offset + self.stride * self.most


@dataclass(frozen=True)
class RecordLayout:
    """The columns of one kind of record, and the rules for reading it."""

    name: str
    size: int
    columns: tuple[LayoutColumn, ...]
    requirements: Collection[Requirement]
    slides: tuple[VariableTable, ...]
    """The tables that take only the room they use, so that later fields slide up."""
    tables: tuple[VariableTable, ...]
    """Every OCCURS DEPENDING ON, whether or not a field follows it, in the order of their ends."""
