"""Limits that a model must keep to on new rows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqltree.errors import InputError
from sqltree.evaluate.evaluation import Evaluation
from sqltree.evaluate.means import MeanEvaluation
from sqltree.model.model import Model, Numbers
from sqltree.model.outcomes import RowsByLeaf
from sqltree.options.base import declared
from sqltree.options.models import Limits

FEWEST_ROWS = 30
"""What any gate needs to judge by, unless --min-rows says otherwise."""
_FEWEST_IN_GROUP = 10
_OF_CLASSES = "min_auc", "max_rate_gap"
_OF_NUMBERS = "max_rmse", "max_mae", "min_r2", "max_mean_gap"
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
class Verdict:
    gate: str
    limit: float
    value: float | None
    passed: bool
    moved: tuple[Move, ...]
    too_few: str | None = None
    """What the gate lacked, if it failed for want of rows."""


@dataclass(frozen=True)
class Gates:
    options: Limits

    @property
    def limits(self) -> dict[str, float]:
        """The gates that are set."""
        found = {name: getattr(self.options, name) for name in declared(Limits)}
        return {name: limit for name, limit in found.items() if limit is not None}

    @property
    def need_outcomes(self) -> bool:
        return bool(self.limits.keys() & {"max_rejected", *_OF_CLASSES, *_OF_NUMBERS})

    def check_fit(self, model: Model) -> None:
        is_number = isinstance(model.classes, Numbers)
        own, other = (_OF_NUMBERS, _OF_CLASSES) if is_number else (_OF_CLASSES, _OF_NUMBERS)
        if unfit := [gate for gate in other if gate in self.limits]:
            raise InputError(
                f"{model.reference} predicts {'a number' if is_number else 'classes'}, so "
                f"{self.options.flag(unfit[0])} has no use. "
                f"Try {', '.join(map(self.options.flag, own))}."
            )

    @property
    def need_leaf_sizes(self) -> bool:
        return bool(self.limits.keys() & {"max_shift", "max_missing_jump"})

    def on_rows(self, n: int) -> Iterator[Verdict]:
        if self.options.min_rows is not None:
            yield Verdict("min_rows", self.options.min_rows, n, n >= self.options.min_rows, ())

    def on_no_rows(self) -> list[Verdict]:
        others = (gate for gate in self.limits if gate != "min_rows")
        return [*self.on_rows(0), *(v for gate in others for v in self._judge(gate, None, 0, []))]

    def on_outcomes(self, result: Evaluation) -> Iterator[Verdict]:
        moved = _moved(result)
        widest = max(abs(each.predicted_rate - each.actual_rate) for each in result.classes)
        counts = list(result.outcomes.counts.values())
        yield from self.on_figures(counts, result.auc, result.rejected_fraction, widest, moved)

    def on_means(self, result: MeanEvaluation) -> Iterator[Verdict]:
        moved, gap = _moved(result), abs(result.predicted_mean - result.actual_mean)
        for gate, value in zip(_OF_NUMBERS, (result.rmse, result.mae, result.r2, gap), strict=True):
            yield from self._judge(gate, value, result.n, moved)
        counts = list(result.outcomes.counts.values())
        yield from self.on_figures(counts, None, result.rejected_fraction, 0, moved)

    def on_figures(
        self,
        counts: Sequence[Sequence[int]],
        auc: float | None,
        rejected: float,
        rate_gap: float,
        moved: Sequence[Move] = (),
    ) -> Iterator[Verdict]:
        """`counts` has the tested rows per leaf and class."""
        n, fewest = (
            sum(map(sum, counts)),
            min(_FEWEST_IN_GROUP, self.options.min_rows or FEWEST_ROWS),
        )
        rare = n - max(map(sum, zip(*counts, strict=True)))
        lack = f"it needs {fewest} outside the commonest class, and has {rare}"
        yield from self._judge("min_auc", auc, n, moved, lack if rare < fewest else None)
        # The leaf test can hardly reject a leaf on a handful of rows, however far it has moved.
        thin = sum(size for size in map(sum, counts) if size < fewest)
        lack = f"{thin:,} of the {n:,} are in leaves that got under {fewest}"
        yield from self._judge("max_rejected", rejected, n, moved, lack if 2 * thin > n else None)
        yield from self._judge("max_rate_gap", rate_gap, n, moved)

    def on_leaf_sizes(self, model: Model, sizes: RowsByLeaf) -> Iterator[Verdict]:
        leaves = [
            TrainedGroup(leaf.id, model.rule_text(leaf), leaf.n) for leaf in model.tree.leaves
        ]
        return self.on_group_sizes(model, leaves, sizes)

    def on_group_sizes(
        self, model: Model, groups: Sequence[TrainedGroup], sizes: RowsByLeaf
    ) -> Iterator[Verdict]:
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
    ) -> Iterator[Verdict]:
        """Nothing for a gate that is not set. An undefined or unfounded figure fails."""
        if (limit := self.limits.get(gate)) is None:
            return
        if n < (fewest := self.options.min_rows or FEWEST_ROWS):
            lack = f"it needs {fewest:,} (--min-rows), and has {n:,}"
        if lack:
            yield Verdict(gate, limit, value, False, (), lack)
            return
        sign = 1 if gate.startswith("min") else -1
        passed = value is not None and sign * (value - limit) >= -_ROUNDING
        yield Verdict(gate, limit, value, passed, () if passed else tuple(moved[:_NAMED]))


def _moved(result: Evaluation | MeanEvaluation) -> list[Move]:
    """The leaves that moved most, those beyond chance first."""
    model, moves = result.model, []
    for node, _, _, before, n, after, _, _, rejected in result.leaves:
        if after is not None and after != before:
            move = Move(node, model.rule_text(model.tree.node(node)), before, after)
            moves.append((not rejected, -n * abs(after - before), move))
    return [move for *_, move in sorted(moves)[:_NAMED]]
