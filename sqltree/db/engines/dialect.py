"""What sqltree needs from an engine that it runs on, beyond its spelling."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from decimal import Decimal
from pkgutil import resolve_name
from typing import Any

import sqlalchemy as sa

from sqltree.db.engines.runner import Runner
from sqltree.db.engines.spelling import Spelling, Sql, raw
from sqltree.db.relations import Relation, TableName
from sqltree.errors import InputError
from sqltree.model.columns import Column
from sqltree.model.values import Kind, Value, kept_digits

_NARROW_INTEGER = re.compile(r"(tiny|small|medium)?int(eger|\(\d+\))?")
_DOUBLE_DIGITS = 15


class Dialect(Spelling, ABC):
    """An engine that sqltree runs on: its abilities, connections and transactions."""

    driver: str
    """The SQLAlchemy driver name to use when a URL gives none."""
    driver_advice = "Install it with pip."
    longest_name = 10_000
    """The limit on a name, in bytes of UTF-8."""
    longest_join_key: int | None = None
    """Subqueries joined on text that is declared longer than this compare every pair of rows."""
    has_hash_joins = False
    """Whether it is sure to join two tables quickly where neither has an index."""
    many_groups_hint = ""
    """A hint to put after SELECT, where there are about as many groups as rows."""
    begin_write: tuple[str, ...] = ("BEGIN",)
    """The statements that start a transaction which writes."""
    has_transactions = True
    has_strict_types = True
    """Whether a column holds only values of its declared type."""
    transactional_ddl = True
    """Whether CREATE, ALTER and DROP can be rolled back."""
    has_usable_foreign_keys = True
    """Whether the store's tables can have foreign keys."""
    nodes_at_once = 4000
    """The most nodes that one statement tests, when it tests several trees."""
    grouping_sets = 0
    """How many grouping sets go in one query, where they are the fastest way to count."""
    is_embedded = False
    """Whether it runs in the client's own process."""
    fetches_arrays = False
    """Whether the driver can return a result's columns as NumPy arrays."""
    caches_blocks_in_process = False
    """Whether the engine keeps all that it has read in the client's own memory."""
    shares_snapshots = False
    """Whether several connections can read the same snapshot."""
    copies_rows = False
    """Whether a large table is counted from a temporary copy. See `db/temporary.py`."""
    runs_scripts = False
    """Whether one call can run several statements."""
    replaces_views = True
    """Whether it has CREATE OR REPLACE VIEW."""
    comments_on_views = False
    double_type = "DOUBLE PRECISION"
    datetime_type = "TIMESTAMP"

    def part(self, module: str, name: str) -> Any:
        """An object from another module in the engine's folder, such as its catalogue.

        It is imported only now, since those modules depend on sessions, which depend on dialects.
        """
        package, _, _ = type(self).__module__.rpartition(".")
        return resolve_name(f"{package}.{module}:{name}")

    def text_type(self, longest: int) -> str:
        """The native type for text of up to this many characters."""
        return "TEXT"

    # Counting

    def residue(self, column: Column, modulus: int) -> Sql:
        """An integer column in 64 bits, and no larger than the modulus of about 2**31."""
        is_narrow = _NARROW_INTEGER.fullmatch(column.native_type.lower())
        value = self.column(column.name)
        needs_modulus = not (is_narrow and self.has_strict_types)
        return sa.cast(value % modulus if needs_modulus else value, sa.BigInteger)

    @abstractmethod
    def text_hash(self, text: str) -> str:
        """SQL for the first 28 bits of the SHA-256 of a text in UTF-8, as an integer."""

    def ascending(self, key: Sql) -> Sql:
        """An ordering with NULL first."""
        return key

    def integer_range(self, column: Column) -> tuple[Sql, Sql, Sql]:
        """Aggregates for an integer column's number of values, its least and its greatest.

        The greatest is text if some values are not integers.
        """
        value = self.as_integer(column) if self.is_boolean(column) else self.column(column.name)
        least, greatest = (self.fetchable(f(value), column) for f in (sa.func.MIN, sa.func.MAX))
        return sa.func.COUNT(value), least, greatest

    def integer_within(self, column: Column, values: range) -> Sql:
        """An integer column of unknown range, as `pick` can take it without overflow.

        Any value but these small ones becomes NULL, or else stays apart from them.
        """
        if self.is_boolean(column):
            return self.as_integer(column)
        is_within = self.column(column.name).between(raw(f"({values[0]})"), raw(f"({values[-1]})"))
        return sa.case((is_within, self.as_integer(column)))

    def pick(self, integer: str, weights: Mapping[int, int]) -> str:
        """The weight of the integer's value as a double, and NULL or 0 for any other value."""
        whens = " ".join(f"WHEN {value} THEN {weight}e0" for value, weight in weights.items())
        return f"CASE {integer} {whens} END"

    def place(self, text: Sql, texts: Sequence[str]) -> str:
        """SQL for the text's position among the texts, from 1. It is NULL or 0 for any other."""
        whens = (f"WHEN {self.string(each)} THEN {place}" for place, each in enumerate(texts, 1))
        return f"CASE {self.render(text)} {' '.join(whens)} END"

    def _cuts_below_by_search(
        self, column: Column, cuts: Sequence[Value], function: str
    ) -> str | None:
        """`cuts_below` by a function that counts the doubles in a list that are at most a value.

        With every sign turned, it counts the cuts that are not below. It serves only where doubles
        compare just as the column's values do.
        """
        numbers = [cut for cut in cuts if type(cut) is Decimal and cut.is_finite()]
        are_exact = len(numbers) == len(cuts) and all(
            kept_digits(cut) <= _DOUBLE_DIGITS and abs(cut.adjusted()) < _DOUBLE_DIGITS
            for cut in numbers
        )
        if column.kind not in (Kind.INTEGER, Kind.FLOAT) or self.is_single_float(column):
            return None
        if not (cuts and are_exact):
            return None
        value = f"{self.render(self.operand(column))} * {self.double(-1.0)}"
        limits = ", ".join(self.double(-float(cut)) for cut in reversed(numbers))
        return f"({len(cuts)} - {function.format(value, limits)})"

    def group_key(self, column: Column) -> Sql:
        """The column as it is grouped and fetched: no value rounded, no spellings merged."""
        if column.kind is Kind.TEXT:
            return self.text_key(column)
        return self.fetchable(self.operand(column), column)

    def fetchable(self, value: Sql, column: Column) -> Sql:
        """One of the column's values, in a form that reaches the client unharmed."""
        return value

    # Joining

    def join_text(self, column: Column) -> Sql:
        """Text or whole numbers as text that equals another column's only if spelt the same."""
        return self.exact_text(column)

    def without_leading_zeros(self, text: Sql) -> Sql:
        return raw(f"TRIM(LEADING '0' FROM {self.render(text)})")

    # The temporary copy, where `copies_rows`

    def begin_copy(self, session: Runner, leader: Runner, most_bytes: int) -> None:
        """Ready a new connection to copy the rows that the leader sees, or raise if it may not."""
        raise NotImplementedError

    def create_temporary(self, name: str, columns: str) -> str:
        """The statement that makes one of the copy's tables."""
        raise NotImplementedError

    def copy_bytes(self, values: int) -> int:
        """The most room that a row takes in the copy's tables, if its values take that much."""
        raise NotImplementedError

    def element(self, index: str, integers: Sequence[int]) -> str:
        """SQL for the integer at an index that counts from 0."""
        raise NotImplementedError

    def narrowest_integer(self, count: int) -> str:
        """The narrowest type for the integers from 0 up to `count`, which is at most 2**15."""
        return "smallint"

    def expect_idling(self, session: Runner) -> None:
        """Keep the server from ending the transaction while other connections do the work."""

    # The catalogue

    @abstractmethod
    def describe(self, session: Runner, table: TableName) -> Relation | None:
        """The table or view of that name, or None if there is none."""

    # Writing

    def insert(self, session: Runner, table: sa.Table, rows: Sequence[Mapping[str, Any]]) -> None:
        """Insert rows that the client holds, all of which have the same columns."""
        session.execute(table.insert(), rows)

    # Connections and transactions

    def require_transactions(self, command: str) -> None:
        if not self.has_transactions:
            raise InputError(
                f"'sqltree {command}' needs transactions, which {self.name.title()} lacks."
            )

    def with_account(self, url: sa.URL) -> sa.URL:
        """The URL with a user and password from the engine's own files, if its driver needs it."""
        return url

    def with_no_password(self, url: sa.URL) -> sa.URL:
        """The URL with an empty password.

        Neither an option file nor the environment then lends one that is another server's.
        """
        return url.set(password="")

    def driver_arguments(self, url: sa.URL) -> tuple[sa.URL, dict[str, Any]]:
        """The URL with its options checked and spelt for the driver, and any other arguments."""
        return url, {}

    def engine_options(self, url: sa.URL) -> dict[str, Any]:
        """Further arguments for SQLAlchemy's `create_engine`."""
        return {}

    def configured(self, session: Runner) -> AbstractContextManager[None]:
        """Gives a connection the settings that sqltree's statements assume."""
        return nullcontext()

    @abstractmethod
    def canceller(self, session: Runner) -> Callable[[], object]:
        """A way to stop the session's running statement, from any thread."""

    def is_interruption(self, error: BaseException) -> bool:
        """Whether an embedded engine stopped for a signal, and swallowed its exception."""
        return False

    def is_locked_out(self, error: BaseException) -> bool:
        """Whether connecting failed only because another process holds the file."""
        return False

    def connection_advice(self, error: BaseException) -> str | None:
        """What to do about a failure to connect, where the engine's error tells."""
        return None

    def error_text(self, error: BaseException) -> str:
        """The driver's message, without the statement that it may quote."""
        return str(error).partition("\nLINE ")[0].strip()

    def is_bad_statement(self, error: sa.exc.DBAPIError) -> bool:
        """Whether the statement is at fault, as opposed to the server or the account."""
        return isinstance(error, sa.exc.ProgrammingError | sa.exc.DataError)

    @abstractmethod
    def begin_snapshot(self, session: Runner) -> None:
        """Start a read-only transaction in which every statement sees the same rows."""

    def begin_brief_snapshot(self, session: Runner) -> None:
        """Start a snapshot that will end soon, and so may hold writers up."""
        self.begin_snapshot(session)

    def expect_large_joins(self, session: Runner) -> None:
        """Tell the planner that joins are large, for the rest of the transaction."""

    def snapshot_is_stale(self, session: Runner) -> bool:
        """Whether rows may have changed, on an engine that cannot always hold a snapshot."""
        return False

    def join_snapshot(self, session: Runner, leader: Runner) -> None:
        """Start a transaction that sees what the leader's sees, or so the engine hopes."""
        self.begin_snapshot(session)

    def saw_no_commit(self, sessions: Sequence[Runner]) -> bool:
        """Whether the server has certainly committed nothing since the first one's snapshot."""
        return False

    def checksum(self, columns: Sequence[Column]) -> Sql | None:
        """An aggregate that tells snapshots apart, if joining one does not guarantee it."""
        return None

    @abstractmethod
    @contextmanager
    def lock(self, session: Runner, name: str) -> Iterator[None]:
        """Keep other sqltree writers that ask for the same name waiting.

        Where a lock lasts for a transaction, as on PostgreSQL, the block is one transaction.
        """


def as_list(integer: str, weights: Mapping[int, int]) -> tuple[str, list[int]]:
    """The weights as a list to pick from: SQL for an index that counts from 1, and the list."""
    first, last = min(weights), max(weights)
    index = integer if first == 1 else f"{integer} - ({first - 1})"
    return index, [weights.get(value, 0) for value in range(first, last + 1)]


def kind_of(native_type: str, kinds: dict[Kind, str]) -> Kind:
    """The first kind whose pattern matches the start of the type's name."""
    for kind, pattern in kinds.items():
        if re.match(pattern, native_type, re.IGNORECASE):
            return kind
    return Kind.OTHER
