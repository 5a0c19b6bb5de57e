"""The parts of a page that its outcome supplies."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, NamedTuple

from sqltree.evaluate.comparison import Compared
from sqltree.evaluate.evaluation import Figures
from sqltree.evaluate.validation import E, Validation
from sqltree.model.model import Model
from sqltree.options.models import Page
from sqltree.render.report.bars import Bars
from sqltree.render.report.charts import Chart
from sqltree.render.report.disclosure import Guard
from sqltree.render.report.shown import ShownTree
from sqltree.render.report.standings import Standings
from sqltree.render.report.tables import PageTable

DEFAULT_NOUN = "students"


class Baseline(NamedTuple):
    """How a model did beside one prediction for everyone: as sentences, and as a key figure."""

    sentence: str
    figure: str
    words: str


class OutcomePage(ABC, Generic[E]):
    """An outcome's sentences, tables and charts, under the rules for small groups."""

    evaluation: type[E]
    macros: str
    """The template that holds its passages."""

    @abstractmethod
    def show(self, model: Model, guard: Guard, noun: str = DEFAULT_NOUN) -> ShownTree: ...

    def show_as(self, model: Model, options: Page) -> ShownTree:
        """The same, as a report's options ask."""
        return self.show(model, Guard.of(options.min_cell), options.noun or DEFAULT_NOUN)

    # The page of one model.

    @abstractmethod
    def title(self, shown: ShownTree) -> str:
        """The heading of a page that is given none."""

    @abstractmethod
    def standings(self, shown: ShownTree) -> Standings | None:
        """The leaves beside the overall figure. None if even that is too small to show."""

    def class_bars(self, shown: ShownTree) -> Bars | None:
        """Where each outcome is most common, if one figure does not tell all."""
        return None

    @abstractmethod
    def baseline(self, shown: ShownTree, result: E) -> Baseline: ...

    @abstractmethod
    def predicted_and_actual(self, result: E) -> tuple[float, float]:
        """The overall figures of a test."""

    @abstractmethod
    def test_values(self, shown: ShownTree, result: E) -> dict[str, Any]:
        """What its macros need to show a test."""

    @abstractmethod
    def list_sentence(self, shown: ShownTree, result: E) -> str:
        """What a test's call list held. Empty if there was none, or it is too small to show."""

    def audit_basis(self, shown: ShownTree, result: E) -> str:
        """Whom an audit takes to be flagged, if that needs saying."""
        return ""

    @abstractmethod
    def audit_rows(self, shown: ShownTree, result: E, column: str) -> dict[str, dict[str, str]]:
        """The cells of each subgroup that is large enough to show, by its label.

        The first two are the actual and the predicted figure.
        """

    def gains(self, shown: ShownTree, result: E) -> tuple[Chart, PageTable] | None:
        """Whom contacting the rows in the order of their scores reaches."""
        return None

    # The pages of validations.

    comparison_title: str
    comparison_caption: str
    """These two explain the chart of `comparison_figure`."""

    @abstractmethod
    def drawn_value(self, shown: ShownTree, value: float, n: int) -> float:
        """A rate or a mean of `n` rows for a chart, rounded as `value_text` rounds it."""

    @abstractmethod
    def run_cells(self, shown: ShownTree, figures: Figures) -> dict[str, str]:
        """The figures of a run or an average, by heading."""

    def run_values(
        self, shown: ShownTree, validation: Validation[E], names: Sequence[str]
    ) -> dict[str, Any]:
        """What its macros need to show the runs that count, which have these names."""
        return {}

    @abstractmethod
    def verdict(self, shown: ShownTree, best: Compared, who: str) -> str:
        """A sentence on how well the best models did. `who` is its subject."""

    def overfitting(self, best: Compared) -> str:
        """A sentence on whether they did better on the rows that they learned from."""
        return ""

    def close_behind(self, best: Compared, others: Sequence[Compared]) -> str:
        """A sentence on which of the others are about as good."""
        return ""

    @abstractmethod
    def sweep_chart(self, shown: ShownTree, setting: str, averages: Mapping[str, Figures]) -> Chart:
        """The fit on test and training rows, against the values of a setting."""

    @abstractmethod
    def comparison_cells(self, shown: ShownTree, compared: Compared) -> dict[str, str]: ...

    @abstractmethod
    def comparison_figure(self, shown: ShownTree, compared: Compared) -> tuple[float, str]:
        """What chooses among learners, rounded: for the length of its bar, and in words."""
