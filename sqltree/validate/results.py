"""What `validate` and `compare` hand back."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sqltree.evaluate.comparison import Compared, Recommendation
from sqltree.evaluate.evaluation import Evaluation, Figures
from sqltree.evaluate.schemes import Scheme
from sqltree.evaluate.validation import Validation, ValidationRun
from sqltree.evaluate.verdict import ValidationVerdict
from sqltree.kinds import kind_of
from sqltree.model.notices import Notice
from sqltree.options.base import File
from sqltree.outcomes import task_of
from sqltree.outcomes.classification.baselines import BaselineRuns
from sqltree.outcomes.task import Task
from sqltree.render.notices import leak_notices
from sqltree.render.report.disclosure import Guard
from sqltree.render.report.outcome_page import DEFAULT_NOUN
from sqltree.render.validation_text import (
    comparison_text,
    recurring_table,
    sweep_text,
    validation_text,
)
from sqltree.render.verdict_text import verdict_sentence
from sqltree.results import Document, Frame, Result, frame

if TYPE_CHECKING:
    from sqltree.render.report.pages import Article
    from sqltree.render.report.validation_page import ValidationPages


@dataclass(frozen=True, kw_only=True)
class ValidationResult(Result):
    """One validation, or in a sweep, one for each value of a setting, all on the same runs."""

    heading: str
    scheme: Scheme
    setting: str | None
    """What sets the validations apart, if there are several."""
    validations: Mapping[str, Validation[Any]]
    row_notices: Sequence[Notice] = ()
    """The notices about the table and its rows. Those about the runs follow from the runs."""
    notices: Sequence[Notice] = dataclasses.field(init=False, default=())

    def __post_init__(self) -> None:
        models = self.chosen.models
        notices = [*self.row_notices, *leak_notices(models[0]), *self.chosen.notices]
        if advice := list(filter(None, map(kind_of(models[0]).advice, models))):
            text = f"{len(advice)} of {len(models)} {models[0].kind}s ask no question."
            notices.append(Notice(text, advice=advice[0]))
        object.__setattr__(self, "notices", notices)

    @cached_property
    def chosen(self) -> Validation[Any]:
        """The validation that fits best."""
        merit = self._evaluation.fit_metric.merit
        return max(self.validations.values(), key=lambda validation: merit(validation.average))

    @property
    def holds(self) -> str:
        """Whether the chosen models hold on other rows: "yes", "partly", "no" or "unclear"."""
        return self._verdict.holds

    @property
    def verdict(self) -> str:
        """The same as a sentence, with its reason."""
        return verdict_sentence(self._verdict, self.scheme, "rows", self._chosen_words)

    @property
    def average(self) -> Figures:
        return self.chosen.average

    @property
    def runs_left_out(self) -> int:
        """How many runs were too small to count in the averages."""
        return self.chosen.left_out

    @property
    def runs(self) -> Frame:
        return frame(self._run_rows())

    @property
    def splits(self) -> Frame:
        """How many trees ask each question."""
        return frame(self.chosen.recurring(exact=True), columns=["split", "trees", "at_root"])

    @property
    def sweep(self) -> Frame:
        return frame(self._sweep_rows())

    def report(
        self,
        output: File,
        *,
        min_cell: int | None = None,
        office: str | None = None,
        noun: str = DEFAULT_NOUN,
        replace: bool = False,
    ) -> None:
        """Writes the page. Runs under `min_cell` stay out of its averages."""
        from sqltree.render.report.pages import save_page
        from sqltree.render.report.validation_page import ValidationPages

        guard = Guard(self.chosen.min_cell if min_cell is None else min_cell)
        validations = {
            label: dataclasses.replace(validation, min_cell=guard.min_cell)
            for label, validation in self.validations.items()
        }
        shown = dataclasses.replace(self, validations=validations)
        pages = ValidationPages(
            self._task.page, self.scheme, shown._verdict, guard, noun, shown.notices
        )
        page = pages.too_few() if shown.chosen.are_all_small else shown._page(pages)
        save_page(Path(output), page, office, replace)

    def text(self) -> str:
        if self.setting:
            body = sweep_text(self.setting, self.validations, self._task.text)
        else:
            body = validation_text(self.chosen, self._task.text)
        return f"{self.heading}\n\n{body}\n\n{self.verdict}"

    def document(self) -> Document:
        chosen = self.chosen
        return {
            "holds": self.holds,
            "verdict": self.verdict,
            "runs": self._run_rows(),
            "average": chosen.average | self._task.text.runs_document(chosen.results),
            "columns": [found._asdict() for found in chosen.recurring(exact=False)],
            "splits": [found._asdict() for found in chosen.recurring(exact=True)],
            "sweep": self._sweep_rows(),
            "runs_left_out": self.runs_left_out,
        }

    def _page(self, pages: ValidationPages[Any]) -> Article:
        return pages.validation(self.setting, self.validations, self._chosen_words)

    @cached_property
    def _verdict(self) -> ValidationVerdict[Any]:
        return ValidationVerdict(self.chosen, tried=len(self.validations))

    @property
    def _chosen_words(self) -> str:
        """What opens the verdict, to say which validation it is of."""
        label = next(label for label, each in self.validations.items() if each is self.chosen)
        return f"With {self.setting} = {label}, " if self.setting else ""

    @property
    def _evaluation(self) -> Evaluation:
        """That of any run, for what all of them share."""
        evaluation: Evaluation = next(iter(self.validations.values())).results[0]
        return evaluation

    @property
    def _task(self) -> Task[Any]:
        return task_of(self._evaluation.model.outcome)

    def _run_rows(self) -> list[Document]:
        def row(label: str, run: ValidationRun[Any]) -> Document:
            model = run.result.model
            return {
                **({self.setting: label} if self.setting else {}),
                "train": run.train,
                "test": run.test,
                **run.figures,
                **self._task.text.runs_document([run.result]),
                "advice": kind_of(model).advice(model),
            }

        return [row(label, run) for label, each in self.validations.items() for run in each.runs]

    def _sweep_rows(self) -> list[Document]:
        if not self.setting:
            return []
        return [{self.setting: label, **each.average} for label, each in self.validations.items()]


@dataclass(frozen=True, kw_only=True)
class Comparison(ValidationResult):
    """A sweep over learners, with any baselines beside them, and advice on which to use."""

    setting: str | None = "learner"
    baselines: Sequence[BaselineRuns] = ()
    records_fetched: int = 0

    @cached_property
    def recommendation(self) -> Recommendation:
        own = [Compared.of(name, validation) for name, validation in self.validations.items()]
        averaged = [(run.train, run.test) for run in self.validations[own[0].learner].averaged]
        baselines = [
            baseline.compared(averaged, self.scheme.is_crossed) for baseline in self.baselines
        ]
        return Recommendation(own + baselines, self._evaluation)

    @property
    def recommended(self) -> str | None:
        """The learner to use, or None if none of sqltree's beats guessing beyond chance."""
        return self.recommendation.recommended

    @cached_property
    def chosen(self) -> Validation[Any]:
        """The validation of the learner that is recommended, or that came nearest."""
        return self.validations[self.recommendation.chosen.learner]

    @property
    def table(self) -> Frame:
        return frame(self._learner_rows())

    @property
    def stability(self) -> Frame:
        """How many of the runs' models have each rule."""
        return frame(self._stability_rows())

    def text(self) -> str:
        lines, learners = [self.heading], self.recommendation.learners
        if fetched := self.records_fetched:
            lines.append(f"The baselines ran outside the database, on {fetched:,} fetched records.")
        elif hint := self._task.text.baselines_hint:
            lines.append(hint)
        title = f"rule in most runs of {self.recommendation.chosen.learner}"
        parts = (
            "\n".join(lines),
            comparison_text(learners, self._evaluation, self._task.text),
            recurring_table(title, self.chosen, self.chosen.shared()),
            self.verdict,
            self.recommendation.advice,
        )
        return "\n\n".join(filter(None, parts))

    def document(self) -> Document:
        document = super().document()
        del document["sweep"]
        return document | {
            "learners": self._learner_rows(),
            "records_fetched": self.records_fetched,
            "recommended": self.recommended,
            f"{self._evaluation.comparison_metric.name}_given_up": self.recommendation.given_up,
            "advice": self.recommendation.advice,
            "stability": self._stability_rows(),
        }

    def _page(self, pages: ValidationPages[Any]) -> Article:
        return pages.comparison(self.recommendation, self.records_fetched)

    @cached_property
    def _verdict(self) -> ValidationVerdict[Any]:
        return ValidationVerdict(self.chosen, tried=len(self.recommendation.learners))

    @property
    def _chosen_words(self) -> str:
        learner = self.recommendation.chosen.learner
        return "" if learner == self.chosen.models[0].kind else f"With {learner}, "

    def _learner_rows(self) -> list[Document]:
        """A figure that a baseline lacks is None, as are the rules of a model that has leaves."""
        return [
            {
                "learner": each.learner,
                **dict.fromkeys([*self.average, "rules"]),
                **({each.parts: each.size} if each.parts else {}),
                **each.figures,
                "seconds": each.seconds,
                "tested": each.tested,
                **self._task.text.compared_document(self._evaluation.model, each),
            }
            for each in self.recommendation.learners
        ]

    def _stability_rows(self) -> list[Document]:
        readable = {each.learner for each in self.recommendation.learners if each.is_readable}
        return [
            {"learner": name, "rule": found.split, "models": found.trees, "of": len(runs.models)}
            for name, runs in self.validations.items()
            if runs is self.chosen or name in readable
            for found in runs.recurring(exact=True)
        ]
