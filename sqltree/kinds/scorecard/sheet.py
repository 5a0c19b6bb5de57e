"""A scorecard's points as a sheet."""

from typing import cast

from sqltree.kinds.scorecard.page import Ladder, page_values
from sqltree.render.report.sheet import figure
from sqltree.render.report.shown import ShownTree
from sqltree.render.workbook import Sheet


def card_sheet(shown: ShownTree) -> Sheet:
    """A row for each answer on the page's card."""
    values = page_values(shown)
    rows = [
        {
            "Question": ladder.question,
            "Answer": line.answer,
            "Points": figure(line.points),
            "Rests on little data": "yes" if line.mark else "no",
        }
        for ladder in cast("list[Ladder]", values["card"])
        for line in ladder.lines
    ]
    note = f"Add them up, and find the total among the groups. {values['averages']}"
    return Sheet.of("Card", rows, {"Points": note.strip()})
