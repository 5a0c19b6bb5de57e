"""A tree and its tests, as the API returns them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqltree.evaluate.evaluation import Evaluation, Figures, LeafResult
from sqltree.kinds.results import StoredTestResult, TrainedModel
from sqltree.kinds.tree.advice import single_node_advice
from sqltree.model.leaf_counts import StoredTest
from sqltree.model.model import Model
from sqltree.outcomes import task_of
from sqltree.render import documents, tree_text
from sqltree.render.evaluation_text import evaluation_text
from sqltree.render.notices import stored_test_notices
from sqltree.render.outcome_text import OutcomeText
from sqltree.results import Document, Frame, frame


class TrainedTree(TrainedModel):
    """A stored tree, of classes or of means."""

    def document(self) -> Document:
        model = self.model
        document = documents.tree_document(model, single_node_advice(model))
        return document | task_of(model.outcome).text.model_document(model)

    def text(self) -> str:
        heading = tree_text.heading(self.model, f"depth {self.model.tree.depth}")
        return f"{heading}\n\n{tree_text.outline(self.model)}"

    def overview(self) -> str:
        importance = [tree_text.importance(self.model)] if self.model.tree.columns else []
        return self.with_notices("\n\n".join([self.text(), *importance]))

    def _repr_html_(self) -> str:
        """A drawing for notebooks, which get passed around as reports do."""
        from sqltree.render.report import diagram, disclosure, svg

        shown = task_of(self.model.outcome).page.show(self.model, disclosure.Guard(), "rows")
        return f'<div style="overflow:auto">{svg.markup(diagram.tree_diagram(shown))}</div>'


@dataclass(frozen=True, kw_only=True, repr=False)
class TreeTestResult(StoredTestResult):
    """A test of a model that has leaves. Its outcome may add DataFrames, such as `roc`."""

    evaluation: Evaluation

    @classmethod
    def of(cls, model: Model, test: StoredTest) -> "TreeTestResult":
        evaluation = task_of(model.outcome).evaluate(model, test.observed)
        return cls(
            model=model,
            table=test.table,
            headline=evaluation.figures(),
            stored=test,
            evaluation=evaluation,
            notices=stored_test_notices(model, test),
        )

    def __getattr__(self, name: str) -> Any:
        if not name.startswith("_") and name in self._text.test_frames:
            return self._text.test_frames[name](self.evaluation)
        return super().__getattr__(name)

    @property
    def leaves(self) -> Frame:
        return frame(documents.leaf_rows(self.evaluation))

    @property
    def audit(self) -> Frame:
        return frame(self._text.test_document(self.evaluation)["audit"])

    @property
    def list(self) -> Any:
        """What the call list would have held, if the test was given one."""
        return self.evaluation.listed

    @property
    def leaf_results(self) -> Sequence[LeafResult]:
        return self.evaluation.leaves

    def gate_figures(self) -> Figures:
        return self.evaluation.gate_figures()

    def findings(self) -> str:
        return evaluation_text(self.evaluation, self.stored, self._text)

    def document(self) -> Document:
        leaves = {"leaves": documents.leaf_rows(self.evaluation)}
        return super().document() | leaves | self._text.test_document(self.evaluation)

    @property
    def _text(self) -> OutcomeText[Any]:
        return task_of(self.model.outcome).text
