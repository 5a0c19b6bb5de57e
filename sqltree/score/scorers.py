"""A model's scores as SQL. Each row gets a place, and the rest of its score follows from that."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from sqltree.db.compiler import Compiler, lookup
from sqltree.db.engines.spelling import Spelling, Sql, raw
from sqltree.model.model import Model
from sqltree.model.nodes import Node
from sqltree.score.default_routes import DefaultRouter
from sqltree.score.reasons import Reasons, leaf_reason
from sqltree.score.rerun import Rerun

SCORE_COLUMNS = ("node_id", "prediction", "probability", "model", "version")
DEFAULTED = "defaulted"


class Scorer(ABC):
    model: Model
    columns: ClassVar[tuple[str, ...]] = SCORE_COLUMNS
    place_name: ClassVar[str] = "node_id"
    doubles: ClassVar[tuple[str, ...]] = ("probability", "distance")

    @property
    @abstractmethod
    def place(self) -> Sql: ...

    @abstractmethod
    def rest(self, place: Sql) -> dict[str, Sql]:
        """The columns that follow from the place."""

    @property
    def routed(self) -> dict[str, Sql]:
        """The columns that need the row's own values."""
        marked = {DEFAULTED: self.defaults.defaulted} if self.defaults else {}
        return {self.place_name: self.place} | self.extras | marked

    @property
    def extras(self) -> dict[str, Sql]:
        """Whole numbers of its own, which are the last of its columns."""
        return {}

    @property
    def defaults(self) -> DefaultRouter | None:
        """What fills the column `defaulted`, if the scores have it."""
        return None


@dataclass(frozen=True)
class TreeScorer(Scorer):
    model: Model
    compiler: Compiler
    columns: ClassVar[tuple[str, ...]] = (*SCORE_COLUMNS, DEFAULTED)

    def reasons(self, leaves: Mapping[int, Node], is_lowest: bool) -> Reasons:
        """For a list of the rows in these leaves, by their numbers in `LEAF`."""
        return Reasons(leaf_reason(self.rerun, leaves), {})

    @property
    def rerun(self) -> Rerun:
        return Rerun(self.model, self.compiler)

    @property
    def place(self) -> Sql:
        return self.compiler.leaf(self.model.tree)

    @property
    def defaults(self) -> DefaultRouter:
        return self.rerun.defaults

    def rest(self, place: Sql) -> dict[str, Sql]:
        spelling, model = self.compiler.dialect, self.model

        def spelt(value: str | float) -> str:
            return spelling.string(value) if isinstance(value, str) else spelling.double(value)

        leaves, number = model.tree.leaves, spelling.render(place)
        return {
            name: lookup(spelling, number, {n.id: spelt(self.predicted(n)[name]) for n in leaves})
            for name in self.predicted(model.tree.root)
        } | signature(model, spelling)

    def predicted(self, leaf: Node) -> dict[str, str | float]:
        """The columns that follow from the leaf."""
        classes = self.model.classes
        return {"prediction": classes.prediction(leaf), "probability": classes.probability(leaf)}


def signature(model: Model, spelling: Spelling) -> dict[str, Sql]:
    return {"model": raw(spelling.string(model.name)), "version": raw(str(model.version))}
