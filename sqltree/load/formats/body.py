"""The rows under the header, padded to its width or rejected."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from sqltree.errors import InputError
from sqltree.load.context import LoadContext
from sqltree.load.formats.header import TableLayout
from sqltree.load.rejects import shown
from sqltree.load.staging import NumberedRow
from sqltree.options.loading import ReadOptions

_TOTAL = re.compile(
    r"(grand )?totals?\b.{0,20}|(class |overall )?(average|mean):?|"
    r"(sum|summe|gesamt|totale?|totaal|итого|合计|总计|合計):?",
    re.IGNORECASE,
)


def body_rows(layout: TableLayout, separator: str, context: LoadContext) -> Iterator[NumberedRow]:
    """The rows of data, all at the table's width. Those that cannot be are bad records."""
    options, notes = context.options, context.notes
    body = _Body(layout, separator, context)
    previous: list[str] = []
    last: NumberedRow = (0, [])
    for row in body.rows():
        previous, last = last[1], row
        yield row
    if not options.keep_totals and layout.width > 1 and _is_total(last[1], previous):
        raise InputError(
            f"Line {last[0]} looks like a row of totals. Leave it out with --skip-lines last, "
            "or pass --keep-totals if it is data."
        )
    if body.padded_rows:
        notes.append(
            f"Rows with too few cells: {body.padded_rows:,}, first on line "
            f"{body.first_padded_line}. Their last columns are missing."
        )
    if body.repeated_headers:
        notes.append(f"Rows that repeat the header: {body.repeated_headers:,}. They were skipped.")


@dataclass
class _Body:
    """Pads, skips or rejects each row under the header, and counts what it did."""

    layout: TableLayout
    separator: str
    context: LoadContext
    padded_rows: int = 0
    first_padded_line: int = 0
    repeated_headers: int = 0

    def rows(self) -> Iterator[NumberedRow]:
        layout, is_ragged = self.layout, self.context.options.ragged
        width, header = layout.width, layout.header if layout.width > 1 else None
        # A line break in an unquoted cell leaves two short rows that share that cell. So a short
        # row waits for the next, and after a rejected one the length of its remainder is known.
        waiting: NumberedRow | None = None
        remainder = 0
        for line, cells in _filled_rows(layout.rows, self.context.options):
            if waiting:
                short, waiting = waiting, None
                if len(short[1]) + len(cells) == width + 1 and not is_ragged:
                    self._reject(*short)
                    self._reject(line, cells)
                    continue
                yield self._padded(*short)
            if cells == header:
                self.repeated_headers += 1
            elif len(cells) < width:
                is_remainder = len(cells) == remainder
                if not is_ragged and (len(cells) * 2 <= width or is_remainder):
                    self._reject(line, cells)
                    remainder = 0 if is_remainder else width + 1 - len(cells)
                else:
                    waiting = line, cells
            elif len(cells) > width and (any(cells[width:]) or len(cells) > layout.usual_length):
                self._reject(line, cells)
            else:
                del cells[width:]
                remainder = 0
                yield line, cells
        if waiting and not self.padded_rows and not is_ragged:
            # More likely a transfer that was cut off than a row that someone left unfinished.
            self._reject(*waiting)
        elif waiting:
            yield self._padded(*waiting)

    def _padded(self, line: int, cells: list[str]) -> NumberedRow:
        self.padded_rows += 1
        self.first_padded_line = self.first_padded_line or line
        return line, cells + [""] * (self.layout.width - len(cells))

    def _reject(self, line: int, cells: list[str]) -> None:
        width, text = self.layout.width, row_text(cells, self.separator)
        fault = _too_long if len(cells) > width else _too_short
        self.context.rejects.add_text(line, fault(line, len(cells), width, shown(text)), text)


def row_text(cells: list[str], separator: str) -> str:
    """The cells as one line of delimited text."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerow(cells)
    return text.getvalue()[:-1]


def _filled_rows(rows: Iterator[NumberedRow], options: ReadOptions) -> Iterator[NumberedRow]:
    """The rows that have a value, without the last of them if --skip-lines says so."""
    filled = (row for row in rows if any(row[1]))
    return (row for row, _ in pairwise(filled)) if options.skips_last else filled


def _is_total(last: list[str], previous: list[str]) -> bool:
    """Whether the last row is labelled as a total or an average, unlike the one before it."""

    def labelled(cells: list[str]) -> bool:
        return bool(_TOTAL.fullmatch(next(filter(None, cells), "")))

    return bool(previous) and labelled(last) and not labelled(previous)


def _too_long(line: int, cells: int, width: int, text: str) -> str:
    return (
        f"Line {line} has {cells} cells, but the table has {width}: {text}. Put quotes around a "
        "cell that holds the separator, name the right one with --separator, or leave out titles "
        "and bad lines with --skip-lines."
    )


def _too_short(line: int, cells: int, width: int, text: str) -> str:
    return (
        f"Line {line} has only {cells} of the table's {width} cells: {text}. If it is a footer or "
        f"was cut off, leave it out with --skip-lines {line}. If rows just omit empty cells at "
        "their end, pass --ragged."
    )
