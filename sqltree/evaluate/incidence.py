"""Cumulative incidence of competing events.

The estimator is Aalen and Johansen's, unless it is known how long each row could have been seen.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sqltree.model.rates import Z_95

Floats = NDArray[np.float64]

CENSORED = -1
"""In place of an event's number, for rows that were observed to have none."""
ENDING = np.dtype(
    [
        ("leaf", np.int64),
        ("time", np.float64),
        ("event", np.int64),
        ("followed", np.float64),
        ("rows", np.int64),
        ("weight", np.float64),
        ("squared_weight", np.float64),
    ]
)
"""The rows of one leaf whose observation ended at one time in one way, with their sums.

`followed` is the time at which their records end, whatever became of them, if that is known.
"""
Endings = NDArray[np.void]

_MOST_POINTS = 100_000


class Point(NamedTuple):
    """The share of a node's rows that have had an event by some time, and its 95% interval."""

    node_id: int
    event: str
    time: float
    share: float
    ci_low: float
    ci_high: float
    at_risk: int
    """The rows still observed just before that time."""


@dataclass(frozen=True, eq=False)
class Curve:
    """One event's incidence in one node: the fields of its points, in order of time."""

    node_id: int
    event: str
    time: Floats
    share: Floats
    ci_low: Floats
    ci_high: Floats
    at_risk: NDArray[np.int64]
    n: int
    """The node's rows, some of which may be too recent for this curve."""

    def points(self) -> Iterator[Point]:
        columns = self.time, self.share, self.ci_low, self.ci_high, self.at_risk
        for time, *figures in zip(*(column.tolist() for column in columns), strict=True):
            plain_time = int(time) if time.is_integer() else time
            yield Point(self.node_id, self.event, plain_time, *figures)

    def share_by(self, time: float) -> float:
        reached = np.searchsorted(self.time, time, side="right")
        return float(self.share[reached - 1]) if reached else 0


def incidence_curves(
    endings: Endings, root: int, events: Sequence[str], delays: Sequence[int] | None = None
) -> list[Curve]:
    """Each event's curve in the root, and then in each leaf that has rows.

    A curve has a point at each of its node's times. Where that would make too many, it has only
    its first, its last and those at which it rises, from which the rest can be read.

    `delays` are for times in whole terms, with `followed`: the terms until each event is known.
    """
    by_leaf = np.sort(endings, order=["leaf", "time", "event"])
    leaves, starts = np.unique(by_leaf["leaf"], return_index=True)
    of_leaves = dict(zip(leaves.tolist(), np.split(by_leaf, starts[1:]), strict=True))
    nodes = {root: by_leaf} | of_leaves
    times = sum(len(np.unique(own["time"])) for own in nodes.values())
    steps_only = times * len(events) > _MOST_POINTS
    curves: list[Curve] = []
    for node, own in nodes.items():
        n = int(own["rows"].sum())
        if delays is None:
            curves += _node_curves(node, n, own, events, steps_only)
            continue
        for number, (event, delay) in enumerate(zip(events, delays, strict=True)):
            if len(alone := _one_event(own, number, delay)):
                curves += _node_curves(node, n, alone, [event], steps_only)
    return curves


def _one_event(endings: Endings, number: int, delay: int) -> Endings:
    """The endings with this event alone, in which every other row stays at risk while followed.

    Censoring a student at their last term would take them to go on as those who stayed did, though
    many have left. The last `delay` terms of the records cannot yet tell of the event.
    """
    alone, known_until = endings.copy(), endings["followed"] - delay
    has_event = (endings["event"] == number) & (endings["time"] <= known_until)
    alone["event"] = np.where(has_event, 0, CENSORED)
    alone["time"] = np.where(has_event, endings["time"], known_until)
    alone = alone[alone["time"] >= 1]
    # Endings of no rows give the curve a point in every term.
    terms = np.zeros(int(alone["time"].max(initial=0)), ENDING)
    terms["time"], terms["event"] = np.arange(1, len(terms) + 1), CENSORED
    return np.concatenate([alone, terms])


def _node_curves(
    node_id: int, n: int, endings: Endings, events: Sequence[str], steps_only: bool
) -> Iterator[Curve]:
    """Each event's curve. Rows that are censored at a time are at risk of that time's events."""
    times, time_index = np.unique(endings["time"], return_inverse=True)

    def by_time(amounts: Floats) -> Floats:
        return np.bincount(time_index, amounts).astype(float)

    weights, is_censored = endings["weight"], endings["event"] == CENSORED
    rows_at_risk = _from_here_on(by_time(endings["rows"])).astype(np.int64)
    at_risk = _from_here_on(by_time(weights))
    ended = by_time(weights * ~is_censored)
    # A sum, since a difference would lose light rows among heavy ones.
    survivors = np.append(at_risk[1:], 0) + by_time(weights * is_censored)
    survival_before = np.append(1, np.cumprod(survivors / at_risk)[:-1])
    per_survivor = np.divide(1, survivors, out=np.zeros_like(ended), where=survivors > 0)
    greenwood = ended * per_survivor / at_risk
    squares = endings["squared_weight"]
    later_squares = np.append(_from_here_on(by_time(squares))[1:], 0)
    effective = float(at_risk[0] ** 2 / squares.sum())

    for number, event in enumerate(events):
        is_own = endings["event"] == number
        own = by_time(weights * is_own)
        rise = survival_before * own / at_risk
        share = np.cumsum(rise)
        # A row's influence on the share by a later time is `level - slope * share`. The sum of
        # its squares is the linearised variance: without weights, Marubini and Valsecchi's.
        level, slope = -np.cumsum(rise / at_risk + greenwood * share), -np.cumsum(greenwood)
        variance = later_squares * (level - slope * share) ** 2
        jump = per_survivor[time_index] * ~is_censored
        own_jump = (survival_before / at_risk)[time_index] * is_own
        level = level[time_index] + jump * share[time_index] + own_jump
        slope = slope[time_index] + jump
        for factor, product in ((1, level**2), (-2 * share, level * slope), (share**2, slope**2)):
            variance += factor * np.cumsum(by_time(squares * product))
        low, high = _interval(share, np.maximum(variance, 0), effective)
        kept = (own > 0) | (not steps_only)
        kept[[0, -1]] = True
        yield Curve(
            node_id, event, times[kept], share[kept], low[kept], high[kept], rows_at_risk[kept], n
        )


def _from_here_on(amounts: Floats) -> Floats:
    return np.cumsum(amounts[::-1])[::-1]


def _interval(share: Floats, variance: Floats, effective: float) -> tuple[Floats, Floats]:
    """The 95% interval on the log-log scale, which keeps it between 0 and 1.

    A share of 0 or 1 has no variance, and gets Wilson's interval for the `effective` rows.
    """
    is_none, is_all = share <= 0, share >= 1 - 1e-12
    is_inside = ~(is_none | is_all)
    inside, width = share[is_inside], np.zeros_like(share)
    width[is_inside] = Z_95 * np.sqrt(variance[is_inside]) / np.abs(inside * np.log(inside))
    width, margin = np.minimum(width, 50), Z_95**2 / (effective + Z_95**2)
    low = np.where(is_all, 1 - margin, share ** np.exp(width))
    return low, np.where(is_none, margin, share ** np.exp(-width))
