"""A scorecard for the terminal."""

import textwrap

from sqltree.kinds.scorecard.ladders import ladders
from sqltree.kinds.scorecard.model import Scorecard
from sqltree.kinds.tree.advice import why_not_split
from sqltree.model.conditions import Condition, OneOf, is_missing
from sqltree.model.model import Model
from sqltree.model.nodes import Node, Stop
from sqltree.model.wording import answer_words
from sqltree.render import tree_text
from sqltree.render.terminal import percent, plural, table

_AVERAGE = "average"
_ANSWER_WIDTH = 70


def card_text(model: Scorecard) -> str:
    steps = []
    for name, ladder in ladders(model).items():
        column = model.column_named[name]
        for place, (step, points, _) in enumerate(ladder):
            answer = (step_words(step) or answer_words(step, column)) + step_note(model, step)
            first, *more = textwrap.wrap(answer, _ANSWER_WIDTH, break_on_hyphens=False)
            steps.append(["" if place else column.label, first, points])
            steps += (["", f"  {line}", ""] for line in more)
    bands = (
        [
            band.id,
            band_words(model, band),
            percent(band.shares[1]),
            model.outcome.format_observed(band),
        ]
        for band in model.tree.leaves
    )
    sections = [
        tree_text.heading(model),
        table(["question", "answer", "points"], steps) if steps else "",
        averages_sentence(model),
        table(["band", "total", "probability", "in training"], bands),
    ]
    return "\n\n".join(filter(None, sections))


def empty_card_advice(model: Model) -> str | None:
    """Why the card has no rule, and which setting would change that. None if it has one."""
    root = model.tree.root
    if len(model.tree.nodes) > 1:
        return None
    if root.stop is Stop.NOT_SIGNIFICANT:
        return f"The card is empty: {why_not_split(model)}."
    return (
        f"The card is empty: no rule divides its {plural(root.n, 'row')} usefully, into groups of "
        f"at least {model.settings['min_leaf']}."
    )


def step_words(step: Condition) -> str:
    """The words for the step that takes the answers which no other lists, or else nothing."""
    return "any other answer" if isinstance(step, OneOf) and step.negated and step.values else ""


def step_note(model: Scorecard, step: Condition) -> str:
    """What to add to the words for a step that has its column's average points, or else nothing."""
    is_blank, is_other = step == is_missing(step.column), bool(step_words(step))
    averaged = {(term.condition.column, term.condition.missing) for term in model.averages}
    return (
        f" ({_AVERAGE})" if (is_blank or is_other) and (step.column, is_blank) in averaged else ""
    )


def averages_sentence(model: Scorecard) -> str:
    """What the note on such steps means, if the card has any."""
    if not model.averages:
        return ""
    return (
        f"An answer marked ({_AVERAGE}) gets the average points for its question, since training "
        "had too few such answers to show that they differ."
    )


def band_words(model: Model, band: Node) -> str:
    return answer_words(band.condition, model.totals[0], None, 0) if band.condition else "any"


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "\u2212") if points else "0"
