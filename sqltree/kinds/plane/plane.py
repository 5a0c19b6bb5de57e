"""A plane that parts two classes: a weighted mean of marks, against a cut-off."""

import math
from dataclasses import dataclass

from sqltree.model.conditions import is_missing
from sqltree.model.default_routes import DefaultPath, DefaultRoute, default_paths_of
from sqltree.model.model import Model, Size

Sides = tuple[tuple[int, int], tuple[int, int]]
"""Rows below the plane and on or above it, each by class."""


@dataclass(frozen=True)
class Component:
    """The mean of some columns, each over its full marks."""

    name: str
    marks: tuple[tuple[str, float], ...]
    weight: float = 0.0


@dataclass(frozen=True)
class Plane:
    """The weights of the components, and the cut-off for their weighted mean."""

    components: tuple[Component, ...]
    offset: float
    pass_mark: float | None = None
    """Where the target is a grade, the least that passes."""
    sides: Sides = ((0, 0), (0, 0))

    @property
    def columns(self) -> list[str]:
        return [column for component in self.components for column, _ in component.marks]

    @property
    def norm(self) -> float:
        return math.hypot(*(component.weight for component in self.components))

    @property
    def by_influence(self) -> list[Component]:
        return sorted(self.components, key=lambda component: -abs(component.weight))

    def probability(self, side: int) -> float:
        """The training rate of the positive class there. An empty side is taken at its word."""
        failed, passed = self.sides[side]
        return passed / (failed + passed) if failed + passed else float(side)


def accuracy(sides: Sides) -> float:
    return (sides[0][0] + sides[1][1]) / sum(map(sum, sides))


class PlaneModel(Model):
    """A model whose `details` are a `Plane`. It has no tree."""

    kind = "plane"

    @property
    def inputs(self) -> list[str]:
        return list(self.details.columns)

    @property
    def sizes(self) -> list[Size]:
        return [Size(len(self.details.components), "component", "components")]

    @property
    def default_paths(self) -> list[DefaultPath]:
        """Every blank mark is a default: its 0 is assumed, whether or not training had blanks."""
        return default_paths_of([is_missing(name) for name in self.inputs])

    def default_words(self, route: DefaultRoute) -> str:
        return f"had a missing value of {route.column}, which counts as 0"
