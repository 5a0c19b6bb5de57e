"""How an option is declared, and how given values are checked against the declarations.

A command's options are the fields of a dataclass: `name: Annotated[type, Option(help)] = default`.
"""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import MISSING, dataclass, fields
from datetime import date
from decimal import Decimal
from functools import wraps
from inspect import Parameter, signature
from typing import (
    Annotated,
    Any,
    ClassVar,
    Concatenate,
    Literal,
    NamedTuple,
    ParamSpec,
    Self,
    TypeVar,
    dataclass_transform,
    get_args,
    get_origin,
)

from sqltree.errors import InputError
from sqltree.options.conversion import build

File = str | os.PathLike[str]
Names = str | Sequence[str]
"""Column names: a list, or one string with commas between them."""
Scalar = str | bool | int | float | Decimal | date
Progress = Callable[[str, int, int], None]
"""Told what is being counted, and how many of its queries are done out of how many."""

_P = ParamSpec("_P")
_O = TypeVar("_O", bound="Options")
_S = TypeVar("_S")
_R = TypeVar("_R")


class Limit(NamedTuple):
    """The values that an option allows, as a test and in words."""

    allows: Callable[[Any], bool]
    words: str


def at_least(least: int) -> Limit:
    return Limit(lambda value: value >= least, f"{least} or more")


def between(least: float, most: float) -> Limit:
    return Limit(lambda value: least <= value <= most, f"from {least:,} to {most:,}")


@dataclass(frozen=True)
class Option:
    """What is known of an option beyond its name, its type and its default."""

    help: str
    metavar: str | None = None
    limit: Limit | None = None
    default: str | None = None
    """In words, where the field's own default does not tell."""
    flags: tuple[str, ...] = ()
    """On the command line, if not `--` and the field's name."""
    is_argument: bool = False
    """Whether the command line takes it by position."""
    join: Callable[[Sequence[str]], str] | None = None
    """Makes one text of several. Any other option that is no list can be given only once."""
    path: Literal["input", "output", "maybe"] | None = None
    """A job file takes a path from its own folder. "maybe" is a path if such a file exists."""


class Declared(NamedTuple):
    """One field of a class of options, taken apart."""

    name: str
    type: Any
    default: Any
    option: Option | None
    """None for what only Python can give."""

    @property
    def flag(self) -> str:
        """How the command line spells it."""
        if self.option and self.option.flags:
            return self.option.flags[-1]
        return ("--no-" if self.default is True else "--") + self.name.replace("_", "-")


@dataclass_transform(kw_only_default=True, frozen_default=True)
@dataclass(frozen=True, eq=False, repr=False)
class Options:
    """The base of every command's options. Each subclass becomes a frozen dataclass.

    Its fields are given by keyword, unless it is declared with `kw_only=False`.
    """

    headings: ClassVar[Mapping[str, str]] = {}
    """How --help groups many options: each heading, and their names with blanks between.

    Options that are under no heading are the main ones, and come first.
    """

    def __init_subclass__(cls, *, kw_only: bool = True) -> None:
        # No repr, since a URL among the options may hold a password.
        dataclass(frozen=True, eq=False, repr=False, kw_only=kw_only)(cls)

    @property
    def given(self) -> frozenset[str]:
        """The names of the options that the user set."""
        return frozenset(vars(self).get("_given", ()))

    def __post_init__(self) -> None:
        for name, each in declared(type(self)).items():
            value = getattr(self, name)
            limit = each.option.limit if each.option else None
            if limit and value is not None and not limit.allows(value):
                raise InputError(f"{each.flag} must be {limit.words}, not {value}.")

    @classmethod
    def of(cls, given: Mapping[str, Any], place: str = "The call") -> Self:
        """Options from the user's values, each checked against its type. None is the default.

        `place` names their source in an error.
        """
        values = {k: v for k, v in given.items() if v is not None or k not in declared(cls)}
        return build(cls, values, place=place).with_given(frozenset(values))

    def with_given(self, given: frozenset[str]) -> Self:
        """Record which options the user set, which `dataclasses.replace` forgets."""
        vars(self)["_given"] = given
        return self

    def with_changes(self, **changes: Any) -> Self:
        """A checked copy with these options given too. None puts one back to its default."""
        return self.of({name: getattr(self, name) for name in self.given} | changes)

    def refuse(self, names: Sequence[str], reason: str) -> None:
        """Raise InputError if one of these options, which would have no effect, was changed."""
        for name in names:
            if getattr(self, name) != declared(type(self))[name].default:
                raise InputError(f"{self.flag(name)} {reason}")

    def flag(self, name: str) -> str:
        return declared(type(self))[name].flag


def declared(options: type[Options]) -> dict[str, Declared]:
    """Each field of a class of options, by name."""
    found = {}
    for each in fields(options):
        is_annotated = get_origin(each.type) is Annotated
        hint, option = get_args(each.type) if is_annotated else (each.type, None)
        default = each.default if each.default_factory is MISSING else each.default_factory()
        found[each.name] = Declared(each.name, hint, default, option)
    return found


def taking(
    options: Callable[_P, _O],
) -> Callable[[Callable[[_S, _O], _R]], Callable[Concatenate[_S, _P], _R]]:
    """Give a method the signature of a class of options, and hand it the checked options."""
    cls: Any = options
    declarations = declared(cls)
    parameters = [
        each.replace(
            annotation=declarations[name].type,
            default=each.empty if each.default is each.empty else declarations[name].default,
        )
        for name, each in signature(cls).parameters.items()
    ]
    by_position = [each.name for each in parameters if each.kind is not each.KEYWORD_ONLY]

    def decorate(method: Callable[[_S, _O], _R]) -> Any:
        @wraps(method)
        def call(self: _S, *arguments: Any, **keywords: Any) -> _R:
            given = dict(zip(by_position, arguments, strict=False))
            if len(given) < len(arguments) or given.keys() & keywords:
                raise TypeError(f"{method.__name__}() takes only {by_position} by position, once.")
            return method(self, cls.of(given | keywords, f"{method.__name__}()"))

        own = signature(method)
        this = Parameter("self", Parameter.POSITIONAL_OR_KEYWORD)
        vars(call)["__signature__"] = own.replace(parameters=[this, *parameters])
        return call

    return decorate


def split(names: Names | None) -> list[str]:
    """The names as a list."""
    return names.split(",") if isinstance(names, str) else list(names or ())


def all_of(conditions: Sequence[str]) -> str:
    """One SQL condition that holds where all of these do."""
    # On a line of its own, a bracket is safe from a trailing comment.
    closed = (f"({c}\n)" if "--" in c or "#" in c else f"({c})" for c in conditions if c.strip())
    return " AND ".join(closed)


Reference = Annotated[str, Option("A name, or NAME@3 for one version.", "MODEL", is_argument=True)]
Where = Annotated[
    str | None, Option("Use only the rows that meet this SQL condition.", "SQL", join=all_of)
]
IncludeCollapsed = Annotated[bool, Option("Use cohorts whose records collapse too.")]
Replace = Annotated[bool, Option("Overwrite it even if sqltree did not make it.")]
Codebook = Annotated[
    File | None, Option("Wording for columns and codes, in TOML.", "FILE", path="input")
]
KeepVersions = Annotated[
    int | None,
    Option(
        "Then drop all but the newest N, the current one, and the one for rollback.",
        "N",
        at_least(1),
    ),
]
