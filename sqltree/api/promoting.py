"""Promoting: move a name's pointer, and bring its scoring views along."""

from dataclasses import dataclass, field, replace

from sqltree.api import scoring
from sqltree.db.database import Database
from sqltree.db.relations import TableName
from sqltree.db.session import Session
from sqltree.errors import SqltreeError
from sqltree.model.model import Model
from sqltree.store import models, scoring_views
from sqltree.store.scoring_views import ScoringView
from sqltree.store.store import Store


@dataclass(frozen=True)
class Promotion:
    model: str
    version: int
    previous: int | None
    refreshed: list[str] = field(default_factory=list)
    stale: dict[str, str] = field(default_factory=dict)
    """The views that still hold another version's rules, and why."""

    @property
    def exit_code(self) -> int:
        """1 while a view is stale, since its readers do not get the current version."""
        return 1 if self.stale else 0

    @property
    def news(self) -> list[str]:
        has_moved = self.previous not in (None, self.version)
        was = f", in place of {self.model}@{self.previous}" if has_moved else ""
        refreshed = (f"Refreshed the view {name}." for name in self.refreshed)
        return [f"{self.model}@{self.version} is current{was}.", *refreshed]

    @property
    def warnings(self) -> list[str]:
        return [f"The view {name} is stale: {why}" for name, why in self.stale.items()]

    def to_dict(self) -> dict[str, object]:
        return vars(self)

    def __str__(self) -> str:
        return "\n".join([*self.news, *self.warnings])


def promote(database: Database, store: Store, reference: str) -> Promotion:
    """The pointer moves first. If the views are not reached, promoting again catches them up."""
    model = models.load(store, reference)
    promotion = Promotion(model.name, model.version, models.make_current(store, model))
    for view in scoring_views.followers(store, model.name):
        if view.source_database != database.place:
            if view.version != model.version:
                why = f"it is in {view.source_database}. Promote again with that as --db."
                promotion.stale[view.view_name] = why
            continue
        try:
            if refresh(database, store, model, view):
                promotion.refreshed.append(view.view_name)
        except SqltreeError as error:
            if view.version != model.version:
                promotion.stale[view.view_name] = str(error)
    return promotion


def refresh(database: Database, store: Store, model: Model, view: ScoringView) -> bool:
    """A view that the user has dropped stays dropped."""
    with database.session() as session:
        if exists := view_exists(session, view):
            to = TableName.parse(view.view_name)
            scoring.prepared(
                session, model, view.source_table, view.key_column, view.source_filter
            ).as_view(to, replace=False)
    if exists:
        scoring_views.record(store, replace(view, version=model.version), follows=True)
    else:
        scoring_views.forget(store, view)
    return exists


def view_exists(session: Session, view: ScoringView) -> bool:
    found = session.describe(TableName.parse(view.view_name))
    return bool(found and found.is_view)
