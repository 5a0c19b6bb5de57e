"""`sqltree export`: a stored model as SQL, a dbt model or JSON."""

import json
import re
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import Annotated, Literal

from sqltree.commands.command import ValueResult, command
from sqltree.commands.databases import Databases
from sqltree.commands.steps import JobStep, Stage
from sqltree.errors import InputError
from sqltree.kinds import kind_of, scoring_kind
from sqltree.model.model import Model
from sqltree.model.notices import Notice
from sqltree.options.base import File, Names, Option, Replace, split
from sqltree.options.models import OUTPUT_FLAGS, Stored
from sqltree.render.files import new_file
from sqltree.results import Document
from sqltree.score import exports
from sqltree.store import models, portable


class Export(Stored, kw_only=False):
    """The options of `export`."""

    format: Annotated[Literal["sql", "dbt", "json"], Option("What to write.")] = "sql"
    output: Annotated[
        File | None,
        Option("For dbt, a .sql file or a folder.", "FILE", flags=OUTPUT_FLAGS, path="output"),
    ] = None
    _: KW_ONLY
    dialect: Annotated[
        str | None, Option("An engine, or mssql, oracle or db2.", default="the source's")
    ] = None
    table: Annotated[
        str | None, Option("The table to score.", "T", default="the training table")
    ] = None
    ref: Annotated[str | None, Option("For dbt: score this dbt model instead.", "NAME")] = None
    key: Annotated[Names | None, Option("Keep only these columns beside the scores.", "A,B")] = None
    replace: Replace = False

    def __post_init__(self) -> None:
        super().__post_init__()
        unused = {"sql": ["ref"], "dbt": [], "json": ["dialect", "table", "key", "ref"]}
        self.refuse(unused[self.format], f"does not apply to --format {self.format}.")
        if self.output is None:
            self.refuse(["replace"], "goes with -o.")


@dataclass(frozen=True, kw_only=True)
class ExportResult(ValueResult[str]):
    """An exported model. If no file was named, the export itself is the output."""

    content: str
    """Of the main file."""
    options: Export

    @property
    def is_code(self) -> bool:
        return not self.options.output

    def value(self) -> str:
        return self.content

    def text(self) -> str:
        return f"Wrote {self.options.output}" if self.options.output else self.content.rstrip()

    def document(self) -> Document:
        return {"output": self.options.output} if self.options.output else {"sql": self.content}

    def to_dict(self) -> Document:
        if self.options.format == "json" and not self.options.output:
            # With no key added, so that `import` can read it.
            return dict(json.loads(self.content))
        return super().to_dict()


class _ExportStep(JobStep[Export, ExportResult]):
    """`[export]` in a job."""

    def check(self, options: Export) -> None:
        if not options.output:
            raise InputError("[export] needs 'output'.")

    def reads(self, options: Export) -> Sequence[str]:
        return []


@command(
    Export,
    examples=[
        "export grad --dialect mssql --table dbo.freshmen --key student_id",
        "export grad --format dbt --ref stg_cohort -o models/",
    ],
    step=_ExportStep(Stage.USE),
)
def export(databases: Databases, options: Export) -> ExportResult:
    """Write MODEL as SQL that needs no sqltree, as a dbt model, or as JSON for `import`."""
    model = models.load(databases.store, options.model)
    path, others, notices = Path(options.output or ""), {}, list[Notice]()
    if options.format == "json":
        text = portable.to_json(model, kind_of(model))
    else:
        spelling = exports.spelling_of(options.dialect or model.source.dialect)
        scorer = scoring_kind(model).scorer(model, spelling, exports.translated(model, spelling))
        table = options.table or model.source.table
        key = None if options.key is None else ",".join(split(options.key))
        if options.format == "dbt":
            path = _dbt_path(model, path)
            text, schema, notices = exports.dbt_files(
                scorer, spelling, path.stem, table, options.ref, key
            )
            others = {path.with_suffix(".yml"): schema}
        else:
            text, notices = exports.standalone_sql(scorer, spelling, table, key)
    if options.output:
        with ExitStack() as stack:
            for file, content in {path: text, **others}.items():
                stack.enter_context(new_file(file, _is_ours, options.replace)).write(content)
    return ExportResult(content=text, options=options, notices=notices)


def _dbt_path(model: Model, output: Path) -> Path:
    """The file of a dbt model, where `output` is that file or a folder for it."""
    if output.suffix == ".sql":
        return output
    output.mkdir(parents=True, exist_ok=True)
    return output / (re.sub(r"\W", "_", model.name, flags=re.ASCII) + "_scores.sql")


def _is_ours(head: str) -> bool:
    return exports.MARK in head[:30] or portable.FORMAT in head[:30]
