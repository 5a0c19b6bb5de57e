"""Rules and outcomes inside sentences: in a codebook's phrases, or else in a plain form.

The plain form quotes a label and never bends it, so it is grammatical whatever the label is.
"""

from collections.abc import Sequence
from typing import NamedTuple

from sqltree.model.columns import ANSWER, Column
from sqltree.model.conditions import Condition, OneOf, Range, is_missing
from sqltree.model.values import Below, Value, spell
from sqltree.model.wording import alternatives, range_values, worded_codes

_MOST_VALUES = 5


class Clause(NamedTuple):
    """One condition of a rule."""

    question: str
    answer: str
    phrase: str = ""
    """The same by the codebook's phrase for the column, if it has one that fits."""

    @property
    def in_a_sentence(self) -> str:
        return self.phrase or f"whose “{self.question}” is {self.answer}"


def capitalised(text: str) -> str:
    """The text as the start of a sentence. Unlike `str.capitalize`, it leaves "GPA" alone."""
    return text[:1].upper() + text[1:]


def rule_phrase(clauses: Sequence[Clause]) -> str:
    """A rule as the words that follow a plural noun: "at North, with a GPA over 3"."""
    parts = [clause.in_a_sentence for clause in sorted(clauses, key=lambda each: not each.phrase)]
    # "With A, and with B" needs its "and", where "at A, with B" does not.
    openings = [part.partition(" ")[0] for part in parts]
    if len(parts) > 1 and (openings[-1] in openings[:-1] or openings[-1] in ("who", "whose")):
        parts[-1] = f"and {parts[-1]}"
    return ", ".join(parts)


def rule_label(clauses: Sequence[Clause]) -> str:
    """A rule that stands alone, as beside a bar: "At North, with a GPA over 3"."""
    parts = [
        clause.phrase or f"{clause.question}: {clause.answer}"
        for clause in sorted(clauses, key=lambda each: not each.phrase)
    ]
    text = (", " if all(clause.phrase for clause in clauses) else "; ").join(parts)
    return capitalised(text) if any(clause.phrase for clause in clauses) else text


def condition_phrase(condition: Condition, column: Column) -> str:
    """The column's phrase for the values that a condition takes. Empty if it cannot say them."""
    phrase = column.wording.phrase
    if not phrase or column.has_levels or column.kind.is_time:
        return ""
    if condition == is_missing(column.name):
        return f"with no “{column.label}” on record"
    if isinstance(condition, OneOf):
        is_unknown = condition.negated and column.has_unnamed_values
        named = condition.seen if condition.negated else condition.values
        return "" if is_unknown else values_phrase(named, column)
    if codes := worded_codes(condition, column) or range_values(condition, column):
        return values_phrase(codes, column)
    if condition.low is None and condition.high == 0 and phrase.startswith(f"with {ANSWER} "):
        return phrase.replace(ANSWER, "no")
    return phrase.replace(ANSWER, _bounds(condition, column))


def values_phrase(values: Sequence[Value], column: Column) -> str:
    """The column's phrase for any of a few values."""
    if not 0 < len(values) <= _MOST_VALUES:
        return ""
    words = [column.answer(value) or spell(value, column.kind) for value in values]
    phrase, quoted = column.wording.phrase, f"“{ANSWER}”"
    if quoted in phrase:
        return phrase.replace(quoted, alternatives([f"“{each}”" for each in words]))
    return phrase.replace(ANSWER, alternatives(words))


def _bounds(condition: Range, column: Column) -> str:
    """Words that fit before a noun and after one: "over 12 credits", "a GPA up to 2.5"."""
    ends = (condition.low, "over", "at least"), (condition.high, "up to", "under")
    parts = [
        f"{if_below if isinstance(end, Below) else usual} {spell(end, column.kind)}"
        for end, usual, if_below in ends
        if end is not None
    ]
    return " and ".join(parts).replace("-", "\u2212")
