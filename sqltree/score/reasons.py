"""Why a row is on a list, in words that the database puts together."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import reduce
from operator import add
from typing import NamedTuple

import sqlalchemy as sa

from sqltree.db.compiler import lookup
from sqltree.db.engines.spelling import Sql, raw
from sqltree.model.conditions import Condition, is_missing, unseen
from sqltree.model.nodes import Node
from sqltree.model.wording import answer_words
from sqltree.score.compiled_tree import CompiledTree

LEAF = "sqltree_leaf"
MOST_VALUES = 8


class Reasons(NamedTuple):
    """The SQL of each listed row's reason."""

    text: Sql
    flags: Mapping[str, Sql]
    """Columns that the text needs beside the row's own and `LEAF`."""


def leaf_reason(compiled: CompiledTree, leaves: Mapping[int, Node]) -> Sql:
    """The leaf's rule, in words that say so where the row's value is missing or a new one."""
    steps = defaultdict[str, dict[int, Condition]](dict)
    for number, leaf in leaves.items():
        for step in compiled.model.tree.rule(leaf):
            steps[step.column][number] = step
    # By column and not by leaf, since DuckDB takes minutes to plan thousands of joined texts.
    parts = [
        _words(compiled, n, steps[n], len(leaves), "; " * bool(i)) for i, n in enumerate(steps)
    ]
    return joined(parts) if parts else raw("'all rows'")


def _words(
    compiled: CompiledTree, name: str, steps: Mapping[int, Condition], leaves: int, start: str
) -> Sql:
    compiler, column = compiled.compiler.in_routes, compiled.model.column_named[name]

    def said(answer: str) -> str:
        return compiler.dialect.string(f"{start}{column.label}: {answer}")

    words = {
        step: said(answer_words(step.without_missing(), column, MOST_VALUES, 0))
        for step in set(steps.values())
    }
    usual = dict.fromkeys(range(1, leaves + 1), "''") | {n: words[s] for n, s in steps.items()}
    unusual = defaultdict[Condition, list[str]](list)
    for leaf, step in steps.items():
        if step.missing:
            unusual[is_missing(name)].append(str(leaf))
        if new := unseen(step):
            unusual[new].append(str(leaf))
    whens = [
        (
            compiler.dialect.among(raw(LEAF), some) & compiler.condition(value),
            raw(said("not recorded" if value.missing else "an answer that is rare or new")),
        )
        for value, some in unusual.items()
    ]
    otherwise = lookup(compiler.dialect, LEAF, usual)
    return sa.case(*whens, else_=otherwise) if whens else otherwise


def joined(parts: Iterable[Sql]) -> Sql:
    return reduce(add, (sa.type_coerce(part, sa.String) for part in parts))
