"""Whether a validation's models hold on rows that they did not learn from."""

import math
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from statistics import NormalDist, fmean
from typing import Generic, Literal, NamedTuple

from sqltree.evaluate.evaluation import Estimate, Evaluation
from sqltree.evaluate.validation import E, Validation, ValidationRun
from sqltree.model.leaf_test import LEVEL
from sqltree.model.moments import pooled

Holds = Literal["yes", "partly", "no", "unclear"]

_USEFUL_SIGNAL = 0.1
"""An AUC of 0.6, or a tenth of a number's variance."""
_NOTABLE_GAP = 0.1
"""In standard deviations of the outcome: five points, for a rate near a half."""
_KEPT_SIGNAL = 0.7
"""Models that keep less of their signal in training have learned much noise, or are out of date."""
_TOLERATED_RUNS = 0.25
BANDS = 5


class Band(NamedTuple):
    """The test rows in one fifth of their runs' predictions, from the lowest."""

    place: int
    people: int
    """The fewest different students that they can be."""
    predicted: float
    actual: float


def beats_guessing(signal: Estimate | None, tried: int = 1) -> bool:
    """Whether a signal is above zero beyond chance, as the best of so many that were tried."""
    return signal is not None and signal.value > _z(tried) * signal.error


@dataclass(frozen=True)
class ValidationVerdict(Generic[E]):
    """The checks of a validation. A fault counts if it is both beyond chance and large."""

    validation: Validation[E]
    tried: int = 1
    """How many learners or settings this one was chosen from."""

    @cached_property
    def holds(self) -> Holds:
        signal, runs = self.validation.signal, self.validation.averaged
        if self.validation.are_all_small or signal is None:
            return "unclear"
        is_better = runs[0].result.beats_guessing(self.validation.average)
        if not beats_guessing(signal, self.tried):
            may_be_useful = signal.value + _z() * signal.error > _USEFUL_SIGNAL
            return "unclear" if may_be_useful else "no"
        if not is_better:
            return "no"
        return "partly" if self.fades or self.faulty > _TOLERATED_RUNS * len(runs) else "yes"

    @property
    def is_weak(self) -> bool:
        return not (signal := self.validation.signal) or signal.value < _USEFUL_SIGNAL

    @property
    def faulty(self) -> int:
        """How many runs failed or were off their level."""
        return len({id(run) for run in (*self.off_level, *self.failed)})

    @cached_property
    def failed(self) -> list[ValidationRun[E]]:
        """The runs that did not beat guessing, and fell clearly short of the average too."""
        runs, average = self.validation.averaged, self.validation.signal
        return [
            run
            for run in runs
            if average
            and (signal := run.result.signal)
            and not beats_guessing(signal)
            and signal.value + _z(len(runs)) * signal.error < _KEPT_SIGNAL * average.value
        ]

    @cached_property
    def off_level(self) -> list[ValidationRun[E]]:
        """The runs whose overall prediction was clearly too high or too low, the worst first."""
        runs = self.validation.averaged
        gaps = [(_clear_gap(run.result, len(runs)), run) for run in runs]
        return [run for gap, run in sorted(gaps, key=lambda pair: -pair[0]) if gap]

    @cached_property
    def fades(self) -> bool:
        """Whether the models did much better on the rows that they learned from."""
        tested = self.validation.signal
        trained = [s for result in self.validation.results if (s := result.in_training().signal)]
        if not (tested and trained):
            return False
        value, error = fmean(s.value for s in trained), fmean(s.error for s in trained)
        is_clear = value - tested.value > _z() * math.hypot(error, tested.error)
        return is_clear and tested.value < _KEPT_SIGNAL * value

    @cached_property
    def bands(self) -> list[Band]:
        """Each run's leaves in order of their predictions, pooled by the fifth that each is in."""
        predictions, outcomes = defaultdict(list), defaultdict(list)
        people = defaultdict[int, dict[str, int]](dict)
        for run in self.validation.averaged:
            model, observed = run.result.model, run.result.observed
            leaves = sorted(model.tree.leaves, key=model.outcome.predicted_value)
            values = {
                leaf: model.outcome.values(leaf, observed.moments[leaf.id])
                for leaf in leaves
                if sum(observed.counts[leaf.id])
            }
            total, before = sum(each.weight for each in values.values()), 0.0
            sizes = defaultdict[int, list[int]](list)
            for leaf, own in values.items():
                place = min(int(BANDS * (before + own.weight / 2) / total), BANDS - 1)
                before += own.weight
                outcomes[place].append(own)
                predictions[place].append(own._replace(mean=model.outcome.predicted_value(leaf)))
                sizes[place].append(observed.people_in_leaf(leaf.id))
            for place, parts in sizes.items():
                # Several runs may test the same rows.
                known = people[place].get(run.test, 0)
                people[place][run.test] = max(known, observed.fewest_people(parts))
        together = self.validation.results[0].observed.fewest_people
        return [
            Band(
                place,
                together(people[place].values()),
                pooled(predictions[place]).mean,
                pooled(outcomes[place]).mean,
            )
            for place in sorted(outcomes)
        ]


def _clear_gap(result: Evaluation, runs: int) -> float:
    """The widest gap between predicted and actual, in standard deviations. 0 if none counts."""
    trained, gaps = result.in_training().levels[0].effective, [0.0]
    for level in result.levels:
        if level.spread and level.effective and trained:
            gap = abs(level.predicted - level.actual) / level.spread
            error = math.sqrt(1 / level.effective + 1 / trained)
            if gap > max(_z(2 * runs * len(result.levels)) * error, _NOTABLE_GAP):
                gaps.append(gap)
    return max(gaps)


def _z(tests: int = 1) -> float:
    """The one-sided limit of chance, with Bonferroni's correction."""
    return NormalDist().inv_cdf(1 - LEVEL / tests)
