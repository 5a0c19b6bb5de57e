"""From a copybook and the options to a plan: which records are read with which layout."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from sqltree.errors import InputError, shell_quoted
from sqltree.load.mainframe.fields import Condition, Field, Layout
from sqltree.load.mainframe.flattening import Choices, field_of, flatten
from sqltree.load.mainframe.items import Item, plain_name
from sqltree.load.mainframe.pictures import Storage
from sqltree.load.names import MOST_COLUMNS
from sqltree.options.loading import Load

_MOST_COLUMNS_TO_PICK_FROM = 30_000


@dataclass(frozen=True)
class Route:
    layout: Layout
    when: Condition | None


@dataclass(frozen=True)
class Trailer:
    count: Field
    when: Condition | None
    """Without record types, the trailer is the last record."""
    uncounted: int | None
    """How many of the file's records the count leaves out, if the user has said."""


@dataclass(frozen=True)
class Plan:
    size: int
    routes: tuple[Route, ...]
    record_type: Field | None
    skipped: Condition | None
    trailer: Trailer | None
    length_field: Field | None

    def fields(self) -> list[Field]:
        return [column.field for route in self.routes for column in route.layout.columns]


def make_plan(root: Item, options: Load, notes: list[str]) -> Plan:
    choices = _choices(root, options)
    record_type = _record_type(root, options.record_type) if options.record_type else None
    skipped, types = None, {}
    if record_type:
        types = _types(root, record_type, options)
        if options.skip_type:
            skipped = Condition(record_type, _values(",".join(options.skip_type)))
    trailer = None
    if options.trailer_count:
        counter, uncounted = _counter(root, options.trailer_count)
        own = next((item for item in counter.lineage() if item in types), None)
        trailer = Trailer(field_of(counter, {}), types.pop(own) if own else None, uncounted)
        # What holds the count is no candidate for the other records' layout.
        apart = [
            item
            for item in counter.lineage()
            if item.parent and any(item in area and area[1:] for area in item.parent.areas())
        ]
        choices = replace(choices, omitted=[*choices.omitted, *apart[:1]])
    routes = []
    for item, when in types.items():
        chosen = replace(choices, always=[item, *choices.always])
        routes.append(Route(flatten(root, plain_name(item.name), chosen, notes), when))
    if len({route.layout.name for route in routes}) < len(routes):
        raise InputError("Two layouts have the same name. Rename one in the copybook.")
    if record_type:
        _check_distinct([*types.values(), skipped, trailer.when if trailer else None])
    routes = routes or [Route(flatten(root, "", choices, notes), None)]
    for slide in (slide for route in routes for slide in route.layout.slides):
        if record_type and record_type.end > slide.offset:
            raise InputError(f"{record_type.label} must come before any OCCURS DEPENDING ON.")
    is_fixed = options.framing == "fixed" and not options.record_length
    if is_fixed and not (record_type or trailer) and (size := routes[0].layout.size) < root.size:
        raise InputError(
            f"The chosen 01 level has {size:,} bytes, and another has {root.size:,}. Say how long "
            "the file's records are with --record-length."
        )
    length = _record_type(root, options.length_field) if options.length_field else None
    if length and (not length.picture.digits or length.picture.scale):
        raise InputError(f"{length.label} is no whole number, so it cannot be a record's length.")
    return Plan(root.size, tuple(routes), record_type, skipped, trailer, length)


def _choices(root: Item, options: Load) -> Choices:
    always, sometimes = [], {}
    for rule in options.use:
        if conditional := re.fullmatch(r"(.+?) +if +([^=]+)=(.*)", rule, re.IGNORECASE):
            sometimes[root.find(conditional[1])] = (conditional[2], _values(conditional[3]))
        else:
            always += [root.find(name) for name in rule.split(",")]
    for area in (area for item in root.walk() for area in item.areas()):
        if len(both := [item.name for item in area if item in always]) > 1:
            raise InputError(
                f"--use names both {both[0]} and {both[1]}, which describe the same bytes. "
                f"Say when each holds, as in --use {shell_quoted(both[0] + ' if FIELD=VALUE')}."
            )
    names = [name for listed in options.omit for name in listed.split(",")]
    omitted = [item for name in names for item in root.find_all(name)]
    # Each record's length will show whether IBM's way is the right one.
    after_occurs = options.after_occurs or ("slide" if options.has_lengths else None)
    most_columns = _MOST_COLUMNS_TO_PICK_FROM if options.only else MOST_COLUMNS
    return Choices(always, sometimes, omitted, after_occurs, most_columns)


def _record_type(root: Item, name: str) -> Field:
    """Each 01 level may declare the field again."""
    first, *others = [field_of(item, {}) for item in root.find_all(name)]
    if any(other != first for other in others):
        raise InputError(f"The copybook has several '{name}' that differ. Write 'NAME OF GROUP'.")
    return first


def _types(root: Item, record_type: Field, options: Load) -> dict[Item, Condition]:
    values: dict[Item, tuple[str, ...]] = {}
    for rule in options.layout:
        name, equals, listed = rule.partition("=")
        if not equals:
            raise InputError(f"--layout takes NAME=VALUE, such as STUDENT-REC=S, not '{rule}'.")
        item = root.find(name)
        values[item] = values.get(item, ()) + _values(listed)
    return {item: Condition(record_type, listed) for item, listed in values.items()}


def _check_distinct(conditions: list[Condition | None]) -> None:
    listed = Counter(value for one in conditions if one for value in set(one.values))
    for value, times in listed.items():
        if times > 1:
            raise InputError(f"The record type '{value}' is given more than one meaning.")


def _values(listed: str) -> tuple[str, ...]:
    return tuple(value.strip() for value in listed.split(","))


def _counter(root: Item, rule: str) -> tuple[Item, int | None]:
    match = re.fullmatch(r"(.*):(\d{1,9})", rule)
    item = root.find(match[1] if match else rule)
    if not item.picture or item.picture.scale or item.picture.storage is Storage.FLOAT:
        raise InputError(f"{item.name} is no whole number, so it cannot be a count of records.")
    return item, int(match[2]) if match else None
