"""The students of a cohort table whom a model leaves out, and the words for them."""

from collections.abc import Iterable
from typing import NamedTuple

from sqltree.model.columns import Column
from sqltree.model.facts import ENROLLED_AT_CHECKPOINT, REACHED_CHECKPOINT
from sqltree.model.notices import ROWS, Notice, rows_notices

CHECKPOINT_MARKS = REACHED_CHECKPOINT, ENROLLED_AT_CHECKPOINT
"""The columns that must be true of a student, in the order of the fields of `Absent`."""


class Absent(NamedTuple):
    """How many of the selected students were not at the checkpoint, by cause."""

    not_at_checkpoint: int = 0
    """The records end before their checkpoint, so their features are not all known."""
    not_enrolled: int = 0
    """They had gone by then, so there is nothing to predict."""

    @property
    def marks(self) -> list[str]:
        """The columns that left someone out."""
        return [name for name, rows in zip(CHECKPOINT_MARKS, self, strict=True) if rows]

    def notices(self, start: str = "Left out") -> list[Notice]:
        gone = f"{start} {ROWS} not enrolled at the checkpoint. The figures are of those who were."
        return [
            *rows_notices(f"{start} {ROWS} not at the checkpoint yet.", self.not_at_checkpoint),
            *rows_notices(gone, self.not_enrolled),
        ]


def unmarked_notices(columns: Iterable[Column], table: str = "The table") -> list[Notice]:
    """A warning for a cohort with a late checkpoint, if it does not say who was enrolled then.

    Version 0.2.0 built such tables. Only a checkpoint after the first term gives `terms_enrolled`.
    """
    names = {column.name.lower() for column in columns}
    if ENROLLED_AT_CHECKPOINT in names or not {REACHED_CHECKPOINT, "terms_enrolled"} <= names:
        return []
    text = (
        f"{table} does not say who was enrolled at the checkpoint, so the rows include students "
        "who had already left. That makes a model look better than it is."
    )
    advice = f"Run 'sqltree cohort' again, and keep {ENROLLED_AT_CHECKPOINT} in any view of it."
    return [Notice(text, advice=advice, is_warning=True)]
