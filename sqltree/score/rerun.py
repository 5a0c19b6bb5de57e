"""Running a stored tree's rules on other rows."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

import sqlalchemy as sa

from sqltree.count.scans import bundles
from sqltree.db.compiler import Compiler, lookup, present
from sqltree.db.engines.dialect import Dialect
from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.fetched import read
from sqltree.db.snapshot import Fetched, Rows, Snapshot
from sqltree.errors import InputError
from sqltree.model.columns import Column
from sqltree.model.conditions import is_missing
from sqltree.model.model import Classes, Model, Numbers
from sqltree.model.moments import Moments, pooled
from sqltree.model.outcomes import Outcomes, RowsByLeaf, Subgroup
from sqltree.model.values import Value, identity, parse, spell
from sqltree.score.default_routes import DefaultRouter

if TYPE_CHECKING:
    from sqltree.count.groups import Groups

_MOST_CELLS = 500_000


@dataclass(frozen=True)
class Rerun:
    """A model's rules, compiled for one table."""

    model: Model
    compiler: Compiler
    weight: Sql | None = None
    """Each row's sampling weight."""

    @classmethod
    def as_trained(cls, model: Model, dialect: Dialect, weight: Sql | None) -> "Rerun":
        """For the table that the model has just been grown on."""
        return cls(model, Compiler(dialect, model.column_named), weight)

    @property
    def leaf(self) -> Sql:
        return self.compiler.leaf(self.model.tree)

    @property
    def mean(self) -> Sql:
        """What is predicted of a number."""
        dialect, model = self.compiler.dialect, self.model
        means = {n.id: dialect.double(model.classes.probability(n)) for n in model.tree.leaves}
        return lookup(dialect, dialect.render(self.leaf), means, once=True)

    @cached_property
    def defaults(self) -> DefaultRouter:
        return DefaultRouter.of_model(self.compiler, self.model)

    @property
    def default_route(self) -> Sql:
        return self.defaults.route

    def rows_by_leaf(self, snapshot: Snapshot, rows: Rows) -> RowsByLeaf:
        return count_by_leaf(snapshot, rows, self.leaf, self.compiler, self.model.inputs)

    def outcomes(
        self, snapshot: Snapshot, rows: Rows, target: Column, audited: Sequence["Groups"] = ()
    ) -> Outcomes:
        """One scan gives the rows per leaf and class, and as a rule those of every subgroup too."""
        budget = _MOST_CELLS // 10 // len(self.model.tree.leaves)
        whole, subgroups = Outcomes(self.model.classes.labels, {}), {}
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
        return replace(whole, subgroups=tuple(ordered))

    def outcomes_by(
        self, snapshot: Snapshot, rows: Rows, target: Column, part: Sql
    ) -> dict[int, Outcomes]:
        """For each value of `part` that any row has."""
        cells = _cells(snapshot, rows, target, part, {0: self})
        return {number: self._summed(*found) for number, found in cells.items()}

    @staticmethod
    def each_on_its_part(
        reruns: Mapping[int, "Rerun"], snapshot: Snapshot, rows: Rows, target: Column, part: Sql
    ) -> dict[int, Outcomes]:
        """Trees with the same classes, each tested on the rows with its number, in one scan."""
        # Named in a subquery, or DuckDB would compute it again for each WHEN.
        numbered = sa.select(raw("*"), part.label("sqltree_part")).select_from(rows.source)
        rows = Rows(numbered.where(*rows.filters).subquery("parted"), times=rows.times)
        cells = _cells(snapshot, rows, target, raw("sqltree_part"), reruns)
        return {n: reruns[n]._summed(*found) for n, found in cells.items() if n in reruns}

    def _summed(self, labels: tuple[str, ...], cells: Fetched) -> Outcomes:
        counts = {leaf.id: [0] * len(labels) for leaf in self.model.tree.leaves}
        parts = defaultdict[tuple[int, int], list[Moments]](list)
        defaulted, skipped = [], 0
        for leaf, route, class_id, n, *sums in cells:
            if class_id is None:
                skipped += n
                continue
            counts[leaf][class_id] += n
            defaulted.append((route, n))
            if sums:
                parts[leaf, class_id].append(self._moments(leaf, *map(float, sums)))
        frozen = {leaf: tuple(per_class) for leaf, per_class in counts.items()}
        moments = {
            leaf: tuple(pooled(parts[leaf, i]) for i in range(len(labels)))
            for leaf in (counts if parts else ())
        }
        return Outcomes(labels, frozen, skipped, self.defaults.summed(defaulted), sums=moments)

    def _moments(self, leaf: int, weight: float, squares: float, *errors: float) -> Moments:
        if not errors:
            return Moments(weight, squares)
        bias, squared, absolute = (error / weight for error in errors)
        mean = self.model.classes.probability(self.model.tree.node(leaf)) + bias
        return Moments(weight, squares, mean, math.sqrt(max(squared - bias**2, 0)), absolute)


def count_by_leaf(
    snapshot: Snapshot, rows: Rows, leaf: Sql, compiler: Compiler, names: Sequence[str]
) -> RowsByLeaf:
    """The rows for each value of `leaf`, and those that lack each named column."""
    lacking = (rows.count(compiler.condition(is_missing(name))) for name in names)
    cells = snapshot.rows(rows.grouped([leaf + 0], *lacking))
    missing = {name: sum(cell[2 + i] for cell in cells) for i, name in enumerate(names)}
    return RowsByLeaf({cell[0]: cell[1] for cell in cells}, missing)


def _subgroup(column: str, label: str, summed: Outcomes) -> Subgroup:
    counts = {leaf: found for leaf, found in summed.counts.items() if any(found)}
    sums = {leaf: found for leaf, found in summed.sums.items() if leaf in counts}
    return Subgroup(column, label, counts, sums=sums)


def _cells(
    snapshot: Snapshot, rows: Rows, target: Column, part: Sql, reruns: Mapping[int, Rerun]
) -> dict[int, tuple[tuple[str, ...], Fetched]]:
    """By part: the labels, and the rows and any sums per leaf, route and class.

    One rerun serves all the parts, and several each their own.
    """
    classes, dialect = next(iter(reruns.values())).model.classes, snapshot.dialect
    is_number, width = isinstance(classes, Numbers), min(snapshot.width, len(reruns))
    shares = [dict([*reruns.items()][start::width]) for start in range(width)]
    statements = [
        _grouped(dialect, rows.where(part.in_([*own])) if width > 1 else rows, target, part, own)
        for own in shares
    ]
    cells = [cell for some in snapshot.each("Testing", statements) for cell in some]
    if len(cells) >= _MOST_CELLS:
        raise InputError(f"The target '{target.name}' has too many different values here.")
    if is_number and any(cell[3] == 0 and not math.isfinite(cell[-2] or 0) for cell in cells):
        raise InputError(f"'{target.name}' is infinite in some rows. Leave them out with --where.")
    labels, class_of = (
        (classes.labels, {0: 0})
        if is_number
        else classes_in((cell[3] for cell in cells), target, classes, dialect)
    )
    by_part = defaultdict(list)
    for number, leaf, route, value, *figures in cells:
        by_part[number].append((leaf, route, class_of.get(value), *figures))
    return {number: (labels, found) for number, found in by_part.items()}


def _grouped(
    dialect: Dialect, rows: Rows, target: Column, part: Sql, reruns: Mapping[int, Rerun]
) -> sa.Select[Any]:
    def of_each(name: str) -> Sql:
        own: dict[int, Sql] = {number: getattr(rerun, name) for number, rerun in reruns.items()}
        return sa.case(own, value=part) if len(own) > 1 else next(iter(own.values()))

    first, key = next(iter(reruns.values())), dialect.group_key(target)
    weight = raw(dialect.double(1.0)) if first.weight is None else first.weight
    sums = [] if first.weight is None else [weight, weight * weight]
    if isinstance(first.model.classes, Numbers):
        # Errors are summed, and not values, so that large values keep their differences.
        error = Compiler.of(dialect, target).as_double(target) - of_each("mean")
        sums = [weight * x for x in (raw("1"), weight, error, error * error, sa.func.ABS(error))]
        key = sa.case((present(dialect, target), raw("0")))
    keys = part, of_each("leaf"), of_each("default_route"), key
    return rows.grouped(keys, *map(rows.sum, sums)).limit(_MOST_CELLS)


def classes_in(
    fetched: Iterable[Any], target: Column, classes: Classes, dialect: Dialect
) -> tuple[tuple[str, ...], dict[Any, int]]:
    """The model's labels and any new ones, and the class of each value that is not missing."""
    labels = list(classes.labels)
    # The label of a pooled class is no value of the column.
    named = list(enumerate(labels))[classes.pooled :]
    class_of: dict[Value, int] = {identity(parse(text, target.kind)): i for i, text in named}
    values = {f: value for f in set(fetched) if (value := read(f, target, dialect)) is not None}
    for value in sorted(set(values.values())):
        if identity(value) not in class_of:
            class_of[identity(value)] = 0 if classes.pooled else len(labels)
            labels += [] if classes.pooled else [spell(value, target.kind)]
    return tuple(labels), {f: class_of[identity(value)] for f, value in values.items()}
