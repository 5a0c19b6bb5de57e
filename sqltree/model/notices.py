"""Things that the reader of a result must be told, on the terminal, in JSON and on a page."""

from dataclasses import dataclass

ROWS = "{rows}"
"""Marks where a notice's count goes. It stands before any text of the user's."""


@dataclass(frozen=True)
class Notice:
    """One sentence about rows that were left out, or about what could make an answer wrong."""

    text: str
    """It names no small group, and counts rows only at `ROWS`, so that a page can show it."""
    rows: int | None = None
    advice: str = ""
    """What the analyst can do about it. A page leaves this out."""
    is_warning: bool = False
    """Whether the answer may be wrong. Otherwise the notice only accounts for rows."""

    def sentence(self, rows_in_words: str) -> str:
        """The text with its count given in these words, such as "about 40 students"."""
        if self.rows is None:
            return self.text
        sentence = self.text.replace(ROWS, rows_in_words, 1)
        return sentence[0].upper() + sentence[1:]

    def __str__(self) -> str:
        count = f"{self.rows or 0:,} {'row' if self.rows == 1 else 'rows'}"
        return f"{self.sentence(count)} {self.advice}".rstrip()


def rows_notices(text: str, rows: int) -> list[Notice]:
    """A notice that accounts for some rows, or none if there are no such rows."""
    return [Notice(text, rows)] if rows else []
