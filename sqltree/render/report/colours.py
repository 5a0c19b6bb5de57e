"""Colours that readers with any common form of colour blindness can tell apart."""

import math
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from sqltree.render.report import marks

INK, WHITE, MUTED, RULE = "#1b1f24", "#ffffff", "#565e68", "#b9c0c8"

# Okabe and Ito's palette.
SERIES = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#f0e442", "#000000")
# Orange through grey to blue.
_RATES = (
    ("#a34700", WHITE),
    ("#ea9444", INK),
    ("#fad5a8", INK),
    ("#e6e6e3", INK),
    ("#bfdcf0", INK),
    ("#6faad6", INK),
    ("#1d64a0", WHITE),
)
MARK_COLOURS = {marks.UP: _RATES[-1][0], marks.DOWN: "#d9822b", "": "#9aa3ad"}
"""Of a bar that is clearly higher, clearly lower, or neither."""
_WIDTHS = (1, 2, 5, 10, 20)


class Swatch(NamedTuple):
    """One entry of a legend: a colour, and what it stands for."""

    label: str
    fill: str
    ink: str = INK
    percents: range = range(0)
    """The band of rates that it stands for."""
    least: float = 0
    """Or where its band of means starts."""

    def paler(self) -> "Swatch":
        channels = bytes((2 * 255 + channel) // 3 for channel in bytes.fromhex(self.fill[1:]))
        return self._replace(fill=f"#{channels.hex()}", ink=INK)


HIDDEN = Swatch("too few to colour", WHITE)


def whole_percent(rate: float) -> int:
    """The percent that a rate falls in, from 0 to 99."""
    return min(math.floor(round(100 * rate, 9)), 99)


def rate_swatches(rates: Sequence[float]) -> list[Swatch]:
    """The narrowest round bands that cover the rates, with the whole palette spread over them."""
    least, greatest = whole_percent(min(rates, default=0)), whole_percent(max(rates, default=1))
    width = next(width for width in _WIDTHS if greatest // width - least // width < len(_RATES))
    starts = range(least // width * width, greatest + 1, width)
    return [
        Swatch(
            f"{start} to {start + width}%",
            *_shade(i, len(starts)),
            range(start, start + width),
        )
        for i, start in enumerate(starts)
    ]


def mean_swatches(means: Sequence[float]) -> list[Swatch]:
    """The narrowest round bands that cover the means."""
    least, greatest = (Decimal(f"{end(means, default=0):.15g}") for end in (min, max))
    power = ((greatest - least) or least or Decimal(1)).adjusted() - 1
    widths = (Decimal(k).scaleb(power).normalize() for k in (1, 2, 5, 10, 20))
    width = next(
        w for w in widths if math.floor(greatest / w) - math.floor(least / w) < len(_RATES)
    )
    starts = [k * width for k in range(math.floor(least / width), math.floor(greatest / width) + 1)]
    return [
        Swatch(
            f"{s:,f} to under {s + width:,f}",
            *_shade(i, len(starts)),
            least=float(s - width / 10**6),
        )
        for i, s in enumerate(starts)
    ]


def _shade(place: int, bands: int) -> tuple[str, str]:
    """The fill and the ink of one of several bands."""
    return _RATES[round((len(_RATES) - 1) * (place / (bands - 1) if bands > 1 else 0.5))]


def class_swatches(names: Sequence[str]) -> list[Swatch]:
    inks = (WHITE if fill in (SERIES[0], SERIES[-1]) else INK for fill in SERIES)
    swatches = list(map(Swatch, names, SERIES, inks))
    if len(names) > len(SERIES):
        swatches.append(Swatch("other outcomes", RULE))
    return swatches
