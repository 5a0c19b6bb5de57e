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
from sqltree.evaluate.change import Decomposition, Part, Period, decompose
from sqltree.kinds import with_worded_leaves
from sqltree.kinds.tree.testing import check_outcomes
from sqltree.metadata.facts import facts_of
from sqltree.metadata.population import collapse_notices
from sqltree.model.model import Model, Numbers
from sqltree.model.moments import Moments, pooled
from sqltree.model.notices import ROWS, Notice, rows_notices
from sqltree.model.outcomes import DefaultRoute, Outcomes
from sqltree.options.models import Change
from sqltree.render.evaluation_text import default_route_notices
from sqltree.render.terminal import table
from sqltree.results import Document, Frame, Result, frame
from sqltree.score.matching import Matcher
from sqltree.score.rerun import Rerun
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
            "rate_of": model.classes.labels[model.focus],
            **{name: value for name, value in vars(found).items() if name != "errors"},
        }
        for part in _PARTS:
            document[f"{part}_low"], document[f"{part}_high"] = found.interval(part)
        document["rows_skipped"] = self.rows_skipped
        document["leaves"] = [leaf._asdict() for leaf in found.leaves]
        return document

    def text(self) -> str:
        found, model, spelt = self.found, self.model, self.model.spelt
        is_number = isinstance(model.classes, Numbers)
        if is_number:
            subject, figure, unit = f"Mean {model.target.name}", "mean", model.target.name
        else:
            subject = f"{model.target.name} = {model.classes.labels[model.focus]}"
            figure, unit = "rate", "points"

        def points(difference: float) -> str:
            return spelt(difference) if is_number else f"{100 * difference:z.2f}"

        head = (
            f"{subject}: {spelt(found.rate_before)} of {found.n_before:,} rows before, and "
            f"{spelt(found.rate_after)} of {found.n_after:,} after"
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
                spelt(leaf.rate_before),
                spelt(leaf.rate_after),
                points(leaf.mix),
                points(leaf.rate),
                model.rule_text(model.tree.node(leaf.node_id)),
            ]
            for leaf in found.leaves
        )
        header = "node", "rows before", "after", f"{figure} before", "after", "mix", "rate", "rule"
        return "\n\n".join([head, table(["", unit, "95% interval"], parts), table(header, leaves)])


def _period(model: Model, outcomes: Outcomes) -> Period:
    """Each leaf's size and outcome in one period."""

    def outcome(classes: Sequence[Moments]) -> Moments:
        if isinstance(model.classes, Numbers):
            return classes[0]
        return pooled(each._replace(mean=i == model.focus) for i, each in enumerate(classes))

    return {i: Part(sum(outcomes.counts[i]), outcome(m)) for i, m in outcomes.moments.items()}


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
        from sqltree.render.report.pages import save

        page = change_page(model, found, notices, options, is_in_doubt=is_in_doubt)
        save(Path(options.output), page, options.replace)
    return ChangeResult(model, found, before.skipped + after.skipped, notices=notices)


def _left_out_notices(outcomes: Outcomes, period: str) -> list[Notice]:
    """Account for a period's rows that have no outcome, with a warning if they are many."""
    text = f"The {period} set leaves out {ROWS} with no outcome on record."
    if outcomes.skipped < _MANY_LEFT_OUT * (outcomes.n + outcomes.skipped):
        return rows_notices(text, outcomes.skipped)
    text += " That is enough to make the two sets unlike, so the difference may not be a change."
    advice = "Use --where to keep only the kinds of row that have outcomes in both."
    return [Notice(text, outcomes.skipped, advice, is_warning=True)]


def _in_all(routes: Sequence[DefaultRoute]) -> list[DefaultRoute]:
    """The routes, with those of one column and cause added up."""
    totals = Counter[DefaultRoute]()
    for route in routes:
        totals[replace(route, rows=0)] += route.rows
    return [replace(route, rows=rows) for route, rows in totals.items()]


def _count(
    database: Database, model: Model, options: Change
) -> tuple[dict[int, Outcomes], list[Notice]]:
    """The outcomes in each period, by its number, and any warning of gaps in the records."""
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
    period = sa.case((before, _BEFORE), else_=0) + sa.case((after, _AFTER), else_=0)

    def count(snapshot: Snapshot) -> tuple[dict[int, Outcomes], list[Notice]]:
        notices = collapse_notices(snapshot, rows, facts, target)
        dialect, weights = snapshot.dialect, weighting.checked(snapshot, rows, target)
        rerun = Rerun(model, compiler, weights.share(dialect))
        counted = rerun.outcomes_by(snapshot, weights.applied(dialect, rows), target, period)
        return counted, notices

    return with_snapshot(database, count)
