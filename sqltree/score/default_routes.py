"""Where a row can meet a value that training never saw, and so take a default route."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sqltree.learn.counts import Path
from sqltree.model.columns import Column, Role
from sqltree.model.conditions import Condition, OneOf, is_missing, merged, unseen
from sqltree.model.model import Model
from sqltree.model.nodes import Node, Tree

Cause = tuple[str, bool] | None
"""The column, and whether its value is missing rather than new. None for no default route."""


def default_paths(model: Model) -> list[tuple[Path, Cause]]:
    """Paths that take every row, in the order to try them."""
    if not model.totals:
        return _of_tree(model.tree)
    names = dict.fromkeys(term.condition.column for term in model.terms)
    new = [((c,), (name, c.missing)) for name in names for c in _unmet(model.column_named[name])]
    # Being the last, it takes all other rows, and is never tested.
    others = (OneOf(model.totals[0].name, negated=True, missing=True),) if new else ()
    return [*new, (others, None)]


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
