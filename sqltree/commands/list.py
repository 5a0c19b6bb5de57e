"""`sqltree list`: the stored versions, or the runs of jobs."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

from sqltree.commands.command import ValueResult, command
from sqltree.commands.databases import Databases
from sqltree.options.base import Options
from sqltree.render.terminal import table
from sqltree.results import Document, Frame, frame
from sqltree.store import models
from sqltree.store.runs import listed_runs


@dataclass(frozen=True, kw_only=True)
class ListResult(ValueResult[Frame]):
    """Rows of the store: a DataFrame in Python, and a bare array in JSON."""

    rows: Sequence[Document]
    columns: Sequence[str] | None = None
    shown: str

    def value(self) -> Frame:
        return frame(self.rows, columns=self.columns)

    def text(self) -> str:
        return self.shown

    def document(self) -> Any:
        return self.rows

    def to_dict(self) -> Any:
        return self.document()


@command(Options)
def list(databases: Databases, options: Options) -> ListResult:
    """List the stored models. A star marks each name's current version."""
    versions = models.listings(databases.store)
    lines = (
        [
            f"{each.model}@{each.version}{' *' if each.is_current else ''}",
            each.target,
            each.table,
            f"{each.n:,}",
            each.leaves,
            each.created_at,
        ]
        for each in versions
    )
    if versions:
        shown = table(["model", "target", "table", "rows", "leaves", "trained (UTC)"], lines)
    else:
        shown = f"No models are stored in {databases.store.database.label}."
    columns = [field.name for field in fields(models.VersionSummary)]
    return ListResult(rows=[vars(each) for each in versions], columns=columns, shown=shown)


@command(Options)
def runs(databases: Databases, options: Options) -> ListResult:
    """List the runs of jobs."""
    stored = listed_runs(databases.store)
    lines = (
        [run.model, run.run_id, str(run.started_at)[:19], run.outcome, run.version or ""]
        for run in stored
    )
    shown = table(["model", "run", "started (UTC)", "outcome", "version"], lines)
    return ListResult(rows=[vars(run) for run in stored], shown=shown)
