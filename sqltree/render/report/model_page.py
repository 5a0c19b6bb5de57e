"""What the page of any model with leaves shows, whatever its kind and outcome."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from sqltree.evaluate.validation import E
from sqltree.model.columns import RARE_LABEL, Column, Role
from sqltree.model.leaf_counts import LeafCounts, StoredTest
from sqltree.model.leaf_test import LEVEL
from sqltree.model.model import Model
from sqltree.model.moments import pooled_by_class
from sqltree.model.rates import Z_95
from sqltree.model.values import spell
from sqltree.render.report import marks, summary
from sqltree.render.report.bars import Bar, Bars
from sqltree.render.report.disclosure import whole_percent
from sqltree.render.report.outcome_page import OutcomePage
from sqltree.render.report.shown import ShownTree
from sqltree.render.report.tables import PageTable

_NOTABLE = 0.02
"""Of the training rows. A notice that counts fewer is left for the analyst."""
_INTERVAL = re.compile(r" \(likely .*\)$")


class Audit(NamedTuple):
    """A test's results for each value of one column."""

    heading: str
    who: str
    basis: str
    whole: PageTable

    @property
    def brief(self) -> PageTable:
        """Each subgroup's size, and its actual and predicted figures without their intervals."""
        rows = [
            [name, *(_INTERVAL.sub("", c) for c in cells[:3])] for name, *cells in self.whole.rows
        ]
        return PageTable(self.whole.header[:4], rows)

    @property
    def marks(self) -> list[str]:
        cells = "".join(cell for row in self.brief.rows for cell in row[1:])
        return [mark for mark in (marks.UP, marks.DOWN) if mark in cells]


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
    importance = [
        Bar(column.label, round(share, 2), whole_percent(100 * share))
        for name, share in model.importance().items()
        if (column := model.column_named[name]) in columns
    ]
    audits = {group.column: test for test in tests for group in test.observed.subgroups}
    shown_tests = [*tests[-1:], *audits.values()]
    return {
        "shown": shown,
        "model": model,
        "guard": shown.guard,
        "noun": shown.noun,
        "macros": parts.macros,
        "title": title or parts.title(shown),
        "population": summary.population(model, shown.noun),
        "notable_rows": _NOTABLE * model.source.rows_used,
        "baseline": parts.baseline(shown, result),
        "lacks_counts": any(c.role is Role.CATEGORICAL and not c.value_counts for c in columns),
        "questions": [column for column in columns if column.wording.question],
        "columns": _columns_table(shown, columns),
        "importance": Bars("", importance),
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


def _columns_table(shown: ShownTree, columns: Sequence[Column]) -> PageTable:
    """The table's own names and codes, for the columns that the page gives in other words."""
    rows = []
    for column in columns:
        codes = "; ".join(
            f"{spell(code, column.kind)}: {text}"
            for code, text in column.wording.answers
            if not shown.categories.hides(column.name, code)
        )
        if codes or column.label != column.name:
            rows.append([column.label, column.name, codes])
    width = 3 if any(codes for *_, codes in rows) else 2
    return PageTable(["On this page", "Column", "Codes"][:width], [row[:width] for row in rows])


def _test(shown: ShownTree, parts: OutcomePage[E], test: StoredTest, result: E) -> dict[str, Any]:
    judged = [leaf.tested for leaf in shown.leaves if leaf.tested and leaf.tested.rate]
    drifted = sum(tested.differs for tested in judged)
    exact = parts.predicted_and_actual(result)
    predicted, actual = (shown.value_text(x, test.observed.people) for x in exact)
    is_beyond_chance = abs(exact[0] - exact[1]) > Z_95 * _error_of_gap(shown.model, test.observed)
    return parts.test_values(shown, result) | {
        "who": summary.tested_on(shown, test),
        "overlap": summary.overlap(shown, test),
        "list": parts.list_sentence(shown, result),
        "is_held_out": test.rows_trained_on == 0,
        "is_training": test.rows_trained_on == result.n,
        "predicted": predicted,
        "actual": actual,
        "has_missed": is_beyond_chance and predicted != actual,
        "judged": len(judged),
        "drifted": drifted,
        "is_drifting": _chance_of_so_many(drifted, len(judged)) < LEVEL,
    }


def _error_of_gap(model: Model, observed: LeafCounts) -> float:
    """The standard error of a predicted figure less an actual one, as each is from a sample."""
    root = model.tree.root
    samples = root.moments, pooled_by_class(observed.moments.values())
    values = (model.outcome.values(root, sums) for sums in samples)
    return math.hypot(*(each.deviation / math.sqrt(each.effective or 1) for each in values))


def _chance_of_so_many(drifted: int, judged: int) -> float:
    """How often at least that many groups would differ in a test, if none had really changed."""
    exactly, fewer = (1 - LEVEL) ** judged, 0.0
    for k in range(drifted):
        fewer += exactly
        exactly *= (judged - k) / (k + 1) * LEVEL / (1 - LEVEL)
    return 1 - fewer


def _audit(shown: ShownTree, parts: OutcomePage[E], column: str, test: StoredTest) -> Audit:
    """One column's audit. A small subgroup goes unnamed."""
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
    who = f"{summary.tested_on(shown, test)}. {summary.overlap(shown, test)}"
    return Audit(heading, who, parts.audit_basis(shown, result), PageTable.of(rows))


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
