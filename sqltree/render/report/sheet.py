"""A tree's groups as a workbook, under the rules of a page."""

from pathlib import Path

from sqltree.render.report.shown import ShownTree
from sqltree.render.workbook import write_workbook


def save_sheet(path: Path, shown: ShownTree, replace: bool) -> None:
    header = ["Group", "Rule", shown.noun.capitalize(), "Outcome", shown.figure, "95% interval"]
    header += ["Estimate"] * bool(shown.root.estimate)
    header += ["In the test", f"{shown.figure} in the test"] * bool(shown.observed)
    rows = []
    for group in (shown.root, *(leaf for leaf in shown.leaves if leaf is not shown.root)):
        rule = "; ".join(f"{question}: {answer}" for question, answer in group.rule) or group.answer
        rates = (group.rate.text, group.rate.interval_text) if group.rate else ("too few", "")
        row = [int(group.key), rule, _number(group.size), group.outcome, *rates]
        row += [group.estimate] * bool(shown.root.estimate)
        if tested := group.tested:
            row += [_number(tested.size), tested.rate.text if tested.rate else "too few"]
        rows.append(row)
    write_workbook(path, header, rows, replace)


def _number(size: str) -> int | str:
    """A size that is rounded stays in words."""
    return int(digits) if (digits := size.replace(",", "")).isdecimal() else size
