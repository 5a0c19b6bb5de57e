"""MySQL, and MariaDB as a variant of it."""

import re
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from decimal import Decimal
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects.mysql.base import MySQLDialect

from sqltree.db.engines.dialect import Dialect, as_list, kind_of
from sqltree.db.engines.mysql import connecting, interruptible, session_variables
from sqltree.db.engines.runner import Runner
from sqltree.db.engines.spelling import Sql, Unusable, raw
from sqltree.db.relations import Relation, TableName
from sqltree.errors import DatabaseError, SqltreeError
from sqltree.model.columns import Column
from sqltree.model.values import Kind, Value, spell_number

_KINDS = {
    Kind.BOOLEAN: r"(tinyint|bit)\(1\)",
    Kind.INTEGER: r"(tiny|small|medium|big)?int\b|year|decimal\(\d+,0\)",
    Kind.DECIMAL: r"decimal",
    Kind.FLOAT: r"float|double",
    Kind.DATE: r"date\b",
    Kind.DATETIME: r"datetime|timestamp",
    Kind.TEXT: r"(var)?char|(tiny|medium|long)?text|enum|set|uuid",
}

# utf8mb4_bin has the case pairs of an old Unicode: Latin, Greek, Cyrillic and Armenian are sure.
_LOWER_FOLDS = re.compile(
    "[\u00c0-\u021e\u0386-\u03ab\u0400-\u0480\u0490-\u04be\u0531-\u0556\u1e00-\u1e94\u1ea0-\u1ef8"
    "\u212a]"
)
_SMALL_INTEGER = re.compile(r"(tiny|small|medium)?int\b")
_LOCK_SECONDS = 3600
_COMMITS = "commits"
_DENIED = {1044, 1142, 1143, 1227, 1370}
_SERVER_TROUBLE = {1021, 1030, 1037, 1038, 1114, 1205, 1213, 1317, 1412, 1969, 3024}


class MySQL(Dialect):
    """The dialect of MySQL."""

    name = "mysql"
    uses_translate = False
    driver = "mysql+pymysql"
    longest_name = 64
    many_groups_hint = "SQL_BIG_RESULT"
    longest_join_key = 100
    begin_write = ("START TRANSACTION",)
    isolation_variable = "transaction_isolation"
    transactional_ddl = False
    has_booleans = False
    datetime_type = "DATETIME"
    shares_snapshots = True
    copies_rows = True
    single_floats = ("float",)
    zoned_type = "timestamp"

    def new_compiler(self) -> sa.Dialect:
        return MySQLDialect(paramstyle="named")

    def string(self, text: str) -> str:
        # Hex reads the same under NO_BACKSLASH_ESCAPES, and from a client set to utf8mb3.
        if re.search("[\\\\\x00\U00010000-\U0010ffff]", text):
            return f"_utf8mb4 X'{text.encode().hex()}'"
        return super().string(text)

    def number(self, number: Decimal, column: Column) -> str:
        digits = spell_number(number)
        return f"CAST({digits} AS FLOAT)" if self.is_single_float(column) else digits

    def text_type(self, longest: int) -> str:
        return "VARCHAR(255)" if longest <= 255 else "MEDIUMTEXT"

    def as_integer(self, column: Column) -> Sql:
        plain = "unsigned" not in column.native_type and "int" in column.native_type
        return self.column(column.name) if plain else super().as_integer(column)

    def integer_within(self, column: Column, values: range) -> Sql:
        # Arithmetic here has 64 bits and ELT's index 32, so a signed INT needs no guard.
        is_narrow = re.match(
            r"(tiny|small|medium)int|int(?!.*unsigned)|year|bit", column.native_type
        )
        return self.as_integer(column) if is_narrow else super().integer_within(column, values)

    def pick(self, integer: str, weights: Mapping[int, int]) -> str:
        index, choices = as_list(integer, weights)
        return f"ELT({index}, {', '.join(map(str, choices))})"

    def text_hash(self, text: str) -> str:
        return f"CAST(CONV(LEFT(SHA2({text}, 256), 7), 16, 10) AS SIGNED)"

    def place(self, text: Sql, texts: Sequence[str]) -> str:
        return f"FIELD({self.render(text)}, {', '.join(map(self.string, texts))})"

    def cuts_below(self, column: Column, cuts: Sequence[Value], among: int) -> str | None:
        return self._cuts_below_by_search(column, cuts, "INTERVAL({}, {})")

    def operand(self, column: Column) -> Sql:
        if not self.is_zoned(column):
            return super().operand(column)
        # In UTC, whatever the zone of the session that runs the rule. The zero date is NULL.
        seconds = f"NULLIF(UNIX_TIMESTAMP({self.quote(column.name)}), 0)"
        return raw(f"TIMESTAMPADD(SECOND, {seconds}, TIMESTAMP '1970-01-01 00:00:00')")

    def unusable(self, column: Column) -> Unusable | None:
        if not column.kind.is_time or self.is_zoned(column):
            return None
        value, first_day = self.column(column.name), raw("DATE '0001-01-01'")
        return Unusable(value < first_day, value >= first_day, sorts_high=False)

    def text_key(self, column: Column) -> Sql:
        return raw(f"CAST(CONVERT({self.quote(column.name)} USING utf8mb4) AS BINARY)")

    def sortable(self, text: Sql) -> Sql:
        # Under a collation, every sort key is padded to the column's declared length.
        return raw(f"CAST({self.render(text)} AS BINARY)")

    def fetchable(self, value: Sql, column: Column) -> Sql:
        if self.is_single_float(column):
            # The server prints a FLOAT with six digits, which merges neighbours.
            return raw(f"CAST({self.render(value)} AS DOUBLE)")
        return sa.cast(value, sa.Integer) if column.native_type.startswith("bit") else value

    def decimal_text(self, number: Sql, places: int) -> Sql:
        fixed = self.render(self.fixed_text(number, places))
        return raw(f"TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM {fixed}))")

    def exact_text(self, column: Column) -> Sql:
        name = self.quote(column.name)
        if "COLLATE utf8mb4" not in column.native_type:
            name = f"CONVERT({name} USING utf8mb4)"
        return raw(f"{name} COLLATE utf8mb4_bin")

    def replace_stray(self, text: Sql, stray: str, replacement: str) -> Sql:
        found = raw(f"_utf8mb4 X'{stray.encode().hex()}'")
        return sa.func.REPLACE(text, found, raw(self.string(replacement)))

    def lower_folds(self, letter: str) -> bool:
        return bool(_LOWER_FOLDS.match(letter))

    def describe(self, session: Runner, table: TableName) -> Relation | None:
        found = self._catalogue(session, "table_type", "tables", table)
        if not found:
            return None
        fields = "column_name, column_type, collation_name, column_key, extra, ordinal_position"
        rows = sorted(self._catalogue(session, fields, "columns", table), key=lambda row: row[-1])
        columns = tuple(
            Column(
                name,
                kind_of(native, _KINDS),
                f"{native} COLLATE {collation}" if collation else native,
                key == "PRI",
            )
            for name, native, collation, key, extra, _ in rows
            # As SELECT * does. The server itself may add such a column, as a primary key.
            if "INVISIBLE" not in (extra or "")
        )
        return Relation(table, "VIEW" in found[0][0], columns)

    def _catalogue(
        self, session: Runner, fields: str, source: str, table: TableName
    ) -> list[tuple[Any, ...]]:
        schema = self.string(table.schema) if table.schema else "DATABASE()"
        return session.rows(
            f"SELECT {fields} FROM information_schema.{source} "
            f"WHERE table_schema = {schema} AND table_name = {self.string(table.name)}"
        )

    def with_account(self, url: sa.URL) -> sa.URL:
        return connecting.with_account(url)

    def driver_arguments(self, url: sa.URL) -> tuple[sa.URL, dict[str, Any]]:
        is_pymysql = url.get_driver_name() == "pymysql"
        return connecting.pymysql_arguments(url) if is_pymysql else (url, {})

    def configured(self, session: Runner) -> AbstractContextManager[None]:
        if session.connection.dialect.driver == "pymysql":
            interruptible.read_in_short_waits(session.driver)
        return session_variables.configured(session, self.isolation_variable)

    def canceller(self, session: Runner) -> Callable[[], object]:
        thread = session.driver.thread_id()

        def kill() -> None:
            with session.database.session() as other:
                other.run(f"KILL QUERY {int(thread)}")

        return kill

    def error_text(self, error: BaseException) -> str:
        return str(error.args[-1]) if error.args else str(error)

    def is_bad_statement(self, error: sa.exc.DBAPIError) -> bool:
        code = error.orig.args[0] if error.orig and error.orig.args else None
        return code not in _DENIED | _SERVER_TROUBLE

    def begin_snapshot(self, session: Runner) -> None:
        session.notes[_COMMITS] = _status(session, "SESSION"), _status(session, "GLOBAL")
        self.begin_brief_snapshot(session)

    def begin_brief_snapshot(self, session: Runner) -> None:
        session.run("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        session.run("START TRANSACTION WITH CONSISTENT SNAPSHOT, READ ONLY")

    def begin_copy(self, session: Runner, leader: Runner, most_bytes: int) -> None:
        session.notes[_COMMITS] = _status(session, "SESSION"), _status(session, "GLOBAL")
        ((is_read_only, logs_statements),) = session.rows(
            "SELECT @@read_only, @@log_bin AND @@binlog_format <> 'ROW'"
        )
        if is_read_only not in (0, "OFF"):
            raise DatabaseError("the server is read-only")
        # The copy could then lock the rows that it reads, and would be sent to the replicas.
        if logs_statements:
            raise DatabaseError("the server's binlog_format is not ROW")
        session.run(f"SET SESSION max_heap_table_size = {most_bytes // 1024 * 1024}")

    def create_temporary(self, name: str, columns: str) -> str:
        return f"CREATE TEMPORARY TABLE {name} ({columns}) ENGINE = MEMORY"

    def copy_bytes(self, values: int) -> int:
        # There are two tables, and a row is padded.
        return 2 * (values + 12)

    def element(self, index: str, integers: Sequence[int]) -> str:
        return f"(ELT(({index}) + 1, {', '.join(map(str, integers))}) + 0)"

    def narrowest_integer(self, count: int) -> str:
        return "tinyint" if count <= 2**7 else "smallint"

    def saw_no_commit(self, sessions: Sequence[Runner]) -> bool:
        """Whether the server's count of commits has risen by our own only, with all else idle.

        A commit is visible a moment before it is counted, but its thread runs until it is. An XA
        COMMIT may never be counted, so a server that has run one is not trusted.
        """
        leader, scheduler = sessions[0], self.idle_threads(sessions[0])
        if _status(leader, "GLOBAL", "Threads_running") != 1 + scheduler:
            return False
        if _status(leader, "GLOBAL", "Com_xa_commit") != 0:
            return False
        counts = [(s.notes[_COMMITS][0], _status(s, "SESSION")) for s in sessions]
        before, now = leader.notes[_COMMITS][1], _status(leader, "GLOBAL")
        return bool(before >= 0 and now - before == sum(last - first for first, last in counts))

    def idle_threads(self, session: Runner) -> int:
        """How many threads count as running while they wait, as the event scheduler does."""
        return int(session.value("SELECT @@event_scheduler") == "ON")

    def checksum(self, columns: Sequence[Column]) -> Sql:
        # Arithmetic on small integers is twice as fast as writing each of them out as text.
        small = [column for column in columns if _SMALL_INTEGER.match(column.native_type)]
        terms = [
            f"IFNULL({self.render(self.as_integer(column))}, -2147483649) "
            f"* {zlib.crc32(column.name.encode()) >> 9 | 1}"
            for column in small
        ]
        parts = [raw(" + ".join(terms[start : start + 100])) for start in range(0, len(terms), 100)]
        parts += [sa.func.IFNULL(self.group_key(c), raw("'~'")) for c in columns if c not in small]
        return sa.func.SUM(sa.func.CRC32(sa.func.CONCAT_WS(raw("','"), *parts)))

    @contextmanager
    def lock(self, session: Runner, name: str) -> Iterator[None]:
        # Named locks span the server, and their names are short.
        key = f"CONCAT('sqltree ', CRC32(CONCAT_WS('.', DATABASE(), {self.string(name)})))"
        if not session.value(f"SELECT GET_LOCK({key}, {_LOCK_SECONDS})"):
            raise SqltreeError(f"Another sqltree run has been writing {name} for an hour.")
        try:
            yield
        finally:
            session.tidy(f"SELECT RELEASE_LOCK({key})")


def _status(session: Runner, scope: str, name: str = "Handler_commit") -> int:
    """One of the server's counters, or -1 if the server does not tell."""
    found = session.rows(f"SHOW {scope} STATUS LIKE '{name}'")
    return int(found[0][1]) if found else -1


class MariaDB(MySQL):
    """The dialect of MariaDB, where it differs from MySQL's."""

    name = "mariadb"
    driver = "mariadb+pymysql"
    isolation_variable = "tx_isolation"

    def idle_threads(self, session: Runner) -> int:
        return 0
