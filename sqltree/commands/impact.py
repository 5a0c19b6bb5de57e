"""`sqltree impact`: whether a programme worked, from comparing like with like."""

import re
from dataclasses import replace

import sqlalchemy as sa

from sqltree.commands.command import command
from sqltree.commands.databases import Databases
from sqltree.commands.steps import JobStep, Stage
from sqltree.count.groups import Groups, groups_of
from sqltree.count.same_term import measured_too_late
from sqltree.count.target import Target
from sqltree.db.compiler import present
from sqltree.db.database import Database
from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.snapshot import Snapshot, user_condition, with_snapshot
from sqltree.errors import InputError
from sqltree.evaluate.impact import Effects, effect_in
from sqltree.kinds.training import Trainer
from sqltree.learn.warnings import gives_target_away
from sqltree.matching.results import ImpactResult
from sqltree.matching.sides import Sides
from sqltree.metadata.checkpoint import Checkpoint
from sqltree.metadata.codebook import codebook_notices
from sqltree.metadata.population import collapse_notices
from sqltree.model.checkpoint import unmarked_notices
from sqltree.model.model import Model, Source
from sqltree.model.nodes import Node, Tree
from sqltree.model.notices import ROWS, Notice, rows_notices
from sqltree.options.base import declared
from sqltree.options.impact import Impact
from sqltree.options.training import ColumnReading, Training
from sqltree.outcomes import task_of
from sqltree.render.report.disclosure import Guard
from sqltree.store import records

_SQL_WORD = re.compile(r"""'[^']*'|--.*|"([^"]*)"|`([^`]*)`|\[([^]]*)]|([\w$]+)""")
_UNEVENLY_LEFT_OUT = 0.05
"""From this gap in the two sides' shares with no outcome, those who remain may be unlike."""


@command(
    Impact,
    examples=[
        'impact --table students --target graduated --treated "tutored = 1" '
        "--features gpa_term_1,credits_term_1,sat_math -o impact.html",
    ],
    step=JobStep(Stage.PREPARE),
)
def impact(databases: Databases, options: Impact) -> ImpactResult:
    """Estimate a programme's effect on those who took part, by comparing like with like."""
    trainer = _checked(databases.database, options)
    with databases.database.session() as session:
        treated = user_condition(session, trainer.relation, options.treated, "--treated")
    result = with_snapshot(
        databases.database,
        lambda snapshot: _estimated(snapshot, trainer, treated, options.per),
        options.progress,
    )
    if options.output is not None:
        # Only here, since the templates are slow to import.
        from sqltree.render.report.impact_page import ShownImpact

        guard = Guard.of(options.min_cell)
        shown = task_of(result.model.outcome).page.show(result.model, guard, options.noun)
        ShownImpact(shown, result.effects, result.notices, options).save()
    return result


def _checked(database: Database, options: Impact) -> Trainer:
    """What reads the rows as training would, once every feature could have come first."""
    shared = {name: getattr(options, name) for name in options.given & {*declared(ColumnReading)}}
    shared |= {"features": options.features, "include": [options.per] if options.per else None}
    trainer = Trainer.checked(database, Training.of(shared))
    relation, target = trainer.relation, trainer.plan.target
    named = {"".join(groups).lower() for groups in _SQL_WORD.findall(options.treated)}
    if target.name.lower() in named:
        raise InputError(f"--treated names the target, '{target.name}'.")
    too_late = measured_too_late(relation, target, trainer.facts)
    for column in trainer.plan.features:
        if column.name.lower() in named:
            raise InputError(
                f"--treated names '{column.name}', so that cannot be in --features or --per: "
                "students who are alike in it would all be on one side."
            )
        if column.name in too_late:
            raise InputError(
                f"'{column.name}' was measured in the term of '{target.name}' or later, so it was "
                "not known before the programme."
            )
        if trainer.student and column.name == trainer.student.name:
            raise InputError(f"'{column.name}' names the student, so it is no feature.")
    return trainer


def _estimated(snapshot: Snapshot, trainer: Trainer, treated: Sql, per: str | None) -> ImpactResult:
    target = _target(snapshot, trainer)
    notices = _row_notices(snapshot, trainer, target, treated)
    model = _overall_model(snapshot, trainer, target)
    outcome = model.outcome
    sides = Sides(
        snapshot=snapshot,
        rows=target.rows,
        side=treated,
        plan=trainer.plan,
        value=task_of(outcome).as_number(snapshot.dialect, target.column, outcome, model.focus),
        origin=outcome.predicted_value(model.tree.root),
        weight=target.weight,
        student=target.student,
    )
    if not all(sides.sizes):
        who = "Every" if sides.sizes[1] else "No"
        raise InputError(f"{who} row that has an outcome meets --treated. Both sorts are needed.")
    for feature in sides.features:
        if gives_target_away(feature.bins, feature.by_outcome, target.response.leak_share):
            raise InputError(
                f"'{feature.bins.column.name}' nearly gives the outcome away, so it cannot have "
                "been known before the programme. Take it out of --features."
            )
    groups = None
    if per:
        (groups,) = groups_of(snapshot, target.rows, [trainer.relation.column(per)], banded=True)
    notices += _feature_notices(sides)
    notices += codebook_notices(trainer.relation.columns, trainer.options.codebook)
    return ImpactResult(model=model, effects=_effects(sides, groups), notices=notices)


def _overall_model(snapshot: Snapshot, trainer: Trainer, target: Target) -> Model:
    """A tree that asks nothing, which words the rows and their outcome as any model does."""
    root = Node(1, None, 0, tuple(target.totals.tolist()), target.n)
    trees = (Tree((target.response.with_model_sums(root),)),)
    source = Source(
        database=trainer.database.label,
        dialect=snapshot.dialect.name,
        table=trainer.options.table,
        where=trainer.options.where,
        rows_used=target.n,
        rows_skipped=target.skipped,
        description=target.description,
    )
    return Model(
        name="impact",
        created_at=records.now(),
        source=source,
        settings={},
        columns=trainer.plan.columns,
        outcome=target.outcome.with_trees(trees),
        trees=trees,
    )


def _target(snapshot: Snapshot, trainer: Trainer) -> Target:
    """The outcome as a number, or as two classes of which the last is the positive one."""
    target = trainer.target(snapshot)
    labels = target.outcome.labels
    if len(labels) > 2:
        as_number = ", or for their mean pass --numeric" if target.column.kind.is_number else ""
        raise InputError(
            f"'{target.column.name}' has {len(labels)} classes, and an effect is on one. Choose it "
            f"with --positive{as_number}."
        )
    if len(labels) == 2:
        return replace(target, outcome=replace(target.outcome, positive=labels[1]))
    return target


def _effects(sides: Sides, groups: Groups | None) -> Effects:
    """The effect in all the rows and in each group, allowing for any repeated students."""
    counted = (
        sides.counted(groups.number, len(groups.labels))
        if groups
        else sides.counted(raw("0 + 0"), 1)
    )
    cells, overall = counted.cells, effect_in(counted.cells)
    # One design effect serves every group. Without an overall effect, it is the most it can be.
    effect = counted.design_effect(overall.estimate) if overall.estimate else cells.rows_per_student
    overall = replace(overall, design_effect=effect, students=sides.students)
    if not groups:
        return Effects(overall, None, {})
    students = sides.students_by(groups.number)
    by_group = {
        groups.labels[number]: replace(
            effect_in(cells.only(cells.group == number)),
            design_effect=effect,
            students=students.get(number),
        )
        for number in sorted(set(cells.group.tolist()))
    }
    return Effects(overall, groups.column, by_group)


def _row_notices(
    snapshot: Snapshot, trainer: Trainer, target: Target, treated: Sql
) -> list[Notice]:
    """Account for the rows that are left out, or of which --treated says nothing."""
    dialect, relation = snapshot.dialect, trainer.relation
    rows = trainer.plan.weighting.applied(dialect, trainer.rows)
    rows = rows.where(*Checkpoint.of(dialect, relation).excluding(target.absent))
    has_outcome = present(dialect, target.column)
    side = sa.case((treated, raw("1")), (sa.not_(treated), raw("0")), else_=raw("2"))
    counts = {
        k: (n, kept) for k, n, kept in snapshot.rows(rows.grouped([side], rows.count(has_outcome)))
    }
    others, own, unknown = (counts.get(number, (0, 0)) for number in range(3))
    notices = collapse_notices(snapshot, target.rows, trainer.facts, target.column)
    notices += unmarked_notices(relation.columns) + target.absent.notices()
    text = f"Left out {ROWS} with no outcome on record."
    gap = own[1] / max(own[0], 1) - (others[1] + unknown[1]) / max(others[0] + unknown[0], 1)
    if target.skipped and abs(gap) >= _UNEVENLY_LEFT_OUT:
        text += (
            f" Participants lack one {'less' if gap > 0 else 'more'} often than the others do, so "
            "those who remain may be unlike in ways that are not recorded."
        )
        notices.append(Notice(text, target.skipped, is_warning=True))
    else:
        notices += rows_notices(text, target.skipped)
    text = f"Counted {ROWS} as not taking part, since the record of that is blank."
    return notices + rows_notices(text, unknown[1])


def _feature_notices(sides: Sides) -> list[Notice]:
    notices = [
        Notice(f"The comparison does without “{column.label}”: {column.note}.")
        for column in sides.left_out
    ]
    if sides.student:
        text = (
            f"The rows repeat students, going by “{sides.student.name}”, and the intervals allow "
            "for that. Rates and means are of rows."
        )
        notices.append(Notice(text))
    return notices
