"""The runs of a validation, and what they come to on average."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import Generic, NamedTuple, TypeVar

from sqltree.evaluate.evaluation import Evaluation
from sqltree.evaluate.means import MeanEvaluation
from sqltree.evaluate.roc import Errors, around
from sqltree.model.columns import Column
from sqltree.model.conditions import Condition, OneOf
from sqltree.model.model import Model
from sqltree.model.outcomes import Outcomes
from sqltree.model.wording import condition_text

Figures = dict[str, float | None]

_VALUES_IN_A_SPLIT = 6


_E = TypeVar("_E", Evaluation, MeanEvaluation)


@dataclass(frozen=True)
class Run(Generic[_E]):
    train: str
    test: str
    result: _E
    fewest_named: int
    """The rows of the smallest cohort that `train` may name."""

    def is_smaller_than(self, rows: int) -> bool:
        """Whether it was trained or tested on fewer rows."""
        return min(self.result.n, self.result.model.tree.root.n) < rows

    @cached_property
    def figures(self) -> Figures:
        result, tree = self.result, self.result.model.tree
        trained = type(result)(result.model, Outcomes.in_training(result.model))
        sizes = {"train_n": tree.root.n, "leaves": len(tree.leaves)}
        if isinstance(result, MeanEvaluation):
            return result.figures() | sizes | {"train_rmse": trained.rmse}
        low, high = around(result.auc, result.auc_error)
        return (
            result.figures()
            | sizes
            | {
                "auc_low": low,
                "auc_high": high,
                "unclassified": result.unclassified,
                "brier": result.brier,
                "train_error": 1 - trained.accuracy,
                "test_error": 1 - result.accuracy,
            }
        )


class Recurrence(NamedTuple):
    split: str
    trees: int
    at_root: int


@dataclass(frozen=True)
class Runs(Generic[_E]):
    runs: tuple[Run[_E], ...]
    seconds: float
    min_cell: int
    """The fewest rows that a run must train and test on to count in the averages."""

    @property
    def are_all_small(self) -> bool:
        return all(run.is_smaller_than(self.min_cell) for run in self.runs)

    @cached_property
    def averaged(self) -> tuple[Run[_E], ...]:
        """The runs that count. A small one would skew an average, which would also give it away.

        Where all are small, all count, and a page gives no figure.
        """
        return tuple(r for r in self.runs if not r.is_smaller_than(self.min_cell)) or self.runs

    @property
    def left_out(self) -> int:
        return len(self.runs) - len(self.averaged)

    @property
    def notice(self) -> str:
        """What a reader of the averages must know about small runs, if anything."""
        if self.are_all_small:
            return (
                f"No run has {self.min_cell:,} rows both to train on and to test on, "
                "so an average says little, and a page gives no figure."
            )
        if not self.left_out:
            return ""
        return (
            f"The averages leave out {self.left_out:,} of the {len(self.runs):,} runs, "
            f"for having under {self.min_cell:,} rows to train on or to test on."
        )

    @cached_property
    def models(self) -> list[Model]:
        """Each tree once, though it may be tested in several runs."""
        return list({id(run.result.model): run.result.model for run in self.averaged}.values())

    @cached_property
    def average(self) -> Figures:
        names = self.runs[0].figures
        return {name: _mean(run.figures[name] for run in self.averaged) for name in names}

    @property
    def tested(self) -> int:
        """How many different rows the runs were tested on."""
        return sum({run.test: run.result.n for run in self.averaged}.values())

    def recurring(self, *, exact: bool, fewest: int = 0) -> list[Recurrence]:
        """How many trees ask each question, or unless `exact`, ask about each column.

        A question that sets fewer than `fewest` rows apart, or names a category of so few, is left
        out.
        """
        trees, roots = Counter[str](), Counter[str]()
        for model in self.models:
            asked = [
                condition_text(question.without_missing(), column, _VALUES_IN_A_SPLIT)
                if exact
                else column.name
                for question, n, of in _questions(model)
                if fewest <= n <= of - fewest
                and (column := model.column_named[question.column])
                and not (exact and _names_few(question, column, fewest))
            ]
            trees.update(set(asked))
            roots.update(asked[:1])
        ranked = sorted(trees, key=lambda split: (-trees[split], -roots[split], split))
        return [Recurrence(split, trees[split], roots[split]) for split in ranked]


class Validation(Runs[Evaluation]):
    """Of classes."""

    @cached_property
    def average(self) -> Figures:
        means = super().average
        low, high = around(means["auc"], self._auc_error())
        return means | {"auc_low": low, "auc_high": high}

    @property
    def thresholds(self) -> list[Errors]:
        tables = zip(*(run.result.thresholds for run in self.averaged), strict=True)
        return [
            Errors(
                rows[0].threshold,
                fmean(row.misclassification for row in rows),
                _mean(row.fpr for row in rows),
                _mean(row.fnr for row in rows),
            )
            for rows in tables
        ]

    @property
    def confusion(self) -> list[list[float]]:
        """Summed over the runs."""
        rows = zip(*(run.result.weighted_confusion for run in self.averaged), strict=True)
        return [[sum(cells) for cells in zip(*row, strict=True)] for row in rows]

    def _auc_error(self) -> float | None:
        """Runs that share their test rows are taken to err together, and others independently."""
        by_test: dict[str, float] = defaultdict(float)
        errors = [(run.test, e) for run in self.averaged if (e := run.result.auc_error) is not None]
        for test, error in errors:
            by_test[test] += error
        return math.hypot(*by_test.values()) / len(errors) if errors else None


def _questions(model: Model) -> list[tuple[Condition, int, int]]:
    """Each with the rows that meet it, and those that are asked."""
    tree = model.tree
    return [(condition, n, tree.root.n) for condition, _, n in model.terms] or [
        (child.condition, child.n, node.n)
        for node in tree.nodes
        for child in tree.children(node)[:1]
        if child.condition
    ]


def _names_few(question: Condition, column: Column, fewest: int) -> bool:
    named = question.values + question.seen if isinstance(question, OneOf) else ()
    return any(n < fewest and value in named for value, n in column.value_counts)


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None
