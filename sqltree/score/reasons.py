"""Why a row is on a list, in words that the database puts together."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import reduce
from operator import add
from typing import NamedTuple

import sqlalchemy as sa

from sqltree.db.compiler import lookup
from sqltree.db.engines.spelling import Sql, raw
from sqltree.model.conditions import Condition, Term, is_missing, unseen
from sqltree.model.ladders import ladders
from sqltree.model.nodes import Node
from sqltree.model.wording import answer_words
from sqltree.score.rerun import Rerun

LEAF = "sqltree_leaf"
_MOST_VALUES = 8
_MOST_STEPS = 3


class Reasons(NamedTuple):
    text: Sql
    flags: Mapping[str, Sql]
    """Columns that the text needs beside the row's own and `LEAF`."""


def leaf_reason(rerun: Rerun, leaves: Mapping[int, Node]) -> Sql:
    """The leaf's rule, in words that say so where the row's value is missing or a new one."""
    steps = defaultdict[str, dict[int, Condition]](dict)
    for number, leaf in leaves.items():
        for step in rerun.model.tree.rule(leaf):
            steps[step.column][number] = step
    # By column and not by leaf, since DuckDB takes minutes to plan thousands of joined texts.
    parts = [_words(rerun, n, steps[n], len(leaves), "; " * bool(i)) for i, n in enumerate(steps)]
    return _joined(parts) if parts else raw("'all rows'")


def _words(rerun: Rerun, name: str, steps: Mapping[int, Condition], leaves: int, start: str) -> Sql:
    compiler, column = rerun.compiler.in_routes, rerun.model.column_named[name]

    def said(answer: str) -> str:
        return compiler.dialect.string(f"{start}{column.label}: {answer}")

    words = {
        step: said(answer_words(step.without_missing(), column, _MOST_VALUES, 0))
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


def points_reasons(rerun: Rerun, is_lowest: bool) -> Reasons:
    """The row's answers that lose most against their ladder's best, or gain most on its worst."""
    compiler, sign, costs = rerun.compiler, -1 if is_lowest else 1, []
    for ladder in ladders(rerun.model).values():
        nothing = min(sign * step.points for step in ladder)
        costs += [Term(step.condition, sign * step.points - nothing) for step in ladder]
    costs = sorted((cost for cost in costs if cost.points), key=lambda cost: -cost.points)
    flags = {
        f"sqltree_step_{i}": compiler.total([Term(c.condition, 1)]) for i, c in enumerate(costs)
    }
    parts = []
    for place, (name, (step, points, _)) in enumerate(zip(flags, costs, strict=True)):
        column = rerun.model.column_named[step.column]
        words = f"{column.label}: {answer_words(step, column, _MOST_VALUES, 0)} ({sign * points:+})"
        earlier = raw(f"({' + '.join(['0', *list(flags)[:place]])})")
        first, later = (raw(compiler.dialect.string(start + words)) for start in ("", "; "))
        is_shown = (raw(name) > 0) & (earlier < _MOST_STEPS)
        parts.append(sa.case((~is_shown, raw("''")), (earlier > 0, later), else_=first))
    none = raw(f"'no answer {'loses' if is_lowest else 'gains'} points'")
    has_any = raw(" + ".join(flags)) > 0
    return Reasons(sa.case((has_any, _joined(parts)), else_=none) if parts else none, flags)


def _joined(parts: Iterable[Sql]) -> Sql:
    return reduce(add, (sa.type_coerce(part, sa.String) for part in parts))
