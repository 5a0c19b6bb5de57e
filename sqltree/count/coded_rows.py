"""An embedded engine's rows in memory, with several features' bins in each small integer."""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sqltree.count.axes import Axis, PackedAxis, numbered
from sqltree.count.queries import KeyLayout
from sqltree.count.scans import bundles
from sqltree.errors import SourceChangedError
from sqltree.learn.counts import Counts

RowNumbers = NDArray[np.int32]

_CODES_PER_BUNDLE = 1500
"""The most codes times classes. The counts of all bundles should stay in the processor's cache."""
_ROWS_PER_CODE = 200
_CELLS_AT_ONCE = 200_000


class Coding:
    """How features are bundled to share a code, so that one increment counts a row for several."""

    def __init__(self, axes: Sequence[Axis], classes: int, rows: int) -> None:
        self.axes, self.classes = axes, classes
        packed = {i: axis.radix for i, axis in enumerate(axes) if isinstance(axis, PackedAxis)}
        budget = min(_CODES_PER_BUNDLE, rows // _ROWS_PER_CODE) // classes
        self.bundles = bundles(list(packed), packed.__getitem__, budget)
        self.bundles += [[i] for i in range(len(axes)) if i not in packed]
        self.keys = [self._key(bundle) for bundle in self.bundles]
        self.starts = np.cumsum([0, *(key.height for key in self.keys)])
        """Where each bundle's codes start, when all are laid end to end."""

    def bytes_per_row(self, sums: int) -> int:
        """The memory to fetch and hold a row, with its share of the nodes' row numbers."""
        return 32 + 4 * len(self.bundles) + 16 * sums

    def _key(self, bundle: Sequence[int]) -> Axis:
        """The axis whose code combines those of a bundle's features."""
        parts = [axis for i in bundle if isinstance(axis := self.axes[i], PackedAxis)]
        if len(parts) < 2:
            return self.axes[bundle[0]]
        (code,) = KeyLayout(parts).expressions()
        return numbered(code, math.prod(part.radix for part in parts))

    @cached_property
    def bins(self) -> dict[int, tuple[int, Counts]]:
        """By feature: its bundle, and its count table's row for each of the bundle's codes."""
        found: dict[int, tuple[int, Counts]] = {}
        for place, bundle in enumerate(self.bundles):
            codes = np.arange(self.keys[place].height)
            parts = [self.axes[i] for i in bundle]
            rows = KeyLayout(parts).unpack(iter([codes])) if parts[1:] else [codes]
            found |= {i: (place, each) for i, each in zip(bundle, rows, strict=True)}
        return found


class CodedRows:
    """The fetched rows as arrays: each one's fold, class, bundle codes and any sums."""

    def __init__(
        self,
        coding: Coding,
        layout: KeyLayout,
        batches: Iterable[Sequence[Any]],
        size: int,
        is_summed: bool,
    ) -> None:
        """Read the batches, whose fields are the fold, the class, the bundles and any sums."""
        self.coding, classes = coding, coding.classes
        self._height = int(coding.starts[-1]) * classes
        self.folds = np.empty(size, np.int32)
        self.outcomes = np.empty(size, np.uint8)
        self._cells = np.empty((len(coding.keys), size), np.min_scalar_type(self._height))
        """Where each row counts, by bundle, code and class."""
        sums, end = [], 0
        for batch in batches:
            fields = iter(batch)
            folds, outcomes, *codes = layout.unpack(fields)
            some, end = slice(end, end + len(folds)), end + len(folds)
            if end > size:
                raise SourceChangedError
            self.folds[some], self.outcomes[some] = folds, outcomes
            for place, code in enumerate(codes):
                self._cells[place, some] = (code + coding.starts[place]) * classes + outcomes
            sums.append(np.array(list(fields), dtype=float))
        self.folds = self.folds[:end]
        self._sums: Sequence[Counts | None] = [*np.hstack(sums)] if is_summed else [None]
        ends = np.cumsum([axis.height for axis in coding.axes]).tolist()
        self.spans = list(map(slice, [0, *ends], ends))
        """The rows of each feature's count table, when all are laid end to end."""
        # Each bundle's cell adds to one cell in the table of each of its features.
        pairs = [
            (np.arange(len(rows)) + coding.starts[place], rows + self.spans[i].start)
            for i, (place, rows) in coding.bins.items()
        ]
        self._sources, self._targets = (
            (np.concatenate(each)[:, np.newaxis] * classes + np.arange(classes)).ravel()
            for each in zip(*pairs, strict=True)
        )

    def tables(self, rows: RowNumbers) -> Counts:
        """All the features' count tables for these rows, end to end."""
        width = len(self._cells)
        step = max(_CELLS_AT_ONCE, 4 * self._height) // width + 1
        joint = np.zeros((len(self._sums), self._height))
        for start in range(0, len(rows), step):
            some = rows[start : start + step]
            cells = self._cells.take(some, axis=1).ravel()
            for own, sums in zip(joint, self._sums, strict=True):
                weights = None if sums is None else np.tile(sums.take(some), width)
                own += np.bincount(cells, weights, self._height)
        height = self.spans[-1].stop * self.coding.classes
        return self._table(np.bincount(self._targets, own[self._sources], height) for own in joint)

    def sums(self, rows: RowNumbers, groups: Any = 0, count: int = 1) -> Counts:
        """The sums of these rows in each of `count` groups. `groups` has each row's group."""
        cells = groups * self.coding.classes + self.outcomes.take(rows)
        each = (None if sums is None else sums.take(rows) for sums in self._sums)
        return self._table(np.bincount(cells, own, count * self.coding.classes) for own in each)

    def test(self, feature: int, admitted: NDArray[np.bool_]) -> tuple[int, NDArray[np.bool_]]:
        """A feature's bundle and the cells of it that pass, from the bins that do. For `passes`."""
        place, rows = self.coding.bins[feature]
        before = np.zeros(self.coding.starts[place], bool)
        return place, np.concatenate([before, admitted[rows]]).repeat(self.coding.classes)

    def passes(
        self, rows: RowNumbers, place: int, admitted: NDArray[np.bool_]
    ) -> NDArray[np.bool_]:
        """For each of these rows, whether it passes a test that `test` has prepared."""
        codes: NDArray[np.uint16] = self._cells[place].take(rows)
        return admitted.take(codes)

    def _table(self, sums: Iterable[Counts]) -> Counts:
        """Flat sums by group and class, as a table with a row for each group."""
        tables = [each.reshape(-1, self.coding.classes) for each in sums]
        return np.hstack(tables) if tables[1:] else tables[0].astype(np.int64)
