"""What is asked of the features: the conditions that make the cells, and the numbers to sum."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import chain

import numpy as np
import sqlalchemy as sa

from sqltree.db.compiler import Compiler
from sqltree.db.engines.spelling import Sql, raw
from sqltree.evaluate.cells import Covariate, CovariateForm
from sqltree.learn.counts import MISSING, Bins, Counts
from sqltree.model.conditions import Condition, OneOf, Term, is_missing

_ANSWERS = 60
"""About how many categories, of all the features, get a sum of their own."""
_FEWEST_ANSWERS, _MOST_ANSWERS = 3, 30
_LEAN_STEP = 0.2
"""In log odds."""
_LEAN_PRIOR = 20
"""A category's lean is drawn towards none, as if by this many rows."""
_REACH = 3
"""Values are clipped this many times the cuts' range beyond them, so a stray one does little."""
_LARGEST = Decimal("1e100")
_RANKS = 8
_FIRST_RULES, _FIRST_FEATURES = 6, 4


@dataclass(frozen=True)
class Profiled:
    """A feature with its rows by bin, side, and whether the outcome is above its mean."""

    bins: Bins
    counts: Counts

    @property
    def by_side(self) -> Counts:
        return np.asarray(self.counts.sum(axis=2))

    @property
    def by_outcome(self) -> Counts:
        return np.asarray(self.counts.sum(axis=1))

    @property
    def sizes(self) -> Counts:
        return np.asarray(self.by_side.sum(axis=1))

    @property
    def bearing(self) -> float:
        """How much it tells of the outcome: its chi-squared, less what chance would give."""
        sizes, high = self.sizes[self.sizes > 0], self.by_outcome[self.sizes > 0, 1]
        rate = high.sum() / sizes.sum()
        scatter = ((high - rate * sizes) ** 2 / sizes).sum() / max(rate * (1 - rate), 1e-9)
        return round(float(scatter - len(sizes)), 6)

    @property
    def blank(self) -> list[Condition]:
        """The condition for a blank, if any row has one."""
        return [is_missing(self.bins.column.name)] if self.sizes[MISSING] else []

    def places(self, shares: Sequence[float]) -> list[int]:
        """Which of an ordered feature's cuts are nearest to these quantiles."""
        below = self.sizes[1:].cumsum()
        inner = np.flatnonzero((below > 0) & (below < below[-1]))
        nearest = (np.abs(below[inner] - share * below[-1]) for share in shares if len(inner))
        return list(dict.fromkeys(int(inner[distances.argmin()]) for distances in nearest))

    def divisions(self, shares: Sequence[float]) -> list[Condition]:
        """Being over each of these quantiles, or else in each of as many common categories."""
        bins = self.bins
        if bins.is_ordered:
            return [bins.between(bins.values[i], None, False) for i in self.places(shares)]
        commonest = np.argsort(-self.sizes[1 : 1 + len(bins.values)], kind="stable")
        return [OneOf(bins.column.name, (bins.values[i],)) for i in commonest[: len(shares)]]


def key_conditions(
    rules: Sequence[Condition], features: Sequence[Profiled], most: int
) -> list[Condition]:
    """The most useful conditions that make up to `most` combinations, the best first.

    Beside the card's rules, they divide the features that bear on the outcome.
    """
    halves = [[*f.divisions([0.5]), *f.blank] for f in features]
    wanted = chain(
        rules[:_FIRST_RULES],
        *halves[:_FIRST_FEATURES],
        rules[_FIRST_RULES:],
        *halves[_FIRST_FEATURES:],
        *(f.divisions([0.5, 0.25, 0.75, 0.1, 0.9]) for f in features),
    )
    bins = {f.bins.column.name: f.bins for f in features}
    # For each feature, a number for each bin that tells which of its conditions the bin meets.
    patterns = {name: np.zeros(each.size, np.int64) for name, each in bins.items()}
    is_held = {f.bins.column.name: f.sizes > 0 for f in features}
    parts, chosen = dict.fromkeys(bins, 1), list[Condition]()
    for condition in wanted:
        name = condition.column
        finer = 2 * patterns[name] + bins[name].admitted(condition)
        count = len(np.unique(finer[is_held[name]]))
        fits = math.prod(parts.values()) // parts[name] * count <= most
        # An integer of 32 bits holds them all.
        if fits and count > parts[name] and len(chosen) < 30:
            patterns[name], parts[name] = finer, count
            chosen.append(condition)
    return chosen


def covariates(compiler: Compiler, features: Sequence[Profiled]) -> list[tuple[Covariate, Sql]]:
    """Every feature's covariates, each with its SQL."""
    categorical = sum(not feature.bins.is_ordered for feature in features)
    most = min(max(_ANSWERS // max(categorical, 1), _FEWEST_ANSWERS), _MOST_ANSWERS)
    return [each for feature in features for each in _of_feature(compiler, feature, most)]


def _of_feature(
    compiler: Compiler, feature: Profiled, most_answers: int
) -> Iterator[tuple[Covariate, Sql]]:
    bins, answers = feature.bins, []
    column = bins.column
    if not bins.is_ordered:
        answers = feature.divisions([0] * most_answers)
        if len(bins.values) > most_answers:
            yield Covariate(column, CovariateForm.LEAN), compiler.total(_leans(feature))
    elif len(cuts := feature.places(np.linspace(0, 1, _RANKS).tolist())) < 2:
        answers = feature.divisions([0.5])
    elif column.kind.is_number and all(abs(Decimal(str(bins.values[i]))) < _LARGEST for i in cuts):
        yield from _value_and_square(compiler, feature)
    else:
        steps = list(enumerate(bins.between(bins.values[i], None, False) for i in sorted(cuts)))
        yield (
            Covariate(column, CovariateForm.RANK),
            compiler.total([Term(step, 1) for _, step in steps]),
        )
        squared = compiler.total([Term(step, 2 * i + 1) for i, step in steps])
        yield Covariate(column, CovariateForm.SQUARE), squared
    for answer in (*answers, *feature.blank):
        rows = int(feature.sizes @ bins.admitted(answer))
        yield (
            Covariate(column, CovariateForm.ANSWER, answer, rows),
            compiler.total([Term(answer, 1)]),
        )


def _value_and_square(compiler: Compiler, feature: Profiled) -> Iterator[tuple[Covariate, Sql]]:
    bins = feature.bins
    low, middle, high = (float(str(bins.values[feature.places([q])[0]])) for q in (0, 0.5, 1))
    unit = (high - low) or 1

    def number(value: float) -> Sql:
        return raw(f"({compiler.dialect.double(value)})")

    least, most = number(low - _REACH * unit), number(high + _REACH * unit)
    value = compiler.dialect.operand(bins.column)
    clipped = sa.case(
        (compiler.condition(is_missing(bins.column.name)), number(middle)),
        (value < least, least),
        (value > most, most),
        else_=value * number(1),
    )
    scaled = (clipped - number(middle)) * number(1 / unit)
    yield Covariate(bins.column, CovariateForm.VALUE, origin=middle, unit=unit), scaled
    yield Covariate(bins.column, CovariateForm.SQUARE), scaled * scaled


def _leans(feature: Profiled) -> list[Term]:
    """Points for the categories, by their log odds of being on the true side."""
    bins, counts = feature.bins, feature.by_side
    overall = counts.sum(axis=0) / counts.sum()
    shrunk = counts[1 : 1 + len(bins.values)] + overall * _LEAN_PRIOR / (2 * overall.min())
    log_odds = np.log(shrunk / overall) @ [-1, 1]
    points = np.rint(log_odds / _LEAN_STEP).astype(int).tolist()
    return [
        Term(
            OneOf(
                bins.column.name,
                tuple(v for v, p in zip(bins.values, points, strict=True) if p == own),
            ),
            own,
        )
        for own in sorted(set(points) - {0})
    ]
