"""A test's results for the terminal."""

from collections.abc import Callable, Sequence

from sqltree.evaluate.evaluation import Evaluation, LeafResult
from sqltree.evaluate.gates import GateVerdict
from sqltree.evaluate.validation import E
from sqltree.model.leaf_counts import StoredTest
from sqltree.model.model import Model
from sqltree.options.base import declared
from sqltree.options.models import Limits
from sqltree.render.outcome_text import OutcomeText
from sqltree.render.terminal import percent, plural, table

_MOVED = {"max_shift": "share", "max_missing_jump": "missing"}
"""What moved, for the gates that judge no outcomes."""


def evaluation_text(result: E, test: StoredTest, text: OutcomeText[E]) -> str:
    reached = [leaf for leaf in result.leaves if leaf.test_n]
    rejected = sum(bool(leaf.rejected) for leaf in reached)
    summary = [
        *opening_lines(result.model, test),
        *text.headline(result),
        f"Leaves whose {result.model.outcome.statistic} differs from training (at 5%): "
        f"{rejected} of {len(reached)}, {percent(result.rejected_fraction)}",
        *text.list_lines(result),
    ]
    sections = ["\n".join(summary), _leaf_table(result), *text.test_tables(result)]
    if result.observed.subgroups:
        sections.append(text.audit_table(result))
    return "\n\n".join(sections)


def opening_lines(model: Model, test: StoredTest) -> list[str]:
    """What was tested, and whether the model was trained on any of it."""
    n, trained_on = test.observed.n, test.rows_trained_on
    where = f" where {test.where}" if test.where else ""
    if trained_on is None:
        overlap = (
            "Whether the model was trained on any of these rows is not known: "
            "this is another table, the table has changed, or the model was imported"
        )
    elif not trained_on:
        overlap = "The model was trained on none of these rows"
    else:
        some = "all" if trained_on == n else f"{trained_on:,}"
        overlap = f"The model was trained on {some} of these rows, so it may do worse on new ones"
    return [f"{model.reference} on {plural(n, 'row')} of {test.table}{where}", overlap]


def _leaf_table(result: Evaluation) -> str:
    outcome = result.model.outcome

    def row(leaf: LeafResult) -> list[object]:
        called = leaf.prediction
        return [
            leaf.node_id,
            called if isinstance(called, str) else outcome.format_value(called),
            f"{leaf.train_n:,}",
            outcome.format_value(leaf.train_value),
            f"{leaf.test_n:,}",
            outcome.format_value(leaf.test_value),
            "-" if leaf.p_value is None else f"{leaf.p_value:.3f}",
            {None: "no test rows", True: "differs", False: ""}[leaf.rejected],
        ]

    sides = "train rows", f"train {outcome.statistic}", "test rows", f"test {outcome.statistic}"
    return table(["node", "prediction", *sides, "p", ""], map(row, result.leaves))


def verdict_line(verdict: GateVerdict) -> str:
    gate, result = declared(Limits)[verdict.gate].flag, "passed" if verdict.passed else "FAILED"
    if verdict.gate == "min_rows":
        return f"{gate} {verdict.limit} {result}: it is {verdict.value:,}"
    if verdict.too_few:
        return f"{gate} {verdict.limit:g} {result}: too few rows to judge by; {verdict.too_few}"
    value = "undefined on these rows" if verdict.value is None else f"{verdict.value:.3f}"
    if verdict.passed and verdict.p_value is not None:
        value += f", which chance could give on these rows (p = {verdict.p_value:.2f})"
    return f"{gate} {verdict.limit:g} {result}: it is {value}"


def gates_text(verdicts: Sequence[GateVerdict], format_value: Callable[[float], str]) -> str:
    """The verdicts, and what moved most. `format_value` is for a leaf's rate or mean."""
    sections = ["\n".join(map(verdict_line, verdicts))]
    moves = {_MOVED.get(each.gate, "outcome"): each.moved for each in verdicts if each.moved}
    for what, moved in moves.items():
        figure = format_value if what == "outcome" else percent
        rows = ([m.node_id or "", figure(m.before), figure(m.after), m.subject] for m in moved)
        subject = "column" if what == "missing" else "leaf that moved"
        sections.append(table(["node", f"{what} in training", "now", subject], rows))
    return "\n\n".join(sections)
