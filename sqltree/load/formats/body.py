"""The rows under the header, padded to its width or rejected."""

import csv
import io
import re
from collections.abc import Iterator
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


def even_rows(layout: TableLayout, separator: str, context: LoadContext) -> Iterator[NumberedRow]:
    options, notes = context.options, context.notes
    width, header = layout.width, layout.header if layout.width > 1 else None
    short = repeats = first_short = rest = 0
    previous: NumberedRow = (0, [])
    last: NumberedRow = (0, [])
    held: NumberedRow | None = None
    """A short row, until the next shows whether it is only the start of one."""

    def reject(line: int, cells: list[str]) -> None:
        text = row_text(cells, separator)
        fault = _too_long if len(cells) > width else _too_short
        context.rejects.add_text(line, fault(line, len(cells), width, shown(text)), text)

    def padded(line: int, cells: list[str]) -> NumberedRow:
        nonlocal short, first_short
        short, first_short = short + 1, first_short or line
        return line, cells + [""] * (width - len(cells))

    for line, cells in _filled_rows(layout.rows, options):
        if held:
            start, held = held, None
            # A line break in an unquoted cell leaves two short rows that share that cell.
            if len(start[1]) + len(cells) == width + 1 and not options.ragged:
                reject(*start)
                reject(line, cells)
                continue
            previous, last = last, padded(*start)
            yield last
        if cells == header:
            repeats += 1
            continue
        if len(cells) > width:
            if any(cells[width:]) or len(cells) > layout.usual_length:
                reject(line, cells)
                continue
            del cells[width:]
        elif len(cells) < width:
            if not options.ragged and (len(cells) * 2 <= width or len(cells) == rest):
                reject(line, cells)
                rest = 0 if len(cells) == rest else width + 1 - len(cells)
            else:
                held = line, cells
            continue
        previous, last, rest = last, (line, cells), 0
        yield last
    if held and not short and not options.ragged:
        # More likely a transfer that was cut off than a row that someone left unfinished.
        reject(*held)
    elif held:
        previous, last = last, padded(*held)
        yield last
    if not options.keep_totals and width > 1 and _is_total(last[1], previous[1]):
        raise InputError(
            f"Line {last[0]} looks like a row of totals. Leave it out with --skip-lines last, "
            "or pass --keep-totals if it is data."
        )
    if short:
        notes.append(
            f"Rows with too few cells: {short:,}, first on line {first_short}. "
            "Their last columns are missing."
        )
    if repeats:
        notes.append(f"Rows that repeat the header: {repeats:,}. They were skipped.")


def row_text(cells: list[str], separator: str) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerow(cells)
    return text.getvalue()[:-1]


def _filled_rows(rows: Iterator[NumberedRow], options: ReadOptions) -> Iterator[NumberedRow]:
    filled = (row for row in rows if any(row[1]))
    return (row for row, _ in pairwise(filled)) if options.skips_last else filled


def _is_total(last: list[str], previous: list[str]) -> bool:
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
