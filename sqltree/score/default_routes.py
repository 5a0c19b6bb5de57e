"""Where a row can meet a value that training never saw, and so take a default route."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from sqltree.db.compiler import Compiler
from sqltree.db.engines.spelling import Sql
from sqltree.learn.counts import Path
from sqltree.model.columns import Column, Role
from sqltree.model.conditions import Condition, OneOf, is_missing, merged, unseen
from sqltree.model.model import Model
from sqltree.model.nodes import Node, Tree
from sqltree.model.outcomes import DefaultRoute

Cause = tuple[str, bool] | None
"""The column, and whether its value is missing rather than new. None for no default route."""


@dataclass(frozen=True)
class DefaultRouter:
    """SQL that finds the rows that take a default route, and the names of their causes."""

    compiler: Compiler
    paths: Sequence[tuple[Path, Cause]]
    """They take every row, and are tried in order."""

    @classmethod
    def of_model(cls, compiler: Compiler, model: Model) -> "DefaultRouter":
        """For a tree, or for groups of a total, where each column behind the total counts."""
        if not model.totals:
            return cls(compiler, _of_tree(model.tree))
        unmet = [value for name in model.inputs for value in _unmet(model.column_named[name])]
        return cls.of_values(compiler, unmet)

    @classmethod
    def of_values(cls, compiler: Compiler, values: Sequence[Condition]) -> "DefaultRouter":
        """For a model in which a row takes a default route if it meets any of these."""
        paths = [((value,), (value.column, value.missing)) for value in values]
        # Being the last, it takes all other rows, and is never tested.
        others = (OneOf(values[0].column, negated=True, missing=True),) if values else ()
        return cls(compiler, [*paths, (others, None)])

    @property
    def route(self) -> Sql:
        """From 1, the cause of the first default route that a row takes, or 0."""
        numbers = {cause: i for i, cause in enumerate(self._causes)}
        routes = [(path, numbers[cause]) for path, cause in self.paths]
        return self.compiler.route(routes, exhaustive=True)

    @property
    def defaulted(self) -> Sql:
        """1 for a row that takes a default route, or else 0."""
        routes = [(path, int(bool(cause))) for path, cause in self.paths]
        return self.compiler.route(routes, exhaustive=True)

    def summed(self, counted: Iterable[tuple[int, int]]) -> tuple[DefaultRoute, ...]:
        """Sums rows per value of `route` into rows per column and cause."""
        totals: Counter[tuple[str, bool]] = Counter()
        for number, rows in counted:
            if cause := self._causes[number]:
                totals[cause] += rows
        return tuple(DefaultRoute(*cause, rows) for cause, rows in sorted(totals.items()))

    @cached_property
    def _causes(self) -> list[Cause]:
        return list(dict.fromkeys([None, *(cause for _, cause in self.paths)]))


def _of_tree(tree: Tree) -> list[tuple[Path, Cause]]:
    """A value that a higher node has caught or sent elsewhere is not tested for again."""
    paths: list[tuple[Path, Cause]] = []
    stack: list[tuple[Node, Path, Path]] = [(tree.root, (), ())]
    while stack:
        node, path, known = stack.pop()
        children = tree.children(node)
        saw_missing = any(child.saw_missing for child in children)
        for value in _unforeseen(children, saw_missing):
            if OneOf(value.column) not in merged((*known, value)):
                paths.append(((*path, value), (value.column, value.missing)))
        if not children:
            paths.append((path, None))
        stack += [
            (child, (*path, step), merged((*known, _foreseen(step, saw_missing))))
            for child in reversed(children)
            if (step := child.condition)
        ]
    return paths


def _unforeseen(branches: Sequence[Node], saw_missing: bool) -> Iterator[Condition]:
    """The values that a split's training rows lacked."""
    asked = [branch.condition for branch in branches if branch.condition]
    if asked and not saw_missing:
        yield is_missing(asked[0].column)
    yield from filter(None, map(unseen, asked))


def _foreseen(step: Condition, saw_missing: bool) -> Condition:
    """What is true of the rows that take the step other than by default."""
    if isinstance(step, OneOf) and unseen(step):
        step = OneOf(step.column, step.seen, missing=step.missing)
    return step if saw_missing else replace(step, missing=False)


def _unmet(column: Column) -> Iterator[Condition]:
    """The values that training lacked in a column."""
    if not column.rows_missing:
        yield is_missing(column.name)
    if column.role is Role.CATEGORICAL or column.has_levels:
        known = tuple(value for value, _ in column.value_counts if value is not None)
        yield OneOf(column.name, known, negated=True)
