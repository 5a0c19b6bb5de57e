"""The report on a plane, as points that a reader can add up. Full marks everywhere make 100."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sqltree.kinds.plane.plane import Plane, Sides
from sqltree.kinds.plane.sql import where_sql
from sqltree.kinds.plane.testing import PlaneTestResult
from sqltree.kinds.plane.text import DROPOUTS_ARE_ABSENT
from sqltree.model.leaf_test import LEVEL
from sqltree.model.model import Model
from sqltree.model.notices import Notice
from sqltree.options.models import Page
from sqltree.outcomes.classification.shown import outcome_words
from sqltree.render.report.bars import Bar, Bars
from sqltree.render.report.charts import Chart
from sqltree.render.report.colours import SERIES
from sqltree.render.report.disclosure import Guard, Rate
from sqltree.render.report.pages import Article, page
from sqltree.render.report.tables import PageTable

SIDES = "Below the cut-off", "At or above it"
_SMALLEST_BAND, _BANDS = 20, 12


class _Band(NamedTuple):
    """Students with totals from `low` to under `high`. None is an open end."""

    low: float | None
    high: float | None
    passed: int
    n: int
    is_above: bool

    @property
    def words(self) -> str:
        if self.low is None:
            return f"Under {self.high:.2f} points"
        upper = "points or more" if self.high is None else f"to under {self.high:.2f} points"
        return f"{self.low:.2f} {upper}"


class _Outcomes(NamedTuple):
    """How the students on each side of the cut-off did, in training or in a test."""

    n: int
    below: Rate | None
    above: Rate | None
    right: str
    guessed: str
    is_better: bool
    table: PageTable


def plane_page(
    model: Model, options: Page, test: PlaneTestResult | None, notices: Sequence[Notice]
) -> Article:
    plane, guard = model.details, Guard.of(options.min_cell)
    noun = options.noun or "students"
    failed, passed = map(sum, zip(*plane.sides, strict=True))
    usual = int(passed >= failed)
    fitted = _outcomes(plane.sides, usual, guard, noun)
    tested = test and _outcomes(test.sides, usual, guard, noun)
    is_held_out = bool(test and test.rows_trained_on == 0 and not guard.hides(test.n))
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
        usual=("fail", "pass")[usual],
        cut_off=f"{100 * plane.offset:.2f}",
        points=PageTable(["Mark", "Full marks", "Points for full marks"], list(_points(plane))),
        # Each mark's points, and the cut-off, are rounded by up to 0.005.
        too_close=(len(plane.columns) + 2) // 2 / 100,
        fitted=fitted,
        tested=tested,
        is_held_out=is_held_out,
        quoted=tested if is_held_out else fitted,
        trained_on=test and test.rows_trained_on,
        has_changed=is_held_out and test and min(test.leaf_p_values, default=1) < LEVEL / 2,
        where_sql=where_sql(model),
        by_total=_bars_by_total(_bands(model, plane, guard), guard, noun, is_held_out),
        slices=_plane_chart(plane),
        absent=DROPOUTS_ARE_ABSENT,
    )


def _outcomes(sides: Sides, usual: int, guard: Guard, noun: str) -> _Outcomes:
    """`usual` is the class that was commoner in training, which is the one to guess."""
    (below, above), n = sides, sum(map(sum, sides))
    named = zip(SIDES, sides, strict=True)
    rows = [
        [name, guard.size(sum(side)), guard.percent(side[1], sum(side))] for name, side in named
    ]
    right, guessed = below[0] + above[1], below[usual] + above[usual]
    return _Outcomes(
        n=n,
        below=guard.rate(below[1], sum(below)),
        above=guard.rate(above[1], sum(above)),
        right=guard.percent(right, n),
        guessed=guard.percent(guessed, n),
        is_better=right > guessed,
        table=PageTable(["Total", noun.capitalize(), "Passed"], rows),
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
            bands += [_Band(low, high, hits, n, side)] if n else []
            low, hits, n = high, 0, 0
    return bands


def _bars_by_total(bands: Sequence[_Band], guard: Guard, noun: str, is_tested: bool) -> Bars:
    """The pass rate in each band of totals, the highest band first."""
    bars = [
        Bar(
            band.words,
            rate.value,
            rate.text,
            note=f"{guard.size(band.n)} {noun}",
            colour=SERIES[0] if band.is_above else SERIES[1],
        )
        for band in reversed(bands)
        if (rate := guard.rate(band.passed, band.n))
    ]
    who = f" These are the {noun} that the rule was fitted to." if is_tested else ""
    caption = f"Blue bars reach the cut-off, and orange ones fall short of it.{who}"
    return Bars("The share who passed, by total points", bars, caption)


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
            label = f"Other marks at {level:.0%}" if others else "The cut-off"
            lines.append((label, [points[0], points[-1]]))
    chart = Chart("Marks that just reach the cut-off", across.name, up.name, caption)
    return chart.lines(lines) if lines else None
