"""Counting who is on the list that `score` would write, for a test."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.snapshot import Snapshot
from sqltree.model.call_lists import JudgedList, Listed, pooled_listed
from sqltree.model.columns import Column
from sqltree.model.leaf_counts import LeafCounts
from sqltree.outcomes import task_of
from sqltree.score.list_summary import cutoff_of, summarise
from sqltree.score.lists import Lister

if TYPE_CHECKING:
    from sqltree.count.groups import Groups


def with_list(
    observed: LeafCounts,
    snapshot: Snapshot,
    lister: Lister,
    *,
    target: Column,
    weight: Sql | None,
    audited: Sequence["Groups"],
    read: Sequence[Column],
) -> LeafCounts:
    """The test's counts with its listed rows, in all and in each subgroup.

    The lister's rows include those without an outcome, which take places as they do on the real
    list. `read` has the columns behind the weights and the audits.
    """
    dialect, model, compiled = snapshot.dialect, lister.scorer.model, lister.scorer.compiled
    task = task_of(model.outcome)
    rows, share = lister.places([target, *read])
    if weight is not None:
        rows = rows.where(weight > raw("0"))
    keys = [compiled.leaf + raw("0"), task.tested_class(dialect, target)]
    sums = task.tested_sums(
        dialect,
        target,
        share if weight is None else share * weight,
        lambda: compiled.predicted_value,
    )
    numbers = [groups.number for groups in audited]
    cells = snapshot.rows(rows.grouped([*keys, *numbers], *map(rows.sum, [share, *sums])))

    # With every class of the test, since the list alone may lack one and so number the rest anew.
    outcome = replace(model.outcome, labels=observed.labels)
    _, class_of = task.tested_classes((cell[1] for cell in cells), target, outcome, dialect)
    parts = defaultdict[tuple[str, str] | None, list[tuple[int, int, Listed]]](list)
    for leaf, value, *rest in cells:
        if (class_id := class_of.get(value)) is None:
            continue
        group_numbers, (_, listed_rows, *totals) = rest[: len(audited)], rest[len(audited) :]
        moments = task.tested_moments(model, leaf, totals)
        part = leaf, class_id, Listed(float(listed_rows), moments.weight, moments.mean)
        parts[None].append(part)
        for groups, number in zip(audited, group_numbers, strict=True):
            parts[groups.column.name, groups.labels[number]].append(part)

    classes = len(observed.labels)
    subgroups = tuple(
        replace(group, listed=_by_leaf(parts[group.column, group.label], classes))
        for group in observed.subgroups
    )
    return replace(
        observed,
        call_list=_judged(snapshot, lister),
        listed=_by_leaf(parts[None], classes),
        subgroups=subgroups,
    )


def _by_leaf(
    parts: Sequence[tuple[int, int, Listed]], classes: int
) -> dict[int, tuple[Listed, ...]]:
    """Adds up parts that each have a leaf and a class."""
    cells = defaultdict[int, list[list[Listed]]](lambda: [[] for _ in range(classes)])
    for leaf, class_id, listed in sorted(parts):
        cells[leaf][class_id].append(listed)
    return {leaf: tuple(map(pooled_listed, by_class)) for leaf, by_class in cells.items()}


def _judged(snapshot: Snapshot, lister: Lister) -> JudgedList:
    summaries = snapshot.read("Testing", lambda session: summarise(lister, session))
    return JudgedList(
        lister.wanted.size,
        lister.wanted.is_lowest,
        n=sum(summary.listed for summary in summaries),
        cutoff=cutoff_of(lister, summaries),
        tied=sum(summary.tied for summary in summaries),
        per=lister.per.name if lister.per else None,
        has_key=bool(lister.key),
    )
