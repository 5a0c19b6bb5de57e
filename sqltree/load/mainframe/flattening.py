"""From the tree of items to a layout: one side of each REDEFINES, and a column per occurrence."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count

from sqltree.errors import InputError
from sqltree.load.mainframe.fields import (
    Field,
    FieldTest,
    LayoutColumn,
    RecordLayout,
    Requirement,
    VariableTable,
)
from sqltree.load.mainframe.items import FILLER, DataItem, plain_name
from sqltree.load.mainframe.pictures import Picture, Storage
from sqltree.load.mainframe.source_lines import copybook_error
from sqltree.load.names import MOST_COLUMNS

_LONGEST_DATE = 10
_MOST_NAMED = 20

_Subscripts = Mapping[DataItem, int]
_When = tuple[FieldTest, ...]


@dataclass(frozen=True)
class ItemChoices:
    """What the user has said about the copybook."""

    always: Sequence[DataItem] = ()
    """Items to read, whatever else describes their bytes. Earlier ones win."""
    sometimes: Mapping[DataItem, tuple[str, tuple[str, ...]]] = field(default_factory=dict)
    """Items to read where the named field has one of these values."""
    omitted: Sequence[DataItem] = ()
    after_occurs: str | None = None
    most_columns: int = MOST_COLUMNS


def flatten(root: DataItem, name: str, choices: ItemChoices, notes: list[str]) -> RecordLayout:
    """The layout that a copybook gives with these choices."""
    flattener = _Flattener(root, choices, notes)
    flattener.visit(root, {}, ())
    if not flattener.found:
        raise InputError(f"{name or 'The copybook'} has no named fields left to load.")
    names = _column_names([(item, subscripts) for item, subscripts, _ in flattener.found])
    columns = tuple(
        LayoutColumn(column_name, field_of(item, subscripts), when)
        for column_name, (item, subscripts, when) in zip(names, flattener.found, strict=True)
    )
    first_item, _, _ = flattener.found[0]
    # The last of an item's lineage is the unnamed root.
    top = first_item.lineage()[-2]
    size = top.end if top.level == 1 else root.end
    requirements = tuple(dict.fromkeys(flattener.requirements))
    return RecordLayout(
        name, size, columns, requirements, slides=flattener.slides(), tables=flattener.tables()
    )


def field_of(item: DataItem, subscripts: _Subscripts) -> Field:
    """The field for one occurrence of an item. `subscripts` has each table's index, from 0."""
    tables = [table for table in reversed(item.lineage()) if table.occurs]
    if any(table not in subscripts for table in tables):
        raise InputError(f"{item.name} is inside an OCCURS, so it has no single value to go by.")
    offset = item.offset + sum(table.size * subscripts[table] for table in tables)
    numbers = ", ".join(str(subscripts[table] + 1) for table in tables)
    label = f"{item.name}({numbers})" if tables else item.name
    return Field(label, offset, item.picture or Picture(Storage.TEXT, item.size))


class _Flattener:
    """Visits every occurrence of every chosen item, and collects the parts of a layout."""

    def __init__(self, root: DataItem, choices: ItemChoices, notes: list[str]) -> None:
        self.root, self.choices, self.notes = root, choices, notes
        self.found: list[tuple[DataItem, _Subscripts, _When]] = []
        self.requirements: list[Requirement] = []
        self.variable_tables: list[tuple[DataItem, VariableTable]] = []

    def visit(self, item: DataItem, subscripts: _Subscripts, when: _When) -> None:
        """Collect the fields in each occurrence of an item, which a record has if `when` holds."""
        counter = self._counter(item, subscripts, when)
        # A table that is left out still moves the fields after it.
        holds_table = any(inner.depending_on for inner in item.walk() if inner is not item)
        if not (self._has_columns(item) or holds_table):
            return
        for index in range(item.occurs or 1):
            inner = {**subscripts, item: index} if item.occurs else subscripts
            used = range(index + 1, (item.occurs or 1) + 1)
            present = (*when, FieldTest(counter, used)) if counter else when
            before = len(self.found) + len(self.variable_tables)
            if item.picture:
                self.found.append((item, inner, present))
            for area in item.areas():
                self._visit_area(area, inner, present)
            if len(self.found) + len(self.variable_tables) == before:
                return
            if max(len(self.found), len(self.variable_tables)) > self.choices.most_columns:
                tables = [table.name for table in item.lineage() if table.occurs]
                raise InputError(
                    f"The layout is over the limit of {self.choices.most_columns:,} columns, with "
                    "one for each occurrence. Pick some with --only A,B, or leave some out with "
                    f"--omit {(tables or [item.name])[-1]}."
                )

    def slides(self) -> tuple[VariableTable, ...]:
        """The variable tables, if the fields after them move with their counts."""
        end = max(field_of(item, subscripts).end for item, subscripts, _ in self.found)
        moving = [item for item, table in self.variable_tables if table.end < end]
        if not moving or self.choices.after_occurs == "stay":
            return ()
        if not self.choices.after_occurs:
            raise InputError(
                f"Fields follow {moving[0].name}, whose size varies. Pass --after-occurs slide "
                "if they come right after its last used occurrence, as IBM COBOL writes them, or "
                "--after-occurs stay if it is padded to its full size."
            )
        aligned = any(item.synchronized for item in self.root.walk())
        for item, table in self.variable_tables:
            if aligned or table.count.end > table.offset:
                raise InputError(
                    f"Fields that move with {item.name} cannot be read unless it comes after its "
                    "count, in a record without SYNC."
                )
        return self.tables()

    def tables(self) -> tuple[VariableTable, ...]:
        """All the variable tables, in the order of their ends."""
        # Widened in this order, a table is always where the copybook puts it, at its full stride.
        slides = [table for _, table in reversed(self.variable_tables)]
        return tuple(sorted(slides, key=lambda table: table.end))

    def _counter(self, item: DataItem, subscripts: _Subscripts, when: _When) -> Field | None:
        """Note an OCCURS DEPENDING ON table and return its count, or None for any other item."""
        if not (item.depending_on and item.occurs):
            return None
        try:
            counter = field_of(self.root.find(item.depending_on, near=item), subscripts)
        except InputError as error:
            raise copybook_error(item.line, f"{item.name} needs its count. {error}") from None
        if not counter.picture.digits or counter.picture.scale:
            raise InputError(f"{item.name} depends on {counter.label}, which is no whole number.")
        allowed = FieldTest(counter, range(item.occurs + 1))
        problem = f"is not a count from 0 to {item.occurs}, as {item.name} needs"
        self.requirements.append(Requirement((allowed,), when, problem))
        offset = field_of(item, {**subscripts, item: 0}).offset
        table = VariableTable(counter, offset, stride=item.size, most=item.occurs, when=when)
        self.variable_tables.append((item, table))
        return counter

    def _has_columns(self, item: DataItem) -> bool:
        """Whether the item holds a named field that is not omitted."""
        if any(group in self.choices.omitted for group in item.lineage()):
            return False
        if item.picture:
            return item.name != FILLER
        return any(self._has_columns(child) for child in item.children)

    def _visit_area(self, area: list[DataItem], subscripts: _Subscripts, when: _When) -> None:
        """Visit one of several items that describe the same bytes, or each under its condition."""
        conditions = {}
        for item in area:
            if item in self.choices.sometimes:
                name, values = self.choices.sometimes[item]
                selector = field_of(self.root.find(name, near=item), subscripts)
                conditions[item] = FieldTest(selector, values)
        if not conditions:
            self.visit(self._choose(area), subscripts, when)
            return
        problem = f"chooses no reading of {area[0].name}. Add its value to a --use"
        self.requirements.append(Requirement(tuple(conditions.values()), when, problem))
        for item, condition in conditions.items():
            self.visit(item, subscripts, (*when, condition))

    def _choose(self, area: list[DataItem]) -> DataItem:
        """The item to read among several that describe the same bytes. In doubt, ask the user."""
        for wanted in (*self.choices.always, *self.choices.sometimes):
            for item in area:
                if item in wanted.lineage():
                    return item
        first, *others = [item for item in area if self._has_columns(item)] or area[:1]
        if not others:
            return first
        names = ", ".join(item.name for item in (first, *others[:_MOST_NAMED]))
        is_nameless = first.name != FILLER and all(other.name == FILLER for other in others)
        if not (is_nameless or _repeats_same_value(first, others)):
            raise InputError(
                f"{names} describe the same bytes. If a field tells which one a record holds, "
                f"pass --record-type FIELD and, for each, --layout {first.name}=VALUE. If one "
                f"always holds, name it, as in --use {first.name}. If one is the file's "
                "trailer, pass --trailer-count FIELD."
            )
        note = f"{names} describe the same bytes. Read {first.name}; --use picks another."
        if note not in self.notes:
            self.notes.append(note)
        return first


def _repeats_same_value(first: DataItem, others: list[DataItem]) -> bool:
    """Whether the others only give the same value again, as a date's year, month and day do."""
    if first.level == 1 or any(other.end > first.end for other in others):
        return False
    own = [item for item in first.walk() if item.picture]
    parts = [item.picture for other in others for item in other.walk() if item.picture]
    if all(other.picture and other.picture.storage is Storage.TEXT for other in others):
        # A view of the bytes adds nothing, unless FILLER hides them or text can pass as a number.
        return all(
            item.name != FILLER and item.picture and not item.picture.takes_any_bytes
            for item in own
        )
    if not all(item.picture and item.picture.storage.is_printable for item in own):
        return False
    groups = sum(not other.picture for other in others)
    if first.picture:
        # Long text under several groups is the body of several record types.
        fits = (
            groups < 2 or first.size <= _LONGEST_DATE or first.picture.storage is not Storage.TEXT
        )
    else:
        fits = not groups and all(item.name != FILLER for item in own)
    return fits and all(p.storage.is_printable and not (p.sign or p.scale) for p in parts)


def _column_names(found: Sequence[tuple[DataItem, _Subscripts]]) -> list[str]:
    """A distinct name for each field's column.

    Fields that share a name are prefixed with the nearest group that tells them apart.
    """
    sharing: dict[str, list[DataItem]] = {}
    for item in dict.fromkeys(item for item, _ in found):
        sharing.setdefault(plain_name(item.name), []).append(item)
    stems = {}
    for name, items in sharing.items():
        uses = Counter(group.name for item in items for group in item.lineage()[1:])
        for item in items:
            own = [g.name for g in item.lineage()[1:] if uses[g.name] == 1 and g.name != FILLER]
            stems[item] = f"{plain_name(own[0])}_{name}" if own and len(items) > 1 else name
    preferred = [
        stems[item] + "".join(f"_{index + 1}" for index in subscripts.values())
        for item, subscripts in found
    ]
    names: dict[str, None] = {}
    for name in preferred:
        if name in names:
            numbered = (f"{name}_{number}" for number in count(2))
            name = next(free for free in numbered if free not in names and free not in preferred)
        names[name] = None
    return list(names)
