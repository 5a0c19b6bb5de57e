"""`sqltree change`: why a rate changed, by who came and by how the same groups fared."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import sqlalchemy as sa

from sqltree.commands.command import command
from sqltree.commands.databases import Databases
from sqltree.commands.steps import JobStep, Stage
from sqltree.count.row_weights import RowWeights
from sqltree.db.compiler import Compiler
from sqltree.db.database import Database
from sqltree.db.snapshot import Snapshot, selection, user_sql, with_snapshot
from sqltree.errors import InputError
from sqltree.evaluate.change import Decomposition, LeafInPeriod, Period, decompose
from sqltree.kinds import with_worded_leaves
from sqltree.kinds.testing import check_outcomes
from sqltree.metadata.checkpoint import Checkpoint
from sqltree.metadata.facts import facts_of
from sqltree.metadata.population import collapse_notices
from sqltree.model.checkpoint import unmarked_notices
from sqltree.model.default_routes import DefaultRoute
from sqltree.model.leaf_counts import LeafCounts
from sqltree.model.model import Model
from sqltree.model.notices import ROWS, Notice, rows_notices
from sqltree.options.models import Change
from sqltree.outcomes import task_of
from sqltree.render.notices import default_route_notices
from sqltree.render.report.disclosure import Guard
from sqltree.render.terminal import table
from sqltree.results import Document, Frame, Result, frame
from sqltree.score.compiled_tree import CompiledTree
from sqltree.score.matching import Matcher
from sqltree.score.students import rerun_student
from sqltree.store import models

_BEFORE, _AFTER = 1, 2
_PARTS = {"mix": "who came (mix)", "rate": "how the same groups fared (rate)", "change": "in all"}
_MANY_LEFT_OUT = 0.05
"""From this share of a period's rows, those with no outcome could well explain a change."""


@dataclass(frozen=True)
class ChangeResult(Result):
    """Kitagawa's decomposition, over a model's leaves, of the difference between two rates."""

    model: Model
    found: Decomposition
    rows_skipped: int

    @property
    def mix(self) -> float:
        return self.found.mix

    @property
    def rate(self) -> float:
        return self.found.rate

    @property
    def leaves(self) -> Frame:
        return frame(self.found.leaves)

    def document(self) -> Document:
        found, model = self.found, self.model
        document = {
            "model": model.name,
            "version": model.version,
            "rate_of": model.outcome.labels[model.focus],
            **{name: value for name, value in vars(found).items() if name != "errors"},
        }
        for part in _PARTS:
            document[f"{part}_low"], document[f"{part}_high"] = found.interval(part)
        document["rows_skipped"] = self.rows_skipped
        document["leaves"] = [leaf._asdict() for leaf in found.leaves]
        return document

    def text(self) -> str:
        found, model, outcome = self.found, self.model, self.model.outcome
        value, points = outcome.format_value, outcome.format_difference
        subject = outcome.subject(model.target, model.tree.root)
        figure, unit = outcome.statistic, outcome.difference_unit(model.target)
        head = (
            f"{subject}: {value(found.rate_before)} of {found.n_before:,} rows before, and "
            f"{value(found.rate_after)} of {found.n_after:,} after"
        )
        parts = (
            [words, points(getattr(found, part)), " to ".join(map(points, found.interval(part)))]
            for part, words in _PARTS.items()
        )
        leaves = (
            [
                leaf.node_id,
                f"{leaf.n_before:,}",
                f"{leaf.n_after:,}",
                value(leaf.rate_before),
                value(leaf.rate_after),
                points(leaf.mix),
                points(leaf.rate),
                model.rule_text(model.tree.node(leaf.node_id)),
            ]
            for leaf in found.leaves
        )
        header = "node", "rows before", "after", f"{figure} before", "after", "mix", "rate", "rule"
        return "\n\n".join([head, table(["", unit, "95% interval"], parts), table(header, leaves)])


def _period(model: Model, observed: LeafCounts) -> Period:
    """Each leaf's size and outcome in one period."""
    root = model.tree.root
    return {
        leaf: LeafInPeriod(sum(observed.counts[leaf]), model.outcome.values(root, sums))
        for leaf, sums in observed.moments.items()
    }


@command(
    Change,
    examples=[
        'change grad --table cohort --before "year = 1995" --after "year = 2005" -o why.html',
    ],
    step=JobStep(Stage.USE),
)
def change(databases: Databases, options: Change) -> ChangeResult:
    """Divide a change in the rate into who came (mix) and how the same groups fared (rate)."""
    model = with_worded_leaves(models.load(databases.store, options.model))
    counted, notices = _count(databases.database, model, options)
    if both := counted.get(_BEFORE + _AFTER):
        raise InputError(f"{both.n + both.skipped:,} rows meet both --before and --after.")
    for flag, number in (("--before", _BEFORE), ("--after", _AFTER)):
        if number not in counted or not counted[number].n:
            raise InputError(f"No row that has an outcome meets {flag}.")
        check_outcomes(model, counted[number])
    before, after = counted[_BEFORE], counted[_AFTER]
    notices += _left_out_notices(before, "earlier") + _left_out_notices(after, "later")
    is_in_doubt = any(notice.is_warning for notice in notices)
    notices += default_route_notices(model, _in_all(before.default_routes + after.default_routes))
    found = decompose(_period(model, before), _period(model, after))
    if options.output is not None:
        # Only here, since the templates are slow to import.
        from sqltree.render.report.change_page import change_page
        from sqltree.render.report.pages import save_page

        shown = task_of(model.outcome).page.show(model, Guard.of(options.min_cell), options.noun)
        page = change_page(shown, found, (before, after), notices, options, is_in_doubt=is_in_doubt)
        save_page(Path(options.output), page, options.office, options.replace)
    return ChangeResult(model, found, before.skipped + after.skipped, notices=notices)


def _left_out_notices(observed: LeafCounts, period: str) -> list[Notice]:
    """Account for a period's rows that have no outcome, with a warning if they are many."""
    text = f"The {period} set leaves out {ROWS} with no outcome on record."
    if observed.skipped < _MANY_LEFT_OUT * (observed.n + observed.skipped):
        return rows_notices(text, observed.skipped)
    text += " That is enough to make the two sets unlike, so the difference may not be a change."
    advice = "Use --where to keep only the kinds of row that have outcomes in both."
    return [Notice(text, observed.skipped, advice, is_warning=True)]


def _in_all(routes: Sequence[DefaultRoute]) -> list[DefaultRoute]:
    """The routes, with those of one column and cause added up."""
    totals = Counter[DefaultRoute]()
    for route in routes:
        totals[replace(route, rows=0)] += route.rows
    return [replace(route, rows=rows) for route, rows in totals.items()]


def _count(
    database: Database, model: Model, options: Change
) -> tuple[dict[int, LeafCounts], list[Notice]]:
    """The outcomes in each period, by its number, and the notices about the rows."""
    with database.session() as session:
        relation = session.relation(options.table)
        for flag, sql in (("--before", options.before), ("--after", options.after)):
            try:
                selection(session, relation, sql.strip() or "nothing")
            except InputError as error:
                raise InputError(str(error).replace("--where", flag, 1)) from None
        before, after = user_sql(options.before), user_sql(options.after)
        rows = selection(session, relation, options.where).where(sa.or_(before, after))
        names = [*model.tree.columns, model.target.name]
        rows, columns = Matcher(session, relation, model).match(rows, names)
        compiler, target = Compiler(session.dialect, columns), columns[names[-1]]
        weighting = RowWeights.for_rerun(relation, options, model)
        facts = facts_of(session, relation)
    student = rerun_student(relation, facts, model, weighting)
    period = sa.case((before, _BEFORE), else_=0) + sa.case((after, _AFTER), else_=0)

    def count(snapshot: Snapshot) -> tuple[dict[int, LeafCounts], list[Notice]]:
        dialect, weights = snapshot.dialect, weighting.checked(snapshot, rows, target)
        # The leaves say nothing of students who had gone before the features were measured.
        checkpoint = Checkpoint.of(dialect, relation)
        present, absent = checkpoint.narrowed(snapshot, weights.applied(dialect, rows))
        refuse = not options.include_collapsed
        notices = collapse_notices(snapshot, present, facts, target, refuse=refuse)
        notices += unmarked_notices(relation.columns) + absent.notices()
        compiled = CompiledTree(model, compiler, weights.share(dialect), student)
        counted = compiled.leaf_counts_by(snapshot, present, target, period)
        for number, found in counted.items():
            own = present.where(period == number)
            counted[number] = compiled.with_student_counts(found, snapshot, own, target)
        return counted, notices

    return with_snapshot(database, count)
