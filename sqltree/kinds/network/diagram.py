"""A network as a picture, with causes above their effects.

It is Sugiyama's layered drawing: an arrow that passes a layer gets a lane between its boxes.
"""

from collections.abc import Mapping, Sequence
from graphlib import TopologicalSorter
from itertools import combinations, pairwise
from statistics import fmean
from typing import NamedTuple
from xml.etree.ElementTree import Element

from markupsafe import Markup

from sqltree.render.report import svg
from sqltree.render.report.colours import INK, MUTED, WHITE

_NARROWEST_BOX, _WIDEST_BOX, _LANE, _NARROWEST_LANE = 112, 250, 16, 7
_PADDING, _BETWEEN_LAYERS = 6, 48
_HEAD, _BADGE = 9, 7.5
_SWEEPS = 8


class Box(NamedTuple):
    """A node as it is drawn."""

    title: str
    note: str
    fill: str
    is_dashed: bool = False


class Style(NamedTuple):
    """How one sort of arrow is drawn."""

    colour: str
    width: float
    dashes: str = "none"


class DrawnArrow(NamedTuple):
    """An arrow as it is drawn."""

    cause: str
    effect: str
    style: Style
    sign: str
    """One character to set by its head, or none."""
    words: str


_Slot = str | tuple[DrawnArrow, int]
"""A place in a layer: a node's name, or an arrow that passes with the number of the layer."""
_Layers = list[list[_Slot]]


def diagram(boxes: Mapping[str, Box], lines: Sequence[DrawnArrow], width: int) -> Markup:
    """The boxes and arrows as SVG of about this width. The last box is drawn lowest."""
    depths = _depths(list(boxes), lines, most=width // (_NARROWEST_BOX + 2 * _LANE))
    routes = {line: _route(line, depths) for line in lines}
    layers = _untangled(depths, list(routes.values()))
    spans, width = _spans(layers, width)
    texts = {name: _text(box, spans[name][1] - spans[name][0]) for name, box in boxes.items()}
    bands, top = [], 1.0
    for layer in layers:
        height = svg.LINE * max(len(texts[s]) for s in layer if isinstance(s, str)) + 2 * _PADDING
        bands.append((top, top + height))
        top += height + _BETWEEN_LAYERS
    root = svg.picture(width, bands[-1][1] + 1, "A diagram of the arrows")

    for name, box in boxes.items():
        _draw_box(root, box, texts[name], spans[name], bands[depths[name]])
    starts, ends = _ports(routes, spans, 0, 1), _ports(routes, spans, -1, -2)
    for line, route in routes.items():
        across = [starts[line], *(fmean(spans[slot]) for slot in route[1:-1]), ends[line]]
        _draw_line(root, line, across, bands[depths[line.cause] : depths[line.effect] + 1])
    for line in lines:
        _draw_head(root, line, ends[line], bands[depths[line.effect]][0])
    return svg.markup(root)


def sample(style: Style) -> Markup:
    """A short line in a style, for a key."""
    root = svg.picture(34, 10, "A line in this style")
    _stroke(root, "M0 5H34", style)
    return svg.markup(root)


def _depths(names: Sequence[str], lines: Sequence[DrawnArrow], most: int) -> dict[str, int]:
    """Each node's layer: the first below its causes that has room."""
    causes = {name: [line.cause for line in lines if line.effect == name] for name in names}
    if all(line.cause != names[-1] for line in lines):
        causes[names[-1]] = list(names[:-1])
    depths: dict[str, int] = {}
    for name in TopologicalSorter(causes).static_order():
        depth = max((depths[cause] + 1 for cause in causes[name]), default=0)
        while list(depths.values()).count(depth) >= most:
            depth += 1
        depths[name] = depth
    return depths


def _route(line: DrawnArrow, depths: Mapping[str, int]) -> list[_Slot]:
    passed = range(depths[line.cause] + 1, depths[line.effect])
    return [line.cause, *((line, depth) for depth in passed), line.effect]


def _untangled(depths: Mapping[str, int], routes: Sequence[Sequence[_Slot]]) -> _Layers:
    """The layers, in the order with the fewest crossings that sweeps down and up can find."""
    layers: _Layers = [[] for _ in range(max(depths.values()) + 1)]
    for name, depth in depths.items():
        layers[depth].append(name)
    for lane in (slot for route in routes for slot in route if not isinstance(slot, str)):
        layers[lane[1]].append(lane)
    steps = [step for route in routes for step in pairwise(route)]

    def crossings(order: _Layers) -> int:
        total = 0
        for upper, lower in pairwise(order):
            placed = [(upper.index(a), lower.index(b)) for a, b in steps if a in upper]
            total += sum((a - c) * (b - d) < 0 for (a, b), (c, d) in combinations(placed, 2))
        return total

    tried = [list(layers)]
    for sweep in range(_SWEEPS):
        numbers = list(range(len(layers)))
        links = [(b, a) for a, b in steps] if sweep % 2 else steps
        for settled, depth in pairwise(numbers[::-1] if sweep % 2 else numbers):
            layers[depth] = _by_neighbours(layers[depth], layers[settled], links)
        tried.append(list(layers))
    return min(tried, key=crossings)


def _by_neighbours(
    layer: Sequence[_Slot], settled: Sequence[_Slot], links: Sequence[tuple[_Slot, _Slot]]
) -> list[_Slot]:
    """A layer, sorted by the mean place of each slot's neighbours in the one before."""

    def place(slot: _Slot) -> float:
        near = [(settled.index(a) + 0.5) / len(settled) for a, b in links if b == slot]
        return fmean(near or [(layer.index(slot) + 0.5) / len(layer)])

    return sorted(layer, key=place)


def _spans(layers: _Layers, width: int) -> tuple[dict[_Slot, tuple[float, float]], int]:
    """Each slot's left and right, and the width, which grows if the lanes leave too little."""
    boxes = [sum(isinstance(slot, str) for slot in layer) for layer in layers]
    counted = list(zip(boxes, layers, strict=True))
    width = max(width, *(n * _NARROWEST_BOX + len(layer) * _NARROWEST_LANE for n, layer in counted))
    spans = {}
    for n, layer in counted:
        box = min(max((width - len(layer) * _LANE) / n, _NARROWEST_BOX), _WIDEST_BOX)
        space, left = (width - n * box) / len(layer), 0.0
        for slot in layer:
            own = box if isinstance(slot, str) else 0
            spans[slot] = left + space / 2, left + space / 2 + own
            left += space + own
    return spans, width


def _ports(
    routes: Mapping[DrawnArrow, Sequence[_Slot]],
    spans: Mapping[_Slot, tuple[float, float]],
    end: int,
    neighbour: int,
) -> dict[DrawnArrow, float]:
    """Where each arrow meets the box at one end of its route. They spread along the box's edge."""
    ports = {}
    ordered = sorted(routes, key=lambda line: spans[routes[line][neighbour]])
    for line, route in routes.items():
        sharing = [other for other in ordered if routes[other][end] == route[end]]
        left, right = spans[route[end]]
        ports[line] = left + (right - left) * (sharing.index(line) + 0.5) / len(sharing)
    return ports


def _text(box: Box, width: float) -> list[tuple[str, bool]]:
    """A box's lines of text, and whether each is of its title."""
    title = svg.wrapped(box.title, width - 8, 4, bold=True)
    note = svg.wrapped(box.note, width - 4, 4)
    return [(words, True) for words in title] + [(words, False) for words in note]


def _draw_box(
    root: Element,
    box: Box,
    text: Sequence[tuple[str, bool]],
    span: tuple[float, float],
    band: tuple[float, float],
) -> None:
    (left, right), (top, bottom) = span, band
    drawn = svg.add(root, "rect", x=left, y=top, width=right - left, height=bottom - top, rx=5)
    dashes = "4 3" if box.is_dashed else "none"
    svg.set_attributes(drawn, fill=box.fill, stroke=MUTED, stroke_dasharray=dashes)
    for place, (words, is_title) in enumerate(text):
        y = fmean(band) + (place - len(text) / 2) * svg.LINE + svg.FONT_SIZE - 1
        line = svg.add(root, "text", words, x=fmean(span), y=y, text_anchor="middle")
        weight, colour = ("bold", INK) if is_title else ("normal", MUTED)
        svg.set_attributes(line, font_weight=weight, fill=colour)


def _draw_line(
    root: Element, line: DrawnArrow, across: Sequence[float], bands: Sequence[tuple[float, float]]
) -> None:
    """The line curves between layers and runs straight past them, as far as its head."""
    path, y = f"M{across[0]:.1f} {bands[0][1]:.1f}", bands[0][1]
    for (before, x), (top, bottom) in zip(pairwise(across), bands[1:], strict=True):
        is_last = bottom == bands[-1][1]
        reached = top - _HEAD - _BADGE if is_last else top
        middle = (y + reached) / 2
        y = top - _HEAD if is_last else bottom
        path += f"C{before:.1f} {middle:.1f} {x:.1f} {middle:.1f} {x:.1f} {reached:.1f}V{y:.1f}"
    svg.add(_stroke(root, path, line.style), "title", line.words)


def _draw_head(root: Element, line: DrawnArrow, x: float, y: float) -> None:
    """The arrow's head, with its sign just above."""
    colour = line.style.colour
    svg.add(root, "path", d=f"M{x:.1f} {y:.1f}l-5.5 -{_HEAD}h11Z", fill=colour)
    if line.sign:
        middle = y - _HEAD - _BADGE - 1
        svg.add(root, "circle", cx=x, cy=middle, r=_BADGE, fill=colour, stroke=WHITE)
        sign = svg.add(root, "text", line.sign, x=x, y=middle + 4.8, text_anchor="middle")
        svg.set_attributes(sign, fill=WHITE, font_size=14, font_weight="bold", class_="sign")


def _stroke(root: Element, path: str, style: Style) -> Element:
    drawn = svg.add(root, "path", d=path, fill="none", stroke=style.colour)
    svg.set_attributes(drawn, stroke_width=style.width, stroke_dasharray=style.dashes)
    return drawn
