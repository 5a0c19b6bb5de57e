"""Limits that a model must keep to on new rows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqltree.errors import InputError
from sqltree.evaluate.evaluation import Figures, LeafResult
from sqltree.model.leaf_counts import LeafCounts, RowsByLeaf
from sqltree.model.model import Model
from sqltree.options.base import declared
from sqltree.options.models import Limits

FEWEST_ROWS = 30
"""What any gate needs to judge by, unless --min-rows says otherwise."""
_FEWEST_IN_GROUP = 10
_ON_SIZES = {"max_shift", "max_missing_jump"}
"""The gates that need no outcomes, beside --min-rows."""
_NAMED = 5
_ROUNDING = 1e-12


class TrainedGroup(NamedTuple):
    """A leaf of a tree or a side of a plane, with its rows in training."""

    node_id: int
    rule: str
    n: int


class Move(NamedTuple):
    """A rate or a share, in training and now."""

    node_id: int | None
    subject: str
    before: float
    after: float


@dataclass(frozen=True)
class GateVerdict:
    """Whether a figure kept to its limit, and if not, what moved most."""

    gate: str
    limit: float
    value: float | None
    passed: bool
    moved: tuple[Move, ...]
    too_few: str | None = None
    """What the gate lacked, if it failed for want of rows."""


@dataclass(frozen=True)
class Gates:
    """The limits that a test was given."""

    options: Limits

    @property
    def limits(self) -> dict[str, float]:
        """The gates that are set."""
        found = {name: getattr(self.options, name) for name in declared(Limits)}
        return {name: limit for name, limit in found.items() if limit is not None}

    @property
    def need_outcomes(self) -> bool:
        return bool(self._on_outcomes)

    @property
    def need_leaf_sizes(self) -> bool:
        return bool(self.limits.keys() & _ON_SIZES)

    @property
    def _on_outcomes(self) -> list[str]:
        return [gate for gate in self.limits if gate not in (*_ON_SIZES, "min_rows")]

    def check_fit(self, model: Model) -> None:
        """Raises InputError for a gate that the model's outcome has no figure for."""
        own = model.outcome.gates
        if unfit := [gate for gate in self._on_outcomes if gate not in (*own, "max_rejected")]:
            raise InputError(
                f"{model.reference} predicts {model.outcome.description}, so "
                f"{self.options.flag(unfit[0])} has no use. "
                f"Try {', '.join(map(self.options.flag, own))}."
            )

    def on_rows(self, n: int) -> Iterator[GateVerdict]:
        if self.options.min_rows is not None:
            yield GateVerdict("min_rows", self.options.min_rows, n, n >= self.options.min_rows, ())

    def on_no_rows(self) -> list[GateVerdict]:
        others = (gate for gate in self.limits if gate != "min_rows")
        return [*self.on_rows(0), *(v for gate in others for v in self._judge(gate, None, 0, []))]

    def on_outcomes(
        self, figures: Figures, observed: LeafCounts, moved: Sequence[Move]
    ) -> Iterator[GateVerdict]:
        """Judges the figures, which go by their gates' names."""
        n, counts = observed.n, observed.counts.values()
        fewest = min(_FEWEST_IN_GROUP, self.options.min_rows or FEWEST_ROWS)
        lacks = {}
        if (rare := n - max(map(sum, zip(*counts, strict=True)))) < fewest:
            lacks["min_auc"] = f"it needs {fewest} outside the commonest class, and has {rare}"
        # The leaf test can hardly reject a leaf on a handful of rows, however far it has moved.
        if 2 * (thin := sum(size for size in map(sum, counts) if size < fewest)) > n:
            lacks["max_rejected"] = f"{thin:,} of the {n:,} are in leaves that got under {fewest}"
        for gate, value in figures.items():
            yield from self._judge(gate, value, n, moved, lacks.get(gate))

    def on_group_sizes(
        self, model: Model, groups: Sequence[TrainedGroup], sizes: RowsByLeaf
    ) -> Iterator[GateVerdict]:
        """The gates that need no outcomes."""
        trained = sum(group.n for group in groups)
        shares = [
            Move(node_id, rule, n / trained, sizes.leaves.get(node_id, 0) / sizes.n)
            for node_id, rule, n in groups
        ]
        shares.sort(key=lambda move: -abs(move.after - move.before))
        shift = sum(abs(move.after - move.before) for move in shares) / 2
        yield from self._judge("max_shift", shift, sizes.n, shares)
        blanks = [
            Move(None, name, model.column_named[name].rows_missing / trained, rows / sizes.n)
            for name, rows in sizes.missing.items()
        ]
        risen = sorted((m for m in blanks if m.after > m.before), key=lambda m: m.before - m.after)
        jump = risen[0].after - risen[0].before if risen else 0
        yield from self._judge("max_missing_jump", jump, sizes.n, risen)

    def _judge(
        self, gate: str, value: float | None, n: int, moved: Sequence[Move], lack: str | None = None
    ) -> Iterator[GateVerdict]:
        """Nothing for a gate that is not set. An undefined or unfounded figure fails."""
        if (limit := self.limits.get(gate)) is None:
            return
        if n < (fewest := self.options.min_rows or FEWEST_ROWS):
            lack = f"it needs {fewest:,} (--min-rows), and has {n:,}"
        if lack:
            yield GateVerdict(gate, limit, value, False, (), lack)
            return
        sign = 1 if gate.startswith("min") else -1
        passed = value is not None and sign * (value - limit) >= -_ROUNDING
        yield GateVerdict(gate, limit, value, passed, () if passed else tuple(moved[:_NAMED]))


def moved_leaves(model: Model, leaves: Sequence[LeafResult]) -> list[Move]:
    """The leaves that moved most, those beyond chance first."""
    ranked = []
    for leaf in leaves:
        before, after = leaf.train_value, leaf.test_value
        if after is not None and after != before:
            order = not leaf.rejected, -leaf.test_n * abs(after - before)
            ranked.append((order, leaf.node_id, before, after))
    return [
        Move(node_id, model.rule_text(model.tree.node(node_id)), before, after)
        for _, node_id, before, after in sorted(ranked)[:_NAMED]
    ]
