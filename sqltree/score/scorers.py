"""A model's scores as SQL. Each row gets a place, and the rest of its score follows from that."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NamedTuple

from sqltree.db.compiler import Compiler, lookup
from sqltree.db.engines.spelling import Spelling, Sql, raw
from sqltree.model.model import Model
from sqltree.model.nodes import Node
from sqltree.score.compiled_tree import CompiledTree
from sqltree.score.default_routes import DefaultRouter
from sqltree.score.reasons import Peers, Reasons, leaf_reasons

SCORE_COLUMNS = ("node_id", "prediction", "probability", "model", "version")
DEFAULTED = "defaulted"


class ScoreLevels(NamedTuple):
    """A whole number for each row that rises with its predicted value. Lists are sorted by it."""

    sql: Sql
    value: Callable[[int], float]
    """The probability or the mean at a level."""


class Scorer(ABC):
    """The SQL of a score. A row's place is its leaf, or whatever its kind has in place of one."""

    model: Model
    place_name: ClassVar[str] = "node_id"

    @property
    def columns(self) -> tuple[str, ...]:
        """The names of a score's columns, in order."""
        return SCORE_COLUMNS

    @property
    def doubles(self) -> tuple[str, ...]:
        """The output columns that hold real numbers."""
        return ("probability",)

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
    """Scores in which all that is predicted follows from the leaf."""

    model: Model
    compiler: Compiler

    @property
    def columns(self) -> tuple[str, ...]:
        predicted = self.predicted(self.model.tree.root)
        return ("node_id", *predicted, "model", "version", DEFAULTED)

    @property
    def doubles(self) -> tuple[str, ...]:
        predicted = self.predicted(self.model.tree.root)
        return tuple(name for name, value in predicted.items() if not isinstance(value, str))

    @cached_property
    def levels(self) -> ScoreLevels:
        """Leaves with equal predicted values share a level."""
        tree, value_of = self.model.tree, self.model.outcome.predicted_value
        values = sorted({value_of(leaf) for leaf in tree.leaves})
        level_of = {value: level for level, value in enumerate(values)}
        routes = [(tree.path(leaf), level_of[value_of(leaf)]) for leaf in tree.leaves]
        return ScoreLevels(self.compiler.route(routes, exhaustive=True), values.__getitem__)

    def reasons(self, peers: Peers, is_lowest: bool, cutoff: float) -> Reasons:
        """The reasons of lists that go as far as the predicted value `cutoff`."""
        sign, value_of = 1 if is_lowest else -1, self.model.outcome.predicted_value
        likely = [leaf for leaf in self.model.tree.leaves if sign * value_of(leaf) <= sign * cutoff]
        return leaf_reasons(self.model, peers, likely)

    @property
    def compiled(self) -> CompiledTree:
        return CompiledTree(self.model, self.compiler)

    @property
    def place(self) -> Sql:
        return self.compiler.leaf(self.model.tree)

    @property
    def defaults(self) -> DefaultRouter:
        return self.compiled.defaults

    def rest(self, place: Sql) -> dict[str, Sql]:
        spelling, model = self.compiler.dialect, self.model

        def literal(value: str | float) -> str:
            return spelling.string(value) if isinstance(value, str) else spelling.double(value)

        leaves, number = model.tree.leaves, spelling.render(place)
        return {
            name: lookup(spelling, number, {n.id: literal(self.predicted(n)[name]) for n in leaves})
            for name in self.predicted(model.tree.root)
        } | signature(model, spelling)

    def predicted(self, leaf: Node) -> dict[str, str | float]:
        """The columns that follow from the leaf."""
        return self.model.outcome.score_columns(leaf)


def signature(model: Model, spelling: Spelling) -> dict[str, Sql]:
    return {"model": raw(spelling.string(model.name)), "version": raw(str(model.version))}
