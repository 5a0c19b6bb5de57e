"""A fitted network, as the rows that store it."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

import numpy as np

from sqltree.kinds.network.tables import Tables
from sqltree.kinds.network.theory import Graph, among_measured, ancestors, without
from sqltree.kinds.totals import ModelOfTotal
from sqltree.learn.logistic import Floats
from sqltree.model.model import Size
from sqltree.model.rates import Z_95

ASSOCIATIONS = (
    "These are associations in past records. They do not show what would happen if a level were "
    "changed."
)
LEVEL_NAMES = {2: ("low", "high"), 3: ("low", "middle", "high")}
"""The labels of levels that join several values, by how many the levels are."""
_CELLS_SCORED = 1024


class Verdict(StrEnum):
    """What the records say of an arrow."""

    STRONG = "strong"
    WEAK = "weak"
    CONTRADICTED = "contradicted"
    UNSUPPORTED = "unsupported"
    UNTESTABLE = "untestable"
    SUGGESTED = "suggested"


class Construct(NamedTuple):
    """A node of the theory. One that no column measures has no total."""

    name: str
    total: str | None
    """The model's column that numbers its levels from 0. One more means that a row has none."""
    rows_missing: int = 0


class Level(NamedTuple):
    """One level of a measured node, with its training rows."""

    construct: str
    label: str
    n: int


class Item(NamedTuple):
    """A column that measures a construct."""

    construct: str
    column_name: str
    is_reversed: bool = False
    correlation: float | None = None
    """Its correlation with the sum of the construct's other columns, after any reversal."""


class Arrow(NamedTuple):
    """An arrow that the theory has or lacks, with its test."""

    cause: str
    effect: str
    verdict: str
    strength: float | None = None
    p_value: float | None = None
    correlation: float | None = None
    """The correlation of the two nodes' levels, given the effect's other parents."""


class Direction(NamedTuple):
    """Which way the theory says that one of a construct's columns or arrows runs."""

    construct: str
    column_name: str | None
    effect: str | None
    is_positive: bool


class Parent(NamedTuple):
    """A node on which another's table depends."""

    construct: str
    parent: str


class Count(NamedTuple):
    """One cell of a node's table."""

    construct: str
    n: float


class Fit(NamedTuple):
    """How well one theory fits the rows."""

    name: str
    log_likelihood: float
    parameters: int

    def bic(self, n: int) -> float:
        """The Bayesian information criterion. Lower is better."""
        return self.parameters * math.log(n) - 2 * self.log_likelihood


@dataclass(frozen=True)
class Network:
    """The constructs, arrows and tables of the theory that fitted best."""

    constructs: Sequence[Construct]
    """The nodes, with parents before their children and the target last."""
    levels: Sequence[Level]
    items: Sequence[Item]
    arrows: Sequence[Arrow]
    parents: Sequence[Parent]
    """The measured nodes' parents, with those that an unmeasured construct leaves linked."""
    counts: Sequence[Count]
    """Each measured node's table, with the last node's level changing fastest."""
    theories: Sequence[Fit]
    """The best is first, and is the one that is stored."""
    directions: Sequence[Direction]

    @cached_property
    def labels(self) -> Mapping[str, list[str]]:
        """The levels of each measured node."""
        every = {
            c.name: [x.label for x in self.levels if x.construct == c.name] for c in self.constructs
        }
        return {name: labels for name, labels in every.items() if labels}

    @property
    def target(self) -> str:
        return self.constructs[-1].name

    @property
    def unmeasured(self) -> list[str]:
        return [each.name for each in self.constructs if each.name not in self.labels]

    @property
    def claimed(self) -> list[Arrow]:
        """The theory's own arrows."""
        return [arrow for arrow in self.arrows if arrow.verdict != Verdict.SUGGESTED]

    def having(self, *verdicts: Verdict) -> list[Arrow]:
        return [arrow for arrow in self.arrows if arrow.verdict in verdicts]

    def sizes(self, node: str) -> list[int]:
        """The rows at each of a node's levels."""
        return [level.n for level in self.levels if level.construct == node]

    def items_of(self, construct: str) -> list[Item]:
        return [item for item in self.items if item.construct == construct]

    def held_equal(self, arrow: Arrow) -> list[str]:
        """The nodes that an arrow's test allows for: its effect's other parents at the time."""
        suggested = self.having(Verdict.SUGGESTED)
        earlier = suggested[: suggested.index(arrow)] if arrow in suggested else []
        added = [other.cause for other in earlier if other.effect == arrow.effect]
        return [name for name in (*self.graph[arrow.effect], *added) if name != arrow.cause]

    def gaps_behind(self, arrow: Arrow) -> list[str]:
        """Unmeasured constructs that must all be measured before an arrow can be tested.

        They are its own ends, and those on a path that could give the same association.
        """
        ends = arrow.cause, arrow.effect
        theory = {
            node.name: [a.cause for a in self.claimed if a.effect == node.name]
            for node in self.constructs
        }
        rest, needed = without(theory, *ends), self.unmeasured
        for gap in self.unmeasured:
            fewer = [name for name in needed if name != gap]
            measured = {*self.labels, *fewer}
            if gap not in ends and arrow.cause not in among_measured(rest, measured)[arrow.effect]:
                needed = fewer
        return needed

    def expected(self, part: Item | Arrow) -> str | None:
        """The direction that the theory states for a column or an arrow: "+", "-" or None."""
        if isinstance(part, Item):
            key = Direction(part.construct, part.column_name, None, is_positive=True)
        else:
            key = Direction(part.cause, None, part.effect, is_positive=True)
        if key in self.directions:
            return "+"
        return "-" if key._replace(is_positive=False) in self.directions else None

    @cached_property
    def contradicted_items(self) -> list[Item]:
        """The columns that, turned as the theory states, run against the others beyond chance."""
        limit = -Z_95 / math.sqrt(sum(self.sizes(self.target)))
        return [i for i in self.items if self.expected(i) and (i.correlation or 0) < limit]

    @cached_property
    def graph(self) -> Graph:
        return {
            name: [p.parent for p in self.parents if p.construct == name] for name in self.labels
        }

    @cached_property
    def tables(self) -> Tables:
        def table(name: str) -> Floats:
            family = name, *self.graph[name]
            shape = [len(labels) if other in family else 1 for other, labels in self.labels.items()]
            return np.reshape([count.n for count in self.counts if count.construct == name], shape)

        return Tables(list(self.labels), {name: table(name) for name in self.labels})

    @cached_property
    def scored(self) -> list[str]:
        """The target's parents, then for rows that lack one, as many of their ancestors as fit."""
        names = ancestors(self.graph, [self.target])[1:]
        parents = len(self.graph[self.target])
        while names[parents:] and math.prod(len(self.labels[n]) + 1 for n in names) > _CELLS_SCORED:
            names.pop()
        return names

    @cached_property
    def probabilities(self) -> Floats:
        """Each class's probability in each cell: a combination of `scored` levels or their lack."""
        by_level = self.tables.outcome(self.scored)
        return by_level.reshape(-1, by_level.shape[-1]).round(12)


class NetworkModel(ModelOfTotal):
    """A model whose `details` are a `Network`. Its last total is the number of a row's cell."""

    kind = "network"

    @property
    def inputs(self) -> list[str]:
        return self.sources([self.totals[-1].name])

    @property
    def sizes(self) -> list[Size]:
        groups = len(self.tree.leaves)
        return [Size(groups, "group of like probability", "groups of like probability")]
