"""The reports on a validation, a sweep, and a comparison of learners."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic

from sqltree.evaluate.comparison import READABLE, Compared, Recommendation
from sqltree.evaluate.evaluation import Figures
from sqltree.evaluate.schemes import Scheme
from sqltree.evaluate.validation import E, Validation, ValidationRun
from sqltree.model.model import Model
from sqltree.model.notices import Notice
from sqltree.render.report.disclosure import Guard
from sqltree.render.report.outcome_page import OutcomePage
from sqltree.render.report.pages import Article, page
from sqltree.render.report.shown import ShownTree
from sqltree.render.report.summary import population
from sqltree.render.report.tables import PageTable

_SPLITS_SHOWN = 12


@dataclass(frozen=True)
class ValidationPages(Generic[E]):
    """The pages of one or more validations on the same runs."""

    parts: OutcomePage[E]
    scheme: Scheme
    chosen: Validation[E]
    """The best validation, or the one that is recommended."""
    guard: Guard
    notices: Sequence[Notice]

    def too_few(self) -> Article:
        """The page for runs that are all too small to show."""
        return self._page("too_few.html", f"How well “{self._model.target.label}” is predicted")

    def validation(self, setting: str | None, validations: Mapping[str, Validation[E]]) -> Article:
        """The page of one validation, or with a setting, of a sweep over its values."""
        averages = {label: validation.average for label, validation in validations.items()}
        sweep_rows = [{setting or "": label} | self._cells(f) for label, f in averages.items()]
        return self._page(
            "validation.html",
            f"How well {self._model.kind}s predict “{self._model.target.label}”",
            conclusion=self._conclusion(setting, validations),
            sweep=setting and self.parts.sweep_chart(self._shown, setting, averages),
            sweep_table=PageTable.of(sweep_rows),
            sections=[
                self._section(f"{setting} = {label}" if setting else "The runs", validation)
                for label, validation in validations.items()
            ],
        )

    def comparison(self, recommendation: Recommendation, records_fetched: int) -> Article:
        parts, shown, learners = self.parts, self._shown, recommendation.learners
        metric = recommendation.evaluation.fit_metric
        best = max(learners, key=lambda each: metric.merit(each.figures))
        who = f"The most accurate learner, {best.learner}," if len(learners) > 1 else best.learner
        sentences = [
            parts.verdict(shown, best, who),
            parts.close_behind(best, [each for each in learners if each is not best]),
        ]
        fits = {each.learner: parts.fit_figure(shown, each) for each in learners}
        longest = max(length for length, _ in fits.values()) or 1
        rows = [
            {
                "Learner": each.learner,
                "Leaves or rules": "" if each.size is None else f"{each.size:.0f}",
                **parts.comparison_cells(shown, each),
                "Seconds": f"{each.seconds:.1f}",
            }
            for each in learners
        ]
        return self._page(
            "comparison.html",
            "Learners compared",
            conclusion=" ".join(filter(None, sentences)),
            fetched=records_fetched,
            advice="" if self.guard.hides(self.chosen.tested / 4) else recommendation.advice,
            stability=self._recurring(self.chosen, "Rule", exact=True, most=2 * READABLE),
            bars=[(name, length / longest, text) for name, (length, text) in fits.items()],
            figures=PageTable.of(rows),
        )

    @property
    def _model(self) -> Model:
        return self.chosen.models[0]

    @cached_property
    def _shown(self) -> ShownTree:
        return self.parts.show(self._model, self.guard, "rows")

    def _page(self, template: str, title: str, **values: object) -> Article:
        model = self._model
        who = population(model, "rows")
        return page(
            template,
            self.notices,
            title=title,
            heading=f"Predicting “{model.target.label}” for {who}, with {self.scheme}",
            source=model.source,
            guard=self.guard,
            shown=self._shown,
            macros=self.parts.macros,
            **values,
        )

    def _conclusion(self, setting: str | None, validations: Mapping[str, Validation[E]]) -> str:
        (label,) = (label for label, each in validations.items() if each is self.chosen)
        best, models = Compared.of(label, self.chosen), f"{self._model.kind}s"
        others = [Compared.of(key, each) for key, each in validations.items() if key != label]
        start = f"With {setting} = {label}, the most accurate, the" if setting else "The"
        sentences = [
            self.parts.verdict(self._shown, best, f"{start} {models}"),
            self.parts.overfitting(best),
            self._first_question(),
            self.parts.close_behind(best, others),
        ]
        return " ".join(filter(None, sentences))

    def _first_question(self) -> str:
        """Whether the runs' models agree on what to ask first."""
        count, models = len(self.chosen.models), f"{self._model.kind}s"
        columns = self.chosen.recurring(exact=False)
        if count < 2 or not columns:
            return ""
        first = max(columns, key=lambda found: found.at_root)
        if 2 * first.at_root <= count:
            return f"No column comes first in most of the {models}."
        label = self._model.column_named[first.split].label
        return f"Of the {count} {models}, {first.at_root} ask first about “{label}”."

    def _section(self, heading: str, validation: Validation[E]) -> dict[str, Any]:
        def row(train: str, test: str, size: str, figures: Figures) -> dict[str, str]:
            names = {"Trained on": train, "Tested on": test, "Test rows": size}
            return names | self._cells(figures)

        rows = [
            row(*self._names(run), self.guard.size(run.result.observed.people), run.figures)
            for run in validation.runs
        ]
        names = [" → ".join(self._names(run)) for run in validation.averaged]
        return self.parts.run_values(self._shown, validation, names) | {
            "heading": heading,
            "runs": PageTable.of([*rows, row("Average", "", "", validation.average)]),
            "recurring": [
                self._recurring(validation, "Column", exact=False),
                self._recurring(validation, "Question", exact=True),
            ],
        }

    def _cells(self, figures: Figures) -> dict[str, str]:
        """An average is rounded as one run would be, or it would give a hidden run away."""
        if self.guard.hides(min(figures["n"] or 0, figures["train_n"] or 0)):
            return {}
        return self.parts.run_cells(self._shown, figures)

    def _names(self, run: ValidationRun[E]) -> tuple[str, str]:
        """What a run was trained and tested on. A list of cohorts might name a small one."""
        return (
            "other rows" if self.guard.hides(run.fewest_named) else run.train,
            "a small group" if self.guard.hides(run.result.observed.people) else run.test,
        )

    def _recurring(
        self, validation: Validation[E], title: str, *, exact: bool, most: int = _SPLITS_SHOWN
    ) -> PageTable:
        found = validation.recurring(exact=exact, fewest=self.guard.min_cell)[:most]
        count, that = len(validation.models), f"{self._model.kind.capitalize()}s that ask it"
        rows = [[each.split, f"{each.trees} of {count}", str(each.at_root)] for each in found]
        return PageTable([title, that, f"{that} first"], rows)
