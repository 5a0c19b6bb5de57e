"""Profiling weak columns in the scan that counts them at a trial tree's last nodes.

They are then read once, and not twice. The first rows choose only which columns wait.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace

import numpy as np

from sqltree.count import shortlist
from sqltree.count.counter import Feature, SqlCounter
from sqltree.count.guesses import Guess
from sqltree.count.profile import Profile, Profiler, by_name
from sqltree.count.shortlist import TrialTree
from sqltree.learn.counts import Counter, Counts
from sqltree.learn.grow import Splitter
from sqltree.model.columns import Column


def profile_with_trial(
    profiler: Profiler, learner: Callable[[Counter], Splitter]
) -> tuple[Profile, TrialTree | None]:
    """The same profile as `Profiler.profile` gives, and any trial tree that was grown for it.

    There is no trial unless half of the columns can wait.
    """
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
    if trial := TrialTree.grown(counter, learner(counter), [g.axis.height for g in late.values()]):
        (more, others), trial = _with_late(profiler, late, counter, trial)
    else:
        more, others = profiler.profile_of([*late], profiler.guessed(late))
    return (sorted(features + more, key=lambda f: by_name(f.bins.column)), left_out + others), trial


def _with_late(
    profiler: Profiler, late: Mapping[Column, Guess], counter: SqlCounter, trial: TrialTree
) -> tuple[Profile, TrialTree]:
    """The late columns' profile, and the trial with the weak columns' tables."""
    lacking, axes = trial.lacking(counter.features), [guess.axis for guess in late.values()]
    counted = counter.count_all([*lacking.values()], trial.last_paths, trial.largest, axes)
    tables = dict(zip([*lacking, *(column.name for column in late)], counted, strict=True))
    tallies = {c.name: guess.tally(tables[c.name].sum(axis=0)) for c, guess in late.items()}
    right = {name: tally for name, tally in tallies.items() if tally}
    features, left_out = profiler.profile_of([*late], right)
    weak = {name: tables[name] for name in lacking}
    for feature in features:
        # The trial will count again any that was guessed wrong, or that the engine must bin.
        if (name := feature.bins.column.name) in right and feature.rows:
            weak[name] = _binned(feature, tables[name])
    return (features, left_out), replace(trial, weak=weak)


def _binned(feature: Feature, by_value: Counts) -> Counts:
    """Each node's count table, from its rows per guessed value."""
    tables = np.zeros((len(by_value), feature.bins.size, by_value.shape[2]), by_value.dtype)
    filled = by_value[:, by_value.any(axis=(0, 2))]
    np.add.at(tables.swapaxes(0, 1), np.array(feature.rows), filled.swapaxes(0, 1))
    return tables
