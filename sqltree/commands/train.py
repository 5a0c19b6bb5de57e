"""`sqltree train`: fit a tree or a scorecard, and store it."""

import logging
from dataclasses import dataclass

from sqltree.commands.command import command
from sqltree.commands.databases import Databases
from sqltree.commands.drop import keep_newest
from sqltree.commands.fitting import NewVersion, table_notices, version_notices
from sqltree.commands.steps import JobStep, Stage
from sqltree.count.trainer import Trainer
from sqltree.errors import InputError
from sqltree.kinds import kind_of
from sqltree.kinds.results import TrainedModel
from sqltree.learn.registry import with_learners_defaults
from sqltree.options.training import Train
from sqltree.render.terminal import plural
from sqltree.render.tree_text import roles, size_words
from sqltree.store import models

log = logging.getLogger("sqltree")


@dataclass(frozen=True, kw_only=True)
class TrainResult(NewVersion[TrainedModel]):
    """A new version, which the terminal shows below each column's role."""

    def value(self) -> TrainedModel:
        return self.trained

    def text(self) -> str:
        return f"Columns\n{roles(self.trained.model)}\n\n{super().text()}"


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
    database, store = databases.database, databases.store
    with database.kept_open():
        trainer = Trainer.checked(database, options)
        models.check_name(options.name)
        if "seed" in options.given and not (trainer.needs_folds or options.permutations):
            raise InputError(
                "With these settings nothing is drawn at random, so --seed has no use."
            )
        notices = table_notices(database, options)
        store.prepare()
        model = models.save(store, trainer.fitted(options.name))
        if options.keep_versions:
            old = keep_newest(databases, options.name, options.keep_versions)
            notices += old.notices
            if old.versions:
                log.info("%s", old.text())
        trained = kind_of(model).result(model)
        return TrainResult(trained=trained, notices=notices + version_notices(databases, trained))
