"""Which categories and classes a page may name: those that enough students hold."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import TypeGuard

from sqltree.model.columns import Column, Role
from sqltree.model.conditions import Condition, OneOf, Range
from sqltree.model.model import Model
from sqltree.model.values import Below, Kind, Value
from sqltree.model.wording import (
    answer_words,
    range_values,
    range_words,
    whole_range_words,
    worded_codes,
)
from sqltree.render.report.disclosure import Guard

RARE_OUTCOME = "a rare outcome"
_QUOTED = re.compile(r'(?<!\S)"(.*?)"(?=[,\s]|$)')
_MORE = re.compile(r"”, and ([\d,]+) more")
_LAST_OF_A_LIST = re.compile(r"”, “(?=[^“”]*”(?:, or |$))")


@dataclass(frozen=True)
class Categories:
    """The categories that a page may name, and words for those too rare to show."""

    model: Model
    guard: Guard

    def hides(self, column: str, value: Value) -> bool:
        asked = self.model.column_named[column]
        if not self.guard.is_on or (asked.role is Role.ORDERED and not asked.has_levels):
            return False
        return self.guard.hides(self._people.get((column, value), 0))

    def hides_any(self, condition: Condition, *, seen_too: bool = False) -> bool:
        """Whether its SQL would name a rare category. Its words may also name those it has seen."""
        if not isinstance(condition, OneOf):
            return False
        values = condition.values + (condition.seen if seen_too else ())
        return any(self.hides(condition.column, value) for value in values)

    def words(self, condition: Condition, most_values: int, missing_share: float | None) -> str:
        """An answer's words, with a short phrase in place of the rare categories."""
        column = self.model.counted_by_people(self.model.column_named[condition.column])
        words = self._named(condition, column, most_values, missing_share)
        if _is_of_whole_numbers(condition, column):
            words = words.replace(range_words(condition, column), whole_range_words(condition), 1)
        # The terminal's plain quotes and lists would look out of place in a sentence.
        words = _LAST_OF_A_LIST.sub("” or “", _QUOTED.sub(r"“\1”", words))
        return _MORE.sub(r"” or \1 more", words)

    def _named(
        self, condition: Condition, column: Column, most_values: int, missing_share: float | None
    ) -> str:
        if column.has_levels:
            fewest = self.guard.min_cell * self.guard.is_on
            return answer_words(condition, column, most_values, missing_share, fewest)
        others = "certain rare answers" if column.value_counts else "certain unnamed answers"

        def nameable(values: tuple[Value, ...]) -> tuple[Value, ...]:
            common = tuple(value for value in values if not self.hides(column.name, value))
            return common if common == values else (*common, others)

        if isinstance(condition, OneOf) and self.hides_any(condition, seen_too=True):
            # What a branch leaves out cannot be told without naming it, but what it holds can.
            listed = condition.seen or condition.values
            negated = condition.negated and not condition.seen
            condition = OneOf(column.name, nameable(listed), negated, condition.missing)
        words = answer_words(condition, column, most_values, missing_share)
        return words.replace(f'"{others}"', others)

    @cached_property
    def _people(self) -> dict[tuple[str, Value | None], int]:
        """A model stored without these counts still shows some: a branch of one category."""
        rows: dict[tuple[str, Value | None], int] = {}
        for node in (node for tree in self.model.trees for node in tree.nodes):
            if isinstance(asked := node.condition, OneOf) and not node.saw_missing:
                values = asked.seen if asked.negated else asked.values
                if len(values) == 1:
                    key = asked.column, values[0]
                    rows[key] = max(rows.get(key, 0), self.model.people(node))
        columns = map(self.model.counted_by_people, self.model.columns)
        return rows | {(c.name, v): n for c in columns for v, n in c.value_counts}


def _is_of_whole_numbers(condition: Condition, column: Column) -> TypeGuard[Range]:
    """Whether it reads better as "2 to 4" than as "over 1, up to 4"."""
    if not isinstance(condition, Range) or column.kind is not Kind.INTEGER or condition.low is None:
        return False
    is_open = any(isinstance(end, Below) for end in (condition.low, condition.high))
    return not (is_open or worded_codes(condition, column) or range_values(condition, column))
