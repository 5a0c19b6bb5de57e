"""Validating: grow and test a tree for each run of a scheme, all on one snapshot."""

import logging
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import partial
from typing import Any

import sqlalchemy as sa

from sqltree.commands.command import command, log_warnings
from sqltree.commands.databases import Databases
from sqltree.commands.fitting import table_notices
from sqltree.commands.mean_validation import MeanValidation
from sqltree.commands.steps import JobStep, Stage
from sqltree.commands.validation_result import ValidationResult
from sqltree.count.folded import in_folds
from sqltree.count.groups import groups_of
from sqltree.count.shuffling import Shuffled, Shuffler
from sqltree.count.target import Target
from sqltree.count.trainer import Trainer
from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.snapshot import Snapshot, with_snapshot
from sqltree.errors import InputError, suggestion
from sqltree.evaluate.evaluation import Evaluation
from sqltree.evaluate.means import MeanEvaluation
from sqltree.evaluate.schemes import Scheme, Trial
from sqltree.evaluate.validation import Run, Runs, Validation
from sqltree.learn.registry import with_learners_defaults
from sqltree.model.columns import Role
from sqltree.model.model import Model, Numbers
from sqltree.options.base import declared
from sqltree.options.conversion import Untyped
from sqltree.options.training import Settings, Validate, Validating
from sqltree.render.report.disclosure import Guard
from sqltree.score.rerun import Rerun

log = logging.getLogger("sqltree")

_NAME = "validation"


@dataclass(frozen=True)
class Division:
    """The rows in numbered parts, and the trials to run on them."""

    snapshot: Snapshot
    scheme: Scheme
    target: Target
    part: Sql
    trials: list[Trial]
    shuffled: Callable[[], Shuffled]
    sizes: Mapping[int, int] = field(default_factory=dict)
    """Of the parts, where they are cohorts."""

    @property
    def is_of_numbers(self) -> bool:
        return isinstance(self.target.classes, Numbers)

    def validate(self, trainer: Trainer, min_cell: int) -> Validation:
        return Validation(*self._timed(trainer, Evaluation), min_cell)

    def validate_means(self, trainer: Trainer, min_cell: int) -> Runs[MeanEvaluation]:
        return Runs(*self._timed(trainer, MeanEvaluation), min_cell)

    def _timed(self, trainer: Trainer, evaluation: type[Any]) -> tuple[tuple[Run[Any], ...], float]:
        start = time.perf_counter()
        if not (runs := tuple(self._runs(trainer, evaluation))):
            raise InputError("No run has both rows to train on and rows to test on.")
        return runs, time.perf_counter() - start

    def _runs(self, trainer: Trainer, evaluation: type[Any]) -> Iterator[Run[Any]]:
        snapshot, target = self.snapshot, self.target
        reruns = [
            (trial, Rerun.as_trained(model, snapshot.dialect, target.weight))
            for trial, model in zip(self.trials, self._models(trainer), strict=True)
            if model
        ]
        by_part = {part: rerun for trial, rerun in reruns for part in trial.tests}
        nodes = sum(len(rerun.model.tree.nodes) for rerun in by_part.values())
        together = None
        if 0 < nodes <= snapshot.dialect.nodes_at_once and not self.scheme.between:
            together = Rerun.each_on_its_part(
                by_part, snapshot, target.rows, target.column, self.part
            )
        for trial, rerun in reruns:
            rows = target.rows.where(self.part.in_(list(trial.tests)))
            tested = together or rerun.outcomes_by(snapshot, rows, target.column, self.part)
            fewest = min(self.sizes.get(part, rerun.model.tree.root.n) for part in trial.parts)
            for part in filter(tested.__contains__, trial.tests):
                yield Run(
                    trial.label, trial.tests[part], evaluation(rerun.model, tested[part]), fewest
                )

    def _models(self, trainer: Trainer) -> Sequence[Model | None]:
        def alone(trial: Trial) -> Model | None:
            rows = self.target.rows.where(self.part.in_(trial.parts))
            target = self.target.narrowed(self.snapshot, rows)
            if target.n:
                return trainer.fit(_NAME, self.snapshot, target)
            log.info("Left out the run on %s: there are no rows to train on.", trial.label)
            return None

        if not self.scheme.folds or trainer.needs_folds:
            return list(map(alone, self.trials))
        training = trainer.profiled(self.snapshot, self.target)
        if not training.counter.features:
            return list(map(alone, self.trials))
        folded = in_folds(training.counter, self.part, self.scheme.folds)
        left_out = [tuple(trial.tests) for trial in self.trials]
        return folded.each_without(left_out, lambda _, some: trainer.grown(_NAME, training, some))


def without_cohorts(trainer: Trainer, scheme: Scheme) -> Trainer:
    """The cohort column is never a feature: a test cohort would be a value that training lacks."""
    if not scheme.cohort_column:
        return trainer
    cohort = trainer.relation.column(scheme.cohort_column)
    if cohort.role is Role.TARGET:
        raise InputError(f"'{cohort.name}' is the target, so it cannot name the cohorts.")
    left_out = replace(cohort, role=Role.LEFT_OUT, note="names the cohorts")
    columns = tuple(
        left_out if column.name == cohort.name else column for column in trainer.plan.columns
    )
    plan = replace(trainer.plan, columns=columns)
    if not plan.features:
        raise InputError(f"No column but '{cohort.name}' is left to be a feature.")
    return replace(trainer, plan=plan)


def divide(trainer: Trainer, scheme: Scheme, snapshot: Snapshot) -> Division:
    target = trainer.target(snapshot)
    columns, cohorts, cohort = (
        [target.column, *trainer.plan.features, *trainer.plan.weighting.columns],
        {},
        raw("0"),
    )
    sizes = Counter[int]()
    stratum, smallest = target.class_number(snapshot.dialect), int(target.class_counts.min())
    if scheme.cohort_column:
        (groups,) = groups_of(
            snapshot, target.rows, [trainer.relation.column(scheme.cohort_column)]
        )
        columns, cohort = [*columns, groups.column], groups.number
        cells = snapshot.rows(target.rows.grouped([cohort, stratum]))
        for number, _, n in cells:
            sizes[number] += n
        if blank := sizes.pop(len(groups.labels) - 1, 0):
            log.info("Left out %s rows with no %s.", f"{blank:,}", groups.column.name)
        cohorts = {number: groups.labels[number] for number in sorted(sizes)}
        if len(cohorts) < (1 if scheme.within else 2):
            raise InputError(
                f"'{groups.column.name}' needs at least two values among the rows with an outcome."
            )
        stratum, smallest = cohort * len(target.class_counts) + stratum, min(n for *_, n in cells)
    trials = scheme.trials(cohorts)
    shuffler = Shuffler(snapshot, target.rows, columns, trainer.options.seed)
    if scheme.between or scheme.among:
        later = partial(shuffler.stratified, stratum, smallest)
        return Division(snapshot, scheme, target, cohort, trials, later, sizes)
    if scheme.folds and scheme.folds > target.n:
        raise InputError(f"--folds is {scheme.folds}, and there are only {target.n} rows.")
    shuffled = shuffler.stratified(stratum, smallest)
    part = (
        shuffled.fold(scheme.folds)
        if scheme.folds
        else cohort * 2 + sa.case((shuffled.is_held_out(scheme.holdout or 0), 1), else_=0)
    )
    return Division(
        snapshot, scheme, replace(target, rows=shuffled.rows), part, trials, lambda: shuffled
    )


def scheme_of(options: Validating) -> Scheme:
    return Scheme(**{field.name: getattr(options, field.name) for field in fields(Scheme)})


@command(
    Validate,
    examples=[
        "validate --table cohort --target graduated --between cohort_year -o runs.html",
        "validate --table cohort --target graduated --folds 10 --sweep significance=0.9,0.9999",
    ],
    step=JobStep(Stage.PREPARE),
)
def validate(databases: Databases, options: Validate) -> ValidationResult | MeanValidation:
    """Grow trees on some rows and test them on others. Nothing is stored."""
    database = databases.database
    if len(options.sweep) > 1:
        raise InputError("--sweep takes one setting at a time.")
    scheme, min_cell = scheme_of(options), Guard.of(options.min_cell).min_cell
    trainer = without_cohorts(Trainer.checked(database, options), scheme)
    setting, values = next(iter(options.sweep.items()), (None, [""]))
    variants = {
        str(value): replace(trainer, options=_swept(options, setting, value))
        if setting
        else trainer
        for value in values
    }

    def run(snapshot: Snapshot) -> ValidationResult | MeanValidation:
        division, about = (
            divide(trainer, scheme, snapshot),
            (heading(options, scheme), scheme, setting),
        )
        if division.is_of_numbers:
            return MeanValidation(
                *about, {k: division.validate_means(v, min_cell) for k, v in variants.items()}
            )
        return ValidationResult(
            *about, {k: division.validate(v, min_cell) for k, v in variants.items()}
        )

    log_warnings(table_notices(database, options))
    result = with_snapshot(database, run, options.progress)
    if options.output is not None:
        result.report(options.output, min_cell=options.min_cell, replace=options.replace)
    return result


def _swept(options: Validate, setting: str, value: object) -> Validate:
    name = setting.strip("-").replace("-", "_")
    known = [
        key for key, each in declared(Settings).items() if each.type is not bool and key != "first"
    ]
    if name not in known:
        raise InputError(f"There is no setting '{setting}' to sweep.{suggestion(name, known)}")
    return with_learners_defaults(options.with_changes(**{name: Untyped(str(value).strip())}))


def heading(options: Validating, scheme: Scheme) -> str:
    rows = options.table + (f" where {options.where}" if options.where else "")
    return f"Predicting {options.target} in {rows}: {scheme}"
