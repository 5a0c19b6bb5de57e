"""A scorecard for the terminal."""

from sqltree.model.conditions import Condition, OneOf
from sqltree.model.ladders import ladders
from sqltree.model.model import Model
from sqltree.model.nodes import Node
from sqltree.model.wording import answer_words
from sqltree.render import tree_text
from sqltree.render.terminal import percent, table


def card_text(model: Model) -> str:
    steps = [
        ["" if place else column.label, step_words(step) or answer_words(step, column), f"{points}"]
        for name, ladder in ladders(model).items()
        for column in [model.column_named[name]]
        for place, (step, points, _) in enumerate(ladder)
    ]
    bands = (
        [
            band.id,
            band_words(model, band),
            percent(band.shares[1]),
            tree_text.observed(model, band),
        ]
        for band in model.tree.leaves
    )
    return "\n\n".join(
        [
            tree_text.heading(model),
            table(["question", "answer", "points"], steps)
            if steps
            else tree_text.single_node_advice(model),
            table(["band", "total", "probability", "in training"], bands),
        ]
    )


def step_words(step: Condition) -> str:
    """For the step that takes the answers which no other lists."""
    return "any other answer" if isinstance(step, OneOf) and step.negated and step.values else ""


def band_words(model: Model, band: Node) -> str:
    return answer_words(band.condition, model.totals[0], None, 0) if band.condition else "any"


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "\u2212") if points else "0"
