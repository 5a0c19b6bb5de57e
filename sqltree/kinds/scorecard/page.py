"""What a scorecard's page shows in place of a tree: the card, and its bands."""

from sqltree.kinds.scorecard.ladders import ladders
from sqltree.kinds.scorecard.model import as_card
from sqltree.kinds.scorecard.text import (
    averages_sentence,
    band_words,
    signed,
    step_note,
    step_words,
)
from sqltree.model.nodes import Node
from sqltree.render.report.disclosure import whole_percent
from sqltree.render.report.shown import ShownNode, ShownTree
from sqltree.render.report.tables import PageTable

_ALL_VALUES = 10**6


def page_values(shown: ShownTree) -> dict[str, object]:
    model, card = as_card(shown.model), []
    for name, ladder in ladders(model).items():
        steps = []
        for step, points, _ in ladder:
            words = step_words(step) or shown.categories.words(step, _ALL_VALUES, 0)
            steps.append((words + step_note(model, step), signed(points)))
        card.append((model.column_named[name].label, steps))
    groups = {group.key: group for group in shown.leaves}
    bands = [_band_row(shown, band, groups.get(str(band.id))) for band in model.tree.leaves]
    outcome = f"“{shown.class_names[1]}”"
    finding = f"No answer changes the chance of {outcome} by more than luck would."
    if card:
        finding = (
            f"The estimated chance of {outcome} runs from {bands[0]['Chance']} at the lowest "
            f"totals to {bands[-1]['Chance']} at the highest. The totals differ more by "
            f"“{card[0][0]}” than by any other question."
        )
    return {
        "card": card,
        "averages": averages_sentence(model),
        "bands": PageTable.of(bands),
        "finding": finding,
        "importance_of": "how far the totals spread",
    }


def _band_row(shown: ShownTree, band: Node, group: ShownNode | None) -> dict[str, str]:
    past = f"{group.rate.text} of {group.size}" if group and group.rate else "too few"
    row = {
        "Total": band_words(shown.model, band),
        "Chance": whole_percent(100 * band.shares[1]),
        "Among those it learned from": past,
    }
    if group and (tested := group.tested) and tested.rate:
        mark = " ▲ differs" if tested.differs else ""
        row["In the test"] = f"{tested.rate.text} of {tested.size}{mark}"
    elif shown.observed:
        row["In the test"] = "too few"
    return row
