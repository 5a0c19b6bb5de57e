"""A request to train, checked against its table, and the steps that fit a model to any rows."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache, partial
from typing import Any

from sqltree.count.choice import fastest
from sqltree.count.column_roles import ColumnPlan, plan_columns
from sqltree.count.covariance import covariance
from sqltree.count.identifiers import repeating_student
from sqltree.count.indicators import read_associations, read_weights
from sqltree.count.students import Students, is_whole_key, named_student
from sqltree.count.target import Target, read_target
from sqltree.count.training_rows import TrainingRows, training_rows
from sqltree.db.database import Database
from sqltree.db.relations import Relation
from sqltree.db.snapshot import Rows, Snapshot, blaming_where, selection, with_snapshot
from sqltree.errors import InputError
from sqltree.kinds import learners
from sqltree.learn.counts import Counter
from sqltree.learn.learner import Indicators, LearnedParts, Learner
from sqltree.learn.learners.weighted import by_components
from sqltree.metadata.checkpoint import Checkpoint
from sqltree.metadata.codebook import with_codebook, worded
from sqltree.metadata.facts import facts_of
from sqltree.metadata.population import Population, some_of
from sqltree.model.columns import COLUMN_WEIGHT, IDENTIFIER, Column, Role
from sqltree.model.facts import AUDIT, Facts
from sqltree.model.model import Model, Source
from sqltree.options.training import NOT_FOR_ROWS, Training
from sqltree.outcomes import task_of
from sqltree.store import records

_COMPONENTS = "pca"
_CAPPED_ROWS = 20_000

PARALLEL_ROWS = 2_000
"""Below this, opening and checking further connections costs more than they save."""


@dataclass(frozen=True)
class Trainer:
    """Fits models to one table with one learner: to all its rows, or to a validation's parts."""

    database: Database
    options: Training
    relation: Relation
    rows: Rows
    plan: ColumnPlan
    indicators: Indicators
    facts: Facts
    student: Column | None = None
    """The column that --student or the table's facts name. Without one, the rows are searched."""
    learner_arguments: Mapping[str, Any] = field(default_factory=dict)
    """For the learner's own fields, which no option sets."""

    @classmethod
    def checked(cls, database: Database, options: Training) -> "Trainer":
        options = learners.with_learners_defaults(options)
        if options.first and not options.max_depth:
            raise InputError("--first needs a --max-depth of 1 or more.")
        with database.session() as session:
            relation = session.relation(options.table)
            facts = facts_of(session, relation)
            columns = worded(with_codebook(relation, facts.codebook).columns, options.codebook)
            plan = plan_columns(replace(relation, columns=columns), options, facts)
            rows = selection(session, relation, options.where)
        weights, pairs = str(options.weights), str(options.associations)
        if relation.find(weights):
            raise InputError(f"--weights takes a table of the columns' weights. {NOT_FOR_ROWS}")
        indicators = Indicators(
            read_weights(database, weights, relation) if weights else {},
            frozenset()
            if pairs in ("", _COMPONENTS)
            else read_associations(database, pairs, relation),
        )
        learner = learners.learner_named(options.algorithm)
        plan = replace(
            plan, names_rare_values=learner.names_rare_values, has_round_cuts=learner.has_round_cuts
        )
        planned = replace(relation, columns=plan.columns)
        student = None
        if not plan.weighting.refuses_students(options.student):
            student = named_student(planned, facts, options.student)
        if student:
            plan = _without_student(plan, student)
        return cls(database, options, planned, rows, plan, indicators, facts, student)

    @property
    def learner(self) -> type[Learner]:
        return learners.learner_named(self.options.algorithm)

    @property
    def needs_folds(self) -> bool:
        return bool(self.learner.fold_count(self.options))

    def refuse_unused_seed(self) -> None:
        if "seed" in self.options.given and not (self.needs_folds or self.options.permutations):
            raise InputError(
                "With these settings nothing is drawn at random, so --seed has no use."
            )

    def fitted(self, name: str) -> Model:
        """A model of all the rows, from a snapshot of its own."""

        def fit(snapshot: Snapshot) -> Model:
            return self.fit(name, snapshot, self.target(snapshot), explain=True)

        return with_snapshot(self.database, fit, self.options.progress)

    def target(self, snapshot: Snapshot) -> Target:
        """Reads the target. This first look at the rows also decides on connections and memory."""
        plan, names_rare = self.plan, self.learner.names_rare_values
        with blaming_where(self.options.where):
            weighting = plan.weighting.checked(snapshot, self.rows, plan.target)
            rows = weighting.applied(snapshot.dialect, self.rows)
            rows, absent = Checkpoint.of(snapshot.dialect, self.relation).narrowed(snapshot, rows)
            target = read_target(
                snapshot,
                rows,
                plan.target,
                plan.positive,
                names_rare=names_rare,
                numeric=plan.numeric,
            )
        outcome = replace(target.outcome, is_weighted=weighting.weight is not None)
        if self.learner.most_classes == len(outcome.labels) == 2:
            # Its points and probabilities must all speak of one class.
            outcome = replace(outcome, positive=outcome.labels[1])
        snapshot.copy_connections = self.options.copy_connections
        if target.n >= PARALLEL_ROWS:
            snapshot.widen(
                self.options.jobs, target.rows, [target.column, *plan.features, *weighting.columns]
            )
        # A view may read remote files, which it would then fetch again for each scan.
        if target.n >= _CAPPED_ROWS and not self.relation.is_view:
            snapshot.cap_memory()
        target = replace(target, outcome=outcome, absent=absent)
        target = task_of(outcome).add_sum_expressions(snapshot, target, weighting)
        return self._with_students(snapshot, target)

    def _with_students(self, snapshot: Snapshot, target: Target) -> Target:
        """The target with words for who its rows are, and with its students if they repeat any."""
        student, is_cohort = self.student, len(self.facts.key) == 1
        if not (student or is_cohort or self.plan.weighting.count):
            student = repeating_student(snapshot, target, self.plan)
        describe = partial(self._description, target=target)
        count = partial(self._with_repeats, target=target, student=student)
        description, counted = snapshot.together("Counting the students", [describe, count])
        described: Target = replace(counted, description=description)
        described.profiles.update(target.profiles)
        return described

    def _with_repeats(self, snapshot: Snapshot, target: Target, student: Column | None) -> Target:
        if not student or is_whole_key(student, self.plan.columns):
            return target
        outcome, overall = target.outcome, float(target.response.mean(target.totals)[-1])
        numbers = task_of(outcome).as_numbers(snapshot.dialect, target.column, outcome, overall)
        repeated = target.with_students(snapshot, Students(student, numbers))
        return repeated if repeated.repeats.any else target

    def refusal(self, target: Target) -> str | None:
        """Why the learner, with its settings, cannot learn this target."""
        classes = len(target.class_counts)
        return learners.refusal(self.options, target.column.name, target.response, classes)

    def _description(self, snapshot: Snapshot, target: Target) -> str:
        """Who the rows are. Refuses cohorts that collapse, unless the user asked for those."""
        population = Population.of(snapshot, target.rows, self.facts)
        if not self.options.include_collapsed:
            population.refuse_collapsed(target.column, "a model would learn the gap in them")
        return population.description(target.column)

    def fit(self, name: str, snapshot: Snapshot, target: Target, *, explain: bool = False) -> Model:
        """Profiles the target's rows, grows a model, and checks its rules against its counts."""
        training = self.profiled(snapshot, target)
        return training.checked(self._learned(name, training, training.counter, explain=explain))

    def profiled(self, snapshot: Snapshot, target: Target) -> TrainingRows:
        if why := self.refusal(target):
            raise InputError(why)
        return training_rows(snapshot, target, self.plan, self.options)

    def grown(self, name: str, training: TrainingRows, some: Counter) -> Model:
        """A model of the part of the rows that `some` counts. Its rules are not rerun."""
        return training.with_students(self._learned(name, training, some, explain=False))

    def _learned(
        self, name: str, training: TrainingRows, counter: Counter, *, explain: bool
    ) -> Model:
        """A model that is not stored, and so has version 0."""
        folds = cache(lambda count: training.folded(count, self.options.seed))
        learner = self.learner(
            settings=self.options,
            counter=counter,
            folds=folds,
            indicators=self._indicators(training),
            first=self.plan.first,
            column_names=[column.name for column in training.columns],
            **self.learner_arguments,
        )
        learned = replace(learner, counter=fastest(learner)).fit(explain=explain)
        asked = {name for tree in learned.trees for name in tree.columns}
        asked |= {term.condition.column for total in learned.totals for term in total.terms}
        columns = tuple(
            self._with_weight(column if column.name in asked else replace(column, value_counts=()))
            for column in training.columns
        )
        finished = counter.response.with_model_sums
        trees = tuple(replace(t, nodes=tuple(map(finished, t.nodes))) for t in learned.trees)
        return learned.model_type(
            name=name,
            created_at=records.now(),
            source=self.source(training, int(counter.response.rows(counter.totals))),
            settings=self._settings(learned),
            columns=columns + learned.totals,
            outcome=training.target.outcome.with_trees(trees),
            trees=trees,
            figures=learned.figures,
            details=learned.details,
        )

    def source(self, training: TrainingRows, rows: int) -> Source:
        description = training.target.description
        return Source(
            database=self.database.label,
            dialect=training.snapshot.dialect.name,
            table=self.options.table,
            where=self.options.where,
            rows_used=rows,
            rows_skipped=training.target.skipped,
            rows_incomplete=training.incomplete,
            description=some_of(description) if training.incomplete else description,
            absent=training.target.absent,
        )

    def _settings(self, learned: LearnedParts) -> dict[str, str]:
        """All that shaped the model, as it is stored."""
        plan = self.plan
        of_columns = {
            "bin": ", ".join(f"{column}={width}" for column, width in plan.widths.items()),
            "cut": "; ".join(f"{c}={','.join(map(str, at))}" for c, at in plan.cuts.items()),
            AUDIT: ",".join(self.facts.audit),
        }
        return {
            **learners.settings_as_text(self.options),
            **learned.settings,
            **{name: text for name, text in of_columns.items() if text},
            **plan.weighting.settings,
        }

    def _indicators(self, training: TrainingRows) -> Indicators:
        numbers = [c for c in training.columns if c.role is Role.ORDERED and c.kind.is_number]
        if self.options.associations != _COMPONENTS or len(numbers) < 2:
            return self.indicators
        matrix = covariance(training.snapshot, training.target.rows, numbers)
        return replace(
            self.indicators, associations=by_components([c.name for c in numbers], matrix)
        )

    def _with_weight(self, column: Column) -> Column:
        if not (self.indicators.weights and column.is_feature):
            return column
        weight = self.indicators.weights.get(column.name)
        note = "no weight given, so 1" if weight is None else f"{COLUMN_WEIGHT}{weight:.6g}"
        return replace(column, note="; ".join(filter(None, [note, column.note])))


def _without_student(plan: ColumnPlan, student: Column) -> ColumnPlan:
    """The plan in which the student is a feature only if the user asked for that."""
    if student.name in (column.name for column in (plan.target, *plan.weighting.columns)):
        raise InputError(f"'{student.name}' is the target or a weight, so it is not the --student.")
    if not student.is_feature or plan.insists_on(student):
        return plan
    left_out = replace(student, role=Role.LEFT_OUT, note=f"{IDENTIFIER}: the student")
    plan = replace(plan, columns=tuple(left_out if c is student else c for c in plan.columns))
    if not plan.features:
        raise InputError(f"No column but '{student.name}' is left to be a feature.")
    return plan
