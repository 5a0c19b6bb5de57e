"""Charts. Their titles and labels are HTML, where text wraps by itself."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple
from xml.etree.ElementTree import Element

from markupsafe import Markup

from sqltree.render.report import svg
from sqltree.render.report.colours import MUTED, SERIES, WHITE
from sqltree.render.report.svg import add

Point = tuple[float, float]
Ticks = Sequence[tuple[float, str]]
"""Positions from 0 to 1 along an axis, with their labels."""

PERCENTS: Ticks = [(quarter / 4, f"{25 * quarter}%") for quarter in range(5)]

_DASHES = ("none", "7 3", "2 3")
_NARROWEST, _ROOMY = 200, 420
"""The plot's least width in pixels: on a phone, and where the stylesheet shows every label."""
_HALF_A_LINE = 4
"""Of a label, in percent of the plot's height."""


class LineLabel(NamedTuple):
    """A line's name, beside its end."""

    text: str
    colour: str
    gap: float
    """From the label above, in percent of the plot's height."""


@dataclass
class Chart:
    """A plot that stretches to the width it is given. Every coordinate is from 0 to 1."""

    title: str
    x_label: str
    y_label: str
    caption: str = ""
    x_ticks: Ticks = field(default_factory=lambda: PERCENTS)
    y_ticks: Ticks = field(default_factory=lambda: PERCENTS)
    legend: list[tuple[str, str]] = field(default_factory=list)
    labels: list[LineLabel] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._root = root = Element("svg")
        svg.set_attributes(root, role="img", aria_label=self.title, fill=MUTED)
        for share, label in self.y_ticks:
            add(root, "line", x2="100%", y1=_y(share), y2=_y(share), stroke="#e3e6ea")
            add(root, "text", label, x=-6, y=_y(share), dy=4, text_anchor="end")
        widest = max((svg.text_width(label) for _, label in self.x_ticks), default=0)
        needed = widest * max(len(self.x_ticks) - 1, 1)
        every = int(needed // _ROOMY) + 1
        on_a_phone = int(needed / every // _NARROWEST) + 1
        for place, (share, label) in enumerate(self.x_ticks[::every]):
            tick = add(root, "text", label, x=_x(share), y="100%", dy=18, text_anchor="middle")
            if place % on_a_phone:
                tick.set("class", "roomy")
        add(root, "line", x2="100%", y1="100%", y2="100%", stroke=MUTED)
        # A path has no percentages, so lines go on a layer that is stretched.
        self._paths = add(root, "svg", viewBox="0 0 100 100", preserveAspectRatio="none")

    @property
    def svg(self) -> Markup:
        return svg.markup(self._root)

    def guide(self, start: Point = (0, 0), end: Point = (1, 1)) -> "Chart":
        add(self._paths, "path", d=_path([start, end]), stroke=MUTED, stroke_dasharray="4 4")
        return self

    def lines(self, series: Sequence[tuple[str, Sequence[Point]]]) -> "Chart":
        """Each is labelled at its end, unless all end in the corner. A crowd gets one colour."""
        is_crowd, ends = len(series) > len(SERIES), []
        for number, (label, points) in enumerate(series):
            colour, dashes = (
                (SERIES[0], "none") if is_crowd else (SERIES[number], _DASHES[number // 3])
            )
            line = add(
                self._paths, "path", d=_path(points), fill="none", stroke=colour, class_="curve"
            )
            svg.set_attributes(line, stroke_width=1 if is_crowd else 2.5, stroke_dasharray=dashes)
            add(line, "title", label)
            if points and not is_crowd:
                ends.append((points[-1], label, colour))
        if len(ends) > 1 and all(tuple(end) == (1, 1) for end, _, _ in ends):
            self.legend += [(label, colour) for _, label, colour in ends]
        elif len(ends) > 1:
            self._label(ends)
        return self

    def dot(self, x: float, y: float, colour: str = SERIES[0], radius: float = 4) -> None:
        add(self._root, "circle", cx=_x(x), cy=_y(y), r=radius, fill=colour)

    def whisker(self, x: float, low: float, high: float) -> None:
        add(self._paths, "path", d=_path([(x, low), (x, high)]), stroke=SERIES[0])

    def bar(self, start: float, end: float, height: float, colour: str = SERIES[0]) -> None:
        bar = add(self._root, "rect", x=_x(start), y=_y(height), fill=colour, stroke=WHITE)
        svg.set_attributes(bar, width=_x(max(end - start, 0)), height=_x(height))

    def note(self, x: float, y: float, text: str) -> None:
        """A few words just above a point, such as its figure."""
        anchor = "start" if x < 0.05 else "end" if x > 0.95 else "middle"
        add(self._root, "text", text, x=_x(x), y=_y(y), dy=-9, text_anchor=anchor, class_="noted")

    def _label(self, ends: Sequence[tuple[Point, str, str]]) -> None:
        """The stylesheet stacks the labels with these gaps, so that none can overlap another."""
        taken = 0.0
        for (_, height), text, colour in sorted(ends, key=lambda end: -end[0][1]):
            gap = max(100 * (1 - height) - _HALF_A_LINE - taken, 0)
            self.labels.append(LineLabel(text, colour, round(gap, 1)))
            taken += gap + 2 * _HALF_A_LINE


def _x(share: float) -> str:
    return f"{float(share):.1%}"


def _y(share: float) -> str:
    return _x(1 - share)


def _path(points: Sequence[Point]) -> str:
    return "M" + "L".join(f"{100 * x:.1f} {100 * (1 - y):.1f}" for x, y in points)


def sweep_chart(
    setting: str,
    labels: Sequence[str],
    figure: str,
    series: Mapping[str, Sequence[float]],
    ticks: Mapping[float, str],
) -> Chart:
    """A figure against a setting, whose values stand at equal distances."""
    low, span = min(ticks), max(ticks) - min(ticks)
    places = [(i + 0.5) / len(labels) for i in range(len(labels))]
    chart = Chart(
        f"{figure} against {setting}",
        setting,
        figure,
        x_ticks=list(zip(places, labels, strict=True)),
        y_ticks=[((value - low) / span, label) for value, label in ticks.items()],
    )
    lines = [
        (name, [(x, (value - low) / span) for x, value in zip(places, line, strict=True)])
        for name, line in series.items()
    ]
    for (_, points), colour in zip(lines, SERIES, strict=False):
        for point in points:
            chart.dot(*point, colour)
    return chart.lines(lines)
