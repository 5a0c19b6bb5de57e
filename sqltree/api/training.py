"""Training: fit a model, and store it."""

import logging

from sqltree.count.trainer import Trainer
from sqltree.db.database import Database
from sqltree.errors import InputError
from sqltree.model.model import Model
from sqltree.options.training import Train
from sqltree.store import models
from sqltree.store.store import Store

log = logging.getLogger("sqltree")


def train(database: Database, store: Store, options: Train) -> Model:
    trainer, name, keep = Trainer.checked(database, options), options.name, options.keep_versions
    models.check_name(name)
    if "seed" in options.given and not (trainer.needs_folds or options.permutations):
        raise InputError("With these settings nothing is drawn at random, so --seed has no use.")
    store.prepare()
    model = models.save(store, trainer.fitted(name))
    if keep:
        from sqltree.api.dropping import keep_newest

        if dropped := keep_newest(database, store, name, keep):
            log.info("Dropped %s.", ", ".join(dropped))
    return model
