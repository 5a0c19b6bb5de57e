"""Small charts. Their legends are HTML, where text wraps by itself."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from markupsafe import Markup

from sqltree.render.report import svg
from sqltree.render.report.colours import MUTED, RULE, SERIES
from sqltree.render.report.disclosure import Mean, Rate
from sqltree.render.report.svg import add

Point = tuple[float, float]
Ticks = Sequence[tuple[float, str]]
"""Positions from 0 to 1 along an axis, with their labels."""

PERCENTS: Ticks = [(quarter / 4, f"{25 * quarter}%") for quarter in range(5)]

_LEFT, _TOP, _WIDTH, _HEIGHT = 58, 10, 280, 250
_DASHES = ("none", "7 3", "2 3")


@dataclass
class Chart:
    """Every coordinate is from 0 to 1."""

    title: str
    x_label: str
    y_label: str
    caption: str = ""
    x_ticks: Ticks = field(default_factory=lambda: PERCENTS)
    y_ticks: Ticks = field(default_factory=lambda: PERCENTS)
    legend: list[tuple[str, str]] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._root = root = svg.picture(_LEFT + _WIDTH + 24, _TOP + _HEIGHT + 44, self.title)
        for share, label in self.y_ticks:
            add(root, "path", d=f"M{_LEFT} {_y(share):.1f}h{_WIDTH}", stroke="#e6e9ec")
            add(root, "text", label, x=_LEFT - 5, y=_y(share) + 4, text_anchor="end", fill=MUTED)
        room = _WIDTH / max(len(self.x_ticks) - 1, 1)
        shown_every = int(max(svg.text_width(label) for _, label in self.x_ticks) // room) + 1
        for share, label in self.x_ticks[::shown_every]:
            add(root, "text", label, x=_x(share), y=_y(0) + 17, text_anchor="middle", fill=MUTED)
        add(root, "path", d=f"M{_LEFT} {_TOP}v{_HEIGHT}h{_WIDTH}", stroke=MUTED, fill="none")
        across, up = svg.shortened(self.x_label, _WIDTH + 40), svg.shortened(self.y_label, _HEIGHT)
        add(root, "text", across, x=_x(0.5), y=_y(0) + 37, text_anchor="middle")
        add(
            root,
            "text",
            up,
            transform=f"translate(13 {_y(0.5):g}) rotate(-90)",
            text_anchor="middle",
        )

    @property
    def svg(self) -> Markup:
        return svg.markup(self._root)

    def guide(self, start: Point = (0, 0), end: Point = (1, 1)) -> "Chart":
        add(self._root, "path", d=_path([start, end]), stroke=MUTED, stroke_dasharray="4 4")
        return self

    def lines(self, series: Sequence[tuple[str, Sequence[Point]]]) -> "Chart":
        """More lines than there are colours all get one."""
        for number, (label, points) in enumerate(series):
            is_crowd = len(series) > len(SERIES)
            colour, dashes = (
                (SERIES[0], "none") if is_crowd else (SERIES[number], _DASHES[number // 3])
            )
            line = add(
                self._root, "path", d=_path(points), fill="none", stroke=colour, class_="curve"
            )
            svg.set_attributes(line, stroke_width=1 if is_crowd else 2, stroke_dasharray=dashes)
            add(line, "title", label)
            if 1 < len(series) <= len(SERIES):
                self.legend.append((label, colour))
        return self

    def dot(self, x: float, y: float, colour: str = SERIES[0], radius: float = 4) -> None:
        add(self._root, "circle", cx=_x(x), cy=_y(y), r=radius, fill=colour)

    def whisker(self, x: float, low: float, high: float) -> None:
        add(self._root, "path", d=_path([(x, low), (x, high)]), stroke=SERIES[0])

    def bar(self, start: float, end: float, height: float, colour: str = SERIES[0]) -> None:
        bar = add(self._root, "rect", x=_x(start), y=_y(height), fill=colour)
        svg.set_attributes(bar, width=max(_x(end) - _x(start) - 1, 0), height=height * _HEIGHT)


def rate_strip(*rates: Rate | Mean | None) -> Markup:
    """Rates with their intervals on one scale: a dot for the first, a square for the second."""
    width, root = 200, svg.picture(212, 28, "The figures and their intervals, on one scale")
    for quarter in range(5):
        add(root, "path", d=f"M{6 + quarter * width / 4:g} 0v28", stroke=RULE, stroke_width=0.5)
    for row, rate in enumerate(rates):
        if rate:
            _mark(root, rate, width, row, 14 if len(rates) == 1 else 8 + 12 * row)
    return svg.markup(root)


def _mark(root: Element, rate: Rate | Mean, width: int, row: int, y: int) -> None:
    low, high, middle = (6 + width * share for share in (*rate.interval, rate.value))
    add(root, "path", d=f"M{low:.1f} {y}H{high:.1f}", stroke=SERIES[row], stroke_width=2)
    add(root, "rect", x=middle - 4, y=y - 4, width=8, height=8, rx=4 * (not row), fill=SERIES[row])


def _x(share: float) -> float:
    return _LEFT + _WIDTH * float(share)


def _y(share: float) -> float:
    return _TOP + _HEIGHT * (1 - float(share))


def _path(points: Sequence[Point]) -> str:
    return "M" + "L".join(f"{_x(x):.1f} {_y(y):.1f}" for x, y in points)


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
