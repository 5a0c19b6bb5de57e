"""`sqltree train`: fit a tree or a scorecard, and store it."""

import logging
from dataclasses import dataclass, replace

from sqltree.commands.command import ValueResult, command
from sqltree.commands.databases import Databases
from sqltree.commands.drop import keep_newest
from sqltree.commands.fitting import fit_and_store, table_notices
from sqltree.commands.steps import JobStep, Stage
from sqltree.kinds.learners import kind_made_by, with_learners_defaults
from sqltree.kinds.results import TrainedModel
from sqltree.kinds.training import Trainer
from sqltree.options.training import Train
from sqltree.render.terminal import plural
from sqltree.render.tree_text import roles, size_words
from sqltree.results import Document

log = logging.getLogger("sqltree")


@dataclass(frozen=True, kw_only=True)
class TrainResult(ValueResult[TrainedModel]):
    """A new version, which the terminal shows below each column's role."""

    trained: TrainedModel

    @property
    def version(self) -> int:
        return self.trained.version

    def value(self) -> TrainedModel:
        return self.trained

    def text(self) -> str:
        return f"Columns\n{roles(self.trained.model)}\n\n{self.trained.text()}"

    def document(self) -> Document:
        return self.trained.document()


class _TrainStep(JobStep[Train, TrainResult]):
    """`[train]` in a job."""

    def check(self, options: Train) -> None:
        with_learners_defaults(options)

    def rehearse(self, databases: Databases, options: Train) -> None:
        Trainer.checked(databases.database, options)

    def message(self, result: TrainResult) -> str:
        model = result.trained.model
        rows = plural(model.source.rows_used, "row")
        return f"{model.reference}: {size_words(model)} from {rows}"


@command(
    Train,
    examples=[
        'train grad --table cohort --target graduated --where "year < 1997"',
        "train grad --table cohort --target status --positive Graduate --max-depth 3",
    ],
    step=_TrainStep(Stage.FIT, model_option="name"),
)
def train(databases: Databases, options: Train) -> TrainResult:
    """Grow a tree or a scorecard, and store it as MODEL's next version."""
    kind = kind_made_by(options.algorithm)
    with databases.database.kept_open():
        trained = fit_and_store(
            databases, kind, options, table_notices(databases.database, options)
        )
        if options.keep_versions:
            old = keep_newest(databases, options.name, options.keep_versions)
            trained = replace(trained, notices=[*trained.notices, *old.notices])
            if old.versions:
                log.info("%s", old.text())
    return TrainResult(trained=trained, notices=trained.notices)
