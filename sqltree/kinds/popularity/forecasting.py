"""Forecasting, per group, which colleges will rise in the ranking of passing scores."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise

import numpy as np
import sqlalchemy as sa

from sqltree.count.choice import fastest
from sqltree.count.column_roles import ColumnPlan
from sqltree.count.groups import MOST_GROUPS, groups_of
from sqltree.count.target import Target
from sqltree.count.training_rows import training_rows
from sqltree.db.compiler import Compiler
from sqltree.db.engines.spelling import raw
from sqltree.db.snapshot import Rows, Snapshot
from sqltree.errors import InputError
from sqltree.evaluate.roc import Ranking, ScoreGroup
from sqltree.kinds.popularity import ranks
from sqltree.kinds.popularity.ranks import RISE, YEARS_KNOWN, Scores, flag
from sqltree.learn.growing_node import GrowingNode
from sqltree.learn.learner import Indicators
from sqltree.learn.learners.gain_ratio import GainRatio
from sqltree.model.columns import MISSING_GROUP, Column
from sqltree.model.nodes import Stop, Tree
from sqltree.model.outcome import Classes
from sqltree.model.values import Value, parse
from sqltree.options.training import Settings

CLASSES = Classes(("0", "1"), "1")
RATIO_STEP = 0.1

_SWEPT = (2, 5, 10, 20, 40, 80, 160)
_RATIO_EDGES = [round(RATIO_STEP * step, 1) for step in range(-10, 10)]


class TooLittleError(InputError):
    """A group cannot be forecast."""


@dataclass(frozen=True)
class Forecast:
    """One group's."""

    key: tuple[Value | None, ...]
    tree: Tree
    window: int
    training_year: int
    training: Rows
    colleges: Rows
    outcomes: dict[int, tuple[int, int]]
    """Per leaf, the colleges that did not rise and those that did."""
    right_by_min_split: dict[int, int]
    ratios: Counter[float]
    """The training year's, by the start of their band."""
    counts: dict[str, int]
    single_rule: Ranking
    """The forecast year's colleges, ranked by `ratio_1` alone. A missing one counts as 0."""


def grouped(
    snapshot: Snapshot, rows: Rows, by: Sequence[Column]
) -> Iterator[tuple[str, tuple[Value | None, ...], Rows]]:
    """The label, the values and the rows of each group of --by."""
    if not by:
        yield "all", (), rows
        return
    parts = groups_of(snapshot, rows, by)
    found = snapshot.rows(rows.grouped([part.number for part in parts]).limit(MOST_GROUPS + 1))
    if len(found) > MOST_GROUPS:
        raise InputError(f"--by makes over {MOST_GROUPS} groups.")
    for *numbers, _ in sorted(found):
        labels = [part.labels[number] for part, number in zip(parts, numbers, strict=True)]
        key = tuple(
            None if label is MISSING_GROUP else parse(label, part.column.kind)
            for label, part in zip(labels, parts, strict=True)
        )
        yield (
            ", ".join(labels),
            key,
            rows.where(*(p.number == n for p, n in zip(parts, numbers, strict=True))),
        )


def forecast(
    snapshot: Snapshot,
    key: tuple[Value | None, ...],
    scores: Scores,
    year: int,
    window: int,
    settings: Settings,
) -> Forecast:
    *earlier, last = years = _years(snapshot, scores, year, window)
    counts = _counts(snapshot, scores, years, year)
    training = scores.frame(earlier, last).where(YEARS_KNOWN > 0, raw("rise").is_not(None))
    colleges = scores.frame(years[1:], year)
    everyone = snapshot.rows(colleges.grouped([YEARS_KNOWN]))
    counts["new"] = sum(n for known, n in everyone if not known)
    counts["with_gaps"] = sum(n for known, n in everyone if 0 < known < len(earlier))
    colleges = colleges.where(YEARS_KNOWN > 0)
    columns = ranks.features(len(earlier))
    blank = Target(RISE, CLASSES, {0: 0, 1: 1}, np.zeros(2, dtype=np.int64), training, 0)
    plan = ColumnPlan((RISE, *columns), None, {}, insisted=True)
    profiled = training_rows(snapshot, blank.narrowed(snapshot, training), plan, settings)
    # A larger --min-split only stops the same tree sooner, so one full tree serves them all.
    folds = partial(profiled.folded, seed=settings.seed)
    learner = GainRatio(replace(settings, min_split=2), profiled.counter, folds, Indicators())
    root = learner.pruned(fastest(learner), explain=True)
    tested = _tested(snapshot, colleges, root, columns)
    right = {size: _right(root, size, tested) for size in sorted({*_SWEPT, settings.min_split})}
    for node, _ in root.walk():
        if node.children and node.n < settings.min_split:
            node.children, node.candidates, node.stop = [], (), Stop.MIN_SPLIT
    outcomes = {i: tested[s] for i, (s, _) in enumerate(root.walk(), 1) if not s.children}
    band = sa.case(
        *(
            (raw(str(edge)) <= ranks.RATIO, raw(str(i)))
            for i, edge in reversed(list(enumerate(_RATIO_EDGES)))
        ),
        else_=0,
    )
    ratios = Counter({_RATIO_EDGES[i]: n for i, n in snapshot.rows(training.grouped([band]))})
    latest = sa.func.COALESCE(raw("ratio_1"), 0)
    cells = snapshot.rows(colleges.where(raw("rise").is_not(None)).grouped([latest, raw("rise")]))
    single = Ranking.of(ScoreGroup(float(by), n * rise, n * (1 - rise)) for by, rise, n in cells)
    return Forecast(
        key,
        profiled.verified(root.frozen()),
        len(earlier),
        last,
        training,
        colleges,
        outcomes,
        right,
        ratios,
        counts,
        single,
    )


def _years(snapshot: Snapshot, scores: Scores, year: int, window: int) -> list[int]:
    """The window's years, then the year whose rises are the labels."""
    before = scores.rows.where(scores.is_usable, scores.year < year)
    found = snapshot.rows(before.grouped([scores.year]).order_by(raw("1 DESC")).limit(window + 1))
    years = sorted(int(when) for when, _ in found)
    if len(years) < 3:
        raise TooLittleError(f"it has {len(years)} years of scores before {year}, and needs 3")
    if year - years[-1] > max(later - sooner for sooner, later in pairwise(years)):
        raise TooLittleError(
            f"its scores end in {years[-1]}, and a forecast reaches one year ahead"
        )
    return years


def _counts(snapshot: Snapshot, scores: Scores, years: Sequence[int], year: int) -> dict[str, int]:
    """What the rules for untidy data were applied to, in the years that are used."""
    yearly = scores.yearly([*years, year])
    sharing = sa.func.count().over(partition_by=[yearly.c.yr, yearly.c.score])
    past = sa.func.SUM(flag(yearly.c.yr != year)).over(partition_by=yearly.c.college)
    is_panel = flag((past == len(years)) & (yearly.c.yr == years[0]))
    each = (
        Rows(yearly)
        .select(flag(yearly.c.copies > 1), flag(sharing > 1), is_panel)
        .subquery("each_score")
    )
    (sums,) = snapshot.rows(sa.select(*map(sa.func.SUM, each.c)))
    counts = dict(zip(("repeated_keys", "tied_scores", "panel"), map(int, sums), strict=True))
    if counts["panel"] < 2:
        raise TooLittleError(
            f"under 2 colleges have a score in each of {years[0]} to {years[-1]}. Shorten --window"
        )
    ((blank,),) = snapshot.rows(
        scores.rows.where(flag(scores.is_usable) == 0).select(sa.func.count())
    )
    return counts | {"blank_rows": blank}


def _tested(
    snapshot: Snapshot, colleges: Rows, root: GrowingNode, columns: Sequence[Column]
) -> dict[GrowingNode, tuple[int, int]]:
    """The forecast year's colleges in every node, by outcome."""
    leaves, compiler = root.leaves(), Compiler.of(snapshot.dialect, *columns)
    leaf = compiler.route([(path, i) for i, path in enumerate(leaves.values())], exhaustive=True)
    cells = {
        (i, rise): n for i, rise, n in snapshot.rows(colleges.grouped([leaf + 0, raw("rise")]))
    }
    tested = {node: (cells.get((i, 0), 0), cells.get((i, 1), 0)) for i, node in enumerate(leaves)}
    for node in root.bottom_up():
        if node.children:
            left, right = (tested[child] for child in node.children)
            tested[node] = left[0] + right[0], left[1] + right[1]
    return tested


def _right(node: GrowingNode, min_split: int, tested: dict[GrowingNode, tuple[int, int]]) -> int:
    if node.children and node.n >= min_split:
        return sum(_right(child, min_split, tested) for child in node.children)
    return tested[node][node.counts[1] >= node.counts[0]]
