"""Dividing the rows into the parts of a scheme, and running its trials on one snapshot."""

import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import partial
from typing import Any

import sqlalchemy as sa

from sqltree.count.choice import in_folds
from sqltree.count.groups import groups_of
from sqltree.count.shuffling import Shuffled, Shuffler
from sqltree.count.target import Target
from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.snapshot import Snapshot
from sqltree.errors import InputError
from sqltree.evaluate.schemes import Scheme, Trial
from sqltree.evaluate.validation import Validation, ValidationRun
from sqltree.kinds.training import Trainer
from sqltree.model.checkpoint import unmarked_notices
from sqltree.model.columns import NAMES_COHORTS, Role
from sqltree.model.model import Model
from sqltree.model.notices import ROWS, Notice, rows_notices
from sqltree.model.students import repeats_notices
from sqltree.options.training import Validating
from sqltree.outcomes import task_of
from sqltree.score.compiled_tree import CompiledTree
from sqltree.validate.backtest import plan_backtest

_NAME = "validation"


@dataclass(frozen=True, kw_only=True)
class Division:
    """The rows in numbered parts, and the trials to run on them."""

    snapshot: Snapshot
    scheme: Scheme
    target: Target
    part: Sql
    in_parts: Callable[[Sequence[int]], Sql]
    """The test for the rows of a trial's parts."""
    tested_part: Sql
    """What the trials' tests go by. It differs from `part` only where they span several."""
    trials: list[Trial]
    shuffled: Callable[[], Shuffled]
    """Gives the rows in a random order, from which the baselines take their sample."""
    sizes: Mapping[int, int] = field(default_factory=dict)
    """The rows of each part, where the parts are cohorts."""
    notices: list[Notice] = field(default_factory=list)
    """The rows and the trials that had to be left out."""

    def validate(self, trainer: Trainer, min_cell: int) -> Validation[Any]:
        start = time.perf_counter()
        if not (runs := tuple(self._runs(trainer))):
            raise InputError("No run has both rows to train on and rows to test on.")
        return Validation(runs, time.perf_counter() - start, min_cell, self.scheme.is_crossed)

    def _runs(self, trainer: Trainer) -> Iterator[ValidationRun[Any]]:
        snapshot, target = self.snapshot, self.target
        fitted = [
            (trial, CompiledTree.as_trained(model, snapshot.dialect, target.weight))
            for trial, model in zip(self.trials, self._models(trainer), strict=True)
            if model
        ]
        by_part = {part: tree for trial, tree in fitted for part in trial.tests}
        nodes = sum(len(tree.model.tree.nodes) for tree in by_part.values())
        together = None
        if 0 < nodes <= snapshot.dialect.nodes_at_once and not self.scheme.between:
            together = CompiledTree.each_on_its_part(
                by_part, snapshot, target.rows, target.column, self.tested_part
            )
        for trial, tree in fitted:
            rows, model = target.rows.where(self.tested_part.in_(list(trial.tests))), tree.model
            tested = together or tree.leaf_counts_by(
                snapshot, rows, target.column, self.tested_part
            )
            fewest = min(self.sizes.get(part, model.tree.root.n) for part in trial.parts)
            for part, label in trial.tests.items():
                if part in tested:
                    result = task_of(model.outcome).evaluate(model, tested[part])
                    yield ValidationRun(trial.label, label, result, fewest)

    def _models(self, trainer: Trainer) -> Sequence[Model | None]:
        """Each trial's model. The folds' models grow side by side where they can."""
        if self.scheme.folds and not trainer.needs_folds:
            training = trainer.profiled(self.snapshot, self.target)
            if training.counter.features:
                folded = in_folds(training.counter, self.part, self.scheme.folds)
                left_out = [tuple(trial.tests) for trial in self.trials]
                return folded.each_without(
                    left_out, lambda _, some: trainer.grown(_NAME, training, some)
                )
        return [self._model_alone(trainer, trial) for trial in self.trials]

    def _model_alone(self, trainer: Trainer, trial: Trial) -> Model | None:
        rows = self.target.rows.where(self.in_parts(trial.parts))
        if (target := self.target.narrowed(self.snapshot, rows)).n:
            return trainer.fit(_NAME, self.snapshot, target)
        notice = Notice(
            "A run was left out, for having no rows to train on.",
            advice=f"It is the one on {trial.label}.",
        )
        if notice not in self.notices:
            self.notices.append(notice)
        return None


def scheme_of(options: Validating) -> Scheme:
    return Scheme(**{each.name: getattr(options, each.name) for each in fields(Scheme)})


def heading(options: Validating, scheme: Scheme) -> str:
    where = f" where {options.where}" if options.where else ""
    return f"Predicting {options.target} in {options.table}{where}: {scheme}"


def without_cohorts(trainer: Trainer, scheme: Scheme) -> Trainer:
    """The trainer less the cohort column, since a test cohort is a value that training lacks."""
    if not scheme.cohort_column:
        return trainer
    cohort = trainer.relation.column(scheme.cohort_column)
    if cohort.role is Role.TARGET:
        raise InputError(f"'{cohort.name}' is the target, so it cannot name the cohorts.")
    left_out = replace(cohort, role=Role.LEFT_OUT, note=NAMES_COHORTS)
    columns = tuple(
        left_out if column.name == cohort.name else column for column in trainer.plan.columns
    )
    plan = replace(trainer.plan, columns=columns)
    if not plan.features:
        raise InputError(f"No column but '{cohort.name}' is left to be a feature.")
    return replace(trainer, plan=plan)


def divide(trainer: Trainer, scheme: Scheme, snapshot: Snapshot) -> Division:
    """Numbers the parts: cohorts, folds, or the two sides of a holdout in each cohort."""
    target = trainer.target(snapshot)
    columns = [target.column, *trainer.plan.features, *trainer.plan.weighting.columns]
    notices = [
        *unmarked_notices(trainer.relation.columns),
        *target.absent.notices(),
        *rows_notices(f"Skipped {ROWS} with a missing target.", target.skipped),
    ]
    notices += repeats_notices("The rows", target.student.name if target.student else None)
    cohort, cohorts, sizes = raw("0"), {}, Counter[int]()
    stratum, smallest = target.class_number(snapshot.dialect), int(target.class_counts.min())
    if scheme.cohort_column:
        column = trainer.relation.column(scheme.cohort_column)
        (groups,) = groups_of(snapshot, target.rows, [column])
        columns.append(groups.column)
        cohort = groups.number
        cells = snapshot.rows(target.rows.grouped([cohort, stratum]))
        for number, _, n in cells:
            sizes[number] += n
        blank = sizes.pop(len(groups.labels) - 1, 0)
        notices += rows_notices(f"Left out {ROWS} with no {column.name}.", blank)
        cohorts = {number: groups.labels[number] for number in sorted(sizes)}
        if len(cohorts) < (1 if scheme.within else 2):
            raise InputError(
                f"'{column.name}' needs at least two values among the rows with an outcome."
            )
        stratum, smallest = cohort * len(target.class_counts) + stratum, min(n for *_, n in cells)
    division = partial(Division, snapshot=snapshot, scheme=scheme, notices=notices)
    key = [column for column in trainer.relation.columns if column.is_key]
    shuffler = Shuffler(snapshot, target.rows, columns, trainer.options.seed, target.student, key)
    shuffle = partial(shuffler.stratified, stratum, smallest)
    if scheme.backtest:
        backtest = plan_backtest(trainer, scheme, snapshot, target.rows, groups, cohorts)
        return division(
            target=target,
            part=backtest.part,
            in_parts=backtest.in_parts,
            tested_part=cohort,
            trials=backtest.trials,
            shuffled=shuffle,
            sizes=backtest.sizes,
            notices=notices + backtest.notices,
        )
    division = partial(division, trials=scheme.trials(cohorts))
    if scheme.between or scheme.among:
        return division(
            target=target,
            part=cohort,
            in_parts=partial(groups.among, snapshot.dialect),
            tested_part=cohort,
            shuffled=shuffle,
            sizes=sizes,
        )
    if scheme.folds and scheme.folds > target.n:
        raise InputError(f"--folds is {scheme.folds}, and there are only {target.n} rows.")
    if scheme.folds and target.students and scheme.folds > (most := target.repeats.students):
        raise InputError(f"--folds is {scheme.folds}, and there are only {most} students.")
    shuffled = shuffle()
    if scheme.folds:
        part = shuffled.fold(scheme.folds)
    else:
        part = cohort * 2 + sa.case((shuffled.is_held_out(scheme.holdout or 0), 1), else_=0)
    target = replace(target, rows=shuffled.rows)
    return division(
        target=target, part=part, in_parts=part.in_, tested_part=part, shuffled=lambda: shuffled
    )
