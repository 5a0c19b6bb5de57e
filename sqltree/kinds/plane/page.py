"""The report on a plane, as points that a reader can add up. Full marks everywhere make 100."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sqltree.kinds.plane.plane import Plane, Sides
from sqltree.kinds.plane.sql import where_sql
from sqltree.kinds.plane.testing import PlaneTestResult
from sqltree.kinds.plane.text import DROPOUTS_ARE_ABSENT
from sqltree.model.model import Model
from sqltree.model.notices import Notice
from sqltree.options.models import Page
from sqltree.outcomes.classification.shown import outcome_words
from sqltree.render.report.charts import Chart
from sqltree.render.report.colours import SERIES
from sqltree.render.report.disclosure import Guard
from sqltree.render.report.pages import Article, page
from sqltree.render.report.tables import PageTable

_SMALLEST_BAND, _BANDS = 20, 12
_RANGE = "#a6cee3"


class _Band(NamedTuple):
    """Students with totals from `low` to under `high`. None is an open end."""

    low: float | None
    high: float | None
    passed: int
    n: int

    @property
    def words(self) -> str:
        if self.low is None:
            return f"Under {self.high:.2f}"
        upper = "or more" if self.high is None else f"to under {self.high:.2f}"
        return f"{self.low:.2f} {upper}"


def plane_page(
    model: Model, options: Page, test: PlaneTestResult | None, notices: Sequence[Notice]
) -> Article:
    plane, guard = model.details, Guard.of(options.min_cell)
    noun = options.noun or "students"

    def summary(sides: Sides) -> dict[str, object]:
        (below, above), n = sides, sum(map(sum, sides))
        named = zip(("Below the cut-off", "At or above it"), sides, strict=True)
        rows = [
            [name, guard.size(sum(side)), guard.percent(side[1], sum(side))] for name, side in named
        ]
        right, guessed = below[0] + above[1], below[usual] + above[usual]
        return {
            "n": n,
            "right": guard.percent(right, n),
            "guessed": guard.percent(guessed, n),
            "is_better": right > guessed,
            "table": PageTable(["Total", noun.capitalize(), "Passed"], rows),
        }

    failed, passed = map(sum, zip(*plane.sides, strict=True))
    usual, bands = int(passed >= failed), _bands(model, plane, guard)
    return page(
        "kinds/plane/page.html",
        notices,
        title=options.title or "Who is on course to pass?",
        guard=guard,
        model=model,
        noun=noun,
        plane=plane,
        passing=f"“{outcome_words(model, model.outcome.labels[1])}”"
        if plane.pass_mark is None
        else f"{plane.pass_mark:g} or more in {model.target.label}",
        usual=("a fail", "a pass")[usual],
        points=PageTable(["Mark", "Full marks", "Points for full marks"], list(_points(plane))),
        # Each mark's points, and the cut-off, are rounded by up to 0.005.
        too_close=(len(plane.columns) + 2) // 2 / 100,
        fitted=summary(plane.sides),
        tested=test and summary(test.sides),
        trained_on=test and test.rows_trained_on,
        where_sql=where_sql(model),
        charts=[_bands_chart(bands, plane, guard), _plane_chart(plane)],
        bands=PageTable(
            ["Total points", noun.capitalize(), "Passed"],
            [
                [band.words, guard.size(band.n), guard.percent(band.passed, band.n)]
                for band in bands
            ],
        ),
        absent=DROPOUTS_ARE_ABSENT,
    )


def _points(plane: Plane) -> Iterator[list[str]]:
    for component in plane.by_influence:
        points, by_full_marks = 100 * component.weight / len(component.marks), defaultdict(list)
        for column, full in component.marks:
            by_full_marks[full].append(column)
        for full, columns in by_full_marks.items():
            names, each = ", ".join(columns), " each" if len(columns) > 1 else ""
            label = names if names == component.name else f"{component.name}: {names}"
            yield [label, f"{full:.12g}{each}", f"{points:.2f}{each}"]


def _bands(model: Model, plane: Plane, guard: Guard) -> list[_Band]:
    """The stored bands of distance, joined until each is large enough, never across the cut-off."""
    failed, passed = model.figures["failed"], model.figures["passed"]
    fewest = max(_SMALLEST_BAND, guard.min_cell, model.source.rows_used // _BANDS)
    left = Counter[bool]()
    for start in failed:
        left[float(start) >= 0] += int(failed[start] + passed[start])
    starts, bands = list(failed), []
    low: float | None = None
    hits = n = 0
    for start, end in zip(starts, [*map(float, starts[1:]), None], strict=True):
        size, side = int(failed[start] + passed[start]), float(start) >= 0
        hits, n = hits + int(passed[start]), n + size
        left[side] -= size
        if not end or min(n, left[side]) >= fewest:
            high = None if end is None else 100 * (plane.offset + end * plane.norm)
            bands += [_Band(low, high, hits, n)] if n else []
            low, hits, n = high, 0, 0
    return bands


def _bands_chart(bands: list[_Band], plane: Plane, guard: Guard) -> Chart | None:
    def across(points: float) -> float:
        return min(max(points / 100, 0), 1)

    rated = [(band, rate) for band in bands if (rate := guard.rate(band.passed, band.n))]
    caption = "Each bar is everyone in a range of totals. The dashed line is the cut-off."
    if any(rate.high - rate.low > 1 for _, rate in rated):
        caption += " A bar's true height lies in its pale part."
    ticks = [(quarter / 4, str(25 * quarter)) for quarter in range(5)]
    chart = Chart("Passing, by total", "Total points", "Passed", caption, ticks)
    for band, rate in rated:
        start = 0 if band.low is None else across(band.low)
        end = 1 if band.high is None else across(band.high)
        if start < end:
            chart.bar(start, end, rate.high / 100, _RANGE)
            chart.bar(start, end, rate.low / 100)
    cut_off = across(100 * plane.offset)
    return chart.guide((cut_off, 0), (cut_off, 1)) if rated else None


def _plane_chart(plane: Plane) -> Chart | None:
    """Slices through the plane. No student is drawn, since a point would be a record."""
    if len(plane.components) < 2:
        return None
    up, across, *others = plane.by_influence
    caption = (
        f"A student {'above' if up.weight > 0 else 'below'} the line is expected to pass. "
        "Marks are shares of their full marks."
    )
    rest, lines = sum(component.weight for component in others), []
    for level in (0.4, 0.7, 1.0) if others else (0.0,):
        needed = (
            (x / 200, (plane.offset - rest * level - across.weight * x / 200) / up.weight)
            for x in range(201)
        )
        if points := [(x, y) for x, y in needed if 0 <= y <= 1]:
            lines.append((f"with the other marks at {level:.0%}", [points[0], points[-1]]))
    chart = Chart("The plane", across.name, up.name, caption).lines(lines)
    chart.legend = [
        (label, colour) for (label, _), colour in zip(lines, SERIES, strict=False) if others
    ]
    return chart if lines else None
