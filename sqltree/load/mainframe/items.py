"""The tree of items in a copybook, and where each one's bytes are."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

from sqltree.errors import InputError, suggestion
from sqltree.load.mainframe.pictures import Picture, Sign, Storage
from sqltree.load.mainframe.source_lines import copybook_error
from sqltree.options.loading import LONGEST_RECORD

FILLER = "FILLER"


@dataclass(eq=False)
class DataItem:
    """A data item of a copybook: a group of other items, or a field with a picture."""

    level: int
    line: int
    name: str = FILLER
    parent: DataItem | None = field(default=None, repr=False)
    children: list[DataItem] = field(default_factory=list)
    picture: Picture | None = None
    usage: str = "DISPLAY"
    sign: Sign | None = None
    synchronized: bool = False
    redefines: str | None = None
    occurs: int | None = None
    depending_on: str | None = None
    offset: int = 0
    """Where the first occurrence starts, with every table at its full size."""
    size: int = 0
    """The bytes in one occurrence."""

    @property
    def end(self) -> int:
        return self.offset + self.size * (self.occurs or 1)

    def walk(self) -> Iterator[DataItem]:
        """The item and all those inside it, in the copybook's order."""
        yield self
        for child in self.children:
            yield from child.walk()

    def lineage(self) -> list[DataItem]:
        """The item, then the groups around it from the inside out."""
        return [self, *self.parent.lineage()] if self.parent else [self]

    def areas(self) -> list[list[DataItem]]:
        """The children in lists, each of the items that describe the same bytes by REDEFINES."""
        areas: list[list[DataItem]] = []
        for child in self.children:
            if areas and (child.redefines or child.level == 1):
                areas[-1].append(child)
            else:
                areas.append([child])
        return areas

    def all_areas(self) -> Iterator[list[DataItem]]:
        """The areas of this item and of every item inside it."""
        for item in self.walk():
            yield from item.areas()

    def find_all(self, reference: str) -> list[DataItem]:
        """The items called NAME or NAME OF GROUP, written as in the copybook or as columns."""
        words = [word for word in reference.upper().split() if word not in ("OF", "IN")]
        name, *groups = map(plain_name, words or [""])
        found = [
            item
            for item in self.walk()
            if plain_name(item.name) == name
            and item.name != FILLER
            and set(groups) <= {plain_name(group.name) for group in item.lineage()[1:]}
        ]
        if not found:
            names = {item.name for item in self.walk()} - {FILLER}
            raise InputError(f"The copybook has no '{reference}'.{suggestion(reference, names)}")
        return found

    def find(self, reference: str, near: DataItem | None = None) -> DataItem:
        """The one item of that name, or of several, that in the smallest group around `near`."""
        found = self.find_all(reference)
        for group in near.lineage() if near else []:
            if inside := [item for item in found if group in item.lineage()]:
                found = inside
                break
        if len(found) > 1:
            raise InputError(f"The copybook has several '{reference}'. Write 'NAME OF GROUP'.")
        return found[0]


def plain_name(name: str) -> str:
    """A name as a column has it: student_id for STUDENT-ID."""
    words = "".join(character if character.isalnum() else " " for character in name.lower())
    return "_".join(words.split())


def place(item: DataItem, offset: int) -> None:
    """Set the offsets and sizes of an item and of all that it holds."""
    item.offset = end = offset
    if item.picture:
        end += item.picture.size
    for first, *others in item.areas():
        leaf = next(inner for inner in first.walk() if not inner.children)
        place(first, _rounded_up(end, _alignment(leaf)))
        for other in others:
            place(other, first.offset)
        end = max(alternative.end for alternative in (first, *others))
    item.size = end - offset
    if item.occurs:
        # Slack bytes end each occurrence, so that the next is aligned like the first.
        item.size = _rounded_up(item.size, max(map(_alignment, item.walk())))
    if item.end > LONGEST_RECORD:
        raise copybook_error(item.line, f"a record is limited to {LONGEST_RECORD:,} bytes.")


def _rounded_up(size: int, multiple: int) -> int:
    return math.ceil(size / multiple) * multiple


def _alignment(item: DataItem) -> int:
    """The number of bytes at whose multiples an item starts, by IBM's rule for SYNCHRONIZED."""
    if not (item.synchronized and item.picture):
        return 1
    if item.picture.storage is Storage.FLOAT:
        return item.picture.size
    return min(item.picture.size, 4) if item.picture.is_binary else 1
