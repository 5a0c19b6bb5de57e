"""A scorecard: yes/no rules with whole points, added one at a time to a logistic regression."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar

import numpy as np

from sqltree.errors import InputError, SourceChangedError
from sqltree.kinds.scorecard import bands
from sqltree.kinds.scorecard.averages import average_terms
from sqltree.kinds.scorecard.model import RULES, Scorecard
from sqltree.kinds.scorecard.rules import offers
from sqltree.learn import criteria, logistic
from sqltree.learn.counts import Counts
from sqltree.learn.learner import LearnedParts, Learner
from sqltree.learn.logistic import Floats
from sqltree.model.chi_squared import tail
from sqltree.model.columns import total_column
from sqltree.model.conditions import Condition, Term, possible_totals
from sqltree.model.nodes import Candidate, Stop, Tree
from sqltree.model.wording import condition_text

POINTS = "points"
_POINT = 0.1
"""In log odds."""
_RIDGE = 6.0
_LEAST_GAIN = 1.0
"""The log-likelihood that any rule must gain."""
_GAIN_PER_LOG_ROW = 0.45
"""For a new column. Schwarz's criterion asks a half, but the ridge takes some of each gain."""
_GAIN_PER_FREEDOM = 1 / 3
"""About what the best set of a column's categories gains by chance, for each category."""
_POOL = 12
_LARGE = 100_000
"""From this many rows, one screening of all the columns serves for three rules."""
_MOST_STRATA = 24
_MOST_SETS = 200_000


@dataclass(frozen=True)
class _Card:
    """The rules so far, with their weights in log odds."""

    rules: tuple[Condition, ...]
    flags: Floats
    """For each set of rules that some rows meet: 1, and then whether it has each rule."""
    sums: Counts
    weights: Floats
    value: float
    """The penalised log-likelihood."""

    @property
    def probability(self) -> Floats:
        return logistic.probabilities(self.flags @ self.weights)

    def check_same_rows(self, sums: Counts) -> None:
        """Raise unless a later count of each set of rules gave what the card was fitted to."""
        if sums.shape != self.sums.shape or not np.allclose(sums, self.sums):
            raise SourceChangedError

    def totals(self, point: float) -> tuple[Counts, Counts]:
        """Each rule's points, and each set's total."""
        points = np.rint((self.weights[1:] / point).round(6)).astype(np.int64)
        return points, self.flags[:, 1:].astype(np.int64) @ points


@dataclass(frozen=True)
class _Flagged:
    """What `Counter.tally_flags` gave, which also holds the answer for fewer of its rules."""

    rules: Sequence[Condition]
    others: Sequence[Condition]
    masks: Counts
    sums: Counts

    def serves(self, rules: Sequence[Condition], others: Sequence[Condition]) -> bool:
        return {*rules} <= {*self.rules} and {*others} <= {*self.others}

    def of(self, rules: Sequence[Condition], others: Sequence[Condition]) -> tuple[Counts, Counts]:
        bits = ((self.masks >> self.rules.index(rule) & 1) << i for i, rule in enumerate(rules))
        masks, sets = np.unique(sum(bits, 0 * self.masks), return_inverse=True)
        sums = np.zeros((len(masks), 1 + len(others), self.sums.shape[2]), self.sums.dtype)
        np.add.at(sums, sets, self.sums[:, [0, *(1 + self.others.index(o) for o in others)]])
        return masks, sums


_Pool = dict[Condition, int]
"""The rules that may be added next, the most promising first, with their degrees of freedom."""


@dataclass(frozen=True)
class ScorecardLearner(Learner):
    """Adds the rule that improves the fit most, until none pays for itself."""

    is_lenient: bool = False
    """Whether a small gain admits a rule, for where a column left out costs more than noise."""

    own_settings = "max_rules", "significance"
    defaults: ClassVar[Mapping[str, Any]] = {"min_leaf": 20, "max_bins": 20, "significance": 0.99}
    names_rare_values = False
    has_round_cuts = True
    most_classes = 2

    def fit(self, *, explain: bool) -> LearnedParts:
        first = self._first_test()
        return self._finished(self._grown() if first and first.admissible else self._empty, first)

    def terms(self) -> list[Term]:
        """A card's rules alone, with no test of the first, and no averages or bands."""
        return self._rules(self._grown())

    @property
    def _empty(self) -> _Card:
        return self._fitted((), np.zeros(1, np.int64), self.counter.totals[np.newaxis], np.zeros(1))

    def _grown(self) -> _Card:
        card, flagged = self._empty, None
        pool: _Pool = {}
        while len(card.rules) < self.settings.max_rules:
            is_fresh = not pool or self._rows < _LARGE or len(card.rules) % 3 == 1
            pool = self._screened(card) if is_fresh else pool
            if not pool:
                break
            if not (flagged and flagged.serves(card.rules, list(pool))):
                flagged = self._flagged(card.rules, list(pool))
            if larger := self._with_best(card, pool, flagged):
                card = larger
                del pool[card.rules[-1]]
            elif is_fresh:
                break
            else:
                pool = {}
        return card

    @property
    def _rows(self) -> float:
        return float(self.counter.response.rows(self.counter.totals))

    def _counts(self, sums: Counts) -> Floats:
        """Each class's weight in the fit, where rows that repeat a student count for less."""
        response = self.counter.response
        return response.weights(sums) / response.design_effect

    @cached_property
    def _root_tables(self) -> list[Counts]:
        return self.counter.count([()], int(self._rows))[0]

    def _first_test(self) -> Candidate | None:
        """The strongest single rule, by the likelihood ratio, with Bonferroni's correction."""
        response, tried, found = self.counter.response, 0, []
        for bins, table in zip(self.counter.features, self._root_tables, strict=True):
            rows, counts = response.rows(table), response.weights(table)
            own = offers(
                bins, rows, counts[:, 1] / counts.sum(axis=1).clip(1e-300), self.settings.min_leaf
            )
            if not len(own.members):
                continue
            inside = own.members @ table
            sides = np.stack([inside, table.sum(axis=0) - inside], axis=1)
            gain = response.gain(sides)
            ratios = np.minimum(2 * np.log(2) * gain * self._rows, response.statistic(sides))
            p_values = list(map(tail, own.freedoms.astype(int).tolist(), ratios.tolist()))
            best = int(np.lexsort([-ratios.round(9), p_values])[0])
            tried += len(own.members) if bins.is_ordered else 2
            weights = response.weights(sides[best : best + 1])
            information, gini = criteria.split_information(weights), criteria.gini_gain(weights)
            text = condition_text(own.condition(best), bins.column.unworded(), 8)
            figures = (
                float(gain[best]),
                float(information[0]),
                float(gini[0]),
                float(ratios[best]),
                p_values[best],
            )
            found.append(Candidate(bins.column.name, text, *figures, False))
        if not found:
            return None
        first = min(found, key=lambda candidate: (candidate.p_value, -candidate.chi2))
        p_value = min(1.0, first.p_value * tried)
        return replace(first, p_value=p_value, admissible=p_value < self.settings.alpha)

    def _screened(self, card: _Card) -> _Pool:
        """The most promising rule of each of the best columns, by score tests within strata."""
        response, spread = self.counter.response, float(np.abs(card.weights[1:]).sum())
        coarse = spread / _MOST_STRATA if self._rows >= _LARGE else 0
        points, totals = card.totals(max(_POINT, coarse))
        terms = list(map(Term, card.rules, points.tolist()))
        possible, sizes = possible_totals(terms), self._counts(card.sums).sum(axis=1)
        expected, weights, rows = (
            np.bincount(totals - possible.start, each, len(possible))
            for each in (sizes * card.probability, sizes, response.rows(card.sums))
        )
        tables = (
            self.counter.count_by_total(terms, int(rows.max()))
            if terms
            else [table[np.newaxis] for table in self._root_tables]
        )
        probability = expected / np.where(weights > 0, weights, 1)
        found: list[tuple[float, int, Condition, int]] = []
        for bins, table in zip(self.counter.features, tables, strict=True):
            both = logistic.scores(probability, self._counts(table))
            residual, variance = (each.sum(axis=0) for each in both)
            sizes = response.rows(table.sum(axis=0))
            own = offers(bins, sizes, residual / (variance + _RIDGE), self.settings.min_leaf)
            inside = own.members @ variance
            score = (own.members @ residual) ** 2 / (
                inside * (1 - inside / variance.sum()) + _RIDGE
            )
            score = (score - np.log2(own.freedoms)).round(6)
            for rule in np.argsort(-score, kind="stable").tolist():
                if (condition := own.condition(rule)) not in card.rules:
                    found.append((-score[rule], len(found), condition, int(own.freedoms[rule])))
                    break
        return {condition: freedom for *_, condition, freedom in sorted(found)[:_POOL]}

    def _flagged(self, rules: Sequence[Condition], pool: Sequence[Condition]) -> _Flagged:
        """Counts by the card's rules, and in a large table by the likeliest next ones too."""
        ahead = min(-len(rules) % 3, self.settings.max_rules - len(rules) - 1)
        keys = [*rules, *pool[: ahead if self._rows >= _LARGE else 0]]
        return _Flagged(keys, pool, *self.counter.tally_flags(keys, pool))

    def _with_best(self, card: _Card, pool: _Pool, flagged: _Flagged) -> _Card | None:
        """The card with the rule that gains most over its price, if that pays and earns a point."""
        masks, sums = flagged.of(card.rules, list(pool))
        card.check_same_rows(sums[:, 0])
        if len(masks) > _MOST_SETS:
            raise InputError(
                f"The rows meet over {_MOST_SETS:,} different sets of {len(card.rules)} rules, "
                "which is the limit. Lower --max-rules."
            )
        residual, variance = logistic.scores(card.probability, self._counts(sums))
        penalty = np.diag(_RIDGE * (np.arange(len(card.weights)) > 0) + 1e-12)
        shared = card.flags.T @ variance[:, 1:]
        explained = np.linalg.solve((card.flags.T * variance[:, 0]) @ card.flags + penalty, shared)
        left = variance[:, 1:].sum(axis=0) - (shared * explained).sum(axis=0)
        gains = residual[:, 1:].sum(axis=0) ** 2 / (left + _RIDGE) / 2
        met = sums[:, 1:].sum(axis=0)
        prices = [
            self._price(card, rule, freedom, rows)
            for (rule, freedom), rows in zip(pool.items(), met, strict=True)
        ]
        best = int(np.argmax((gains - prices).round(6)))
        inside = sums[:, 1 + best]
        larger = self._fitted(
            (*card.rules, list(pool)[best]),
            np.append(masks, masks + (1 << len(card.rules))),
            np.vstack([sums[:, 0] - inside, inside]),
            np.append(card.weights, 0),
        )
        pays = larger.value > card.value + prices[best]
        return larger if pays and abs(larger.weights[-1]) > _POINT / 2 else None

    def _price(self, card: _Card, rule: Condition, freedom: int, met: Counts) -> float:
        """The log-likelihood that a rule must gain. `met` is the sums of the rows that meet it."""
        # The first rule has passed a test of its own.
        if self.is_lenient or not card.rules:
            return _LEAST_GAIN
        is_new_column = all(rule.column != other.column for other in card.rules)
        price = self._column_price if is_new_column else _LEAST_GAIN
        return (price + _GAIN_PER_FREEDOM * (freedom - 1)) * self._design_effect(met)

    @cached_property
    def _column_price(self) -> float:
        """What a column's first rule must gain, since it is the best of all the columns' rules."""
        size = float(self.counter.response.effective(self.counter.totals).sum())
        return max(_GAIN_PER_LOG_ROW * math.log(size), _LEAST_GAIN)

    def _design_effect(self, met: Counts) -> float:
        """How many times unequal weights multiply what a rule gains by chance."""
        response, whole = self.counter.response, self.counter.totals
        groups = np.stack([whole, met, whole - met])
        weights, sizes = (f(groups).sum(axis=1) for f in (self._counts, response.effective))
        of_the_difference = (1 / sizes[1:]).sum() / (1 / weights[1:]).sum()
        return float(max(weights[0] / sizes[0], of_the_difference))

    def _fitted(
        self, rules: tuple[Condition, ...], masks: Counts, sums: Counts, start: Floats
    ) -> _Card:
        filled = self.counter.response.rows(sums) > 0
        flags = ((2 * masks[filled, np.newaxis] + 1) >> np.arange(len(start)) & 1).astype(float)
        counts = self._counts(sums[filled])
        return _Card(rules, flags, sums[filled], *logistic.fit(flags, counts, _RIDGE, start))

    def _averages(self, card: _Card, rules: Sequence[Term]) -> list[Term]:
        """The average points for blanks and rare answers, unless those rows do better with none."""
        averages: list[Term] = []
        for bins, table in zip(self.counter.features, self._root_tables, strict=True):
            own = [rule for rule in rules if rule.condition.column == bins.column.name]
            averages += average_terms(bins, table, own, self.settings.min_leaf)
        tested = [term for term in averages if term.points and term.n >= self.settings.min_leaf]
        if not tested:
            return averages
        _, sums = self.counter.tally_flags(card.rules, [term.condition for term in tested])
        card.check_same_rows(sums[:, 0])
        log_odds = card.flags @ card.weights
        for place, term in enumerate(tested, 1):
            counts = self._counts(sums[:, place])
            lost = logistic.log_likelihood(log_odds, counts)
            lost -= logistic.log_likelihood(log_odds + _POINT * term.points, counts)
            if lost > self._column_price * self._design_effect(sums[:, place].sum(axis=0)):
                averages.remove(term)
        return averages

    def _by_total(
        self, card: _Card, rules: Sequence[Term], averages: Sequence[Term]
    ) -> tuple[Counts, Counts]:
        """The totals that training rows have, in ascending order, and the sums over each."""
        if any(term.points and term.n for term in averages):
            terms = [*rules, *averages]
            sums = self.counter.count_by_total(terms, int(self._rows))[0].sum(axis=1)
            is_held = self.counter.response.rows(sums) > 0
            return np.array(possible_totals(terms))[is_held], sums[is_held]
        totals, places = np.unique(card.totals(_POINT)[1], return_inverse=True)
        sums = np.zeros((len(totals), card.sums.shape[1]), self.counter.totals.dtype)
        np.add.at(sums, places, card.sums.astype(sums.dtype))
        return totals, sums

    def _rules(self, card: _Card) -> list[Term]:
        """The rules that earn points."""
        points, _ = card.totals(_POINT)
        met = (self.counter.response.rows(card.sums) @ card.flags[:, 1:]).astype(np.int64)
        return [t for t in map(Term, card.rules, points.tolist(), met.tolist()) if t.points]

    def _finished(self, card: _Card, first: Candidate | None) -> LearnedParts:
        response, rules = self.counter.response, self._rules(card)
        averages = self._averages(card, rules)
        column = total_column(POINTS, [*rules, *averages], self.column_names)
        totals, sums = self._by_total(card, rules, averages)
        counts = self._counts(sums)
        chance = bands.calibrated(totals, counts, len(rules))
        expected = np.column_stack([1 - chance, chance]) * counts.sum(axis=1, keepdims=True)
        root, *rest = bands.banded(column.name, totals, sums, response.rows(sums), expected).nodes
        if not rest:
            stop = Stop.NOT_SIGNIFICANT if first and not first.admissible else Stop.NO_SPLIT
            root, column = replace(root, stop=stop), replace(column, terms=())
        root = replace(root, candidates=(first,) if first else ())
        return LearnedParts(
            (Tree((root, *rest)),),
            settings={RULES: str(len(rules) if rest else 0)},
            model_type=Scorecard,
            totals=(column,),
        )
