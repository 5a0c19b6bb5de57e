"""The lines of a comparison between learners, and which learner to use."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from sqltree.evaluate.evaluation import Evaluation, Figures
from sqltree.evaluate.validation import Validation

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

    @property
    def chosen(self) -> Compared:
        """The best of the readable, or else the smallest."""
        if readable := [each for each in self.learners if each.is_readable]:
            return max(readable, key=lambda each: (self._merit(each), -(each.size or 0)))
        own = [each for each in self.learners if each.size is not None]
        return min(own, key=lambda each: each.size or 0)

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
        if not self.evaluation.beats_guessing(chosen.figures):
            return f"No readable model {metric.verb} these rows better than guessing."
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
