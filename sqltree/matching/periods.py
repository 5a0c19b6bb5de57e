"""Two periods of a table, counted by a model's leaves and by all that it was offered."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import sqlalchemy as sa

from sqltree.count.column_roles import ColumnPlan
from sqltree.count.groups import MOST_GROUPS, Groups, groups_of
from sqltree.db.compiler import present
from sqltree.db.engines.spelling import Sql
from sqltree.db.relations import Relation
from sqltree.db.snapshot import Rows, Snapshot
from sqltree.errors import InputError
from sqltree.evaluate.balance import balance
from sqltree.evaluate.change import (
    ComparedPeriods,
    GroupInPeriods,
    InPeriod,
    changed_beyond_chance,
    decompose,
    like_for_like,
)
from sqltree.kinds.testing import check_outcomes
from sqltree.learn.counts import MISSING
from sqltree.learn.warnings import gives_target_away
from sqltree.matching.covariates import Profiled
from sqltree.matching.sides import Sides
from sqltree.model.columns import NEVER_FILLED, NEVER_VARIES, Column, Role
from sqltree.model.leaf_counts import CountsByLeaf, LeafCounts
from sqltree.model.model import Model
from sqltree.model.moments import Moments, pooled_by_class
from sqltree.model.notices import ROWS, Notice, rows_notices
from sqltree.model.values import Kind
from sqltree.outcomes import task_of
from sqltree.score.compiled_tree import CompiledTree

_MOST_LEAF_GROUPS = 32
"""Smaller leaves share the last group of cells."""
_MOST_SEARCHED = 6
"""The categorical features in which groups that changed are looked for."""
_UNRECORDED, _RECORDED = 0.02, 0.1
"""A column with values in under the first share of one period, and the second of the other."""
_MANY_UNMATCHED = 0.1


def offered_features(model: Model, relation: Relation) -> tuple[list[Column], list[Notice]]:
    """The table's columns that the model was offered, and a notice of any that it lacks."""
    found, lacking = [], []
    for trained in model.columns:
        if not (trained.is_feature or trained.note in (NEVER_VARIES, NEVER_FILLED)):
            continue
        column = relation.find(trained.name)
        if column and column.kind is not Kind.OTHER:
            # The order of a text column's values is not stored.
            is_codes = column.kind is Kind.TEXT or trained.role is Role.CATEGORICAL
            stand_ins = trained.stand_ins if column.kind is trained.kind else ()
            role = Role.CATEGORICAL if is_codes else Role.ORDERED
            wording = replace(trained.wording, order=())
            found.append(replace(column, role=role, stand_ins=stand_ins, wording=wording))
        elif trained.is_feature:
            lacking.append(f"“{trained.label}”")
    text = f"The table lacks {', '.join(lacking)}, so the periods are not compared on that."
    return found, [Notice(text)] if lacking else []


@dataclass(frozen=True)
class Periods:
    """Rows that are each in the earlier or the later period."""

    snapshot: Snapshot
    compiled: CompiledTree
    rows: Rows
    is_later: Sql
    target: Column
    features: Sequence[Column]
    institution: Column | None

    def compared(self) -> ComparedPeriods:
        sides, model = self._sides(), self.compiled.model
        for flag, size in zip(("--before", "--after"), sides.sizes, strict=True):
            if not size:
                raise InputError(f"No row that has an outcome meets {flag}.")
        telling = [f.bins.column for f in sides.features if self._tells_the_period(f)]
        searched = self._searched(sides)
        counts = [self._counted(side, searched) for side in (0, 1)]

        sizes = {leaf.id: sum(sum(c.counts[leaf.id]) for c in counts) for leaf in model.tree.leaves}
        largest_first = sorted(sizes, key=lambda leaf: -sizes[leaf])
        group_of = {leaf: min(i, _MOST_LEAF_GROUPS - 1) for i, leaf in enumerate(largest_first)}
        routes = [(model.tree.path(leaf), group_of[leaf.id]) for leaf in model.tree.leaves]
        group = self.compiled.compiler.route(routes, exhaustive=True) + 0
        counted = sides.counted(group, len({*group_of.values()}), [c.name for c in telling])
        alike = like_for_like(counted.cells)
        before, after = ({leaf: self._in_leaf(own, leaf) for leaf in sizes} for own in counts)
        found = decompose(before, after, alike, group_of, counted.design_effect(alike.rate))

        groups = [GroupInPeriods(None, str(leaf), before[leaf], after[leaf]) for leaf in sizes]
        changed = changed_beyond_chance([*groups, *self._subgroups(counts)])
        notices = [*map(_telling_notice, telling)]
        notices += _unmatched_notices(alike.unmatched, sum(sides.sizes))
        return ComparedPeriods(
            counts, found, balance(counted.cells), changed, alike.unmatched, notices
        )

    def _sides(self) -> Sides:
        model, dialect = self.compiled.model, self.snapshot.dialect
        target = replace(self.target, role=Role.TARGET)
        return Sides(
            snapshot=self.snapshot,
            rows=self.rows.where(present(dialect, target)),
            side=self.is_later,
            plan=ColumnPlan((target, *self.features), None, {}, insisted=False),
            value=task_of(model.outcome).as_number(dialect, target, model.outcome, model.focus),
            origin=model.outcome.observed_value(model.tree.root, model.tree.root.moments),
            weight=self.compiled.weight,
            student=self.compiled.student,
        )

    def _tells_the_period(self, feature: Profiled) -> bool:
        """Whether it is kept in only one period, or has other values in each, as a date does.

        No rows would be alike in it. If the model asks about it, though, it is known to matter.
        """
        if feature.bins.column.name.lower() in map(str.lower, self.compiled.model.inputs):
            return False
        least, most = sorted(1 - feature.by_side[MISSING] / feature.by_side.sum(axis=0))
        is_new = least < _UNRECORDED and most >= _RECORDED
        return bool(is_new) or gives_target_away(feature.bins, feature.by_side)

    def _searched(self, sides: Sides) -> list[Groups]:
        """The groups of a cohort's institutions, and of the categories that bear most."""
        columns = [self.institution] if self.institution else []
        for feature in sides.features:
            bins = feature.bins
            most_values = len(bins.values) + (feature.sizes[-1] if bins.has_rare else 0)
            if not bins.is_ordered and most_values < MOST_GROUPS // 2:
                columns.append(bins.column)
        named = list({column.name: column for column in columns}.values())
        return groups_of(self.snapshot, self.rows, named[:_MOST_SEARCHED])

    def _counted(self, side: int, searched: Sequence[Groups]) -> LeafCounts:
        own = self.rows.where(sa.case((self.is_later, 1), else_=0) == side)
        counts = self.compiled.leaf_counts(self.snapshot, own, self.target, searched)
        check_outcomes(self.compiled.model, counts)
        return counts

    def _values(self, sums: Sequence[Moments]) -> Moments:
        model = self.compiled.model
        return model.outcome.values(model.tree.root, sums)

    def _in_leaf(self, counts: LeafCounts, leaf: int) -> InPeriod:
        n, people = sum(counts.counts[leaf]), counts.people_in_leaf(leaf)
        return InPeriod(n, people, self._values(counts.moments[leaf]))

    def _subgroups(self, counts: Sequence[LeafCounts]) -> list[GroupInPeriods]:
        def whole(rows: CountsByLeaf | None) -> InPeriod:
            if not rows:
                return InPeriod(0, 0, Moments(0, 0))
            return InPeriod(
                rows.n, rows.people, self._values(pooled_by_class(rows.moments.values()))
            )

        before, after = ({(g.column, g.label): g for g in own.subgroups} for own in counts)
        return [
            GroupInPeriods(*key, whole(before.get(key)), whole(after.get(key)))
            for key in before | after
        ]


def _telling_notice(column: Column) -> Notice:
    return Notice(
        f"The periods are not compared on “{column.label}”, since its records differ so much "
        "between them that few rows would be alike."
    )


def _unmatched_notices(unmatched: int, rows: int) -> list[Notice]:
    text = f"For {ROWS} the other period has none that are alike, so their part counts as mix."
    if unmatched < _MANY_UNMATCHED * rows:
        return rows_notices(text, unmatched)
    return [Notice(f"{text} That leaves the two parts in doubt.", unmatched, is_warning=True)]
