"""What a scorecard's page shows in place of a tree: the card, and its bands."""

from collections.abc import Sequence
from typing import NamedTuple

from sqltree.kinds.scorecard.ladders import ladders, rows_on_step
from sqltree.kinds.scorecard.model import as_card
from sqltree.kinds.scorecard.text import (
    averages_sentence,
    band_words,
    signed,
    step_note,
    step_words,
)
from sqltree.model.conditions import Range, Term
from sqltree.model.nodes import Node
from sqltree.render.report import marks
from sqltree.render.report.charts import Chart
from sqltree.render.report.colours import SERIES
from sqltree.render.report.disclosure import whole_percent
from sqltree.render.report.shown import ShownNode, ShownTree
from sqltree.render.report.tables import PageTable

_ALL_VALUES = 10**6
_MOST_TICKS = 10


class CardLine(NamedTuple):
    """One answer on the card."""

    answer: str
    points: str
    mark: str


class Ladder(NamedTuple):
    """One question on the card."""

    question: str
    lines: list[CardLine]


class ShownBand(NamedTuple):
    """The totals that share a chance."""

    node: Node
    total: str
    group: ShownNode | None
    """None if it is too small to show."""

    @property
    def chance(self) -> str:
        return whole_percent(100 * self.node.shares[1])

    @property
    def little_data_mark(self) -> str:
        return self.group.little_data_mark if self.group else marks.LITTLE_DATA

    @property
    def test_mark(self) -> str:
        return self.group.tested.mark if self.group and self.group.tested else ""


def page_values(shown: ShownTree) -> dict[str, object]:
    model, groups = as_card(shown.model), {group.key: group for group in shown.leaves}
    card = [
        Ladder(model.column_named[name].label, [_line(shown, step) for step in steps])
        for name, steps in ladders(model).items()
    ]
    bands = [
        ShownBand(node, band_words(model, node).replace("-", "\u2212"), groups.get(str(node.id)))
        for node in model.tree.leaves
    ]
    return {
        "card": card,
        "averages": averages_sentence(model),
        "bands": bands,
        "band_table": PageTable.of([_band_row(shown, band) for band in bands]),
        "chances": _chances(shown, bands) if len(bands) > 1 else None,
        "importance_of": "how far the totals spread",
    }


def _line(shown: ShownTree, step: Term) -> CardLine:
    model, condition = as_card(shown.model), step.condition
    words = step_words(condition) or shown.categories.words(condition, _ALL_VALUES, 0)
    rows = rows_on_step(model, condition)
    mark = "" if rows is None else marks.little_data(rows)
    return CardLine(words + step_note(model, condition), signed(step.points), mark)


def _band_row(shown: ShownTree, band: ShownBand) -> dict[str, str]:
    group = band.group
    past = f"{group.rate.text} of {group.size}" if group and group.rate else "too few"
    row = {
        "Total": band.total,
        "Chance": f"{band.chance} {band.little_data_mark}".strip(),
        "Among those it learned from": past,
    }
    if group and (tested := group.tested) and tested.rate:
        row["In the test"] = f"{tested.rate.text} {tested.mark}".strip() + f" of {tested.size}"
    elif shown.observed:
        row["In the test"] = "too few"
    return row


def _chances(shown: ShownTree, bands: Sequence[ShownBand]) -> Chart:
    """The chance against the total, with what happened wherever a band has enough data."""
    totals = [_middle_total(band.node) for band in bands]
    least, span = totals[0], totals[-1] - totals[0]
    steps = (k * 10**power for power in range(9) for k in (1, 2, 5))
    step = next(step for step in steps if step * _MOST_TICKS >= span)
    ticks = range(-int(-least // step) * step, int(totals[-1]) + 1, step)
    places = [(total - least) / span for total in totals]
    estimates = [(x, round(b.node.shares[1], 2)) for x, b in zip(places, bands, strict=True)]
    actual = [
        (x, seen.rate.value)
        for x, band in zip(places, bands, strict=True)
        if (seen := band.group and (band.group.tested or band.group))
        and seen.rate
        and not seen.has_little_data
    ]
    chart = Chart(
        f"The {shown.subject}, by total points",
        "Total points",
        "",
        f"What happened is drawn where at least {marks.FEW} {shown.noun} had such a total.",
        x_ticks=[((tick - least) / span, signed(tick)) for tick in ticks],
    )
    for point in actual:
        chart.dot(*point, SERIES[1])
    happened = "What happened in the test" if shown.observed else "What happened"
    lines = [("The card\u2019s chance", estimates), (happened, actual)]
    return chart.lines([(label, points) for label, points in lines if points])


def _middle_total(band: Node) -> float:
    """For an open band, the total at its closed end."""
    assert isinstance(band.condition, Range)
    low, high = band.condition.low, band.condition.high
    ends = [int(str(end)) + step for end, step in ((low, 1), (high, 0)) if end is not None]
    return sum(ends) / len(ends)
