"""What the commands that fit and store a model share."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sqltree.commands.databases import Databases
from sqltree.db.database import Database
from sqltree.kinds.kind import ModelKind
from sqltree.metadata.codebook import codebook_notices
from sqltree.metadata.facts import facts_of
from sqltree.model.as_of import as_of_settings
from sqltree.model.model import Model
from sqltree.model.notices import Notice
from sqltree.options.training import Reading
from sqltree.store import models, scoring_views
from sqltree.store.store import Store


def fit_and_store(
    databases: Databases, kind: ModelKind, options: Any, notices: Sequence[Notice] = ()
) -> Any:
    """Fits a model of the kind, and stores it as its name's next version. Gives its result."""
    models.check_name(options.name)
    store = databases.store
    model = _with_cuts(databases.database, kind.fit(databases.database, store, options))
    trained = kind.result(models.save(store, model))
    stale = stale_view_notices(store, trained.name)
    return replace(trained, notices=[*notices, *trained.notices, *stale])


def _with_cuts(database: Database, model: Model) -> Model:
    """The model, remembering the day at which any columns of activity in it were cut."""
    with database.session() as session:
        facts = facts_of(session, session.relation(model.source.table))
    return replace(model, settings={**model.settings, **as_of_settings(model, facts.as_of)})


def stale_view_notices(store: Store, name: str) -> list[Notice]:
    """A warning for each scoring view that a new version leaves on an earlier one."""
    # A job refreshes the views itself, when it promotes the version.
    stale = [] if store.owner else scoring_views.stale_warnings(store, name)
    return [Notice(text, is_warning=True) for text in stale]


def table_notices(database: Database, options: Reading) -> list[Notice]:
    """Warnings about what describes the training table: its cohorts' record and the codebook."""
    with database.session() as session:
        relation = session.relation(options.table)
        facts = facts_of(session, relation)
    return [*facts.notices, *codebook_notices(relation.columns, options.codebook)]
