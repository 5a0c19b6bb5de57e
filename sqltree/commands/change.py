"""`sqltree change`: why a rate changed, by the mix of students and by how like students fared."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import sqlalchemy as sa

from sqltree.commands.command import command
from sqltree.commands.databases import Databases
from sqltree.commands.steps import JobStep, Stage
from sqltree.count.row_weights import RowWeights
from sqltree.count.same_term import known_after_entry
from sqltree.db.compiler import Compiler
from sqltree.db.database import Database
from sqltree.db.snapshot import Snapshot, selection, user_condition, with_snapshot
from sqltree.errors import InputError
from sqltree.evaluate.change import ComparedPeriods, Decomposition, GroupInPeriods
from sqltree.kinds import with_worded_leaves
from sqltree.matching.periods import Periods, offered_features
from sqltree.metadata.checkpoint import Checkpoint
from sqltree.metadata.facts import facts_of
from sqltree.metadata.population import collapse_notices
from sqltree.model.checkpoint import unmarked_notices
from sqltree.model.columns import Column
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

_PARTS = {
    "mix": "the mix of students (mix)",
    "rate": "how like students fared (rate)",
    "change": "in all",
}
_MANY_LEFT_OUT = 0.05
"""From this share of a period's rows, those with no outcome could well explain a change."""


@dataclass(frozen=True)
class ChangeResult(Result):
    """The difference between two rates, as a part from the mix and a part like for like."""

    model: Model
    compared: ComparedPeriods
    after_entry: Sequence[Column]
    """Those of the mix's columns that are known only once a student has begun."""
    is_in_doubt: bool
    """Whether gaps in the records could have made the difference."""

    @property
    def found(self) -> Decomposition:
        return self.compared.found

    @property
    def mix(self) -> float:
        return self.found.parts["mix"].value

    @property
    def rate(self) -> float:
        return self.found.parts["rate"].value

    @property
    def rows_skipped(self) -> int:
        return sum(period.skipped for period in self.compared.counts)

    @property
    def leaves(self) -> Frame:
        return frame(self.found.leaves)

    @property
    def mix_columns(self) -> list[str]:
        """The columns that the mix rests on, from the one that shifted most."""
        return [each.covariate.column.name for each in self.compared.balance]

    def document(self) -> Document:
        found, model = self.found, self.model
        document = {
            "model": model.name,
            "version": model.version,
            "rate_of": model.outcome.labels[model.focus],
            **{name: value for name, value in vars(found).items() if name != "parts"},
        }
        for name, part in found.parts.items():
            low, high = part.interval
            document |= {name: part.value, f"{name}_low": low, f"{name}_high": high}
        return document | {
            "rows_skipped": self.rows_skipped,
            "unmatched": self.compared.unmatched,
            "mix_columns": self.mix_columns,
            "after_entry": [column.name for column in self.after_entry],
            "changed_groups": list(map(_group_document, self.compared.changed)),
            "leaves": [leaf._asdict() for leaf in found.leaves],
        }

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
            [_PARTS[name], points(part.value), " to ".join(map(points, part.interval))]
            for name, part in found.parts.items()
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
        sections = head, table(["", unit, "95% interval"], parts), self._mix_text()
        return "\n\n".join(filter(None, [*sections, self._changed_text(), table(header, leaves)]))

    def _mix_text(self) -> str:
        text = f"The mix rests on {', '.join(self.mix_columns)}." if self.mix_columns else ""
        if later := ", ".join(column.name for column in self.after_entry):
            text += f"\nKnown only after entry, and so not just who came: {later}."
        return text

    def _changed_text(self) -> str:
        outcome = self.model.outcome
        rows = [
            [
                f"{group.column} = {group.label}" if group.column else f"node {group.label}",
                *(outcome.format_value(own.outcome.mean) for own in (group.before, group.after)),
                outcome.format_difference(group.change.value),
            ]
            for group in self.compared.changed
        ]
        return table(["changed beyond chance", "before", "after", "change"], rows) if rows else ""


def _group_document(group: GroupInPeriods) -> Document:
    low, high = group.change.interval
    return {
        "column": group.column,
        "value": group.label if group.column else None,
        "node_id": None if group.column else int(group.label),
        "n_before": group.before.n,
        "n_after": group.after.n,
        "rate_before": group.before.outcome.mean,
        "rate_after": group.after.outcome.mean,
        "change": group.change.value,
        "change_low": low,
        "change_high": high,
    }


@command(
    Change,
    examples=[
        'change grad --table cohort --before "year = 1995" --after "year = 2005" -o why.html',
    ],
    step=JobStep(Stage.USE),
)
def change(databases: Databases, options: Change) -> ChangeResult:
    """Divide a change in the rate into the mix of students, and how like students fared."""
    model = with_worded_leaves(models.load(databases.store, options.model))
    result = _compared(databases.database, model, options)
    if options.output is not None:
        # Only here, since the templates are slow to import.
        from sqltree.render.report.change_page import ShownChange

        shown = task_of(model.outcome).page.show(model, Guard.of(options.min_cell), options.noun)
        ShownChange(
            shown, result.compared, result.after_entry, result.is_in_doubt, result.notices, options
        ).save()
    return result


def _compared(database: Database, model: Model, options: Change) -> ChangeResult:
    with database.session() as session:
        relation = session.relation(options.table)
        before = user_condition(session, relation, options.before, "--before")
        after = user_condition(session, relation, options.after, "--after")
        rows = selection(session, relation, options.where).where(sa.or_(before, after))
        names = [*model.tree.columns, model.target.name]
        rows, columns = Matcher(session, relation, model).match(rows, names)
        compiler, target = Compiler(session.dialect, columns), columns[names[-1]]
        weighting = RowWeights.for_rerun(relation, options, model)
        facts = facts_of(session, relation)
    student = rerun_student(relation, facts, model, weighting)
    features, lacking = offered_features(model, relation)
    institution = relation.find(facts.institution) if facts.institution else None
    later = known_after_entry(relation, facts)

    def compare(snapshot: Snapshot) -> ChangeResult:
        dialect, weights = snapshot.dialect, weighting.checked(snapshot, rows, target)
        # The features say nothing of students who had gone before they were measured.
        checkpoint = Checkpoint.of(dialect, relation)
        present, absent = checkpoint.narrowed(snapshot, weights.applied(dialect, rows))
        refuse = not options.include_collapsed
        notices = collapse_notices(snapshot, present, facts, target, refuse=refuse)
        notices += unmarked_notices(relation.columns) + absent.notices()
        ((both,),) = snapshot.rows(present.select(present.count(sa.and_(before, after))))
        if both:
            raise InputError(f"{both:,} rows meet both --before and --after.")
        compiled = CompiledTree(model, compiler, weights.share(dialect), student)
        compared = Periods(
            snapshot, compiled, present, after, target, features, institution
        ).compared()
        first, last = compared.counts
        notices += _left_out_notices(first, "earlier") + _left_out_notices(last, "later")
        is_in_doubt = any(notice.is_warning for notice in notices)
        notices += default_route_notices(model, _in_all(first.default_routes + last.default_routes))
        notices += [*lacking, *compared.notices]
        compared_on = (each.covariate.column for each in compared.balance)
        after_entry = [column for column in compared_on if column.name in later]
        return ChangeResult(model, compared, after_entry, is_in_doubt, notices=notices)

    return with_snapshot(database, compare)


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
