"""Click's parameters, made from a class of options, and the values that they give back."""

from collections.abc import Sequence
from dataclasses import MISSING
from typing import Any, Literal, get_args

import click

from sqltree.errors import InputError
from sqltree.options.base import Declared, Option, Options, declared
from sqltree.options.conversion import Untyped, alternatives, convert, shape
from sqltree.options.training import EVERY_COLUMN


def parameters(options: type[Options]) -> list[click.Parameter]:
    """Click's parameter for each option that the command line takes."""
    return [_parameter(each, each.option) for each in declared(options).values() if each.option]


def _parameter(each: Declared, option: Option) -> click.Parameter:
    """One parameter. Every option can repeat, so that `given` can judge the repeats."""
    if option.is_argument:
        return click.Argument([each.name], metavar=option.metavar)
    first, *_ = alternatives(each.type)
    if first is bool:
        if each.default is None:
            both_ways = f"{each.flag}/--no-{each.flag.removeprefix('--')}"
            return click.Option(
                [both_ways, each.name], is_flag=True, multiple=True, help=option.help
            )
        return click.Option(
            [each.flag, each.name],
            is_flag=True,
            flag_value=not each.default,
            multiple=True,
            help=option.help,
        )
    choices = "|".join(get_args(first)) if shape(first) is Literal else None
    default = option.default or (each.default is not MISSING and each.default)
    return click.Option(
        [*(option.flags or [each.flag]), each.name],
        multiple=True,
        required=each.default is MISSING,
        metavar=option.metavar or choices or ("X" if first is float else "TEXT"),
        help=option.help + (f"  [default: {default}]" if default else ""),
    )


def given(options: type[Options], parsed: dict[str, Any]) -> dict[str, Any]:
    """The options that were set, each with one value of its type."""
    values = {}
    for name, each in declared(options).items():
        if each.option and each.option.is_argument:
            values[name] = parsed[name]
        elif each.option and (repeats := parsed[name]):
            value = _combined(each.type, list(repeats), each.option, each.flag)
            values[name] = convert(each.type, value, each.flag)
    return values


def _combined(hint: Any, repeats: Sequence[Any], option: Option, flag: str) -> Any:
    """One value from an option's repeats.

    Lists add up. Anything else is joined in its own way, or must not contradict itself.
    """
    shapes = {shape(each): each for each in alternatives(hint)}
    if dict in shapes:
        by_key = _by_key(repeats, option, flag, needs_key=len(shapes) == 1)
        inner = get_args(shapes[dict])[1]
        if list in map(shape, alternatives(inner)):
            return {key: [*map(Untyped, ",".join(v).split(","))] for key, v in by_key.items()}
        return {key: _combined(inner, v, option, f"{flag} {key}") for key, v in by_key.items()}
    if list in shapes:
        return ",".join(repeats) if str in shapes else repeats
    first, *others = dict.fromkeys(repeats)
    if others and not option.join:
        raise InputError(f"{flag} is given more than once, with different values. Keep one.")
    one = option.join([first, *others]) if others and option.join else first
    return Untyped(one) if isinstance(one, str) else one


def _by_key(
    repeats: Sequence[str], option: Option, flag: str, *, needs_key: bool
) -> dict[str, list[str]]:
    """The values of each KEY=VALUE, by key. A value with no key is for every column."""
    by_key: dict[str, list[str]] = {}
    for text in repeats:
        # Of several equals signs, a name takes all but the last, and a list all but the first.
        if "=" in text and "A,B" in str(option.metavar):
            key, _, value = text.partition("=")
        else:
            key, _, value = text.rpartition("=")
        if needs_key and not key:
            raise InputError(f"{flag} takes {option.metavar}, not '{text}'.")
        by_key.setdefault(key or EVERY_COLUMN, []).append(value)
    return by_key
