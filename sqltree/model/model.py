"""A trained model: its trees, and everything needed to read and rerun them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Self

from sqltree.errors import InputError
from sqltree.model.checkpoint import Absent
from sqltree.model.columns import Column, Role, sources
from sqltree.model.conditions import Condition, Term
from sqltree.model.default_routes import DefaultPath, DefaultRoute, tree_default_paths
from sqltree.model.moments import pooled
from sqltree.model.nodes import Candidate, Node, Tree
from sqltree.model.outcome import Outcome
from sqltree.model.students import TrainedStudents
from sqltree.model.wording import rule_text

ROW_COUNT, ROW_WEIGHT = "row_count", "row_weight"
"""The settings that name those columns."""
StoredFigures = Mapping[str, Mapping[str, float]]
"""Counts that a model's report needs, by series and name."""


@dataclass(frozen=True)
class Source:
    """Where the training rows came from."""

    database: str
    dialect: str
    table: str
    where: str | None
    rows_used: int
    rows_skipped: int
    """Rows with a missing target."""
    rows_incomplete: int = 0
    """Rows dropped by `complete_cases`."""
    description: str = ""
    """Who the rows are, after `where`, or empty if unknown. It is a plural noun phrase, such as
    "first-time students who entered in 1995 or 1996". The outcome's words are the target's."""
    absent: Absent = field(default_factory=Absent)
    """A cohort's students who were left out as not at its checkpoint."""


class Size(NamedTuple):
    """How many parts of one sort a model has, with the words for one and for several."""

    n: int
    noun: str
    nouns: str


class Question(NamedTuple):
    """A yes-or-no question of a model, with the training rows that it was put to."""

    condition: Condition
    yes: int
    asked: int


@dataclass(frozen=True, kw_only=True)
class Model:
    """A trained model, as frozen data. This is a tree, and each other kind is a subclass."""

    name: str
    version: int = 0
    """0 until it is stored."""
    created_at: datetime
    source: Source
    settings: Mapping[str, str]
    columns: tuple[Column, ...]
    outcome: Outcome
    trees: tuple[Tree, ...] = ()
    figures: StoredFigures = field(default_factory=dict)
    students: TrainedStudents | None = None
    """None unless the training rows repeat a student."""
    details: Any = None
    """Whatever else its kind needs."""

    kind: ClassVar[str] = "tree"

    @property
    def reference(self) -> str:
        return f"{self.name}@{self.version}"

    @property
    def stored_kind(self) -> str:
        return self.outcome.stored_kind(self.kind)

    @property
    def tree(self) -> Tree:
        if len(self.trees) != 1:
            raise InputError(
                f"That needs a single tree, and {self.reference} is a {self.kind} model."
            )
        return self.trees[0]

    def people(self, node: Node) -> int:
        """What the rules for small groups count in a node: its students, or else its rows."""
        return self.students.nodes.get(node.id, node.n) if self.students else node.n

    def fewest_people(self, nodes: Iterable[Node]) -> int:
        """The fewest that separate nodes can hold together. They may share students."""
        sizes = map(self.people, nodes)
        return max(sizes, default=0) if self.students else sum(sizes)

    @property
    def rows_per_person(self) -> float:
        return self.source.rows_used / max(self.students.n, 1) if self.students else 1

    def counted_by_people(self, column: Column) -> Column:
        """The column with each value's students in place of its rows, where those differ."""
        if not (self.students and column.value_counts):
            return column
        values = (value for value, _ in column.value_counts)
        counts = zip(values, self.students.values[column.name], strict=True)
        return replace(column, value_counts=tuple(counts))

    def chosen_from(self, node: Node, tree: Tree | None = None) -> list[Node]:
        """The nodes from which the learner set this one apart for differing, the root first."""
        return (tree or self.tree).ancestors(node)

    def only(self, number: int) -> Self:
        """One of its trees, as a model of its own."""
        return replace(self, trees=(self.trees[number],))

    @property
    def target(self) -> Column:
        return next(column for column in self.columns if column.role is Role.TARGET)

    @cached_property
    def column_named(self) -> Mapping[str, Column]:
        return {column.name: column for column in self.columns}

    @cached_property
    def unworded_columns(self) -> Mapping[str, Column]:
        """The columns without a codebook's words, for text that a DBA holds against the table."""
        return {column.name: column.unworded() for column in self.columns}

    def sources(self, names: Iterable[str]) -> list[str]:
        """The table's own columns, of these and behind any totals among them."""
        return sources(self.column_named, names)

    @property
    def inputs(self) -> list[str]:
        """The columns that a table needs to be scored."""
        return self.sources(self.tree.columns)

    @property
    def totals(self) -> list[Column]:
        """The columns that are sums of points, and not the table's own."""
        return [column for column in self.columns if column.role is Role.TOTAL]

    @property
    def terms(self) -> list[Term]:
        """The rules that give points for the table's own columns, in totals that the tree asks."""
        asked = (name for tree in self.trees for name in tree.columns)
        terms = (term for name in asked for term in self.column_named[name].terms)
        return [term for term in terms if self.column_named[term.condition.column].is_feature]

    @property
    def weighting(self) -> dict[str, str]:
        """The columns that counted or weighed the training rows, by their settings."""
        return {key: self.settings[key] for key in (ROW_COUNT, ROW_WEIGHT) if key in self.settings}

    @property
    def focus(self) -> int:
        """The class that overall rates and the ROC speak of: the positive, or the commonest."""
        return self.outcome.reported_class(self.tree.root)

    def rule_text(self, node: Node) -> str:
        return rule_text(self.tree, node, self.column_named)

    @property
    def forced(self) -> Candidate | None:
        """The first question, if the user chose it."""
        return next(iter(self.tree.root.candidates), None) if "first" in self.settings else None

    @property
    def leaks(self) -> tuple[Column, ...]:
        """The features that nearly give the target away, or one of its classes."""
        return tuple(column for column in self.columns if column.is_likely_leak)

    @property
    def sizes(self) -> list[Size]:
        """How many parts it has. The first are those that a reader must take in."""
        return [Size(sum(len(tree.leaves) for tree in self.trees), "leaf", "leaves")]

    @property
    def questions(self) -> list[Question]:
        """What it asks of a row, the first question first."""
        return [
            Question(child.condition, child.n, node.n)
            for node in self.tree.nodes
            for child in self.tree.children(node)[:1]
            if child.condition
        ]

    @property
    def default_paths(self) -> list[DefaultPath]:
        """Paths that take every row, and tell which values training never met."""
        return tree_default_paths(self.tree)

    def default_words(self, route: DefaultRoute) -> str:
        """What became of the rows that took a default route, as the predicate of a sentence."""
        return f"followed the largest branch for {route.value_words} there"

    def importance(self) -> dict[str, float]:
        """Each column's share of the model's contributions, the greatest first."""
        contributions = self.contributions()
        total = sum(contributions.values()) or 1.0
        ranked = sorted(contributions, key=lambda column: (-contributions[column], column))
        return {column: contributions[column] / total for column in ranked}

    def contributions(self) -> Mapping[str, float]:
        """The impurity that the questions about each column remove."""

        def impurity(node: Node) -> float:
            return pooled(node.moments).weight * self.outcome.impurity(node)

        removed: dict[str, float] = defaultdict(float)
        for node in self.tree.nodes:
            if column := self.tree.split_column(node):
                removed[column] += impurity(node) - sum(map(impurity, self.tree.children(node)))
        return removed
