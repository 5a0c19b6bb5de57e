"""The parts of a result's text and JSON that its outcome supplies."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic

from sqltree.evaluate.comparison import Compared
from sqltree.evaluate.evaluation import Figures
from sqltree.evaluate.validation import E, Validation
from sqltree.model.call_lists import JudgedList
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


def list_name(judged: JudgedList) -> str:
    """The subject of a sentence about a test's list, or its lists."""
    if judged.per:
        return f"Lists of up to {judged.size:,} for each {judged.per}, {judged.n:,} rows in all"
    return f"A list of {judged.n:,}"


def list_caveats(judged: JudgedList, no_outcome: float) -> list[str]:
    """What became of the ties at the cut, and of the listed rows without an outcome."""
    lines = []
    if judged.tied and judged.has_key:
        lines.append(f"{judged.tied:,} tie at the cut, and go by any --tie-break and then the key")
    elif judged.tied:
        lines.append(
            f"{judged.tied:,} tie at the cut. Without --key, those that no --tie-break parts "
            "share the last places evenly"
        )
    if no_outcome:
        lines.append(
            f"Listed, but not judged for lack of an outcome or a weight: {no_outcome:,.0f}"
        )
    return lines
