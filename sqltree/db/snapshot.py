"""One unchanging view of the source, read through a small pool of connections."""

import logging
import queue
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from copy import copy
from dataclasses import dataclass, replace
from typing import Any, TypeVar

import sqlalchemy as sa

from sqltree.db.database import Database
from sqltree.db.engines.dialect import Dialect
from sqltree.db.engines.duckdb.memory_cap import MemoryCap
from sqltree.db.engines.runner import Statement
from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.relations import Relation
from sqltree.db.session import Session
from sqltree.errors import BadStatementError, InputError, SourceChangedError, SqltreeError
from sqltree.model.columns import Column
from sqltree.options.base import Progress

log = logging.getLogger("sqltree")

T = TypeVar("T")
Job = TypeVar("Job")
Fetched = list[tuple[Any, ...]]

_ATTEMPTS = 10


@dataclass(frozen=True)
class Rows:
    """The rows of a table or view that pass some filters."""

    source: sa.FromClause
    filters: tuple[Sql, ...] = ()
    frequency_weight: Sql | None = None
    """How many rows each stands for, if not one."""
    is_sorted: bool = False
    """Whether the source is a query that sorts the table, and does so again in each statement."""

    def count(self, condition: Sql | None = None) -> Sql:
        """The aggregate that counts a group's rows, or those that meet a condition."""
        weight = self.frequency_weight
        if weight is None:
            if condition is None:
                return sa.func.count()
            return sa.func.count(sa.case((condition, raw("1"))))
        each = weight if condition is None else sa.case((condition, weight), else_=0)
        return sa.cast(sa.func.COALESCE(sa.func.SUM(each), raw("0")), sa.BigInteger)

    def sum(self, value: Sql) -> Sql:
        """The aggregate that sums a value, as many times as each row stands for."""
        weight = self.frequency_weight
        return sa.func.SUM(value if weight is None else value * weight)

    def summands(self, measures: Sequence[Sql]) -> Sequence[Sql]:
        """Each row's part of the sums. Where a row stands for several, the count is a sum too."""
        weight = self.frequency_weight
        if weight is None:
            return measures
        return [weight, *(measure * weight for measure in measures)]

    def select(self, *columns: Sql) -> sa.Select[Any]:
        """A query for these expressions over the rows."""
        # Labels keep apart columns that are spelt alike, and give a subquery names to go by.
        labelled = (column.label(f"sqltree_{i}") for i, column in enumerate(columns))
        return sa.select(*labelled).select_from(self.source).where(*self.filters)

    def grouped(self, keys: Sequence[Sql], *aggregates: Sql) -> sa.Select[Any]:
        """A GROUP BY query for the keys, the number of rows, then any further aggregates."""
        positions = (raw(str(i + 1)) for i in range(len(keys)))
        return self.select(*keys, self.count(), *aggregates).group_by(*positions)

    def first(self, count: int, columns: Iterable[Sql]) -> "Rows":
        """The first rows that the engine comes to, with just these columns."""
        some = sa.select(raw("1").label("sqltree_row"), *columns).select_from(self.source)
        return Rows(some.where(*self.filters).limit(count).subquery("sample"))

    def where(self, *filters: Sql) -> "Rows":
        return replace(self, filters=self.filters + filters)


def subquery(text: str, name: str) -> sa.FromClause:
    """A FROM item from a query's text, which SQLAlchemy then need not compile again."""
    return sa.table(sa.quoted_name(f"({text}) {name}", False))


def user_sql(text: str) -> Sql:
    """The user's own SQL in brackets, so that it stays whole inside a statement."""
    # On a line of its own, the bracket is safe from a trailing comment.
    return raw(f"({text}\n)" if "--" in text or "#" in text else f"({text})")


def selection(session: Session, relation: Relation, where: str | None) -> Rows:
    """The rows that the user's own SQL picks, once the engine has accepted it."""
    rows = Rows(session.dialect.table(relation.name))
    if where and where.strip():
        rows = rows.where(user_sql(where))
    with session.reading(), blaming_where(where):
        session.rows(rows.select(raw("1")).limit(0))
    return rows


def user_condition(session: Session, relation: Relation, sql: str, flag: str) -> Sql:
    """The condition that another option than --where gives, once the engine has accepted it."""
    try:
        selection(session, relation, sql.strip() or "nothing")
    except InputError as error:
        raise InputError(str(error).replace("--where", flag, 1)) from None
    return user_sql(sql)


@contextmanager
def blaming_where(where: str | None) -> Iterator[None]:
    """Report a bad statement in the block as a fault of --where, if there is one."""
    try:
        yield
    except BadStatementError as error:
        if not where:
            raise
        raise InputError(f'The database cannot run --where "{where}": {error}') from None


class Snapshot:
    """Runs queries on one unchanging view of the database, over one connection or several."""

    def __init__(
        self, database: Database, leader: Session, stack: ExitStack, progress: Progress | None
    ) -> None:
        self.dialect: Dialect = leader.dialect
        self.database, self.sessions = database, [leader]
        self._stack = stack
        self.progress = progress
        self._cap: MemoryCap | None = None
        self._threads: ThreadPoolExecutor | None = None
        self.copy_connections = 0
        """How many connections a temporary copy of the rows may take. With 0 there is none."""
        self.temporary = stack.enter_context(ExitStack())
        """Holds the temporary copy of the rows, of which there is one at a time."""

    @property
    def width(self) -> int:
        """How many statements can run at once."""
        return len(self.sessions)

    def rows(self, statement: Statement) -> Fetched:
        return self._fetch(self.sessions[0], statement)

    def each(self, stage: str, statements: Sequence[Statement]) -> Iterator[Fetched]:
        """Every statement's rows, in order. Only a few results are held at a time."""
        return self._reported(stage, len(statements), self._results(statements))

    def together(self, stage: str, tasks: Sequence[Callable[["Snapshot"], Any]]) -> list[Any]:
        """Every task's result. They run side by side, each on one connection of the snapshot."""

        def run(session: Session, task: Callable[[Snapshot], Any]) -> Any:
            narrow = copy(self)
            narrow.sessions, narrow.progress = [session], None
            return task(narrow)

        return list(self._reported(stage, len(tasks), self._spread(run, tasks)))

    def read(self, stage: str, reader: Callable[[Session], T]) -> T:
        """Call a reader with the session, for a result that is too large to hold as rows.

        The reader may be called again.
        """
        if self.progress:
            self.progress(stage, 0, 1)
        found = self._checked(self.sessions[0], reader)
        if self.progress:
            self.progress(stage, 1, 1)
        return found

    def on_all(
        self, run: Callable[[Session, Statement], T], statements: Sequence[Statement]
    ) -> list[T]:
        """Run a statement on each connection, all at once."""
        with self._pool() as pool:
            pairs = zip(self.sessions, statements, strict=True)
            running = [pool.submit(run, session, statement) for session, statement in pairs]
            return list(map(_result, running))

    def widen(self, jobs: int, rows: Rows, columns: Sequence[Column]) -> None:
        """Use up to `jobs` connections, if they can be had and all see the same rows."""
        leader = self.sessions[0]
        if jobs < 2 or not self.dialect.shares_snapshots:
            return
        with ExitStack() as extra:
            try:
                for _ in range(jobs - 1):
                    session = extra.enter_context(self.database.session())
                    extra.enter_context(session.reading(leader))
                    self.sessions.append(session)
            except (SqltreeError, sa.exc.TimeoutError) as error:
                log.info("Counting on fewer connections than --jobs allows: %s", error)
            if self._see_same_rows(rows, columns):
                self._stack.push(extra.pop_all())
            else:
                log.info("The table is being written to, so counting on one connection.")
                del self.sessions[1:]

    def cap_memory(self) -> None:
        """Limit an embedded engine's memory while it scans a table.

        The limit is the whole engine's, so it is set only if sqltree has the process to itself.
        """
        leader = self.sessions[0]
        if self.dialect.caches_blocks_in_process and self.database.is_alone and not self._cap:
            self._cap = MemoryCap(leader)
            self._stack.enter_context(self._cap.applied())

    def _see_same_rows(self, rows: Rows, columns: Sequence[Column]) -> bool:
        """Whether all the connections' snapshots hold the same rows."""
        checksum = self.dialect.checksum(columns)
        if checksum is None or len(self.sessions) == 1 or self.dialect.saw_no_commit(self.sessions):
            return True
        statement = self.dialect.render(rows.select(sa.func.count(), checksum))
        first, *others = self.on_all(Session.rows, [statement] * len(self.sessions))
        return all(other == first for other in others)

    def _results(self, statements: Sequence[Statement]) -> Iterator[Fetched]:
        return self._spread(self._fetch, statements)

    def _reported(self, stage: str, count: int, results: Iterator[T]) -> Iterator[T]:
        """The results, with the stage's progress reported as they come."""
        if self.progress and count:
            self.progress(stage, 0, count)
        for done, result in enumerate(results, 1):
            if self.progress:
                self.progress(stage, done, count)
            yield result

    def _spread(self, run: Callable[[Session, Job], T], jobs: Sequence[Job]) -> Iterator[T]:
        """Each job's result in order, with the jobs spread over the connections."""
        if len(self.sessions) == 1:
            yield from (run(self.sessions[0], job) for job in jobs)
            return
        idle: queue.SimpleQueue[Session] = queue.SimpleQueue()
        for session in self.sessions:
            idle.put(session)

        def run_when_idle(job: Job) -> T:
            session = idle.get()
            try:
                return run(session, job)
            finally:
                idle.put(session)

        with self._pool() as pool:
            running = []
            for job in jobs:
                running.append(pool.submit(run_when_idle, job))
                if len(running) > 2 * len(self.sessions):
                    yield _result(running.pop(0))
            while running:
                yield _result(running.pop(0))

    @contextmanager
    def _pool(self) -> Iterator[ThreadPoolExecutor]:
        """The threads for the connections. A failure in the block cancels their statements.

        They are kept between uses, since a deep tree has hundreds of short ones.
        """
        pool = self._threads or self._stack.enter_context(ThreadPoolExecutor(len(self.sessions)))
        self._threads = pool
        try:
            yield pool
        except BaseException:
            self._threads = None
            pool.shutdown(wait=False, cancel_futures=True)
            for session in self.sessions:
                if session.is_busy:
                    session.cancel()
            pool.shutdown()
            raise

    def _fetch(self, session: Session, statement: Statement) -> Fetched:
        return self._checked(session, lambda session: session.rows(statement))

    def _checked(self, session: Session, reader: Callable[[Session], T]) -> T:
        """What the reader returns, unless the snapshot has gone stale meanwhile."""
        found = self._cap.read(reader) if self._cap else reader(session)
        if self.dialect.snapshot_is_stale(session):
            raise _StaleSnapshotError
        return found


def _result(future: Future[T]) -> T:
    """Wait for the result in short steps, since on Windows Ctrl-C does not end a wait."""
    while not future.done():
        wait([future], timeout=0.2)
    return future.result()


class _StaleSnapshotError(SourceChangedError):
    """Something wrote to the database, though perhaps not to the source."""


def with_snapshot(
    database: Database, work: Callable[[Snapshot], T], progress: Progress | None = None
) -> T:
    """Do the work on one snapshot. Where the engine cannot hold one, start again after a write."""
    for _ in range(_ATTEMPTS):
        with ExitStack() as stack:
            session = stack.enter_context(database.session())
            stack.enter_context(session.reading())
            try:
                return work(Snapshot(database, session, stack, progress))
            except _StaleSnapshotError:
                continue
    raise SourceChangedError
