"""The day at which columns of activity were cut, as a table's facts and a model record it.

It is kept as it was typed, such as "--as-of 28" or "--plus-days 28". A calendar date is kept as
empty text, since it is never compared.
"""

import json
from collections.abc import Mapping

from sqltree.model.model import Model

AT_A_COLUMN = "--plus-days 0"
"""A cut at the table's own column, which could hold any day."""
_SETTING = "as_of"


def as_of_settings(model: Model, as_of: Mapping[str, str]) -> dict[str, str]:
    """The setting in which a model remembers the cuts of its features, if they have any."""
    used = {c.name: as_of[c.name] for c in model.columns if c.is_feature and as_of.get(c.name)}
    return {_SETTING: json.dumps(used)} if used else {}


def remembered_cuts(model: Model) -> dict[str, str]:
    """The cut of each column of activity that a model could learn from."""
    cuts: dict[str, str] = json.loads(model.settings.get(_SETTING, "{}"))
    return cuts


def are_different_days(cut: str, other: str) -> bool:
    """Whether two cuts are known to differ."""
    (option, _, day), (other_option, _, other_day) = cut.partition(" "), other.partition(" ")
    if not (cut and other) or (AT_A_COLUMN in (cut, other) and option != other_option):
        return False
    return day != other_day
