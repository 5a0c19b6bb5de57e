"""Which schema a store has, and bringing it up to this release's."""

import io
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import TYPE_CHECKING

import sqlalchemy as sa

from sqltree.db.relations import TableName
from sqltree.db.session import Session
from sqltree.errors import StoreVersionError
from sqltree.shipped import shipped
from sqltree.store.schema import NAMES

if TYPE_CHECKING:
    from alembic.config import Config

VERSION_TABLE = "sqltree_alembic_version"
LOCK = "the store"
REVISIONS = tuple(f"{number:04}" for number in range(1, 15))
"""Listed here so that opening a store that is up to date need not import Alembic."""
HEAD = REVISIONS[-1]

# Alembic keeps the running migration in module-level state.
_ALEMBIC = threading.Lock()


def revision_of(session: Session) -> str | None:
    """Refuses a store that a later release wrote."""
    if not session.describe(TableName(VERSION_TABLE)):
        return None
    version = sa.table(VERSION_TABLE, sa.column("version_num"))
    revision: str | None = session.value(sa.select(version))
    if revision is not None and revision not in REVISIONS:
        raise StoreVersionError(
            f"The store in {session.database.label} has schema {revision}, which is newer than "
            f"this sqltree's ({HEAD}). Upgrade sqltree to open it."
        )
    return revision


def is_set_up(session: Session) -> bool:
    """False for a store that holds nothing yet. Refuses one that needs an upgrade."""
    revision = revision_of(session)
    if revision == HEAD:
        return True
    # An older schema with no model in it is a first use that is under way, or was cut short.
    if revision and session.value(sa.select(sa.func.count()).select_from(NAMES)):
        raise StoreVersionError(
            f"The store in {session.database.label} has schema {revision}, and this sqltree "
            f"needs {HEAD}. Run: sqltree db upgrade"
        )
    return False


@contextmanager
def changing(session: Session) -> Iterator[str | None]:
    """Keeps other upgrades waiting, and yields the revision that the store has."""
    transaction = session.writing if session.dialect.transactional_ddl else nullcontext
    with session.dialect.lock(session, LOCK), transaction():
        yield revision_of(session)


def upgrade(session: Session, target: str = HEAD) -> str | None:
    """Returns the revision that the store had."""
    with changing(session) as before:
        if session.dialect.runs_scripts and not session.describe(TableName(VERSION_TABLE)):
            # A new store is made by one script. Under Alembic, DuckDB would import pandas.
            session.run(_script(session.database.engine.url, target, is_in_transaction=True))
        elif before != target:
            with session.translating_errors():
                _migrate(target, connection=session.connection)
    return before


def upgrade_sql(url: sa.URL, revision: str | None) -> str:
    if revision == HEAD:
        return ""
    return _script(url, f"{revision}:{HEAD}" if revision else HEAD)


def _script(url: sa.URL, revisions: str, *, is_in_transaction: bool = False) -> str:
    output = io.StringIO()
    _migrate(revisions, output, url=url, is_in_transaction=is_in_transaction)
    return output.getvalue()


def _migrate(target: str, output: io.StringIO | None = None, **attributes: object) -> None:
    from alembic import command

    config = alembic_config()
    config.attributes.update(attributes)
    config.output_buffer = output
    with _ALEMBIC:
        command.upgrade(config, target, sql=output is not None)


def alembic_config() -> "Config":
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(shipped("migrations")).replace("%", "%%"))
    return config
