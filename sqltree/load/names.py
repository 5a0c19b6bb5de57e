"""Which of a source's columns to load, and what to call them."""

from collections.abc import Callable, Sequence
from itertools import count

from sqltree.errors import InputError, suggestion
from sqltree.options.loading import ReadOptions

MOST_COLUMNS = 1000

NameFault = Callable[[str], str | None]
"""A function that says why the database cannot give a column some name, or None if it can."""

# With a suffix, this still fits the engine that allows the least.
_SHORT_BYTES = 56


def given_names(header: Sequence[str] | None, width: int, options: ReadOptions) -> list[str]:
    """A name for each column, which is empty where neither file nor user gives one."""
    if not options.columns:
        return list(header or [""] * width)
    names = [name.strip() for name in options.column_names]
    if len(names) != width:
        raise InputError(f"--columns gives {len(names)} names, but the file has {width} columns.")
    return names


def selected_places(given: Sequence[str], options: ReadOptions) -> list[int]:
    """The positions, from 0, of the columns that --only picks, or else of them all."""
    places = list(range(len(given)))
    if options.only:
        names = column_names(given, places, lambda name: None, options, notes=[])
        wanted = set(exact_names(options.only, names))
        places = [place for place in places if names[place] in wanted]
    if len(places) > MOST_COLUMNS:
        subject = "--only picks" if options.only else "The file has"
        raise InputError(
            f"{subject} {len(places):,} columns, over the limit of {MOST_COLUMNS:,}. "
            "Pick those that you need with --only A,B."
        )
    return places


def column_names(
    given: Sequence[str],
    places: Sequence[int],
    fault_in: NameFault,
    options: ReadOptions,
    notes: list[str],
) -> list[str]:
    """The table's names for the columns at `places`: the given ones, wherever it can hold them.

    A repeated name is numbered among all the columns, so that --only renames nothing.
    """
    names: list[str] = []
    selected = set(places)
    # Most engines ignore letter case in names.
    reserved = {name.lower() for name in given}
    taken: set[str] = set()
    for number, original in enumerate(given, 1):
        is_selected = number - 1 in selected
        name = original or f"column_{number}"
        if is_selected and (fault := fault_in(name)):
            if not options.shorten_names:
                raise InputError(
                    f"The name of column {number}, '{name[:80]}', {fault}. "
                    "Pass --shorten-names, or give all the names with --columns."
                )
            name = _shortened(name) or f"column_{number}"
        if name.lower() in taken or (name != original and name.lower() in reserved):
            numbered = (f"{name}_{suffix}" for suffix in count(2))
            name = next(n for n in numbered if n.lower() not in taken and n.lower() not in reserved)
            if fault_in(name):
                name = f"{_shortened(name)}_{number}"
        taken.add(name.lower())
        if is_selected:
            names.append(name)
            if original and name != original:
                notes.append(f"Column {number}, '{original[:80]}', is named '{name}'.")
    return names


def exact_names(typed: Sequence[str], names: Sequence[str]) -> list[str]:
    """The columns that a user listed, in any letter case, singly or joined by commas."""
    by_lower_case = {name.lower(): name for name in names}
    found = []
    for listed in typed:
        # A name may itself hold a comma.
        for name in [listed] if listed.lower() in by_lower_case else listed.split(","):
            if name.strip().lower() not in by_lower_case:
                raise InputError(f"There is no column '{name}' to load.{suggestion(name, names)}")
            found.append(by_lower_case[name.strip().lower()])
    return found


def _shortened(name: str) -> str:
    without_emoji = "".join(character for character in name if character <= "\uffff")
    return without_emoji.encode()[:_SHORT_BYTES].decode(errors="ignore").strip()
