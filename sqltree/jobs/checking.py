"""A job's dry run: its files, connections and grants. It leaves nothing changed."""

import os
import time
from pathlib import Path

from sqltree.commands.databases import Databases
from sqltree.commands.steps import Destination, Stage
from sqltree.db import urls
from sqltree.db.database import Database
from sqltree.db.publishing.ownership import only_ours
from sqltree.db.publishing.publisher import check_name, try_writing
from sqltree.db.relations import TableName
from sqltree.db.snapshot import selection
from sqltree.errors import DatabaseError, InputError
from sqltree.jobs.briefing import BRIEFING
from sqltree.jobs.file import Job, Section
from sqltree.jobs.running import JobResult, StepResult
from sqltree.options.base import Options
from sqltree.options.models import PER
from sqltree.store import models


def check_job(databases: Databases, job: Job) -> JobResult:
    """Check the store, and then each step as far as the tables that exist so far allow."""
    store = databases.store
    with store.reading() as session:
        is_set_up = session is not None
    if is_set_up:
        store.prepare()
    else:
        _check_writable(store.database, TableName("the store"))
    if job.at(Stage.GATE, Stage.USE) and not job.at(Stage.FIT):
        models.load(store, job.model)
    steps, to_be_made = [], list[str]()
    for section in job.sections:
        start = time.perf_counter()
        try:
            message = _check_section(databases, section, to_be_made)
        except (InputError, DatabaseError) as error:
            raise type(error)(f"[{section.name}]: {error}") from None
        steps.append(StepResult(section.name, "checked", time.perf_counter() - start, message))
    if job.briefing:
        _check_folder(Path(job.briefing.output))
        steps.append(StepResult(BRIEFING, "checked", 0, ""))
    return JobResult(model=job.model, outcome="checked", steps=steps)


def _check_section(databases: Databases, section: Section, to_be_made: list[str]) -> str:
    """Check one step, and add what it writes to `to_be_made`. Says what could not be checked."""
    step, options = section.step, section.options
    _check_files(options, step.paths(options))
    reads = step.reads(options)
    # A load with layouts makes tables whose names start with the one given.
    later = [table for table in reads if table.lower().startswith(tuple(to_be_made))]
    for table in set(reads) - set(later):
        with databases.database.session() as session:
            selection(session, session.relation(table), getattr(options, "where", None))
    if not later:
        step.rehearse(databases, options)
    if destination := step.writes(options):
        _check_destination(databases.database, destination, getattr(options, "replace", False))
        to_be_made.append(destination.name.lower())
    return f"Not checked until an earlier step has made it: {', '.join(later)}" if later else ""


def _check_destination(database: Database, destination: Destination, replace: bool) -> None:
    table = TableName.parse(destination.name)
    _check_writable(database, table, is_view=destination.is_view)
    if database.exists:
        with database.session() as session:
            check_name(session, table)
            if destination.purpose and (old := session.describe(table)):
                only_ours(session, destination.purpose, [], replace, destination.model)(old)


def _check_writable(database: Database, table: TableName, *, is_view: bool = False) -> None:
    if (file := urls.file_of(database.engine.url)) and not file.exists():
        _check_folder(file)
        return
    with database.session() as session:
        try:
            try_writing(session, table, is_view)
        except DatabaseError as error:
            raise DatabaseError(f"Cannot write {table} in {database.label}: {error}") from None


def _check_files(options: Options, paths: dict[str, str]) -> None:
    for name, role in paths.items():
        value = getattr(options, name)
        for path in value if isinstance(value, list) else [value]:
            if role == "input" and not os.access(path, os.R_OK):
                raise InputError(f"Cannot read {path}.")
            if role == "output" and PER in path.name:
                # The folder of such files is made if need be.
                _check_folder(next(p for p in (path, *path.parents) if p.parent.exists()))
            elif role == "output":
                _check_folder(path)


def _check_folder(path: Path) -> None:
    if not os.access(path.parent, os.W_OK):
        raise InputError(f"Cannot write to the folder {path.parent}.")
