"""What a tree's page has beyond any model's: its ranked groups, and its ring."""

from typing import Any

from sqltree.render.report import svg
from sqltree.render.report.outcome_page import OutcomePage
from sqltree.render.report.ring import Ring
from sqltree.render.report.shown import ShownTree

_RINGS_ON_A_PAGE = 4


def tree_values(shown: ShownTree, parts: OutcomePage[Any]) -> dict[str, object]:
    """What tree.html needs."""
    ring = Ring(shown, _RINGS_ON_A_PAGE, can_shrink=True)
    return {
        "standings": parts.standings(shown),
        "by_class": parts.class_bars(shown),
        "ring": ring,
        "ring_picture": svg.markup(ring.picture),
    }
