"""`sqltree promote`: move a name's pointer, and bring its scoring views along."""

from contextlib import suppress
from dataclasses import dataclass, replace

from sqltree.commands.command import command
from sqltree.commands.databases import Databases
from sqltree.commands.score import prepare_scoring
from sqltree.db.database import Database
from sqltree.db.relations import TableName
from sqltree.db.session import Session
from sqltree.errors import BadStatementError, SqltreeError
from sqltree.model.model import Model
from sqltree.model.notices import Notice
from sqltree.options.models import Stored
from sqltree.results import Document, Result
from sqltree.store import models, scoring_views
from sqltree.store.scoring_views import ScoringView
from sqltree.store.store import Store


@dataclass(frozen=True)
class Promotion(Result):
    """The version that became current, and what became of the name's scoring views."""

    model: str
    version: int
    previous: int | None
    refreshed: list[str]
    stale: dict[str, str]
    """The views that still hold another version's rules, and why."""

    @property
    def exit_code(self) -> int:
        """1 while a view is stale, since its readers do not get the current version."""
        return 1 if self.stale else 0

    def document(self) -> Document:
        names = "model", "version", "previous", "refreshed", "stale"
        return {name: getattr(self, name) for name in names}

    def text(self) -> str:
        has_moved = self.previous not in (None, self.version)
        was = f", in place of {self.model}@{self.previous}" if has_moved else ""
        refreshed = (f"Refreshed the view {name}." for name in self.refreshed)
        return "\n".join([f"{self.model}@{self.version} is current{was}.", *refreshed])


@command(Stored)
def promote(databases: Databases, options: Stored) -> Promotion:
    """Make MODEL@N current, and refresh the name's scoring views. It can be repeated."""
    return make_current(databases, options.model)


def make_current(databases: Databases, reference: str) -> Promotion:
    """Move the pointer, and then the views. If they are not reached, a repeat catches them up."""
    database, store = databases.database, databases.store
    model = models.load(store, reference)
    previous = models.make_current(store, model)
    refreshed, stale = [], {}
    for view in scoring_views.followers(store, model.name):
        why = None
        if view.source_database != database.place:
            why = f"it is in {view.source_database}. Promote again with that as --db."
        else:
            try:
                if refresh(database, store, model, view):
                    refreshed.append(view.view_name)
            except SqltreeError as error:
                why = str(error)
        if why and view.version != model.version:
            stale[view.view_name] = why
    notices = [
        Notice(f"The view {name} is stale: {why}", is_warning=True) for name, why in stale.items()
    ]
    return Promotion(model.name, model.version, previous, refreshed, stale, notices=notices)


def refresh(database: Database, store: Store, model: Model, view: ScoringView) -> bool:
    """Give the view this model's rules. Returns False if the user has dropped the view."""
    with database.session() as session:
        if exists := view_exists(session, view):
            to = TableName.parse(view.view_name)
            prepare_scoring(
                session, model, view.source_table, view.key_column, view.source_filter
            ).as_view(to, replace=False)
    if exists:
        scoring_views.record(store, replace(view, version=model.version), follows=True)
    else:
        scoring_views.forget(store, view)
    return exists


def view_exists(session: Session, view: ScoringView) -> bool:
    name = TableName.parse(view.view_name)
    found = session.describe(name)
    if not found:
        # MySQL leaves out what the account may not read. Reading it tells the two apart.
        with suppress(BadStatementError):
            session.rows(f"SELECT 1 FROM {session.dialect.quote_table(name)} LIMIT 0")
    return bool(found and found.is_view)
