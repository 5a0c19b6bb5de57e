"""SQLite, where any column can hold any type and LOWER knows only ASCII."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date, datetime
from decimal import Decimal
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects.sqlite.base import SQLiteDialect

from sqltree.db.engines import url_options
from sqltree.db.engines.dialect import Dialect, kind_of
from sqltree.db.engines.runner import Runner
from sqltree.db.engines.spelling import Sql, Unusable, is_among, raw
from sqltree.db.relations import Relation, TableName
from sqltree.model.columns import Column
from sqltree.model.values import Kind, fold, other_cases, spell_number

_KINDS = {
    Kind.BOOLEAN: r"bool",
    Kind.INTEGER: r".*int|(decimal|numeric) *\(\d+(, *0)?\)",
    Kind.TEXT: r".*(char|text|clob)",
    Kind.DECIMAL: r"decimal|numeric",
    Kind.FLOAT: r"real|float|double",
    Kind.DATETIME: r"datetime|timestamp",
    Kind.DATE: r"date",
}
_DRIVER_OPTIONS = (
    "timeout",
    "isolation_level",
    "detect_types",
    "check_same_thread",
    "cached_statements",
    "uri",
)
_BUSY_SECONDS = 60
_STEPS_BETWEEN_SIGNALS = 1_000_000
_DATA_VERSION = "data_version"
_HASH = "sqltree_hash"
_FOLD = "sqltree_fold"
# SQLite's parser makes a chain of ORs as deep as it is long, and stops at a depth of 1,000.
_LONGEST_CHAIN = 100


class SQLite(Dialect):
    """The dialect of SQLite."""

    name = "sqlite"
    driver = "sqlite"
    begin_write = ("BEGIN IMMEDIATE",)
    is_embedded = True
    has_booleans = False
    has_strict_types = False
    replaces_views = False
    double_type = "REAL"

    def new_compiler(self) -> sa.Dialect:
        return SQLiteDialect(paramstyle="named")

    def number(self, number: Decimal, column: Column) -> str:
        return spell_number(number).replace("Infinity", "9e999")

    def moment(self, moment: date, column: Column) -> str:
        if isinstance(moment, datetime):
            return f"'{moment.isoformat(' ', 'milliseconds')}'"
        return f"'{moment}'"

    def operand(self, column: Column) -> Sql:
        # Dates are text here, in several spellings that do not sort together.
        value = self.column(column.name)
        if column.kind is Kind.DATETIME:
            return sa.func.STRFTIME(raw("'%Y-%m-%d %H:%M:%f'"), value)
        return sa.func.DATE(value) if column.kind is Kind.DATE else value

    def as_integer(self, column: Column) -> Sql:
        return self.column(column.name)

    def integer_range(self, column: Column) -> tuple[Sql, Sql, Sql]:
        present, least, _ = super().integer_range(column)
        name = self.quote(column.name)
        return present, least, raw(f"MAX(CASE TYPEOF({name}) WHEN 'real' THEN '' ELSE {name} END)")

    def unusable(self, column: Column) -> Unusable | None:
        if not column.kind.is_number:
            return None
        # An imported CSV file leaves '' in the empty cells of a number column.
        stored_as, text = sa.func.TYPEOF(self.column(column.name)), raw("'text'")
        return Unusable(stored_as == text, stored_as != text, sorts_high=True)

    def text_key(self, column: Column) -> Sql:
        return raw(f"CAST({self.quote(column.name)} AS TEXT) COLLATE BINARY")

    def fixed_text(self, number: Sql, places: int) -> Sql:
        return sa.func.PRINTF(raw(f"'%.{places}f'"), number)

    def join_text(self, column: Column) -> Sql:
        # The plus sign takes away the cast's type affinity, which would rule out an index.
        return raw(f"+{self.render(self.text_key(column))}")

    def without_leading_zeros(self, text: Sql) -> Sql:
        return sa.func.LTRIM(text, raw("'0'"))

    def replace_stray(self, text: Sql, stray: str, replacement: str) -> Sql:
        if stray == "\x00":
            # REPLACE cannot find a NUL, but PRINTF stops at one.
            return sa.func.PRINTF(raw("'%s'"), text)
        return sa.func.REPLACE(text, sa.func.CHAR(ord(stray)), raw(self.string(replacement)))

    def text_hash(self, text: str) -> str:
        return f"{_HASH}(CAST({text} AS TEXT))"

    def fold_letters(self, text: Sql, letters: str) -> Sql:
        # SQLite has no TRANSLATE, and a REPLACE for each letter can nest deeper than it parses.
        return sa.Function(_FOLD, text)

    def text_in(self, column: Column, texts: Sequence[str]) -> Sql:
        keys = [fold(text) for text in texts]
        lowered = self.lowered(self.with_strays_for(keys, column))
        tests: list[Sql] = [
            lowered.bool_op("GLOB")(raw(self.string(_either_case(key))))
            for key in keys
            if any(map(other_cases, key))
        ]
        if plain := [raw(self.string(key)) for key in keys if not any(map(other_cases, key))]:
            tests.append(is_among(lowered, plain))
        chains = [
            sa.or_(*tests[start : start + _LONGEST_CHAIN])
            for start in range(0, len(tests), _LONGEST_CHAIN)
        ]
        if len(chains) == 1:
            return chains[0]
        return sa.or_(*(raw(f"({self.render(chain)})") for chain in chains))

    def describe(self, session: Runner, table: TableName) -> Relation | None:
        found = self._catalogue(session, "type", table)
        if not found:
            return None
        schema = self.quote(table.schema or "main")
        rows = session.rows(f"PRAGMA {schema}.table_xinfo({self.string(table.name)})")
        columns = tuple(
            Column(name, self._kind(session, table, name, declared), declared, bool(key))
            for _, name, declared, _, _, key, hidden in rows
            if hidden != 1
        )
        return Relation(table, found == "view", columns)

    def _kind(self, session: Runner, table: TableName, name: str, declared: str) -> Kind:
        """A column's kind by its declared type, or by its values if it has none."""
        if declared not in ("", "NUM", "ANY"):
            return kind_of(declared, _KINDS)
        # Computed columns, of a view or of CREATE TABLE AS, have no useful declared type.
        value = self.quote(name)
        spellings = {
            Kind.INTEGER: f"TYPEOF({value}) = 'integer'",
            Kind.FLOAT: f"TYPEOF({value}) IN ('integer', 'real')",
            Kind.DATE: f"{value} = DATE({value})",
            Kind.DATETIME: f"{value} GLOB '????-??-??*' AND DATETIME({value}) IS NOT NULL",
            Kind.TEXT: f"TYPEOF({value}) <> 'blob'",
        }
        always = ", ".join(f"MIN(IFNULL({test}, 0))" for test in spellings.values())
        (fits,) = session.rows(
            f"SELECT {always} FROM {self.quote_table(table)} WHERE TRIM({value}) <> ''"
        )
        kinds = (kind for kind, fit in zip(spellings, fits, strict=True) if fit != 0)
        return next(kinds, Kind.OTHER)

    def _catalogue(self, session: Runner, field: str, table: TableName) -> str | None:
        schema = table.schema or "main"
        if schema not in {row[1] for row in session.rows("PRAGMA database_list")}:
            return None
        found: str | None = session.value(
            f"SELECT {field} FROM {self.quote(schema)}.sqlite_master "
            f"WHERE type IN ('table', 'view') AND name = {self.string(table.name)} COLLATE NOCASE"
        )
        return found

    def driver_arguments(self, url: sa.URL) -> tuple[sa.URL, dict[str, Any]]:
        # With uri=true, the other options are SQLite's own.
        if "uri" not in url.query:
            url_options.refuse_unknown(url, _DRIVER_OPTIONS)
        return url, {} if "timeout" in url.query else {"timeout": _BUSY_SECONDS}

    @contextmanager
    def configured(self, session: Runner) -> Iterator[None]:
        # Once for a connection, since replacing a function fails while a statement is open.
        if _FOLD not in session.connection.info:
            session.driver.create_function(
                _FOLD, 1, lambda text: text and fold(text), deterministic=True
            )
            session.driver.create_function(_HASH, 1, _text_hash, deterministic=True)
            session.connection.info[_FOLD] = True
        yield

    def canceller(self, session: Runner) -> Callable[[], object]:
        if session.database.owns_engine:
            # Python hears a signal only while its own code runs.
            session.driver.set_progress_handler(lambda: None, _STEPS_BETWEEN_SIGNALS)
        interrupt: Callable[[], object] = session.driver.interrupt
        return interrupt

    def is_interruption(self, error: BaseException) -> bool:
        return getattr(error, "sqlite_errorname", None) == "SQLITE_INTERRUPT"

    def is_bad_statement(self, error: sa.exc.DBAPIError) -> bool:
        code = getattr(error.orig, "sqlite_errorname", "SQLITE_ERROR")
        return code == "SQLITE_ERROR"

    def begin_snapshot(self, session: Runner) -> None:
        if session.value("PRAGMA journal_mode") == "wal":
            session.run("BEGIN")
        else:
            # Without WAL an open read blocks every writer, so watch for changes instead.
            session.notes[_DATA_VERSION] = session.value("PRAGMA data_version")

    def begin_brief_snapshot(self, session: Runner) -> None:
        session.run("BEGIN")

    def snapshot_is_stale(self, session: Runner) -> bool:
        watched = session.notes.get(_DATA_VERSION)
        return watched is not None and watched != session.value("PRAGMA data_version")

    @contextmanager
    def lock(self, session: Runner, name: str) -> Iterator[None]:
        # BEGIN IMMEDIATE already admits one writer at a time.
        yield


def _either_case(key: str) -> str:
    """A GLOB pattern that matches the key, whichever case its letters beyond ASCII are in."""
    return "".join(
        f"[{letter}{other_cases(letter)}]" if other_cases(letter) or letter in "*?[" else letter
        for letter in key
    )


def _text_hash(text: str | None) -> int | None:
    """`text_hash` as a function, since SQLite has no hash of its own."""
    return None if text is None else int(hashlib.sha256(text.encode()).hexdigest()[:7], 16)
