"""Why a row is on a scorecard's list: the answers that cost it most."""

import sqlalchemy as sa

from sqltree.db.engines.spelling import raw
from sqltree.kinds.scorecard.ladders import ladders
from sqltree.model.conditions import Term
from sqltree.model.wording import answer_words
from sqltree.score.compiled_tree import CompiledTree
from sqltree.score.reasons import MOST_VALUES, Reasons, joined

_MOST_STEPS = 3


def points_reasons(compiled: CompiledTree, is_lowest: bool) -> Reasons:
    """The row's answers that lose most against their ladder's best, or gain most on its worst."""
    compiler, sign, costs = compiled.compiler, -1 if is_lowest else 1, []
    for ladder in ladders(compiled.model).values():
        nothing = min(sign * step.points for step in ladder)
        costs += [Term(step.condition, sign * step.points - nothing) for step in ladder]
    costs = sorted((cost for cost in costs if cost.points), key=lambda cost: -cost.points)
    flags = {
        f"sqltree_step_{i}": compiler.total([Term(c.condition, 1)]) for i, c in enumerate(costs)
    }
    parts = []
    for place, (name, (step, points, _)) in enumerate(zip(flags, costs, strict=True)):
        column = compiled.model.column_named[step.column]
        words = f"{column.label}: {answer_words(step, column, MOST_VALUES, 0)} ({sign * points:+})"
        earlier = raw(f"({' + '.join(['0', *list(flags)[:place]])})")
        first, later = (raw(compiler.dialect.string(start + words)) for start in ("", "; "))
        is_shown = (raw(name) > 0) & (earlier < _MOST_STEPS)
        parts.append(sa.case((~is_shown, raw("''")), (earlier > 0, later), else_=first))
    none = raw(f"'no answer {'loses' if is_lowest else 'gains'} points'")
    has_any = raw(" + ".join(flags)) > 0
    return Reasons(sa.case((has_any, joined(parts)), else_=none) if parts else none, flags)
