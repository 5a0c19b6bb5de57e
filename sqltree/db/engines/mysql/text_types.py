"""MySQL's text types, which have to be chosen so that a row fits half of an InnoDB page."""

import re
from collections.abc import Iterator, Sequence

from sqltree.db.staged import StagedTable, literal
from sqltree.errors import InputError
from sqltree.model.values import Kind

# InnoDB's 8,126 bytes, less a row's own header and its flags for NULL.
_PAGE_BYTES = 7950
# What stays in the page of a value that can be stored outside it.
_POINTER_BYTES = 41
# A row may declare 65,535 bytes, and a VARCHAR(255) counts for 1,022 of them.
_MOST_VARCHARS = 50
_VARCHAR_CHARACTERS = 255
# A VARCHAR this short takes no more of a page than a TEXT's pointer does.
_INLINE_CHARACTERS = 9
_TEXT_CHARACTERS = 16_383
_FIXED_BYTES = {"BOOLEAN": 1, "DATE": 3, "INTEGER": 4}
_TEXT_BYTES = {"tinytext": 255, "text": 65_535}
# MySQL's latin1 is Windows' code page 1252.
_WESTERN = bytes(range(128, 160)).decode("cp1252", errors="ignore")
_FOREIGN = {
    "ascii": r"[^\x00-\x7f]",
    "latin1": rf"[^\x00-\x7f\xa0-\xff{_WESTERN}]",
    "utf8mb3": r"[^\x00-\x{ffff}]",
}


def fitted_to_page(staged: StagedTable, types: Sequence[str]) -> list[str]:
    """The types, with the roomiest ones for text that the number of columns allows."""
    texts = {
        place: column for place, column in enumerate(staged.columns) if column.kind is Kind.TEXT
    }
    room = _INLINE_CHARACTERS if len(texts) > _MOST_VARCHARS else _VARCHAR_CHARACTERS
    chosen = {place: _roomy(column.longest, room) for place, column in texts.items()}
    free = _PAGE_BYTES - sum(
        _FIXED_BYTES.get(native, 17 if native.startswith("DECIMAL") else 8)
        for place, native in enumerate(types)
        if place not in texts
    )
    if len(texts) * _POINTER_BYTES > free:
        chosen |= _narrow(staged, list(texts), free)
    return [chosen.get(place, native) for place, native in enumerate(types)]


def overflows(text: str, native_type: str) -> Iterator[str]:
    """Staging SQL for the ways, other than a VARCHAR's length, in which a text may not fit."""
    if most := _TEXT_BYTES.get(native_type.partition(" ")[0]):
        yield f"strlen({text}) > {most}"
    if (charset := re.search(r"COLLATE ([a-z\d]+)\w*$", native_type)) and charset[1] in _FOREIGN:
        yield f"regexp_matches({text}, {literal(_FOREIGN[charset[1]])})"


def _roomy(longest: int, room: int) -> str:
    """A VARCHAR of `room` characters if the longest value fits, and otherwise a TEXT type."""
    if longest <= room:
        return f"VARCHAR({room})"
    return "TEXT" if longest <= _TEXT_CHARACTERS else "MEDIUMTEXT"


def _narrow(staged: StagedTable, places: list[int], free: int) -> dict[int, str]:
    """Types for text columns that are too many for roomy ones.

    A short column gets its own length plus a share of the free bytes, in latin1 where it can.
    """
    foreign = literal(_FOREIGN["latin1"])
    tests = [f"bool_or(regexp_matches({staged.columns[p].sql}, {foreign}))" for p in places]
    (is_foreign,) = staged.connection.execute(staged.select(tests)).fetchall()
    sizes = {place: 4 if wide else 1 for place, wide in zip(places, is_foreign, strict=True)}

    def lengths(spare: int) -> dict[int, int]:
        return {place: max(staged.columns[place].longest, 1) + spare for place in places}

    def needed(spare: int) -> int:
        return sum(min(n * sizes[place] + 1, _POINTER_BYTES) for place, n in lengths(spare).items())

    if needed(0) > free:
        raise InputError(
            f"The {len(places):,} text columns need {needed(0):,} bytes of a row, and InnoDB has "
            f"room for {max(free, 0):,}. Split the file by columns, or load it into DuckDB, "
            "SQLite or PostgreSQL."
        )
    spare = max(spare for spare in range(_POINTER_BYTES) if needed(spare) <= free)
    types = {}
    for place, length in lengths(spare).items():
        if length * sizes[place] < _POINTER_BYTES:
            charset = " CHARACTER SET latin1" if sizes[place] == 1 else ""
            types[place] = f"VARCHAR({length}){charset}"
        else:
            types[place] = _roomy(length, 0)
    return types
