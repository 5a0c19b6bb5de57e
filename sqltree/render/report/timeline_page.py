"""The page on when things happen."""

import math
from collections.abc import Sequence

import numpy as np

from sqltree.model.notices import Notice
from sqltree.options.models import Timeline
from sqltree.render import timeline_text as words
from sqltree.render.clock import format_time, round_step
from sqltree.render.report.bars import Bar, Bars
from sqltree.render.report.charts import Chart, Point, Ticks
from sqltree.render.report.colours import SERIES
from sqltree.render.report.disclosure import Rate
from sqltree.render.report.pages import Article, page
from sqltree.render.report.shown_timeline import GRADUATED, LEFT, Group, Line, ShownTimeline
from sqltree.render.report.summary import rows_words
from sqltree.render.report.tables import PageTable

_MOST_TICKS = 8
_TOPS = 0.2, 0.4
"""Where the scale of shares may end, short of 100%."""
_POINTS_DRAWN = 120
"""Of a curve over a continuous time, where each point would be some row's own."""


def timeline_page(shown: ShownTimeline, notices: Sequence[Notice], options: Timeline) -> Article:
    tree = shown.tree
    values: dict[str, object] = {"answer": words.TOO_FEW}
    if shown.whole.lines:
        values = {
            "answer": words.answer(shown),
            "support": words.support(shown),
            "tiles": [
                (words.cell_text(shown.whole.by(*each)), words.predicate(shown, each))
                for each in shown.key_figures
            ],
            "curves": _curves(shown),
            "ranking": _ranking(shown),
            "over_time": PageTable.of(words.over_time(shown)),
            "groups_over_time": PageTable.of(words.as_text(shown.groups_over_time(), "too few")),
        }
    return page(
        "timeline.html",
        notices,
        title=title(shown),
        who=who(shown, options),
        noun=tree.noun,
        guard=tree.guard,
        model=tree.model,
        options=options,
        shown=shown,
        **values,
    )


def title(shown: ShownTimeline) -> str:
    verbs = {LEFT: "leave", GRADUATED: "graduate"}
    known = [verb for name, verb in verbs.items() if shown.called(name)]
    return f"When {shown.tree.noun} {', and when they '.join(known) or 'reach each outcome'}"


def who(shown: ShownTimeline, options: Timeline) -> str:
    tree = shown.tree
    rows = rows_words(tree.model, tree.noun, options.table, options.where)
    return f"Following {tree.guard.size(shown.whole.n)} {rows}"


def _curves(shown: ShownTimeline) -> Chart:
    """The commonest events' curves, with the key figures written on them."""
    clock, lines, end, first = shown.clock, shown.whole.lines, shown.end, shown.steps[0].end
    start = 0 if clock.unit or first <= end / 2 else first - (end - first) / len(shown.steps)
    drawn = sorted(lines, key=lambda event: -lines[event].total)[: len(SERIES)]
    top = next((top for top in _TOPS if lines[drawn[0]].total < 0.75 * top), 1)
    y_ticks = [(quarter / 4, f"{top * quarter / 4:.0%}") for quarter in range(5)]
    across, x_ticks = _time_axis(shown, start)
    chart = Chart("What has become of them", across, "Share so far", "", x_ticks, y_ticks)

    def point(time: float, rate: Rate) -> Point:
        return (time - start) / (end - start or 1), min(_height(rate) / top, 1)

    def points(line: Line) -> list[Point]:
        times = [each.end for each in shown.steps]
        if not (clock.is_whole and end - first < len(times)):
            times = np.linspace(start, end, _POINTS_DRAWN + 1)[1:].tolist()
        return [(0, 0), *(point(time, rate) for time in times if (rate := line.by(time)))]

    chart.lines([(shown.title(event), points(lines[event])) for event in drawn])
    noted = list[Point]()
    for event, time in shown.key_figures:
        if event in drawn and (rate := lines[event].by(time)):
            x, y = point(time, rate)
            if all(abs(x - other[0]) > 0.15 or abs(y - other[1]) > 0.08 for other in noted):
                noted.append((x, y))
                chart.dot(x, y, SERIES[drawn.index(event)])
                chart.note(x, y, rate.text)
    if len(drawn) == 1:
        chart.legend = [(shown.title(drawn[0]), SERIES[0])]
    return chart


def _time_axis(shown: ShownTimeline, start: float) -> tuple[str, Ticks]:
    """Its title and its ticks, in years where it spans two or more."""
    clock, end = shown.clock, shown.end
    is_in_years, span = len(clock.years(end)) > 1, end - start or 1
    unit = (clock.per_year or 1) if is_in_years else 1
    step = max(round_step(span / unit, _MOST_TICKS), clock.is_whole or is_in_years) * unit
    ticks = [
        ((k * step - start) / span, format_time(k * step / unit))
        for k in range(math.ceil(start / step), int(end / step + 1e-9) + 1)
    ]
    heading = "Years" if is_in_years else clock.heading
    return f"{heading} since entry" if shown.is_cohort else heading, ticks


def _height(rate: Rate) -> float:
    """A rate that may be nought is drawn as nought, or a curve would seem to start early."""
    return rate.value if rate.low else 0


def _ranking(shown: ShownTimeline) -> Bars:
    tree, (ranked_by, *others) = shown.tree, shown.group_figures

    def bar(group: Group, label: str) -> Bar:
        rate = group.by(*ranked_by)
        figures = [
            f"{other.text} {words.predicate(shown, each).removeprefix('have ')}"
            for each in others
            if (other := group.by(*each))
        ]
        note = " · ".join(
            [f"Group {group.node_id}: {tree.guard.size(group.n)} {tree.noun}", *figures]
        )
        colour = SERIES[1] if shown.main == shown.called(LEFT) else SERIES[0]
        if not rate:
            return Bar(label, 0, "too few remain", note, colour=colour)
        return Bar(label, rate.value, rate.text, note, colour=colour)

    return Bars(
        f"The share who {words.predicate(shown, ranked_by)}, highest first",
        [bar(group, group.rule) for group in shown.ranked],
        reference=bar(shown.whole, f"All {tree.noun}"),
    )
