"""Counting a large table on a server from a temporary copy that holds only each row's bins.

Text and floats are then compared once, and every later scan reads a few small integers a row.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace

import numpy as np

from sqltree.count.axes import Axis, PackedAxis, by_bin, numbered, packed
from sqltree.count.counter import SqlCounter
from sqltree.count.scans import Scan
from sqltree.db import temporary
from sqltree.db.compiler import Compiler
from sqltree.db.engines.dialect import Dialect
from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.snapshot import Rows
from sqltree.db.temporary import CopiedColumn, NoCopyError, TemporaryCopy
from sqltree.learn.counts import Bins, Counts
from sqltree.model.conditions import Condition

FOLD = raw("fold")
"""A row's fold in the copy."""

_MOST_LOOKED_UP = 1_000
"""The most spellings of a categorical column. The engine tries each in turn."""


def coded_copy(counter: SqlCounter, fold: Sql | None = None) -> SqlCounter:
    """A counter for the same rows that reads a coded copy of them. Raises `NoCopyError`."""
    whole, dialect = counter.whole, counter.whole.snapshot.dialect
    columns = {"class": _coded(dialect, whole.target, "the target")}
    for number, bins in enumerate(counter.features):
        axis = _quickest_axis(dialect, bins, counter.axes[number])
        columns[f"bin_{number}"] = _coded(dialect, axis, f"'{bins.column.name}'")
    sums = {f"sum_{i}": CopiedColumn(m, "double precision") for i, m in enumerate(whole.measures)}
    columns |= sums
    if (weight := whole.rows.frequency_weight) is not None:
        columns["weight"] = CopiedColumn(weight, "bigint")
    if fold is not None:
        columns["fold"] = CopiedColumn(fold, "smallint")
    _check_size(dialect, whole.total, [column.native_type for column in columns.values()])

    parts = counter.in_parts(whole.snapshot.copy_connections)
    copy = TemporaryCopy.of(whole.snapshot, parts, columns)
    rows = replace(copy.table, frequency_weight=None if weight is None else raw("weight"))
    if not _has_the_roots_bins(copy, rows, counter):
        whole.snapshot.temporary.close()
        raise NoCopyError("its bins differ from those that profiling counted")
    scan = _CopyScan(
        snapshot=copy,
        rows=rows,
        node=whole.node,
        target=numbered(raw("class"), whole.target.height),
        total=whole.total,
        largest=whole.largest,
        measures=[*map(raw, sums)],
    )
    axes = [
        _axis(f"bin_{number}", counter.response.rows(table))
        for number, table in enumerate(counter.root)
    ]
    named = {bins.column.name: (f"bin_{i}", bins) for i, bins in enumerate(counter.features)}
    compiler = _BinCompiler(dialect, {name: b.column for name, (_, b) in named.items()}, named)
    return counter.recoded(scan, axes, compiler)


def try_copying(whole: Scan, heights: Sequence[int]) -> None:
    """Raise `NoCopyError` unless the server would hold a copy. It is tried with no rows.

    `heights` has about how many bins each feature has.
    """
    dialect = whole.snapshot.dialect
    native_types = [*map(dialect.narrowest_integer, [whole.target.height, *heights])]
    _check_size(dialect, whole.total, native_types + ["double precision"] * len(whole.measures))
    columns = {"class": CopiedColumn(raw("0"), native_types[0])}
    TemporaryCopy.of(whole.snapshot, [whole.rows.where(raw("1 = 0"))], columns)


def _check_size(dialect: Dialect, rows: int, native_types: Sequence[str]) -> None:
    """Raise `NoCopyError` if a copy with columns of these types would be over the cap."""
    size = rows * dialect.copy_bytes(sum(temporary.TYPE_BYTES[each] for each in native_types))
    if size > temporary.MOST_BYTES:
        raise NoCopyError(
            f"it would take {size / 1e6:,.0f} MB, and the cap is {temporary.MOST_BYTES / 1e6:,.0f}"
        )


def _quickest_axis(dialect: Dialect, bins: Bins, axis: Axis) -> Axis:
    """The feature's axis in the form in which the engine finds a row's bin soonest."""
    if not bins.is_ordered:
        return packed(dialect, bins, axis) if axis.size <= _MOST_LOOKED_UP else axis
    is_bin_already = isinstance(axis, PackedAxis) and _offset(axis) is not None
    if not is_bin_already and dialect.cuts_below(bins.column, bins.values, len(bins.values)):
        return by_bin(Compiler.of(dialect, bins.column), bins)
    return packed(dialect, bins, axis)


def _offset(axis: PackedAxis) -> int | None:
    """What to add to any of the axis's codes for its row, if one number serves them all."""
    offsets = {int(axis.rows[code]) - code for code in axis.used}
    return offsets.pop() if len(offsets) == 1 else None


def _coded(dialect: Dialect, axis: Axis, name: str) -> CopiedColumn:
    """The column that holds each row's place in the axis's count table."""
    if not isinstance(axis, PackedAxis):
        raise NoCopyError(f"the values of {name} cannot be listed")
    if (offset := _offset(axis)) is None:
        code = raw(dialect.element(dialect.render(axis.code), axis.rows.tolist()))
    else:
        code = axis.code + offset if offset else axis.code
    return CopiedColumn(code, dialect.narrowest_integer(axis.height))


def _axis(column: str, sizes: Counts) -> PackedAxis:
    """The axis of one of the copy's columns, given the rows that each bin has."""
    return replace(numbered(raw(column), len(sizes)), used=np.flatnonzero(sizes).tolist())


def _has_the_roots_bins(copy: TemporaryCopy, rows: Rows, counter: SqlCounter) -> bool:
    """Whether the copy's bin numbers add up to what the root's count tables say.

    A value that the engine failed to look up would count as missing, and so lower the sum.
    """
    total = raw(f"(0 + {' + '.join(f'bin_{number}' for number in range(len(counter.root)))})")
    (parts,) = copy.each("Coding the rows", [rows.select(rows.sum(total))])
    sizes = (counter.response.rows(table).astype(np.int64) for table in counter.root)
    expected = sum(int(each @ np.arange(len(each))) for each in sizes)
    return sum(int(part or 0) for (part,) in parts) == expected


@dataclass(frozen=True)
class _CopyScan(Scan):
    """A scan of the copy. Where it takes several queries, the rows are routed once for all."""

    def count(self, stage: str, axes: Mapping[int, Axis]) -> dict[int, Counts]:
        plain = Scan(**{each.name: getattr(self, each.name) for each in fields(self)})
        copy = self.snapshot
        assert isinstance(copy, TemporaryCopy)
        if not copy.dialect.grouping_sets and len(self.queries(axes, 1)) > 1:
            rows, node = copy.routed(self.rows, self.node.code)
            plain = replace(plain, rows=rows, node=replace(self.node, code=node))
        return plain.count(stage, axes)


@dataclass(frozen=True)
class _BinCompiler(Compiler):
    """Turns conditions on the features into tests of the copy's bin numbers."""

    coded: Mapping[str, tuple[str, Bins]] = field(default_factory=dict)
    """By feature: its column in the copy, and its bins."""

    def condition(self, condition: Condition) -> Sql:
        return raw(self._text(condition))

    def _text(self, condition: Condition) -> str:
        column, bins = self.coded[condition.column]
        admitted = bins.admitted(condition)
        if admitted.all() or not admitted.any():
            return "1 = 1" if admitted.all() else "1 = 0"
        # Seen from the side without the missing values, a range is one run of bins.
        negation = "NOT " if admitted[0] else ""
        listed = np.flatnonzero(admitted != admitted[0]).tolist()
        if listed[-1] - listed[0] < len(listed):
            return f"({column} {negation}BETWEEN {listed[0]} AND {listed[-1]})"
        return f"({column} {negation}IN ({', '.join(map(str, listed))}))"
