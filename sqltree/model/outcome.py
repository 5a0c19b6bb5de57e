"""What a model predicts: classes, or a number. Each knows how to read and word a node's sums."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from sqltree.errors import InputError
from sqltree.model.columns import Column
from sqltree.model.leaf_test import LeafTest, compare_means, compare_rates
from sqltree.model.moments import Moments, effective_hits, indicator, pooled, rate
from sqltree.model.nodes import Node, Tree
from sqltree.model.rates import Z_95, entropy, sampling_error, wilson_interval
from sqltree.model.selection import Interval, selection_effect, widened, widening_limit


@dataclass(frozen=True)
class Outcome(ABC):
    """The target as a model sees it. Rows are summed by class, and a number has a single class."""

    labels: tuple[str, ...]
    """The classes. With a positive class there are two: the rest, then the positive one."""
    positive: str | None = None
    pooled: bool = False
    """Whether the first class takes every value, seen in training or not, that no other names."""
    is_weighted: bool = False
    """Whether the training rows had sampling weights."""
    positive_values: tuple[str, ...] = ()
    """The values that make up the positive class, if there are several."""
    ends: tuple[float, ...] = ()
    """The least and the greatest value of a number in training, if they are on record."""

    description: ClassVar[str]
    statistic: ClassVar[str]
    """The word for a node's figure."""
    gain_title: ClassVar[str]
    """What a split's gain is measured in."""
    gates: ClassVar[tuple[str, ...]]
    """The gates that only this outcome can be held to."""

    def with_trees(self, trees: Sequence[Tree]) -> Self:
        """The outcome, with whatever it needs to know of the training rows."""
        return self

    def class_values(self, class_id: int) -> tuple[str, ...]:
        """The target's values, as text, in a class that is not pooled."""
        label = self.labels[class_id]
        return self.positive_values if self.positive_values and class_id == 1 else (label,)

    def stored_kind(self, kind: str) -> str:
        """What the store and the JSON call a model of this kind and outcome."""
        return kind

    @abstractmethod
    def require_classes(self, refusal: str) -> None:
        """Raises InputError with this message unless the outcome is classes."""

    @property
    def has_single_score(self) -> bool:
        """Whether one figure ranks all rows, as a list needs."""
        return self.positive is not None or len(self.labels) == 1

    @property
    def weighted(self) -> str:
        """The word that qualifies a figure of the training rows, with its space, or nothing."""
        return "weighted " if self.is_weighted else ""

    def predicted_class(self, node: Node) -> int:
        """The likeliest class. A tie goes to the positive class, or else to the first label."""
        shares = node.shares
        if self.positive is not None:
            return int(shares[1] >= shares[0])
        return shares.index(max(shares))

    def reported_class(self, node: Node) -> int:
        """The class that a node's figure speaks of."""
        return 1 if self.positive is not None else self.predicted_class(node)

    @abstractmethod
    def prediction(self, node: Node) -> str | float:
        """The label or the number that the node's rows are given."""

    @abstractmethod
    def predicted_value(self, node: Node) -> float:
        """The probability or the mean that the node's rows are given."""

    @abstractmethod
    def observed_value(self, node: Node, sums: Sequence[Moments]) -> float:
        """The rate or the mean of some rows that fell in the node."""

    @abstractmethod
    def values(self, node: Node, sums: Sequence[Moments]) -> Moments:
        """The same rows as a sample of numbers. For a rate, those are ones and noughts."""

    @abstractmethod
    def plain_interval(self, node: Node, sums: Sequence[Moments]) -> Interval:
        """The 95% interval of their rate or mean, if the rows had no part in choosing the node."""

    def interval(self, node: Node, above: Sequence[Node]) -> Interval:
        """The 95% interval of the node's rate or mean in training.

        `above` is what `Model.chosen_from` gives.
        """
        plain = self.plain_interval(node, node.moments)
        if not above:
            return plain
        value, *others = (self.observed_value(node, each.moments) for each in (node, *above))
        reach = *others, *self.plain_interval(node, above[0].moments)
        return widened(plain, value, widening_limit(value, others, reach))

    @abstractmethod
    def impurity(self, node: Node) -> float:
        """The node's entropy or variance, per row."""

    @abstractmethod
    def compare(
        self, node: Node, trained: Sequence[Moments], tested: Sequence[Moments]
    ) -> LeafTest:
        """The test of whether two samples of the node's rows differ."""

    def leaf_test(self, node: Node, above: Sequence[Node], sums: Sequence[Moments]) -> LeafTest:
        """Whether other rows in the node differ from its training rows.

        Some way back towards the nodes above is to be expected, so there those count for fewer.
        """
        value, *others = (self.observed_value(node, each.moments) for each in (node, *above))
        effect = selection_effect(value, others, self.observed_value(node, sums))
        return self.compare(node, node.with_design_effect(effect).moments, sums)

    @abstractmethod
    def sampling_error(self, root: Node) -> tuple[float, str]:
        """The root's figure for --sampling-error, and any words for its unit."""

    @abstractmethod
    def has_its_sums(self, node: Node) -> bool:
        """Whether an imported node holds sums for this outcome, and only then."""

    @abstractmethod
    def has_sound_estimate(self, node: Node) -> bool:
        """Whether an imported node predicts something possible."""

    @abstractmethod
    def score_columns(self, node: Node) -> dict[str, str | float]:
        """The columns of a score that follow from its leaf."""

    @abstractmethod
    def node_figures(self, node: Node) -> dict[str, object]:
        """The outcome's part of a node in JSON."""

    @abstractmethod
    def format_value(self, value: float | None) -> str:
        """A rate or a mean for the terminal."""

    @abstractmethod
    def format_difference(self, difference: float) -> str:
        """A difference between two rates or means, in `difference_unit`."""

    @abstractmethod
    def difference_unit(self, target: Column) -> str: ...

    @abstractmethod
    def subject(self, target: Column, root: Node) -> str:
        """What the overall figure is of."""

    @abstractmethod
    def format_observed(self, node: Node) -> str:
        """What became of the node's training rows."""

    @abstractmethod
    def format_conclusion(self, node: Node, target: Column) -> tuple[str, str]:
        """What a rule concludes, and the figure behind that."""

    @abstractmethod
    def outline_cells(self, node: Node, above: Sequence[Node]) -> dict[str, str]:
        """A node's figures in the outline of its tree, by heading."""

    def format_interval(self, node: Node, above: Sequence[Node]) -> str:
        low, high = map(self.format_value, self.interval(node, above))
        return "-" if node.n == 1 and low == high else f"{low:>5} to {high}"

    def _value_cells(self, node: Node, above: Sequence[Node], heading: str) -> dict[str, str]:
        value = self.format_value(self.predicted_value(node))
        if node.estimate:
            cells = {"estimate": value, "in training": self.format_observed(node)}
        else:
            cells = {heading: value}
        return cells | {"95% interval": self.format_interval(node, above)}


@dataclass(frozen=True)
class Classes(Outcome):
    """An outcome that is one of a few classes. A node's figure is the rate of one of them."""

    description = "classes"
    statistic = "rate"
    gain_title = "gain (bits)"
    gates = ("min_auc", "max_rate_gap")

    def require_classes(self, refusal: str) -> None:
        return

    def prediction(self, node: Node) -> str:
        return self.labels[self.predicted_class(node)]

    def predicted_value(self, node: Node) -> float:
        return node.shares[self.reported_class(node)]

    def observed_value(self, node: Node, sums: Sequence[Moments]) -> float:
        return rate(sums, self.reported_class(node))

    def values(self, node: Node, sums: Sequence[Moments]) -> Moments:
        return indicator(sums, self.reported_class(node))

    def plain_interval(self, node: Node, sums: Sequence[Moments]) -> Interval:
        return wilson_interval(*effective_hits(sums, self.reported_class(node)))

    def impurity(self, node: Node) -> float:
        return entropy([each.weight for each in node.moments])

    def compare(
        self, node: Node, trained: Sequence[Moments], tested: Sequence[Moments]
    ) -> LeafTest:
        reported = self.reported_class(node)
        return compare_rates(*effective_hits(trained, reported), *effective_hits(tested, reported))

    def sampling_error(self, root: Node) -> tuple[float, str]:
        counts = [effective_hits(root.moments, i)[0] for i in range(len(self.labels))]
        return sampling_error(counts), ""

    def has_its_sums(self, node: Node) -> bool:
        return len(node.sums) == (len(self.labels) if self.is_weighted else 0)

    def has_sound_estimate(self, node: Node) -> bool:
        shares = node.shares
        return len(shares) == len(self.labels) and min(shares) >= 0 and abs(sum(shares) - 1) < 1e-9

    def score_columns(self, node: Node) -> dict[str, str | float]:
        return {"prediction": self.prediction(node), "probability": self.predicted_value(node)}

    def node_figures(self, node: Node) -> dict[str, object]:
        figures: dict[str, object] = {"counts": dict(zip(self.labels, node.counts, strict=True))}
        if node.sums:
            figures["effective_n"] = self.values(node, node.sums).effective
        return figures

    def format_value(self, value: float | None) -> str:
        return "-" if value is None else f"{value:.1%}"

    def format_difference(self, difference: float) -> str:
        return f"{100 * difference:z.2f}"

    def difference_unit(self, target: Column) -> str:
        return "points"

    def subject(self, target: Column, root: Node) -> str:
        return f"{target.name} = {self.labels[self.reported_class(root)]}"

    def format_observed(self, node: Node) -> str:
        reported = self.reported_class(node)
        observed = self.format_value(node.rates[reported])
        return f"{node.counts[reported]:,} of {node.n:,}, {self.weighted}{observed}"

    def format_conclusion(self, node: Node, target: Column) -> tuple[str, str]:
        value = self.format_value(self.predicted_value(node))
        reported = self._class_words(self.reported_class(node), target)
        return self._class_words(self.predicted_class(node), target), f"{value} {reported}"

    def outline_cells(self, node: Node, above: Sequence[Node]) -> dict[str, str]:
        if self.has_single_score:
            return self._value_cells(node, above, "rate")
        return {"likeliest": self.prediction(node)} | self._value_cells(node, above, "share")

    def _class_words(self, class_id: int, target: Column) -> str:
        label = self.labels[class_id]
        if self.pooled and class_id == 0 and label == f"not {self.positive}":
            return f"not {self._class_words(1, target)}"
        return target.answer_to(label) or label


@dataclass(frozen=True)
class Numbers(Outcome):
    """An outcome that is a number. A node's figure is its mean."""

    labels: tuple[str, ...] = ("any number",)
    spread: float = 1
    """The standard deviation of the training rows, which sets how finely a figure is given."""

    description = "a number"
    statistic = "mean"
    gain_title = "share of variance"
    gates = ("max_rmse", "max_mae", "min_r2", "max_mean_gap")

    def with_trees(self, trees: Sequence[Tree]) -> Self:
        return replace(self, spread=pooled(s for tree in trees for s in tree.root.sums).spread)

    def stored_kind(self, kind: str) -> str:
        return _TREE_OF_MEANS

    def require_classes(self, refusal: str) -> None:
        raise InputError(refusal)

    def prediction(self, node: Node) -> float:
        return self.predicted_value(node)

    def predicted_value(self, node: Node) -> float:
        return node.estimate[0] if node.estimate else node.sums[0].mean

    def observed_value(self, node: Node, sums: Sequence[Moments]) -> float:
        return sums[0].mean

    def values(self, node: Node, sums: Sequence[Moments]) -> Moments:
        return sums[0]

    def plain_interval(self, node: Node, sums: Sequence[Moments]) -> Interval:
        return sums[0].interval

    def impurity(self, node: Node) -> float:
        return node.sums[0].spread ** 2

    def compare(
        self, node: Node, trained: Sequence[Moments], tested: Sequence[Moments]
    ) -> LeafTest:
        return compare_means(trained[0], tested[0])

    def sampling_error(self, root: Node) -> tuple[float, str]:
        return Z_95 / 2 / math.sqrt(root.sums[0].effective), " of twice its spread"

    def has_its_sums(self, node: Node) -> bool:
        return len(node.sums) == len(self.labels) == 1

    def has_sound_estimate(self, node: Node) -> bool:
        return len(node.estimate) <= 1

    def score_columns(self, node: Node) -> dict[str, str | float]:
        return {"prediction": self.predicted_value(node)}

    def node_figures(self, node: Node) -> dict[str, object]:
        (sums,) = node.sums
        return {
            "prediction": self.predicted_value(node),
            "probability": None,
            "mean": sums.mean,
            "spread": sums.deviation,
        }

    def format_value(self, value: float | None) -> str:
        return "-" if value is None else f"{value:z,.{decimal_places(self.spread)}f}"

    def format_difference(self, difference: float) -> str:
        return self.format_value(difference)

    def difference_unit(self, target: Column) -> str:
        return target.name

    def subject(self, target: Column, root: Node) -> str:
        return f"Mean {target.name}"

    def format_observed(self, node: Node) -> str:
        return self.format_value(node.sums[0].mean)

    def format_conclusion(self, node: Node, target: Column) -> tuple[str, str]:
        return self.format_value(self.predicted_value(node)), "mean"

    def outline_cells(self, node: Node, above: Sequence[Node]) -> dict[str, str]:
        spread = self.format_value(node.sums[0].deviation)
        return self._value_cells(node, above, "mean") | {"spread": spread}


_TREE_OF_MEANS = "regression"
"""The stored kind of a tree whose outcome is a number. The store's views go by it."""


def stored_outcome(stored_kind: str) -> tuple[str, type[Outcome]]:
    """The kind of model and the outcome that a stored kind stands for."""
    return ("tree", Numbers) if stored_kind == _TREE_OF_MEANS else (stored_kind, Classes)


def decimal_places(spread: float) -> int:
    """Enough places to give a number to about a hundredth of its spread."""
    return max(2 - math.floor(math.log10(spread or 1)), 0)
