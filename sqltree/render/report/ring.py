"""The decision ring: a ring per level, the angle for the share of rows, the colour for the rate."""

import math
from xml.etree.ElementTree import Element

from sqltree.render.report import svg
from sqltree.render.report.colours import MUTED, WHITE
from sqltree.render.report.diagram import selectable
from sqltree.render.report.shown import ShownNode, ShownTree
from sqltree.render.report.svg import FONT_SIZE, LINE, add

MOST_RINGS = 8

_RADIUS, _HUB, _MARGIN = 330, 62, 4


def decision_ring(shown: ShownTree, *, with_legend: bool = True) -> Element:
    rings = min(shown.root.levels, MOST_RINGS)
    thickness = min((_RADIUS - _HUB) / max(rings, 1), 110)
    outermost = _HUB + rings * thickness
    top = svg.legend_height(shown.legend) if with_legend else 0
    width = 2 * max(outermost + _MARGIN, 160)
    root = svg.picture(width, top + 2 * (outermost + _MARGIN), "The decision ring")
    if with_legend:
        svg.add_legend(root, shown.legend_title, shown.legend, 0, width)
    disc = add(root, "g", transform=f"translate({width / 2:g} {top + outermost + _MARGIN:g})")

    def draw(parent: ShownNode, level: int, start: float, end: float) -> None:
        total, inner = sum(child.weight for child in parent.children), _HUB + level * thickness
        for group in parent.children if level < rings else ():
            stop = start + (end - start) * group.weight / total
            total -= group.weight
            segment, swatch = selectable(disc, shown, group), shown.swatch(group)
            shape = _sector(inner, inner + thickness, start, stop)
            edge = WHITE if group.rate else MUTED
            add(segment, "path", d=shape, fill=swatch.fill, stroke=edge, class_="edge")
            _label(segment, group, inner + thickness / 2, start, stop, swatch.ink)
            draw(group, level + 1, start, stop)
            start = stop

    draw(shown.root, 0, 0, math.tau)
    hub, swatch = selectable(disc, shown, shown.root), shown.swatch(shown.root)
    add(hub, "circle", r=_HUB, fill=swatch.fill, stroke=WHITE, class_="edge")
    lines = [shown.root.answer, shown.root.rate.text if shown.root.rate else ""]
    lines += [] if shown.has_single_score else [svg.shortened(shown.root.outcome, 80)]
    _centred(hub, [part for line in lines for part in svg.wrapped(line, 96, 2)], swatch.ink)
    return root


def _sector(inner: float, outer: float, start: float, stop: float) -> str:
    # Two arcs a side, since one cannot make a full circle.
    half = (start + stop) / 2
    forth = "".join(f"A{outer:.1f} {outer:.1f} 0 0 1 {_point(outer, a)}" for a in (half, stop))
    back = "".join(f"A{inner:.1f} {inner:.1f} 0 0 0 {_point(inner, a)}" for a in (half, start))
    return f"M{_point(outer, start)}{forth}L{_point(inner, stop)}{back}Z"


def _point(radius: float, angle: float) -> str:
    return f"{radius * math.sin(angle):.1f} {-radius * math.cos(angle):.1f}"


def _label(
    segment: Element, group: ShownNode, radius: float, start: float, stop: float, ink: str
) -> None:
    """The question and answer along the ring, or where they do not fit, the group's number."""
    middle, half = (start + stop) / 2, min(stop - start, 3) / 2
    room = 2 * half * (radius - LINE) - 8
    lines = [group.question, group.answer]
    if room < min(100, max(map(svg.text_width, lines))):
        if group.key and room > svg.text_width(group.key) and not group.children:
            _centred(
                add(segment, "g", transform=f"translate({_point(radius, middle)})"),
                [group.key],
                ink,
            )
        return
    # In the lower half the arc runs backwards, so that the words stand upright.
    way = 1 if math.cos(middle) >= 0 else -1
    for line, offset in zip(lines, (3, -11), strict=True):
        arc, name = radius + way * offset, f"arc-{radius:.0f}-{start:.4f}-{offset}"
        ends = (_point(arc, middle + side * way * half) for side in (-1, 1))
        path = "M{0}A{2:.1f} {2:.1f} 0 0 {3} {1}".format(*ends, arc, int(way > 0))
        add(segment, "path", id=name, d=path, fill="none")
        text = add(segment, "text", text_anchor="middle", fill=ink)
        add(text, "textPath", svg.shortened(line, room), href=f"#{name}", startOffset="50%")


def _centred(parent: Element, lines: list[str], ink: str) -> None:
    for row, line in enumerate(lines):
        y = (row - len(lines) / 2) * LINE + FONT_SIZE - 1
        add(parent, "text", line, y=y, text_anchor="middle", fill=ink)
