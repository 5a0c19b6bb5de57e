"""What `Workspace.validate` hands back."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from sqltree.evaluate.schemes import Scheme
from sqltree.evaluate.validation import Figures, Runs, Validation
from sqltree.kinds.results import Frame, frame
from sqltree.options.base import File
from sqltree.render import documents
from sqltree.render.documents import Document
from sqltree.render.report.disclosure import Guard
from sqltree.render.validation_text import sweep_text, validation_text


class Reportable(ABC):
    """The result of one or more validations on the same runs, which can be written as a page."""

    scheme: Scheme
    validations: Mapping[str, Runs[Any]]

    @property
    def runs_left_out(self) -> int:
        """How many runs were too small to count in the averages."""
        return self._first.left_out

    def report(self, output: File, *, min_cell: int | None = None, replace: bool = False) -> None:
        from sqltree.render.report.pages import save
        from sqltree.render.report.validation_page import too_few_page

        guard = Guard(self._first.min_cell if min_cell is None else min_cell)
        shown = self._with_min_cell(guard.min_cell)
        if shown._first.are_all_small:
            save(Path(output), too_few_page(shown._first, self.scheme, guard), replace)
        else:
            save(Path(output), shown._page(guard), replace)

    @property
    def _first(self) -> Runs[Any]:
        return next(iter(self.validations.values()))

    def _with_min_cell(self: Any, min_cell: int) -> "Reportable":
        runs = {label: replace(v, min_cell=min_cell) for label, v in self.validations.items()}
        changed: Reportable = replace(self, validations=runs)
        return changed

    def _small_runs_document(self) -> Document:
        return {"runs_left_out": self.runs_left_out, "notice": self._first.notice or None}

    @abstractmethod
    def _page(self, guard: Guard) -> str: ...


@dataclass(frozen=True)
class ValidationResult(Reportable):
    """With a sweep, there is a validation per value, and `average` is that of the most accurate."""

    heading: str
    scheme: Scheme
    setting: str | None
    validations: Mapping[str, Validation]

    @property
    def average(self) -> Figures:
        return self._best.average

    @property
    def _best(self) -> Validation:
        return max(self.validations.values(), key=lambda v: v.average["accuracy"] or 0)

    @property
    def runs(self) -> Frame:
        return frame(self.to_dict()["runs"])

    @property
    def splits(self) -> Frame:
        """How many trees ask each question."""
        return frame(self._best.recurring(exact=True), columns=["split", "trees", "at_root"])

    @property
    def sweep(self) -> Frame:
        return frame(self.to_dict()["sweep"])

    def _page(self, guard: Guard) -> str:
        from sqltree.render.report.validation_page import validation_page

        return validation_page(self.scheme, self.setting, self.validations, guard)

    def to_dict(self) -> Document:
        def swept(label: str) -> Document:
            return {self.setting: label} if self.setting else {}

        best, validations = self._best, self.validations.items()
        return {
            "runs": [
                swept(label) | documents.run_document(run)
                for label, validation in validations
                for run in validation.runs
            ],
            "average": best.average | {"thresholds": [row._asdict() for row in best.thresholds]},
            "columns": [found._asdict() for found in best.recurring(exact=False)],
            "splits": [found._asdict() for found in best.recurring(exact=True)],
            "sweep": [swept(label) | v.average for label, v in validations if self.setting],
            **self._small_runs_document(),
        }

    def __str__(self) -> str:
        body = sweep_text(self.setting, self.validations) if self.setting else None
        parts = self.heading, self._first.notice, body or validation_text(self._best)
        return "\n\n".join(filter(None, parts))
