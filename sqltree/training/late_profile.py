"""Profiling weak columns in the scan that counts them at a trial tree's last nodes.

They are then read once, and not twice. The first rows choose only which columns wait.
"""

from collections.abc import Callable
from dataclasses import replace
from itertools import islice

import numpy as np

from sqltree.counting import shortlist
from sqltree.counting.counter import Feature, SqlCounter
from sqltree.counting.shortlist import TrialTree
from sqltree.learn.counts import Counter, Counts
from sqltree.learn.grow import Splitter
from sqltree.training.profile import Profile, Profiler, by_name


def profile_with_trial(
    profiler: Profiler, learner: Callable[[Counter], Splitter]
) -> tuple[Profile, TrialTree | None]:
    """What `Profiler.profile` gives. There is no trial unless half of the columns can wait."""
    target, columns = profiler.target, profiler.plan.features
    if profiler.is_done or target.n < shortlist.FEWEST_ROWS:
        return profiler.profile(), None
    late = {column: guess for column, guess in profiler.guesses.items() if guess.is_weak}
    if 2 * len(late) < len(columns):
        return profiler.profile(), None
    early = profiler.guessed({c: guess for c, guess in profiler.guesses.items() if c not in late})
    features, left_out = profiler.profile_of([c for c in columns if c not in late], early)
    counter = SqlCounter(target.scan(profiler.snapshot), features, target.response, target.totals)
    features = [replace(f, root=table) for f, table in zip(features, counter.root, strict=True)]
    wanted = [axis for guess in late.values() for axis in guess.counted]
    if not (
        trial := TrialTree.grown(counter, learner(counter), [g.axis.height for g in late.values()])
    ):
        more, others = profiler.profile_of([*late], profiler.guessed(late))
    else:
        lacking = trial.lacking(counter.features)
        counted = counter.count_all([*lacking.values()], trial.last_paths, trial.largest, wanted)
        tables = iter(counted)
        weak = {name: next(tables) for name in lacking}
        parts = {c.name: [*islice(tables, len(guess.counted))] for c, guess in late.items()}
        tallies = {
            c.name: g.tally(*(t.sum(axis=0) for t in parts[c.name])) for c, g in late.items()
        }
        right = {name: tally for name, tally in tallies.items() if tally}
        more, others = profiler.profile_of([*late], right)
        for feature in more:
            # One that the engine bins has no rows here, and is counted again.
            if (name := feature.bins.column.name) in right and feature.rows:
                weak[name] = _binned(feature, parts[name][0])
        trial = replace(trial, weak=weak)
    return (sorted(features + more, key=lambda f: by_name(f.bins.column)), left_out + others), trial


def _binned(feature: Feature, by_value: Counts) -> Counts:
    """Each node's count table, from its rows per guessed value."""
    tables = np.zeros((len(by_value), feature.bins.size, by_value.shape[2]), by_value.dtype)
    filled = by_value[:, by_value.any(axis=(0, 2))]
    np.add.at(tables.swapaxes(0, 1), np.array(feature.rows), filled.swapaxes(0, 1))
    return tables
