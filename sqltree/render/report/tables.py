"""Tables for a page."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class PageTable(NamedTuple):
    """Headings, and rows of text that has already passed the rules for small groups."""

    header: Sequence[str]
    rows: Sequence[Sequence[str]]

    @classmethod
    def of(cls, rows: Sequence[Mapping[str, str]]) -> "PageTable":
        """A table from rows whose cells go by heading. A cell that a row lacks is "too few"."""
        header = list(dict.fromkeys(heading for row in rows for heading in row))
        return cls(header, [[row.get(heading, "too few") for heading in header] for row in rows])
