"""The Python API: `connect`, and the Workspace that it gives."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from sqltree.commands.command import log_warnings
from sqltree.commands.databases import Databases
from sqltree.commands.show import Show, worded_model
from sqltree.db.urls import Location
from sqltree.kinds import kind_of, scoring_kind
from sqltree.kinds.results import TestResult, TrainedModel
from sqltree.metadata.codebook import codebook_notices
from sqltree.options.base import taking
from sqltree.options.models import Stored
from sqltree.store import models, results

if TYPE_CHECKING:
    from sqltree.method_types import Methods
else:
    from sqltree.commands.table import Methods


class Workspace(Databases, Methods):
    """A source database and a store of models, with a method for each command in the table."""

    @taking(Show)
    def show(self, options: Show) -> TrainedModel:
        """A stored model: `name` is the current version, and `name@3` a given one."""
        model = worded_model(self, options)
        log_warnings(codebook_notices(model.columns, options.codebook))
        return kind_of(model).result(model)

    @taking(Stored)
    def tests(self, options: Stored) -> Sequence[TestResult]:
        """A model's stored tests, oldest first."""
        model = models.load(self.store, options.model)
        return [scoring_kind(model).tested(model, t) for t in results.load(self.store, model)]


def connect(
    db: Location | None = None, store: Location | None = None, *, timeout: float | None = None
) -> Workspace:
    """Open a workspace. `db` and `store` are each a URL, a file or a SQLAlchemy engine."""
    return Workspace(db, store, timeout)
