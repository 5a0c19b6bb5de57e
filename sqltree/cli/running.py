"""Running a command: the connection options, the two output streams, and exit codes."""

import json
import logging
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import click

from sqltree.cli.parameters import given
from sqltree.commands.command import Command, log_warnings
from sqltree.errors import GateError, SqltreeError
from sqltree.options.base import Progress, declared
from sqltree.options.connecting import Connection
from sqltree.render.terminal import printable


def run_command(
    command: Command[Any, Any], parsed: dict[str, Any], variant: Command[Any, Any] | None = None
) -> None:
    """Run it with the options that Click parsed, print its result, and exit with its code.

    A `variant` runs in the command's place, with those of the options that it takes.
    """
    shared = _shared_options()
    as_json = bool(shared["json"])
    try:
        values = given(command.options, parsed)
        connection = Connection.of(given(Connection, shared))
        if variant:
            command.options.of(values)
            command = variant
            values = {name: values[name] for name in values.keys() & declared(variant.options)}
        with _logging(connection.log_sql):
            result = _result(command, values, connection)
    except GateError as error:
        _print(error.result, as_json)
        _say(f"A gate failed for {error}")
        sys.exit(error.exit_code)
    except (SqltreeError, OSError) as error:
        exit_code = getattr(error, "exit_code", 1)
        _say(f"Error: {error}")
        if as_json:
            click.echo(json.dumps({"error": str(error), "exit_code": exit_code}))
        sys.exit(exit_code)
    _print(result, as_json)
    if exit_code := getattr(result, "exit_code", 0):
        sys.exit(exit_code)


def _shared_options() -> dict[str, list[Any]]:
    """The values of the options that every command has, from wherever on the line they stand."""
    found: dict[str, list[Any]] = {name: [] for name in declared(Connection)}
    context: click.Context | None = click.get_current_context()
    while context:
        for name, repeats in found.items():
            repeats += context.params[name]
        context = context.parent
    return found


def _result(command: Command[Any, Any], values: dict[str, Any], connection: Connection) -> Any:
    """Connect, and call the command's function."""
    # Not at the top, since --help has no use for SQLAlchemy.
    from sqltree.commands.databases import Databases

    with ExitStack() as stack:
        stack.enter_context(_ending_cleanly())
        databases = Databases(connection.db, connection.store, connection.timeout)
        stack.enter_context(databases)
        databases.database.is_alone = True
        # Drawn on a terminal only, so that a job's log stays clean.
        if "progress" in declared(command.options) and sys.stderr.isatty():
            values["progress"] = stack.enter_context(_progress_bar())
        options = command.options.of(values)
        if command.check_command_line:
            command.check_command_line(options)
        return command.function(databases, options)


def _print(result: Any, as_json: bool) -> None:
    """Print the result. Its warnings also go to standard error, unless they are on the screen."""
    if as_json:
        # Piece by piece: as one text, a long document takes several times its size in memory.
        json.dump(result.to_dict(), sys.stdout, indent=2, allow_nan=False, default=str)
        click.echo()
    elif getattr(result, "is_code", False) and not sys.stdout.isatty():
        sys.stdout.write(f"{result.text()}\n")
    else:
        click.echo(printable(str(result)))
    if as_json or not sys.stdout.isatty():
        with _logging(with_sql=False):
            log_warnings(result.notices)


@contextmanager
def _ending_cleanly() -> Iterator[None]:
    """A signal to end unwinds as Ctrl-C does, which cancels queries and drops work tables."""
    # SIGHUP comes when the terminal closes, and SIGBREAK from Ctrl-Break on Windows.
    ending = [s for s in signal.Signals if s.name in ("SIGTERM", "SIGHUP", "SIGBREAK")]
    # One that is ignored, as under nohup, stays so.
    usual = {s: signal.getsignal(s) for s in ending if signal.getsignal(s) != signal.SIG_IGN}

    def interrupt(*_: object) -> None:
        # A closing terminal may send two, and the second would cut the cleaning up short.
        for number in usual:
            signal.signal(number, lambda *_: None)
        raise KeyboardInterrupt

    for number in usual:
        signal.signal(number, interrupt)
    try:
        yield
    except KeyboardInterrupt:
        raise SqltreeError("Interrupted. The step under way was undone.") from None
    finally:
        for number, handler in usual.items():
            signal.signal(number, handler)


def _say(message: str) -> None:
    """A message for the person at the terminal, kept apart from the result."""
    click.echo(printable(message), err=True)


class _Messages(logging.Handler):
    """Writes the package's log to standard error."""

    def emit(self, record: logging.LogRecord) -> None:
        _say(record.getMessage() + (";" if record.name == "sqltree.sql" else ""))


@contextmanager
def _logging(with_sql: bool) -> Iterator[None]:
    """Send the package's log to standard error."""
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
    """Draw a bar on standard error, and give the function that moves it."""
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
