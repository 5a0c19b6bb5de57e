"""Dropping versions, without leaving a scoring view on rules that are gone."""

import logging

from sqltree.api import promoting, scoring
from sqltree.db.database import Database
from sqltree.errors import InputError
from sqltree.model.model import Model
from sqltree.store import models, scoring_views
from sqltree.store.scoring_views import ScoringView
from sqltree.store.store import Store

log = logging.getLogger("sqltree")


def drop(database: Database, store: Store, reference: str, leave_views: bool) -> list[str]:
    """Views move first, so that a failure leaves them on a version that is still stored."""
    removal = models.removal(store, reference)
    views = {} if leave_views else _holding(database, store, removal)
    has_heir = views and removal.current
    heir = models.load(store, f"{removal.name}@{removal.current}") if has_heir else None
    for view, follows in views.items():
        if why := _obstacle(database, view, follows, heir):
            raise InputError(
                f"Nothing was dropped: the view {view.view_name} scores with "
                f"{view.model}@{view.version}, and {why} Or pass --leave-views, and it will go on "
                "scoring with the dropped rules."
            )
    for view in views:
        if heir and promoting.refresh(database, store, heir, view):
            log.info("The view %s now scores with %s.", view.view_name, heir.reference)
    models.drop(store, reference, removal)
    return [f"{removal.name}@{version}" for version in removal.versions]


def keep_newest(database: Database, store: Store, name: str, keep: int) -> list[str]:
    """Drop the older versions that nothing needs. Returns what was dropped."""
    dropped = []
    for version in models.surplus(store, name, keep):
        reference = f"{name}@{version}"
        removal = models.removal(store, reference)
        if views := [view.view_name for view in _holding(database, store, removal)]:
            log.warning("Kept %s, which %s scores with.", reference, ", ".join(views))
        else:
            models.drop(store, reference, removal)
            dropped.append(reference)
    return dropped


def _holding(database: Database, store: Store, removal: models.Removal) -> dict[ScoringView, bool]:
    """The views that hold those versions, and whether each follows the current one."""
    views = {}
    for view, follows in scoring_views.recorded(store, removal.name).items():
        if view.version in removal.versions:
            if _is_gone(database, view):
                scoring_views.forget(store, view)
            else:
                views[view] = follows
    return views


def _is_gone(database: Database, view: ScoringView) -> bool:
    if view.source_database != database.place:
        return False
    if not database.exists:
        return True
    with database.session() as session:
        return not promoting.view_exists(session, view)


def _obstacle(
    database: Database, view: ScoringView, follows: bool, heir: Model | None
) -> str | None:
    """Why the view cannot move to the version that will be current, and what to do."""
    if view.source_database != database.place:
        return f"is in {view.source_database}. Drop again with that as --db."
    advice = "Drop the view first, or score into it with another model or version."
    if heir is None:
        return f"no version would be current to take its place. {advice}"
    if not follows:
        return f"is pinned to that version. {advice}"
    with database.session() as session:
        try:
            scoring.prepared(session, heir, view.source_table, view.key_column, view.source_filter)
        except InputError as error:
            return f"cannot move to {heir.reference}: {str(error).rstrip('.')}. {advice}"
    return None
