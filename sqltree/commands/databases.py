"""What every command works on: the source database, and the store of models."""

import os
from typing import NamedTuple, Self

from sqltree.db.database import Database
from sqltree.db.urls import Location
from sqltree.kinds import KINDS
from sqltree.options.connecting import DEFAULT_DB
from sqltree.options.conversion import convert
from sqltree.store.store import Store


class GivenPlaces(NamedTuple):
    """What the user asked for, before the environment and the defaults filled in the rest."""

    db: Location | None
    store: Location | None
    timeout: float | None


class Databases:
    """The source database and the store, which may be the same one. Each connects on first use."""

    def __init__(self, db: Location | None, store: Location | None, timeout: float | None) -> None:
        timeout = None if timeout is None else convert(float, timeout, "timeout")
        self.given = GivenPlaces(db, store, timeout)
        db = db or os.environ.get("SQLTREE_DB") or DEFAULT_DB
        store = store or os.environ.get("SQLTREE_STORE") or db
        self.database = Database(db, timeout)
        if store == db:
            self.store = Store(self.database, KINDS)
        else:
            self.store = Store(Database(store, timeout, "SQLTREE_STORE_PASSWORD"), KINDS)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the connections. An engine that you passed in stays open."""
        self.database.close()
        self.store.database.close()
