"""A tree's groups as a workbook, under the rules of a page."""

from pathlib import Path

from sqltree.render.report.shown import ShownNode, ShownTree
from sqltree.render.workbook import write_workbook


def save_sheet(path: Path, shown: ShownTree, replace: bool) -> None:
    """Writes a row for all the rows together, and one for each leaf."""
    groups = [shown.root, *(leaf for leaf in shown.leaves if leaf is not shown.root)]
    rows = [_cells(shown, group) for group in groups]
    write_workbook(
        path,
        [heading for heading, _ in rows[0]],
        [[cell for _, cell in row] for row in rows],
        replace,
    )


def _cells(shown: ShownTree, group: ShownNode) -> list[tuple[str, object]]:
    """A group's cells, each with its heading."""
    rule = "; ".join(f"{question}: {answer}" for question, answer in group.rule)
    cells: list[tuple[str, object]] = [
        ("Group", int(group.key)),
        ("Rule", rule or group.answer),
        (shown.noun.capitalize(), _number(group.size)),
        ("Outcome", group.outcome),
        (shown.figure, group.rate.text if group.rate else "too few"),
        ("95% interval", group.rate.interval_text if group.rate else ""),
    ]
    if shown.root.estimate:
        cells.append(("Estimate", group.estimate))
    if tested := group.tested:
        cells.append(("In the test", _number(tested.size)))
        cells.append(
            (f"{shown.figure} in the test", tested.rate.text if tested.rate else "too few")
        )
    return cells


def _number(size: str) -> int | str:
    """A size as a number, unless it is rounded and so stays in words."""
    return int(digits) if (digits := size.replace(",", "")).isdecimal() else size
