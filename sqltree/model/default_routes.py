"""Where a row can meet a value that training never saw, and so take a default route."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from sqltree.model.columns import Column, Role
from sqltree.model.conditions import Condition, OneOf, is_missing, merged, unseen
from sqltree.model.nodes import Node, Tree

Cause = tuple[str, bool]
"""The column, and whether its value is missing rather than new."""


class DefaultPath(NamedTuple):
    """Some rows, and the cause of the default route that they take, if they take one."""

    path: tuple[Condition, ...]
    cause: Cause | None


@dataclass(frozen=True)
class DefaultRoute:
    """The rows that took a default route for one cause."""

    column: str
    was_missing: bool
    """Otherwise the value was an unseen category, or one too rare to be named."""
    rows: int

    @property
    def value_words(self) -> str:
        if self.was_missing:
            return f"a missing value of {self.column} that training never saw"
        return f"a category of {self.column} that was rare in training, or never seen"


def tree_default_paths(tree: Tree) -> list[DefaultPath]:
    """A tree's paths. A value that a higher node has caught or sent elsewhere is tested once."""
    paths = []
    stack: list[tuple[Node, tuple[Condition, ...], tuple[Condition, ...]]] = [(tree.root, (), ())]
    while stack:
        node, path, known = stack.pop()
        children = tree.children(node)
        saw_missing = any(child.saw_missing for child in children)
        for value in _unforeseen(children, saw_missing):
            if OneOf(value.column) not in merged((*known, value)):
                paths.append(DefaultPath((*path, value), (value.column, value.missing)))
        if not children:
            paths.append(DefaultPath(path, None))
        stack += [
            (child, (*path, step), merged((*known, _foreseen(step, saw_missing))))
            for child in reversed(children)
            if (step := child.condition)
        ]
    return paths


def default_paths_of(values: Sequence[Condition]) -> list[DefaultPath]:
    """The paths of a model in which a row takes a default route if it meets any of these."""
    paths = [DefaultPath((value,), (value.column, value.missing)) for value in values]
    # Being the last, it takes all other rows, and is never tested.
    others = (OneOf(values[0].column, negated=True, missing=True),) if values else ()
    return [*paths, DefaultPath(others, None)]


def unmet_values(column: Column) -> Iterator[Condition]:
    """The values that training lacked in a column."""
    if not column.rows_missing:
        yield is_missing(column.name)
    if column.role is Role.CATEGORICAL or column.has_levels:
        known = tuple(value for value, _ in column.value_counts if value is not None)
        yield OneOf(column.name, known, negated=True)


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
