"""Scoring many columns' questions at once, and the best question of each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sqltree.learn import criteria
from sqltree.learn.counts import Counts
from sqltree.learn.criteria import Scores
from sqltree.learn.questions import Questions
from sqltree.learn.response import Response
from sqltree.model.chi_squared import tail
from sqltree.model.nodes import Candidate
from sqltree.model.wording import condition_text

TIE = 1e-12
"""Scores this close are equal: rounding must not decide between two mirrored splits."""
RULED_OUT = -np.inf

_VALUES_IN_A_QUESTION = 8


@dataclass(frozen=True)
class Split:
    """One column's best question at a node."""

    questions: Questions
    index: int
    """Which of the questions it is."""
    score: float
    admissible: bool
    """Whether the learner may make this split."""
    p_value: float | None = None
    """The p-value of the learner's own test, if it has one."""
    information: float = 0
    """The split information, where the learner needs it."""

    @cached_property
    def weights(self) -> Counts:
        """Its class weights, shaped for the criteria: (1, branch, class)."""
        response = self.questions.bins.response
        return response.weights(self.questions.counts[self.index : self.index + 1])

    def question(self) -> str:
        """The question in words."""
        column, ways = self.questions.bins.column.unworded(), self.weights.shape[1]
        if self.questions.tested.shape[1] > 2:
            return f"{column.name}, {ways} ways"
        first, *_ = self.questions.branches(self.index)
        share = None if first.saw_missing else 0
        text = condition_text(first.condition, column, _VALUES_IN_A_QUESTION, share)
        return f"{text}, missing values apart" if ways > 2 else text


def candidates(splits: Sequence[Split]) -> tuple[Candidate, ...]:
    """One node's splits as a model stores them, each with every criterion's score."""
    scored: dict[int, Candidate] = {}
    # Splits with equally many branches are scored at once.
    for ways in {split.weights.shape[1] for split in splits}:
        alike = {i: split for i, split in enumerate(splits) if split.weights.shape[1] == ways}
        weights = np.concatenate([split.weights for split in alike.values()])
        tested = np.array([split.questions.tested[split.index] for split in alike.values()])
        sums = np.array([split.questions.counts[split.index] for split in alike.values()])
        response = splits[0].questions.bins.response
        figures = (
            response.gain(sums),
            criteria.split_information(weights),
            response.variance_gain(sums),
            response.statistic(tested),
        )
        for (i, split), own in zip(alike.items(), np.transpose(figures).tolist(), strict=True):
            gain, information, gini, chi2 = own
            p_value = split.p_value
            if p_value is None:
                p_value = tail(split.questions.degrees_of_freedom, chi2)
            name = split.questions.bins.column.name
            scored[i] = Candidate(
                name, split.question(), gain, information, gini, chi2, p_value, split.admissible
            )
    return tuple(scored[i] for i in range(len(splits)))


@dataclass(frozen=True)
class QuestionBatch:
    """Several columns' questions at one node, in one array, so that they are scored at once."""

    columns: Sequence[Questions]

    @property
    def response(self) -> Response:
        return self.columns[0].bins.response

    @cached_property
    def sums(self) -> Counts:
        """The response's sums, shaped (question, branch, sum)."""
        return np.concatenate([questions.counts for questions in self.columns])

    @cached_property
    def weights(self) -> Counts:
        """The class weights, shaped for the criteria: (question, branch, class)."""
        return self.response.weights(self.sums)

    @cached_property
    def sizes(self) -> Scores:
        """The numbers of rows, shaped (question, branch)."""
        return self.response.rows(self.sums)

    def per_question(self, per_column: ArrayLike) -> Scores:
        """Each column's figure, repeated for each of its questions."""
        return np.repeat(np.asarray(per_column, dtype=float), self._lengths)

    def count_per_column(self, flags: NDArray[np.bool_]) -> Counts:
        """For each column, how many of its questions are flagged."""
        return np.add.reduceat(flags.astype(np.int64), self._starts)

    def best(self, scores: Scores, tie: float = TIE) -> Iterator[tuple[Questions, int, int]]:
        """Each column's first best question, by its own number and its number in the batch."""
        tops = np.maximum.reduceat(scores, self._starts)
        leaders = np.flatnonzero(scores >= self.per_question(tops) - tie)
        firsts = leaders[np.searchsorted(leaders, self._starts)]
        for questions, start, first, top in zip(
            self.columns, self._starts.tolist(), firsts.tolist(), tops, strict=True
        ):
            if top > RULED_OUT:
                yield questions, first - start, first

    @cached_property
    def _lengths(self) -> list[int]:
        return [len(questions.counts) for questions in self.columns]

    @cached_property
    def _starts(self) -> NDArray[np.intp]:
        return np.cumsum([0, *self._lengths[:-1]])
