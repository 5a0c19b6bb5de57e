"""From the planned columns to features that are ready to count."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property, partial
from typing import Any

import numpy as np

from sqltree.count import axes
from sqltree.count.column_roles import ColumnPlan
from sqltree.count.counter import Feature
from sqltree.count.histograms import histogram
from sqltree.count.identifiers import identifiers, is_year, probe
from sqltree.count.tallies import (
    Cardinality,
    ColumnTally,
    Tallier,
)
from sqltree.count.target import Target, as_found, categories
from sqltree.db.compiler import Compiler
from sqltree.db.fetched import UnreadableValueError, read
from sqltree.db.snapshot import Snapshot
from sqltree.errors import InputError, shell_quoted
from sqltree.learn import cuts
from sqltree.learn.counts import MISSING, Bins
from sqltree.model.columns import NEVER_FILLED, NEVER_VARIES, RARE, YEAR, Column, Role
from sqltree.model.values import Kind, Value, identity
from sqltree.options.training import Settings

MOST_CATEGORIES = 20_000
_MOST_NUMBERS = 8_000
_ROWS_PER_NUMBER = 25
_KINDS_OF_MISSING = 8
"""Room for NULL, NaN and their like, beside the values that count towards --max-bins."""


Profile = tuple[list[Feature], list[Column]]
"""The features, and the columns that were left out."""


def by_name(column: Column) -> tuple[str, str]:
    """The sort key that puts features in order."""
    return column.name.lower(), column.name


class _LeftOutError(Exception):
    """A column cannot be a feature. The message is the reason."""


@dataclass(frozen=True)
class Profiler:
    """Reads each planned column's values, and settles its bins or leaves it out."""

    snapshot: Snapshot
    target: Target
    plan: ColumnPlan
    settings: Settings

    def profile(self) -> Profile:
        """The features, and the columns that were left out."""
        columns, known = self.plan.features, self.target.profiles
        if self._cache_key not in known:
            known[self._cache_key] = self._identifiers, self._tallies()
        return self._features(columns, *known[self._cache_key])

    def _tallies(self) -> dict[str, ColumnTally]:
        """The tallies of the columns whose values are few enough to fetch."""
        columns = [column for column in self.plan.features if column.name not in self._identifiers]
        most = {column.name: self._most_fetched(column) for column in columns}
        return Tallier(self.snapshot, self.target).tallies(columns, self._probed, most)

    @property
    def _unasked(self) -> tuple[Column, ...]:
        """The features that the user did not insist on, and which may therefore be left out."""
        return tuple(column for column in self.plan.features if not self.plan.insists_on(column))

    @cached_property
    def _cache_key(self) -> Hashable:
        """All that the tallies depend on, as the key under which the next learner finds them."""
        columns = tuple(self.plan.features)
        return columns, self._unasked, tuple(map(self._most_values, columns))

    @cached_property
    def _probed(self) -> dict[str, Cardinality]:
        return probe(self.snapshot, self.target, self.plan.features)

    @cached_property
    def _identifiers(self) -> dict[str, str]:
        """The columns that are identifiers, each with the evidence."""
        return identifiers(self.snapshot, self.target, self._unasked, self._probed)

    def _features(
        self, columns: Sequence[Column], ids: Mapping[str, str], tallies: Mapping[str, ColumnTally]
    ) -> Profile:
        def settled(snapshot: Snapshot, column: Column) -> Feature | Column:
            """The column as a feature, or else with the reason for leaving it out."""
            try:
                if column.name in ids:
                    raise _LeftOutError(ids[column.name])
                return replace(self, snapshot=snapshot)._feature(column, tallies.get(column.name))
            except (_LeftOutError, UnreadableValueError) as reason:
                if self.plan.insists_on(column) and isinstance(reason, UnreadableValueError):
                    raise
                return replace(column, role=Role.LEFT_OUT, note=str(reason))

        # Each of these takes several scans, one after another.
        untallied = [c for c in columns if c.name not in ids and c.name not in tallies]
        tasks = [partial(settled, column=column) for column in untallied]
        scanned = dict(zip(untallied, self.snapshot.together("Finding cuts", tasks), strict=True))
        found = [scanned.get(c) or settled(self.snapshot, c) for c in sorted(columns, key=by_name)]
        features = [each for each in found if isinstance(each, Feature)]
        return features, [each for each in found if isinstance(each, Column)]

    @property
    def _fewest_to_name(self) -> int:
        """The fewest rows of a category that a rule may name."""
        return 1 if self.plan.names_rare_values else RARE

    def _position(self, column: Column) -> int:
        return [other.name for other in self.plan.columns].index(column.name)

    def _most_values(self, column: Column) -> int:
        """The most distinct values to judge a column by. Beyond that, only its cuts are kept."""
        if column.role is Role.CATEGORICAL or column.has_levels:
            return MOST_CATEGORIES
        return (
            max(self._most_bins(column), Settings.max_bins)
            + len(column.stand_ins)
            + _KINDS_OF_MISSING
        )

    def _most_fetched(self, column: Column) -> int:
        """The most distinct values of the column to fetch.

        A large table's numbers may have more than `_most_values`, since finding their cuts on the
        engine takes several scans. Only the engine knows how a cut compares with a 32-bit float.
        """
        if not column.kind.is_number or self.snapshot.dialect.is_single_float(column):
            return self._most_values(column)
        return max(self._most_values(column), min(_MOST_NUMBERS, self.target.n // _ROWS_PER_NUMBER))

    def _most_bins(self, column: Column) -> int:
        """The limit on the column's bins.

        A width of the user's own is not held to the few bins that some learners default to.
        """
        return (
            max(self.settings.max_bins, Settings.max_bins)
            if column.name in self.plan.widths
            else self.settings.max_bins
        )

    def _feature(self, column: Column, tally: ColumnTally | None) -> Feature:
        """The column as a feature. Without a tally, it has too many values to fetch."""
        if tally is None:
            return self._binned_by_engine(column)
        column, dialect = as_found(column, tally.fetched), self.snapshot.dialect
        values = [read(fetched, column, dialect) for fetched in tally.fetched]
        each: list[int] = self.target.response.rows(tally.counts).astype(int).tolist()
        counted = list(zip(values, each, strict=True))
        labels, sizes = categories(counted), Counter[Value]()
        for value, n in counted:
            if value is not None:
                sizes[identity(value)] += n
        # Such a column is treated just as in a smaller table, where its values are not fetched.
        has_many = len(tally.fetched) > self._most_values(column)
        if len(labels) + (None in values) < 2:
            raise _LeftOutError(NEVER_VARIES if labels else NEVER_FILLED)
        if not (has_many or self.plan.insists_on(column)) and is_year(column, sizes):
            raise _LeftOutError(f"{YEAR} or term, which later rows will not share")
        if column.role is Role.CATEGORICAL:
            bins = self._categories(column, labels, sizes)
            row_of = dict.fromkeys(labels, bins.size - 1)
            row_of |= {identity(value): row for row, value in enumerate(bins.values, 1)}
        elif column.has_levels:
            bins = self._levels(column, labels, sizes)
            row_of = {identity(value): row for row, value in enumerate(bins.levels, 1)}
        else:
            if list(labels) == [0, 1]:
                column = replace(column, value_counts=tuple((key, sizes[key]) for key in labels))
            found = self._cuts(column, {key: sizes[key] for key in labels})
            greatest = None if has_many else list(labels)[-1]
            bins = Bins(column, found, self._position(column), greatest=greatest)
            limits: Sequence[Any] = bins.values
            row_of = {key: 1 + bisect_left(limits, key) for key in labels}
        rows = [MISSING if value is None else row_of[identity(value)] for value in values]
        root = np.zeros((bins.size, len(self.target.totals)), tally.counts.dtype)
        np.add.at(root, rows, tally.counts)
        if has_many:
            return Feature(bins, axes.by_bin(Compiler.of(dialect, column), bins), root)
        peak = max(each) / self.target.n
        # An engine that looks a value up tries them in this order.
        commonest_first = sorted(range(len(each)), key=lambda i: -each[i])
        row_of_fetched = {tally.fetched[i]: rows[i] for i in commonest_first}
        axis = axes.by_value(dialect, column, row_of_fetched, bins.size, peak)
        return Feature(bins, axis, root, tally.fetched)

    def _categories(
        self, column: Column, labels: Mapping[Value, Value], sizes: Counter[Value]
    ) -> Bins:
        """The bins of a categorical column: one for each category, and one for any rare ones."""
        fewest = self._fewest_to_name
        named = {label: sizes[key] for key, label in labels.items() if sizes[key] >= fewest}
        rare = sizes.total() - sum(named.values())
        if rare == self.target.n:
            raise _LeftOutError(f"every category has under {RARE} rows")
        column = replace(column, value_counts=(*named.items(), *([(None, rare)] if rare else [])))
        return Bins(column, tuple(named), self._position(column), has_rare=bool(rare))

    def _levels(self, column: Column, labels: Mapping[Value, Value], sizes: Counter[Value]) -> Bins:
        """The bins of an ordered text column: one for every level, however few rows it has."""
        order = [
            v for v in column.wording.order if identity(v) not in map(identity, column.stand_ins)
        ]
        if strays := [str(labels[key]) for key in labels if key not in map(identity, order)]:
            as_missing = shell_quoted(f"{column.name}={','.join(strays[:8])}")
            raise InputError(
                f"'{column.name}' has {', '.join(strays[:8])}, which its order lacks. Add those to "
                f"--order, or pass --missing {as_missing}."
            )
        fewest = self._fewest_to_name
        rows = {level: sizes[identity(level)] for level in order}
        named = {level: n if n >= fewest else 0 for level, n in rows.items()}
        rare = sizes.total() - sum(named.values())
        column = replace(column, value_counts=(*named.items(), *([(None, rare)] if rare else [])))
        return Bins(column, tuple(order[:-1]), self._position(column), greatest=order[-1])

    def _binned_by_engine(self, column: Column) -> Feature:
        if column.role is Role.CATEGORICAL or column.has_levels:
            reason = f"over {MOST_CATEGORIES:,} categories"
            if self.plan.insists_on(column):
                raise InputError(f"'{column.name}' has {reason}. Group them first, in a view.")
            raise _LeftOutError(reason)
        column = replace(column, kind=Kind.INTEGER) if column.kind is Kind.BOOLEAN else column
        bins = Bins(column, self._cuts(column, None), self._position(column))
        compiler = Compiler.of(self.snapshot.dialect, column)
        return Feature(bins, axes.by_bin(compiler, bins), root=None)

    def _cuts(self, column: Column, values: Mapping[Any, int] | None) -> tuple[Value, ...]:
        """An ordered column's cuts: those of --cut or else its own, and any of --first."""
        found: Sequence[Any] = self.plan.cuts.get(column.name) or self._found_cuts(column, values)
        first = self.plan.first
        if first and first.column == column.name and first.cut is not None:
            return tuple(sorted({*found, first.cut}))
        return tuple(found)

    def _found_cuts(self, column: Column, values: Mapping[Any, int] | None) -> tuple[Value, ...]:
        """The cuts at each multiple of --bin, or after each value, or else at quantiles.

        `values` has the rows of each value, where those are known.
        """
        cells = (
            histogram(self.snapshot, self.target.rows, column)
            if values is None
            else cuts.local_histogram(values)
        )
        if width := self.plan.widths.get(column.name):
            ends = cuts.finite_range(cells) if values is None else values
            finite = [value for value in ends if value.is_finite()] or [Decimal(0)]
            steps = cuts.width_steps(finite[0], finite[-1], width)
            if steps.stop - steps.start >= (most := self._most_bins(column)):
                raise InputError(
                    f"--bin {column.name}={width} makes more than {most:,} bins. "
                    "Give a larger width, or raise --max-bins."
                )
            return tuple(cuts.multiple(width, step) for step in steps)
        if values is not None and len(values) <= self.settings.max_bins:
            return cuts.exact_cuts(list(values))
        if self.plan.has_round_cuts:
            return cuts.round_cuts(cells, column.kind, self.settings.max_bins)
        return cuts.quantile_cuts(cells, column.kind, self.settings.max_bins)
