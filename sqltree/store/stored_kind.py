"""How a kind of model keeps its `Model.details`. Trees and figures are stored for every kind."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from types import SimpleNamespace
from typing import Any, ClassVar

from sqltree.model.model import Model
from sqltree.store.records import Record

Fetch = Callable[..., list[SimpleNamespace]]
"""One version's rows of a table, sorted by the columns given after its name."""


class StoredKind(ABC):
    tables: ClassVar[Mapping[str, str]] = {}
    """Its own tables, less the prefix, each with its fields as `validation` spells them."""

    def records(self, model: Model) -> dict[str, list[Record]]:
        """The rows of those tables."""
        return {}

    def details(self, model: Model, fetch: Fetch) -> Any:
        """From those rows."""
        return None

    @abstractmethod
    def check(self, model: Model) -> None:
        """Raises `validation.Damage` unless an imported model is whole."""
