"""The options of `activity`."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY
from datetime import date
from typing import Annotated, ClassVar

from sqltree.errors import InputError
from sqltree.options.base import Names, Option, Options, Replace, all_of, between

_MOST_DAYS = 36_500


class Activity(Options, kw_only=False):
    """The options of `activity`."""

    headings: ClassVar[Mapping[str, str]] = {
        "Which events count": "as_of plus_days until events_where",
        "More columns": "values recent",
    }

    name: Annotated[str, Option("Starts each new column's name.", "NAME", is_argument=True)]
    _: KW_ONLY
    table: Annotated[str, Option("The table or view whose rows get the columns.", "TABLE")]
    events: Annotated[str, Option("The table or view of dated records.", "TABLE")]
    key: Annotated[Names, Option("The columns that say whose an event is.", "A,B")]
    time: Annotated[str, Option("The events' column of numbers, dates or timestamps.", "COL")]
    as_of: Annotated[
        str | float | date,
        Option("The last time that counts: a constant, a column of the table, or today.", "WHEN"),
    ]
    into: Annotated[str, Option("The table to write.", "TABLE")]
    plus_days: Annotated[
        int | None,
        Option("Add days to the column of --as-of.", "N", between(-_MOST_DAYS, _MOST_DAYS)),
    ] = None
    until: Annotated[
        str | None, Option("Leave out the rows that had ended by then, by this column.", "COL")
    ] = None
    values: Annotated[
        Names, Option("The events' numbers to give the mean, lowest and latest of.", "A,B")
    ] = ()
    recent: Annotated[
        str | Sequence[int], Option("Also count the events of the last so many days.", "7,14")
    ] = ()
    events_key: Annotated[
        Names, Option("The key's columns in the events, if they have other names.", "A,B")
    ] = ()
    events_where: Annotated[
        str | None, Option("Use only the events that meet this SQL condition.", "SQL", join=all_of)
    ] = None
    replace: Replace = False

    def __post_init__(self) -> None:
        super().__post_init__()
        if not re.fullmatch(r"[^\W\d]\w*", self.name):
            raise InputError(
                f"The name '{self.name}' starts the names of columns, so it must be letters, "
                "digits and underscores, and not start with a digit."
            )
        for days in self._recent_as_typed:
            if not (re.fullmatch(r"\s*[0-9]{1,5}\s*", days) and 1 <= int(days) <= _MOST_DAYS):
                raise InputError(
                    f"--recent takes whole days from 1 to {_MOST_DAYS:,}, not '{days}'."
                )

    @property
    def _recent_as_typed(self) -> list[str]:
        recent = self.recent
        return recent.split(",") if isinstance(recent, str) else list(map(str, recent))

    @property
    def recent_days(self) -> list[int]:
        """The lengths of --recent, each once."""
        return list(dict.fromkeys(map(int, self._recent_as_typed)))
