"""TEMPORARY: stand-ins for results that are not yet `Result`s.

Those are the results of the kinds, of `test`, and of `validate` and `compare`. Once they are,
`notices_of(x)` is `x.notices`, `text_of(x)` is `x.text()`, and `job_notices(x)` is `x.notices`.
"""

import re
from collections.abc import Sequence
from typing import Any

from sqltree.model.notices import Notice, rows_notices

_ASKED_FOR = re.compile(
    r"in --exclude|weighs the rows|not in --features|"
    r"(identifier|a year|audited|gives the outcome).*|weight [^;]*"
)
"""Notes on a column that only confirm what the job says, or what is always done."""


def notices_of(result: Any) -> Sequence[Notice]:
    notices: Sequence[Notice] = getattr(result, "notices", ())
    return notices


def text_of(result: Any) -> str:
    return str(result.text() if hasattr(result, "text") else result)


def job_notices(result: Any) -> list[Notice]:
    """With what a tree's training and its test say only in their text."""
    from sqltree.kinds.plane.testing import PlaneTest
    from sqltree.render.evaluation_text import default_route_notices
    from sqltree.render.tree_text import single_node_advice

    notices = list(notices_of(result))
    if type(result).__name__ == "TrainResult":
        model = result.trained.model
        for column in model.columns:
            if column.note and not _ASKED_FOR.fullmatch(column.note):
                left_out = "" if column.is_feature else " was left out"
                notices.append(Notice(f"{column.name}{left_out}: {column.note}"))
        if [len(tree.nodes) for tree in model.trees] == [1]:
            notices.append(Notice(single_node_advice(model)))
    elif isinstance(result, PlaneTest) or hasattr(result, "evaluation"):
        if isinstance(result, PlaneTest):
            model, outcomes = result.model, result.outcomes
        else:
            model, outcomes = result.evaluation.model, result.stored.outcomes
        notices += rows_notices("Skipped {rows} with no outcome.", outcomes.skipped)
        notices += default_route_notices(model, outcomes.default_routes)
    return notices
