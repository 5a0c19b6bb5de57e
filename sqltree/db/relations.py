"""Tables and views, as the catalogue describes them."""

import zlib
from dataclasses import dataclass

from sqltree.errors import InputError, suggestion
from sqltree.model.columns import Column
from sqltree.options.base import Names, split


@dataclass(frozen=True)
class TableName:
    """The name of a table or a view, with its schema if one was given."""

    name: str
    schema: str | None = None

    @classmethod
    def parse(cls, text: str) -> "TableName":
        schema, dot, name = text.partition(".")
        if not text.strip():
            raise InputError("The table name is empty.")
        return cls(name, schema) if dot and schema and name else cls(text)

    def spare(self, purpose: str) -> "TableName":
        """A work table's name. It is the same in every run, so that leftovers can be found."""
        return TableName(f"sqltree_{purpose}_{zlib.crc32(self.name.encode()):08x}", self.schema)

    def __str__(self) -> str:
        return f"{self.schema}.{self.name}" if self.schema else self.name


@dataclass(frozen=True)
class Relation:
    """A table or a view, with its columns."""

    name: TableName
    is_view: bool
    columns: tuple[Column, ...]

    def find(self, name: str) -> Column | None:
        """The column of that name, in another letter case if only one is spelt so."""
        matches = [column for column in self.columns if column.name == name] or [
            column for column in self.columns if column.name.lower() == name.lower()
        ]
        return matches[0] if len(matches) == 1 else None

    def column(self, name: str) -> Column:
        """The column of that name, which must exist."""
        if column := self.find(name):
            return column
        hint = suggestion(name, (column.name for column in self.columns))
        raise InputError(f"Table '{self.name}' has no column '{name}'.{hint}")

    def names(self, given: Names) -> list[str]:
        """The names in a list that is split at commas, though a name may hold commas itself."""
        names, rest = [], split(given)
        has_commas = any("," in column.name for column in self.columns)
        while rest:
            # The longest run of parts that is one column's name, or else the first part.
            ends = range(len(rest), 1, -1) if has_commas else ()
            end = next((end for end in ends if self.find(",".join(rest[:end]).strip())), 1)
            name = ",".join(rest[:end])
            names.append(name if self.find(name) else name.strip())
            del rest[:end]
        return [name for name in dict.fromkeys(names) if name]

    def named(self, given: Names) -> tuple[Column, ...]:
        """The columns that a list names, each of which must exist."""
        return tuple(dict.fromkeys(map(self.column, self.names(given))))
