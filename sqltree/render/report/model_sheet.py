"""A model's groups as a sheet."""

from sqltree.render.report.sheet import figure, interval_cells
from sqltree.render.report.shown import ShownNode, ShownTree
from sqltree.render.workbook import Sheet


def groups_sheet(shown: ShownTree) -> Sheet:
    """A row for all the rows together, and one for each leaf."""
    groups = [shown.root, *(leaf for leaf in shown.leaves if leaf is not shown.root)]
    noun, name = shown.noun, shown.figure
    notes = {
        name: f"Among the {noun} that the {shown.model.kind} learned from.",
        "95% interval from": f"The range that is likely for other {noun} like these, as a group.",
        "Estimate": f"What the {shown.model.kind} predicts for the group.",
        "In the test": f"How many {noun} of the last test fell in the group.",
        "Differed in the test": "Whether the two figures are further apart than chance explains.",
    }
    return Sheet.of("Groups", [_cells(shown, group) for group in groups], notes)


def _cells(shown: ShownTree, group: ShownNode) -> dict[str, object]:
    cells: dict[str, object] = {
        "Group": int(group.key),
        "Rule": group.label,
        shown.noun.capitalize(): figure(group.size),
        "Outcome": group.outcome,
        shown.figure: figure(group.rate),
        **interval_cells(group.rate),
    }
    if shown.root.estimate:
        cells["Estimate"] = figure(group.estimate)
    if tested := group.tested:
        cells["In the test"] = figure(tested.size) if tested.rate else None
        cells[f"{shown.figure} in the test"] = figure(tested.rate)
        cells["Differed in the test"] = tested.rate and ("yes" if tested.differs else "no")
    return cells
