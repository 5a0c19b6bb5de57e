"""Reading a job file. A section names a command, and its keys are that command's options."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

from sqltree.commands.command import Command
from sqltree.commands.steps import JobStep, Stage
from sqltree.commands.table import COMMANDS
from sqltree.errors import InputError, suggestion
from sqltree.jobs.briefing import BRIEFING, Briefing, makes_page
from sqltree.options.base import KeepVersions, Options, declared
from sqltree.options.connecting import Places
from sqltree.options.conversion import Untyped
from sqltree.options.toml_files import read_toml
from sqltree.store.models import check_name

_O = TypeVar("_O", bound=Options)
_VARIABLE = re.compile(r"\$\$|\$\{(\w+)(?::-([^}]*))?\}")


class JobSettings(Places):
    """The keys at the top of a job file."""

    model: str
    keep_versions: KeepVersions = None


@dataclass(frozen=True)
class Section:
    """One step of a job: a command, with its checked options."""

    name: str
    command: Command[Any, Any]
    step: JobStep[Any, Any]
    options: Options
    """Any model in them is the job's, by its bare name."""
    page: int | None = None
    """The place of its page in the briefing, if it has one there."""


@dataclass(frozen=True)
class Job:
    """A job file, with its sections in the order in which they run."""

    path: Path
    settings: JobSettings
    sections: Sequence[Section]
    briefing: Briefing | None = None

    @property
    def model(self) -> str:
        return self.settings.model

    def at(self, *stages: Stage) -> list[Section]:
        return [section for section in self.sections if section.step.stage in stages]


def step_names() -> list[str]:
    """The commands that can be steps of a job. This imports them all."""
    return [words for words, entry in COMMANDS.items() if entry.command.step]


def read_job(path: Path, keep_versions: int | None = None) -> Job:
    """Read and check a job file. `keep_versions` takes the place of the file's own."""
    given = read_toml(path)
    try:
        job = _job(path, _with_underscores(_expanded(given)))
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    settings = replace(
        job.settings,
        db=_location(job.settings.db, path.parent),
        store=_location(job.settings.store, path.parent),
        keep_versions=keep_versions or job.settings.keep_versions,
    )
    return replace(job, settings=settings)


def _job(path: Path, given: dict[str, Any]) -> Job:
    in_file = list(given)
    steps = {
        name: (entry.command, step, given.pop(name))
        for name, entry in COMMANDS.items()
        if name in given and (step := entry.command.step)
    }
    briefing = _briefing(given.pop(BRIEFING)) if BRIEFING in given else None
    if unknown := sorted(set(given) - set(declared(JobSettings))):
        hint = suggestion(unknown[0], [*declared(JobSettings), *step_names(), BRIEFING])
        raise InputError(f"The file has an unknown key, '{unknown[0]}'.{hint}")
    settings = JobSettings.of(given, "The file")
    check_name(settings.model)
    sections = []
    for name, (command, step, content) in steps.items():
        for section in content if isinstance(content, list) else [content]:
            keys, page = _keys(name, section), None
            if briefing and makes_page(command.options, keys):
                keys, page = briefing.keys_for(name, keys), in_file.index(name)
            options = _options(name, command.options, step, keys, settings.model)
            # Old versions go only once the whole job has succeeded.
            if keep := getattr(options, "keep_versions", None):
                if settings.keep_versions:
                    raise InputError("'keep_versions' is given twice.")
                settings = replace(settings, keep_versions=keep)
                options = options.with_changes(keep_versions=None)
            options = _with_full_paths(options, step.paths(options), path.parent)
            sections.append(Section(name, command, step, options, page))
    if briefing:
        if all(section.page is None for section in sections):
            raise InputError(f"[{BRIEFING}] needs a step that makes a page, such as [report].")
        briefing = _with_full_paths(briefing, {"output": "output"}, path.parent)
    sections.sort(key=lambda each: each.step.stage)
    job = Job(path.absolute(), settings, sections, briefing)
    if not sections or len(job.at(Stage.FIT)) > 1:
        raise InputError(
            "A job needs at least one step, and at most one that fits a model, such as [train]."
        )
    return job


def _briefing(section: Any) -> Briefing:
    return Briefing.of(_keys(BRIEFING, section), f"[{BRIEFING}]")


def _keys(name: str, section: Any) -> dict[str, Any]:
    if not isinstance(section, dict):
        raise InputError(f"'{name}' must be a section.")
    return _with_underscores(section)


def _options(
    name: str, options: type[Options], step: JobStep[Any, Any], keys: dict[str, Any], model: str
) -> Options:
    """A section's keys as its command's options, with the job's model among them."""
    for alias, option in step.aliases.items():
        if alias in keys and option not in keys:
            keys[option] = keys.pop(alias)
    if step.stage > Stage.PREPARE:
        if step.model_option in keys:
            raise InputError(f"[{name}] cannot name a model. The file's own 'model' does.")
        keys[step.model_option] = model
    checked = options.of(keys, f"[{name}]")
    step.check(checked)
    return checked


def _with_full_paths(options: _O, paths: Mapping[str, str], folder: Path) -> _O:
    """The options, with each path taken from the job file's folder."""

    def resolved(value: Any, role: str) -> Any:
        if isinstance(value, list):
            return [resolved(item, role) for item in value]
        path = folder / Path(value).expanduser()
        return value if role == "maybe" and not path.is_file() else path

    return options.with_changes(
        **{name: resolved(getattr(options, name), role) for name, role in paths.items()}
    )


def _location(place: str | None, folder: Path) -> str | None:
    """A database's URL as it is, or its file's name taken from the job file's folder."""
    return str(folder / Path(place).expanduser()) if place and ":/" not in place else place


def _with_underscores(section: Mapping[str, Any]) -> dict[str, Any]:
    return {key.replace("-", "_"): value for key, value in section.items()}


def _expanded(value: Any) -> Any:
    """Fill in environment variables. The file is parsed first, so they cannot change its shape."""
    if isinstance(value, dict):
        return {key: _expanded(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_expanded, value))
    if isinstance(value, str) and _VARIABLE.search(value):
        return Untyped(_VARIABLE.sub(_variable, value))
    return value


def _variable(match: re.Match[str]) -> str:
    name, default = match.groups()
    if name is None:
        return "$"
    if (value := os.environ.get(name) or default) is None:
        raise InputError(f"The environment variable {name} is not set.")
    return value
