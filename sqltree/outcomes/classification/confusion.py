"""The confusion matrix, and how it compares with always guessing the commonest class."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from sqltree.evaluate.comparison import Compared
from sqltree.model.rates import Z_95

Fraction = tuple[float, float]
"""Some rows, and how many there could have been."""


@dataclass(frozen=True)
class Confusion:
    """Rows per actual class, then per predicted class."""

    cells: Sequence[Sequence[float]]

    @classmethod
    def over_runs(cls, compared: Compared) -> "Confusion":
        """The sum of a learner's matrices. A row that is tested several times counts as often."""
        matrices = (result.weighted_confusion.cells for result in compared.results)
        by_actual = zip(*matrices, strict=True)
        return cls([[sum(cell) for cell in zip(*rows, strict=True)] for rows in by_actual])

    def scaled(self, factor: float) -> "Confusion":
        return Confusion([[cell * factor for cell in row] for row in self.cells])

    @property
    def n(self) -> float:
        return sum(map(sum, self.cells))

    @property
    def right(self) -> float:
        return sum(row[i] for i, row in enumerate(self.cells))

    @property
    def accuracy(self) -> float:
        return self.right / self.n

    @property
    def commonest(self) -> int:
        totals = [sum(row) for row in self.cells]
        return totals.index(max(totals))

    @property
    def guessed_right(self) -> float:
        return sum(self.cells[self.commonest])

    @property
    def against_guessing(self) -> str:
        """The verdict of McNemar's test, on the rows that only one of the two calls rightly."""
        both = self.cells[self.commonest][self.commonest]
        lead = self.right - self.guessed_right
        if abs(lead) <= Z_95 * math.sqrt(max(self.right + self.guessed_right - 2 * both, 0)):
            return "not clearly better than" if lead > 0 else "no better than"
        return "better than" if lead > 0 else "worse than"

    def positives(self, class_id: int) -> tuple[Fraction, Fraction]:
        """The true and the false positives of one class."""
        hits, actual = self.cells[class_id][class_id], sum(self.cells[class_id])
        called = sum(row[class_id] for row in self.cells)
        return (hits, actual), (called - hits, self.n - actual)
