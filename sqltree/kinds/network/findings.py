"""A network's arrows and levels in a lay reader's words, for the page, workbook and terminal."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from sqltree.kinds.network.evidence import Evidence
from sqltree.kinds.network.measures import Measure, construct_words
from sqltree.kinds.network.network import Arrow, Network, Verdict
from sqltree.model.wording import alternatives, in_prose
from sqltree.render.report.disclosure import Rate
from sqltree.render.report.shown import ShownTree
from sqltree.render.terminal import plural

VERDICT_WORDS = {
    Verdict.STRONG: "Supported",
    Verdict.WEAK: "Weakly supported",
    Verdict.CONTRADICTED: "Contradicted",
    Verdict.UNSUPPORTED: "Not supported",
    Verdict.UNTESTABLE: "Cannot be tested",
    Verdict.SUGGESTED: "Missing from the theory",
}


class ObservedLevel(NamedTuple):
    """The training rows at one level of a construct, or those that lack the construct."""

    label: str
    """Empty for the rows that lack the construct."""
    meaning: str
    n: int
    hits: int | None
    """How many had the reported outcome. None if that was not stored."""


@dataclass(frozen=True)
class Findings:
    """What the records say of a theory. `shown` has the reader's words and the guard."""

    shown: ShownTree

    @cached_property
    def evidence(self) -> Evidence:
        return Evidence(self.shown.model)

    @property
    def network(self) -> Network:
        return self.evidence.network

    @cached_property
    def measures(self) -> dict[str, Measure]:
        *constructs, _ = self.network.labels
        return {name: Measure(name, self.shown.categories) for name in constructs}

    @property
    def outcome(self) -> str:
        """The class that rates and signs speak of."""
        return self.shown.class_names[self.evidence.reported_class]

    @property
    def did(self) -> str:
        """The same as a verb, such as "dropped out"."""
        return self.shown.did(self.evidence.reported_class)

    def name(self, node: str) -> str:
        return self.outcome if node == self.network.target else construct_words(node)

    def arrow_name(self, arrow: Arrow) -> str:
        return f"{self.name(arrow.cause)} → {self.name(arrow.effect)}"

    def arrow_names(self, arrows: Sequence[Arrow]) -> str:
        return "; ".join(map(self.arrow_name, arrows))

    def ranked(self, verdict: Verdict) -> list[Arrow]:
        """The arrows of one verdict: those to the outcome first, and then the strongest."""
        return sorted(
            self.network.having(verdict),
            key=lambda arrow: (arrow.effect != self.network.target, -(arrow.strength or 0)),
        )

    @property
    def unit(self) -> str:
        """What a level's size counts."""
        return "rows" if self.shown.model.students else self.shown.noun

    def rate(self, level: ObservedLevel) -> Rate | None:
        """A level's rate as a page may give it, which is as finely as its students allow."""
        each = self.shown.model.rows_per_person
        return (
            None if level.hits is None else self.shown.guard.rate(level.hits / each, level.n / each)
        )

    @property
    def everyone(self) -> ObservedLevel:
        root = self.shown.model.tree.root
        return ObservedLevel("", "All", root.n, root.counts[self.evidence.reported_class])

    def levels(self, construct: str) -> Iterator[ObservedLevel]:
        """The levels that are large enough to show, from the lowest."""
        model, reported = self.shown.model, self.evidence.reported_class
        sizes, by_class = self.network.sizes(construct), self.evidence.by_class(construct)
        meanings = [*self.measures[construct].levels, self.measures[construct].no_level]
        sizes.append(model.source.rows_used - sum(sizes))
        hits: list[int | None] = [None] * len(sizes)
        if by_class is not None:
            known = by_class[:, reported].astype(int).tolist()
            hits = [*known, model.tree.root.counts[reported] - sum(known)]
        labels = [*self.network.labels[construct], ""]
        for label, meaning, n, own in zip(labels, meanings, sizes, hits, strict=True):
            if meaning and n and not self.shown.guard.hides(max(n / model.rows_per_person, 1)):
                yield ObservedLevel(label, meaning, n, own)

    def finding(self, arrow: Arrow) -> str:
        """What the records show of an arrow, or why they cannot test it."""
        if arrow.verdict == Verdict.UNTESTABLE:
            return self.reason(arrow)
        if arrow.verdict == Verdict.UNSUPPORTED:
            return "The records show no link beyond chance."
        if sign := self.evidence.sign(arrow):
            return f"{self.trend(arrow.cause, arrow.effect, sign)}."
        if self.network.target == arrow.effect and not self.evidence.class_scores:
            return "The two are linked. The network was stored without the direction."
        return "The two are linked, but one does not simply rise or fall with the other."

    def trend(self, cause: str, effect: str, sign: int, *, by_columns: bool = False) -> str:
        """A clause on how the effect differs at the cause's high end."""
        who = f"{self.shown.noun.capitalize()} with {self._end(cause, 1, by_columns=by_columns)}"
        often = "more often" if sign > 0 else "less often"
        if effect != self.network.target:
            if answer := self.measures[effect].high_answer:
                return f"{who} {often} had “{answer}”"
            return f"{who} tended to have {self._end(effect, sign)}"
        if not self.evidence.has_middle_class:
            return f"{who} {often} {self.did}"
        # The test was of the whole scale, so it speaks of both ends.
        scores, names = self.evidence.class_scores or [], self.shown.class_names
        low, high = (names[scores.index(end(scores))] for end in (min, max))
        nearer, further = (high, low) if (sign > 0) == (self.outcome == high) else (low, high)
        return f"{who} ended nearer “{nearer}” and further from “{further}”"

    def expectation(self, arrow: Arrow) -> str:
        """A sentence on the direction that the theory states. Empty if it states none."""
        if not (sign := self.evidence.expected_sign(arrow)):
            return ""
        if arrow.verdict in (Verdict.STRONG, Verdict.WEAK):
            return "That is as the theory expects."
        if arrow.verdict == Verdict.CONTRADICTED:
            return "The theory expects the opposite."
        cause, effect = self._end(arrow.cause, 1), self._end(arrow.effect, sign)
        return f"The theory expects {cause} to go with {effect}."

    def comparison(self, arrow: Arrow) -> str:
        """A sentence on whom an arrow's test compares. Empty if that is everyone."""
        if arrow.verdict == Verdict.UNTESTABLE or not (others := self.network.held_equal(arrow)):
            return ""
        alike = f"This compares {self.shown.noun} alike in {in_prose([*map(self.name, others)])}."
        is_to_outcome = arrow.effect == self.network.target
        if is_to_outcome and self.evidence.sign(arrow) * self.evidence.plain_sign(arrow.cause) < 0:
            return f"{alike} Among all {self.shown.noun} together, the rates run the other way."
        return alike

    def reason(self, arrow: Arrow) -> str:
        """Why an arrow cannot be tested."""
        ends, gaps = (arrow.cause, arrow.effect), self.network.gaps_behind(arrow)
        if own := [gap for gap in gaps if gap in ends]:
            return f"The records have no measure of {self.any_quoted(own)}."
        if gaps:
            return (
                f"Both ends are measured, but the theory also links them through "
                f"{self._all_quoted(gaps)}, which the records lack. "
                "Either way could give the same pattern."
            )
        if arrow.cause not in self.network.graph[arrow.effect]:
            return (
                f"Among the {self.shown.noun} who have both recorded, one of the two never varies."
            )
        others = self._all_quoted(self.network.held_equal(arrow))
        return f"Among {self.shown.noun} alike in {others}, the two never vary together."

    def to_collect(self, arrow: Arrow) -> str:
        """What would let an untestable arrow be tested."""
        if gaps := self.network.gaps_behind(arrow):
            return f"{'Measures' if gaps[1:] else 'A measure'} of {self._all_quoted(gaps)}"
        cause, effect = map(self._quoted, (arrow.cause, arrow.effect))
        if arrow.cause not in self.network.graph[arrow.effect]:
            return f"Both {cause} and {effect}, from {self.shown.noun} at every level of each"
        others = self._all_quoted(self.network.held_equal(arrow))
        return f"Measures of {cause} and {effect} that do not just repeat {others}"

    @cached_property
    def wanted(self) -> dict[str, list[Arrow]]:
        """What to collect, with the arrows that it would let be tested. The most come first."""
        arrows: dict[str, list[Arrow]] = {}
        for arrow in self.network.having(Verdict.UNTESTABLE):
            arrows.setdefault(self.to_collect(arrow), []).append(arrow)
        return dict(sorted(arrows.items(), key=lambda each: -len(each[1])))

    @property
    def verdict(self) -> str:
        """Whether the theory holds, in one sentence."""
        having, claims = self.network.having, len(self.network.claimed)
        tested = claims - len(having(Verdict.UNTESTABLE))
        if not tested:
            return "The records can test none of the theory’s claims."
        parts = [f"can test {tested}"] if tested < claims else []
        parts.append(f"support {len(having(Verdict.STRONG, Verdict.WEAK)) or 'none'}")
        if contradicted := having(Verdict.CONTRADICTED):
            parts.append(f"contradict {len(contradicted)}")
        return f"Of the theory’s {plural(claims, 'claim')}, the records {in_prose(parts)}."

    def _end(self, node: str, sign: int, *, by_columns: bool = False) -> str:
        """A noun phrase for a node's high end, or with -1 its low one."""
        height = "higher" if sign > 0 else "lower"
        if node == self.network.target:
            return f"a {height} rate of “{self.outcome}”"
        if not (measure := self.measures.get(node)):
            return f"{height} {self.name(node)}"
        if answer := measure.high_answer:
            return f"“{answer}”" if sign > 0 else f"less of “{answer}”"
        return f"{height} {measure.named_quantity if by_columns else measure.quantity()}"

    def any_quoted(self, nodes: Sequence[str]) -> str:
        return alternatives([*map(self._quoted, nodes)]) if nodes else ""

    def _quoted(self, node: str) -> str:
        return f"“{self.name(node)}”"

    def _all_quoted(self, nodes: list[str]) -> str:
        return in_prose([*map(self._quoted, nodes)])


def p_words(p_value: float) -> str:
    return "under 0.001" if p_value < 0.001 else f"{p_value:.3f}"
