"""A tree's rules as SQL for one table, and the scans that count other rows by them."""

import math
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

import sqlalchemy as sa

from sqltree.count.scans import bundles
from sqltree.count.students import Students
from sqltree.db.compiler import Compiler, lookup, present
from sqltree.db.engines.dialect import Dialect
from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.snapshot import Fetched, Rows, Snapshot
from sqltree.errors import InputError
from sqltree.model.columns import Column
from sqltree.model.conditions import is_missing
from sqltree.model.leaf_counts import LeafCounts, RowsByLeaf, Subgroup
from sqltree.model.model import Model
from sqltree.model.moments import Moments, pooled
from sqltree.model.students import STUDENT
from sqltree.outcomes import task_of
from sqltree.score.default_routes import DefaultRouter
from sqltree.score.students import with_student_counts

if TYPE_CHECKING:
    from sqltree.count.groups import Groups

_MOST_CELLS = 500_000


@dataclass(frozen=True)
class CompiledTree:
    """A model's rules, compiled for one table."""

    model: Model
    compiler: Compiler
    weight: Sql | None = None
    """Each row's sampling weight."""
    student: Column | None = None
    """The column that names each row's student, if rows may repeat one."""

    @classmethod
    def as_trained(cls, model: Model, dialect: Dialect, weight: Sql | None) -> "CompiledTree":
        """The model, compiled for the table that it has just been grown on."""
        student = model.column_named[model.settings[STUDENT]] if model.students else None
        return cls(model, Compiler(dialect, model.column_named), weight, student)

    @property
    def leaf(self) -> Sql:
        return self.compiler.leaf(self.model.tree)

    @property
    def predicted_value(self) -> Sql:
        """The probability or the mean of a row's leaf."""
        dialect, model = self.compiler.dialect, self.model
        means = {n.id: dialect.double(model.outcome.predicted_value(n)) for n in model.tree.leaves}
        return lookup(dialect, dialect.render(self.leaf), means, once=True)

    @cached_property
    def defaults(self) -> DefaultRouter:
        return DefaultRouter.of_model(self.compiler, self.model)

    def rows_by_leaf(self, snapshot: Snapshot, rows: Rows) -> RowsByLeaf:
        return count_by_leaf(snapshot, rows, self.leaf, self.compiler, self.model.inputs)

    def leaf_counts(
        self, snapshot: Snapshot, rows: Rows, target: Column, audited: Sequence["Groups"] = ()
    ) -> LeafCounts:
        """The rows per leaf and class. As a rule, the same scan counts every subgroup too."""
        budget = _MOST_CELLS // 10 // len(self.model.tree.leaves)
        whole, subgroups = LeafCounts(labels=self.model.outcome.labels, counts={}), {}
        for bundle in bundles(audited, lambda groups: len(groups.labels), budget) or [[]]:
            sizes = [len(groups.labels) for groups in bundle]
            steps = [math.prod(sizes[place + 1 :]) for place in range(len(sizes))]
            terms = (groups.number * step for groups, step in zip(bundle, steps, strict=True))
            part = sum(terms, raw("0 + 0"))
            parts = _cells(snapshot, rows, target, part, {0: self})
            if not parts:
                return whole
            labels = next(iter(parts.values()))[0]
            whole = self._summed(labels, [cell for _, cells in parts.values() for cell in cells])
            for place, groups in enumerate(bundle):
                by_group = defaultdict[int, Fetched](list)
                for number, (_, cells) in parts.items():
                    by_group[number // steps[place] % sizes[place]] += cells
                subgroups[groups.column.name] = [
                    _subgroup(groups.column.name, groups.labels[number], summed)
                    for number, cells in sorted(by_group.items())
                    if (summed := self._summed(labels, cells)).n
                ]
        ordered = (group for groups in audited for group in subgroups[groups.column.name])
        whole = replace(whole, subgroups=tuple(ordered))
        (whole,) = self._with_repeats({0: whole}, snapshot, rows, target, raw("0 + 0")).values()
        return self.with_student_counts(whole, snapshot, rows, target, audited)

    def with_student_counts(
        self,
        observed: LeafCounts,
        snapshot: Snapshot,
        rows: Rows,
        target: Column,
        audited: Sequence["Groups"] = (),
    ) -> LeafCounts:
        """The counts of these rows, with those of students that pages need, if any repeats."""
        if not observed.students:
            return observed
        return with_student_counts(
            observed,
            snapshot,
            rows,
            students=self._students(target),
            model=self.model,
            leaf=self.leaf,
            target=target,
            audited=audited,
        )

    def leaf_counts_by(
        self, snapshot: Snapshot, rows: Rows, target: Column, part: Sql
    ) -> dict[int, LeafCounts]:
        """The counts for each value of `part` that any row has."""
        cells = _cells(snapshot, rows, target, part, {0: self})
        counted = {number: self._summed(*found) for number, found in cells.items()}
        return self._with_repeats(counted, snapshot, rows, target, part)

    @staticmethod
    def each_on_its_part(
        trees: Mapping[int, "CompiledTree"],
        snapshot: Snapshot,
        rows: Rows,
        target: Column,
        part: Sql,
    ) -> dict[int, LeafCounts]:
        """Trees with the same classes, each tested on the rows with its number, in one scan."""
        # Named in a subquery, or DuckDB would compute it again for each WHEN.
        numbered = sa.select(raw("*"), part.label("sqltree_part")).select_from(rows.source)
        rows = Rows(
            numbered.where(*rows.filters).subquery("parted"), frequency_weight=rows.frequency_weight
        )
        part = raw("sqltree_part")
        cells = _cells(snapshot, rows, target, part, trees)
        counted = {n: trees[n]._summed(*found) for n, found in cells.items() if n in trees}
        tested = rows.where(part.in_(list(trees)))
        return next(iter(trees.values()))._with_repeats(counted, snapshot, tested, target, part)

    def _with_repeats(
        self,
        parts: dict[int, LeafCounts],
        snapshot: Snapshot,
        rows: Rows,
        target: Column,
        part: Sql,
    ) -> dict[int, LeafCounts]:
        """Each part's counts, allowing for any students that its own rows repeat."""
        if not self.student:
            return parts
        rows = rows.where(present(snapshot.dialect, target))
        found = self._students(target).repeats_by(snapshot, rows, self.weight, part)
        return parts | {
            number: parts[number].with_repeats(repeats.students, repeats.design_effect)
            for number, repeats in found.items()
            if repeats.any and number in parts
        }

    def _students(self, target: Column) -> Students:
        assert self.student
        outcome, dialect = self.model.outcome, self.compiler.dialect
        overall = outcome.predicted_value(self.model.tree.root)
        return Students(
            self.student, task_of(outcome).as_numbers(dialect, target, outcome, overall)
        )

    def _summed(self, labels: tuple[str, ...], cells: Fetched) -> LeafCounts:
        counts = {leaf.id: [0] * len(labels) for leaf in self.model.tree.leaves}
        parts = defaultdict[tuple[int, int], list[Moments]](list)
        task, defaulted, skipped = task_of(self.model.outcome), [], 0
        for leaf, route, class_id, n, *sums in cells:
            if class_id is None:
                skipped += n
                continue
            counts[leaf][class_id] += n
            defaulted.append((route, n))
            if sums:
                parts[leaf, class_id].append(task.tested_moments(self.model, leaf, sums))
        frozen = {leaf: tuple(per_class) for leaf, per_class in counts.items()}
        moments = {
            leaf: tuple(pooled(parts[leaf, i]) for i in range(len(labels)))
            for leaf in (counts if parts else ())
        }
        return LeafCounts(
            labels=labels,
            counts=frozen,
            sums=moments,
            skipped=skipped,
            default_routes=self.defaults.summed(defaulted),
        )


def count_by_leaf(
    snapshot: Snapshot, rows: Rows, leaf: Sql, compiler: Compiler, names: Sequence[str]
) -> RowsByLeaf:
    """The rows for each value of `leaf`, and those that lack each named column."""
    lacking = (rows.count(compiler.condition(is_missing(name))) for name in names)
    cells = snapshot.rows(rows.grouped([leaf + 0], *lacking))
    missing = {name: sum(cell[2 + i] for cell in cells) for i, name in enumerate(names)}
    return RowsByLeaf({cell[0]: cell[1] for cell in cells}, missing)


def _subgroup(column: str, label: str, summed: LeafCounts) -> Subgroup:
    counts = {leaf: found for leaf, found in summed.counts.items() if any(found)}
    sums = {leaf: found for leaf, found in summed.sums.items() if leaf in counts}
    return Subgroup(column=column, label=label, counts=counts, sums=sums)


def _cells(
    snapshot: Snapshot, rows: Rows, target: Column, part: Sql, trees: Mapping[int, CompiledTree]
) -> dict[int, tuple[tuple[str, ...], Fetched]]:
    """For each part: the labels, and the rows and any sums per leaf, route and class.

    A single tree serves all the parts. Of several, each serves the part with its number.
    """
    outcome, dialect = next(iter(trees.values())).model.outcome, snapshot.dialect
    width, statements = min(snapshot.width, len(trees)), []
    for start in range(width):
        some = dict(list(trees.items())[start::width])
        own_rows = rows.where(part.in_(list(some))) if width > 1 else rows
        statements.append(_statement(dialect, own_rows, target, part, some))
    cells = [cell for fetched in snapshot.each("Testing", statements) for cell in fetched]
    if len(cells) >= _MOST_CELLS:
        raise InputError(f"The target '{target.name}' has too many different values here.")
    values = (value for _, _, _, value, *_ in cells)
    labels, class_of = task_of(outcome).tested_classes(values, target, outcome, dialect)
    by_part = defaultdict(list)
    for number, leaf, route, value, *figures in cells:
        by_part[number].append((leaf, route, class_of.get(value), *figures))
    return {number: (labels, found) for number, found in by_part.items()}


def _statement(
    dialect: Dialect, rows: Rows, target: Column, part: Sql, trees: Mapping[int, CompiledTree]
) -> sa.Select[Any]:
    """The GROUP BY of a test: by part, leaf, default route and class."""

    def by_part(expression: Callable[[CompiledTree], Sql]) -> Sql:
        own = {number: expression(tree) for number, tree in trees.items()}
        return sa.case(own, value=part) if len(own) > 1 else next(iter(own.values()))

    first = next(iter(trees.values()))
    task = task_of(first.model.outcome)
    keys = (
        part,
        by_part(lambda tree: tree.leaf),
        by_part(lambda tree: tree.defaults.route),
        task.tested_class(dialect, target),
    )
    predicted = partial(by_part, lambda tree: tree.predicted_value)
    sums = task.tested_sums(dialect, target, first.weight, predicted)
    return rows.grouped(keys, *map(rows.sum, sums)).limit(_MOST_CELLS)
