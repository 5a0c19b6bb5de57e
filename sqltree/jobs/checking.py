"""A job's dry run: its files, connections and grants. It leaves nothing changed."""

import os
import time
from dataclasses import dataclass, field
from pathlib import Path

from sqltree.api.commands import Commands
from sqltree.cohort.spec import Table, read_spec
from sqltree.count.trainer import Trainer
from sqltree.db import urls
from sqltree.db.database import Database
from sqltree.db.publishing.ownership import only_ours
from sqltree.db.publishing.publisher import check_name, try_writing
from sqltree.db.relations import TableName
from sqltree.db.snapshot import selection
from sqltree.errors import DatabaseError, InputError
from sqltree.jobs.file import ANSWERS, STEPS, Given, Job
from sqltree.jobs.running import JobResult, Step
from sqltree.load.formats.database import check_source
from sqltree.options.base import declared
from sqltree.options.loading import Load
from sqltree.options.training import Training


def check_job(workspace: Commands, job: Job) -> JobResult:
    checker, result = _Checker(workspace, job.model), JobResult(job.model, outcome="checked")
    with workspace.store.reading() as session:
        is_set_up = session is not None
    if is_set_up:
        workspace.store.prepare()
    else:
        _check_writable(workspace.store.database, TableName("the store"))
    if not job.has("train") and any(map(job.has, ("test", *ANSWERS))):
        workspace.show(job.model)
    for name, options in job.steps:
        start = time.perf_counter()
        try:
            _check_files(name, options)
            message = checker.step(name, options)
        except (InputError, DatabaseError) as error:
            raise type(error)(f"[{name}]: {error}") from None
        result.steps.append(Step(name, "checked", time.perf_counter() - start, message))
    return result


@dataclass
class _Checker:
    workspace: Commands
    model: str
    made: list[str] = field(default_factory=list)
    """The tables that earlier steps will write."""

    def step(self, name: str, options: Given) -> str:
        reads, writes = [], options.get("into") or options.get("view")
        if name == "load":
            writes = options["table"]
            if options.get("source_db"):
                check_source(Load.of(options), self.workspace.database.timeout)
        elif name == "cohort":
            spec = read_spec(options["spec"])
            reads = [table.table for table in vars(spec).values() if isinstance(table, Table)]
            writes = spec.cohort.table
        elif name != "report":
            reads = [options["table"]]
        # A load with layouts makes tables whose names start with the one given.
        later = [table for table in reads if table.lower().startswith(tuple(self.made))]
        for table in set(reads) - set(later):
            self._read(table, options)
        if name == "train" and not later:
            Trainer.checked(self.workspace.database, Training.of(options))
        if writes:
            self._write(name, TableName.parse(writes), options)
            self.made.append(writes.lower())
        return f"Not checked until an earlier step has made it: {', '.join(later)}" if later else ""

    def _read(self, table: str, options: Given) -> None:
        with self.workspace.database.session() as session:
            relation = session.relation(table)
            selection(session, relation, options.get("where"))
            if "key" in options:
                relation.named(options["key"])

    def _write(self, step: str, table: TableName, options: Given) -> None:
        database = self.workspace.database
        _check_writable(database, table, is_view="view" in options)
        if database.exists:
            with database.session() as session:
                check_name(session, table)
                if step != "load" and (old := session.describe(table)):
                    purpose, model = (
                        ("cohort", None) if step == "cohort" else ("scores", self.model)
                    )
                    only_ours(session, purpose, [], options.get("replace", False), model)(old)


def _check_writable(database: Database, table: TableName, *, is_view: bool = False) -> None:
    if (file := urls.file_of(database.engine.url)) and not file.exists():
        _check_folder(file)
        return
    with database.session() as session:
        try:
            try_writing(session, table, is_view)
        except DatabaseError as error:
            raise DatabaseError(f"Cannot write {table} in {database.label}: {error}") from None


def _check_files(step: str, options: Given) -> None:
    for key, path in options.items():
        if key == "file" and options.get("source_db"):
            continue
        option = declared(STEPS[step])[key].option
        if option and option.path == "input" and not os.access(path, os.R_OK):
            raise InputError(f"Cannot read {path}.")
        if option and option.path == "output":
            _check_folder(path)


def _check_folder(path: Path) -> None:
    if not os.access(path.parent, os.W_OK):
        raise InputError(f"Cannot write to the folder {path.parent}.")
