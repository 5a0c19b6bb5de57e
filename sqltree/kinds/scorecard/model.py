"""A scorecard as frozen data."""

import math
from collections import defaultdict
from collections.abc import Mapping

from sqltree.kinds.totals import ModelOfTotal
from sqltree.model.conditions import Term
from sqltree.model.default_routes import DefaultPath, DefaultRoute, default_paths_of, unmet_values
from sqltree.model.model import Model, Question, Size

RULES = "rules"
"""The setting that says how many of the terms are rules. In a card without it, all are."""


class Scorecard(ModelOfTotal):
    """Rules with points. Its tree has one question, the total, so its bands serve as leaves."""

    kind = "scorecard"

    @property
    def rules(self) -> list[Term]:
        """The terms that were learned."""
        return self.terms[: int(self.settings.get(RULES, len(self.terms)))]

    @property
    def averages(self) -> list[Term]:
        """The terms that give a column's average points to its blanks, or to its rare answers."""
        return self.terms[len(self.rules) :]

    @property
    def default_paths(self) -> list[DefaultPath]:
        unmet = [value for name in self.inputs for value in unmet_values(self.column_named[name])]
        # Where blanks were common, training has shown them to be like the average.
        scarce = [
            condition
            for condition, _, n in self.averages
            if not condition.missing or n < int(self.settings["min_leaf"])
        ]
        by_cause = {(value.column, value.missing): value for value in [*unmet, *scarce]}
        return default_paths_of(list(by_cause.values()))

    def default_words(self, route: DefaultRoute) -> str:
        averaged = {(term.condition.column, term.condition.missing) for term in self.averages}
        if (route.column, route.was_missing) not in averaged:
            return super().default_words(route)
        what = "a missing value" if route.was_missing else "a category"
        return (
            f"got the average points for {what} of {route.column} that was rare in training, "
            "or never seen"
        )

    @property
    def sizes(self) -> list[Size]:
        return [
            Size(len(self.rules), "rule", "rules"),
            Size(len(self.tree.leaves), "band", "bands"),
        ]

    @property
    def questions(self) -> list[Question]:
        return [Question(term.condition, term.n, self.tree.root.n) for term in self.rules]

    def contributions(self) -> Mapping[str, float]:
        """How far the rules about each column spread the totals."""
        spread: dict[str, float] = defaultdict(float)
        for condition, points, n in self.rules:
            spread[condition.column] += abs(points) * math.sqrt(n * (self.tree.root.n - n))
        return spread


def as_card(model: Model) -> Scorecard:
    assert isinstance(model, Scorecard)
    return model
