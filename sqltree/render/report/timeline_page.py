"""The page on when things happen."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence

from sqltree.evaluate.incidence import Point
from sqltree.model.model import Model
from sqltree.options.models import Timeline
from sqltree.render.report.charts import Chart
from sqltree.render.report.colours import SERIES
from sqltree.render.report.disclosure import Guard, Rate
from sqltree.render.report.pages import page
from sqltree.render.report.performance import Table
from sqltree.render.report.shown import ShownTree
from sqltree.render.report.summary import rows_words

_MOST_TICKS = 8
_MOST_LINES = 20
_SETTLED = 0.01

_Curves = dict[str, list[tuple[float, Rate]]]


def timeline_page(
    model: Model, points: Sequence[Point], events: Mapping[str, int], options: Timeline
) -> str:
    guard, known = Guard.of(options.min_cell), model.column_named
    shown, root = ShownTree.guarded(model, guard, options.noun), model.tree.root.id
    unit = known[options.time].label if options.time in known else options.time
    ending = known.get(options.event)
    curves, sizes = defaultdict[int, _Curves](lambda: defaultdict(list)), dict[int, int]()
    # A few very late rows would stretch the scale, and squeeze what matters into its start.
    finals = {p.event: p.share for p in points if p.node_id == root}
    moving = [p.time for p in points if p.node_id == root and finals[p.event] - p.share > _SETTLED]
    end = min(p.time for p in points if p.time > max(moving, default=-1))
    for point in (point for point in points if point.time <= end):
        n = sizes.setdefault(point.node_id, point.at_risk)
        is_shown = not (guard.hides(point.at_risk) or guard.hides(events[point.event]))
        if is_shown and (rate := guard.rate(point.share * n, n)):
            name = (ending and ending.answer_to(point.event)) or point.event
            curves[point.node_id][name].append((point.time, rate))
    whole = curves.pop(root, {})
    last = max((curve[-1][0] for curve in whole.values()), default=0) or 1
    scale = 10 ** math.floor(math.log10(last / _MOST_TICKS))
    step = next(k * scale for k in (1, 2, 5, 10) if k * scale * _MOST_TICKS >= last)
    ticks = [(i * step / last, f"{i * step:g}") for i in range(int(last / step + 1e-9) + 1)]

    def chart(title: str, some: _Curves, n: int) -> Chart:
        caption = f"Of {guard.size(n)} {options.noun}."
        drawn = Chart(title, unit, "Share so far", caption, x_ticks=ticks)
        drawn.lines([(name, _steps(curve, last)) for name, curve in some.items()])
        drawn.legend = drawn.legend or [(name, SERIES[0]) for name in some]
        return drawn

    rows = [
        [f"{lines[0][0]:g}", *(rate.text for _, rate in lines)]
        for lines in zip(*whole.values(), strict=True)
    ]
    rules = {node: shown.rule_of(node) for node in curves}
    return page(
        "timeline.html",
        title=f"When {options.noun} reach each outcome",
        guard=guard,
        options=options,
        model=model,
        size=guard.size(sizes[root]),
        who=rows_words(model, options.noun, options.table, options.where),
        unit=unit,
        last=f"{last:g}",
        finals=[(name, curve[-1][1].text) for name, curve in whole.items()],
        whole=chart(f"All {options.noun}", whole, sizes[root]) if whole else None,
        figures=Table([unit, *whole], rows[::-1][:: -(-len(rows) // _MOST_LINES) or 1][::-1]),
        groups=[
            chart(rules[node], some, sizes[node]) for node, some in curves.items() if rules[node]
        ],
        is_any_hidden=len(sizes) - 1 > sum(map(bool, rules.values())) or len(whole) < len(events),
    )


def _steps(curve: Sequence[tuple[float, Rate]], last: float) -> list[tuple[float, float]]:
    """Corners only where the rounded share moves, since each time is some row's own."""
    corners = [(0.0, 0.0)]
    for time, rate in curve:
        if rate.value != corners[-1][1] and (rate.low or corners[1:]):
            corners += [(time / last, corners[-1][1]), (time / last, rate.value)]
    return [*corners, (curve[-1][0] / last, corners[-1][1])]
