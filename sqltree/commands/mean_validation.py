"""What `validate` and `compare` hand back for an outcome that is a number."""

from collections.abc import Mapping
from dataclasses import dataclass

from sqltree.commands.validation_result import Reportable
from sqltree.evaluate.comparison import READABLE
from sqltree.evaluate.means import MeanEvaluation
from sqltree.evaluate.schemes import Scheme
from sqltree.evaluate.validation import Figures, Runs
from sqltree.kinds.results import Frame, frame
from sqltree.render.documents import Document
from sqltree.render.report.disclosure import Guard
from sqltree.render.terminal import percent, table
from sqltree.render.validation_text import recurring_table

LEARNER = "learner"
_HEADER = "RMSE", "MAE", "training RMSE", "predicted mean", "actual mean", "R²", "leaves", "differ"
_IN_UNITS = "rmse", "mae", "train_rmse", "predicted_mean", "actual_mean"


@dataclass(frozen=True)
class MeanValidation(Reportable):
    heading: str
    scheme: Scheme
    setting: str | None
    """What sets the validations apart, if there are several."""
    validations: Mapping[str, Runs[MeanEvaluation]]

    @property
    def recommended(self) -> str:
        """The one of least RMSE. Among learners, a readable one if there is any."""

        def rank(label: str) -> tuple[bool, float]:
            mean = self.validations[label].average
            return self.setting == LEARNER and (mean["leaves"] or 0) > READABLE, mean["rmse"] or 0

        return min(self.validations, key=rank)

    @property
    def average(self) -> Figures:
        return self._best.average

    @property
    def runs(self) -> Frame:
        return frame(self.to_dict()["runs"])

    @property
    def splits(self) -> Frame:
        return frame(self._best.recurring(exact=True), columns=["split", "trees", "at_root"])

    @property
    def sweep(self) -> Frame:
        return frame(self._averages)

    stability, table = splits, sweep

    @property
    def _best(self) -> Runs[MeanEvaluation]:
        return self.validations[self.recommended]

    @property
    def _averages(self) -> list[Document]:
        named = self.validations.items()
        return [{self.setting: label, **runs.average} for label, runs in named if self.setting]

    def to_dict(self) -> Document:
        runs = [
            {
                **({self.setting: label} if self.setting else {}),
                "train": r.train,
                "test": r.test,
                **r.figures,
            }
            for label, validation in self.validations.items()
            for r in validation.runs
        ]
        compared = {"learners": self._averages, "recommended": self.recommended}
        return {
            "runs": runs,
            "average": self.average,
            "columns": [found._asdict() for found in self._best.recurring(exact=False)],
            "splits": [found._asdict() for found in self._best.recurring(exact=True)],
            **(compared if self.setting == LEARNER else {"sweep": self._averages}),
            **self._small_runs_document(),
        }

    def __str__(self) -> str:
        spelt = self._best.models[0].spelt

        def cells(figures: Figures) -> list[str]:
            sizes = (
                percent(figures["r2"]),
                f"{figures['leaves']:.0f}",
                percent(figures["rejected_fraction"], 0),
            )
            return [*(spelt(figures[name]) for name in _IN_UNITS), *sizes]

        if self.setting:
            rows = [[label, *cells(runs.average)] for label, runs in self.validations.items()]
            figures = table([self.setting, *_HEADER], rows)
        else:
            rows = [[run.train, run.test, *cells(run.figures)] for run in self._best.runs]
            figures = table(
                ["train", "test", *_HEADER], [*rows, ["average", "", *cells(self.average)]]
            )
        least = min(runs.average["rmse"] or 0 for runs in self.validations.values())
        given_up = spelt((self.average["rmse"] or 0) - least)
        advice = f"Use {self.recommended}. Its RMSE is {given_up} above the least here."
        recurring = recurring_table("question", self._best, True)
        parts = self.heading, self._first.notice, figures, recurring
        return "\n\n".join(filter(None, [*parts, advice * (self.setting == LEARNER)]))

    def _page(self, guard: Guard) -> str:
        from sqltree.kinds.regression.validation_page import validation_page

        return validation_page(self.scheme, self.setting, self.validations, self.recommended, guard)
