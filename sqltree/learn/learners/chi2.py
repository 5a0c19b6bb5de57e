"""The graduation paper's learner: the least entropy among the significant yes/no questions."""

import math
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, ClassVar

import numpy as np

from sqltree.errors import InputError
from sqltree.learn import criteria
from sqltree.learn.counts import Bins, Counts
from sqltree.learn.growing_node import GrowingNode
from sqltree.learn.missing_values import yes_or_no
from sqltree.learn.questions import Questions
from sqltree.learn.response import Response
from sqltree.learn.splits import RULED_OUT, QuestionBatch, Split
from sqltree.learn.tree_learner import TreeLearner
from sqltree.model.chi_squared import critical_value, tail
from sqltree.model.nodes import Stop
from sqltree.options.training import Settings

_CELLS_DRAWN_AT_ONCE = 200_000


class ChiSquared(TreeLearner):
    """The default learner, which asks only questions that pass a chi-squared test."""

    own_settings = "significance", "sampling_error", "error_at", "one_sided", "permutations"
    defaults: ClassVar[Mapping[str, Any]] = {"min_leaf": 20, "max_bins": 32}
    names_rare_values = False
    ties_go_by_position = False
    has_round_cuts = takes_numbers = True

    @classmethod
    def check(cls, settings: Settings) -> None:
        if settings.permutations and settings.permutations * settings.alpha < 1 - 1e-6:
            raise InputError(
                f"--permutations must be at least {round(1 / settings.alpha):,}, or no split could "
                f"pass --significance {settings.significance}."
            )

    def stop(self, node: GrowingNode, depth: int) -> Stop | None:
        if (reason := super().stop(node, depth)) or self.settings.error_at != "node":
            return reason
        error = self._by_rows.sampling_error(np.array(node.counts))
        return Stop.SAMPLING_ERROR if error > self.settings.sampling_error else None

    @cached_property
    def _by_rows(self) -> Response:
        """The response for --sampling-error, which counts rows as the other limits on size do."""
        return self.counter.response.with_design_effect(1)

    def questions(self, bins: Bins, table: Counts) -> Iterator[Questions | None]:
        return yes_or_no(bins, table, self.settings.min_leaf)

    def best_splits(self, batch: QuestionBatch) -> Iterator[Split]:
        settings, response = self.settings, batch.response
        groups = np.array([2 if q.groups is None else len(q.groups) for q in batch.columns])
        freedoms = (groups - 1) * batch.response.degrees_of_freedom(batch.sums[0].sum(axis=0))
        chi2 = batch.response.statistic(np.concatenate([q.tested for q in batch.columns]))
        gain = (
            criteria.one_sided_gain(batch.weights)
            if settings.one_sided
            else response.gain(batch.sums)
        )
        admissible = large_enough = self.large_enough(batch)
        if not settings.permutations:
            critical = [critical_value(k, settings.alpha) for k in freedoms.tolist()]
            admissible = admissible & (chi2 > batch.per_question(critical))
        if settings.error_at == "children":
            errors = criteria.largest_sampling_error(self._by_rows.effective(batch.sums))
            admissible = admissible & (errors <= settings.sampling_error)
        # Where none is admissible, the nearest miss tells the user what stood in the way.
        has_any = batch.per_question(batch.count_per_column(admissible) > 0)
        scores = np.where(
            admissible, gain, np.where(large_enough & (has_any == 0), chi2, RULED_OUT)
        )
        freedom = batch.per_question(freedoms)
        for questions, index, at in batch.best(scores):
            p_value, passes = tail(int(freedom[at]), float(chi2[at])), bool(admissible[at])
            if settings.permutations:
                p_value = self._permuted(questions, index)
                passes = passes and p_value < settings.alpha
            score = float(gain[at]) if passes else -math.log(max(p_value, 1e-300))
            yield Split(questions, index, score, passes, p_value)

    def refusal(self, best: Split) -> Stop:
        is_significant = best.p_value is not None and best.p_value < self.settings.alpha
        return Stop.SAMPLING_ERROR if is_significant else Stop.NOT_SIGNIFICANT

    def _permuted(self, questions: Questions, index: int) -> float:
        """The p-value by simulation: how often tables with the same margins have as high a chi2.

        Drawing stops as soon as the split can no longer pass.
        """
        from scipy.stats import random_table

        (pearson,) = criteria.chi_squared(questions.tested[index : index + 1])
        observed = pearson / questions.bins.response.design_effect
        table = questions.tested[index] if questions.groups is None else questions.groups
        table, wanted = table[:, table.any(axis=0)], self.settings.permutations
        margins = table.sum(axis=1), table.sum(axis=0)
        # Seeded by the margins, so that no draw depends on the order of nodes or columns.
        chance = np.random.default_rng([self.settings.seed, *margins[0], *margins[1]])
        tables, drawn, reached = random_table(*margins), 0, 1
        while drawn < wanted and (not drawn or reached < self.settings.alpha * (wanted + 1)):
            size = min(wanted - drawn, max(drawn, 200), _CELLS_DRAWN_AT_ONCE // table.size + 1)
            sample = tables.rvs(size=size, method="patefield", random_state=chance).astype(np.int64)
            reached += int(np.count_nonzero(criteria.chi_squared(sample) >= observed * (1 - 1e-9)))
            drawn += size
        return reached / (drawn + 1)
