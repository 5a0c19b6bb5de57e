"""The decision ring: a ring per level, the angle for the share of rows, the colour for the rate.

A segment has its question and answer whole, or else its group's number, which a key explains.
"""

import math
from typing import NamedTuple
from xml.etree.ElementTree import Element

from sqltree.render.report import svg
from sqltree.render.report.colours import MUTED, WHITE
from sqltree.render.report.diagram import selectable
from sqltree.render.report.shown import ShownNode, ShownTree
from sqltree.render.report.svg import FONT_SIZE, LINE, add

_MOST_RINGS = 8
_HUB, _MARGIN = 46, 4
_ALL_RINGS, _THINNEST, _THICKEST = 184, 46, 92
_KEY_WIDTH, _INDENT, _MOST_KEY_LINES = 440, 32, 6
_SHRUNK = 1.35
"""How much larger the numbers are that a phone shows, since it shows the ring smaller."""


class Numbered(NamedTuple):
    """An entry of the key."""

    group: ShownNode
    words: str
    is_spare: bool
    """Whether its segment has words, and so needs the key only where the ring is shrunk."""


class Ring:
    """The picture of a tree's first levels, and the groups that it numbers."""

    def __init__(self, shown: ShownTree, most_rings: int, *, can_shrink: bool = False) -> None:
        self._shown, self._can_shrink = shown, can_shrink
        self.rings = min(shown.root.levels, most_rings)
        self._thickness = min(max(_ALL_RINGS / max(self.rings, 1), _THINNEST), _THICKEST)
        self._radius = _HUB + self.rings * self._thickness + _MARGIN
        self.numbered: list[Numbered] = []
        self.has_slivers = False
        """Whether any segment is too thin even for a number."""
        self._disc = Element("g")
        self._draw_children(shown.root, 0, 0, math.tau)
        self._draw_hub()

    @property
    def picture(self) -> Element:
        """The ring alone, for a page that gives the legend and the key."""
        return self._placed(2 * self._radius, 2 * self._radius)

    @property
    def with_keys(self) -> Element:
        """The ring beside its legend and its key, for a file of its own."""
        shown, left = self._shown, 2 * self._radius + _INDENT
        entries = [
            (each.group.key, svg.wrapped(each.words, _KEY_WIDTH - _INDENT, _MOST_KEY_LINES))
            for each in self.numbered
        ]
        y = svg.legend_height(shown.legend) + LINE
        height = y + LINE * sum(len(lines) for _, lines in entries)
        root = self._placed(left + _KEY_WIDTH, max(height, 2 * self._radius))
        side = add(root, "g", transform=f"translate({left:g})")
        svg.add_legend(side, shown.legend_title, shown.legend, 0, _KEY_WIDTH)
        for number, lines in entries:
            add(side, "text", number, x=4, y=y, font_weight="bold")
            for line in lines:
                add(side, "text", line, x=_INDENT, y=y)
                y += LINE
        return root

    def _placed(self, width: float, height: float) -> Element:
        root = svg.picture(width, height, "The decision ring")
        add(root, "g", transform=f"translate({self._radius:g} {self._radius:g})").extend(self._disc)
        return root

    def _draw_children(self, parent: ShownNode, level: int, start: float, end: float) -> None:
        total = sum(child.weight for child in parent.children)
        inner = _HUB + level * self._thickness
        radius = inner + self._thickness / 2
        widths = [(end - start) * child.weight / total for child in parent.children]
        fits = (
            self._fits_number(*each, radius) for each in zip(parent.children, widths, strict=True)
        )
        # A ring of nothing but slivers could not be read.
        if level >= self.rings or (level and not any(fits)):
            return
        for group, width in zip(parent.children, widths, strict=True):
            segment, swatch = selectable(self._disc, self._shown, group), self._shown.swatch(group)
            shape = _sector(inner, inner + self._thickness, start, start + width)
            edge = MUTED if swatch.fill == WHITE else WHITE
            add(segment, "path", d=shape, fill=swatch.fill, stroke=edge, class_="edge")
            self._label(add(segment, "g", fill=swatch.ink), group, radius, start, width)
            self._draw_children(group, level + 1, start, start + width)
            start += width

    def _fits_number(self, group: ShownNode, width: float, radius: float) -> bool:
        needed = max(svg.text_width(group.key), FONT_SIZE) * (_SHRUNK if self._can_shrink else 1)
        return bool(group.key) and width * radius > needed

    def _label(
        self, parent: Element, group: ShownNode, radius: float, start: float, width: float
    ) -> None:
        middle, half = start + width / 2, min(width, 3) / 2
        lines = [group.question, group.answer]
        if group.rate and self._shown.has_single_score:
            lines.append(group.rate.text)
        room = 2 * half * (radius - len(lines) * LINE / 2) - 8
        has_words = max(map(svg.text_width, lines)) <= room
        if has_words:
            _along_arc(add(parent, "g", class_="words"), lines, radius, middle, half)
        if not self._fits_number(group, width, radius):
            self.has_slivers |= not has_words
        elif self._can_shrink or not has_words:
            self.numbered.append(Numbered(group, self._key_words(group), has_words))
            number = add(parent, "text", group.key, dy="0.35em", text_anchor="middle")
            style = "number spare" if has_words else "number"
            svg.set_attributes(
                number, transform=f"translate({_point(radius, middle)})", class_=style
            )

    def _key_words(self, group: ShownNode) -> str:
        outcome = "" if self._shown.has_single_score else f"{group.outcome}: "
        figure = f" ({outcome}{group.rate.text})" if group.rate else ""
        return f"{group.question}: {group.answer}{figure}"

    def _draw_hub(self) -> None:
        shown, root = self._shown, self._shown.root
        hub, swatch = selectable(self._disc, shown, root), shown.swatch(root)
        add(hub, "circle", r=_HUB, fill=swatch.fill, stroke=WHITE, class_="edge")
        lines = ["All", root.rate.text] if root.rate and shown.has_single_score else ["All"]
        for row, line in enumerate(lines):
            place = f"{1.25 * (row - len(lines) / 2) + 0.95:g}em"
            add(hub, "text", line, dy=place, text_anchor="middle", fill=swatch.ink, class_="number")


def decision_ring(shown: ShownTree) -> Element:
    return Ring(shown, _MOST_RINGS).with_keys


def _sector(inner: float, outer: float, start: float, stop: float) -> str:
    # Two arcs a side, since one cannot make a full circle.
    half = (start + stop) / 2
    forth = "".join(f"A{outer:.1f} {outer:.1f} 0 0 1 {_point(outer, a)}" for a in (half, stop))
    back = "".join(f"A{inner:.1f} {inner:.1f} 0 0 0 {_point(inner, a)}" for a in (half, start))
    return f"M{_point(outer, start)}{forth}L{_point(inner, stop)}{back}Z"


def _point(radius: float, angle: float) -> str:
    return f"{radius * math.sin(angle):.1f} {-radius * math.cos(angle):.1f}"


def _along_arc(
    parent: Element, lines: list[str], radius: float, middle: float, half: float
) -> None:
    # In the lower half the arc runs backwards, so that the words stand upright.
    way = 1 if math.cos(middle) >= 0 else -1
    for row, line in enumerate(lines):
        arc = radius + way * (((len(lines) - 1) / 2 - row) * LINE - FONT_SIZE / 3)
        name = f"arc-{radius:.0f}-{middle:.4f}-{row}"
        ends = (_point(arc, middle + side * way * half) for side in (-1, 1))
        path = "M{0}A{2:.1f} {2:.1f} 0 0 {3} {1}".format(*ends, arc, int(way > 0))
        add(parent, "path", id=name, d=path, fill="none")
        text = add(parent, "text", text_anchor="middle")
        add(text, "textPath", line, href=f"#{name}", startOffset="50%")
