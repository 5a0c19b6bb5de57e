"""The one grower. It counts a level at a time, and gets the largest child by subtraction."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, chain, islice
from typing import Protocol

import numpy as np

from sqltree.errors import InputError, SourceChangedError
from sqltree.learn.counts import Bins, Counter, Counts, ForcedQuestion, Path
from sqltree.learn.growing_node import GrowingNode
from sqltree.learn.splits import Split, candidates
from sqltree.model.nodes import Stop

CELLS_AT_ONCE = 4_000_000
"""The budget for one batch of nodes' count tables, at 8 bytes a cell."""
MOST_LEAVES = 20_000

_NODES_AT_ONCE = 500
_FEW_LEAVES = 64
"""Past this, routing rows costs more than counting them, and small subtrees go to memory."""
_RUNNERS_UP = 5
_CANDIDATES_IN_FULL = 300
"""Until this many are kept, which is near the root, a node keeps one for every column."""


class Splitter(Protocol):
    def stop(self, node: GrowingNode, depth: int) -> Stop | None: ...

    def ranked(self, features: Sequence[Bins], tables: Sequence[Counts]) -> Iterator[Split]: ...

    def refusal(self, best: Split) -> Stop: ...

    def trim(self, root: GrowingNode) -> bool: ...


def grow(
    counter: Counter,
    learner: Splitter,
    *,
    explain: bool = False,
    keep_tables: bool = False,
    first: ForcedQuestion | None = None,
) -> GrowingNode:
    """Not yet pruned. Unless `explain`, only the root keeps its candidates."""
    cells = sum(bins.size for bins in counter.features) * len(counter.totals)
    if cells > CELLS_AT_ONCE:
        raise InputError(
            f"The features' values times the classes come to {cells:,} counts a node, and the "
            f"limit is {CELLS_AT_ONCE:,}. Lower --max-bins, or --exclude some columns."
        )
    batch_size = max(2, min(_NODES_AT_ONCE, CELLS_AT_ONCE // max(cells, 1)))
    root = GrowingNode(
        None, tuple(counter.totals.tolist()), int(counter.response.rows(counter.totals))
    )
    root.stop, root.is_forced = None if first else learner.stop(root, 0), bool(first)
    paths: dict[GrowingNode, Path] = {root: ()}
    whole, room = counter, counter.row_capacity
    waiting, parents, leaves, kept = [] if root.stop else [root], list[GrowingNode](), 1, 0
    small: list[GrowingNode] = []
    while waiting or small:
        if not waiting:
            fitting = sum(rows <= room for rows in accumulate(node.n for node in small))
            waiting, small = small[:fitting], small[fitting:]
            counter = whole.within([paths[node] for node in waiting])
            for parent in parents:
                parent.tables = None
        # A level that is over the budget goes on in parts, each down to its leaves in turn.
        batch = waiting[-batch_size:]
        del waiting[-batch_size:]
        _count(counter, batch, parents, paths)
        for node in batch:
            most = (
                (None if kept < _CANDIDATES_IN_FULL else _RUNNERS_UP)
                if explain
                else int(node is root)
            )
            node.kept_tables = (
                [table.copy() for table in node.tables or []] if keep_tables else None
            )
            _split(node, counter, learner, len(paths[node]), most, first if node is root else None)
            paths |= {c: (*paths[node], c.condition) for c in node.children if c.condition}
            waiting.extend(child for child in node.children if not child.stop)
            leaves, kept = leaves + max(len(node.children) - 1, 0), kept + len(node.candidates)
        if leaves > MOST_LEAVES:
            raise InputError(
                f"The tree has passed the limit of {MOST_LEAVES:,} leaves. "
                "Raise --min-leaf, lower --max-depth, or --exclude columns of many categories."
            )
        parents = batch
        if learner.trim(root):
            left = root.leaves()
            leaves, waiting = len(left), [node for node in waiting if node in left]
            small = [node for node in small if node in left]
        if leaves > _FEW_LEAVES and room and counter is whole and not keep_tables:
            # Fetching pays only for a subtree that may grow a few levels more.
            stays = {n: n.n > room or learner.stop(n, len(paths[n]) + 2) for n in waiting}
            small += [node for node in waiting if not stays[node]]
            waiting = [node for node in waiting if stays[node]]
    for parent in parents:
        parent.tables = None
    return root


def _count(
    counter: Counter,
    batch: Sequence[GrowingNode],
    parents: Sequence[GrowingNode],
    paths: Mapping[GrowingNode, Path],
) -> None:
    wanted = dict.fromkeys(batch)
    derived = []
    for parent in parents:
        if not parent.children or parent.tables is None:
            continue
        *smaller, largest = sorted(parent.children, key=lambda child: child.n)
        extra = [child.n for child in smaller if child not in wanted]
        if largest in wanted and len(extra) <= 1 and sum(extra) < largest.n:
            del wanted[largest]
            wanted.update(dict.fromkeys(smaller))
            derived.append((parent, largest, smaller))
    counted = counter.count([paths[node] for node in wanted], max(node.n for node in wanted))
    for node, tables in zip(wanted, counted, strict=True):
        if tables and not _each_adds_up(tables, node.counts):
            raise SourceChangedError
        node.tables = tables
    for parent, largest, smaller in derived:
        largest.tables = parent.tables or []
        for sibling in smaller:
            for table, part in zip(largest.tables, sibling.tables or [], strict=True):
                table -= part
        if largest.tables and counter.response.rows(np.concatenate(largest.tables)).min() < 0:
            raise SourceChangedError
    for spent in {*parents, *wanted} - set(batch):
        spent.tables = None


def _each_adds_up(tables: Sequence[Counts], sums: Sequence[float]) -> bool:
    starts = [0, *accumulate(map(len, tables[:-1]))]
    gaps = np.add.reduceat(np.concatenate(tables), starts) - sums
    return not gaps.any() or bool(np.allclose(gaps + sums, sums, 1e-12, 1e-6))


def _split(
    node: GrowingNode,
    counter: Counter,
    learner: Splitter,
    depth: int,
    most: int | None,
    first: ForcedQuestion | None,
) -> None:
    ranking = learner.ranked(counter.features, node.tables or [])
    if first:
        others = (split for split in ranking if split.questions.bins.column.name != first.column)
        ranking = chain([_forced(first, counter.features, node.tables or [], learner)], others)
    best = list(islice(ranking, None if most is None else max(most, 1)))
    node.candidates = candidates(best[:most])
    if not best or not (best[0].admissible or first):
        node.stop = learner.refusal(best[0]) if best else Stop.NO_SPLIT
        return
    for branch in best[0].questions.branches(best[0].index):
        node.children.append(child := GrowingNode(*branch))
        child.stop = learner.stop(child, depth + 1)


def _forced(
    first: ForcedQuestion, features: Sequence[Bins], tables: Sequence[Counts], learner: Splitter
) -> Split:
    """The learner's own test of that question, whatever its result."""
    for bins, table in zip(features, tables, strict=True):
        if bins.column.name == first.column:
            if first.cut is not None:
                table = np.add.reduceat(table, [0, 1, bins.values.index(first.cut) + 2])
                bins = replace(bins, values=(first.cut,), greatest=None, must_cut=True)
            for split in learner.ranked([bins], [table]):
                return split
    raise InputError(
        f"--first cannot divide the rows by '{first.column}' into groups of --min-leaf or more."
    )
