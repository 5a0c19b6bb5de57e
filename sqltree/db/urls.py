"""From what the user typed to an engine, with the password kept out of every message."""

import os
from pathlib import Path
from urllib.parse import quote

import sqlalchemy as sa

from sqltree.db.engines import DIALECTS, Dialect
from sqltree.db.engines.url_options import tls_name
from sqltree.errors import InputError

Location = str | os.PathLike[str] | sa.Engine

_FILE_KINDS = {".duckdb": "duckdb", ".ddb": "duckdb", ".sqlite": "sqlite", ".sqlite3": "sqlite"}
_EXAMPLES = "such as mysql://user:password@host/database, or a .duckdb or .sqlite file"


def engine_for(location: Location | sa.URL, password_variable: str | None) -> sa.Engine:
    """A SQLAlchemy engine for a URL or a file. An engine is returned as it is."""
    if isinstance(location, sa.Engine):
        return location
    url = location if isinstance(location, sa.URL) else parse(os.fspath(location))
    dialect = dialect_for(url)
    if "+" not in url.drivername:
        url = url.set(drivername=dialect.driver)
    password = password_variable and os.environ.get(password_variable)
    if url.password is None and url.host and password:
        url = url.set(password=password)
    options = {"pool_pre_ping": True, "pool_size": 4, "max_overflow": -1} if url.host else {}
    try:
        url, arguments = dialect.driver_arguments(dialect.with_account(url))
        settings = {**options, "connect_args": arguments, **dialect.engine_options(url)}
        return sa.create_engine(url, hide_parameters=True, **settings)
    except (ImportError, sa.exc.NoSuchModuleError):
        advice = (
            dialect.driver_advice
            if url.drivername == dialect.driver
            else f"Install it, or start the URL with {dialect.name}:// to use the usual one."
        )
        raise InputError(f"The driver for {url.drivername} is not installed. {advice}") from None
    except InputError:
        raise
    except (TypeError, ValueError, sa.exc.ArgumentError) as error:
        cause = without_password(str(error), url)
        raise InputError(f"The driver cannot use the database URL: {cause}") from None


def dialect_for(url: sa.URL) -> Dialect:
    backend = url.get_backend_name()
    if backend not in DIALECTS:
        raise InputError(f"sqltree does not run on '{backend}'. It runs on {', '.join(DIALECTS)}.")
    return DIALECTS[backend]


def parse(text: str) -> sa.URL:
    """The URL for what the user typed, which may be the name of a database file."""
    if "://" not in text and (kind := _FILE_KINDS.get(Path(text).suffix.lower())):
        return sa.URL.create(kind, database=str(Path(text).expanduser().absolute()))
    # A mistyped URL is never echoed: there is no telling which part of it is the password.
    try:
        url = sa.make_url(text)
    except (sa.exc.ArgumentError, ValueError):
        raise InputError(f"The database must be a URL, {_EXAMPLES}.") from None
    if url.host and "@" in f"{url.host}{url.database}":
        raise InputError("The database URL has more than one '@'. In a password, write it as %40.")
    return url.set(drivername="postgresql") if url.drivername == "postgres" else url


def file_of(url: sa.URL) -> Path | None:
    """The file that holds an embedded database."""
    embedded = url.get_backend_name() in _FILE_KINDS.values()
    if not embedded or not url.database or url.database.startswith((":memory:", "file:")):
        return None
    return Path(url.database)


def label(url: sa.URL) -> str:
    """The database's name for messages and the store. The query may hold secrets too."""
    if file := file_of(url):
        return str(file)
    return str(sa.URL.create(url.drivername, url.username, None, url.host, url.port, url.database))


def place(url: sa.URL) -> str:
    """What identifies the database, whichever account or driver reaches it."""
    if file := file_of(url):
        return str(file.resolve())
    return f"{url.host or 'localhost'}{f':{url.port}' if url.port else ''}/{url.database or ''}"


def is_at(labelled: str, url: sa.URL) -> bool:
    """Whether a stored label names this database, whichever account it was reached by."""
    if "://" not in labelled:
        return str(Path(labelled).resolve()) == place(url)
    return place(sa.make_url(labelled)) == place(url)


def without_password(text: str, url: sa.URL) -> str:
    """The text with each of the URL's passwords masked."""
    secrets = ("password", "passwd", "ssl-key-password")
    for password in (url.password, *(v for k, v in url.query.items() if tls_name(k) in secrets)):
        # A password that is also the account's or database's name is no secret to hide.
        if password and password not in (url.username, url.database):
            text = text.replace(str(password), "***").replace(quote(str(password), safe=""), "***")
    return text
