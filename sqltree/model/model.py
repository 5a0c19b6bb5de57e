"""A trained model: its trees, and everything needed to read and rerun them."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import Any

from sqltree.errors import InputError
from sqltree.model.columns import Column, Role, sources
from sqltree.model.conditions import Term
from sqltree.model.moments import effective_hits, pooled
from sqltree.model.nodes import Candidate, Node, Tree
from sqltree.model.rates import entropy, wilson_interval
from sqltree.model.wording import rule_text

TREE, REGRESSION = "tree", "regression"
ROW_COUNT, ROW_WEIGHT = "row_count", "row_weight"
"""The settings that name those columns."""
Figures = Mapping[str, Mapping[str, float]]
"""Counts that a model's report needs, by series and name."""


@dataclass(frozen=True)
class Classes:
    labels: tuple[str, ...]
    """With a positive class there are two: the rest, then the positive one."""
    positive: str | None = None
    pooled: bool = False
    """Whether the first class takes every value, seen in training or not, that no other names."""

    def predicted(self, node: Node) -> int:
        """The likeliest class. A tie goes to the positive class, or else to the first label."""
        shares = node.shares
        if self.positive is not None:
            return int(shares[1] >= shares[0])
        return shares.index(max(shares))

    def prediction(self, node: Node) -> str:
        return self.labels[self.predicted(node)]

    def reported(self, node: Node) -> int:
        """The class that a node's probability speaks of."""
        return 1 if self.positive is not None else self.predicted(node)

    def probability(self, node: Node) -> float:
        return node.shares[self.reported(node)]

    def interval(self, node: Node) -> tuple[float, float]:
        return wilson_interval(*effective_hits(node.moments, self.reported(node)))

    def impurity(self, node: Node) -> float:
        """Per row."""
        return entropy([each.weight for each in node.moments])


@dataclass(frozen=True)
class Numbers(Classes):
    """An outcome that is a number. Its one class has every row, and the mean is its score."""

    labels: tuple[str, ...] = ("any number",)

    def prediction(self, node: Node) -> str:
        return repr(self.probability(node))

    def probability(self, node: Node) -> float:
        return node.estimate[0] if node.estimate else node.sums[0].mean

    def interval(self, node: Node) -> tuple[float, float]:
        return node.sums[0].interval

    def impurity(self, node: Node) -> float:
        return node.sums[0].spread ** 2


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


@dataclass(frozen=True)
class Model:
    name: str
    version: int
    created_at: datetime
    source: Source
    settings: Mapping[str, str]
    columns: tuple[Column, ...]
    classes: Classes
    trees: tuple[Tree, ...]
    kind: str = TREE
    figures: Figures = field(default_factory=dict)
    details: Any = None
    """Whatever else its kind needs."""

    @property
    def reference(self) -> str:
        return f"{self.name}@{self.version}"

    @property
    def tree(self) -> Tree:
        if len(self.trees) != 1:
            raise InputError(
                f"That needs a single tree, and {self.reference} is a {self.kind} model."
            )
        return self.trees[0]

    def only(self, number: int) -> "Model":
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
        """For text that a DBA will hold against the table."""
        return {column.name: column.unworded() for column in self.columns}

    def sources(self, names: Iterable[str]) -> list[str]:
        """The table's own columns, of these and behind any totals among them."""
        return sources(self.column_named, names)

    @property
    def inputs(self) -> list[str]:
        """The table's columns that the tree needs."""
        return self.sources(self.tree.columns)

    @property
    def totals(self) -> list[Column]:
        return [column for column in self.columns if column.role is Role.TOTAL]

    @property
    def terms(self) -> list[Term]:
        """A scorecard's rules: those of the tree's total that ask about the table's own columns."""
        asked = (name for tree in self.trees for name in tree.columns)
        terms = (term for name in asked for term in self.column_named[name].terms)
        return [term for term in terms if self.column_named[term.condition.column].is_feature]

    @property
    def noun(self) -> str:
        """What a sentence calls it."""
        return TREE if self.kind == REGRESSION else self.kind

    @property
    def is_weighted(self) -> bool:
        return ROW_WEIGHT in self.settings

    @property
    def focus(self) -> int:
        """The class that overall rates and the ROC speak of: the positive, or the commonest."""
        return self.classes.reported(self.tree.root)

    def spelt(self, figure: float | None) -> str:
        """A rate, or a number to about a hundredth of the outcome's spread."""
        if figure is None or not isinstance(self.classes, Numbers):
            return "-" if figure is None else f"{figure:.1%}"
        places = 2 - math.floor(math.log10(self.tree.root.sums[0].spread or 1))
        return f"{figure:z,.{max(places, 0)}f}"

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

    def importance(self) -> dict[str, float]:
        """Each column's share of the impurity that the tree removes, or of its points' spread."""
        removed: dict[str, float] = defaultdict(float)
        for condition, points, n in self.terms:
            removed[condition.column] += abs(points) * math.sqrt(n * (self.tree.root.n - n))
        for node in () if removed else self.tree.nodes:
            if column := self.tree.split_column(node):
                own, *parts = (
                    pooled(each.moments).weight * self.classes.impurity(each)
                    for each in (node, *self.tree.children(node))
                )
                removed[column] += own - sum(parts)
        total = sum(removed.values()) or 1.0
        ranked = sorted(removed, key=lambda column: (-removed[column], column))
        return {column: removed[column] / total for column in ranked}
