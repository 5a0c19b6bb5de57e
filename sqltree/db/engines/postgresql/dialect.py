"""PostgreSQL, and the spelling that DuckDB shares with it."""

import os
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from decimal import Decimal
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql.base import PGDialect

from sqltree.db.engines import url_options
from sqltree.db.engines.dialect import Dialect, kind_of
from sqltree.db.engines.runner import Runner
from sqltree.db.engines.spelling import Sql, Unusable, raw
from sqltree.db.relations import Relation, TableName
from sqltree.model.columns import Column
from sqltree.model.values import FOLDS_INTO_ASCII, Kind, Value, spell_number

_KINDS = {
    Kind.OTHER: r".*\]$",
    Kind.BOOLEAN: r"boolean$",
    Kind.INTEGER: r"(smallint|integer|bigint)$|numeric\(\d+,0\)",
    Kind.DECIMAL: r"numeric",
    Kind.FLOAT: r"(real|double precision)$",
    Kind.DATE: r"date$",
    Kind.DATETIME: r"timestamp",
    Kind.TEXT: r"text$|character|bpchar|citext$|uuid$|name$",
}

_LIBPQ_NAMES = {
    "ssl-mode": "sslmode",
    "ssl-ca": "sslrootcert",
    "ssl-cert": "sslcert",
    "ssl-key": "sslkey",
    "ssl-key-password": "sslpassword",
    "ssl-crl": "sslcrl",
}

# Set for each transaction: behind a pooler, the next one may run on another connection.
_WORK_MEMORY = "64MB"
_SETTINGS = (
    "SET LOCAL DateStyle = ISO",
    # Under 1, floats are rounded on their way to the client.
    "SET LOCAL extra_float_digits = 3",
)

# A domain stands for its base type, which may be another domain.
_COLUMNS = """
SELECT a.attname, format_type(t.oid, t.modifier), t.typtype = 'e',
       EXISTS (SELECT FROM pg_index i
               WHERE i.indrelid = c.oid AND i.indisprimary AND a.attnum = ANY (i.indkey)),
       c.relkind IN ('v', 'm')
FROM pg_class c JOIN pg_attribute a ON a.attrelid = c.oid
CROSS JOIN LATERAL (
    WITH RECURSIVE chain AS (
        SELECT oid, typtype, typbasetype, typtypmod, a.atttypmod AS modifier
        FROM pg_type WHERE oid = a.atttypid
        UNION ALL
        SELECT b.oid, b.typtype, b.typbasetype, b.typtypmod, chain.typtypmod
        FROM chain JOIN pg_type b ON b.oid = chain.typbasetype
    )
    SELECT * FROM chain WHERE typtype <> 'd'
) t
WHERE c.oid = to_regclass({table}) AND c.relkind IN ('r', 'p', 'f', 'v', 'm')
  AND a.attnum > 0 AND NOT a.attisdropped
ORDER BY a.attnum
"""


class PostgresSpelling(Dialect):
    """The spelling that PostgreSQL and DuckDB share."""

    comments_on_views = True

    def new_compiler(self) -> sa.Dialect:
        return PGDialect(paramstyle="named")  # type: ignore[no-untyped-call]

    def number(self, number: Decimal, column: Column) -> str:
        digits = spell_number(number)
        if self.is_single_float(column):
            return f"CAST('{digits}' AS REAL)"
        # A long decimal literal can come out one bit off when it is converted to a float.
        if not number.is_finite() or (len(digits) > 15 and column.kind is Kind.FLOAT):
            return f"CAST('{digits}' AS DOUBLE PRECISION)"
        return digits

    def double(self, number: float) -> str:
        return f"CAST('{number!r}' AS DOUBLE PRECISION)"

    def moment(self, moment: date, column: Column) -> str:
        if self.is_zoned(column):
            return f"TIMESTAMPTZ '{moment}+00'"
        return super().moment(moment, column)

    def ascending(self, key: Sql) -> Sql:
        return key.nulls_first()

    def holds_nan(self, column: Column) -> bool:
        return column.native_type.lower().startswith(("real", "double", "float"))

    def unusable(self, column: Column) -> Unusable | None:
        if not self.holds_nan(column):
            return None
        value, nan = self.column(column.name), raw("'NaN'")
        return Unusable(value == nan, value != nan, sorts_high=True)

    def fetchable(self, value: Sql, column: Column) -> Sql:
        # The drivers cannot fetch 'infinity' as a date.
        return sa.cast(value, sa.Text) if column.kind.is_time else value

    def exact_text(self, column: Column) -> Sql:
        text = self.column(column.name)
        if not column.native_type.lower().startswith(("text", "character", "varchar")):
            text = sa.cast(text, sa.Text)
        return sa.collate(text, "C")


class PostgreSQL(PostgresSpelling):
    """The dialect of PostgreSQL."""

    name = "postgresql"
    driver = "postgresql+psycopg"
    driver_advice = 'Install it with: pip install "psycopg[binary]"'
    longest_name = 63
    begin_write = ("BEGIN ISOLATION LEVEL READ COMMITTED", *_SETTINGS)
    shares_snapshots = True
    copies_rows = True
    has_hash_joins = True
    grouping_sets = 16
    single_floats = ("real",)

    def string(self, text: str) -> str:
        # E'' reads the same whatever standard_conforming_strings is set to.
        plain = super().string(text)
        return "E" + plain.replace("\\", "\\\\") if "\\" in text else plain

    def replace_stray(self, text: Sql, stray: str, replacement: str) -> Sql:
        if stray not in FOLDS_INTO_ASCII:
            return super().replace_stray(text, stray, replacement)
        # CHR would be an error in a database whose encoding lacks the letter.
        texts = (f"\\u{ord(stray):04x}", replacement, "g")
        return sa.func.REGEXP_REPLACE(text, *(raw(self.string(each)) for each in texts))

    def holds_nan(self, column: Column) -> bool:
        return super().holds_nan(column) or column.native_type.startswith("numeric")

    def text_hash(self, text: str) -> str:
        digits = f"LEFT(ENCODE(SHA256(CONVERT_TO({text}, 'UTF8')), 'hex'), 7)"
        return f"CAST(CAST('x' || {digits} AS BIT(28)) AS BIGINT)"

    def cuts_below(self, column: Column, cuts: Sequence[Value], among: int) -> str | None:
        return self._cuts_below_by_search(column, cuts, "width_bucket({}, ARRAY[{}])")

    def describe(self, session: Runner, table: TableName) -> Relation | None:
        rows = session.rows(_COLUMNS.format(table=self.string(self.quote_table(table))))
        columns = tuple(
            Column(name, Kind.TEXT if is_enum else kind_of(native, _KINDS), native, is_key)
            for name, native, is_enum, is_key, _ in rows
        )
        return Relation(table, rows[0][-1], columns) if rows else None

    def with_no_password(self, url: sa.URL) -> sa.URL:
        # SQLAlchemy drops an empty password, unless it is an option.
        return url.set(query={"password": "", "passfile": f"{os.devnull}/none", **url.query})

    def driver_arguments(self, url: sa.URL) -> tuple[sa.URL, dict[str, Any]]:
        arguments: dict[str, Any] = {}
        if url.get_driver_name() == "psycopg":
            from psycopg.pq import Conninfo

            known = [option.keyword.decode() for option in Conninfo.get_defaults()]
            url = _with_libpq_names(url)
            url_options.refuse_unknown(url, known)
            # Behind a pooler, a prepared statement stays on a connection that others get.
            arguments["prepare_threshold"] = None
        if "connect_timeout" not in url.query:
            arguments["connect_timeout"] = 15
        return url, arguments

    def canceller(self, session: Runner) -> Callable[[], object]:
        cancel: Callable[[], object] = session.driver.cancel
        return cancel

    def is_bad_statement(self, error: sa.exc.DBAPIError) -> bool:
        denied = "permission denied" in str(error.orig)
        return not denied and super().is_bad_statement(error)

    def begin_snapshot(self, session: Runner) -> None:
        self._begin_counting(session, "READ ONLY")

    def expect_large_joins(self, session: Runner) -> None:
        # A table that was just loaded has no statistics, and is taken to be small.
        session.run("SET LOCAL enable_nestloop = off")
        _expect_large_statements(session)

    def join_snapshot(self, session: Runner, leader: Runner) -> None:
        self._begin_counting(session, "READ ONLY", leader)

    def begin_copy(self, session: Runner, leader: Runner, most_bytes: int) -> None:
        # It is never committed, so a pooler cannot pass the tables on to another client.
        self._begin_counting(session, "", leader)
        self.expect_idling(session)

    def _begin_counting(self, session: Runner, access: str, leader: Runner | None = None) -> None:
        """Start a transaction that sees one snapshot: a new one, or the leader's."""
        session.run(f"BEGIN ISOLATION LEVEL REPEATABLE READ {access}".strip())
        if leader:
            snapshot = leader.value(sa.select(sa.func.pg_export_snapshot()))
            session.run(f"SET TRANSACTION SNAPSHOT {self.string(snapshot)}")
        for setting in _SETTINGS:
            session.run(setting)
        _expect_large_statements(session)

    def create_temporary(self, name: str, columns: str) -> str:
        return f"CREATE TEMPORARY TABLE {name} ({columns}) ON COMMIT DROP"

    def copy_bytes(self, values: int) -> int:
        # A row has a header and a pointer, and is padded.
        return values + 36

    def element(self, index: str, integers: Sequence[int]) -> str:
        return f"(ARRAY{list(integers)})[({index}) + 1]"

    def expect_idling(self, session: Runner) -> None:
        session.run("SET LOCAL idle_in_transaction_session_timeout = 0")

    @contextmanager
    def lock(self, session: Runner, name: str) -> Iterator[None]:
        key = zlib.crc32(f"sqltree {name}".encode())
        # A lock of the session would stay behind on a pooler's connection, held for ever.
        with session.writing():
            # A job holds its lock while other connections do the work.
            self.expect_idling(session)
            session.run(sa.select(sa.func.pg_advisory_xact_lock(key)))
            yield


def _expect_large_statements(session: Runner) -> None:
    # Compiling a long CASE costs far more than the scan that it would speed up.
    session.run("SET LOCAL jit = off")
    # With less, the planner sorts the rows on disk for each grouping set, where it could hash.
    session.run(
        f"SELECT set_config('work_mem', '{_WORK_MEMORY}', true) "
        f"WHERE pg_size_bytes(current_setting('work_mem')) < pg_size_bytes('{_WORK_MEMORY}')"
    )


def _with_libpq_names(url: sa.URL) -> sa.URL:
    """The URL with its TLS options as libpq names them."""
    query = {_LIBPQ_NAMES.get(url_options.tls_name(k), k): v for k, v in url.query.items()}
    if (mode := query.get("sslmode")) and mode != "allow":
        query["sslmode"] = url_options.LIBPQ_MODES[url_options.tls_mode(str(mode))]
    elif not mode and query.get("sslrootcert", "system") != "system":
        # By default, a certificate that fails the check leads to a connection without TLS.
        query["sslmode"] = "verify-full" if os.getenv("PGSSLMODE") == "verify-full" else "verify-ca"
    return url.set(query=query)
