"""A plane and its tests, for the terminal."""

from collections.abc import Mapping

from sqltree.kinds.plane.plane import Plane, Sides, accuracy
from sqltree.model.model import Model
from sqltree.render.evaluation_text import area, trained_on_line
from sqltree.render.terminal import percent, plural, table

DROPOUTS_ARE_ABSENT = (
    "Students who dropped the course have no final grade, so they are not in these data. The rule "
    "speaks of those who stayed."
)


def plane_text(model: Model, plane: Plane, where_sql: str) -> str:
    ranked, source = plane.by_influence, model.source
    outcome = (
        f"= {model.classes.positive}" if plane.pass_mark is None else f">= {plane.pass_mark:g}"
    )
    skipped = f"; skipped {plural(source.rows_skipped, 'row')} with no outcome" * (
        source.rows_skipped > 0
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
            f"from {plural(source.rows_used, 'row')} of {source.table}{skipped}",
            table(["component", "weight", "mean of (column / full marks)"], rows),
            "\n".join(lines),
            f"Expected to pass:\nWHERE {where_sql}",
            DROPOUTS_ARE_ABSENT,
        ]
    )


def plane_test_text(
    model: Model,
    table_name: str,
    sides: Sides,
    figures: Mapping[str, float | None],
    trained_on: int | None,
) -> str:
    labels = model.classes.labels
    rows = (
        [label, *counts] for label, counts in zip(labels, zip(*sides, strict=True), strict=True)
    )
    return "\n".join(
        [
            f"{model.reference} on {plural(sum(map(sum, sides)), 'row')} of {table_name}",
            trained_on_line(trained_on, sum(map(sum, sides))),
            f"Accuracy {percent(figures['accuracy'])}, AUC {area(figures['auc'])}",
            f"Rate of {labels[1]}: predicted {percent(figures['predicted_rate'])}, "
            f"actual {percent(figures['actual_rate'])}",
            "",
            table(["actual", *(f"called {label}" for label in labels)], rows),
        ]
    )
