"""What a construct and its levels mean, in the words of the columns that measure it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from sqltree.kinds.network.network import LEVEL_NAMES, Item, Network
from sqltree.model.columns import Column, Role
from sqltree.model.conditions import Condition, OneOf, Range
from sqltree.model.model import Model
from sqltree.model.values import Kind, Value, spell
from sqltree.model.wording import in_prose, whole_range_words
from sqltree.render.report.rare import Categories

_MOST_VALUES = 6
_MOST_NAMED = 2
"""A sentence names the columns of a construct that has up to this many."""
_ABOUT_A_THIRD = 0.25, 0.42
_NO_AND_YES = {"0": "no", "1": "yes", "false": "no", "true": "yes"}


@dataclass(frozen=True)
class Measure:
    """One measured construct. `categories` decides which of its values may be named."""

    construct: str
    categories: Categories

    @property
    def name(self) -> str:
        return construct_words(self.construct)

    @cached_property
    def levels(self) -> list[str | None]:
        """Who is at each level, from the lowest. None is a category too rare to name."""
        if len(self._columns) > 1:
            return [*(self._levels_by_answers() or self._levels_by_rank())]
        (column,) = self._columns
        if column.role is Role.ORDERED and tuple(self._labels) in LEVEL_NAMES.values():
            return [f"{column.label}: {self._range_words(each, column)}" for each in self._ranges()]
        return [self._answer(column, label, self._labels) for label in self._labels]

    @property
    def no_level(self) -> str:
        """Who lacks the construct. Categories that were too rare to be levels count as blanks."""
        has_rare = any(column.has_unnamed_values for column in self._columns)
        return "Not recorded, or a rare answer" if has_rare else "Not recorded"

    @property
    def high_answer(self) -> str | None:
        """Of a construct that is one question with two answers, the higher of them."""
        is_either_or = len(self._columns) == 1 and len(self._labels) == 2
        is_cut = self._columns[0].role is Role.ORDERED and tuple(self._labels) == LEVEL_NAMES[2]
        return self.levels[1] if is_either_or and not is_cut else None

    def quantity(self, most_columns: int = 1) -> str:
        """What is higher at the higher levels: its columns, or else the construct.

        A reversed column is not named, since "lower" on a survey's scale may be read as "less".
        """
        is_plain = not any(item.is_reversed for item in self._items)
        if is_plain and len(self._columns) <= most_columns:
            return in_prose([f"“{column.label}”" for column in self._columns])
        return self.name

    @property
    def named_quantity(self) -> str:
        return self.quantity(_MOST_NAMED)

    @property
    def description(self) -> str:
        """A sentence on how it was measured."""
        names = [f"“{column.label}”" for column in self._columns]
        turned = [name for name, item in zip(names, self._items, strict=True) if item.is_reversed]
        start = f"Measured by {in_prose(names)}{' together' if names[1:] else ''}."
        return f"{start} A lower {in_prose(turned)} counts as more of it." if turned else start

    @property
    def _model(self) -> Model:
        return self.categories.model

    @property
    def _network(self) -> Network:
        network: Network = self._model.details
        return network

    @property
    def _labels(self) -> list[str]:
        return self._network.labels[self.construct]

    @cached_property
    def _items(self) -> list[Item]:
        return self._network.items_of(self.construct)

    @cached_property
    def _columns(self) -> list[Column]:
        return [self._model.column_named[item.column_name] for item in self._items]

    @property
    def _level_total(self) -> Column:
        name = next(c.total for c in self._network.constructs if c.name == self.construct)
        return self._model.column_named[name or ""]

    def _answer(self, column: Column, label: str, labels: Sequence[str]) -> str | None:
        """A column's name with one of its values, which are `labels`."""
        counts = self._model.counted_by_people(column).value_counts
        hides = self.categories.guard.hides
        if any(v is not None and spell(v, column.kind) == label and hides(n) for v, n in counts):
            return None
        is_flag = column.kind is not Kind.TEXT and set(labels) <= _NO_AND_YES.keys()
        words = column.answer_to(label) or (_NO_AND_YES[label] if is_flag else label)
        return words if words.startswith(f"{column.label} ") else f"{column.label}: {words}"

    def _ranges(self) -> list[Condition]:
        """Each level's values. The lowest earns no points, so it is what the others leave."""
        *upper, lacking = (term.condition for term in self._level_total.terms)
        second = upper[0]
        if isinstance(lacking, OneOf) and isinstance(second, OneOf):
            left = (value for value in lacking.values if not any(c.admits(value) for c in upper))
            return [OneOf(second.column, tuple(left)), *upper]
        assert isinstance(second, Range)
        if self._items[0].is_reversed:
            return [Range(second.column, low=second.high), *upper]
        return [Range(second.column, high=second.low), *upper]

    def _range_words(self, values: Condition, column: Column) -> str:
        is_count = column.kind is Kind.INTEGER and not column.wording.answers
        if is_count and isinstance(values, Range) and values.low is not None:
            return whole_range_words(values)
        return self.categories.words(values, _MOST_VALUES, 0)

    def _levels_by_rank(self) -> list[str]:
        sizes = self._network.sizes(self.construct)
        least, most = (share * sum(sizes) for share in _ABOUT_A_THIRD)
        if len(sizes) == 2:
            places = ["Lower", "Higher"]
        elif all(least <= n <= most for n in sizes):
            places = ["Lowest third", "Middle third", "Highest third"]
        else:
            places = ["Lowest", "Middle", "Highest"]
        return [f"{place} in {self.named_quantity}" for place in places]

    def _levels_by_answers(self) -> list[str]:
        """For two questions of two answers each, the pairs of answers at each level."""
        values = [[v for v, _ in column.value_counts if v is not None] for column in self._columns]
        has_blanks = any(column.rows_missing for column in self._columns)
        if has_blanks or list(map(len, values)) != [2, 2]:
            return []
        words = {
            (column.name, value): self._answer(column, label, labels)
            for column, some in zip(self._columns, values, strict=True)
            for labels in [[spell(value, column.kind) for value in some]]
            for value, label in zip(some, labels, strict=True)
        }
        if not all(words.values()):
            return []
        pairs: list[list[list[str]]] = [[] for _ in self._labels]
        for pair in product(*values):
            row = dict(zip((column.name for column in self._columns), pair, strict=True))
            pairs[self._total(self._level_total, row)].append([str(words[a]) for a in row.items()])
        return list(map(_pairs_words, pairs))

    def _total(self, total: Column, row: Mapping[str, Value]) -> int:
        """A total's value in a row that has no blanks."""

        def value(name: str) -> Value | int:
            return row[name] if name in row else self._total(self._model.column_named[name], row)

        return sum(t.points for t in total.terms if t.condition.admits(value(t.condition.column)))


def _pairs_words(pairs: Sequence[Sequence[str]]) -> str:
    """Some of the four pairs of answers to two questions, as briefly as they can be put."""
    answers = [answer for pair in pairs for answer in pair]
    # An answer that is in two pairs is enough by itself.
    enough = [answer for answer in dict.fromkeys(answers) if answers.count(answer) == 2]
    return ", or ".join(enough or (" and ".join(pair) for pair in pairs))


def construct_words(construct: str) -> str:
    return construct.replace("_", " ")
