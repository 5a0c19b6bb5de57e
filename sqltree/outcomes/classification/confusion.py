"""The confusion matrix, and how it compares with always guessing the commonest class."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sqltree.evaluate.comparison import Compared
from sqltree.model.rates import Z_95

Matrix = Sequence[Sequence[float]]
Fraction = tuple[float, float]
"""Some rows, and how many there could have been."""


@dataclass(frozen=True)
class Confusion:
    """Rows per actual class, then per predicted class."""

    cells: Matrix
    squares: Matrix
    """Each cell's sum of squared weights, which is its rows where they weigh alike."""

    @classmethod
    def over_runs(cls, compared: Compared) -> "Confusion":
        """The sum of a learner's matrices. A row that is tested several times counts as often."""
        matrices = [result.weighted_confusion for result in compared.results]
        cells = np.sum([matrix.cells for matrix in matrices], axis=0)
        squares = np.sum([matrix.squares for matrix in matrices], axis=0)
        return cls(cells.tolist(), squares.tolist())

    def scaled(self, factor: float) -> "Confusion":
        """The matrix of that many times as many rows."""
        cells, squares = np.multiply(self.cells, factor), np.multiply(self.squares, factor)
        return Confusion(cells.tolist(), squares.tolist())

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
    def design_effect(self) -> float:
        """How many times the weights multiply the accuracy's variance."""
        right, total, accuracy = np.trace(self.squares), np.sum(self.squares), self.accuracy
        if not 0 < accuracy < 1:
            return float(total / self.n)
        linearised = right * (1 - accuracy) ** 2 + (total - right) * accuracy**2
        return float(linearised / (self.n * accuracy * (1 - accuracy)))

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
        squares, guess = np.array(self.squares), self.commonest
        variance = squares.trace() + squares[guess].sum() - 2 * squares[guess, guess]
        lead = self.right - self.guessed_right
        if abs(lead) <= Z_95 * math.sqrt(max(variance, 0)):
            return "not clearly better than" if lead > 0 else "no better than"
        return "better than" if lead > 0 else "worse than"

    def positives(self, class_id: int) -> tuple[Fraction, Fraction]:
        """The true and the false positives of one class."""
        hits, actual = self.cells[class_id][class_id], sum(self.cells[class_id])
        called = sum(row[class_id] for row in self.cells)
        return (hits, actual), (called - hits, self.n - actual)
