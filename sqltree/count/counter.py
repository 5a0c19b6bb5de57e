"""The learner's Counter, answered by the database."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import chain
from operator import itemgetter
from typing import Any, TypeVar

import numpy as np
import sqlalchemy as sa

from sqltree.count.axes import Axis, few_texts, numbered, packed
from sqltree.count.coded_rows import CodedRows, Coding
from sqltree.count.memory import MemoryRows
from sqltree.count.queries import KeyLayout, PackedQuery, fields_of
from sqltree.count.scans import Scan
from sqltree.db.compiler import Compiler, Route
from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.session import Session
from sqltree.db.snapshot import Rows, Snapshot
from sqltree.learn.counts import MISSING, Bins, Counter, Counts, Path
from sqltree.learn.response import Response
from sqltree.model.columns import Column
from sqltree.model.conditions import Condition, Range, Term, possible_totals
from sqltree.model.values import Kind

T = TypeVar("T")

MOST_BYTES = 96_000_000
"""The budget for an embedded engine's rows in memory."""
_WORTH_ARRAYS = 20_000
_MOST_SPELLINGS = 100


@dataclass(frozen=True)
class Feature:
    """A profiled column: its bins, and the axis by which the database groups them."""

    bins: Bins
    axis: Axis
    root: Counts | None
    """The count table over all rows, if profiling has given it already."""
    fetched: Sequence[Any] = ()
    """Its values as the driver returns them, where they are known."""

    @property
    def column_with_spellings(self) -> Column:
        """The column, with every spelling that it holds if it is text that has few."""
        column = self.bins.column
        if column.kind is not Kind.TEXT:
            return column
        texts = few_texts([each or "" for each in self.fetched], _MOST_SPELLINGS)
        return replace(column, spellings=tuple(sorted({"", *texts}))) if texts else column


class SqlCounter(Counter):
    """The counter that gets its count tables from GROUP BY queries.

    `root` has each feature's count table over all the rows.
    """

    def __init__(
        self, whole: Scan, features: Sequence[Feature], response: Response, totals: Counts
    ) -> None:
        self.features: Sequence[Bins] = [replace(f.bins, response=response) for f in features]
        self.response, self.totals = response, totals
        self.whole = whole
        self.axes = {i: feature.axis for i, feature in enumerate(features)}
        self._compiler = Compiler.of(
            whole.snapshot.dialect, *(f.column_with_spellings for f in features)
        )
        uncounted = {i: axis for i, axis in self.axes.items() if features[i].root is None}
        counted = whole.count("Counting depth 0", uncounted)
        self.root: list[Counts] = [
            counted[i][0] if feature.root is None else feature.root
            for i, feature in enumerate(features)
        ]
        self._complete = {
            bins.column.name
            for bins, table in zip(self.features, self.root, strict=True)
            if not table[MISSING].any()
        }

    @property
    def rows(self) -> Rows:
        return self.whole.rows

    def on(self, rows: Rows, snapshot: Snapshot | None = None) -> "SqlCounter":
        """A copy that counts nodes below the root in other rows of the same table."""
        other = copy(self)
        other.whole = replace(self.whole, rows=rows, snapshot=snapshot or self.whole.snapshot)
        return other

    def recoded(self, whole: Scan, axes: Sequence[Axis], compiler: Compiler) -> "SqlCounter":
        """A copy that counts the same rows where they are held in another form."""
        other = copy(self)
        other.whole, other.axes, other._compiler = whole, dict(enumerate(axes)), compiler
        return other

    def only(self, features: Sequence[int]) -> "SqlCounter":
        """A copy that counts just these features."""
        other = copy(self)
        other.features = [self.features[i] for i in features]
        other.root = [self.root[i] for i in features]
        other.axes = dict(enumerate(self.axes[i] for i in features))
        return other

    @property
    def fits_in_memory(self) -> bool:
        """Whether the engine is embedded, and the rows' bins are within the budget."""
        if not (self.whole.snapshot.dialect.is_embedded and self.features):
            return False
        return self.whole.total * self._coding.bytes_per_row(len(self._summed)) <= MOST_BYTES

    def in_memory(self, fold: Sql, folds: int) -> MemoryRows:
        """Fetch every row's fold, class and bins from an embedded engine."""
        whole, coding = self.whole, self._coding
        layout = KeyLayout([numbered(fold, folds), whole.target, *coding.keys])
        query = whole.rows.select(*layout.expressions(), *self._summed)

        def coded(session: Session) -> CodedRows:
            batches = session.fields(query, as_arrays=layout.is_packed)
            return CodedRows(coding, layout, batches, whole.total, bool(self._summed))

        return MemoryRows(self.features, whole.snapshot.read("Counting", coded))

    @property
    def _summed(self) -> list[Sql]:
        """Each row's part of every sum, or nothing if rows are only counted."""
        summands = self.rows.summands(self.whole.measures)
        return (
            [raw("1"), *summands]
            if summands and self.rows.frequency_weight is None
            else [*summands]
        )

    @property
    def _coding(self) -> Coding:
        whole, axes = self.whole, list(self.axes.values())
        if whole.snapshot.dialect.fetches_arrays and whole.total >= _WORTH_ARRAYS:
            axes = list(map(partial(packed, whole.snapshot.dialect), self.features, axes))
        return Coding(axes, whole.target.height, whole.total)

    def tally(self, paths: Sequence[Path]) -> Counts:
        whole = self.whole
        route = self._compiler.route([(self.plain(path), i) for i, path in enumerate(paths)])
        if halves := self._halves(paths, route):
            return np.concatenate([self.tally(half) for half in halves])
        # Rows on none of the paths are counted as one more.
        node = numbered(sa.func.COALESCE(route, raw(str(len(paths)))), len(paths) + 1)
        query = PackedQuery(node, whole.target, {0: numbered(raw("0"), 1)}, measures=whole.measures)
        (cells,) = whole.snapshot.each(
            "Pruning", [query.statement(whole.rows, whole.snapshot.dialect)]
        )
        if not cells:
            return np.zeros((len(paths), len(self.totals)), dtype=self.totals.dtype)
        return dict(query.tables(cells))[0][:-1, 0]

    def count(self, paths: Sequence[Path], largest: int) -> list[list[Counts]]:
        if list(paths) == [()]:
            return [[table.copy() for table in self.root]]
        counted = self.count_by(paths, largest, None, 1)
        return [[table[0] for table in tables] for tables in counted]

    def count_all(
        self, features: Sequence[int], paths: Sequence[Path], largest: int
    ) -> list[Counts]:
        """For each of those features, its tables on all the paths.

        The paths take every row between them, and so need no filter.
        """
        if list(paths) == [()]:
            return [self.root[i][np.newaxis] for i in features]
        counted = self.only(features).count_by(paths, largest, None, 1, is_all=True)
        return [np.concatenate(tables) for tables in zip(*counted, strict=True)]

    def count_by(
        self,
        paths: Sequence[Path],
        largest: int,
        part: Sql | None,
        parts: int,
        *,
        is_all: bool = False,
    ) -> list[list[Counts]]:
        """For each path and feature, the count tables of each of `parts` parts of its rows.

        `part` numbers a row's part. `is_all` says that the paths take every row between them.
        """
        routes = [(self.plain(path), number) for number, path in enumerate(paths)]
        wanted = self._compiler.route(routes).is_not(None)
        if halves := self._halves(paths, wanted):
            return [each for half in halves for each in self.count_by(half, largest, part, parts)]
        # Rows that have passed the filter need fewer tests to be told apart.
        route = self._compiler.route(routes, exhaustive=True)
        node = route if part is None else route * parts + part
        return self._counted(paths, None if is_all else wanted, node, largest, parts)

    def count_each(
        self, which: Sql, paths: Sequence[tuple[int, Path]], largest: int
    ) -> list[list[Counts]]:
        """The count tables of each numbered path, in the rows where `which` is its number.

        The paths of one number do not overlap.
        """
        routes = defaultdict[int, list[Route]](list)
        for place, (number, path) in enumerate(paths):
            routes[number].append((self.plain(path), place))

        def routed(exhaustive: bool) -> Sql:
            each = {n: self._compiler.route(r, exhaustive=exhaustive) for n, r in routes.items()}
            return sa.case(each, value=which)

        wanted = routed(False).is_not(None)
        if halves := self._halves(paths, wanted):
            return [each for half in halves for each in self.count_each(which, half, largest)]
        counted = self._counted([path for _, path in paths], wanted, routed(True), largest, 1)
        return [[table[0] for table in tables] for tables in counted]

    def _counted(
        self, paths: Sequence[Path], wanted: Sql | None, node: Sql, largest: int, parts: int
    ) -> list[list[Counts]]:
        """Count the rows that meet `wanted`, where `node` numbers each one's path and part."""
        scan = replace(
            self.whole,
            rows=self.rows if wanted is None else self.rows.where(wanted),
            node=numbered(node, len(paths) * parts),
            largest=largest,
            parts=parts,
            may_be_empty=True,
            asked=self._numbers(chain.from_iterable(paths)),
        )
        tables = scan.count(f"Counting depth {max(map(len, paths))}", self.axes)
        # Copies, so that one node's tables do not keep its whole batch in memory.
        return [
            [tables[i][start : start + parts].copy() for i in self.axes]
            for start in range(0, len(paths) * parts, parts)
        ]

    def count_by_total(self, terms: Sequence[Term], largest: int) -> list[Counts]:
        totals = possible_totals(terms)
        node = numbered(self._compiler.total(terms) + raw(str(-totals.start)), len(totals))
        asked = self._numbers(term.condition for term in terms)
        scan = replace(self.whole, node=node, largest=largest, asked=asked)
        tables = scan.count("Screening", self.axes)
        return [tables[i] for i in self.axes]

    def _numbers(self, conditions: Iterable[Condition]) -> set[int]:
        """The numbers of the features that the conditions ask about."""
        names = {condition.column for condition in conditions}
        return {i for i, bins in enumerate(self.features) if bins.column.name in names}

    def tally_flags(
        self, rules: Sequence[Condition], others: Sequence[Condition]
    ) -> tuple[Counts, Counts]:
        whole, total = self.whole, self._compiler.total
        layout = KeyLayout([whole.target])
        keys = [total([Term(rule, 1 << i) for i, rule in enumerate(rules)]), *layout.expressions()]
        flags = [total([Term(other, 1)]) for other in others]
        measured = [m * flag for m in whole.measures for flag in (raw("1"), *flags)]
        # MySQL counts much faster than it sums integers.
        sums = [whole.rows.count(self._compiler.condition(other)) for other in others]
        sums += map(whole.rows.sum, measured)
        (cells,) = whole.snapshot.each("Weighing rules", [whole.rows.grouped(keys, *sums)])
        fields = fields_of(cells)
        masks, sets = np.unique(next(fields), return_inverse=True)
        (classes,) = layout.unpack(fields)
        summed = np.array(list(fields), dtype=float).reshape(-1, 1 + len(others), len(cells))
        table = np.zeros((len(masks), whole.target.height, 1 + len(others), len(summed)))
        np.add.at(table, (sets, classes), summed.T)
        by_part = table.transpose(0, 2, 3, 1).reshape(len(masks), -1, len(self.totals))
        return masks.astype(np.int64), by_part

    def in_parts(self, most: int) -> list[Rows]:
        """The rows in up to that many parts, by the ordered feature that divides them best."""
        divisions = [self._division(i, most) for i, b in enumerate(self.features) if b.is_ordered]
        _, cuts = min(divisions, key=itemgetter(0), default=(0, []))
        if not cuts:
            return [self.rows]
        part = self._compiler.total([Term(cut, 1) for cut in cuts])
        return [self.rows.where(part == raw(str(number))) for number in range(len(cuts) + 1)]

    def _division(self, feature: int, parts: int) -> tuple[int, list[Condition]]:
        """The largest part's rows if the feature is cut into that many, and the cuts."""
        bins, sizes = self.features[feature], self.response.rows(self.root[feature])
        # A missing value is over no cut, and so goes with the lowest.
        below = sizes.cumsum()[1:-1]
        shares = self.whole.total * np.arange(1, parts if len(below) else 0) / parts
        places = sorted({int(np.abs(below - share).argmin()) for share in shares})
        largest = np.diff([0, *below[places], self.whole.total]).max()
        return int(largest), [bins.between(bins.values[place], None, False) for place in places]

    def _halves(self, paths: Sequence[T], route: Sql) -> list[Sequence[T]]:
        """The paths in two halves if their SQL is too long for the engine, or else nothing.

        A scan holds the route twice, and needs room for its axes.
        """
        middle = len(paths) // 2
        if middle and self.whole.snapshot.dialect.is_too_long(route, share=0.2):
            return [paths[:middle], paths[middle:]]
        return []

    def plain(self, path: Path) -> Path:
        """The path without its tests for missing values that the training rows do not have."""
        return tuple(
            _without_missing(step) if step.missing and step.column in self._complete else step
            for step in path
        )


@lru_cache(maxsize=4096)
def _without_missing(step: Condition) -> Condition:
    return step.without_missing() if isinstance(step, Range) else step
