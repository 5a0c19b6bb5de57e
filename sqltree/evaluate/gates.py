"""Limits that a model must keep to on new rows."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from sqltree.errors import InputError
from sqltree.evaluate.evaluation import Figures, LeafResult
from sqltree.model.chi_squared import tail
from sqltree.model.leaf_counts import LeafCounts, RowsByLeaf
from sqltree.model.leaf_test import LEVEL, compare_rates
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
_DRAWS = 2000
_LEVEL_OF_ONE_LEAF = 0.01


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
    p_value: float | None = None
    """For a figure over its limit, in a gate that allows for chance: how often chance gives it."""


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
        self,
        figures: Figures,
        observed: LeafCounts,
        moved: Sequence[Move],
        leaf_p_values: Sequence[float],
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
            chance = (
                partial(_chance_of_rejections, leaf_p_values) if gate == "max_rejected" else None
            )
            yield from self._judge(gate, value, n, moved, lacks.get(gate), chance)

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
        chance = partial(_chance_of_shift, shift, shares, trained, sizes.n)
        yield from self._judge("max_shift", shift, sizes.n, shares, chance=chance)
        blanks = [
            Move(None, name, model.column_named[name].rows_missing / trained, rows / sizes.n)
            for name, rows in sizes.missing.items()
        ]
        risen = sorted((m for m in blanks if m.after > m.before), key=lambda m: m.before - m.after)
        jump = risen[0].after - risen[0].before if risen else 0
        limit = self.options.max_missing_jump or 0
        chance = partial(_chance_of_jump, blanks, limit, trained, sizes.n)
        yield from self._judge("max_missing_jump", jump, sizes.n, risen, chance=chance)

    def _judge(
        self,
        gate: str,
        value: float | None,
        n: int,
        moved: Sequence[Move],
        lack: str | None = None,
        chance: Callable[[], float] | None = None,
    ) -> Iterator[GateVerdict]:
        """The gate's verdict, if it is set. An undefined or unfounded figure fails.

        With `chance`, which gives a p-value, a figure over its limit fails only beyond chance.
        """
        if (limit := self.limits.get(gate)) is None:
            return
        if n < (fewest := self.options.min_rows or FEWEST_ROWS):
            lack = f"it needs {fewest:,} (--min-rows), and has {n:,}"
        if lack:
            yield GateVerdict(gate, limit, value, False, (), lack)
            return
        sign = 1 if gate.startswith("min") else -1
        passed = value is not None and sign * (value - limit) >= -_ROUNDING
        p_value = chance() if chance and not passed else None
        if p_value is not None and p_value >= LEVEL:
            passed = True
        named = () if passed else tuple(moved[:_NAMED])
        yield GateVerdict(gate, limit, value, passed, named, p_value=p_value)


def _chance_of_shift(shift: float, shares: Sequence[Move], trained: int, tested: int) -> float:
    """How often two samples of these sizes from one population are so far apart, by simulation."""
    rows = np.sort([move.before * trained + move.after * tested for move in shares])
    draw, population = np.random.default_rng(0).multinomial, rows / rows.sum()
    shifts = (
        np.abs(draw(trained, population) / trained - draw(tested, population) / tested).sum() / 2
        for _ in range(_DRAWS)
    )
    return (1 + sum(bool(each >= shift - _ROUNDING) for each in shifts)) / (1 + _DRAWS)


def _chance_of_jump(blanks: Sequence[Move], limit: float, trained: int, tested: int) -> float:
    """The least p-value of the rises over the limit, with Bonferroni's correction."""
    p_values = (
        compare_rates(move.before * trained, trained, move.after * tested, tested).p_value
        for move in blanks
        if move.after - move.before > limit
    )
    return min(min(p_values) * len(blanks), 1)


def _chance_of_rejections(p_values: Sequence[float]) -> float:
    """How often unchanged leaves differ so much together, or one of them so clearly.

    The first is Fisher's combination. The second, which matters only among many leaves, must
    pass Bonferroni's correction at a stricter level, and so adds few false alarms.
    """
    if not (least := min(p_values)):
        return 0
    together = tail(2 * len(p_values), -2 * sum(map(math.log, p_values)))
    return min(together, least * len(p_values) * LEVEL / _LEVEL_OF_ONE_LEAF)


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
