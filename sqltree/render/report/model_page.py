"""The report on one tree, whatever its outcome."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sqltree.evaluate.validation import E
from sqltree.model.columns import RARE_LABEL, Column, Role
from sqltree.model.leaf_counts import LeafCounts, StoredTest
from sqltree.model.model import Model
from sqltree.model.values import spell
from sqltree.render.report import summary, svg
from sqltree.render.report.outcome_page import OutcomePage
from sqltree.render.report.ring import MOST_RINGS, decision_ring
from sqltree.render.report.shown import ShownTree
from sqltree.render.report.tables import PageTable

_STANDOUTS = 3


def with_test(shown: ShownTree, tests: Sequence[StoredTest]) -> ShownTree:
    """The tree beside the last of the tests, unless that is too small to show."""
    if tests and not shown.guard.hides(tests[-1].observed.people):
        return replace(shown, observed=tests[-1].observed)
    return shown


def page_values(
    shown: ShownTree, parts: OutcomePage[E], title: str | None, tests: Sequence[StoredTest]
) -> dict[str, Any]:
    """What model.html needs. `tests` ends with the one to show."""
    model, columns = shown.model, _asked_columns(shown)
    result = parts.evaluation(model, shown.observed or LeafCounts.in_training(model))
    below, above = parts.standouts(shown, -1), parts.standouts(shown, 1)
    audits = {group.column: test for test in tests for group in test.observed.subgroups}
    shown_tests = [*tests[-1:], *audits.values()]
    return {
        "shown": shown,
        "model": model,
        "guard": shown.guard,
        "noun": shown.noun,
        "macros": parts.macros,
        "title": title or f"What goes with “{parts.subject(shown)}”",
        "population": summary.population(model, shown.noun),
        "finding": summary.finding(shown, below, above),
        "baseline": parts.baseline(shown, result),
        "standouts": parts.other_standouts(shown) or _standouts(shown, below, above),
        "lacks_counts": any(c.role is Role.CATEGORICAL and not c.value_counts for c in columns),
        "ring": svg.markup(decision_ring(shown, with_legend=False)),
        "rings_left_out": shown.root.levels > MOST_RINGS and MOST_RINGS,
        "questions": [_question(shown, column) for column in columns],
        "importance": [
            (model.column_named[name].label, round(100 * share))
            for name, share in model.importance().items()
            if model.column_named[name] in columns
        ],
        "test": _test(shown, parts, tests[-1], result) if shown.observed else None,
        "test_is_too_small": bool(tests and not shown.observed),
        "gains": parts.gains(shown, result) if shown.root.children else None,
        "audits": [_audit(shown, parts, column, test) for column, test in audits.items()],
        "filters": dict.fromkeys((test.test_id, test.table, test.where) for test in shown_tests),
    }


def _asked_columns(shown: ShownTree) -> list[Column]:
    """The table's columns that the page's questions ask about."""
    model, known = shown.model, shown.model.column_named
    asked = {group.question for group in shown.root.walk()}
    asked |= {known[term.condition.column].label for term in model.terms}
    return [known[name] for name in model.inputs if known[name].label in asked]


def _standouts(
    shown: ShownTree, below: list[summary.Standout], above: list[summary.Standout]
) -> list[tuple[str, list[summary.Standout]]]:
    return [
        (f"Clearly {side} the overall {shown.model.outcome.statistic}", found[:_STANDOUTS])
        for side, found in (("below", below), ("above", above))
        if found
    ]


def _question(shown: ShownTree, column: Column) -> tuple[str, str, list[str]]:
    """A column's label, its question, and the codebook's answers that may be named."""
    answers = [
        f"{spell(code, column.kind)}: {text}"
        for code, text in column.wording.answers
        if not shown.categories.hides(column.name, code)
    ]
    unworded = "" if column.label == column.name else f"The column {column.name}"
    return column.label, column.wording.question or unworded, answers


def _test(shown: ShownTree, parts: OutcomePage[E], test: StoredTest, result: E) -> dict[str, Any]:
    judged = [leaf.tested for leaf in shown.leaves if leaf.tested and leaf.tested.rate]
    return parts.test_values(shown, result) | {
        "on": summary.tested_on(shown, test),
        "list": parts.list_sentence(shown, result),
        "is_held_out": test.rows_trained_on == 0,
        "is_training": test.rows_trained_on == result.n,
        "judged": len(judged),
        "drifted": sum(tested.differs for tested in judged),
    }


def _audit(
    shown: ShownTree, parts: OutcomePage[E], column: str, test: StoredTest
) -> tuple[str, str, PageTable]:
    """An audit's heading, who it was of, and its table. A small subgroup goes unnamed."""
    model = shown.model
    result = parts.evaluation(model, test.observed)
    cells = parts.audit_rows(shown, result, column)
    groups = [group for group in test.observed.subgroups if group.column == column]
    rows = [
        {
            "Subgroup": _subgroup_words(model, column, group.label),
            "Size": shown.guard.size(group.people),
            **cells[group.label],
        }
        for group in groups
        if group.label in cells and not shown.guard.hides(group.people)
    ]
    if len(rows) < len(groups):
        rows.append({"Subgroup": "Smaller subgroups", "Size": "too few"})
    known = model.column_named
    heading = " and ".join(known[c].label if c in known else c for c in _crossed(model, column))
    who = f"{summary.tested_on(shown, test)} {parts.audit_basis(shown, result)}"
    return heading, who.rstrip(), PageTable.of(rows)


def _crossed(model: Model, name: str) -> list[str]:
    """The columns of an audit, which may be of several at once."""
    return [name] if name in model.column_named else name.split("*")


def _subgroup_words(model: Model, name: str, label: str) -> str:
    if label == RARE_LABEL:
        return "Smaller subgroups, together"
    known, columns = model.column_named, _crossed(model, name)
    answers = label.split(" * ") if len(columns) > 1 else [label]
    return ", ".join(
        (column in known and known[column].answer_to(answer)) or answer
        for column, answer in zip(columns, answers, strict=False)
    )
