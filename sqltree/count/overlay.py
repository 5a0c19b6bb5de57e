"""Cutting the rows into pieces, so that each node of several trees is some of the pieces."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache

import numpy as np
from numpy.typing import NDArray

from sqltree.learn.counts import Bins, Counts, Path
from sqltree.model.conditions import Condition, OneOf, Range

Piece = tuple[Path, list[int]]
"""The path to a piece of the rows, and the numbers of the nodes that hold it."""


def overlay(
    paths: Sequence[Path], features: Sequence[Bins], root: Sequence[Counts]
) -> Iterator[Piece]:
    """Pieces of the rows that do not overlap, such that each path's rows are some of them.

    A bin with no rows at the root is taken to have none. Sets of bins are held as bit masks.
    """
    bins = {each.column.name: each for each in features}
    rows = map(features[0].response.rows, root)
    filled = {name: _bits(each > 0) for name, each in zip(bins, rows, strict=True)}
    admitted = cache(lambda step: _bits(bins[step.column].admitted(step)))
    nodes = {
        number: [(half, admitted(half)) for step in path for half in _one_sided(step)]
        for number, path in enumerate(paths)
    }
    stack: list[tuple[Path, Mapping[str, int], Mapping[int, list[tuple[Condition, int]]]]]
    stack = [((), filled, nodes)]
    while stack:
        path, region, near = stack.pop()
        # The nodes that reach into the region, each with the steps that not all of it meets.
        near = {
            number: [(step, bits) for step, bits in steps if region[step.column] & ~bits]
            for number, steps in near.items()
            if all(region[step.column] & bits for step, bits in steps)
        }
        if firsts := Counter(steps[0] for steps in near.values() if steps):
            (((step, bits), _),) = firsts.most_common(1)
            for side, left in ((_opposite(step), ~bits), (step, bits)):
                stack.append(
                    ((*path, side), {**region, step.column: region[step.column] & left}, near)
                )
        elif near:
            yield path, list(near)


def _bits(flags: NDArray[np.bool_]) -> int:
    """The flags as a bit mask."""
    return int.from_bytes(np.packbits(flags).tobytes())


def _one_sided(step: Condition) -> Sequence[Condition]:
    """The step as conditions that each have a simple opposite: a two-sided range gives two."""
    if isinstance(step, OneOf) or step.low is None or step.high is None:
        return [step]
    return [replace(step, high=None), replace(step, low=None)]


def _opposite(step: Condition) -> Condition:
    """The condition that a row meets just when it fails this one-sided step."""
    if isinstance(step, Range):
        return Range(step.column, step.high, step.low, not step.missing)
    return OneOf(step.column, step.values, not step.negated, not step.missing)
