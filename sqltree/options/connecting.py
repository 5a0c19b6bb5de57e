"""The options of every command."""

from typing import Annotated

from sqltree.options.base import Option, Options

DEFAULT_DB = "sqltree.duckdb"


class Places(Options):
    """Where the data and the store are, and how long a statement may take."""

    db: Annotated[
        str | None, Option("Where the data is. Or set SQLTREE_DB.", "URL|FILE", default=DEFAULT_DB)
    ] = None
    store: Annotated[
        str | None,
        Option("Where models are kept. Or set SQLTREE_STORE.", "URL|FILE", default="--db"),
    ] = None
    timeout: Annotated[float | None, Option("Cancel any longer statement.", "SECONDS")] = None


class Connection(Places):
    """The options that every command takes on the command line."""

    json: Annotated[bool, Option("Print one JSON document.")] = False
    log_sql: Annotated[bool, Option("Log every statement to standard error.")] = False
