"""From the tree of items to a layout: one side of each REDEFINES, and a column per occurrence."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count

from sqltree.errors import InputError
from sqltree.load.mainframe.fields import Column, Condition, Field, Layout, Requirement, Slide
from sqltree.load.mainframe.items import FILLER, Item, plain_name
from sqltree.load.mainframe.pictures import Picture, Storage
from sqltree.load.mainframe.source_lines import copybook_error
from sqltree.load.names import MOST_COLUMNS

_LONGEST_DATE = 10
_MOST_NAMED = 20

_Subscripts = Mapping[Item, int]
_When = tuple[Condition, ...]


@dataclass(frozen=True)
class Choices:
    """What the user has said about the copybook."""

    always: Sequence[Item] = ()
    """Items to read, whatever else describes their bytes. Earlier ones win."""
    sometimes: Mapping[Item, tuple[str, tuple[str, ...]]] = field(default_factory=dict)
    """Items to read where the named field has one of these values."""
    omitted: Sequence[Item] = ()
    after_occurs: str | None = None
    most_columns: int = MOST_COLUMNS


def flatten(root: Item, name: str, choices: Choices, notes: list[str]) -> Layout:
    walk = _Walk(root, choices, notes)
    walk.visit(root, {}, ())
    if not walk.found:
        raise InputError(f"{name or 'The copybook'} has no named fields left to load.")
    names = _column_names([(item, subscripts) for item, subscripts, _ in walk.found])
    columns = tuple(
        Column(column_name, field_of(item, subscripts), when)
        for column_name, (item, subscripts, when) in zip(names, walk.found, strict=True)
    )
    top = walk.found[0][0].lineage()[-2]
    size = top.end if top.level == 1 else root.end
    requirements = tuple(dict.fromkeys(walk.requirements))
    return Layout(name, size, columns, requirements, walk.slides(), walk.tables())


def field_of(item: Item, subscripts: _Subscripts) -> Field:
    tables = [table for table in reversed(item.lineage()) if table.occurs]
    if any(table not in subscripts for table in tables):
        raise InputError(f"{item.name} is inside an OCCURS, so it has no single value to go by.")
    offset = item.offset + sum(table.size * subscripts[table] for table in tables)
    numbers = ", ".join(str(subscripts[table] + 1) for table in tables)
    label = f"{item.name}({numbers})" if tables else item.name
    return Field(label, offset, item.picture or Picture(Storage.TEXT, item.size))


class _Walk:
    def __init__(self, root: Item, choices: Choices, notes: list[str]) -> None:
        self.root, self.choices, self.notes = root, choices, notes
        self.found: list[tuple[Item, _Subscripts, _When]] = []
        self.requirements: list[Requirement] = []
        self.variable: list[tuple[Item, Slide]] = []

    def visit(self, item: Item, subscripts: _Subscripts, when: _When) -> None:
        counter = self._counter(item, subscripts, when)
        # A table that is left out still moves the fields after it.
        if not self._has_columns(item) and not any(
            inner.depending_on for inner in item.walk() if inner is not item
        ):
            return
        for index in range(item.occurs or 1):
            inner = {**subscripts, item: index} if item.occurs else subscripts
            used = range(index + 1, (item.occurs or 1) + 1)
            present = (*when, Condition(counter, used)) if counter else when
            before = len(self.found) + len(self.variable)
            if item.picture:
                self.found.append((item, inner, present))
            for area in item.areas():
                self._visit_area(area, inner, present)
            if len(self.found) + len(self.variable) == before:
                return
            if max(len(self.found), len(self.variable)) > self.choices.most_columns:
                tables = [table.name for table in item.lineage() if table.occurs]
                raise InputError(
                    f"The layout is over the limit of {self.choices.most_columns:,} columns, with "
                    "one for each occurrence. Pick some with --only A,B, or leave some out with "
                    f"--omit {(tables or [item.name])[-1]}."
                )

    def slides(self) -> tuple[Slide, ...]:
        end = max(field_of(item, subscripts).end for item, subscripts, _ in self.found)
        moving = [item for item, slide in self.variable if slide.end < end]
        if not moving or self.choices.after_occurs == "stay":
            return ()
        if not self.choices.after_occurs:
            raise InputError(
                f"Fields follow {moving[0].name}, whose size varies. Pass --after-occurs slide "
                "if they come right after its last used occurrence, as IBM COBOL writes them, or "
                "--after-occurs stay if it is padded to its full size."
            )
        aligned = any(item.synchronized for item in self.root.walk())
        for item, slide in self.variable:
            if aligned or slide.count.end > slide.offset:
                raise InputError(
                    f"Fields that move with {item.name} cannot be read unless it comes after its "
                    "count, in a record without SYNC."
                )
        return self.tables()

    def tables(self) -> tuple[Slide, ...]:
        # Widened in this order, a table is always where the copybook puts it, at its full stride.
        slides = [slide for _, slide in reversed(self.variable)]
        return tuple(sorted(slides, key=lambda slide: slide.end))

    def _counter(self, item: Item, subscripts: _Subscripts, when: _When) -> Field | None:
        if not (item.depending_on and item.occurs):
            return None
        try:
            counter = field_of(self.root.find(item.depending_on, near=item), subscripts)
        except InputError as error:
            raise copybook_error(item.line, f"{item.name} needs its count. {error}") from None
        if not counter.picture.digits or counter.picture.scale:
            raise InputError(f"{item.name} depends on {counter.label}, which is no whole number.")
        allowed = Condition(counter, range(item.occurs + 1))
        problem = f"is not a count from 0 to {item.occurs}, as {item.name} needs"
        self.requirements.append(Requirement((allowed,), when, problem))
        offset = field_of(item, {**subscripts, item: 0}).offset
        self.variable.append((item, Slide(counter, offset, item.size, item.occurs, when)))
        return counter

    def _has_columns(self, item: Item) -> bool:
        if any(group in self.choices.omitted for group in item.lineage()):
            return False
        if item.picture:
            return item.name != FILLER
        return any(self._has_columns(child) for child in item.children)

    def _visit_area(self, area: list[Item], subscripts: _Subscripts, when: _When) -> None:
        conditions = {}
        for item in area:
            if item in self.choices.sometimes:
                name, values = self.choices.sometimes[item]
                selector = field_of(self.root.find(name, near=item), subscripts)
                conditions[item] = Condition(selector, values)
        if not conditions:
            self.visit(self._choose(area), subscripts, when)
            return
        problem = f"chooses no reading of {area[0].name}. Add its value to a --use"
        self.requirements.append(Requirement(tuple(conditions.values()), when, problem))
        for item, condition in conditions.items():
            self.visit(item, subscripts, (*when, condition))

    def _choose(self, area: list[Item]) -> Item:
        for wanted in (*self.choices.always, *self.choices.sometimes):
            for item in area:
                if item in wanted.lineage():
                    return item
        first, *others = [item for item in area if self._has_columns(item)] or area[:1]
        if not others:
            return first
        names = ", ".join(item.name for item in (first, *others[:_MOST_NAMED]))
        is_nameless = first.name != FILLER and all(other.name == FILLER for other in others)
        if not (is_nameless or _only_respells(first, others)):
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


def _only_respells(first: Item, others: list[Item]) -> bool:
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


def _column_names(found: Sequence[tuple[Item, _Subscripts]]) -> list[str]:
    """Fields that share a name are prefixed with the nearest group that tells them apart."""
    sharing: dict[str, list[Item]] = {}
    for item in dict.fromkeys(item for item, _ in found):
        sharing.setdefault(plain_name(item.name), []).append(item)
    stems = {}
    for name, items in sharing.items():
        uses = Counter(group.name for item in items for group in item.lineage()[1:])
        for item in items:
            own = [g.name for g in item.lineage()[1:] if uses[g.name] == 1 and g.name != FILLER]
            stems[item] = f"{plain_name(own[0])}_{name}" if own and len(items) > 1 else name
    wished = [
        stems[item] + "".join(f"_{index + 1}" for index in subscripts.values())
        for item, subscripts in found
    ]
    names: dict[str, None] = {}
    for name in wished:
        if name in names:
            numbered = (f"{name}_{number}" for number in count(2))
            name = next(free for free in numbered if free not in names and free not in wished)
        names[name] = None
    return list(names)
