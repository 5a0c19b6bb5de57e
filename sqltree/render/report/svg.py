"""Building SVG, with text measured and wrapped here, since SVG does neither."""

import re
import unicodedata
from collections.abc import Sequence
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from markupsafe import Markup

from sqltree.render.report.colours import INK, RULE, WHITE, Swatch
from sqltree.render.terminal import printable

FONT_SIZE = 12
LINE = 15

_WORD = re.compile(r"[^\s_]*_|\S+\s*|\s+")
_BOLD = 1.14


def picture(width: float, height: float, label: str) -> Element:
    root = Element("svg", xmlns="http://www.w3.org/2000/svg")
    set_attributes(root, viewBox=f"0 0 {width:.0f} {height:.0f}", width=width, height=height)
    set_attributes(root, role="group", aria_label=label, fill=INK, font_size=FONT_SIZE)
    set_attributes(root, font_family="Arial, Helvetica, sans-serif")
    add(root, "rect", width=width, height=height, fill=WHITE)
    return root


def add(parent: Element, tag: str, text: str | None = None, **attributes: object) -> Element:
    element = ElementTree.SubElement(parent, tag)
    element.text = text and _legal(text)
    set_attributes(element, **attributes)
    return element


def set_attributes(element: Element, **attributes: object) -> None:
    for name, value in attributes.items():
        text = f"{value:.1f}".removesuffix(".0") if isinstance(value, float) else str(value)
        element.set(name.rstrip("_").replace("_", "-"), _legal(text))


def markup(root: Element) -> Markup:
    return Markup(ElementTree.tostring(root, encoding="unicode"))


def legend_height(swatches: Sequence[Swatch]) -> int:
    return (len(swatches) + 1) * (LINE + 3) + 4


def add_legend(
    root: Element, title: str, swatches: Sequence[Swatch], top: float, width: float
) -> None:
    add(root, "text", shortened(title, width - 8), x=4, y=top + FONT_SIZE)
    for row, swatch in enumerate(swatches, 1):
        y = top + row * (LINE + 3)
        add(root, "rect", x=4, y=y + 1, width=22, height=13, fill=swatch.fill, stroke=RULE)
        add(root, "text", shortened(swatch.label, width - 36), x=32, y=y + FONT_SIZE)


def text_width(text: str, *, bold: bool = False) -> float:
    """Errs on the wide side, since the reader's font is unknown."""
    return sum(map(_ems, _legal(text))) * FONT_SIZE * (_BOLD if bold else 1)


def wrapped(text: str, width: float, most_lines: int, *, bold: bool = False) -> list[str]:
    lines = [""]
    for word in _WORD.findall(" ".join(text.split())):
        fits = text_width(word.rstrip(), bold=bold) <= width
        for piece in [word] if fits else word:
            if text_width((lines[-1] + piece).rstrip(), bold=bold) <= width:
                lines[-1] += piece
            elif len(lines) < most_lines:
                lines.append(piece)
            else:
                last = lines.pop() + piece
                while text_width(last + "…", bold=bold) > width:
                    last = last[:-1]
                return [*map(str.strip, lines), last.strip() + "…"]
    return [line.strip() for line in lines if line]


def shortened(text: str, width: float) -> str:
    return "".join(wrapped(text, width, 1))


def _ems(character: str) -> float:
    if unicodedata.combining(character):
        return 0
    if unicodedata.east_asian_width(character) in "WF" or ord(character) > 0xFFFF:
        return 1.25 if unicodedata.category(character) == "So" else 1.02
    if character in "MWmw@%…" or not character.isascii():
        return 1 if character.isascii() or character.isupper() or character == "…" else 0.8
    if character in " iljtfrI.,:;'\"!|()-":
        return 0.4
    return 0.84 if character in "<>=+#&~^" else 0.76 if character.isupper() else 0.64


def _legal(text: str) -> str:
    """XML cannot hold control characters, even escaped."""
    return re.sub("[\ud800-\udfff\ufffe\uffff]", "\ufffd", printable(text))
