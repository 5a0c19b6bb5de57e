"""A scorecard as frozen data."""

import math
from collections import defaultdict
from collections.abc import Mapping

from sqltree.kinds.totals import ModelOfTotal
from sqltree.model.model import Question, Size


class Scorecard(ModelOfTotal):
    """Rules with points. Its tree has one question, the total, so its bands serve as leaves."""

    kind = "scorecard"

    @property
    def sizes(self) -> list[Size]:
        return [
            Size(len(self.terms), "rule", "rules"),
            Size(len(self.tree.leaves), "band", "bands"),
        ]

    @property
    def questions(self) -> list[Question]:
        return [Question(term.condition, term.n, self.tree.root.n) for term in self.terms]

    def contributions(self) -> Mapping[str, float]:
        """How far the rules about each column spread the totals."""
        spread: dict[str, float] = defaultdict(float)
        for condition, points, n in self.terms:
            spread[condition.column] += abs(points) * math.sqrt(n * (self.tree.root.n - n))
        return spread
