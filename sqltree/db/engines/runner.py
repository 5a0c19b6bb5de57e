"""What a dialect may ask of a session. Sessions depend on dialects, and never the other way."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol

import sqlalchemy as sa

Statement = str | sa.ClauseElement


class Origin(Protocol):
    """The database that a session belongs to."""

    engine: sa.Engine
    label: str
    timeout: float | None
    owns_engine: bool

    def session(self) -> AbstractContextManager["Runner"]: ...

    def explain(self, error: BaseException) -> str: ...


class Runner(Protocol):
    """A session, as a dialect sees it. `Session` has the meaning of each member."""

    database: Origin
    connection: sa.Connection
    driver: Any
    notes: dict[str, Any]
    longest_statement: int | None

    def run(self, statement: Statement) -> int: ...

    def rows(self, statement: Statement) -> list[tuple[Any, ...]]: ...

    def value(self, statement: Statement) -> Any: ...

    def execute(
        self, statement: sa.Executable, rows: Sequence[Mapping[str, Any]] | None = None
    ) -> object: ...

    def tidy(self, statement: Statement) -> None: ...

    def writing(self) -> AbstractContextManager[None]: ...
