"""The reports on a validation, a sweep, and a comparison of learners."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic

from sqltree.evaluate.comparison import Compared, Recommendation
from sqltree.evaluate.evaluation import Figures
from sqltree.evaluate.schemes import Scheme
from sqltree.evaluate.validation import E, Recurrence, Validation, ValidationRun
from sqltree.evaluate.verdict import Band, ValidationVerdict
from sqltree.model.model import Model
from sqltree.model.notices import Notice
from sqltree.render.report import marks
from sqltree.render.report.bars import Bar, Bars
from sqltree.render.report.colours import RULE, SERIES
from sqltree.render.report.disclosure import Guard
from sqltree.render.report.learner_words import LEARNER_WORDS
from sqltree.render.report.outcome_page import OutcomePage
from sqltree.render.report.pages import Article, page
from sqltree.render.report.shown import ShownTree
from sqltree.render.report.summary import rows_words
from sqltree.render.report.tables import PageTable
from sqltree.render.verdict_text import claim, reason, verdict_sentence

_SPLITS_SHOWN = 12
_BAND_NAMES = "Lowest", "Low", "Middle", "High", "Highest"


@dataclass(frozen=True)
class ValidationPages(Generic[E]):
    """The pages of one or more validations on the same runs."""

    parts: OutcomePage[E]
    scheme: Scheme
    verdict: ValidationVerdict[E]
    """On the best validation, or the one that is recommended."""
    guard: Guard
    noun: str
    notices: Sequence[Notice]

    def too_few(self) -> Article:
        """The page for runs that are all too small to show."""
        return self._page("too_few.html", f"Does the {self._model.kind} hold?")

    def validation(
        self, setting: str | None, validations: Mapping[str, Validation[E]], start: str
    ) -> Article:
        """The page of one validation, or of a sweep. `start` names the value that did best."""
        averages = {label: validation.average for label, validation in validations.items()}
        sweep_rows = [{setting or "": label} | self._cells(f) for label, f in averages.items()]
        compared = [Compared.of(label, each) for label, each in validations.items()]
        best = compared[[each is self._chosen for each in validations.values()].index(True)]
        remarks = [
            self._first_question(),
            self.parts.overfitting(best),
            self.parts.close_behind(best, [each for each in compared if each is not best]),
        ]
        return self._page(
            "validation.html",
            f"Does the {self._model.kind} hold?",
            answer=verdict_sentence(self.verdict, self.scheme, self.noun, start),
            fit=self.parts.verdict(self._shown, best, "It"),
            tiles=self._tiles(),
            bands=self._bands_chart(),
            tests=self._tests(),
            remarks=" ".join(filter(None, remarks)),
            sweep=setting and self.parts.sweep_chart(self._shown, setting, averages),
            sweep_table=PageTable.of(sweep_rows),
            sections=[
                self._section(f"{setting} = {label}" if setting else "The runs", validation)
                for label, validation in validations.items()
            ],
        )

    def comparison(self, recommendation: Recommendation, records_fetched: int) -> Article:
        parts, shown, chosen = self.parts, self._shown, recommendation.chosen
        merit = recommendation.evaluation.comparison_metric.merit
        learners = sorted(recommendation.learners, key=lambda each: -merit(each.figures))
        accuracy = recommendation.evaluation.fit_metric.merit
        fittest, *others = sorted(learners, key=lambda each: -accuracy(each.figures))
        who = f"The most accurate, {fittest.learner}," if others else fittest.learner
        rows = [
            {
                "Learner": each.learner,
                "Leaves or rules": "" if each.size is None else f"{each.size:.0f}",
                **parts.comparison_cells(shown, each),
                "Seconds": f"{each.seconds:.1f}",
            }
            for each in learners
        ]
        is_judged = not self.guard.hides(self._chosen.tested / 4)
        return self._page(
            "comparison.html",
            "Which kind of model to use",
            answer=self._choice(recommendation) if is_judged else "",
            rivals=self._rivals(recommendation) if is_judged and recommendation.recommended else "",
            reason=reason(self.verdict, self.scheme, self.noun),
            tiles=self._tiles(),
            is_recommended=is_judged and bool(recommendation.recommended),
            chosen=chosen,
            learners=Bars(
                parts.comparison_title,
                [self._learner_bar(each, recommendation) for each in learners],
                parts.comparison_caption,
            ),
            tests=self._tests(),
            shared=self._recurring(self._chosen, "Rule", self._chosen.shared(self.guard.min_cell)),
            fetched=records_fetched,
            advice=recommendation.advice if is_judged else "",
            remarks=f"{parts.verdict(shown, fittest, who)} {parts.close_behind(fittest, others)}",
            all_figures=PageTable.of(rows),
        )

    @property
    def _chosen(self) -> Validation[E]:
        return self.verdict.validation

    @property
    def _model(self) -> Model:
        return self._chosen.models[0]

    @cached_property
    def _shown(self) -> ShownTree:
        return self.parts.show(self._model, self.guard, self.noun)

    @cached_property
    def _bands(self) -> list[Band]:
        return [band for band in self.verdict.bands if not self.guard.hides(band.people)]

    def _page(self, template: str, title: str, **values: object) -> Article:
        model, source = self._model, self._model.source
        return page(
            template,
            self.notices,
            title=title,
            who=rows_words(model, self.noun, source.table, source.where),
            method=self._method(),
            off_level=self._off_level(),
            scheme=self.scheme,
            model=model,
            noun=self.noun,
            source=source,
            guard=self.guard,
            shown=self._shown,
            macros=self.parts.macros,
            **values,
        )

    def _method(self) -> str:
        """How the models were checked."""
        scheme, runs = self.scheme, len(self._chosen.averaged)
        column = self._model.column_named.get(scheme.cohort_column or "")
        label = f"“{column.label if column else scheme.cohort_column}”"
        start = f"In each of {runs:,} tests, a" if runs > 1 else "A"
        start += f" new {self._model.kind}"
        if scheme.backtest:
            known = "earlier ones" if scheme.lag else "the outcomes known by then"
            return f"{start} predicted one {label}, having learned only from {known}."
        if scheme.between:
            other = "a later one" if scheme.forward else "another"
            return f"{start} learned from one {label}, and was checked against {other}."
        if scheme.among:
            rest = "the earlier ones" if scheme.forward else "the rest"
            return f"{start} was checked against one {label}, having learned from {rest}."
        return f"{start} learned from a random part of them, and was checked against the rest."

    def _off_level(self) -> str:
        """The test whose overall prediction was furthest off."""
        if not self.verdict.off_level:
            return ""
        run, text = self.verdict.off_level[0], self._shown.value_text
        level, n = run.result.levels[0], self._fewest(run)
        if not self._shown.has_single_score:
            return f"The test on {run.test} was furthest off, for at least one of the outcomes."
        which = "The test" if len(self.verdict.off_level) == 1 else "The worst test"
        return (
            f"{which} that was off, on {run.test}, predicted {text(level.predicted, n)} against an "
            f"actual {text(level.actual, n)}."
        )

    def _tiles(self) -> list[tuple[str, str]]:
        tiles, bands, runs = [], self._bands, len(self._chosen.averaged)
        if len(bands) > 1:
            shown = self._shown
            did = shown.did() if shown.has_single_score else "had their likeliest outcome"
            for band, end in ((bands[0], "lowest"), (bands[-1], "highest")):
                figure = shown.value_text(band.actual, band.people)
                tiles.append((figure, f"{did}, among those given the {end} predictions"))
        if runs > 1 and self.verdict.holds in ("yes", "partly"):
            tiles.append((f"{runs - self.verdict.faulty:,} of {runs:,}", "tests had no clear miss"))
        return tiles

    def _bands_chart(self) -> Bars:
        shown, bands, drawn = self._shown, self._bands, []
        for band in bands:
            name = f"{_BAND_NAMES[band.place]} band" if len(bands) > 1 else "All"
            for label, value, colour in (
                (f"{name}, predicted", band.predicted, RULE),
                (f"{name}, actual", band.actual, SERIES[0]),
            ):
                length = self.parts.drawn_value(shown, value, band.people)
                drawn.append(
                    Bar(label, length, shown.value_text(value, band.people), colour=colour)
                )
        subject = shown.subject if shown.has_single_score else "share with their likeliest outcome"
        return Bars(
            f"The {subject}, predicted and actual",
            drawn,
            f"Each test’s {self.noun} are sorted by their predictions into up to five bands. "
            "Where a model holds, the actual figures rise with the predicted ones, and stay close.",
        )

    def _tests(self) -> PageTable:
        """Each cohort's overall prediction beside what happened. Folds are alike by design."""
        if not self.scheme.cohort_column:
            return PageTable([], [])
        rows, text = [], self._shown.value_text
        for run in self._chosen.averaged:
            (train, test), level, n = self._names(run), run.result.levels[0], self._fewest(run)
            is_off = self._shown.has_single_score and any(run is r for r in self.verdict.off_level)
            mark = f" {marks.direction(level.actual - level.predicted)}" if is_off else ""
            row = {
                "Checked against": test,
                **(
                    {"Learned from": train}
                    if self.scheme.between or self.scheme.looks_ahead
                    else {}
                ),
                self.noun.capitalize(): self.guard.size(run.result.observed.people),
                "Predicted": text(level.predicted, n),
                "Actual": text(level.actual, n) + mark,
            }
            if self.verdict.failed and self.verdict.holds in ("yes", "partly"):
                has_failed = any(run is each for each in self.verdict.failed)
                row["Fell short"] = "no better than guessing" if has_failed else ""
            rows.append(row)
        return PageTable.of(rows)

    def _fewest(self, run: ValidationRun[E]) -> int:
        """The size by which a run's predicted and actual figures are rounded."""
        model = run.result.model
        return min(run.result.observed.people, model.people(model.tree.root))

    def _choice(self, recommendation: Recommendation) -> str:
        chosen = recommendation.chosen
        if not recommendation.recommended:
            return recommendation.advice
        if len(recommendation.learners) == 1:
            reason = "it is the only learner that was tried"
        elif not chosen.is_readable:
            reason = "it is the shortest that beats guessing, though still long to read"
        elif recommendation.given_up:
            reason = "it predicts best of the models that are short enough to read"
        else:
            reason = "none predicts better, and it is short enough to read"
        return f"Use {chosen.learner}: {reason}. {claim(self.verdict).capitalize()}."

    def _rivals(self, recommendation: Recommendation) -> str:
        """The learners that did as well as the chosen one, or better."""
        chosen, best = recommendation.chosen, recommendation.best
        figures = {
            each.learner: self.parts.comparison_figure(self._shown, each)[1]
            for each in recommendation.learners
        }
        own, sentences = figures.pop(chosen.learner), []
        if recommendation.given_up and figures[best.learner] != own:
            why = "cannot be read" if best.size is None else "is longer to read"
            sentences.append(
                f"The best of all is {best.learner} ({figures[best.learner]} against {own} in the "
                f"chart), but it {why}."
            )
        if alike := [name for name, figure in figures.items() if figure == own]:
            sentences.append(f"About as good as {chosen.learner}: {', '.join(alike)}.")
        return " ".join(sentences)

    def _learner_bar(self, compared: Compared, recommendation: Recommendation) -> Bar:
        length, text = self.parts.comparison_figure(self._shown, compared)
        size = "Only a yardstick, since it cannot be read"
        if compared.size is not None:
            count, parts = round(compared.size), compared.parts
            size = f"About {count:,} {parts}" if count > 1 else f"{parts.capitalize()}: {count}"
        note = ". ".join(filter(None, [LEARNER_WORDS.get(compared.learner), size]))
        if compared.learner == recommendation.recommended:
            return Bar(f"{compared.learner} (recommended)", length, text, note)
        return Bar(compared.learner, length, text, note, colour=RULE)

    def _first_question(self) -> str:
        """Whether the runs' models agree on what to ask first."""
        count, models = len(self._chosen.models), f"{self._model.kind}s"
        columns = self._chosen.recurring(exact=False)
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
                self._recurring(validation, title, found[:_SPLITS_SHOWN])
                for title, exact in (("Column", False), ("Question", True))
                if (found := validation.recurring(exact=exact, fewest=self.guard.min_cell))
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
        self, validation: Validation[E], title: str, found: Sequence[Recurrence]
    ) -> PageTable:
        count, that = len(validation.models), f"{self._model.kind.capitalize()}s that ask it"
        rows = [[each.split, f"{each.trees} of {count}", str(each.at_root)] for each in found]
        return PageTable([title, that, f"{that} first"], rows)
