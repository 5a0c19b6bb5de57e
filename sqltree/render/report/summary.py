"""The sentences that open a tree's page: who, the main finding, and how far to trust it."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from sqltree.model.model import Model
from sqltree.model.outcomes import StoredTest
from sqltree.model.rates import Z_95
from sqltree.render.report.disclosure import Guard, Mean, Rate
from sqltree.render.report.filter_words import filter_words
from sqltree.render.report.shown import Group, ShownTree

_LONGEST_RULE = 130
"""In characters. A longer rule would push the rest off a phone's first screen."""


class Standout(NamedTuple):
    group: Group
    rate: Rate | Mean


def population(model: Model, noun: str) -> str:
    source = model.source
    return source.description or rows_words(model, noun, source.table, source.where)


def rows_words(model: Model, noun: str, table: str, where: str | None) -> str:
    chosen = filter_words(where.strip(), model.columns) if where else ""
    chosen = "who meet a filter that is given at the end" if chosen is None else chosen
    return f"{noun} in the table “{table}” {chosen}".strip()


def standouts(shown: ShownTree, class_id: int, sign: int) -> list[Standout]:
    """The leaves whose interval is clear of the overall rate on one side, furthest first."""
    tree = shown.model.tree
    overall, found = tree.root.rates[class_id], []
    for leaf in shown.leaves:
        node = tree.node(int(leaf.key))
        rate = shown.guard.class_rate(node.moments, class_id, node.n)
        if rate and all(sign * (end - overall) > 0 for end in rate.interval):
            found.append((-sign * node.rates[class_id], Standout(leaf, rate)))
    return [standout for _, standout in sorted(found, key=lambda pair: pair[0])]


def finding(shown: ShownTree) -> str:
    focus = shown.model.focus
    subject = f"rate of “{shown.class_names[focus]}”"
    return finding_of(subject, "rate", {sign: standouts(shown, focus, sign) for sign in (-1, 1)})


def finding_of(subject: str, figure: str, found: Mapping[int, Sequence[Standout]]) -> str:
    parts = []
    for verb, sign in (("falls", -1), ("rises", 1)):
        # By the near end of its interval, or a handful of students would be the headline.
        for group, rate in sorted(found[sign], key=lambda s: -sign * s.rate.interval[sign < 0])[:1]:
            rule = "; ".join(f"{question}: {answer}" for question, answer in group.rule)
            who = rule if len(rule) <= _LONGEST_RULE else f"group {group.key}, below"
            parts.append(f"{verb} to {rate.text} for one group of {group.size} ({who})")
    if not parts:
        return f"No group’s {subject} stands clear of the overall {figure}."
    return f"The {subject} {', and '.join(parts)}."


def overlap_words(test: StoredTest, shown: ShownTree) -> str:
    """What is known of whether the tree learned from the rows that it was tested on."""
    shared, guard, kind = test.rows_trained_on, shown.guard, shown.model.noun
    if shared is None:
        return f"It is not known whether the {kind} learned from any of them."
    if shared == 0:
        return f"The {kind} learned from none of them."
    some = "these same ones" if shared == test.outcomes.n else f"{guard.size(shared)} of them"
    return f"The {kind} learned from {some}, so the figures flatter it."


@dataclass(frozen=True)
class Baseline:
    """The tree's calls, against always guessing the commonest outcome of the same rows."""

    confusion: Sequence[Sequence[float]]
    rows: int
    """How many different rows it counts. A validation may test each several times."""

    @cached_property
    def _commonest(self) -> int:
        totals = list(map(sum, self.confusion))
        return totals.index(max(totals))

    @cached_property
    def _scale(self) -> float:
        return self.rows / sum(map(sum, self.confusion))

    @property
    def right(self) -> float:
        return self._scale * sum(row[i] for i, row in enumerate(self.confusion))

    @property
    def guessed_right(self) -> float:
        return self._scale * sum(self.confusion[self._commonest])

    @property
    def verdict(self) -> str:
        """By McNemar's test, on the rows that only one of the two calls rightly."""
        both = self._scale * self.confusion[self._commonest][self._commonest]
        lead = self.right - self.guessed_right
        if abs(lead) <= Z_95 * math.sqrt(max(self.right + self.guessed_right - 2 * both, 0)):
            return "not clearly better than" if lead > 0 else "no better than"
        return "better than" if lead > 0 else "worse than"

    def sentence(self, guard: Guard, names: Sequence[str], who: str = "It") -> str:
        right, guessed = (guard.percent(n, self.rows) for n in (self.right, self.guessed_right))
        return (
            f"{who} called the outcome rightly for {right}, which is {self.verdict} always "
            f"guessing “{names[self._commonest]}” ({guessed})."
        )
