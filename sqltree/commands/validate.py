"""`sqltree validate`: grow and test a tree for each run of a scheme, all on one snapshot."""

from dataclasses import replace

from sqltree.commands.command import command
from sqltree.commands.databases import Databases
from sqltree.commands.fitting import table_notices
from sqltree.commands.steps import JobStep, Stage
from sqltree.db.snapshot import Snapshot, with_snapshot
from sqltree.errors import InputError, suggestion
from sqltree.kinds.learners import with_learners_defaults
from sqltree.kinds.training import Trainer
from sqltree.options.base import declared
from sqltree.options.conversion import Untyped
from sqltree.options.training import Settings, Validate
from sqltree.render.report.disclosure import Guard
from sqltree.validate.division import divide, heading, scheme_of, without_cohorts
from sqltree.validate.results import ValidationResult


@command(
    Validate,
    examples=[
        "validate --table cohort --target graduated --between cohort_year -o runs.html",
        "validate --table cohort --target graduated --folds 10 --sweep significance=0.9,0.9999",
    ],
    step=JobStep(Stage.PREPARE),
)
def validate(databases: Databases, options: Validate) -> ValidationResult:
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

    notices = table_notices(database, options)

    def run(snapshot: Snapshot) -> ValidationResult:
        division = divide(trainer, scheme, snapshot)
        validations = {key: division.validate(each, min_cell) for key, each in variants.items()}
        return ValidationResult(
            heading=heading(options, scheme),
            scheme=scheme,
            setting=setting,
            validations=validations,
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


def _swept(options: Validate, setting: str, value: object) -> Validate:
    name = setting.strip("-").replace("-", "_")
    known = [
        key for key, each in declared(Settings).items() if each.type is not bool and key != "first"
    ]
    if name not in known:
        raise InputError(f"There is no setting '{setting}' to sweep.{suggestion(name, known)}")
    return with_learners_defaults(options.with_changes(**{name: Untyped(str(value).strip())}))
