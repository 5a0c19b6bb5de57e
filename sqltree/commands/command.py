"""What a command is: a class of options, a function that gives a result, and perhaps a job step."""

from __future__ import annotations

import inspect
import logging
from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, wraps
from typing import (
    TYPE_CHECKING,
    Any,
    Concatenate,
    Generic,
    ParamSpec,
    TypeVar,
    cast,
    overload,
)

from sqltree.commands.steps import JobStep
from sqltree.model.notices import Notice
from sqltree.options.base import Options, taking
from sqltree.results import Document, Result

if TYPE_CHECKING:
    from sqltree.commands.databases import Databases

log = logging.getLogger("sqltree")

_P = ParamSpec("_P")
_O = TypeVar("_O", bound=Options)
_T = TypeVar("_T")


@dataclass(frozen=True, kw_only=True)
class ValueResult(Result, Generic[_T]):
    """A result whose Python method returns something in it, such as a path or a model."""

    @property
    def is_code(self) -> bool:
        """Whether its text must reach a pipe unaltered, and without its notices."""
        return False

    @abstractmethod
    def value(self) -> _T:
        """What the method returns."""


@dataclass(frozen=True, kw_only=True)
class SqlResult(ValueResult[str]):
    """SQL that is shown in place of being run."""

    sql: str

    @property
    def is_code(self) -> bool:
        return True

    def value(self) -> str:
        return self.sql

    def text(self) -> str:
        return self.sql

    def document(self) -> Document:
        return {"sql": self.sql}


@dataclass(frozen=True)
class Command(Generic[_P, _T]):
    """A command. It is called as its Python method is, with the databases first."""

    options: type[Options]
    function: Callable[[Databases, Any], Any]
    examples: Sequence[str] = ()
    step: JobStep[Any, Any] | None = None
    """None if a job has no use for it."""
    check_command_line: Callable[[Any], None] | None = None
    """Refuses options that make sense only in Python."""

    @cached_property
    def method(self) -> Callable[Concatenate[Databases, _P], _T]:
        """A function with the options as its parameters, which logs the result's warnings."""

        @wraps(self.function)
        def call(databases: Databases, options: Options) -> Any:
            result = self.function(databases, options)
            log_warnings(result.notices)
            return result.value() if isinstance(result, ValueResult) else result

        method: Any = taking(self.options)(call)
        method.__signature__ = method.__signature__.replace(return_annotation=self._returned_type())
        return cast("Callable[Concatenate[Databases, _P], _T]", method)

    def _returned_type(self) -> Any:
        returned = inspect.signature(self.function).return_annotation
        if inspect.isclass(returned) and issubclass(returned, ValueResult):
            return inspect.signature(returned.value).return_annotation
        return returned

    def __call__(self, databases: Databases, /, *args: _P.args, **kwargs: _P.kwargs) -> _T:
        return self.method(databases, *args, **kwargs)


@dataclass(frozen=True)
class command(Generic[_P, _O]):
    """Decorates a function of the databases and these options, to make a `Command` of it.

    The function returns a `Result`. Its docstring is the command's help.
    """

    options: Callable[_P, _O]
    examples: Sequence[str] = ()
    step: JobStep[Any, Any] | None = None
    check_command_line: Callable[[_O], None] | None = None

    @overload
    def __call__(self, function: Callable[[Databases, _O], ValueResult[_T]]) -> Command[_P, _T]: ...

    @overload
    def __call__(self, function: Callable[[Databases, _O], _T]) -> Command[_P, _T]: ...

    def __call__(self, function: Callable[[Databases, _O], Any]) -> Command[_P, Any]:
        options: Any = self.options
        return Command(options, function, self.examples, self.step, self.check_command_line)


def log_warnings(notices: Iterable[Notice]) -> None:
    """Log those of the notices that are warnings."""
    for notice in notices:
        if notice.is_warning:
            log.warning("%s", notice)
