"""The page on when things happen."""

import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence
from operator import itemgetter

from sqltree.evaluate.incidence import Curve
from sqltree.model.notices import Notice
from sqltree.options.models import Timeline
from sqltree.render.report.charts import Chart
from sqltree.render.report.colours import SERIES
from sqltree.render.report.disclosure import Guard, Rate
from sqltree.render.report.pages import Article, page
from sqltree.render.report.shown import ShownTree
from sqltree.render.report.summary import rows_words
from sqltree.render.report.tables import PageTable

_MOST_TICKS = 8
_MOST_LINES = 20
_SETTLED = 0.01

_Line = list[tuple[float, Rate]]
"""A curve as the page may show it: a rounded share for each time, in order."""
_Lines = dict[str, _Line]


def timeline_page(
    shown: ShownTree,
    incidence: Sequence[Curve],
    events: Mapping[str, int],
    notices: Sequence[Notice],
    options: Timeline,
    *,
    is_cohort: bool,
) -> Article:
    """The page, with a chart for all rows and one for each leaf that is large enough."""
    model, guard = shown.model, shown.guard
    known, root = model.column_named, model.tree.root.id
    unit = known[options.time].label if options.time in known else options.time
    ending = known.get(options.event)
    # A few very late rows would stretch the scale, and squeeze what matters into its start.
    end = max(_settling_time(curve) for curve in incidence if curve.node_id == root)
    sizes = {curve.node_id: curve.n for curve in incidence if curve.time[0] <= end}
    curves = defaultdict[int, _Lines](dict)
    for curve in incidence:
        if not guard.hides(events[curve.event]) and (line := _rounded(curve, end, guard)):
            name = (ending and ending.answer_to(curve.event)) or curve.event
            curves[curve.node_id][name] = line
    whole = curves.pop(root, {})
    last = max((curve[-1][0] for curve in whole.values()), default=0) or 1
    scale = 10 ** math.floor(math.log10(last / _MOST_TICKS))
    step = next(k * scale for k in (1, 2, 5, 10) if k * scale * _MOST_TICKS >= last)
    ticks = [(i * step / last, f"{i * step:g}") for i in range(int(last / step + 1e-9) + 1)]

    def chart(title: str, some: _Lines, n: int) -> Chart:
        caption = f"Of {guard.size(n)} {options.noun}."
        drawn = Chart(title, unit, "Share so far", caption, x_ticks=ticks)
        drawn.lines([(name, _steps(curve, last)) for name, curve in some.items()])
        drawn.legend = drawn.legend or [(name, SERIES[0]) for name in some]
        return drawn

    times = sorted({time for line in whole.values() for time, _ in line}, reverse=True)
    listed = reversed(times[:: math.ceil(len(times) / _MOST_LINES) or 1])
    rows = [[f"{t:g}", *(_share_by(line, t) for line in whole.values())] for t in listed]
    # One curve can end before another.
    known_until = min((line[-1][0] for line in whole.values()), default=0)
    rules = {node: shown.rule_of(node) for node in curves}
    return page(
        "timeline.html",
        notices,
        noun=options.noun,
        title=f"When {options.noun} reach each outcome",
        guard=guard,
        options=options,
        model=model,
        size=guard.size(sizes[root]),
        who=rows_words(model, options.noun, options.table, options.where),
        unit=unit,
        is_cohort=is_cohort,
        last=f"{known_until:g}",
        finals=[(name, _share_by(line, known_until)) for name, line in whole.items()],
        whole=chart(f"All {options.noun}", whole, sizes[root]) if whole else None,
        figures=PageTable([unit, *whole], rows),
        groups=[
            chart(rules[node], some, sizes[node]) for node, some in curves.items() if rules[node]
        ],
        is_any_hidden=len(sizes) - 1 > sum(map(bool, rules.values())) or len(whole) < len(events),
    )


def _settling_time(curve: Curve) -> float:
    """When the share first comes within a point of its last value."""
    return float(curve.time[curve.share[-1] - curve.share <= _SETTLED][0])


def _rounded(curve: Curve, end: float, guard: Guard) -> _Line:
    """The curve up to `end`, or for as long as enough rows remain."""
    n, line = int(curve.at_risk[0]), _Line()
    for point in curve.points():
        rate = guard.rate(point.share * n, n)
        if rate is None or guard.hides(point.at_risk) or point.time > end:
            break
        if line and rate == line[-1][1]:
            # Many thousands of times can share a few rates.
            rate = line[-1][1]
        line.append((point.time, rate))
    return line


def _share_by(line: _Line, time: float) -> str:
    """The share by a time, in words, or nothing if the line has ended by then."""
    if time > line[-1][0]:
        return ""
    return line[bisect_right(line, time, key=itemgetter(0)) - 1][1].text


def _steps(curve: _Line, last: float) -> list[tuple[float, float]]:
    """A line's corners: only where the rounded share moves, since each time is some row's own."""
    corners = [(0.0, 0.0)]
    for time, rate in curve:
        if rate.value != corners[-1][1] and (rate.low or corners[1:]):
            corners += [(time / last, corners[-1][1]), (time / last, rate.value)]
    return [*corners, (curve[-1][0] / last, corners[-1][1])]
