"""`sqltree drop`: delete versions, without leaving a scoring view on rules that are gone."""

from dataclasses import dataclass
from typing import Annotated

from sqltree.commands.command import ValueResult, command
from sqltree.commands.databases import Databases
from sqltree.commands.promote import refresh, view_exists
from sqltree.commands.score import prepare_scoring
from sqltree.db.database import Database
from sqltree.errors import InputError
from sqltree.model.model import Model
from sqltree.model.notices import Notice
from sqltree.options.base import Option
from sqltree.options.models import Stored
from sqltree.results import Document
from sqltree.store import models, scoring_views
from sqltree.store.scoring_views import ScoringView
from sqltree.store.store import Store


class Drop(Stored):
    """The options of `drop`."""

    leave_views: Annotated[bool, Option("Let views go on scoring with the dropped rules.")] = False


@dataclass(frozen=True, kw_only=True)
class DropResult(ValueResult[list[str]]):
    """The versions that were deleted, each as NAME@VERSION."""

    versions: list[str]

    def value(self) -> list[str]:
        return self.versions

    def text(self) -> str:
        return f"Dropped {', '.join(self.versions) or 'no version'}."

    def document(self) -> Document:
        return {"dropped": self.versions}


@command(Drop)
def drop(databases: Databases, options: Drop) -> DropResult:
    """Delete MODEL@3, or every version of MODEL, with its test results.

    If the current version goes, the newest one left takes its place. A view that scores with a
    dropped version moves to the current one. If it cannot, nothing is dropped.
    """
    database, store, reference = databases.database, databases.store, options.model
    removal = models.removal(store, reference)
    views = {} if options.leave_views else _views_holding(database, store, removal)
    successor = None
    if views and removal.current:
        successor = models.load(store, f"{removal.name}@{removal.current}")
    for view, follows in views.items():
        if why := _obstacle(database, view, follows, successor):
            raise InputError(
                f"Nothing was dropped: the view {view.view_name} scores with "
                f"{view.model}@{view.version}, and {why} Or pass --leave-views, and it will go on "
                "scoring with the dropped rules."
            )
    # The views move first, so that a failure leaves them on a version that is still stored.
    notices = []
    for view in views:
        if successor and refresh(database, store, successor, view):
            moved = f"The view {view.view_name} now scores with {successor.reference}."
            notices.append(Notice(moved))
    models.drop(store, reference, removal)
    versions = [f"{removal.name}@{version}" for version in removal.versions]
    return DropResult(versions=versions, notices=notices)


def keep_newest(databases: Databases, name: str, keep: int) -> DropResult:
    """Drop the older versions that nothing needs."""
    dropped, notices, store = [], [], databases.store
    for version in models.surplus(store, name, keep):
        reference = f"{name}@{version}"
        removal = models.removal(store, reference)
        if views := [view.view_name for view in _views_holding(databases.database, store, removal)]:
            kept = f"Kept {reference}, which {', '.join(views)} scores with."
            notices.append(Notice(kept, is_warning=True))
        else:
            models.drop(store, reference, removal)
            dropped.append(reference)
    return DropResult(versions=dropped, notices=notices)


def _views_holding(
    database: Database, store: Store, removal: models.Removal
) -> dict[ScoringView, bool]:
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
    """Whether the view is known to have been dropped."""
    if view.source_database != database.place:
        return False
    if not database.exists:
        return True
    with database.session() as session:
        return not view_exists(session, view)


def _obstacle(
    database: Database, view: ScoringView, follows: bool, successor: Model | None
) -> str | None:
    """Why the view cannot move to the version that will be current, and what to do."""
    if view.source_database != database.place:
        return f"is in {view.source_database}. Drop again with that as --db."
    advice = "Drop the view first, or score into it with another model or version."
    if successor is None:
        return f"no version would be current to take its place. {advice}"
    if not follows:
        return f"is pinned to that version. {advice}"
    with database.session() as session:
        try:
            prepare_scoring(
                session, successor, view.source_table, view.key_column, view.source_filter
            )
        except InputError as error:
            return f"cannot move to {successor.reference}: {str(error).rstrip('.')}. {advice}"
    return None
