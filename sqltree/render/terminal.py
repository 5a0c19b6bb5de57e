"""Plain text that is safe and aligned on a terminal."""

import re
from collections.abc import Iterable, Mapping, Sequence

_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_FIGURE = re.compile(r"[-<]?[\d.,e-]+%?|")


def printable(text: str) -> str:
    """Control characters written out, so that a value cannot drive the terminal."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Columns of figures are aligned to the right, others to the left."""
    from rich.cells import cell_len

    body = [[printable(str(cell)).replace("\n", "\\n") for cell in row] for row in rows]
    lines = [[printable(title) for title in header], *body]
    for position in range(len(header)):
        width = max(cell_len(line[position]) for line in lines)
        is_figure = all(_FIGURE.fullmatch(row[position]) for row in body)
        for line in lines:
            padding = " " * (width - cell_len(line[position]))
            line[position] = padding + line[position] if is_figure else line[position] + padding
    return "\n".join("  ".join(line).rstrip() for line in lines)


def table_of(rows: Sequence[Mapping[str, object]]) -> str:
    """A table of rows whose cells are given by heading."""
    return table(list(rows[0]), (list(row.values()) for row in rows))


def percent(rate: float | None, places: int = 1) -> str:
    return "-" if rate is None else f"{rate:.{places}%}"


def plural(count: int, noun: str, nouns: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else nouns or noun + 's'}"
