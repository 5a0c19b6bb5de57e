"""A result as a workbook, under the rules of a page.

Its numbers are read from the words that the page would give, so none can be more exact.
"""

import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from pathlib import Path

from sqltree.model.notices import Notice
from sqltree.options.models import AnswerPage
from sqltree.render.report.disclosure import Guard, Mean, Rate
from sqltree.render.report.tables import PageTable
from sqltree.render.workbook import Number, Sheet, write_workbook

_FIGURE = re.compile(
    r"(?P<before>about |under |over |)(?P<sign>[-+\u2212]?)(?P<digits>\d[\d,]*(\.(?P<places>\d+))?)"
    r"(?P<percent>%?)(?P<after> or more|)"
)


def figure(shown: Rate | Mean | str | None) -> Number | str | None:
    """A page's figure, such as "about 55%" or "1,250", as a number that displays the same.

    One that is hidden is an empty cell, since a chart would draw text as zero.
    """
    text = shown.text if isinstance(shown, Rate | Mean) else shown
    if not text or text == "too few":
        return None
    if not (found := _FIGURE.fullmatch(text)):
        return text
    value = Decimal(found["digits"].replace(",", "")).scaleb(-2 if found["percent"] else 0)
    places = "." + "0" * len(found["places"]) if found["places"] else ""
    digits = f"0{places}%" if found["percent"] else f"#,##0{places}"
    before, after = (f'"{words}"' if words else "" for words in found.group("before", "after"))
    plus = "+" if found["sign"] == "+" else ""
    number_format = f"{before}{plus}{digits}{after}"
    if found["sign"] in ("-", "\u2212"):
        # Without a section of its own, a negative number's sign would stand before the words.
        return Number(-float(value), f"{number_format};{before}-{digits}{after}")
    return Number(float(value), number_format)


def ends(interval_text: str) -> tuple[Number | str | None, Number | str | None]:
    """The two ends of a page's interval, such as "44% to 70%"."""
    low, _, high = interval_text.partition(" to ")
    return figure(low), figure(high)


def interval_cells(shown: Rate | Mean | None, prefix: str = "") -> dict[str, object]:
    """A figure's 95% interval, in a column for each end."""
    low, high = ends(shown.interval_text if shown else "")
    return {f"{prefix}95% interval from": low, f"{prefix}95% interval to": high}


def source_note(table: str, where: str | None) -> dict[str, str]:
    """The line of `about` to which a filter that cannot be put in words refers."""
    return {"For the analyst": f"The rows are from {table}{f' where {where}' if where else ''}."}


def save_workbook(
    path: Path,
    sheets: Sequence[Sheet],
    *,
    about: Mapping[str, str],
    notices: Sequence[Notice],
    guard: Guard,
    noun: str,
    replace: bool,
) -> None:
    """Write the sheets that have columns, and a last one of notes for a reader who has no page.

    `about` opens the notes: the title, who the rows are and the answer, each under a heading.
    """
    sheets = [sheet for sheet in sheets if sheet.header]
    rows = [[heading, text] for heading, text in about.items() if text]
    for notice in sorted(notices, key=lambda each: not each.is_warning):
        sentence = notice.sentence(f"{guard.size(notice.rows or 0)} {noun}")
        rows.append(["Warning" if notice.is_warning else "Note", sentence])
    for sheet in sheets:
        notes = (each for each in sheet.notes.items() if each[0] in sheet.header)
        rows += [[f"{sheet.name}: {heading}", note] for heading, note in notes]
    if guard.is_on:
        rows.append(["Small groups", _small_groups(guard)])
    name = "Warnings and notes" if any(each.is_warning for each in notices) else "Notes"
    write_workbook(path, [*sheets, Sheet(name, ["About", "Note"], rows)], replace)


def _small_groups(guard: Guard) -> str:
    return (
        f"An empty cell has no figure, or one of fewer than {guard.min_cell}. So that none can be "
        "worked out, the other cells hold rounded numbers, and totals may not add up. A cell that "
        "reads “under”, “over” or “or more” holds that bound. This is a precaution, and no claim "
        "to meet any law or policy."
    )


def save_tables(
    path: Path,
    tables: Mapping[str, PageTable],
    about: Mapping[str, str],
    notices: Sequence[Notice],
    guard: Guard,
    options: AnswerPage,
) -> None:
    """Write a page's tables that have rows, by their sheets' names. First columns stay text."""
    sheets = [
        Sheet.of(name, [_as_numbers(table.header, row) for row in table.rows])
        for name, table in tables.items()
        if table.rows
    ]
    noun, replace = options.noun, options.replace
    save_workbook(
        path, sheets, about=about, notices=notices, guard=guard, noun=noun, replace=replace
    )


def _as_numbers(header: Sequence[str], row: Sequence[str]) -> dict[str, object]:
    cells: dict[str, object] = {header[0]: row[0]}
    for heading, text in zip(header[1:], row[1:], strict=True):
        if heading.endswith("interval"):
            cells[f"{heading} from"], cells[f"{heading} to"] = ends(text)
        else:
            cells[heading] = figure(text)
    return cells
