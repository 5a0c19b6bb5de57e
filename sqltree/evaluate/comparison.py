"""The lines of a comparison between learners, and which learner to use."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from sqltree.evaluate.evaluation import Estimate, Evaluation, Figures
from sqltree.evaluate.validation import Validation
from sqltree.evaluate.verdict import beats_guessing

READABLE = 32
"""The most leaves or rules that fit on a page."""


@dataclass(frozen=True)
class Compared:
    """One learner's averages over the runs."""

    learner: str
    figures: Figures
    results: Sequence[Any]
    """Its evaluation in each run."""
    seconds: float
    tested: int
    """How many different rows the runs were tested on."""
    signal: Estimate | None
    """How far its predictions go with the outcome."""
    is_crossed: bool
    """Whether the runs train on each other's test rows."""
    size: float | None = None
    """How many parts a reader must take in. A baseline cannot be read."""
    parts: str = ""
    """What those are called, such as "leaves"."""

    @classmethod
    def of(cls, learner: str, validation: Validation[Any]) -> "Compared":
        sizes = [result.model.sizes[0] for result in validation.results]
        return cls(
            learner=learner,
            figures=validation.average,
            results=validation.results,
            seconds=validation.seconds,
            tested=validation.tested,
            signal=validation.signal,
            is_crossed=validation.is_crossed,
            size=fmean(size.n for size in sizes),
            parts=sizes[0].nouns,
        )

    @property
    def is_readable(self) -> bool:
        return self.size is not None and self.size <= READABLE


@dataclass(frozen=True)
class Recommendation:
    """The choice among learners, by the metric of their outcome."""

    learners: Sequence[Compared]
    evaluation: Evaluation
    """That of any run."""

    def predicts(self, compared: Compared) -> bool:
        """Whether a learner beats guessing beyond chance, with Bonferroni's correction."""
        is_clear = beats_guessing(compared.signal, len(self.learners))
        return is_clear and self.evaluation.beats_guessing(compared.figures)

    @property
    def chosen(self) -> Compared:
        """The best readable learner, or else the smallest, among those that predict if any does."""
        own = [each for each in self.learners if each.size is not None]
        candidates = list(filter(self.predicts, own)) or own
        if readable := [each for each in candidates if each.is_readable]:
            return max(readable, key=lambda each: (self._merit(each), -(each.size or 0)))
        return min(candidates, key=lambda each: each.size or 0)

    @property
    def recommended(self) -> str | None:
        """The chosen learner's name, or None if it does not predict."""
        return self.chosen.learner if self.predicts(self.chosen) else None

    @property
    def best(self) -> Compared:
        """The best of all, readable or not."""
        merit = self.evaluation.comparison_metric.merit
        return max(self.learners, key=lambda each: merit(each.figures))

    @property
    def given_up(self) -> float:
        """How far the chosen learner is behind the best."""
        gap = self._merit(self.best) - self._merit(self.chosen)
        return round(gap, self.evaluation.comparison_metric.places)

    @property
    def advice(self) -> str:
        chosen, best, metric = self.chosen, self.best, self.evaluation.comparison_metric
        if not self.recommended:
            claim = f"{metric.verb} these rows better than guessing"
            if others := ", ".join(each.learner for each in self.learners if self.predicts(each)):
                return f"No readable model {claim} beyond chance. Of the baselines, {others} did."
            return (
                f"Nothing predicts: no learner {claim} beyond chance. "
                "Use none of them. More rows or other columns may help."
            )
        sentences = [
            f"Use {chosen.learner}: it has an {metric.label} of "
            f"{chosen.figures[metric.name]:,.{metric.places}f}, "
            f"with about {chosen.size:.0f} {chosen.parts}."
        ]
        if not chosen.is_readable:
            sentences.append(
                "It is the smallest here, and still long to read. Try --max-leaves 16."
            )
        if not self.given_up:
            sentences.append(
                f"It gives up nothing, since no other learner here {metric.verb} better."
            )
        else:
            gap = f"{self.given_up:,.{metric.places}f}"
            sentences.append(f"It gives up {gap} of {metric.label} to {best.learner}.")
            if best.tested < chosen.tested:
                sentences.append(
                    "That one had only a sample of the rows, and may do better on all."
                )
        return " ".join(sentences)

    def _merit(self, compared: Compared) -> float:
        metric = self.evaluation.comparison_metric
        return round(metric.merit(compared.figures), metric.places)
