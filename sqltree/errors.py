"""Every error that sqltree raises on purpose, with the exit code it stands for."""

import difflib
import os
import re
from collections.abc import Iterable
from typing import Any


class SqltreeError(Exception):
    """The work failed, though the request was sound."""

    exit_code = 1


class InputError(SqltreeError):
    """The request, or the data it names, is wrong."""

    exit_code = 2


class GateError(SqltreeError):
    """A model did not keep to a limit that was set for it."""

    exit_code = 3

    def __init__(self, message: str, result: Any = None) -> None:
        super().__init__(message)
        self.result = result
        """What the test or the job would have returned."""


class StatementTimeoutError(SqltreeError):
    """A statement ran past the time limit, and was cancelled."""


class DatabaseError(SqltreeError):
    """The database refused a statement."""


class BadStatementError(DatabaseError):
    """The database found fault with the statement itself, not with the account or the server."""


class ConnectionFailedError(SqltreeError):
    """The database could not be reached, or went away."""


class SourceChangedError(SqltreeError):
    """The rows changed while they were being counted."""

    def __str__(self) -> str:
        return (
            "The rows changed while they were being counted, so nothing was stored. Try again "
            "when the table is quiet, and check that neither it nor --where picks rows at random."
        )


class StoreVersionError(SqltreeError):
    """The store's schema is older or newer than this release's."""


def suggestion(name: str, known: Iterable[str]) -> str:
    """A sentence to append to a message about an unknown name: the nearest one, or the choices."""
    by_lower_case = {candidate.lower(): candidate for candidate in known}
    nearest = difflib.get_close_matches(name.lower(), by_lower_case, n=1)
    if nearest:
        return f" Did you mean '{by_lower_case[nearest[0]]}'?"
    choices = sorted(by_lower_case.values())
    if not choices:
        return ""
    return f" There are: {', '.join(choices[:12])}{', ...' if len(choices) > 12 else '.'}"


def shell_quoted(argument: str) -> str:
    """An argument of a suggested command, in double quotes, which both cmd.exe and sh take.

    Only sh reads `$` and a backtick between them, so those are escaped where it is the shell.
    """
    if os.name == "nt":
        # A backslash is special only before a quote, which may be the closing one.
        escaped = re.sub(r'(\\+)(?="|\Z)', r"\1\1", argument).replace('"', '\\"')
    else:
        escaped = re.sub(r'["$`\\]', r"\\\g<0>", argument)
    return f'"{escaped}"'
