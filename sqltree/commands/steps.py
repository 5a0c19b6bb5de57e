"""What a job needs to know of a command, to run it as a step and to check it in a dry run."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum, auto
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from sqltree.options.base import Options, declared

if TYPE_CHECKING:
    from sqltree.commands.databases import Databases
    from sqltree.results import Result

_O = TypeVar("_O", bound=Options)
_R = TypeVar("_R", bound="Result")


class Stage(IntEnum):
    """When a step runs in a job."""

    PREPARE = auto()
    """It works on tables, and needs no model."""
    FIT = auto()
    """It stores the job's new version."""
    GATE = auto()
    """It may stop that version from becoming current."""
    USE = auto()
    """It uses the version once that is current."""


class Destination(NamedTuple):
    """A table or a view that a step writes."""

    name: str
    purpose: str | None = None
    """What sqltree must have made an existing one for. None if the step checks that itself."""
    model: str | None = None
    """The model whose output an existing one must hold."""
    is_view: bool = False


@dataclass(frozen=True)
class JobStep(Generic[_O, _R]):
    """A command's part in a job. A command subclasses it where the defaults do not fit."""

    stage: Stage
    model_option: str = "model"
    """After the first stage, the option that takes the job's model."""
    pins_version: bool = True
    """Whether a stored model is given as NAME@VERSION, and not by its bare name."""
    aliases: Mapping[str, str] = field(default_factory=dict)
    """Other keys that a job file may use, and the options that they stand for."""

    def check(self, options: _O) -> None:
        """Refuse options as the file is read, so that they do not fail after an hour's loading."""

    def paths(self, options: _O) -> dict[str, str]:
        """The given options that name files, each with its `Option.path`."""
        return {
            name: each.option.path
            for name, each in declared(type(options)).items()
            if name in options.given and each.option and each.option.path
        }

    def reads(self, options: _O) -> Sequence[str]:
        """The tables that it reads."""
        table = getattr(options, "table", None)
        return [table] if table else []

    def writes(self, options: _O) -> Destination | None:
        """The table or view that it writes."""
        return None

    def rehearse(self, databases: Databases, options: _O) -> None:
        """Make any further checks for a dry run, given that the tables to read exist."""

    def message(self, result: _R) -> str:
        """What to record of the result, without its notices. The first line is its summary."""
        return result.text()
