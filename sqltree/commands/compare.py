"""Comparing: several learners, and perhaps baselines, on the same runs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cached_property

from sqltree.commands.command import command, log_warnings
from sqltree.commands.databases import Databases
from sqltree.commands.fitting import table_notices
from sqltree.commands.mean_validation import LEARNER, MeanValidation
from sqltree.commands.steps import JobStep, Stage
from sqltree.commands.validate import divide, heading, scheme_of, without_cohorts
from sqltree.commands.validation_result import Reportable
from sqltree.count.sampling import sample
from sqltree.count.trainer import Trainer
from sqltree.db.snapshot import Snapshot, with_snapshot
from sqltree.errors import InputError
from sqltree.evaluate.baselines import BaselineRuns, Records, chosen, run_baseline
from sqltree.evaluate.comparison import READABLE, Compared, advice, given_up, recommended
from sqltree.evaluate.schemes import Scheme
from sqltree.evaluate.validation import Validation
from sqltree.kinds.results import Frame, frame
from sqltree.learn.registry import LEARNERS, takes
from sqltree.model.model import Model
from sqltree.options.base import declared, split
from sqltree.options.training import Compare, Settings
from sqltree.render.documents import Document
from sqltree.render.report.disclosure import Guard
from sqltree.render.validation_text import comparison_text, recurring_table

DEFAULT_SAMPLE = 5_000


@dataclass(frozen=True)
class Comparison(Reportable):
    heading: str
    scheme: Scheme
    validations: Mapping[str, Validation]
    baselines: Sequence[BaselineRuns] = ()
    records_fetched: int = 0

    @cached_property
    def learners(self) -> list[Compared]:
        averaged = [(run.train, run.test) for run in self._first.averaged]
        own = [Compared.of(name, validation) for name, validation in self.validations.items()]
        return own + [baseline.compared(averaged) for baseline in self.baselines]

    @property
    def model(self) -> Model:
        """Any of the trees that were grown."""
        return self._first.models[0]

    @property
    def labels(self) -> Sequence[str]:
        return self.model.classes.labels

    @property
    def table(self) -> Frame:
        return frame(self.to_dict()["learners"])

    @property
    def recommended(self) -> str:
        return recommended(self.learners).learner

    @property
    def stability(self) -> Frame:
        """How many of the runs' models have each rule."""
        return frame(self.to_dict()["stability"])

    def _page(self, guard: Guard) -> str:
        from sqltree.render.report.validation_page import comparison_page

        chosen, fetched = self.validations[self.recommended], self.records_fetched
        return comparison_page(chosen, self.scheme, self.learners, guard, fetched)

    def to_dict(self) -> Document:
        def per_class(compared: Compared) -> list[Document]:
            rates = ((label, *compared.rates(i)) for i, label in enumerate(self.labels))
            return [dict(zip(("label", "tp_rate", "fp_rate"), row, strict=True)) for row in rates]

        learners = [vars(each) | {"classes": per_class(each)} for each in self.learners]
        stability = [
            {"learner": name, "rule": found.split, "models": found.trees, "of": len(runs.models)}
            for name, runs in self.validations.items()
            if name == self.recommended or (Compared.of(name, runs).size or 0) <= READABLE
            for found in runs.recurring(exact=True)
        ]
        return {
            "learners": learners,
            "records_fetched": self.records_fetched,
            "recommended": self.recommended,
            "auc_given_up": round(given_up(self.learners)[1], 3),
            "advice": advice(self.learners),
            "stability": stability,
            **self._small_runs_document(),
        }

    def __str__(self) -> str:
        lines = [self.heading]
        if fetched := self.records_fetched:
            lines.append(f"The baselines ran outside the database, on {fetched:,} fetched records.")
        else:
            lines.append(
                "To set them beside models that no one can read: --baselines logistic,boosting"
            )
        stability = recurring_table(
            f"rule of {self.recommended}", self.validations[self.recommended], True, 2 * READABLE
        )
        parts = comparison_text(self.labels, self.learners), stability, advice(self.learners)
        return "\n\n".join(filter(None, ["\n".join(lines), self._first.notice, *parts]))


def _per_learner(options: Compare) -> list[Compare]:
    """A setting goes to the learners that take it, and must have at least one."""
    names = [name.strip() for name in split(options.algorithms)]
    names += [options.algorithm] * ("algorithm" in options.given)
    names = list(dict.fromkeys(names or (name for name in LEARNERS if name != "weighted")))
    given = options.given & set(declared(Settings))
    for key in given:
        if not any(takes(name, key) for name in names):
            raise InputError(f"None of {', '.join(names)} has a use for {options.flag(key)}.")
    return [
        options.with_changes(
            **{key: None for key in given if not takes(name, key)} | {"algorithm": name}
        )
        for name in names
    ]


@command(
    Compare,
    examples=[
        "compare --table cohort --target graduated --algorithms chi2,c45 --baselines logistic"
    ],
    step=JobStep(Stage.PREPARE),
)
def compare(databases: Databases, options: Compare) -> Comparison | MeanValidation:
    """Run several learners on the same folds or cohorts. The default is ten folds."""
    database = databases.database
    if not options.given & {field.name for field in fields(Scheme)}:
        options = options.with_changes(folds=10)
    scheme, baselines = scheme_of(options), chosen(options.baselines)
    trainers = [
        without_cohorts(Trainer.checked(database, o), scheme) for o in _per_learner(options)
    ]
    first, min_cell = trainers[0], Guard.of(options.min_cell).min_cell
    if baselines and first.plan.weighting.columns:
        raise InputError("The baselines take neither --row-count nor --row-weight.")

    def run(snapshot: Snapshot) -> Comparison | MeanValidation:
        division = divide(first, scheme, snapshot)
        target, labels = division.target, division.target.classes.labels
        able = trainers
        if not options.given & {"algorithm", "algorithms"}:
            able = [
                t
                for t in trainers
                if not t.refusal(target) and not (t.needs_folds and target.rows.times is not None)
            ] or able
        if division.is_of_numbers:
            if baselines:
                raise InputError(
                    f"The baselines predict classes, and '{options.target}' is a number."
                )
            means = {t.options.algorithm: division.validate_means(t, min_cell) for t in able}
            return MeanValidation(heading(options, scheme), scheme, LEARNER, means)
        validations = {t.options.algorithm: division.validate(t, min_cell) for t in able}
        about = heading(options, scheme), scheme, validations
        if not baselines:
            return Comparison(*about)
        features = [bins.column for bins in first.profiled(snapshot, target).counter.features]
        if not features:
            raise InputError(
                "Every column was left out, so the baselines have nothing to learn from."
            )
        size, trials = options.sample or DEFAULT_SAMPLE, division.trials
        drawn = sample(snapshot, division.shuffled(), target, features, division.part, size)
        records, seed = Records(*drawn), first.options.seed
        others = [run_baseline(name, records, trials, len(labels), seed) for name in baselines]
        return Comparison(*about, others, len(records.parts))

    log_warnings(table_notices(database, options))
    result = with_snapshot(database, run, options.progress)
    if options.output is not None:
        result.report(options.output, min_cell=options.min_cell, replace=options.replace)
    return result
