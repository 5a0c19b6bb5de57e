"""What is known of a table beyond its columns' names and types."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sqltree.model.notices import Notice

COHORT_YEAR = "cohort_year"
REACHED_CHECKPOINT = "reached_checkpoint"
TERM, IS_LATEST = "term", "is_latest"
"""Columns of a table with a row per student and term."""
ENROLLED_AT_CHECKPOINT = "enrolled_at_checkpoint"
"""A cohort's columns that say whose features are all known, and who was still there by then."""
TERMS_OBSERVED, HOW_ENDED, TERMS_FOLLOWED = "terms_observed", "how_ended", "terms_followed"
AFTER_THE_OUTCOME = "still_enrolled", TERMS_OBSERVED, HOW_ENDED, TERMS_FOLLOWED
"""A cohort's columns that are never features."""
AUDIT = "audit"
"""The setting in which a model keeps its table's audited columns."""


@dataclass(frozen=True)
class Entry:
    """A codebook's words for one column. Its codes are text, as they were typed."""

    label: str = ""
    question: str = ""
    answers: dict[str, str] = field(default_factory=dict)
    order: Sequence[str] = ()
    """The answers of a text column, if they have an order."""
    categorical: bool = False
    """Whether a column's numbers are only codes."""
    phrase: str = ""
    """Describes people by their answer, as in "with a high-school GPA {}"."""
    outcomes: dict[str, str] = field(default_factory=dict)
    """What the people with each code did, as in "dropped out"."""

    def over(self, other: "Entry") -> "Entry":
        """These facts, with the other's words wherever they have none.

        A new label or new answers put an end to the other's phrases, which would hide them.
        """
        is_renamed = self.label and other.label not in ("", self.label)
        return Entry(
            label=self.label or other.label,
            question=self.question or other.question,
            answers=self.answers or other.answers,
            order=self.order or other.order,
            categorical=self.categorical or other.categorical,
            phrase=self.phrase or ("" if is_renamed else other.phrase),
            outcomes=self.outcomes or ({} if self.answers else other.outcomes),
        )


class Cohort(NamedTuple):
    """The students who entered one institution in one year."""

    institution: str | None
    year: int
    students: int
    collapse: str = ""
    """How its records collapse, if they do."""


class Timing(NamedTuple):
    """When a cohort table's rows could be predicted, and when their outcomes became known.

    Each is a position on the registrar's timeline, by a column's value as text.
    """

    predicted_at: Mapping[str, Mapping[str, int]]
    """For each column that orders the rows in time, the earliest checkpoint of each value."""
    known_by: str
    """The column whose value says when a row's outcome became known."""
    known_at: Mapping[str, int]


@dataclass(frozen=True)
class Facts:
    """What a table's builder recorded about it: its key, wording and audited columns."""

    description: str = ""
    """Who the rows are, as a plural noun phrase."""
    codebook: Mapping[str, Entry] = field(default_factory=dict)
    key: Sequence[str] = ()
    """The student's column, and then `TERM` if the table has a row per student and term."""
    audit: Sequence[str] = ()
    """Columns that every test audits, and that are features only if asked for."""
    outcome: str | None = None
    """The column that the cohorts were checked for."""
    institution: str | None = None
    year: str | None = None
    """With `institution`, the column that gives a row's cohort."""
    cohorts: Sequence[Cohort] = ()
    timing: Timing | None = None
    since_entry: Sequence[str] = ()
    """The columns that are known only at the end of a term."""
    left_after: int = 2
    """How many regular terms a student must have been away for the table to say that they left."""
    terms_per_year: int | None = None
    """How many regular terms a year has. Release 0.2.0 did not record it."""
    as_of: Mapping[str, str] = field(default_factory=dict)
    """Each column that `activity` made, with its cut as `model/as_of.py` words it."""
    endings: Sequence[str] = ()
    """The columns that `activity` was given as --until, which are never features."""
    notices: Sequence[Notice] = ()
    """A warning, if facts that the table should have are not on record."""

    @property
    def is_by_term(self) -> bool:
        """Whether the table has a row per student and term."""
        return len(self.key) > 1
