"""A load's options, scratch space, rejects and notes, as every reader gets them."""

from dataclasses import dataclass

from sqltree.db.relations import Relation
from sqltree.load.names import NameFault
from sqltree.load.rejects import Rejects
from sqltree.load.staging import Scratch
from sqltree.model.values import Kind
from sqltree.options.loading import Load


@dataclass(frozen=True)
class LoadContext:
    scratch: Scratch
    options: Load
    rejects: Rejects
    notes: list[str]
    name_fault: NameFault
    table: Relation | None
    """The table that the rows are for, if it exists."""

    def kind_of(self, name: str) -> Kind | None:
        if not (column := self.table and self.table.find(name)):
            return None
        return Kind.TEXT if column.kind is Kind.OTHER else column.kind
