"""The parts of a result's text and JSON that its outcome supplies."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic

from sqltree.evaluate.comparison import Compared
from sqltree.evaluate.evaluation import Figures
from sqltree.evaluate.validation import E, Validation
from sqltree.model.model import Model
from sqltree.results import Document, Frame


class OutcomeText(ABC, Generic[E]):
    """An outcome's figures for the terminal and for JSON. Cells are given by their headings."""

    baselines_hint = ""
    """How to add scikit-learn's models to a comparison, if they can predict this outcome."""

    def model_document(self, model: Model) -> Document:
        """What the outcome changes in a model's JSON."""
        return {}

    @abstractmethod
    def headline(self, result: E) -> list[str]:
        """The lines with a test's first figures."""

    @abstractmethod
    def list_lines(self, result: E) -> list[str]:
        """What the call list of a test would have held, if it had one."""

    def test_tables(self, result: E) -> list[str]:
        """The tables that follow a test's leaves."""
        return []

    @abstractmethod
    def audit_table(self, result: E) -> str: ...

    @abstractmethod
    def test_document(self, result: E) -> Document:
        """The outcome's part of a test's JSON."""

    @property
    def test_frames(self) -> dict[str, Callable[[E], Frame]]:
        """What makes each of its own DataFrames of a test, by name."""
        return {}

    @abstractmethod
    def run_cells(self, model: Model, figures: Figures) -> dict[str, str]:
        """The figures of a validation's run, or of its average."""

    def validation_tables(self, validation: Validation[E]) -> list[str]:
        """The tables that follow a validation's runs."""
        return []

    def runs_document(self, results: list[E]) -> Document:
        """The outcome's part of the JSON of one run, or of the average of several."""
        return {}

    @abstractmethod
    def comparison_cells(self, model: Model, compared: Compared) -> dict[str, str]:
        """The figures of one learner in a comparison."""

    def compared_document(self, model: Model, compared: Compared) -> Document:
        """The outcome's part of that learner's JSON."""
        return {}


def tie_lines(tied: int) -> list[str]:
    return [f"{tied:,} tie at the cut, and share its last places evenly"] if tied else []
