"""From lines of delimited text to rows of trimmed cells."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice, repeat
from typing import TYPE_CHECKING, Any

from sqltree.errors import InputError
from sqltree.load.formats.body import row_text
from sqltree.load.formats.header import TableLayout
from sqltree.load.rejects import Rejects
from sqltree.load.staging import NumberedRow, PlainRows

if TYPE_CHECKING:
    from _csv import Reader

_BLOCK_CHARACTERS = 100_000
_NUL_PADDING = re.compile(r"^[\s\x00]+|(?<![\s\x00])[\s\x00]+$")


def csv_format(separator: str, quotes: bool) -> dict[str, Any]:
    """The arguments of `csv.reader` for this separator and quoting."""
    quoting = csv.QUOTE_MINIMAL if quotes else csv.QUOTE_NONE
    return {"delimiter": separator, "quoting": quoting, "skipinitialspace": True}


class RowReader:
    """Reads rows one by one, or a block of them at once where none needs a closer look."""

    def __init__(
        self, lines: Iterator[str], separator: str, quotes: bool, rejects: Rejects
    ) -> None:
        self._lines, self._rejects = lines, rejects
        self.separator, self._quotes = separator, quotes
        self._put_back: deque[str] = deque()
        """Lines that were fetched for a block, and must be parsed one by one after all."""
        self._line = 1
        """Where the latest row starts."""
        self._lines_in_blocks = 0
        """How many lines went in blocks, unseen by the parser."""

    def rows(self) -> Iterator[NumberedRow]:
        """The rows, with trimmed cells. One with a stray quote or a NUL is a bad record."""
        separator = self.separator
        # What `prepared` has seen in the lines of the row that is being parsed.
        saw_nul, needs_no_trimming, latest = False, True, ""
        mark = re.escape(separator)
        padded_quotes = re.compile(rf'((?:^|{mark}) *"(?:[^"]|"")*+") *(?={mark}|$)')
        mends_padding = self._quotes and separator != " "

        def prepared() -> Iterator[str]:
            nonlocal saw_nul, needs_no_trimming, latest
            while line := self._put_back.popleft() if self._put_back else next(self._lines, ""):
                # Most lines have nothing to trim, and trimming takes as long as splitting.
                if " " not in line and '"' not in line and line.removesuffix("\n").isprintable():
                    yield line
                    continue
                saw_nul = saw_nul or "\x00" in line
                needs_no_trimming, latest = False, line
                # Strict reading catches an unclosed quote, but rejects blanks after a closed one.
                yield padded_quotes.sub(r"\1", line) if mends_padding and '" ' in line else line

        self._parser = reader = self._parsed(prepared())
        has_begun = False
        while True:
            try:
                for cells in reader:
                    if needs_no_trimming:
                        yield self._line, cells
                    elif not saw_nul:
                        yield self._line, list(map(str.strip, cells))
                    elif trimmed := _without_nuls(cells, self._line, separator, self._rejects):
                        yield self._line, trimmed
                    self._line, has_begun = self._next_line, True
                    saw_nul, needs_no_trimming = False, True
                return
            except csv.Error as error:
                fault = _quote_fault(self._line, error)
                runs_on = self._next_line > self._line + 1
                # Where a quote runs on past its line, nothing tells where the record ends.
                if runs_on or not has_begun or "field limit" in str(error):
                    raise InputError(fault) from None
                self._rejects.add_text(self._line, fault, latest.rstrip("\n"))
                self._line, saw_nul = self._line + 1, False

    def plain_after(self, line: int, layout: TableLayout) -> PlainRows:
        """The rows after `line`, as many as are full and need no trimming or quotes.

        There are none unless the row on `line` is the latest that was read.
        """
        if self._put_back or line != self._line or self.separator == " ":
            return 0, []
        start, block, size = self._next_line, list[str](), 0
        while size < _BLOCK_CHARACTERS and (more := list(islice(self._lines, 32))):
            block += more
            size += sum(map(len, more))
        rows = self._tabbed(block)
        empty_or_header = {"\t" * (layout.width - 1), "\t".join(layout.header or ())}
        widths = set(map(str.count, rows, repeat("\t")))
        is_plain = widths == {layout.width - 1} and empty_or_header.isdisjoint(rows)
        # The last two go the long way, since the file's last row may be one of totals.
        rows = rows[:-2] if is_plain and max(map(len, rows)) < csv.field_size_limit() else []
        self._put_back.extend(block[len(rows) :])
        self._lines_in_blocks += len(rows)
        return start, rows

    def _tabbed(self, block: list[str]) -> list[str]:
        """The lines with tabs between their cells.

        There are none if any cell has a tab, a quote or a line break in it, or needs trimming.
        """
        text = "".join(block)
        if '"' not in text and ("\t" not in text or self.separator == "\t"):
            text = text.replace(self.separator, "\t").removesuffix("\n")
        else:
            try:
                parsed = [] if "\t" in text else list(map("\t".join, self._parsed(block)))
            except csv.Error:
                return []
            text = "\n".join(parsed)
            if len(parsed) < len(block) or '"' in text:
                return []
        flat = f"\t{text}\t".replace("\n", "\t")
        is_padded = " " in flat and (" \t" in flat or "\t " in flat)
        return text.split("\n") if flat.replace("\t", " ").isprintable() and not is_padded else []

    def _parsed(self, lines: Iterable[str]) -> "Reader":
        return csv.reader(lines, strict=True, **csv_format(self.separator, self._quotes))

    @property
    def _next_line(self) -> int:
        return self._lines_in_blocks + self._parser.line_num + 1


def _quote_fault(line: int, error: csv.Error) -> str:
    if "field limit" in str(error):
        return (
            f"Line {line} has an unclosed quote, or a cell over the limit of "
            f"{csv.field_size_limit():,} characters."
        )
    return (
        f"Line {line} has a quote that is not closed at the end of its cell. Double any quote "
        "inside a quoted cell, or pass --no-quotes if quotes are plain text in this file."
    )


def _without_nuls(cells: list[str], line: int, separator: str, rejects: Rejects) -> list[str]:
    """The cells without the NULs that pad them, or no cells if the row is a bad record.

    A NUL inside a value makes it one, since PostgreSQL could not store it.
    """
    trimmed = [_NUL_PADDING.sub("", cell) for cell in cells]
    if not (held := [place for place, cell in enumerate(trimmed, 1) if "\x00" in cell]):
        return trimmed
    fault = (
        f"Line {line} has a NUL character inside cell {held[0]}. If the file is UTF-16, "
        "pass --encoding utf-16-le."
    )
    rejects.add_text(line, fault, row_text(cells, separator).replace("\x00", r"\0"))
    return []
