"""Tables for a page."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

_FIGURE = re.compile(r"((about|under|over) )?[-+\u2212]?\d[\d.,]*%?( .{,28})?|too few|")
_LONGEST_WORD = 20
"""In characters. Only a longer word may be broken."""
_ACROSS_A_PHONE, _ACROSS_PAPER = 40, 95
_BETWEEN_COLUMNS = 2


class PageTable(NamedTuple):
    """Headings, and rows of text that has already passed the rules for small groups."""

    header: Sequence[str]
    rows: Sequence[Sequence[str]]

    @classmethod
    def of(cls, rows: Sequence[Mapping[str, str]]) -> "PageTable":
        """A table from rows whose cells go by heading. A cell that a row lacks is "too few"."""
        header = list(dict.fromkeys(heading for row in rows for heading in row))
        return cls(header, [[row.get(heading, "too few") for heading in header] for row in rows])

    @property
    def fits_a_phone(self) -> bool:
        return len(self.header) <= 4 and self._least_width <= _ACROSS_A_PHONE

    @property
    def fits_paper(self) -> bool:
        return self._least_width <= _ACROSS_PAPER

    @property
    def styles(self) -> list[str]:
        """Each column's CSS class. The first names its row, so it is never set as figures."""
        styles = []
        for place, column in enumerate(self._columns):
            is_figures = place and all(_FIGURE.fullmatch(cell) for cell in column[1:])
            is_long = _longest_word(column) > _LONGEST_WORD
            styles.append("long" if is_long else "figure" if is_figures else "words")
        return styles

    @property
    def _columns(self) -> list[list[str]]:
        return [list(map(str, cells)) for cells in zip(self.header, *self.rows, strict=False)]

    @property
    def _least_width(self) -> int:
        """In characters, with every word whole."""
        widths = (min(_longest_word(column), _LONGEST_WORD) for column in self._columns)
        return sum(width + _BETWEEN_COLUMNS for width in widths)


def _longest_word(cells: Sequence[str]) -> int:
    return max((len(word) for cell in cells for word in cell.split()), default=0)
