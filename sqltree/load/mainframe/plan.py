"""From a copybook and the options to a plan: which records are read with which layout."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from sqltree.errors import InputError, shell_quoted
from sqltree.load.mainframe.fields import Field, FieldTest, RecordLayout
from sqltree.load.mainframe.flattening import ItemChoices, field_of, flatten
from sqltree.load.mainframe.items import DataItem, plain_name
from sqltree.load.mainframe.pictures import Storage
from sqltree.load.names import MOST_COLUMNS
from sqltree.options.loading import Load

_MOST_COLUMNS_TO_PICK_FROM = 30_000


@dataclass(frozen=True)
class Route:
    """A layout, and the test for the records that have it. With no test, all do."""

    layout: RecordLayout
    when: FieldTest | None


@dataclass(frozen=True)
class Trailer:
    """The record that states how many records the file has."""

    count: Field
    when: FieldTest | None
    """The test for a trailer. Without one, the trailer is the last record."""
    uncounted: int | None
    """How many of the file's records the count leaves out, if the user has said."""


@dataclass(frozen=True)
class ExtractPlan:
    """How to read a file: which records have which layout, and which are skipped or trailers."""

    size: int
    routes: tuple[Route, ...]
    record_type: Field | None
    skipped: FieldTest | None
    trailer: Trailer | None
    length_field: Field | None

    def fields(self) -> list[Field]:
        """The fields of all the layouts."""
        return [column.field for route in self.routes for column in route.layout.columns]


def make_plan(root: DataItem, options: Load, notes: list[str]) -> ExtractPlan:
    """The plan that the options give for a parsed copybook."""
    choices = _choices(root, options)
    record_type = _shared_field(root, options.record_type) if options.record_type else None
    skipped, types = None, {}
    if record_type:
        types = _layout_conditions(root, record_type, options)
        if options.skip_type:
            skipped = FieldTest(record_type, _values(",".join(options.skip_type)))
    trailer = None
    if options.trailer_count:
        counter, uncounted = _trailer_item(root, options.trailer_count)
        own = next((item for item in counter.lineage() if item in types), None)
        trailer = Trailer(field_of(counter, {}), types.pop(own) if own else None, uncounted)
        # What holds the count is no candidate for the other records' layout.
        alternatives = [item for item in counter.lineage() if _shares_bytes(item)]
        choices = replace(choices, omitted=[*choices.omitted, *alternatives[:1]])
    routes = []
    for item, when in types.items():
        chosen = replace(choices, always=[item, *choices.always])
        routes.append(Route(flatten(root, plain_name(item.name), chosen, notes), when))
    if len({route.layout.name for route in routes}) < len(routes):
        raise InputError("Two layouts have the same name. Rename one in the copybook.")
    if record_type:
        _check_distinct([*types.values(), skipped, trailer.when if trailer else None])
    routes = routes or [Route(flatten(root, "", choices, notes), None)]
    for route in routes:
        if record_type and any(record_type.end > table.offset for table in route.layout.slides):
            raise InputError(f"{record_type.label} must come before any OCCURS DEPENDING ON.")
    is_fixed = options.framing == "fixed" and not options.record_length
    if is_fixed and not (record_type or trailer) and (size := routes[0].layout.size) < root.size:
        raise InputError(
            f"The chosen 01 level has {size:,} bytes, and another has {root.size:,}. Say how long "
            "the file's records are with --record-length."
        )
    length = _shared_field(root, options.length_field) if options.length_field else None
    if length and (not length.picture.digits or length.picture.scale):
        raise InputError(f"{length.label} is no whole number, so it cannot be a record's length.")
    return ExtractPlan(
        size=root.size,
        routes=tuple(routes),
        record_type=record_type,
        skipped=skipped,
        trailer=trailer,
        length_field=length,
    )


def _shares_bytes(item: DataItem) -> bool:
    """Whether the item redefines another, or is redefined."""
    areas = item.parent.areas() if item.parent else []
    return any(item in area and len(area) > 1 for area in areas)


def _choices(root: DataItem, options: Load) -> ItemChoices:
    """The options that choose among a copybook's items, with their names looked up."""
    always, sometimes = [], {}
    for rule in options.use:
        if conditional := re.fullmatch(r"(.+?) +if +([^=]+)=(.*)", rule, re.IGNORECASE):
            sometimes[root.find(conditional[1])] = (conditional[2], _values(conditional[3]))
        else:
            always += [root.find(name) for name in rule.split(",")]
    for area in root.all_areas():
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
    return ItemChoices(always, sometimes, omitted, after_occurs, most_columns)


def _shared_field(root: DataItem, name: str) -> Field:
    """The field of that name, which each 01 level may declare again in the same place."""
    first, *others = [field_of(item, {}) for item in root.find_all(name)]
    if any(other != first for other in others):
        raise InputError(f"The copybook has several '{name}' that differ. Write 'NAME OF GROUP'.")
    return first


def _layout_conditions(
    root: DataItem, record_type: Field, options: Load
) -> dict[DataItem, FieldTest]:
    """For each item that --layout names, the test for its records."""
    values: dict[DataItem, tuple[str, ...]] = {}
    for rule in options.layout:
        name, equals, listed = rule.partition("=")
        if not equals:
            raise InputError(f"--layout takes NAME=VALUE, such as STUDENT-REC=S, not '{rule}'.")
        item = root.find(name)
        values[item] = values.get(item, ()) + _values(listed)
    return {item: FieldTest(record_type, listed) for item, listed in values.items()}


def _check_distinct(conditions: list[FieldTest | None]) -> None:
    """Refuse a record type that is listed in more than one of the conditions."""
    listed = Counter(value for one in conditions if one for value in set(one.values))
    for value, times in listed.items():
        if times > 1:
            raise InputError(f"The record type '{value}' is given more than one meaning.")


def _values(listed: str) -> tuple[str, ...]:
    return tuple(value.strip() for value in listed.split(","))


def _trailer_item(root: DataItem, rule: str) -> tuple[DataItem, int | None]:
    """The item that --trailer-count names, and the number after its colon, if it has one."""
    match = re.fullmatch(r"(.*):(\d{1,9})", rule)
    item = root.find(match[1] if match else rule)
    if not item.picture or item.picture.scale or item.picture.storage is Storage.FLOAT:
        raise InputError(f"{item.name} is no whole number, so it cannot be a count of records.")
    return item, int(match[2]) if match else None
