"""The one tree type that every learner makes and every renderer reads."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property

from sqltree.model.conditions import Condition, merged
from sqltree.model.moments import Moments, rate, unweighted


class Stop(StrEnum):
    """Why a node is a leaf."""

    PURE = "pure"
    MAX_DEPTH = "max_depth"
    MIN_SPLIT = "min_split"
    MIN_LEAF = "min_leaf"
    SAMPLING_ERROR = "sampling_error"
    NOT_SIGNIFICANT = "not_significant"
    NO_SPLIT = "no_split"
    NO_GAIN = "no_gain"
    MAX_LEAVES = "max_leaves"
    PRUNED = "pruned"


@dataclass(frozen=True)
class Candidate:
    """One column's best question at a node."""

    column: str
    question: str
    gain: float
    """The fall in entropy, in bits."""
    split_information: float
    gini_gain: float
    chi2: float
    p_value: float
    admissible: bool

    @property
    def gain_ratio(self) -> float:
        return self.gain / self.split_information


@dataclass(frozen=True)
class Node:
    """A node of a tree, with its training counts."""

    id: int
    parent_id: int | None
    depth: int
    counts: tuple[int, ...]
    """Training rows by class. Until a model is finished, all the response's sums."""
    n: int
    """Training rows."""
    condition: Condition | None = None
    """What sets this node's rows apart from its siblings'. The root has none."""
    saw_missing: bool = False
    """Whether training sent missing values here, as opposed to their coming by default."""
    stop: Stop | None = None
    candidates: tuple[Candidate, ...] = ()
    """The best questions, best first. At a split, the first is the one that was asked."""
    rows_missing: Mapping[str, int] = field(default_factory=dict, hash=False)
    """Training rows without a value, for each column on the path that lets such rows in.

    Version 0.1 stored none, and a tree that is only cross-validated has none.
    """
    estimate: tuple[float, ...] = ()
    """Each class's probability or the mean, where the learner can better the training one."""
    sums: tuple[Moments, ...] = ()
    """By class, where rows have weights or the outcome is a number."""

    @property
    def moments(self) -> tuple[Moments, ...]:
        return self.sums or unweighted(self.counts)

    def with_design_effect(self, design_effect: float) -> "Node":
        """The node, with its effective size divided by this."""
        return replace(self, sums=tuple(m.with_design_effect(design_effect) for m in self.moments))

    @cached_property
    def rates(self) -> tuple[float, ...]:
        """Each class's rate in training."""
        return tuple(rate(self.moments, i) for i in range(len(self.counts)))

    @property
    def shares(self) -> tuple[float, ...]:
        """Each class's probability."""
        return self.estimate or self.rates


@dataclass(frozen=True)
class Tree:
    """A tree, as a list of its nodes."""

    nodes: tuple[Node, ...]
    """Parents come before their children. The root is first."""
    label: str = ""
    """The group that it was grown for, where a model has a tree per group."""

    @property
    def root(self) -> Node:
        return self.nodes[0]

    @cached_property
    def leaves(self) -> tuple[Node, ...]:
        return tuple(node for node in self.nodes if not self.children(node))

    @property
    def depth(self) -> int:
        return max(node.depth for node in self.nodes)

    @property
    def columns(self) -> tuple[str, ...]:
        """The columns that the tree asks about."""
        return tuple(dict.fromkeys(node.condition.column for node in self.nodes if node.condition))

    def node(self, node_id: int) -> Node:
        return self._by_id[node_id]

    def children(self, node: Node) -> list[Node]:
        return self._children.get(node.id, [])

    def split_column(self, node: Node) -> str | None:
        children = self.children(node)
        return children[0].condition.column if children and children[0].condition else None

    def ancestors(self, node: Node) -> list[Node]:
        """The nodes from the root down to the node's parent."""
        found = []
        while node.parent_id is not None:
            node = self.node(node.parent_id)
            found.append(node)
        return found[::-1]

    def path(self, node: Node) -> tuple[Condition, ...]:
        """The conditions from the root down to the node."""
        conditions = []
        while node.condition and node.parent_id is not None:
            conditions.append(node.condition)
            node = self.node(node.parent_id)
        return tuple(reversed(conditions))

    def rule(self, node: Node) -> tuple[Condition, ...]:
        return self._rules[node.id][0]

    def missing_share(self, node: Node, column: str) -> float | None:
        """The share of training rows that lack a column on the path, or None if uncounted."""
        if column in node.rows_missing:
            return node.rows_missing[column] / node.n
        return 0.0 if column in self._rules[node.id][1] else None

    def with_missing(self, by_leaf: Mapping[int, Mapping[str, int]]) -> "Tree":
        """Given each leaf's training rows that lack a value, by column."""
        totals = {node.id: Counter(by_leaf.get(node.id)) for node in self.nodes}
        for node in reversed(self.nodes):
            if node.parent_id is not None:
                totals[node.parent_id].update(totals[node.id])

        def counted(node: Node) -> Node:
            asked = (step.column for step in self.rule(node) if step.missing)
            lacking = {name: totals[node.id][name] for name in asked}
            kept = {c: n for c, n in lacking.items() if n or self.missing_share(node, c) is None}
            return replace(node, rows_missing=kept)

        return replace(self, nodes=tuple(map(counted, self.nodes)))

    @cached_property
    def _rules(self) -> dict[int, tuple[tuple[Condition, ...], frozenset[str]]]:
        """Each node's rule, and the columns in which training sent it no missing value."""
        rules = {self.root.id: (merged(()), frozenset[str]())}
        for node in self.nodes:
            if (step := node.condition) and node.parent_id is not None:
                rule, complete = rules[node.parent_id]
                complete |= set() if node.saw_missing else {step.column}
                rules[node.id] = merged((*rule, step)), complete
        return rules

    @cached_property
    def _by_id(self) -> dict[int, Node]:
        return {node.id: node for node in self.nodes}

    @cached_property
    def _children(self) -> dict[int | None, list[Node]]:
        children = defaultdict(list)
        for node in self.nodes:
            children[node.parent_id].append(node)
        return children
