"""The runs of a validation, and what they come to on average."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import Generic, NamedTuple, TypeVar

from sqltree.evaluate.evaluation import Estimate, Evaluation, Figures
from sqltree.model.columns import Column
from sqltree.model.conditions import Condition, OneOf
from sqltree.model.model import Model
from sqltree.model.notices import Notice
from sqltree.model.rates import Z_95
from sqltree.model.wording import condition_text

E = TypeVar("E", bound=Evaluation)

_VALUES_IN_A_SPLIT = 6
_CROSSED_VARIANCE = 2
"""The most by which runs that train on each other's test rows multiply their mean's variance."""


@dataclass(frozen=True)
class ValidationRun(Generic[E]):
    """One model's evaluation on one set of rows, with the names of both sets."""

    train: str
    test: str
    result: E
    fewest_named: int
    """The rows of the smallest cohort that `train` may name."""

    def is_smaller_than(self, rows: int) -> bool:
        """Whether it was trained or tested on fewer rows."""
        return min(self.result.observed.people, self.result.model.tree.root.n) < rows

    @cached_property
    def figures(self) -> Figures:
        tree = self.result.model.tree
        sizes = {"train_n": tree.root.n, "leaves": len(tree.leaves)}
        return self.result.figures() | sizes | self.result.run_figures()


class Recurrence(NamedTuple):
    """How many of a validation's models ask a question, and how many ask it first."""

    split: str
    trees: int
    at_root: int


@dataclass(frozen=True)
class Validation(Generic[E]):
    """The runs of one learner with one set of settings."""

    runs: tuple[ValidationRun[E], ...]
    seconds: float
    min_cell: int
    """The fewest rows that a run must train and test on to count in the averages."""
    is_crossed: bool = False
    """Whether the runs train on each other's test rows, as folds do."""

    @property
    def are_all_small(self) -> bool:
        return all(run.is_smaller_than(self.min_cell) for run in self.runs)

    @cached_property
    def averaged(self) -> tuple[ValidationRun[E], ...]:
        """The runs that count. A small one would skew an average, which would also give it away.

        Where all are small, all count, and a page gives no figure.
        """
        return tuple(r for r in self.runs if not r.is_smaller_than(self.min_cell)) or self.runs

    @property
    def results(self) -> list[E]:
        """The evaluations of the runs that count."""
        return [run.result for run in self.averaged]

    @property
    def left_out(self) -> int:
        return len(self.runs) - len(self.averaged)

    @property
    def notices(self) -> list[Notice]:
        """What a reader of the averages must know about small runs."""
        if self.are_all_small:
            text = (
                f"No run has {self.min_cell:,} rows both to train on and to test on, "
                "so an average says little, and a page gives no figure."
            )
            return [Notice(text, is_warning=True)]
        text = (
            f"The averages leave out {self.left_out:,} of the {len(self.runs):,} runs, "
            f"for having under {self.min_cell:,} rows to train on or to test on."
        )
        return [Notice(text)] if self.left_out else []

    @cached_property
    def models(self) -> list[Model]:
        """Each model once, though it may be tested in several runs."""
        return list({id(result.model): result.model for result in self.results}.values())

    @cached_property
    def average(self) -> Figures:
        runs = self.averaged
        means = {name: known_mean(run.figures[name] for run in runs) for name in runs[0].figures}
        return means | runs[0].result.pooled_figures(self.signal)

    @cached_property
    def signal(self) -> Estimate | None:
        """The mean of the runs' signals."""
        signals = ((run.test, run.result.signal) for run in self.averaged)
        return mean_over_runs(signals, self.is_crossed)

    @property
    def tested(self) -> int:
        """How many different rows the runs were tested on."""
        return sum({run.test: run.result.n for run in self.averaged}.values())

    def recurring(self, *, exact: bool, fewest: int = 0) -> list[Recurrence]:
        """How many models ask each question, or unless `exact`, ask about each column.

        A question that sets fewer than `fewest` rows apart, or names a category of so few, is left
        out.
        """
        trees, roots = Counter[str](), Counter[str]()
        for model in self.models:
            asked = list(_questions_in_words(model, exact, fewest))
            trees.update(set(asked))
            roots.update(asked[:1])
        ranked = sorted(trees, key=lambda split: (-trees[split], -roots[split], split))
        return [Recurrence(split, trees[split], roots[split]) for split in ranked]

    def shared(self, fewest: int = 0) -> list[Recurrence]:
        """The questions that most of the models ask, and no more than one model has on average."""
        usual = round(fmean(model.sizes[0].n for model in self.models))
        found = self.recurring(exact=True, fewest=fewest)
        return [each for each in found if 2 * each.trees > len(self.models)][:usual]


def _questions_in_words(model: Model, exact: bool, fewest: int) -> Iterator[str]:
    for condition, yes, asked in model.questions:
        column = model.column_named[condition.column]
        if min(yes, asked - yes) < fewest * model.rows_per_person:
            continue
        if not exact:
            yield column.name
        elif not _names_few(condition, model.counted_by_people(column), fewest):
            yield condition_text(condition.without_missing(), column, _VALUES_IN_A_SPLIT)


def _names_few(question: Condition, column: Column, fewest: int) -> bool:
    named = question.values + question.seen if isinstance(question, OneOf) else ()
    return any(n < fewest and value in named for value, n in column.value_counts)


def mean_over_runs(
    estimates: Iterable[tuple[str, Estimate | None]], is_crossed: bool
) -> Estimate | None:
    """The mean of the runs' estimates, each given with the name of its test rows.

    Runs that share their test rows are taken to err together, and others independently. Crossed
    runs are not quite independent: a pattern that two parts share by chance flatters both.
    """
    values, errors, rows = [], defaultdict[str, float](float), {}
    for test, estimate in estimates:
        if estimate:
            values.append(estimate.value)
            errors[test] += estimate.error
            rows[test] = estimate.rows
    if not values:
        return None
    error, total = math.hypot(*errors.values()) / len(values), sum(rows.values())
    if is_crossed and len(errors) > 1:
        # On few rows the tails are longer too, about as Student's are.
        error *= math.sqrt(_CROSSED_VARIANCE) * (1 + (Z_95**2 + 1) / (4 * total))
    return Estimate(fmean(values), error, total)


def known_mean(values: Iterable[float | None]) -> float | None:
    """The mean of the values that are not None."""
    known = [value for value in values if value is not None]
    return fmean(known) if known else None
