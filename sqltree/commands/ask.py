"""`sqltree ask`: a network's rate of the outcome, given some constructs' levels."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated

from sqltree.commands.command import command
from sqltree.commands.databases import Databases
from sqltree.kinds.network.results import Answer, answer
from sqltree.options.base import Option, Scalar
from sqltree.options.models import Stored
from sqltree.store import models


class Ask(Stored, kw_only=False):
    """The options of `ask`."""

    levels: Annotated[
        Mapping[str, Scalar], Option("A construct's level.", "NAME=LEVEL", flags=("--given",))
    ] = field(default_factory=dict)


@command(Ask, examples=["ask tinto --given family=low --given academic=high"])
def ask(databases: Databases, options: Ask) -> Answer:
    """Give a network's rate of the outcome at some constructs' levels."""
    return answer(models.load(databases.store, options.model), options.levels)
