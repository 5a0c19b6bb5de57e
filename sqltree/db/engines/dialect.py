"""What sqltree needs from an engine that it runs on, beyond its spelling."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pkgutil import resolve_name
from typing import Any

import sqlalchemy as sa

from sqltree.db.engines.runner import Runner
from sqltree.db.engines.spelling import Spelling, Sql, raw
from sqltree.db.relations import Relation, TableName
from sqltree.errors import InputError
from sqltree.model.columns import Column
from sqltree.model.values import Kind


class Dialect(Spelling, ABC):
    driver: str
    """The SQLAlchemy driver name to use when a URL gives none."""
    driver_advice = "Install it with pip."
    longest_name = 10_000
    """In bytes of UTF-8."""
    longest_join_key: int | None = None
    """Subqueries joined on text that is declared longer than this compare every pair of rows."""
    many_groups_hint = ""
    """Stands after SELECT, where there are about as many groups as rows."""
    begin_write: tuple[str, ...] = ("BEGIN",)
    has_transactions = True
    has_strict_types = True
    transactional_ddl = True
    has_usable_foreign_keys = True
    nodes_at_once = 4000
    """Of several trees, which one statement tests between them."""
    grouping_sets = 0
    """How many to put in one query, where they are the fastest way to count many columns."""
    shares_subqueries = False
    """Whether it computes a WITH query once, however often it is used."""
    is_embedded = False
    """Whether it runs in the client's own process."""
    fetches_arrays = False
    """Whether the driver can return a result's columns as NumPy arrays."""
    hoards_blocks = False
    """Whether the engine keeps all that it has read in the client's own memory."""
    shares_snapshots = False
    guesses_ranges = False
    """Whether integers' least and greatest values cost a scan that is worth sparing."""
    binds_slowly = False
    """Whether the driver is slower to bind values than the engine is to parse them."""
    replaces_views = True
    comments_on_views = False
    double_type = "DOUBLE PRECISION"
    datetime_type = "TIMESTAMP"

    def part(self, module: str, name: str) -> Any:
        """From another file in the engine's folder, which is imported only when it is needed."""
        return resolve_name(f"{type(self).__module__.rpartition('.')[0]}.{module}:{name}")

    def text_type(self, longest: int) -> str:
        return "TEXT"

    # Counting

    def residue(self, column: Column, modulus: int) -> Sql:
        """An integer column in 64 bits, and no larger than the modulus of about 2**31."""
        is_narrow = re.fullmatch(
            r"(tiny|small|medium)?int(eger|\(\d+\))?", column.native_type.lower()
        )
        value = self.column(column.name)
        return sa.cast(
            value if is_narrow and self.has_strict_types else value % modulus, sa.BigInteger
        )

    def ascending(self, key: Sql) -> Sql:
        """An ordering with NULL first."""
        return key

    def integer_range(self, column: Column) -> tuple[Sql, Sql, Sql]:
        """How many values, the least and the greatest. The last is text if some are no integers."""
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
        """Which of the texts it is, counting from 1. NULL or 0 for none of them."""
        whens = (f"WHEN {self.string(each)} THEN {place}" for place, each in enumerate(texts, 1))
        return f"CASE {self.render(text)} {' '.join(whens)} END"

    def group_key(self, column: Column) -> Sql:
        """The column as it is grouped and fetched: no value rounded, no spellings merged."""
        if column.kind is Kind.TEXT:
            return self.text_key(column)
        return self.fetchable(self.operand(column), column)

    def fetchable(self, value: Sql, column: Column) -> Sql:
        """One of the column's values, in a form that reaches the client unharmed."""
        return value

    # The catalogue

    @abstractmethod
    def describe(self, session: Runner, table: TableName) -> Relation | None: ...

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
        """So that neither an option file nor the environment lends one that is another server's."""
        return url.set(password="")

    def driver_arguments(self, url: sa.URL) -> tuple[sa.URL, dict[str, Any]]:
        """The URL with its options checked and spelt for the driver, and any other arguments."""
        return url, {}

    def engine_options(self, url: sa.URL) -> dict[str, Any]:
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
        return str(error).partition("\nLINE ")[0].strip()

    def is_bad_statement(self, error: sa.exc.DBAPIError) -> bool:
        """Whether the statement is at fault, as opposed to the server or the account."""
        return isinstance(error, sa.exc.ProgrammingError | sa.exc.DataError)

    @abstractmethod
    def begin_snapshot(self, session: Runner) -> None:
        """Start a read-only transaction in which every statement sees the same rows."""

    def begin_brief_snapshot(self, session: Runner) -> None:
        self.begin_snapshot(session)

    def expect_large_joins(self, session: Runner) -> None:
        """A hint to the planner, for the rest of the transaction."""

    def snapshot_is_stale(self, session: Runner) -> bool:
        """For an engine that cannot always hold a snapshot: whether rows may have changed."""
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
    """For picking a weight from a list: an index that counts from 1, and the list."""
    first, last = min(weights), max(weights)
    index = integer if first == 1 else f"{integer} - ({first - 1})"
    return index, [weights.get(value, 0) for value in range(first, last + 1)]


def kind_of(native_type: str, kinds: dict[Kind, str]) -> Kind:
    """The first kind whose pattern matches the start of the type's name."""
    for kind, pattern in kinds.items():
        if re.match(pattern, native_type, re.IGNORECASE):
            return kind
    return Kind.OTHER
