"""Checking a value against a type annotation, strictly: "false" is no flag, and 0.5 no count."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import MISSING, fields, is_dataclass
from numbers import Integral, Real
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin

from sqltree.errors import InputError, suggestion

T = TypeVar("T")

_FLAGS = {"true": True, "false": False}
_NUMBERS: dict[type, type] = {int: Integral, float: Real}
_WORDS = {
    str: "text",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    list: "a list",
    dict: "a section",
}


class Untyped(str):
    """Text from the command line or the environment, which may stand for a number or a flag."""


def alternatives(hint: Any) -> list[Any]:
    """The types that an annotation allows, apart from None."""
    hint = get_args(hint)[0] if hasattr(hint, "__metadata__") else hint
    is_union = get_origin(hint) in (Union, UnionType)
    return [each for each in get_args(hint) if each is not NoneType] if is_union else [hint]


def shape(hint: Any) -> Any:
    """The annotation's outer type: list for any sequence, and dict for any mapping."""
    origin = get_origin(hint) or hint
    return {Sequence: list, Mapping: dict}.get(origin, origin)


def convert(hint: Any, value: Any, name: str) -> Any:
    """The value as the first of the annotation's alternatives that it fits."""
    if getattr(value, "shape", None) == ():
        value = value.item()  # NumPy's scalars
    is_many = isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping)
    for option in alternatives(hint):
        wanted, parts = shape(option), get_args(option)
        if wanted is Literal:
            for part in parts if isinstance(value, str) else ():
                if keyword(value) == keyword(part):
                    return part
        elif isinstance(value, Untyped) and wanted in (str, int, float, bool):
            with suppress(ValueError, KeyError):
                return _FLAGS[value.lower()] if wanted is bool else wanted(value)
        elif isinstance(value, Mapping):
            if isinstance(wanted, type) and is_dataclass(wanted):
                return build(wanted, value, name)
            if wanted is dict:
                return {
                    convert(str, key, name): convert(parts[1], item, f"{name}.{key}")
                    for key, item in value.items()
                }
        elif wanted is list:
            return [convert(parts[0], item, name) for item in (value if is_many else [value])]
        elif isinstance(value, _NUMBERS.get(wanted, wanted)) and (
            wanted is bool or not isinstance(value, bool)
        ):
            return value
    raise _wrong_type(hint, value, name)


def _wrong_type(hint: Any, value: Any, name: str) -> InputError:
    words = dict.fromkeys(map(_words, alternatives(hint)))
    wanted = " or ".join(filter(None, words)) or "a function"
    shown = f", not {value!r:.40}" if isinstance(value, str | Real) else ""
    is_quoted = type(value) is str and (value.isdigit() or value in _FLAGS)
    advice = " Leave out the quotes." if is_quoted else ""
    return InputError(f"'{name}' must be {wanted}{shown}.{advice}")


def keyword(typed: str) -> str:
    """A typed word, without its letter case, the width of its letters or a period after it."""
    plain = unicodedata.normalize("NFKC", typed).strip().lower()
    return plain.removesuffix(".") or plain


def _words(hint: Any) -> str:
    """How an error names the type. Empty for one that only Python can give."""
    if shape(hint) is Literal:
        return " or ".join(map(repr, get_args(hint)))
    return _WORDS.get(dict if is_dataclass(hint) else shape(hint), "")


def build(cls: type[T], given: Mapping[str, Any], name: str = "", place: str = "The file") -> T:
    """A dataclass from a section of a file. `name` is the section's, with dots."""
    assert is_dataclass(cls)
    hints = {each.name: each.type for each in fields(cls)}
    section = f"[{name}]" if name else place
    for key in given:
        if key not in hints:
            raise InputError(f"{section} has an unknown key, '{key}'.{suggestion(key, hints)}")
    values = {key: convert(hints[key], given[key], f"{name}.{key}".lstrip(".")) for key in given}
    for field in fields(cls):
        is_required = field.default is MISSING and field.default_factory is MISSING
        if is_required and field.name not in given:
            raise InputError(f"{section} needs '{field.name}'.")
    return cls(**values)
