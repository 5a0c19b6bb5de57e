"""`sqltree demo`: the whole job, start to end, on synthetic students."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated

import sqlalchemy as sa

from sqltree.commands.cohort import CohortResult, cohort
from sqltree.commands.command import command
from sqltree.commands.databases import Databases, GivenPlaces
from sqltree.commands.load import load
from sqltree.commands.report import report
from sqltree.commands.test import test
from sqltree.commands.train import train
from sqltree.db.database import Database
from sqltree.db.relations import TableName
from sqltree.demo.extract import LAYOUTS, PREFIX, extract_files
from sqltree.demo.registrar import COHORTS, registrar
from sqltree.errors import InputError, shell_quoted
from sqltree.kinds.results import TestResult, TrainedModel
from sqltree.options.base import File, Option, Options
from sqltree.results import Document, Result
from sqltree.store import models

MODEL = "demo"
_COHORT = PREFIX + "cohort"
_REPORT = "report.html"


class RunDemo(Options, kw_only=False):
    """The options of `demo`."""

    folder: Annotated[File, Option("Where its files go.")] = "sqltree-demo"


@dataclass(frozen=True, kw_only=True)
class Demo(Result):
    """The results of the demo's steps."""

    folder: Path
    database: str
    cohort: CohortResult
    model: TrainedModel
    test: TestResult
    report: Path
    next_commands: Sequence[str]

    def text(self) -> str:
        sections = (
            f"These students are synthetic. Their EBCDIC extract is in {self.folder}, and was "
            f"loaded into {self.database}.",
            *map(str, (self.cohort, self.model, self.test)),
            "\n  ".join(["Try next:", *self.next_commands]),
            f"Open the report: {self.report}",
        )
        return "\n\n".join(sections)

    def document(self) -> Document:
        return {
            "synthetic": True,
            "model": self.model.to_dict(),
            "test": self.test.to_dict(),
            "report": str(self.report),
        }


@command(RunDemo)
def demo(databases: Databases, options: RunDemo) -> Demo:
    """Load a synthetic mainframe extract, build cohorts, train on two and test on the third."""
    folder, files = Path(options.folder), extract_files()
    # The user names none of what this writes, so each name is checked before anything is.
    _check_folder(folder, files)
    tables = _tables_to_load(databases.database)
    _check_model(databases)
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        if not (folder / name).exists():
            (folder / name).write_bytes(content)
    for table in tables:
        load(databases, folder / f"{table}.dat", PREFIX + table, copybook=folder / f"{table}.cpy")
    built = cohort(databases, folder / "cohort.toml")
    model = train(
        databases,
        MODEL,
        built.table,
        "graduated",
        where=f"cohort_year < {COHORTS[-1]}",
        missing={"sat": 0, "sat_math": 0},
        codebook=folder / "codebook.toml",
    )
    where = f"cohort_year = {COHORTS[-1]}"
    tested = test(databases, MODEL, built.table, where=where, audit=["college"])
    title = "Which students graduate? (synthetic data)"
    return Demo(
        folder=folder,
        database=databases.database.label,
        cohort=built,
        model=model,
        test=tested,
        report=report(databases, MODEL, folder / _REPORT, title=title),
        next_commands=_next_commands(databases.given, built.table, folder),
    )


def _next_commands(given: GivenPlaces, table: str, folder: Path) -> list[str]:
    places = ""
    for flag, place in (("--db", given.db), ("--store", given.store)):
        if place:
            # A URL may hold a password, so it is not repeated.
            is_file = isinstance(place, str | Path) and "@" not in str(place)
            places += f" {flag} {shell_quoted(str(place)) if is_file else 'URL'}"
    commands = (
        f"show {MODEL} --rules",
        f"show {MODEL} --sql",
        f"score {MODEL} --table {table} -o scores.csv",
        f"train small --table {table} --target graduated --max-depth 2",
        f"cohort {shell_quoted(str(folder / 'terms.toml'))}",
        f"validate --table {PREFIX}student_terms --target persisted --backtest term",
    )
    return [f"sqltree {line}{places}" for line in commands]


def _check_folder(folder: Path, files: dict[str, bytes]) -> None:
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file. Move it, or give --folder.")
    found = [folder / name for name in files if (folder / name).exists()]
    foreign = [
        path for path in found if not path.is_file() or path.read_bytes() != files[path.name]
    ]
    if not found and (folder / _REPORT).exists():
        foreign.append(folder / _REPORT)
    if foreign:
        raise InputError(f"{foreign[0]} is not as the demo wrote it. Move it, or give --folder.")


def _check_model(databases: Databases) -> None:
    listings = models.listings(databases.store)
    if any(each.model == MODEL and each.table != _COHORT for each in listings):
        raise InputError(
            f"The demo needs the name '{MODEL}', and a model of yours has it. Give another --store."
        )


def _tables_to_load(database: Database) -> list[str]:
    """The tables that no earlier demo has loaded. The students are the same on every run."""
    absent, taken, records = [], [], cache(registrar)
    with database.session(create=True) as session:
        for table, layout in LAYOUTS.items():
            if not (existing := session.describe(TableName(PREFIX + table))):
                absent.append(table)
                continue
            count = sa.select(sa.func.count()).select_from(session.dialect.table(existing.name))
            names = [column.name for column in existing.columns]
            if names != list(layout) or session.value(count) != len(records()[table]):
                taken.append(PREFIX + table)
        if len(absent) == len(LAYOUTS) and session.describe(TableName(_COHORT)):
            taken.append(_COHORT)
    if taken:
        raise InputError(
            f"The demo needs the name '{taken[0]}', and a table of yours has it. Give another --db."
        )
    return absent
