"""Summarising a construct's columns into a few levels, by sums of points."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from itertools import chain, combinations_with_replacement
from statistics import NormalDist

import numpy as np
import sqlalchemy as sa

from sqltree.count.axes import numbered
from sqltree.count.counter import SqlCounter
from sqltree.count.training_rows import TrainingRows
from sqltree.db.compiler import Compiler
from sqltree.db.engines.spelling import raw
from sqltree.db.snapshot import Rows
from sqltree.errors import InputError
from sqltree.kinds.network.directions import aligned_items
from sqltree.kinds.network.network import LEVEL_NAMES, Item
from sqltree.kinds.network.theory import Signs
from sqltree.learn.counts import Bins, Counts
from sqltree.learn.logistic import Floats
from sqltree.model.columns import Column, total_column
from sqltree.model.conditions import (
    Condition,
    OneOf,
    Range,
    Term,
    is_missing,
    is_present,
    possible_totals,
)
from sqltree.model.values import spell

STEPS = 9
"""A column of more values is first cut into this many."""
FINE_STEPS = 128
"""The same for a row's position, which only the tests of arrows use."""
_MOST_VALUES = 5
_MOST_CATEGORIES = 8
_POINTS = 4
"""The points that one standard deviation of a column's ranks is worth."""
_FINE_POINTS = 8


@dataclass(frozen=True)
class Scale:
    """A construct's levels, with the columns and the totals that give them."""

    labels: Sequence[str]
    items: Sequence[Item]
    totals: Sequence[Column]
    """The last gives the level from 0, or one more than the highest where a row has none."""
    joins_values: bool
    """Whether rows of one level can still differ in the construct."""
    is_ordered: bool = True


class Scaler:
    """Makes each construct's scale from the training rows."""

    def __init__(self, training: TrainingRows) -> None:
        self._training, counter = training, training.counter
        self._bins = {bins.column.name: bins for bins in counter.features}
        self._rows = {
            bins.column.name: table.sum(axis=1)
            for bins, table in zip(counter.features, counter.root, strict=True)
        }
        self._columns = {column.name: column for column in training.columns}

    @property
    def compiler(self) -> Compiler:
        return Compiler(self._training.snapshot.dialect, self._columns)

    def scales(self, constructs: Mapping[str, Signs]) -> dict[str, Scale]:
        for name in chain.from_iterable(constructs.values()):
            if name not in self._bins:
                raise InputError(f"'{name}' can measure nothing: {self._columns[name].note}.")
        several = {name: columns for name, columns in constructs.items() if len(columns) > 1}
        covariances = self._covariances(several)
        items = {name: aligned_items(name, several[name], covariances[name]) for name in several}
        scores = [self._score(name, items[name]) for name in several]
        spans = [possible_totals(score.terms) for score in scores]
        axes = [
            numbered(self.compiler.total(score.terms) + raw(str(-span.start)), len(span))
            for score, span in zip(scores, spans, strict=True)
        ]
        counted = self._training.target.scan(self._training.snapshot).count(
            "Scaling", dict(enumerate(axes))
        )
        found = {
            name: self._scale_of_sum(name, items[name], scores[i], counted[i][0].sum(axis=1))
            for i, name in enumerate(several)
        }
        return {
            name: found.get(name) or self._scale_of_column(name, columns)
            for name, columns in constructs.items()
        }

    def total(self, name: str, terms: Sequence[Term]) -> Column:
        """Adds a column that is the sum of these terms, and returns it."""
        column = total_column(name, (term for term in terms if term.points), self._columns)
        self._columns[column.name] = column
        return column

    def _scale_of_column(self, name: str, columns: Signs) -> Scale:
        """The scale of a construct that has one column: its values, or its thirds."""
        ((column, sign),) = columns.items()
        bins, rows = self._bins[column], self._rows[column][1:]
        lacking, kind, joins_values = is_missing(column), bins.column.kind, False
        steps: list[Condition]
        if not bins.is_ordered:
            labels = [spell(value, kind) for value in bins.values]
            lacking = OneOf(column, bins.values, negated=True, missing=True)
            steps = [OneOf(column, (value,)) for value in bins.values]
        else:
            is_few = bins.greatest is not None and bins.size - 1 <= _MOST_VALUES
            ends = np.flatnonzero(rows)[:-1].tolist() if is_few else _thirds(rows)
            cuts = [bins.values[end] for end in ends]
            steps = [
                bins.between(*pair, False)
                for pair in zip([None, *cuts], [*cuts, None], strict=True)
            ]
            own = [spell(value, kind) for value in (*cuts, bins.greatest) if value is not None]
            labels = own if is_few else list(LEVEL_NAMES.get(len(steps), ()))
            joins_values = not is_few
            if bins.column.has_levels:
                lacking = OneOf(column, bins.levels, negated=True, missing=True)
        if not 1 < len(labels) <= _MOST_CATEGORIES:
            raise InputError(
                f"'{name}' needs 2 to {_MOST_CATEGORIES} levels, and '{column}' gives it "
                f"{len(labels)}. Give text an --order, or group its values in a view."
            )
        is_ordered = bins.is_ordered or len(labels) == 2
        if sign and not is_ordered:
            raise InputError(f"'{column}' can have a direction only if it has an --order.")
        if sign < 0:
            # "low" and "high" speak of the construct, but a value goes with its rows.
            steps, labels = steps[::-1], labels if joins_values else labels[::-1]
        terms = [*map(Term, steps, range(len(steps))), Term(lacking, len(steps))]
        item, total = Item(name, column, is_reversed=sign < 0), self.total(f"{name} level", terms)
        return Scale(labels, [item], [total], joins_values, is_ordered)

    def _rank_points(self, column: str) -> list[Term]:
        """Points for a column's mid-ranks, about a mean of 0."""
        return _points(self._bins[column], self._rows[column], _ranks, _POINTS)

    def _covariances(self, constructs: Mapping[str, Signs]) -> dict[str, Floats]:
        """For each construct, the covariances of its columns' points."""
        names = list(dict.fromkeys(name for columns in constructs.values() for name in columns))
        if not names:
            return {}
        points = [self.compiler.total(self._rank_points(name)) for name in names]
        pairs = [p for some in constructs.values() for p in combinations_with_replacement(some, 2)]

        # The limit keeps the engine from working a column out again for each product.
        inner = self._training.target.rows.select(*points).limit(2**62).subquery("points")
        own = dict(zip(names, inner.c, strict=True))
        terms = [*own.values(), *(own[a] * own[b] for a, b in pairs)]
        sums = Rows(inner).select(*map(sa.func.SUM, terms))
        ((fetched,),) = self._training.snapshot.each("Correlating", [sums])
        totals = (int(total or 0) for total in fetched)
        n = self._training.target.n
        means = dict(zip([*names, *pairs], (total / n for total in totals), strict=True))

        def covariance(a: str, b: str) -> float:
            product = means[a, b] if (a, b) in means else means[b, a]
            return product - means[a] * means[b]

        return {
            name: np.array([[covariance(a, b) for a in columns] for b in columns])
            for name, columns in constructs.items()
        }

    def _score(self, name: str, items: Sequence[Item]) -> Column:
        """The sum of the columns' points, with those of reversed columns negated."""
        terms = [
            term for item in items for term in _turned(self._rank_points(item.column_name), item)
        ]
        return self.total(f"{name} score", terms)

    def _scale_of_sum(self, name: str, items: Sequence[Item], score: Column, rows: Counts) -> Scale:
        """The scale of a construct that has several columns: the thirds of their score."""
        least, columns = possible_totals(score.terms).start, [item.column_name for item in items]
        # Rows without any answer score 0 too. They are no more than lack the fullest column.
        rows[-least] = max(rows[-least] - min(self._rows[column][0] for column in columns), 0)
        if not (cuts := [least + end for end in _thirds(rows)]):
            raise InputError(f"The columns of '{name}' add up to the same in every row.")
        answered = self.total(f"{name} answers", [Term(is_present(c), 1) for c in columns])
        terms = [Term(Range(score.name, low=Decimal(cut)), 1) for cut in cuts]
        terms.append(Term(Range(answered.name, high=Decimal(0)), 1 + sum(cut >= 0 for cut in cuts)))
        totals = [score, answered, self.total(f"{name} level", terms)]
        return Scale(LEVEL_NAMES[len(cuts) + 1], items, totals, joins_values=True)


def _ranks(rows: Counts) -> Floats:
    """Each bin's mid-rank, in standard deviations from the mean."""
    ranks = rows.cumsum() - rows / 2 - rows.sum() / 2
    standard: Floats = ranks / (np.sqrt(rows @ ranks**2 / rows.sum()) or 1)
    return standard


def _normal_scores(rows: Counts) -> Floats:
    """The normal deviate of each bin's mid-rank. Unlike ranks, these keep the tails apart."""
    shares = ((rows.cumsum() - rows / 2) / rows.sum()).clip(1e-3, 1 - 1e-3)
    return np.array([NormalDist().inv_cdf(share) for share in shares])


def _points(bins: Bins, rows: Counts, score: Callable[[Counts], Floats], unit: int) -> list[Term]:
    """Terms that give each of a column's bins `unit` times its score. A blank gets 0."""
    column = bins.column.name
    if not bins.is_ordered and len(bins.values) != 2:
        raise InputError(f"'{column}' can be added to other columns only if it has an --order.")
    scores = score(rows[1:] if bins.is_ordered else rows[1:3])
    points = np.rint(unit * scores.clip(-3, 3)).astype(int)
    if not bins.is_ordered:
        conditions = (OneOf(column, (value,)) for value in bins.values)
        return list(map(Term, conditions, points.tolist()))
    steps = (bins.between(cut, None, False) for cut in bins.values)
    return [Term(is_present(column), int(points[0])), *map(Term, steps, np.diff(points).tolist())]


def _turned(terms: Sequence[Term], item: Item) -> list[Term]:
    """The terms that earn points, negated if their column is reversed."""
    sign = -1 if item.is_reversed else 1
    return [Term(term.condition, sign * term.points) for term in terms if term.points]


def position_terms(scales: Mapping[str, Scale], fine: SqlCounter) -> dict[str, list[Term]]:
    """For each construct whose levels join several values, the terms of a row's position in it.

    `fine` has the columns in up to `FINE_STEPS` bins.
    """
    points = {
        bins.column.name: partial(_points, bins, table.sum(axis=1), _normal_scores, _FINE_POINTS)
        for bins, table in zip(fine.features, fine.root, strict=True)
    }
    return {
        name: [term for item in scale.items for term in _turned(points[item.column_name](), item)]
        for name, scale in scales.items()
        if scale.joins_values
    }


def _thirds(rows: Counts) -> list[int]:
    """The one or two places after which the rows are divided most evenly."""
    places = np.flatnonzero(rows)[:-1]
    below = rows.cumsum()[places] / rows.sum()
    ends = (np.abs(below - third).round(9).argmin() for third in (1 / 3, 2 / 3) if len(places))
    return sorted({int(places[end]) for end in ends})
