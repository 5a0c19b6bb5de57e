"""A table's columns, and the part that each plays in a model."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from sqltree.model.conditions import Term
from sqltree.model.values import Kind, Value, fold, identity, spell

RARE = 10
"""A category that fewer training rows hold could identify someone."""
MISSING_GROUP = "(missing)"
"""The label of the rows that lack a column's value."""
RARE_LABEL = "(rare)"
"""Stands for all the rare classes, or all the rare groups of an audit."""
ANSWER = "{}"
"""Where the answer goes in a codebook's phrase."""
LEAK = "likely leak"
"""Starts the note on a column that nearly gives the target away."""
WEIGHS_ROWS, EXCLUDED, NOT_CHOSEN = "weighs the rows", "in --exclude", "not in --features"
GIVES_AWAY, NAMES_COHORTS = "gives the outcome away", "names the cohorts"
NEVER_VARIES, NEVER_FILLED = "the same in every row", "missing in every row"
MARKS_CHECKPOINT = "says who is at the checkpoint"
IDENTIFIER, YEAR, AUDITED, COLUMN_WEIGHT = "identifier", "a year", "audited", "weight "
"""These start the routine notes on a column, which are stored as text."""
_ROUTINE_NOTES = (
    *(WEIGHS_ROWS, EXCLUDED, NOT_CHOSEN, GIVES_AWAY, NAMES_COHORTS),
    *(IDENTIFIER, YEAR, AUDITED, COLUMN_WEIGHT, MARKS_CHECKPOINT),
)


class Role(StrEnum):
    """The part that a column plays in a model."""

    TARGET = "target"
    ORDERED = "ordered"
    CATEGORICAL = "categorical"
    LEFT_OUT = "left out"
    TOTAL = "total"
    """No column of the table, but a sum of points for what other columns hold."""


@dataclass(frozen=True)
class Wording:
    """What a codebook says of a column."""

    label: str = ""
    question: str = ""
    answers: tuple[tuple[Value, str], ...] = ()
    order: tuple[str, ...] = field(default=(), compare=False)
    categorical: bool = field(default=False, compare=False)
    """These two settle the column's role, and are not stored."""
    phrase: str = ""
    """Describes people by their answer, which takes the place of `ANSWER`."""
    outcomes: tuple[tuple[Value, str], ...] = ()
    """What the people with each code did, in the past tense."""


_UNWORDED = Wording()


@dataclass(frozen=True)
class Column:
    """A column of a table, with what training found out about it."""

    name: str
    kind: Kind
    native_type: str
    """The type as the engine names it. A FLOAT, say, needs its thresholds spelt differently."""
    is_key: bool = False
    role: Role = Role.LEFT_OUT
    note: str = ""
    """Why the column was left out, or what a reader should know about it."""
    stand_ins: tuple[Value, ...] = ()
    """Values that mean "missing"."""
    strays: str = ""
    """Characters in the training text that its rules must fold by name, such as a tab."""
    rows_missing: int = 0
    """Of a feature, in training."""
    wording: Wording = _UNWORDED
    value_counts: tuple[tuple[Value | None, int], ...] = ()
    """Training rows per value of a categorical or 0/1 column that a rule asks about.

    None stands for the rare categories that were taken as unseen. Version 0.1 stored no counts.
    """
    terms: tuple[Term, ...] = ()
    """Of a total."""
    spellings: tuple[str, ...] = ()
    """While a tree is grown: every text in its rows, which are quicker to match than to fold."""

    def __hash__(self) -> int:
        # It is part of the key to each cached rule, where hashing every field shows.
        return hash(self.name)

    @property
    def is_likely_leak(self) -> bool:
        return self.is_feature and LEAK in self.note

    @property
    def has_unexpected_note(self) -> bool:
        """Whether its note tells more than what the user asked for, or what is always done."""
        return any(note and not note.startswith(_ROUTINE_NOTES) for note in self.note.split("; "))

    @property
    def has_unnamed_values(self) -> bool:
        """Whether training met rare categories, and took them as unseen."""
        return bool(self.value_counts) and self.value_counts[-1][0] is None

    @property
    def has_levels(self) -> bool:
        """Whether it is text with an order, which `value_counts` then follows."""
        return self.role is Role.ORDERED and self.kind is Kind.TEXT

    @property
    def label(self) -> str:
        return self.wording.label or self.name

    def answer(self, value: Value) -> str | None:
        """The codebook's words for a value, if it has any."""
        answers = (text for code, text in self.wording.answers if identity(code) == identity(value))
        return next(answers, None)

    def answer_to(self, label: str) -> str | None:
        """The codebook's words for a class or a subgroup, which is known by its label."""
        return self._words_for(label, self.wording.answers)

    def outcome_phrase(self, label: str) -> str | None:
        """What the people in a class did, if the codebook says."""
        return self._words_for(label, self.wording.outcomes)

    def _words_for(self, label: str, coded: Iterable[tuple[Value, str]]) -> str | None:
        return next((w for code, w in coded if fold(spell(code, self.kind)) == fold(label)), None)

    def unworded(self) -> "Column":
        """The column without a codebook's words."""
        return self if self.wording is _UNWORDED else replace(self, wording=_UNWORDED)

    @property
    def is_feature(self) -> bool:
        return self.role in (Role.ORDERED, Role.CATEGORICAL)


def total_column(name: str, terms: Iterable[Term], taken: Iterable[str]) -> Column:
    """A column that sums these terms, under a name that none of the others has."""
    known, label = {other.lower() for other in taken}, name
    while name.lower() in known:
        name += "_"
    worded = Wording(label if label != name else "")
    return Column(name, Kind.INTEGER, "INTEGER", role=Role.TOTAL, wording=worded, terms=(*terms,))


def sources(columns: Mapping[str, Column], names: Iterable[str]) -> list[str]:
    """The table's own columns, of those named and behind any totals among them."""
    found: list[str] = []
    for column in map(columns.__getitem__, names):
        behind = sources(columns, (term.condition.column for term in column.terms))
        found += behind if column.role is Role.TOTAL else [column.name]
    return list(dict.fromkeys(found))
