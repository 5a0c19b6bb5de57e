"""`sqltree diff`: how two versions differ."""

from dataclasses import dataclass, fields
from typing import Annotated

from sqltree.commands.command import command
from sqltree.commands.databases import Databases
from sqltree.options.base import Option, Options
from sqltree.render.differences import Differences, differences
from sqltree.results import Document, Result
from sqltree.store import models


class Diff(Options, kw_only=False):
    """The options of `diff`."""

    old: Annotated[str, Option("A model.", is_argument=True)]
    new: Annotated[str, Option("Another.", is_argument=True)]


@dataclass(frozen=True)
class DiffResult(Result, Differences):
    """The rules, columns and settings in which two versions differ."""

    def text(self) -> str:
        return Differences.__str__(self)

    def document(self) -> Document:
        return {field.name: getattr(self, field.name) for field in fields(Differences)}


@command(Diff, examples=["diff grad grad@7"])
def diff(databases: Databases, options: Diff) -> DiffResult:
    """Compare two versions' rules and settings."""
    old, new = models.load(databases.store, options.old), models.load(databases.store, options.new)
    return DiffResult(**vars(differences(old, new)))
