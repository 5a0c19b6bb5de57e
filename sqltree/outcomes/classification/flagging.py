"""Which rows an audit takes to be flagged."""

from dataclasses import dataclass
from typing import Literal

from sqltree.model.leaf_counts import CountsByLeaf, LeafCounts
from sqltree.model.model import Model


@dataclass(frozen=True)
class Flagging:
    """The flagged rows: those on the list, or else those predicted to be of the rates' class.

    With a rare outcome that is no one, or everyone. The rows flagged are then those that are
    likelier to have the rare outcome than the training rows were overall.
    """

    basis: Literal["list", "prediction", "overall rate"]
    seeks_focus: bool
    """Whether it looks for that class, or for its absence."""
    leaves: frozenset[int] = frozenset()
    """Those that are flagged, unless there is a list."""

    @classmethod
    def of(cls, model: Model, observed: LeafCounts) -> "Flagging":
        if observed.call_list:
            return cls("list", seeks_focus=not observed.call_list.is_lowest)
        focus, overall = model.focus, model.tree.root.shares[model.focus]
        leaves = [leaf for leaf in model.tree.leaves if any(observed.counts[leaf.id])]
        called = [leaf.id for leaf in leaves if model.outcome.predicted_class(leaf) == focus]
        if 0 < len(called) < len(leaves):
            return cls("prediction", seeks_focus=True, leaves=frozenset(called))
        sign = -1 if called else 1
        beyond = (leaf.id for leaf in leaves if sign * (leaf.shares[focus] - overall) > 0)
        return cls("overall rate", seeks_focus=not called, leaves=frozenset(beyond))

    def share(self, rows: CountsByLeaf, leaf: int, class_id: int) -> float:
        """The share that is flagged of the weight of these rows in one leaf and class."""
        if self.basis != "list":
            return float(leaf in self.leaves)
        if leaf not in rows.listed or not (weight := rows.moments[leaf][class_id].weight):
            return 0
        listed = rows.listed[leaf][class_id]
        # By the rows where it can be, since two sums of the same weights differ in their rounding.
        return 1 if listed.rows == rows.counts[leaf][class_id] else min(listed.weight / weight, 1)

    def sought(self, names: list[str], focus: int) -> str:
        """The outcome that it looks for, from the names of the classes."""
        if self.seeks_focus:
            return names[focus]
        return names[1 - focus] if len(names) == 2 else f"not {names[focus]}"
