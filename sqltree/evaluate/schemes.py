"""Which rows train and which test, in each run of a validation. Rows come in numbered parts."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from sqltree.errors import InputError


class Trial(NamedTuple):
    """One tree, and the parts that it is tested on."""

    label: str
    parts: tuple[int, ...]
    tests: Mapping[int, str]
    width: int = 1
    """How many parts each of `tests` spans: a row is in test `part // width`."""


@dataclass(frozen=True)
class Scheme:
    """How a validation divides the rows into training and test."""

    between: str | None = None
    among: str | None = None
    forward: bool = False
    holdout: float | None = None
    within: str | None = None
    folds: int | None = None
    backtest: str | None = None
    lag: int | None = None
    test_values: str | Sequence[str | int] = ()

    def __post_init__(self) -> None:
        given = [self.backtest, self.between, self.among, self.holdout, self.folds]
        if sum(choice is not None for choice in given) != 1:
            raise InputError("Give one of --between, --among, --backtest, --holdout and --folds.")
        if not self.backtest and (self.lag is not None or self.test_values):
            raise InputError("--lag and --test-values go with --backtest.")
        if self.forward and not (self.between or self.among):
            raise InputError("--forward goes with --between or --among.")
        if self.within and self.holdout is None:
            raise InputError("--within goes with --holdout.")

    @property
    def cohort_column(self) -> str | None:
        return self.between or self.among or self.within or self.backtest

    @property
    def is_crossed(self) -> bool:
        """Whether the runs train on each other's test rows."""
        return bool(self.folds or self.between or self.among) and not self.forward

    @property
    def looks_ahead(self) -> bool:
        """Whether every run is tested on later rows than it learned from."""
        return bool(self.backtest or self.forward)

    def __str__(self) -> str:
        if self.folds:
            return f"{self.folds} stratified folds"
        if self.holdout:
            within = f" within each {self.within}" if self.within else ""
            return f"a holdout of {100 * self.holdout:g}%{within}"
        if self.backtest and self.lag:
            earlier = "the earlier ones" if self.lag == 1 else f"those at least {self.lag} earlier"
            return f"a backtest of each {self.backtest} on {earlier}"
        if self.backtest:
            return f"a backtest of each {self.backtest} on the outcomes known by then"
        if self.between:
            return f"each {self.between} against each {'later one' if self.forward else 'other'}"
        return f"each {self.among} against {'the earlier ones' if self.forward else 'the rest'}"

    def trials(self, cohorts: Mapping[int, str]) -> list[Trial]:
        """A part is a cohort or a fold. A holdout's parts are twice the cohort, plus 1 to test."""
        if self.folds:
            folds = range(self.folds)
            return [
                Trial("other folds", tuple(set(folds) - {i}), {i: f"fold {i + 1}"}) for i in folds
            ]
        if self.holdout:
            kept, held = (f"{100 * share:g}%" for share in (1 - self.holdout, self.holdout))
            suffixes = {i: f" of {name}" for i, name in cohorts.items()} or {0: ""}
            return [Trial(kept + s, (2 * i,), {2 * i + 1: held + s}) for i, s in suffixes.items()]
        trials = []
        for i, name in cohorts.items():
            if self.between:
                tests = {j: cohorts[j] for j in cohorts if (j > i if self.forward else j != i)}
                trials.append(Trial(name, (i,), tests))
            else:
                parts = tuple(j for j in cohorts if (j < i if self.forward else j != i))
                trials.append(Trial(listed(parts, cohorts), parts, {i: name}))
        return [trial for trial in trials if trial.parts and trial.tests]


def listed(parts: Collection[int], cohorts: Mapping[int, str]) -> str:
    """Some of the cohorts in words, as in "1990, 1995 to 1997"."""
    spans = (
        [cohorts[i] for i in span] for is_in, span in groupby(cohorts, parts.__contains__) if is_in
    )
    return ", ".join(f"{s[0]} to {s[-1]}" if len(s) > 2 else ", ".join(s) for s in spans)
