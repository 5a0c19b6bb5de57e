"""The record of each job's runs, and the lock that makes them take turns."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass

import sqlalchemy as sa

from sqltree.db import urls
from sqltree.store import records, schema
from sqltree.store.records import Record, Row
from sqltree.store.store import Store

RUNNING = "running"


@contextmanager
def turn(store: Store, model: str) -> Iterator[None]:
    """A lock that makes the runs of a model's job take turns.

    It is held for a whole run, and let go however the process ends.
    """
    store.check_engine()
    if file := urls.file_of(store.database.engine.url):
        # An open DuckDB connection would lock readers out. SQLite's file lock is portable.
        lock = file.with_name(f".{file.name}.job-lock")
        with closing(sqlite3.connect(lock, timeout=0.2, isolation_level=None)) as holder:
            while not _try_lock(holder):
                pass
            yield
        return
    with store.database.session() as session:
        session.timeout = None
        with session.dialect.lock(session, f"job {model}"):
            yield


def _try_lock(holder: sqlite3.Connection) -> bool:
    """Tries for the lock for a short while, so that a signal can be heard between tries."""
    try:
        holder.execute("BEGIN IMMEDIATE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorname != "SQLITE_BUSY":
            raise
        return False
    return True


@dataclass(frozen=True)
class RunLog:
    """Records one run of a job, and its steps, as they begin and end."""

    store: Store
    model: str
    run_id: int

    @classmethod
    def begin(cls, store: Store, model: str, job: str) -> "RunLog":
        """Records a new run.

        Call it in the job's turn, which shows that any run that is still open was killed.
        """
        with store.writing() as session:
            for table in (schema.RUNS, schema.RUN_STEPS):
                records.update(session, table, {"outcome": "killed"}, model=model, outcome=RUNNING)
            run_id = records.next_number(session, schema.RUNS.c.run_id, model=model)
            opened = {"job": job, "started_at": records.now(), "outcome": RUNNING}
            records.insert(session, schema.RUNS, [opened], model=model, run_id=run_id)
        return cls(store, model, run_id)

    def begin_step(self, step_id: int, step: str) -> None:
        opened = {"step_id": step_id, "step": step, "started_at": records.now(), "outcome": RUNNING}
        with self.store.writing() as session:
            records.insert(session, schema.RUN_STEPS, [opened], **self._key)

    def end_step(self, outcome: str, message: str) -> None:
        self._finish(schema.RUN_STEPS, {"outcome": outcome, "message": message})

    def end(self, outcome: str, message: str | None, version: int | None) -> None:
        self._finish(schema.RUNS, {"outcome": outcome, "message": message, "version": version})

    def _finish(self, table: sa.Table, values: Record) -> None:
        """Closes this run's open row in a table."""
        with self.store.writing() as session:
            closed = values | {"finished_at": records.now()}
            records.update(session, table, closed, outcome=RUNNING, **self._key)

    @property
    def _key(self) -> Record:
        return {"model": self.model, "run_id": self.run_id}


def listed_runs(store: Store) -> list[Row]:
    """Every recorded run, by model and number."""
    with store.reading() as session:
        return records.select(session, schema.RUNS) if session else []
