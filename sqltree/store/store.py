"""Opening the store for reading or for writing."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass

from sqltree.db import urls
from sqltree.db.database import Database
from sqltree.db.session import Session
from sqltree.errors import DatabaseError, InputError
from sqltree.store import records, revisions, schema
from sqltree.store.stored_kind import StoredKind


@dataclass(frozen=True)
class Store:
    """The database that keeps models, and the kinds of model that can be read from it."""

    database: Database
    kinds: Mapping[str, StoredKind]
    owner: str | None = None
    """The job that is running, which owns the name of any model that is saved."""

    def prepare(self) -> None:
        """Create the store on first use, and make sure that it can be written."""
        self.check_engine()
        with self.database.session(create=True) as session:
            try:
                if not revisions.is_set_up(session):
                    revisions.upgrade(session)
                with session.writing():
                    records.update(session, schema.NAMES, {"last_version": 0}, model="")
            except DatabaseError as error:
                raise InputError(
                    f"Trees cannot be stored in {self.database.label}: {str(error).rstrip('.')}. "
                    "Pass --store with a database that you can write to, such as "
                    "--store trees.duckdb"
                ) from None

    def check_engine(self) -> None:
        """Refuses an engine that could not store a model whole or not at all."""
        if not urls.dialect_for(self.database.engine.url).has_transactions:
            raise InputError(
                f"Trees cannot be stored in {self.database.label}, which has no transactions. "
                "Pass --store with another database, such as --store trees.duckdb"
            )

    def upgrade(self) -> tuple[str | None, str]:
        """Brings the store up to this release's schema. Returns the revision before, and after."""
        self.check_engine()
        with self.database.session(create=True) as session:
            return revisions.upgrade(session), revisions.HEAD

    def upgrade_sql(self) -> str:
        """The statements that `upgrade` would run."""
        self.check_engine()
        url = self.database.engine.url
        if not self.database.exists:
            return revisions.upgrade_sql(url, None)
        with self.database.session() as session:
            served = url.set(drivername=session.dialect.driver)
            return revisions.upgrade_sql(served, revisions.revision_of(session))

    @contextmanager
    def reading(self) -> Iterator[Session | None]:
        """A session on one snapshot of the store, or None where nothing has been stored yet.

        Reading never creates a store.
        """
        self.check_engine()
        if not self.database.exists:
            yield None
            return
        with self.database.session() as session:
            if not revisions.is_set_up(session):
                yield None
                return
            with session.reading(brief=True):
                yield session

    @contextmanager
    def writing(self) -> Iterator[Session]:
        """One transaction, with other writers waiting their turn."""
        with (
            self.database.session() as session,
            session.dialect.lock(session, revisions.LOCK),
            session.writing(),
        ):
            yield session
