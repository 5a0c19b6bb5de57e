"""A tree and its tests, as the API returns them."""

from collections.abc import Sequence

from sqltree.evaluate.evaluation import Evaluation
from sqltree.evaluate.gates import Verdict
from sqltree.kinds.results import Frame, Tested, TrainedModel, frame
from sqltree.model.model import Model
from sqltree.model.outcomes import StoredTest
from sqltree.render import documents, tree_text
from sqltree.render.documents import Document
from sqltree.render.evaluation_text import evaluation_text, verdict_line


class TreeModel(TrainedModel):
    def to_dict(self) -> Document:
        return documents.model_document(self.model)

    def __str__(self) -> str:
        return f"{tree_text.heading(self.model)}\n\n{tree_text.outline(self.model)}"

    def overview(self) -> str:
        importance = [tree_text.importance(self.model)] if self.model.tree.columns else []
        return "\n\n".join([str(self), *importance])

    def _repr_html_(self) -> str:
        """For notebooks, which get passed around as reports do."""
        from sqltree.render.report import diagram, disclosure, shown, svg

        drawn = diagram.tree_diagram(
            shown.ShownTree.guarded(self.model, disclosure.Guard(), "rows")
        )
        return f'<div style="overflow:auto">{svg.markup(drawn)}</div>'


class TestResult(Tested):
    """One stored test. `str()` gives what `sqltree test` prints."""

    def __init__(self, model: Model, stored: StoredTest, gates: Sequence[Verdict] = ()) -> None:
        self.gates = gates
        self.stored = stored
        self.evaluation = result = Evaluation(model, stored.outcomes)
        self.n = result.n
        self.rows_trained_on = stored.rows_trained_on
        self.list = result.caught
        self.accuracy = result.accuracy
        self.auc = result.auc
        self.predicted_rate = result.predicted_rate
        self.actual_rate = result.actual_rate
        self.rejected_fraction = result.rejected_fraction

    @property
    def leaves(self) -> Frame:
        return frame(self.evaluation.leaves)

    @property
    def thresholds(self) -> Frame:
        return frame(self.evaluation.thresholds)

    @property
    def classes(self) -> Frame:
        return frame(self.evaluation.classes)

    @property
    def roc(self) -> Frame:
        points = self.evaluation.ranking(self.evaluation.focus).roc
        return frame(points, columns=["threshold", "fpr", "tpr"])

    @property
    def audit(self) -> Frame:
        return frame(map(documents.audit_row, self.evaluation.audit))

    @property
    def confusion(self) -> Frame:
        """Actual classes down the side, predicted ones across."""
        labels = list(self.stored.outcomes.labels)
        return frame(self.evaluation.confusion, index=labels, columns=labels)

    def to_dict(self) -> Document:
        return {
            **documents.stored_test_head(self.evaluation.model, self.stored),
            **documents.evaluation_document(self.evaluation),
            **documents.gates_document(self.gates),
        }

    def __str__(self) -> str:
        text = evaluation_text(self.evaluation, self.stored)
        return "\n\n".join([text, *filter(None, ["\n".join(map(verdict_line, self.gates))])])
