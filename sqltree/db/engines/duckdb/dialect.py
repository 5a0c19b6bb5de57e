"""DuckDB, the embedded default."""

import json
import os
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from sqltree.db.engines.dialect import kind_of
from sqltree.db.engines.duckdb import slots
from sqltree.db.engines.postgresql.dialect import PostgresSpelling
from sqltree.db.engines.runner import Runner
from sqltree.db.engines.spelling import Spelling, Sql, raw
from sqltree.db.relations import Relation, TableName
from sqltree.model.columns import Column
from sqltree.model.values import Kind, Value

_KINDS = {
    Kind.OTHER: r".*\]$",
    Kind.BOOLEAN: r"boolean$",
    Kind.INTEGER: r"u?(tinyint|smallint|integer|bigint|hugeint)$|decimal\(\d+,0\)",
    Kind.DECIMAL: r"decimal",
    Kind.FLOAT: r"(float|double)$",
    Kind.DATE: r"date$",
    Kind.DATETIME: r"timestamp",
    Kind.TEXT: r"varchar|enum|uuid$",
}

_LOCKED = (
    "Could not set lock",
    # The rest are from Windows or Wine, and only the next is the same in every language.
    "File is already open in",
    "being used by another process",
    "Sharing violation",
)
_NEWER_FILE = "newer version of DuckDB"

# The lengths of an IN list for which list_contains is faster.
_LISTED = range(5, 50)

# Other processes are already kept out by the lock on the file.
_WRITERS = threading.RLock()


class DuckDB(PostgresSpelling):
    """The dialect of DuckDB."""

    name = "duckdb"
    driver = "duckdb"
    # They would block altering a parent, and deleting a model in one transaction.
    has_usable_foreign_keys = False
    # Each takes about 3 MB a thread.
    grouping_sets = 8
    # Past this, a scan for each tree is quicker.
    nodes_at_once = 1500
    is_embedded = True
    has_hash_joins = True
    fetches_arrays = True
    indexes_lists = True
    caches_blocks_in_process = True
    runs_scripts = True
    trims_other_blanks = True
    single_floats = ("float",)

    @property
    def in_routes(self) -> Spelling:
        return _IN_ROUTES

    def lower_folds(self, letter: str) -> bool:
        return letter.isupper() and (letter < "\u2000" or letter == "\u212a")

    def text_hash(self, text: str) -> str:
        return f"CAST('0x' || LEFT(SHA256({text}), 7) AS BIGINT)"

    def place(self, text: Sql, texts: Sequence[str]) -> str:
        # An enumeration looks the text up, where a CASE tries each in turn.
        listed = ", ".join(map(self.string, texts))
        return f"(CAST(enum_code(TRY_CAST({self.render(text)} AS ENUM({listed}))) AS INTEGER) + 1)"

    def cuts_below(self, column: Column, cuts: Sequence[Value], among: int) -> str | None:
        return slots.cuts_below(self, column, cuts)

    def describe(self, session: Runner, table: TableName) -> Relation | None:
        schema = self.string(table.schema) if table.schema else "current_schema()"
        each = (
            f"SELECT '{what}' FROM duckdb_{what}s() WHERE database_name = current_database() "
            f"AND lower(schema_name) = lower({schema}) "
            f"AND lower({what}_name) = lower({self.string(table.name)})"
            for what in ("table", "view")
        )
        found = session.rows(" UNION ALL ".join(each))
        if not found:
            return None
        columns = tuple(
            Column(name, kind_of(native, _KINDS), native, key == "PRI")
            for name, native, _, key, *_ in session.rows(f"DESCRIBE {self.quote_table(table)}")
        )
        return Relation(table, found[0][0] == "view", columns)

    def insert(self, session: Runner, table: sa.Table, rows: Sequence[Mapping[str, Any]]) -> None:
        """The rows go as one JSON text. To bind values, the driver would import pandas."""
        names = list(rows[0])
        columns = ", ".join(map(self.quote, names))
        cells = ", ".join(f"cells[{place}]" for place in range(1, len(names) + 1))
        text = self.string(json.dumps([[row[name] for name in names] for row in rows], default=str))
        parsed = f"""SELECT unnest(from_json({text}, '[["VARCHAR"]]')) AS cells"""
        session.run(f"INSERT INTO {table.name} ({columns}) SELECT {cells} FROM ({parsed})")

    def engine_options(self, url: sa.URL) -> dict[str, Any]:
        if not url.database or url.database.startswith(":memory:"):
            return {}
        file = Path(url.database)
        read_only = file.exists() and not os.access(file, os.W_OK)
        # An idle pooled connection would lock every other process out of the file.
        return {"poolclass": sa.NullPool, "connect_args": {"read_only": read_only}}

    def canceller(self, session: Runner) -> Callable[[], object]:
        interrupt: Callable[[], object] = session.driver.interrupt
        return interrupt

    def error_text(self, error: BaseException) -> str:
        if _NEWER_FILE not in str(error):
            return super().error_text(error)
        return f"it was written by a newer DuckDB than the {version('duckdb')} installed here"

    def connection_advice(self, error: BaseException) -> str | None:
        if _NEWER_FILE not in str(error):
            return None
        return (
            "Upgrade sqltree and duckdb, or make a copy in the older format. In the newer DuckDB: "
            "ATTACH 'yours.duckdb' AS yours; ATTACH 'copy.duckdb' AS older (STORAGE_VERSION "
            "'v1.4.0'); COPY FROM DATABASE yours TO older;"
        )

    def is_interruption(self, error: BaseException) -> bool:
        return "Query interrupted" in str(error)

    def is_locked_out(self, error: BaseException) -> bool:
        return any(words in str(error) for words in _LOCKED)

    def is_bad_statement(self, error: sa.exc.DBAPIError) -> bool:
        return super().is_bad_statement(error) or "Not implemented" in str(error.orig)

    def begin_snapshot(self, session: Runner) -> None:
        session.run("BEGIN TRANSACTION READ ONLY")

    @contextmanager
    def lock(self, session: Runner, name: str) -> Iterator[None]:
        with _WRITERS:
            yield


class _InRoutes(DuckDB):
    """DuckDB's spelling inside a CASE of many conditions, where speed matters more than looks."""

    def trimmed(self, text: Sql) -> Sql:
        """Trim only text that has a space at an end, since TRIM is slow even on other text."""
        ends = (test(text, raw("' '")) for test in (sa.func.prefix, sa.func.suffix))
        return sa.case((sa.or_(*ends), super().trimmed(text)), else_=text)

    def among(self, value: Sql, constants: Sequence[str]) -> Sql:
        """Use list_contains, since DuckDB makes a longer IN a join of the rows of all branches."""
        if len(constants) not in _LISTED:
            return super().among(value, constants)
        return sa.func.list_contains(raw(f"[{', '.join(constants)}]"), value)


_IN_ROUTES = _InRoutes()
