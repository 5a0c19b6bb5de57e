"""`sqltree compare`: several learners, and perhaps baselines, on the same runs."""

from collections.abc import Sequence
from dataclasses import fields

from sqltree.commands.command import command
from sqltree.commands.databases import Databases
from sqltree.commands.fitting import table_notices
from sqltree.commands.steps import JobStep, Stage
from sqltree.count.sampling import sample
from sqltree.count.target import Target
from sqltree.db.snapshot import Snapshot, with_snapshot
from sqltree.errors import InputError
from sqltree.evaluate.schemes import Scheme
from sqltree.kinds.learners import all_learners, takes
from sqltree.kinds.training import Trainer
from sqltree.options.base import declared, split
from sqltree.options.training import Compare, Settings
from sqltree.outcomes.classification.baselines import BaselineRuns, Records, chosen, run_baseline
from sqltree.render.report.disclosure import Guard
from sqltree.validate.division import Division, divide, heading, scheme_of, without_cohorts
from sqltree.validate.results import Comparison

DEFAULT_SAMPLE = 5_000


def _per_learner(options: Compare) -> list[Compare]:
    """Each learner's options. A setting goes to those that take it, and must have at least one."""
    names = [name.strip() for name in split(options.algorithms)]
    if "algorithm" in options.given:
        names.append(options.algorithm)
    names = list(dict.fromkeys(names or (name for name in all_learners() if name != "weighted")))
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
def compare(databases: Databases, options: Compare) -> Comparison:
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

    notices = table_notices(database, options)
    are_named = bool(options.given & {"algorithm", "algorithms"})

    def run(snapshot: Snapshot) -> Comparison:
        division = divide(first, scheme, snapshot)
        if baselines:
            division.target.outcome.require_classes(
                f"The baselines predict classes, and '{options.target}' is a number."
            )
        able = [each for each in trainers if are_named or _can_learn(each, division.target)]
        validations = {
            t.options.algorithm: division.validate(t, min_cell) for t in able or trainers
        }
        others, fetched = (
            _run_baselines(baselines, first, division, options) if baselines else ([], 0)
        )
        return Comparison(
            heading=heading(options, scheme),
            scheme=scheme,
            validations=validations,
            baselines=others,
            records_fetched=fetched,
            row_notices=notices + division.notices,
        )

    result = with_snapshot(database, run, options.progress)
    if options.output is not None:
        result.report(
            options.output,
            min_cell=options.min_cell,
            office=options.office,
            noun=options.noun,
            replace=options.replace,
        )
    return result


def _can_learn(trainer: Trainer, target: Target) -> bool:
    """Rows that each stand for several cannot be dealt into the folds that pruning needs."""
    lacks_folds = trainer.needs_folds and target.rows.frequency_weight is not None
    return not (trainer.refusal(target) or lacks_folds)


def _run_baselines(
    names: Sequence[str], trainer: Trainer, division: Division, options: Compare
) -> tuple[list[BaselineRuns], int]:
    """Each baseline's runs on a sample of the records, and the size of that sample."""
    snapshot, target = division.snapshot, division.target
    features = [bins.column for bins in trainer.profiled(snapshot, target).counter.features]
    if not features:
        raise InputError("Every column was left out, so the baselines have nothing to learn from.")
    size = options.sample or DEFAULT_SAMPLE
    records = Records(*sample(snapshot, division.shuffled(), target, features, division.part, size))
    classes = len(target.outcome.labels)
    runs = [run_baseline(name, records, division.trials, classes, options.seed) for name in names]
    return runs, len(records.parts)
