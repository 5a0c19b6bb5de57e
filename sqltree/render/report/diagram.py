"""The tree as boxes from left to right. Each leaf has a row of its own, so nothing can overlap."""

from itertools import count
from xml.etree.ElementTree import Element

from sqltree.render.report import svg
from sqltree.render.report.colours import MUTED, RULE, WHITE
from sqltree.render.report.shown import ShownNode, ShownTree
from sqltree.render.report.svg import FONT_SIZE, LINE, add

_BOX, _PADDING, _ACROSS, _DOWN = 164, 6, 20, 8
_TEXT = _BOX - 2 * _PADDING
_MOST_CENTRED = 16
_NUMBER, _NARROWEST = 44, 320


def summary(shown: ShownTree, group: ShownNode) -> str:
    asked = f"{group.question}: {group.answer}" if group.question else group.answer
    rate = f"{group.rate.text} {group.outcome}" if group.rate else "too few to show"
    return f"{asked}. {rate}, {shown.of_rows} {group.size} {shown.noun}"


def selectable(parent: Element, shown: ShownTree, group: ShownNode) -> Element:
    element = add(parent, "g", class_="group")
    if group.key:
        svg.set_attributes(element, data_node=group.key, tabindex=0, role="button")
    add(element, "title", summary(shown, group))
    return element


def tree_diagram(shown: ShownTree) -> Element:
    lines = {id(group): _lines(shown, group) for group in shown.root.walk()}
    words = max(len(asked) + len(answer) for asked, answer, _ in lines.values()) * LINE + _PADDING
    band = max(len(figures) for *_, figures in lines.values()) * LINE + _PADDING
    top, rows, places = svg.legend_height(shown.legend) + _DOWN, count(), {}

    def place(group: ShownNode, x: float) -> float:
        below = [place(child, x + _BOX + _ACROSS) for child in group.children]
        y = below[0] if below else top + next(rows) * (words + band + _DOWN)
        # In a tall tree a parent stays level with its first child, or the root would be far down.
        y = (y + below[-1]) / 2 if below and len(shown.leaves) <= _MOST_CENTRED else y
        places[id(group)] = x, y
        return y

    place(shown.root, 2)
    width = max(_NARROWEST, max(x for x, _ in places.values()) + _BOX + _NUMBER)
    root = svg.picture(width, top + next(rows) * (words + band + _DOWN), "The tree")
    svg.add_legend(root, shown.legend_title, shown.legend, 0, width)
    for group in shown.root.walk():
        (x, y), middle = places[id(group)], (words + band) / 2
        for child in group.children:
            end = places[id(child)][1] + middle
            elbow = f"M{x + _BOX:g} {y + middle:g}h{_ACROSS / 2:g}V{end:g}h{_ACROSS / 2:g}"
            add(root, "path", d=elbow, fill="none", stroke=MUTED)
        box, swatch = selectable(root, shown, group), shown.swatch(group)
        add(box, "rect", x=x, y=y, width=_BOX, height=words + band, fill=WHITE)
        add(box, "rect", x=x, y=y + words, width=_BOX, height=band, fill=swatch.fill)
        edge = RULE if group.children else MUTED
        outline = add(box, "rect", x=x, y=y, width=_BOX, height=words + band, class_="edge")
        svg.set_attributes(outline, fill="none", stroke=edge)
        asked, answer, figures = lines[id(group)]
        start = y + (words - (len(asked) + len(answer)) * LINE) / 2
        _write(box, asked, x, start, fill=MUTED)
        _write(box, answer, x, start + len(asked) * LINE, font_weight="bold")
        _write(box, figures, x, y + words + _PADDING / 2, fill=swatch.ink)
        if group.key and not group.children:
            add(box, "text", group.key, x=x + _BOX + 4, y=y + middle + 4, fill=MUTED)
    return root


def _lines(shown: ShownTree, group: ShownNode) -> tuple[list[str], list[str], list[str]]:
    size = group.size.replace("about ", "~")
    if group.rate:
        figures = svg.wrapped(f"{group.rate.text} {shown.of_rows} {size}", _TEXT, 2)
        figures = (
            figures if shown.has_single_score else [svg.shortened(group.outcome, _TEXT), *figures]
        )
    else:
        figures = ["too few to show"]
    return (
        svg.wrapped(group.question, _TEXT, 3),
        svg.wrapped(group.answer, _TEXT, 3, bold=True),
        figures,
    )


def _write(box: Element, lines: list[str], x: float, y: float, **style: str) -> None:
    for row, line in enumerate(lines):
        add(box, "text", line, x=x + _PADDING, y=y + row * LINE + FONT_SIZE - 1, **style)
