"""What a list of the lowest or the highest scores would have caught."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from sqltree.evaluate.roc import ratio
from sqltree.model.model import Model
from sqltree.model.outcomes import CallList, Outcomes


class Caught(NamedTuple):
    """Of the class that the list looks for. Rows tied at the cut share its last places evenly."""

    n: int
    label: str
    caught: float
    precision: float
    recall: float | None
    by_chance: float
    """What as many rows drawn at random would have caught."""
    cutoff: float
    tied: int


def listed_shares(model: Model, sizes: Mapping[int, int], wanted: CallList) -> dict[int, float]:
    """For each of these leaves, the share of its rows that is on the list."""
    score = {leaf: model.classes.probability(model.tree.node(leaf)) for leaf in sizes}
    tied = Counter[float]()
    for leaf, n in sizes.items():
        tied[score[leaf]] += n
    shares, room = {}, wanted.size
    for value in sorted(+tied, reverse=not wanted.is_lowest):
        shares[value], room = min(1, room / tied[value]), max(0, room - tied[value])
    return {leaf: shares.get(value, 0) for leaf, value in score.items()}


def caught(model: Model, outcomes: Outcomes, wanted: CallList) -> Caught:
    sizes = {leaf: sum(counts) for leaf, counts in outcomes.counts.items()}
    shares, sought = listed_shares(model, sizes, wanted), int(not wanted.is_lowest)
    hits = sum(shares[leaf] * counts[sought] for leaf, counts in outcomes.counts.items())
    n, total = min(wanted.size, outcomes.n), sum(c[sought] for c in outcomes.counts.values())
    scores = (model.classes.probability(model.tree.node(i)) for i in shares if shares[i])
    tied = sum(sizes[leaf] for leaf, share in shares.items() if 0 < share < 1)
    rates = hits / n, ratio(hits, total), n * total / outcomes.n
    return Caught(n, outcomes.labels[sought], hits, *rates, (min if sought else max)(scores), tied)
