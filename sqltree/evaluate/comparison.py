"""The lines of a comparison between learners, and which learner to use."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from sqltree.evaluate.roc import ratio
from sqltree.evaluate.validation import Validation

READABLE = 32
"""The most leaves or rules that fit on a page."""


@dataclass(frozen=True)
class Compared:
    """Means over the runs, but for the confusion matrix, which is their sum."""

    learner: str
    accuracy: float
    auc: float | None
    seconds: float
    confusion: list[list[float]]
    tested: int
    """How many different rows the runs were tested on."""
    leaves: float | None = None
    unclassified: float | None = None
    rules: float | None = None
    """Of a scorecard, whose leaves are its bands."""

    @classmethod
    def of(cls, learner: str, validation: Validation) -> "Compared":
        mean = validation.average
        figures = mean["accuracy"] or 0, mean["auc"], validation.seconds, validation.confusion
        rules = [len(model.terms) for model in validation.models if model.totals]
        sizes = mean["leaves"], mean["unclassified"], fmean(rules) if rules else None
        return cls(learner, *figures, validation.tested, *sizes)

    @property
    def size(self) -> float | None:
        """How many rules or leaves a reader must take in."""
        return self.leaves if self.rules is None else self.rules

    @property
    def n(self) -> float:
        return sum(map(sum, self.confusion))

    def shares(self, class_id: int) -> tuple[tuple[float, float], tuple[float, float]]:
        """The true and the false positives, each with how many rows there could have been."""
        hits, actual = self.confusion[class_id][class_id], sum(self.confusion[class_id])
        called = sum(row[class_id] for row in self.confusion)
        return (hits, actual), (called - hits, self.n - actual)

    def rates(self, class_id: int) -> list[float | None]:
        return [ratio(*share) for share in self.shares(class_id)]


def recommended(learners: Sequence[Compared]) -> Compared:
    """The best ranking among the readable, or else the smallest."""
    own = [each for each in learners if each.size is not None]
    if readable := [each for each in own if (each.size or 0) <= READABLE]:
        return max(readable, key=lambda each: (round(each.auc or 0, 3), -(each.size or 0)))
    return min(own, key=lambda each: each.size or 0)


def given_up(learners: Sequence[Compared]) -> tuple[Compared, float]:
    """The learner of the highest AUC, and how far the recommended one is behind it."""
    best = max(learners, key=lambda each: each.auc or 0)
    return best, round(best.auc or 0, 3) - round(recommended(learners).auc or 0, 3)


def advice(learners: Sequence[Compared]) -> str:
    chosen, (best, gap) = recommended(learners), given_up(learners)
    size = f"{chosen.size:.0f} {'leaves' if chosen.rules is None else 'rules'}"
    if chosen.auc is None or chosen.auc <= 0.5:
        return "No readable model ranks these rows better than guessing."
    sentences = [f"Use {chosen.learner}: it has an AUC of {chosen.auc:.3f}, with about {size}."]
    if (chosen.size or 0) > READABLE:
        sentences.append("It is the smallest here, and still long to read. Try --max-leaves 16.")
    sentences.append(
        f"It gives up {gap:.3f} of AUC to {best.learner}."
        if gap > 0
        else "It gives up nothing, since no other learner here ranks better."
    )
    if gap > 0 and best.tested < chosen.tested:
        sentences.append("That one had only a sample of the rows, and may do better on all.")
    return " ".join(sentences)
