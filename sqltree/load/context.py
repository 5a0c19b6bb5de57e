"""What every reader is given: a load's options, scratch space, rejects and notes."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqltree.db.relations import Relation
from sqltree.load.names import NameFault, column_names, given_names, selected_places
from sqltree.load.rejects import Rejects
from sqltree.load.staging import Scratch
from sqltree.model.values import Kind
from sqltree.options.loading import Load


@dataclass(frozen=True)
class LoadContext:
    """The state that one load shares among its readers."""

    scratch: Scratch
    options: Load
    rejects: Rejects
    notes: list[str]
    """What was inferred, skipped or renamed, for the user."""
    name_fault: NameFault
    table: Relation | None
    """The table that the rows are for, if it exists."""

    def selected_columns(self, header: Sequence[str]) -> dict[int, str]:
        """The columns to load, from each one's position in the source to its name in the table."""
        given = given_names([name.strip() for name in header], len(header), self.options)
        places = selected_places(given, self.options)
        names = column_names(given, places, self.name_fault, self.options, self.notes)
        return dict(zip(places, names, strict=True))

    def kind_of(self, name: str) -> Kind | None:
        """The kind of the existing table's column, or None if there is no such column."""
        column = self.table.find(name) if self.table else None
        if column is None:
            return None
        return Kind.TEXT if column.kind is Kind.OTHER else column.kind
