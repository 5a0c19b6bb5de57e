"""How a popularity model's forecast came out, from the counts that are stored with it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqltree.evaluate.roc import Ranking, ScoreGroup, ratio
from sqltree.model.model import Model, StoredFigures

OUTCOME_SERIES = ("did not rise", "rose")
"""In a model's figures: the forecast year's colleges, by 'tree/leaf'."""
_RULE_RIGHT, _RULE_AUC, _OVERALL = "single rule right", "single rule auc", "overall"
_BACKTEST = "backtest"


@dataclass(frozen=True)
class ItemForecast:
    """A college's leaf, and whether it rose. Trees are numbered from 1."""

    tree_id: int
    node_id: int
    item: str
    rose: bool | None


class Check(NamedTuple):
    """How all of one year's forecasts came out."""

    year: int
    others_found: int
    false_rises: int
    rises_missed: int
    rises_found: int
    guessed: int
    rule_right: int | None

    @property
    def n(self) -> int:
        return self.right + self.false_rises + self.rises_missed

    @property
    def right(self) -> int:
        return self.rises_found + self.others_found

    def side(self, rises: bool) -> tuple[int, int]:
        """Of those forecast to rise, or not to, how many rose and how many they are."""
        if rises:
            return self.rises_found, self.rises_found + self.false_rises
        return self.rises_missed, self.rises_missed + self.others_found


@dataclass(frozen=True)
class Judged:
    """How one group's forecasts, or all of them, came out."""

    group: str
    ranking: Ranking
    guessed: int
    """How many are right if each group's commoner training class is always guessed."""
    rule_right: float | None
    """How many the single rule `ratio_1 > 0` gets right. Version 0.1 did not store it."""
    rule_auc: float | None

    @property
    def n(self) -> int:
        return int(self.ranking.positives + self.ranking.negatives)

    @property
    def confusion(self) -> list[list[int]]:
        alarms, misses = map(int, self.ranking.mistakes(0.5))
        negatives, positives = int(self.ranking.negatives), int(self.ranking.positives)
        return [[negatives - alarms, alarms], [misses, positives - misses]]

    @property
    def right(self) -> int:
        return self.n - int(sum(self.ranking.mistakes(0.5)))

    @property
    def accuracy(self) -> float | None:
        return ratio(self.right, self.n)

    @property
    def rule_accuracy(self) -> float | None:
        return None if self.rule_right is None else ratio(self.rule_right, self.n)

    @property
    def majority_accuracy(self) -> float | None:
        return ratio(self.guessed, self.n)

    def figures(self) -> dict[str, object]:
        names = "n", "accuracy", "majority_accuracy", "rule_accuracy", "rule_auc", "confusion"
        return {name: getattr(self, name) for name in names} | {"auc": self.ranking.auc}


def judged(model: Model) -> list[Judged]:
    """How the forecasts came out in each group, and then in all together."""
    groups = []
    for number, tree in enumerate(model.trees, 1):
        leaves = []
        for leaf in tree.leaves:
            others, rose = (int(model.figures[s][f"{number}/{leaf.id}"]) for s in OUTCOME_SERIES)
            leaves.append(ScoreGroup(model.outcome.predicted_value(leaf), rose, others))
        ranking = Ranking.of(leaves)
        guessed = (
            ranking.positives if model.outcome.predicted_class(tree.root) else ranking.negatives
        )
        groups.append(Judged(tree.label, ranking, int(guessed), *_rule(model, str(number))))
    ranking = Ranking.of(each for group in groups for each in group.ranking.groups)
    guessed = sum(group.guessed for group in groups)
    return [*groups, Judged(_OVERALL, ranking, guessed, *_rule(model, _OVERALL))]


def own_check(model: Model) -> Check:
    """The forecasts against the scores of their own year, of which there may be none."""
    overall = judged(model)[-1]
    (others_found, false_rises), (missed, found) = overall.confusion
    rule_right = None if overall.rule_right is None else int(overall.rule_right)
    year = int(model.settings["forecast"])
    return Check(year, others_found, false_rises, missed, found, overall.guessed, rule_right)


def backtest(model: Model) -> Check | None:
    """How the same method did a year earlier. Only a forecast that has no scores yet stores it."""
    stored = model.figures.get(_BACKTEST)
    return Check(*(int(stored[name]) for name in Check._fields)) if stored else None


def backtest_figures(earlier: Model) -> StoredFigures:
    """What a model stores of the forecast for the year before its own."""
    check = own_check(earlier)
    return {_BACKTEST: check._asdict()} if check.n else {}


def single_rule_figures(rankings: Sequence[Ranking]) -> StoredFigures:
    """What a model stores of the single rule, from each group's ranking by `ratio_1`."""
    named = {str(number): ranking for number, ranking in enumerate(rankings, 1)}
    named[_OVERALL] = Ranking.of(group for ranking in rankings for group in ranking.groups)
    right = {
        name: sum(g.positives if g.score > 0 else g.negatives for g in ranking.groups)
        for name, ranking in named.items()
    }
    areas = {name: ranking.auc for name, ranking in named.items() if ranking.auc is not None}
    return {_RULE_RIGHT: right} | ({_RULE_AUC: areas} if areas else {})


def _rule(model: Model, name: str) -> tuple[float | None, float | None]:
    right, area = (model.figures.get(series, {}).get(name) for series in (_RULE_RIGHT, _RULE_AUC))
    return right, area
