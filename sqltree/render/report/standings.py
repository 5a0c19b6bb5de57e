"""A tree's groups ranked by their exact figures, and what its page says of those at the ends."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from sqltree.render.report import marks
from sqltree.render.report.bars import Bar, Bars
from sqltree.render.report.colours import MARK_COLOURS
from sqltree.render.report.disclosure import Mean, Rate
from sqltree.render.report.shown import ShownNode, ShownTree, TestedNode

_LONGEST_WHO = 125
"""In characters. With a longer rule, the answer would fill a phone's first screen."""
_MOST_BARS, _BARS_AT_EACH_END = 10, 4


class Standing(NamedTuple):
    """A leaf's figure, beside the overall one."""

    group: ShownNode
    figure: Rate | Mean
    gap: float
    """From the overall figure, before rounding."""
    is_clear: bool
    """Whether its interval leaves the overall figure out."""
    tested: TestedNode | None

    @property
    def mark(self) -> str:
        return marks.direction(self.gap) if self.is_clear else ""

    def bar(self, noun: str, start: str = "") -> Bar:
        group = self.group
        rough = f" {marks.LITTLE_DATA}" if group.has_little_data else ""
        return Bar(
            start + group.brief_label,
            self.figure.value,
            self.figure.text,
            note=f"Group {group.key}: {group.size} {noun}{rough}",
            mark=self.mark,
            colour=MARK_COLOURS[self.mark],
            node=group.key,
        )


@dataclass(frozen=True)
class Standings:
    """The leaves that may be shown, from the highest exact figure to the lowest."""

    shown: ShownTree
    ranked: Sequence[Standing]
    overall: Rate | Mean

    @classmethod
    def of(cls, shown: ShownTree, leaves: Sequence[Standing], overall: Rate | Mean) -> "Standings":
        """Of groups that tie, the largest stands nearest to its end."""
        ranked = sorted(leaves, key=lambda each: (-each.gap, -each.gap * each.group.weight))
        return cls(shown, ranked, overall)

    @property
    def ends(self) -> dict[str, Standing]:
        """The lowest and the highest. Empty unless some group stands clear of the whole."""
        if len(self.ranked) < 2 or not any(each.is_clear for each in self.ranked):
            return {}
        return {"lowest": self.ranked[-1], "highest": self.ranked[0]}

    @property
    def further(self) -> Standing | None:
        """The end that is further from the overall figure."""
        return max(self.ends.values(), key=lambda each: abs(each.gap), default=None)

    @property
    def lead(self) -> Standing | None:
        """The further end, if the answer can describe it."""
        further = self.further
        fits = further and further.is_clear and len(further.group.who) <= _LONGEST_WHO
        return further if fits else None

    def has_room_for(self, end: Standing) -> bool:
        """Whether the lines under the answer can describe it, and leave room for any caution."""
        return len(end.group.who) <= _LONGEST_WHO * (2.5 if end is self.further else 1.4)

    @property
    def answer(self) -> str:
        shown, overall = self.shown, self.overall.text
        if lead := self.lead:
            said = shown.says(lead.figure.text)
            return f"Among {lead.group.who}, {said}, against {overall} overall."
        if ends := self.ends:
            low, high = (each.figure.text for each in ends.values())
            return (
                f"The {shown.subject} runs from {low} in the lowest group to {high} in the "
                f"highest, against {overall} overall."
            )
        return f"Overall, {shown.says(overall)}, and no group stands clear of that."

    @property
    def drawn(self) -> Sequence[Standing]:
        """The groups that the chart has room for."""
        if len(self.ranked) <= _MOST_BARS:
            return self.ranked
        return [*self.ranked[:_BARS_AT_EACH_END], *self.ranked[-_BARS_AT_EACH_END:]]

    @property
    def bars(self) -> Bars | None:
        if len(self.ranked) < 2:
            return None
        bars = [each.bar(self.shown.noun) for each in self.drawn]
        if left_out := len(self.ranked) - len(bars):
            gap = f"{left_out:,} more groups lie between these"
            bars[_BARS_AT_EACH_END] = replace(bars[_BARS_AT_EACH_END], gap_before=gap)
        return Bars(
            f"The {self.shown.subject}, by group",
            bars,
            reference=Bar("Overall", self.overall.value, self.overall.text),
        )
