"""What became of other rows when a tree's rules were rerun on them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from sqltree.model.columns import RARE, RARE_LABEL
from sqltree.model.model import Model
from sqltree.model.moments import Moments, pooled, unweighted

_T = TypeVar("_T")


@dataclass(frozen=True)
class DefaultRoute:
    """Rows that followed the largest branch, because training never met their value there."""

    column: str
    was_missing: bool
    """Otherwise the value was an unseen category, or one too rare to be named."""
    rows: int


@dataclass(frozen=True)
class _ByLeaf:
    sums: Mapping[int, tuple[Moments, ...]] = field(default_factory=dict, kw_only=True)
    """By leaf and class, where rows have weights or the outcome is a number."""

    if TYPE_CHECKING:

        @property
        def counts(self) -> Mapping[int, tuple[int, ...]]: ...

    @cached_property
    def moments(self) -> Mapping[int, tuple[Moments, ...]]:
        return self.sums or {leaf: unweighted(counts) for leaf, counts in self.counts.items()}

    @property
    def n(self) -> int:
        return sum(map(sum, self.counts.values()))


@dataclass(frozen=True)
class Subgroup(_ByLeaf):
    """The rows with one value of an audited column."""

    column: str
    label: str
    counts: Mapping[int, tuple[int, ...]]
    """Rows per class, for each leaf that has any."""


@dataclass(frozen=True)
class CallList:
    size: int
    is_lowest: bool


@dataclass(frozen=True)
class Outcomes(_ByLeaf):
    labels: tuple[str, ...]
    """The model's classes, then any that training never saw."""
    counts: Mapping[int, tuple[int, ...]]
    """Rows per class, for each leaf id."""
    skipped: int = 0
    """Rows with a missing target."""
    default_routes: tuple[DefaultRoute, ...] = ()
    subgroups: tuple[Subgroup, ...] = ()
    call_list: CallList | None = None
    """Audits are at its cut-off."""

    @classmethod
    def in_training(cls, model: Model) -> "Outcomes":
        leaves = model.tree.leaves
        sums = {leaf.id: leaf.sums for leaf in leaves if leaf.sums}
        return cls(model.classes.labels, {leaf.id: leaf.counts for leaf in leaves}, sums=sums)

    def without_rare_names(self, known: int) -> "Outcomes":
        """With rare subgroups pooled, and the rare classes after the `known` ones."""
        sizes = [sum(per_leaf) for per_leaf in zip(*self.counts.values(), strict=True)]
        labels = [
            RARE_LABEL if i >= known and sizes[i] < RARE else label
            for i, label in enumerate(self.labels)
        ]
        kept = tuple(dict.fromkeys(labels))

        def joined(
            parts: Iterable[Mapping[int, Sequence[_T]]], add: Callable[[list[_T]], _T]
        ) -> dict[int, tuple[_T, ...]]:
            found = defaultdict[int, defaultdict[str, list[_T]]](lambda: defaultdict(list))
            for leaf, per_class in (pair for part in parts for pair in part.items()):
                for label, each in zip(labels, per_class, strict=True):
                    found[leaf][label].append(each)
            return {leaf: tuple(add(some[label]) for label in kept) for leaf, some in found.items()}

        def summed(parts: Sequence[_ByLeaf]) -> dict[str, Any]:
            counts, sums = [part.counts for part in parts], [part.sums for part in parts]
            return {"counts": joined(counts, sum), "sums": joined(sums, pooled)}

        groups = defaultdict(list)
        for group in self.subgroups:
            groups[group.column, RARE_LABEL if group.n < RARE else group.label].append(group)
        subgroups = tuple(Subgroup(*name, **summed(parts)) for name, parts in groups.items())
        return replace(self, labels=kept, subgroups=subgroups, **summed([self]))


@dataclass(frozen=True)
class RowsByLeaf:
    """Where rows went, whatever their outcome."""

    leaves: Mapping[int, int]
    missing: Mapping[str, int]
    """For each column that the tree asks about."""

    @property
    def n(self) -> int:
        return sum(self.leaves.values())


@dataclass(frozen=True)
class StoredTest:
    test_id: int
    tested_at: datetime
    table: str
    where: str | None
    auc: float | None
    outcomes: Outcomes
    rows_trained_on: int | None
    """How many of its rows the model was trained on. None where that cannot be known."""
