"""A picture as a PNG file, for slides."""

import math
import unicodedata
import zlib
from pathlib import Path
from xml.etree.ElementTree import Element

import resvg_py

from sqltree.errors import InputError
from sqltree.render.files import MADE_BY, has_mark, new_path
from sqltree.render.report import svg

_ZOOM = 3
_MOST_PIXELS = 40_000_000
_END_BYTES = 12
# The renderer knows fonts by name alone.
_FONTS = "Arial, Helvetica, Liberation Sans, DejaVu Sans, Noto Sans"
_IN_NO_FONT = "\U0010fffd"


def save_png(path: Path, picture: Element, replace: bool) -> None:
    """Draw the picture with the computer's fonts, and mark the file as sqltree's own."""
    _require_fonts(picture)
    width, height = (float(picture.attrib[side]) for side in ("width", "height"))
    zoom = min(_ZOOM, math.sqrt(_MOST_PIXELS / width / height))
    image = _drawn(picture, round(width * zoom))
    note = b"tEXtComment\0" + MADE_BY.encode()
    chunk = (len(note) - 4).to_bytes(4) + note + zlib.crc32(note).to_bytes(4)
    with new_path(path, has_mark, replace) as partial:
        partial.write_bytes(image[:-_END_BYTES] + chunk + image[-_END_BYTES:])


def _drawn(picture: Element, width: int) -> bytes:
    picture.set("font-family", _FONTS)
    return bytes(resvg_py.svg_to_bytes(str(svg.markup(picture)), width=width))


def _require_fonts(picture: Element) -> None:
    """Raise if some text would come out blank or as boxes, of which the renderer says nothing."""
    if _sample("A") == _sample(""):
        raise InputError(
            f"A PNG needs one of the fonts {_FONTS}, and this computer has none. Install one, "
            "such as the package fonts-liberation on Debian or Ubuntu, or write an .svg file."
        )
    text = "".join(line for label in picture.iter("text") for line in label.itertext())
    box = _sample(_IN_NO_FONT)
    for character in sorted(set(text)):
        is_visible = unicodedata.category(character)[0] in "LNPS"
        if is_visible and not character.isascii() and _sample(character) == box:
            raise InputError(
                f"No font on this computer has the character {character} (U+{ord(character):04X}), "
                "so a PNG would show a box for it. Install a font that has it, such as one of the "
                "Noto fonts, or write an .svg file."
            )


def _sample(character: str) -> bytes:
    """A small image of one character."""
    side = 3 * svg.FONT_SIZE
    picture = svg.picture(side, side, "sample")
    svg.add(picture, "text", character, x=svg.FONT_SIZE, y=2 * svg.FONT_SIZE)
    return _drawn(picture, side)
