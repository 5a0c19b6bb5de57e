"""A plane's workbook."""

from sqltree.kinds.plane.page import SIDES
from sqltree.kinds.plane.testing import PlaneTestResult
from sqltree.kinds.plane.text import DROPOUTS_ARE_ABSENT
from sqltree.model.model import Model
from sqltree.options.models import Page
from sqltree.render.report.disclosure import Guard
from sqltree.render.report.sheet import figure
from sqltree.render.workbook import Number, Sheet


def plane_sheets(model: Model, options: Page, test: PlaneTestResult | None) -> list[Sheet]:
    """Each mark's points, and the pass rate on each side of the cut-off."""
    plane, guard = model.details, Guard.of(options.min_cell)
    points = [
        {
            "Mark": column,
            "Full marks": full,
            "Points": Number(100 * component.weight / len(component.marks), "0.00"),
        }
        for component in plane.by_influence
        for column, full in component.marks
    ]
    rule = (
        "Divide each mark by its full marks, multiply by its points, and add up. A blank counts "
        f"as 0. The cut-off is {100 * plane.offset:.6f}."
    )
    samples = {"Where it was fitted": plane.sides} | ({"In the test": test.sides} if test else {})
    rates = [
        {
            "Sample": sample,
            "Total": name,
            (options.noun or "students").capitalize(): figure(guard.size(sum(side))),
            "Passed": figure(guard.rate(side[1], sum(side))),
        }
        for sample, sides in samples.items()
        for name, side in zip(SIDES, sides, strict=True)
    ]
    return [
        Sheet.of("Points", points, {"Points": rule}),
        Sheet.of("Pass rates", rates, {"Passed": DROPOUTS_ARE_ABSENT}),
    ]
