"""Running a command: the connection options, the two output streams, and exit codes."""

from __future__ import annotations

import json
import logging
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import Any

import click

from sqltree.cli.parameters import given, parameters
from sqltree.errors import GateError, SqltreeError
from sqltree.options.base import Options, Progress, declared
from sqltree.options.connecting import Connection
from sqltree.render.terminal import printable


@dataclass(frozen=True)
class Output:
    """A result as text and as JSON. Either may be a function, which is called only if wanted."""

    text: str | Callable[[], str]
    document: object
    is_code: bool = False
    """Whether the text must reach a pipe unaltered."""


def group(name: str, **attributes: Any) -> Callable[[Callable[..., None]], click.Group]:
    """A group that accepts the shared options too, so they can stand before the command."""
    return click.group(name, params=parameters(Connection), **attributes)


@group("sqltree", context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="sqltree-learn")
def main(**_: object) -> None:
    """Learn a readable tree from data that lives in a database.

    \b
    Start with:
      sqltree demo
    Then, on your own data:
      sqltree load students.csv --table students
      sqltree train grad --table students --target graduated
    """


def command(
    name: str, options: type[Options] = Options, parent: click.Group = main
) -> Callable[[Callable[..., Any]], None]:
    """Make a command of a function that takes a Workspace, then the options that were given.

    It returns an `Output`, or a result that has `str` and `to_dict`.
    """

    def decorate(function: Callable[..., Any]) -> None:
        def run(**parsed: Any) -> None:
            _run(function, options, parsed)

        own = [*parameters(options), *parameters(Connection)]
        parent.add_command(click.Command(name, callback=run, params=own, help=function.__doc__))

    return decorate


def connection() -> Connection:
    """The shared options, from wherever on the command line they stand."""
    return Connection.of(given(Connection, _shared()))


def _shared() -> dict[str, list[Any]]:
    found: dict[str, list[Any]] = {name: [] for name in declared(Connection)}
    context: click.Context | None = click.get_current_context()
    while context:
        for name, repeats in found.items():
            repeats += context.params[name]
        context = context.parent
    return found


def _run(function: Callable[..., Any], options: type[Options], parsed: dict[str, Any]) -> None:
    from sqltree.workspace import connect

    as_json = bool(_shared()["json"])
    try:
        values, shared = given(options, parsed), connection()
        with ExitStack() as stack:
            stack.enter_context(_logging(shared.log_sql))
            stack.enter_context(_ending_cleanly())
            workspace = stack.enter_context(
                connect(shared.db, shared.store, timeout=shared.timeout)
            )
            workspace.database.is_alone = True
            # Drawn on a terminal only, so that a job's log stays clean.
            if "progress" in declared(options) and sys.stderr.isatty():
                values["progress"] = stack.enter_context(_progress_bar())
            result = function(workspace, **values)
    except GateError as error:
        _print(error.result, as_json)
        say(f"A gate failed for {error}")
        sys.exit(error.exit_code)
    except (SqltreeError, OSError) as error:
        exit_code = getattr(error, "exit_code", 1)
        say(f"Error: {error}")
        if as_json:
            click.echo(json.dumps({"error": str(error), "exit_code": exit_code}))
        sys.exit(exit_code)
    _print(result, as_json)
    if exit_code := getattr(result, "exit_code", 0):
        sys.exit(exit_code)


def _print(result: Any, as_json: bool) -> None:
    output = result if isinstance(result, Output) else Output(result.__str__, result.to_dict)
    wanted = output.document if as_json else output.text
    shown = wanted() if callable(wanted) else wanted
    if as_json:
        # Piece by piece: as one text, a long document takes several times its size in memory.
        json.dump(shown, sys.stdout, indent=2, allow_nan=False, default=str)
        click.echo()
    elif output.is_code and not sys.stdout.isatty():
        sys.stdout.write(f"{shown}\n")
    else:
        click.echo(printable(str(shown)))


@contextmanager
def _ending_cleanly() -> Iterator[None]:
    """SIGTERM unwinds as Ctrl-C does, which cancels queries and drops work tables."""
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    except KeyboardInterrupt:
        raise SqltreeError("Interrupted. The step under way was undone.") from None
    finally:
        signal.signal(signal.SIGTERM, usual)


def say(message: str) -> None:
    """A message for the person at the terminal, kept apart from the result."""
    click.echo(printable(message), err=True)


class _Messages(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        say(record.getMessage() + (";" if record.name == "sqltree.sql" else ""))


@contextmanager
def _logging(with_sql: bool) -> Iterator[None]:
    logger, handler = logging.getLogger("sqltree"), _Messages()
    logger.setLevel(logging.DEBUG if with_sql else logging.INFO)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
        logger.setLevel(logging.NOTSET)


@contextmanager
def _progress_bar() -> Iterator[Progress]:
    from rich import progress
    from rich.console import Console

    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeElapsedColumn(),
    )
    with progress.Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Reading the target", total=None)

        def update(stage: str, done: int, total: int) -> None:
            # A task that reaches its total stops its clock, and more stages follow.
            bar.tasks[0].finished_time = None
            bar.update(task, description=printable(stage), completed=done, total=total)

        yield update
