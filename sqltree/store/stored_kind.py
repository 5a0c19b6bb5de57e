"""How a kind of model keeps its `Model.details`. Trees and figures are stored for every kind."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar

import sqlalchemy as sa

from sqltree.model.model import Model
from sqltree.store.records import Row, TableRecords

Fetch = Callable[[sa.Table], list[Row]]
"""Gives one version's rows of a table, in the order of its primary key."""


class StoredKind(ABC):
    """What the store needs of a kind of model."""

    model_type: ClassVar[type[Model]]
    tables: ClassVar[Sequence[sa.Table]] = ()
    """The kind's own tables, declared in its folder with `schema.model_table`."""

    def records(self, model: Model) -> TableRecords:
        """The model's rows in the kind's own tables."""
        return {}

    def details(self, model: Model, fetch: Fetch) -> Any:
        """The model's details, read from the kind's own tables."""
        return None

    @abstractmethod
    def check(self, model: Model) -> None:
        """Raises `validation.Damage` unless an imported model is whole."""


def own_tables(kinds: Iterable[StoredKind]) -> list[sa.Table]:
    """The tables that the kinds add to the shared ones."""
    return [table for kind in kinds for table in kind.tables]
