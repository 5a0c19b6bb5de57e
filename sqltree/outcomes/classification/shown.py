"""A tree of classes as a page may show it."""

from dataclasses import replace
from functools import cached_property

from sqltree.model.columns import RARE_LABEL
from sqltree.model.model import Model
from sqltree.model.moments import Moments
from sqltree.model.nodes import Node
from sqltree.model.values import TRUE_WORDS, fold
from sqltree.render.report.colours import (
    HIDDEN,
    Swatch,
    class_swatches,
    rate_swatches,
    whole_percent,
)
from sqltree.render.report.disclosure import DifferenceScale, Rate
from sqltree.render.report.rare import RARE_OUTCOME
from sqltree.render.report.shown import ShownNode, ShownTree

_WIDEST_COLOURED = 20
"""In percent. A colour would tell more of a rate that is given less finely than this."""
_POINT_STEPS = (0.1, 0.2, 0.5, 1, 2, 5, 10, 25, 50)


class ShownRates(ShownTree):
    """A tree whose groups have rates."""

    statistic = "rate"
    of_rows = "of"

    @cached_property
    def class_names(self) -> list[str]:
        """A class goes unnamed unless training or the test had enough of it."""
        model, positive = self.model, self.model.outcome.positive
        labels = self.observed.labels if self.observed else model.outcome.labels
        names = [outcome_words(model, label) for label in labels]
        # The answers to a yes-or-no question tell nothing that the question does not.
        is_yes_or_no = positive is not None and fold(positive) in TRUE_WORDS
        for i in range(len(model.outcome.labels) if is_yes_or_no else 0, len(labels)):
            if self.guard.is_on and self.guard.hides(self._most_people(i)):
                names[i] = RARE_OUTCOME
        if names[1] == RARE_OUTCOME and labels[0] == f"not {positive}":
            names[0] = "any other outcome"
        return names

    def did(self, class_id: int | None = None) -> str:
        class_id = self.model.focus if class_id is None else class_id
        name, labels = self.class_names[class_id], self.model.outcome.labels
        if name == RARE_OUTCOME:
            return f"had {name}"
        phrase = self.model.target.outcome_phrase(labels[class_id]) if labels[class_id:] else None
        return phrase or f"had the outcome “{name}”"

    @property
    def subject(self) -> str:
        return f"share who {self.did()}"

    def value_text(self, value: float, n: float) -> str:
        return self.guard.percent(value * n, n)

    def difference_scale(self, n: int) -> DifferenceScale:
        wide_enough = (step for step in _POINT_STEPS if step * n >= 50 * self.guard.min_cell)
        step = next(wide_enough, _POINT_STEPS[-1])
        return DifferenceScale(step, least_span=0.05, factor=100, unit="percentage point")

    @property
    def legend_title(self) -> str:
        if self.has_single_score:
            return super().legend_title
        return "Commonest outcome; pale if under 60%"

    @cached_property
    def swatches(self) -> list[Swatch]:
        rated = [(group, group.rate) for group in self.root.walk() if isinstance(group.rate, Rate)]
        if self.has_single_score:
            return rate_swatches([g.exact for g, r in rated if r.high - r.low <= _WIDEST_COLOURED])
        likeliest = {group.outcome for group, _ in rated}
        return class_swatches([n for n in dict.fromkeys(self.class_names) if n in likeliest])

    def swatch(self, group: ShownNode) -> Swatch:
        swatches = self.swatches
        if not isinstance(group.rate, Rate):
            return HIDDEN
        if not self.has_single_score:
            swatch = next((s for s in swatches if s.label == group.outcome), swatches[-1])
            return swatch.paler() if group.exact < 0.6 else swatch
        if group.rate.high - group.rate.low > min(_WIDEST_COLOURED, 2 * len(swatches[0].percents)):
            return HIDDEN
        return next(s for s in swatches if whole_percent(group.exact) in s.percents)

    def figure_of(self, node: Node, sums: tuple[Moments, ...], n: int) -> Rate | None:
        return self.guard.class_rate(sums, self.model.outcome.reported_class(node), n)

    def trained_figure(self, node: Node) -> Rate | None:
        return self.guard.trained_rate(self.model, node, self.model.outcome.reported_class(node))

    def with_details(self, group: ShownNode, node: Node) -> ShownNode:
        if self.has_single_score:
            return group
        people = self.model.people(node)
        rates = (self.guard.class_rate(node.moments, i, people) for i in range(len(node.counts)))
        named = zip(self.class_names, rates, strict=False)
        shares = tuple((name, rate) for name, rate in named if rate and name != RARE_OUTCOME)
        return replace(group, shares=shares)

    def _most_people(self, class_id: int) -> int:
        """A class's students in training or in the test, whichever has more."""
        students, trees = self.model.students, self.model.trees
        by_tree = [students.classes] if students else [tree.root.counts for tree in trees]
        trained = sum(counts[class_id] for counts in by_tree if class_id < len(counts))
        return max(trained, self.observed.people_in_class(class_id) if self.observed else 0)


def outcome_words(model: Model, label: str) -> str:
    """A class in the reader's words."""
    target, positive = model.target.label, model.outcome.positive
    if label == RARE_LABEL:
        return RARE_OUTCOME
    if words := model.target.answer_to(label) or model.target.outcome_phrase(label):
        return words
    if positive is not None and (words := model.target.answer_to(positive)):
        return f"not {words}"
    if positive is not None and fold(positive) in TRUE_WORDS:
        return target if label == positive else f"not {target}"
    return label if any(map(str.isalpha, label)) and len(label) > 1 else f"{target} {label}"
