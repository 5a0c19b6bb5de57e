"""Finding the table among rows of text: titles, the header, and where the data starts."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise

from sqltree.errors import InputError
from sqltree.load.inference.cell_patterns import is_typed, may_be_missing
from sqltree.load.rejects import shown
from sqltree.load.staging import NumberedRow
from sqltree.options.loading import ReadOptions

_SAMPLE_ROWS = 200
_SAMPLE_CHARACTERS = 2_000_000
_MOST_TITLES = 30
_MOST_SUBHEADINGS = 6
_LABEL = re.compile(
    r"\W*((points?|marks?|scores?) (possible|available)|(max(imum|\.)?|possible|full|total) "
    r"(points?|marks?|scores?|grades?)|maximum|possible|out of|weight(s|ing)?|answer key)\W*",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class TableLayout:
    """The table that was found among the rows: its header, its width and its data."""

    header: list[str] | None
    width: int
    usual_length: int
    """How many cells most rows have. It is over the width if a separator ends each row."""
    rows: Iterator[NumberedRow]
    assumed_at: int | None
    """The header's line, if all that speaks for it is that nothing speaks against it."""


def find_layout(rows: Iterator[NumberedRow], options: ReadOptions, notes: list[str]) -> TableLayout:
    """Skip any titles, and decide whether the first row is a header. In doubt, ask the user."""
    sample = _sample(rows)
    if not sample:
        raise InputError("The file is empty. Nothing was loaded.")
    lengths = Counter(len(cells) for _, cells in sample)
    usual_length = max(lengths, key=lambda length: (lengths[length], length))
    if titles := _count_titles(sample, usual_length, options):
        notes.append(f"Skipped the title above line {sample[titles][0]}: {_shown(sample[0][1])}.")
        sample = sample[titles:]
    (line, first), body = sample[0], [cells for _, cells in sample[1:]]
    has_header = options.header if options.header is not None else _is_header(first, body)
    if has_header is None:
        raise header_in_doubt(line, first)
    if has_header and options.header is None and (count := _count_subheadings(body)):
        start, first_data_line = sample[1][0], sample[count + 1][0]
        end = first_data_line - 1
        lines = f"{start}-{end}" if end > start else start
        raise InputError(
            f"Line {start} looks like units or a second header: {_shown(body[0])}. To load the "
            f"data under it, pass --skip-lines {lines}. If it is data itself, pass --header."
        )
    if not has_header and options.header is None:
        notes.append(f"Line {line} looks like data, so the file was read as having no header.")
    width = len(first) if has_header else max(len(first), usual_length)
    data = chain(sample[1:] if has_header else sample, rows)
    is_assumed = has_header and options.header is None and not _heads_typed_column(first, body)
    header = first if has_header else None
    return TableLayout(header, width, usual_length, data, assumed_at=line if is_assumed else None)


def header_in_doubt(line: int, cells: list[str]) -> InputError:
    """The error that asks whether a row is the header."""
    return InputError(
        f"Line {line} could be the column names or the first row of data: {_shown(cells)}. "
        "Say which with --header or --no-header, or leave out titles with --skip-lines."
    )


def _sample(rows: Iterator[NumberedRow]) -> list[NumberedRow]:
    """The first rows that have a value."""
    sample: list[NumberedRow] = []
    characters = 0
    for line, cells in rows:
        if any(cells):
            sample.append((line, cells))
            characters += sum(map(len, cells)) + len(cells)
        if len(sample) >= _SAMPLE_ROWS or characters > _SAMPLE_CHARACTERS:
            break
    return sample


def _count_titles(sample: list[NumberedRow], usual_length: int, options: ReadOptions) -> int:
    """How many rows stand above the table. None is dropped unless a header is sure to follow."""
    if options.header is False:
        return 0
    full = max(_count_filled(cells) for _, cells in sample if len(cells) == usual_length)
    for count, ((line, title), (next_line, header)) in enumerate(pairwise(sample), 1):
        if count > _MOST_TITLES or not _may_be_title(title, full):
            break
        # A table written with its row labels has no name over them.
        if not title[0] and len(title) == len(header) and all(title[1:]):
            break
        if _may_be_title(header, full):
            continue
        body = [cells for _, cells in sample[count + 1 :]]
        set_apart = next_line > line + 1 or title[0].startswith("#")
        if _heads_typed_column(header, body) or (set_apart and _is_header(header, body)):
            return count
        break
    return 0


def _may_be_title(cells: list[str], full: int) -> bool:
    """Whether a row may be a title or a remark, in a table whose rows fill `full` cells."""
    filled = _count_filled(cells)
    is_remark = cells[0].startswith("#") and len(cells[0]) > 1 and filled < full
    is_labelled = filled == 2 < full and cells[0].endswith(":")
    return filled * 2 <= full or is_remark or is_labelled


def _is_header(first: list[str], body: Sequence[list[str]]) -> bool | None:
    """Whether the first row names the columns, or None if the rows do not tell."""
    typed = [cell for cell in first if is_typed(cell)]
    # Years, or a data frame's column numbers, name columns too.
    counts_up = len(typed) > 1 and all(
        a.isdecimal() and b.isdecimal() and len(a + b) < 9 and int(b) == int(a) + 1
        for a, b in pairwise(typed)
    )
    if _heads_typed_column(first, body):
        return True if counts_up or len(typed) * 2 < _count_filled(first) else None
    others = [cells for cells in body if cells != first]
    like_data = [
        is_typed(cell) or may_be_missing(cell) or cell in _column(others, place)
        for place, cell in enumerate(first)
        if cell
    ]
    if not any(like_data):
        # A title that a spreadsheet padded to the table's width leaves later columns unnamed.
        is_lone = len(first) > 1 and not any(first[1:])
        if is_lone and any(any(cells[1:]) for cells in body):
            return None
        is_alike = (_is_shaped_alike(cell, _column(others, n)) for n, cell in enumerate(first))
        return None if any(is_alike) else True
    return False if all(like_data) and not counts_up else None


def _is_shaped_alike(cell: str, column: list[str]) -> bool:
    """Whether the cell is a code, an address or a name such as Lee, Bo, like those under it."""

    def shape(text: str) -> str:
        """The text with each digit as 9 and each word as Aa or a. An e-mail address is just @."""
        if re.fullmatch(r"\S+@\S+\.\w+", text):
            return "@"
        words = re.sub(r"[^\W\d_]+", lambda word: "Aa" if word[0].istitle() else "a", text)
        return re.sub(r"\d", "9", words)

    own, shapes = shape(cell), [shape(text) for text in column if text]
    return bool(re.search("99|@|, ", own)) and shapes.count(own) * 2 > len(shapes)


def _heads_typed_column(first: list[str], body: Sequence[list[str]]) -> bool:
    """Whether the row has a word at the top of a column of numbers or dates."""
    return any(
        not may_be_missing(cell) and not is_typed(cell) and _mostly_typed(body, place, cell)
        for place, cell in enumerate(first)
    )


def _mostly_typed(body: Sequence[list[str]], place: int, top: str) -> bool:
    """Whether a column is mostly numbers or dates, and the word `top` is not a value of it."""
    values = [cell for cell in _column(body, place) if not may_be_missing(cell)]
    typed = sum(map(is_typed, values))
    # A word that comes again among the values is one of them, unless the whole header does.
    return typed * 2 > len(values) and values.count(top) * 20 <= max(len(values), 20)


def _count_subheadings(body: Sequence[list[str]]) -> int:
    """How many rows under the header describe the columns."""
    for count in range(min(_MOST_SUBHEADINGS, len(body) - 1), 0, -1):
        if all(_is_subheading(row, body[count:]) for row in body[:count]):
            return count
    return 0


def _is_subheading(row: list[str], body: Sequence[list[str]]) -> bool:
    """Whether a row gives units, question texts or points possible for the rows under it."""
    words = [(place, cell) for place, cell in enumerate(row) if not may_be_missing(cell)]
    words = [(place, cell) for place, cell in words if not is_typed(cell)]
    new = [(place, cell) for place, cell in words if cell not in _column(body, place)]
    over_values = [place for place, cell in new if _mostly_typed(body, place, cell)]
    if not words and not any(map(is_typed, row)):
        # Dashes, where no column has a unit.
        return len(row) > 1 and not "".join(row).strip("-\u2013\u2014") and row not in body
    if not any(map(is_typed, row)):
        # Only words, which must stand over columns of numbers or dates.
        return len(over_values) > 1 or (len(over_values) == len(words) == 1 and len(row) > 1)
    # What remains is one label and then numbers, as a gradebook gives the points possible.
    starts_with_label = len(words) == len(new) == 1 and words[0][1] == next(filter(None, row))
    if not starts_with_label:
        return False
    full = [place for place in range(len(row)) if all(_column(body, place))]
    gaps = [place for place in full if not row[place]]
    lacks_key = any(_is_key(_column(body, place)) for place in gaps)
    is_over_keys = any(_is_key(_column(body, place)) for place in over_values)
    return bool(_LABEL.fullmatch(words[0][1])) or is_over_keys or (lacks_key and len(gaps) > 1)


def _is_key(cells: list[str]) -> bool:
    """Whether the cells are distinct whole numbers, as identifiers are."""
    return len(set(cells)) == len(cells) > 2 and all(map(str.isdecimal, cells))


def _column(body: Sequence[list[str]], place: int) -> list[str]:
    return [cells[place] for cells in body if place < len(cells)]


def _count_filled(cells: list[str]) -> int:
    """How many of the cells have a value."""
    return len(cells) - cells.count("")


def _shown(cells: list[str]) -> str:
    return shown(", ".join(filter(None, cells)))
