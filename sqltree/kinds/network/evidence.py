"""What the training rows show, apart from the network's estimates: rates by level, and signs."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from sqltree.kinds.network.network import Arrow, Network, Verdict
from sqltree.kinds.network.tables import summed_to
from sqltree.learn.logistic import Floats
from sqltree.model.columns import Role
from sqltree.model.model import Model, StoredFigures
from sqltree.model.rates import Z_95

_CLASS_SCORES = "class scores"


def stored_figures(by_level: Sequence[Floats], class_scores: Floats) -> StoredFigures:
    """What a model stores of each construct's rows by level and class, and of the classes' order.

    `by_level` has the constructs in the order of the network's `levels`.
    """
    rows = np.concatenate(by_level)
    series = {_class_series(i): counts for i, counts in enumerate(rows.T)}
    return {
        name: {str(place): value for place, value in enumerate(values.tolist(), 1)}
        for name, values in (series | {_CLASS_SCORES: class_scores}).items()
    }


def _class_series(class_id: int) -> str:
    return f"rows of class {class_id} by level"


@dataclass(frozen=True)
class Evidence:
    """A network's training rows. Version 0.2 stored no figures, and its tables tell less."""

    model: Model

    @property
    def network(self) -> Network:
        network: Network = self.model.details
        return network

    def by_class(self, construct: str) -> Floats | None:
        """A construct's rows by level and class, or None if they were not stored."""
        network, figures = self.network, self.model.figures
        if figures:
            classes = [figures[_class_series(i)] for i in range(len(self.model.outcome.labels))]
            places = (i for i, x in enumerate(network.levels, 1) if x.construct == construct)
            return np.array([[rows[str(place)] for rows in classes] for place in places])
        # Rows that lack the construct were shared out over its levels, so those are estimates.
        is_complete = sum(network.sizes(construct)) == self.model.source.rows_used
        if is_complete and construct in network.graph[network.target]:
            axes = [*map(network.tables.names.index, (construct, network.target))]
            return summed_to(network.tables.counts[network.target], axes).round()
        return None

    @property
    def adds_up(self) -> bool:
        """Whether any stored figures agree with the levels' and the classes' rows."""
        if not self.model.figures:
            return True
        classes = self.model.tree.root.counts
        return len(self.class_scores or ()) == len(classes) and all(
            (rows := self.by_class(name)) is not None
            and rows.sum(axis=1).tolist() == self.network.sizes(name)
            and rows.min() >= 0
            and (rows.sum(axis=0) <= classes).all()
            for name in list(self.network.labels)[:-1]
        )

    @cached_property
    def class_scores(self) -> Sequence[float] | None:
        """Each class's place from low to high, as the arrows' correlations have it."""
        if self.model.figures:
            return list(self.model.figures[_CLASS_SCORES].values())
        network = self.network
        parents = network.graph[network.target]
        arrows = [a for a in network.claimed if a.effect == network.target and a.cause in parents]
        if len(self.model.outcome.labels) > 2 or not any(a.correlation for a in arrows):
            return None
        clearest = max(arrows, key=lambda arrow: abs(arrow.correlation or 0))
        agrees = self._covariance_in_table(clearest.cause) * (clearest.correlation or 0) > 0
        return [0, 1] if agrees else [1, 0]

    @property
    def has_middle_class(self) -> bool:
        return len(set(self.class_scores or ())) > 2

    @cached_property
    def reported_class(self) -> int:
        """The class that rates and signs speak of. It is at one end of the outcome's scale."""
        focus, scores = self.model.focus, self.class_scores
        is_between = scores and min(scores) < scores[focus] < max(scores)
        return scores.index(max(scores)) if scores and is_between else focus

    def is_ordered(self, node: str) -> bool:
        """Whether a node's levels run from a low end to a high one."""
        if node == self.network.target:
            return self.class_scores is not None
        first, *others = self.network.items_of(node)
        has_order = self.model.column_named[first.column_name].role is Role.ORDERED
        return bool(others) or has_order or len(self.network.labels[node]) == 2

    def sign(self, arrow: Arrow) -> int:
        """1 if the effect rises with the cause, -1 if it falls, and 0 if neither is clear.

        The outcome rises when `reported_class` grows commoner.
        """
        ends, correlation = (arrow.cause, arrow.effect), arrow.correlation
        is_found = arrow.verdict not in (Verdict.UNSUPPORTED, Verdict.UNTESTABLE)
        if not (is_found and correlation and all(map(self.is_ordered, ends))):
            return 0
        # An arrow with no stated direction can also pass by a U shape, whose trend means little.
        students = min(sum(self.network.sizes(end)) for end in ends) / self.model.rows_per_person
        least = max(Z_95 / math.sqrt(students), (arrow.strength or 0) / 2)
        if abs(correlation) < least and not self.network.expected(arrow):
            return 0
        return self._turned(arrow, 1 if correlation > 0 else -1)

    def expected_sign(self, arrow: Arrow) -> int:
        """The sign that the theory states, in the same sense, or 0 if it states none."""
        return self._turned(arrow, {"+": 1, "-": -1, None: 0}[self.network.expected(arrow)])

    def plain_sign(self, construct: str) -> int:
        """The sign of the outcome's trend over a construct's levels, with nothing held equal."""
        if (rows := self.by_class(construct)) is None:
            return 0
        return int(np.sign(_covariance(rows, self.reported_class)))

    def _turned(self, arrow: Arrow, sign: int) -> int:
        if arrow.effect != self.network.target:
            return sign
        if not (scores := self.class_scores):
            return 0
        return sign if scores[self.reported_class] == max(scores) else -sign

    def _covariance_in_table(self, parent: str) -> float:
        """How the second class goes with a parent's level, among rows alike in the others."""
        tables, target = self.network.tables, self.network.target
        table = np.moveaxis(tables.counts[target], tables.names.index(parent), -2)
        return sum(_covariance(rows, 1) for rows in table.reshape(-1, *table.shape[-2:]))


def _covariance(rows: Floats, class_id: int) -> float:
    """The sum of products of a level's number and a class, from rows by level and class."""
    if not rows.any():
        return 0
    expected = rows.sum(axis=1) * rows[:, class_id].sum() / rows.sum()
    return float(np.arange(len(rows)) @ (rows[:, class_id] - expected))
