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
_RUNNERS_UP = 5
_CANDIDATES_IN_FULL = 300
"""Until this many are kept, which is near the root, a node keeps one for every column."""


class Splitter(Protocol):
    """What the grower asks of a learner. `TreeLearner` describes each method."""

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
    """Grow a tree of the counter's rows, and return its root, not yet pruned.

    Unless `explain`, only the root keeps a candidate. With `keep_tables`, each node that was
    counted keeps its count tables.
    """
    batch_size = _batch_size(counter)
    root = GrowingNode(
        condition=None,
        counts=tuple(counter.totals.tolist()),
        n=int(counter.response.rows(counter.totals)),
        is_forced=bool(first),
    )
    root.stop = None if first else learner.stop(root, 0)
    paths: dict[GrowingNode, Path] = {root: ()}
    waiting = [] if root.stop else [root]
    parents: list[GrowingNode] = []
    leaves, candidates_kept = 1, 0
    while waiting:
        # A level that is over the budget goes on in parts, each down to its leaves in turn.
        batch = waiting[-batch_size:]
        del waiting[-batch_size:]
        _count(counter, batch, parents, paths)
        for node in batch:
            if keep_tables:
                node.kept_tables = [table.copy() for table in node.tables or []]
            most = _most_candidates(explain, node is root, candidates_kept)
            _split(node, counter, learner, len(paths[node]), most, first if node is root else None)
            paths |= {c: (*paths[node], c.condition) for c in node.children if c.condition}
            waiting.extend(child for child in node.children if not child.stop)
            leaves += max(len(node.children) - 1, 0)
            candidates_kept += len(node.candidates)
        if leaves > MOST_LEAVES:
            raise InputError(
                f"The tree has passed the limit of {MOST_LEAVES:,} leaves. "
                "Raise --min-leaf, lower --max-depth, or --exclude columns of many categories."
            )
        parents = batch
        if learner.trim(root):
            remaining = root.leaves()
            leaves = len(remaining)
            waiting = [node for node in waiting if node in remaining]
    for parent in parents:
        parent.tables = None
    return root


def _batch_size(counter: Counter) -> int:
    """How many nodes to count at once. Raises if even one is over the budget."""
    cells = sum(bins.size for bins in counter.features) * len(counter.totals)
    if cells > CELLS_AT_ONCE:
        raise InputError(
            f"The features' values times the classes come to {cells:,} counts a node, and the "
            f"limit is {CELLS_AT_ONCE:,}. Lower --max-bins, or --exclude some columns."
        )
    return max(2, min(_NODES_AT_ONCE, CELLS_AT_ONCE // max(cells, 1)))


def _most_candidates(explain: bool, is_root: bool, kept_so_far: int) -> int | None:
    """How many of a node's best splits to keep with it. None keeps one for every column."""
    if not explain:
        return 1 if is_root else 0
    return None if kept_so_far < _CANDIDATES_IN_FULL else _RUNNERS_UP


def _count(
    counter: Counter,
    batch: Sequence[GrowingNode],
    parents: Sequence[GrowingNode],
    paths: Mapping[GrowingNode, Path],
) -> None:
    """Give each node of the batch its count tables.

    Where a parent's tables are still held, its largest child's are those less its other children's.
    """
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
    """Whether every count table adds up to the node's sums, as it must if no row has changed."""
    starts = [0, *accumulate(map(len, tables[:-1]))]
    gaps = np.add.reduceat(np.concatenate(tables), starts) - sums
    return not gaps.any() or bool(np.allclose(gaps + sums, sums, rtol=1e-12, atol=1e-6))


def _split(
    node: GrowingNode,
    counter: Counter,
    learner: Splitter,
    depth: int,
    most: int | None,
    first: ForcedQuestion | None,
) -> None:
    """Give the node the children of its best split, or a reason to be a leaf.

    It keeps `most` candidates, or with None, one for every column.
    """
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
        child = GrowingNode(branch.condition, branch.counts, branch.n, branch.saw_missing)
        child.stop = learner.stop(child, depth + 1)
        node.children.append(child)


def _forced(
    first: ForcedQuestion, features: Sequence[Bins], tables: Sequence[Counts], learner: Splitter
) -> Split:
    """The split that --first asks for, with the learner's own test of it, passed or not."""
    for bins, table in zip(features, tables, strict=True):
        if bins.column.name == first.column:
            if first.cut is not None:
                # Three rows are left: missing, up to the cut, and over it.
                table = np.add.reduceat(table, [0, 1, bins.values.index(first.cut) + 2])
                bins = replace(bins, values=(first.cut,), greatest=None, must_cut=True)
            for split in learner.ranked([bins], [table]):
                return split
    raise InputError(
        f"--first cannot divide the rows by '{first.column}' into groups of --min-leaf or more."
    )
