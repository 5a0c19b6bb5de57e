"""A timeline as it may be shown, for the terminal, the page and the workbook alike."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from sqltree.evaluate.incidence import Curve
from sqltree.render.clock import Clock, Period, format_time, periods
from sqltree.render.report.disclosure import Guard, Rate
from sqltree.render.report.shown import ShownTree

LEFT, GRADUATED = "left", "graduated"
"""The endings of a cohort. Only events of these names are put as verbs."""

_SETTLED = 0.97
"""The scale ends once each curve has reached this much of its last value."""
_MILESTONES = 4, 6
"""In years."""
_RANKED_SHARE = 0.8
"""The groups are ranked at a time for which this share of them have a figure."""
_MOST_COLUMNS = 8

Cell = str | float | Rate | None


@dataclass(frozen=True)
class Line:
    """One event's curve in one group, for as long as enough rows remain."""

    curve: Curve
    guard: Guard
    last: float

    @classmethod
    def of(cls, curve: Curve, guard: Guard) -> "Line | None":
        times = curve.time[curve.at_risk >= max(guard.min_cell, 1)]
        return cls(curve, guard, float(times[-1])) if len(times) else None

    @property
    def n(self) -> int:
        return int(self.curve.at_risk[0])

    @property
    def total(self) -> float:
        return self.curve.share_by(self.last)

    @property
    def settling_time(self) -> float:
        return float(self.curve.time[self.curve.share >= _SETTLED * self.total][0])

    def rise(self, period: Period) -> float:
        """The exact share that had the event in a period."""
        return self.curve.share_by(period.end) - self.curve.share_by(period.start)

    def by(self, time: float) -> Rate | None:
        return self._rate(self.curve.share_by(time)) if time <= self.last else None

    def during(self, period: Period) -> Rate | None:
        return self._rate(self.rise(period)) if period.end <= self.last else None

    def peak(self, among: Sequence[Period]) -> Period | None:
        """The period with the most events, unless there is a tie or they are too few to show."""
        ranked = sorted((p for p in among if p.end <= self.last), key=self.rise, reverse=True)
        if len(ranked) < 2 or self.rise(ranked[0]) - self.rise(ranked[1]) < 1e-9:
            return None
        return None if self.guard.hides(round(self.rise(ranked[0]) * self.n)) else ranked[0]

    def _rate(self, share: float) -> Rate | None:
        return self.guard.rate(share * self.n, self.n)


class Group(NamedTuple):
    """A leaf, or all the rows, with a line for each event that can be shown."""

    node_id: int
    rule: str
    n: int
    lines: Mapping[str, Line]

    def by(self, event: str, time: float) -> Rate | None:
        return self.lines[event].by(time) if event in self.lines else None


class Milestone(NamedTuple):
    """An event, and a time by which its share is given."""

    event: str
    time: float


@dataclass(frozen=True)
class ShownTimeline:
    """The curves under the rules for small groups, with the times that are worth giving."""

    tree: ShownTree
    incidence: Sequence[Curve]
    events: Mapping[str, int]
    """The rows that had each."""
    names: Mapping[str, str]
    """Each event in the reader's words."""
    clock: Clock
    is_cohort: bool = False
    has_lost_some: bool = False
    """Whether some students had gone before the checkpoint, and so are in no curve."""

    @cached_property
    def whole(self) -> Group:
        return self._groups[self.tree.model.tree.root.id]

    @cached_property
    def main(self) -> str:
        """The event that the answer is about: leaving, or else the commonest."""
        lines = self.whole.lines
        return self.called(LEFT) or max(lines, key=lambda event: lines[event].total)

    def called(self, name: str) -> str | None:
        """The event of that name, if it is shown."""
        return next((e for e in self.whole.lines if self.names[e].casefold() == name), None)

    @cached_property
    def steps(self) -> list[Period]:
        """The periods to list. A few very late rows must not squeeze those that matter."""
        lines = self.whole.lines.values()
        first, last = min(line.curve.time[0] for line in lines), max(line.last for line in lines)
        end = max(line.settling_time for line in lines)
        years = self.clock.years(last)
        if years:
            # To the end of that year, and at least of the last milestone.
            later = (time for time in years[max(_MILESTONES) - 1 :] if time >= end)
            end = next(later, last)
        return periods(self.clock.steps(min(first, 1) if self.clock.unit else first, end, last))

    @property
    def end(self) -> float:
        return self.steps[-1].end

    @property
    def is_by_year(self) -> bool:
        """Whether each step is a year."""
        return math.isclose(self.steps[-1].length, self.clock.per_year or math.inf)

    @cached_property
    def long_steps(self) -> list[Period]:
        """The years, if the main event is known for two or more, and otherwise the steps."""
        years = self.clock.years(self.end)
        is_by_year = len(years) > 1 and years[1] <= self.whole.lines[self.main].last
        return periods(years) if is_by_year else self.steps

    def milestones(self, event: str) -> list[Milestone]:
        """Four and six years, or where neither is known, the last time that is."""
        last = min(self.whole.lines[event].last, self.end)
        years = self.clock.years(last)
        times = [years[year - 1] for year in _MILESTONES if year <= len(years)]
        reached = [step.end for step in self.steps if step.end <= last] or [last]
        return [Milestone(event, time) for time in times or reached[-1:]]

    @cached_property
    def key_figures(self) -> list[Milestone]:
        """The main event early and in the end, and the milestones of graduating or the rest."""
        final = self.milestones(self.main)[-1]
        peak = self.whole.lines[self.main].peak(self.long_steps)
        early = [Milestone(self.main, peak.end)] if peak and peak.end < final.time else []
        others = [event for event in self.whole.lines if event != self.main]
        others.sort(key=lambda event: (event != self.called(GRADUATED), -self.events[event]))
        if len(others) > 1 and not self.called(GRADUATED):
            return [*early, final, *(self.milestones(event)[-1] for event in others[:2])]
        if not others:
            return list(dict.fromkeys([*early, *self.milestones(self.main)]))
        return [*early, final, *self.milestones(others[0])]

    @cached_property
    def leaves(self) -> list[Group]:
        """The groups that can be shown, in the tree's order."""
        groups = (group for group in self._groups.values() if group is not self.whole)
        return [group for group in groups if group.rule and group.lines]

    @cached_property
    def ranked_by(self) -> Milestone:
        """The latest time, up to the main event's milestone, that most of the groups reach."""
        final = self.milestones(self.main)[-1]
        earlier = [step.end for step in self.long_steps if step.end < final.time]
        for time in reversed([*earlier, final.time]):
            reached = sum(bool(group.by(self.main, time)) for group in self.leaves)
            if reached >= _RANKED_SHARE * len(self.leaves):
                return Milestone(self.main, time)
        return final

    @cached_property
    def ranked(self) -> list[Group]:
        """The groups by their exact share, highest first. Those without one come last."""
        event, time = self.ranked_by

        def share(group: Group) -> float:
            return group.lines[event].curve.share_by(time) if group.by(event, time) else -1

        return sorted(self.leaves, key=share, reverse=True)

    @property
    def group_figures(self) -> list[Milestone]:
        """What is given of each group, starting with what ranks them."""
        return list(dict.fromkeys([self.ranked_by, *self.key_figures]))

    @property
    def is_any_hidden(self) -> bool:
        return len(self.leaves) < len(self._groups) - 1 or len(self.whole.lines) < len(self.events)

    def heading(self, milestone: Milestone) -> str:
        """Such as "Graduated within four years"."""
        return f"{self.title(milestone.event)} {self.clock.by(milestone.time)}"

    def title(self, event: str) -> str:
        name = self.names[event]
        return name.capitalize() if name.casefold() in (LEFT, GRADUATED) else f"“{name}”"

    def over_time(self) -> list[dict[str, Cell]]:
        """A row for each step: the main event's share in it, and every event's so far."""
        lines = {self.main: self.whole.lines[self.main], **self.whole.lines}
        heading, unit = self.clock.heading, 1.0
        if self.is_by_year and self.clock.per_year:
            heading, unit = "Years", self.clock.per_year
        return [
            {
                heading: round(step.end / unit, 12),
                self.rise_heading: lines[self.main].during(step),
                **{f"{self.title(e)} so far": line.by(step.end) for e, line in lines.items()},
            }
            for step in self.steps
        ]

    @property
    def rise_heading(self) -> str:
        is_by_term = self.clock.unit == "terms" and self.steps[-1].length == 1
        when = "that term" if is_by_term else "since the row above"
        return f"{self.title(self.main)} {'that year' if self.is_by_year else when}"

    def groups_over_time(self) -> list[dict[str, Cell]]:
        """A row for each group and event, with its share at a few times."""
        ends = [step.end for step in self.long_steps]
        every = math.ceil(len(ends) / _MOST_COLUMNS)
        times = {
            self.clock.length(time).capitalize() or f"By {format_time(time)}": time
            for time in ends[every - 1 :: every]
        }
        rows = []
        for group in self.ranked:
            for event, line in group.lines.items():
                row: dict[str, Cell] = {"Group": group.node_id, "Outcome": self.names[event]}
                rows.append(row | {heading: line.by(time) for heading, time in times.items()})
        return rows

    @cached_property
    def _groups(self) -> dict[int, Group]:
        guard, lines = self.tree.guard, defaultdict[int, dict[str, Line]](dict)
        for curve in self.incidence:
            if not guard.hides(self.events[curve.event]) and (line := Line.of(curve, guard)):
                lines[curve.node_id][curve.event] = line
        sizes = {curve.node_id: curve.n for curve in self.incidence}
        return {
            node: Group(node, self.tree.rule_of(node), n, lines[node]) for node, n in sizes.items()
        }
