"""A plane for the terminal."""

from sqltree.kinds.plane.plane import Plane, accuracy
from sqltree.model.model import Model
from sqltree.render.terminal import percent, plural, table

DROPOUTS_ARE_ABSENT = (
    "Students who dropped the course have no final grade, so they are not in these data. The rule "
    "speaks of those who stayed."
)


def plane_text(model: Model, plane: Plane, where_sql: str) -> str:
    ranked, source = plane.by_influence, model.source
    outcome = (
        f"= {model.outcome.positive}" if plane.pass_mark is None else f">= {plane.pass_mark:g}"
    )
    rows = (
        [c.name, f"{c.weight:.4f}", ", ".join(f"{column} / {full:g}" for column, full in c.marks)]
        for c in ranked
    )
    guess = max(map(sum, zip(*plane.sides, strict=True))) / source.rows_used
    lines = [
        f"Cut-off {plane.offset:.4f}. Most telling: {ranked[0].name}. Least: {ranked[-1].name}.",
        f"Accuracy {percent(accuracy(plane.sides))} on these rows, "
        f"against {percent(guess)} for the commoner outcome.",
        "A blank mark counts as 0.",
    ]
    return "\n\n".join(
        [
            f"{model.reference}: {model.target.name} {outcome}, "
            f"from {plural(source.rows_used, 'row')} of {source.table}",
            table(["component", "weight", "mean of (column / full marks)"], rows),
            "\n".join(lines),
            f"Expected to pass:\nWHERE {where_sql}",
            DROPOUTS_ARE_ABSENT,
        ]
    )
