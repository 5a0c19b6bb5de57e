"""Testing a theory's arrows, and the ones that it lacks."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations

import numpy as np

from sqltree.count.students import Repeats
from sqltree.kinds.network.network import Arrow, Verdict
from sqltree.kinds.network.strata import Association, Cells
from sqltree.kinds.network.tables import Fitted, Observed
from sqltree.kinds.network.theory import Graph, Theory, among_measured, ancestors, without
from sqltree.learn.logistic import Floats
from sqltree.model.chi_squared import tail
from sqltree.model.leaf_test import LEVEL

STRONG = 0.1
"""Cohen's w, from which an association is usually called more than negligible."""
ROWS_EACH = 10
"""What a table needs, on average, for each combination of its parents' levels."""


@dataclass(frozen=True)
class ArrowTests:
    """The tests of one theory's arrows on the training rows."""

    theory: Theory
    observed: Observed
    cells: Cells
    class_scores: Floats
    """The place of each class on the outcome's scale from low to high."""
    repeats: Repeats

    def claimed(self, fitted: Fitted) -> Iterator[Arrow]:
        """The verdict on each of the theory's arrows."""
        for effect, causes in self.theory.graph.items():
            for cause in causes:
                yield self._claimed(cause, effect, fitted)

    def suggested(self, fitted: Fitted) -> Iterator[Arrow]:
        """The arrows that the records show and the theory lacks.

        Each is tested given the earlier ones, since one missing arrow makes others look so.
        """
        theory, tried, cost = self.theory.graph, 0, math.log(self.observed.n)
        while True:
            tests = {
                (cause, effect): test
                for cause, effect in self._candidates(theory, fitted)
                if (test := self._association(cause, effect, fitted))
            }
            tried = tried or len(tests)
            gains = {
                ends: round(test.statistic - test.freedom * cost, 3)
                for ends, test in tests.items()
                if test.p_value * tried < LEVEL
            }
            if not gains:
                return
            cause, effect = max(gains, key=gains.__getitem__)
            best = tests[cause, effect]
            p_value = best.p_value * tried
            yield Arrow(cause, effect, Verdict.SUGGESTED, best.strength, p_value, best.correlation)
            theory = _with_arrow(theory, cause, effect)
            fitted = self.observed.fitted(_with_arrow(fitted.graph, cause, effect), fitted)

    def _claimed(self, cause: str, effect: str, fitted: Fitted) -> Arrow:
        untestable = Arrow(cause, effect, Verdict.UNTESTABLE)
        rest = among_measured(without(self.theory.graph, cause, effect), self.observed.names)
        if cause not in fitted.graph.get(effect, ()) or cause in rest[effect]:
            return untestable
        if expected := self.theory.arrow_signs.get((cause, effect)):
            others = without(fitted.graph, cause, effect)[effect]
            strata = self.cells.strata(cause, effect, others)
            test = strata.trend(self._scores(effect), self._design_effect(effect))
        else:
            test = self._association(cause, effect, fitted)
        if not test:
            return untestable
        if test.p_value >= LEVEL:
            verdict = Verdict.UNSUPPORTED
        elif expected and expected * test.correlation < 0:
            verdict = Verdict.CONTRADICTED
        else:
            verdict = Verdict.STRONG if test.strength >= STRONG else Verdict.WEAK
        return Arrow(cause, effect, verdict, test.strength, test.p_value, test.correlation)

    def _candidates(self, theory: Graph, fitted: Fitted) -> Iterator[tuple[str, str]]:
        """The arrows that would close no cycle, and that no open path stands in for."""
        *_, target = self.observed.names
        for cause, effect in permutations(self.observed.names, 2):
            earlier = *ancestors(theory, [cause]), *ancestors(fitted.graph, [cause])
            is_new = cause != target and effect not in earlier and cause not in fitted.graph[effect]
            if is_new and self.observed.vary_together(cause, effect):
                yield cause, effect

    def _association(self, cause: str, effect: str, fitted: Fitted) -> Association | None:
        """The test of an arrow given its effect's other parents. `fitted` may have it or lack it.

        The likelihood ratio also uses rows that lack a node, but holds only where the other
        parents' levels say all about them, and the table is not thin.
        """
        others = without(fitted.graph, cause, effect)[effect]
        combinations = math.prod(self.cells.sizes[name] for name in (*others, cause))
        if set(others) & set(self.cells.positioned) or combinations * ROWS_EACH > self.observed.n:
            strata = self.cells.strata(cause, effect, others)
            return strata.association(self._scores(effect), self._design_effect(effect))
        if cause in fitted.graph[effect]:
            smaller = self.observed.fitted(without(fitted.graph, cause, effect), fitted)
            return self._likelihood_ratio(cause, effect, fitted, smaller)
        larger = self.observed.fitted(_with_arrow(fitted.graph, cause, effect), fitted)
        return self._likelihood_ratio(cause, effect, larger, fitted)

    def _likelihood_ratio(
        self, cause: str, effect: str, larger: Fitted, smaller: Fitted
    ) -> Association | None:
        """The G test within each combination of the other parents, with Williams's correction."""
        axes = [*map(larger.tables.names.index, (cause, effect))]
        table = np.moveaxis(larger.tables.counts[effect], axes, [-2, -1])
        scores = self._scores(cause), self._scores(effect)
        freedom, mean, moments = 0, 0.0, np.zeros(3)
        for part in table.reshape(-1, *table.shape[-2:]):
            margins = part.sum(axis=1), part.sum(axis=0)
            across, down = (margin[margin > 0.5] for margin in margins)
            if min(len(across), len(down)) > 1:
                own, rows = (len(across) - 1) * (len(down) - 1), part.sum()
                excess = (rows * (1 / across).sum() - 1) * (rows * (1 / down).sum() - 1) / 6 / rows
                freedom, mean = freedom + own, mean + own + min(excess, own / 4)
                x, y = (s - s @ margin / rows for s, margin in zip(scores, margins, strict=True))
                moments += x @ part @ y, x**2 @ margins[0], y**2 @ margins[1]
        if not freedom:
            return None
        ratio = max(2 * (larger.log_likelihood - smaller.log_likelihood), 0)
        return Association(
            statistic=ratio,
            freedom=larger.parameters - smaller.parameters,
            p_value=tail(freedom, ratio * freedom / mean / self._design_effect(effect)),
            strength=math.sqrt(max(ratio - mean, 0) / self.observed.n),
            correlation=float(moments[0] / (math.sqrt(moments[1] * moments[2]) or 1)),
        )

    def _design_effect(self, effect: str) -> float:
        """What divides a statistic. A construct is taken to be the same in a student's rows."""
        repeats = self.repeats
        if effect == self.observed.names[-1] or not repeats.any:
            return repeats.design_effect
        return max(repeats.design_effect, repeats.rows / repeats.students)

    def _scores(self, name: str) -> Floats:
        """A number for each of a node's levels, rising from low to high."""
        if name == self.observed.names[-1]:
            return self.class_scores
        return np.arange(self.cells.sizes[name], dtype=float)


def _with_arrow(graph: Graph, cause: str, effect: str) -> Graph:
    return {**graph, effect: [*graph[effect], cause]}
