"""Which version each scoring view holds, so that `promote` and `drop` can look after it."""

from dataclasses import asdict, dataclass, fields

from sqltree.db.session import Session
from sqltree.store import records, schema
from sqltree.store.store import Store


@dataclass(frozen=True)
class ScoringView:
    """A view that scores rows, with all that it takes to make it again."""

    model: str
    version: int
    source_database: str
    view_name: str
    source_table: str
    key_column: str
    source_filter: str | None


def followers(store: Store, model: str) -> list[ScoringView]:
    """The views that follow a model's current version."""
    return [view for view, follows in recorded(store, model).items() if follows]


def stale_warnings(store: Store, model: str) -> list[str]:
    """A sentence for each view that follows the current version and holds another."""
    with store.reading() as session:
        names = records.select(session, schema.NAMES, model=model) if session else []
    return [
        f"The view {view.view_name} still scores with {model}@{view.version}. "
        f"To refresh it, run: sqltree promote {model}@{name.current_version}"
        for name in names
        for view in followers(store, model)
        if name.current_version not in (None, view.version)
    ]


def recorded(store: Store, model: str) -> dict[ScoringView, bool]:
    """The model's views, and whether each follows its current version."""
    with store.reading() as session:
        rows = records.select(session, schema.SCORING_VIEWS, model=model) if session else []
    names = [field.name for field in fields(ScoringView)]
    return {ScoringView(**{n: getattr(row, n) for n in names}): row.view_id > 0 for row in rows}


def record(store: Store, view: ScoringView, *, follows: bool) -> None:
    """Records a view, in place of any of its name. One that is pinned gets a negative id."""
    with store.writing() as session:
        _delete(session, view)
        others = records.select(session, schema.SCORING_VIEWS, model=view.model)
        number = max((abs(row.view_id) for row in others), default=0) + 1
        view_id = number if follows else -number
        records.insert(session, schema.SCORING_VIEWS, [asdict(view)], view_id=view_id)


def forget(store: Store, view: ScoringView) -> None:
    """Removes the record of a view."""
    with store.writing() as session:
        _delete(session, view)


def _delete(session: Session, view: ScoringView) -> None:
    records.delete(
        session,
        schema.SCORING_VIEWS,
        source_database=view.source_database,
        view_name=view.view_name,
    )
