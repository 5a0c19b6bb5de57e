"""The report on a popularity forecast."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from sqltree.kinds.popularity.accuracy import (
    Check,
    ItemForecast,
    Judged,
    backtest,
    judged,
    own_check,
)
from sqltree.model.columns import Wording
from sqltree.model.model import Model
from sqltree.model.notices import Notice
from sqltree.model.values import fold
from sqltree.model.wording import in_prose
from sqltree.options.models import Page
from sqltree.outcomes.classification import performance
from sqltree.outcomes.classification.shown import ShownRates
from sqltree.render.report.bars import Bar, Bars
from sqltree.render.report.charts import Chart
from sqltree.render.report.colours import SERIES
from sqltree.render.report.disclosure import Guard
from sqltree.render.report.pages import Article, page
from sqltree.render.report.shown import ShownNode, ShownTree
from sqltree.render.report.tables import PageTable
from sqltree.render.terminal import plural

_GROUPS_NAMED = 3


class _Leaf(NamedTuple):
    """A leaf on the page, with its forecast, its colleges, and how those with a score did."""

    group: ShownNode
    rises: bool
    items: Sequence[ItemForecast]
    rose: int
    checked: int

    @property
    def was_mostly_wrong(self) -> bool:
        wrong = self.checked - self.rose if self.rises else self.rose
        return 2 * wrong > self.checked


def popularity_page(model: Model, options: Page, notices: Sequence[Notice]) -> Article:
    guard, title, noun = Guard.of(options.min_cell), options.title, str(options.noun)
    *groups, overall = everything = judged(model)
    score = model.settings["value"].replace("_", " ")
    worded = replace(
        model, columns=tuple(replace(c, wording=_wording(c.name, score)) for c in model.columns)
    )
    trees = [ShownRates(worded.only(i), guard, noun) for i in range(len(groups))]
    sections = [
        (group.group, shown, _leaves(shown, number))
        for number, (group, shown) in enumerate(zip(groups, trees, strict=True), 1)
    ]
    rising = {
        label: [each for leaf in leaves if leaf.rises for each in leaf.items]
        for label, _, leaves in sections
    }
    is_checked = not guard.hides(overall.n)
    check = own_check(model) if is_checked else backtest(model)
    if check and guard.hides(check.n):
        check = None
    curves = [(group.group, group.ranking) for group in groups if group.ranking.auc is not None]
    labels = [group.group for group in groups]
    return page(
        "kinds/popularity/page.html",
        notices,
        title=title or f"Which {noun} will rise in {model.settings['forecast']}?",
        guard=guard,
        model=model,
        noun=noun,
        score=score,
        colours=SERIES,
        groups=in_prose(labels) if len(labels) <= _GROUPS_NAMED else f"{len(labels)} groups",
        colleges=_distinct(model.details),
        rising=_distinct(chain.from_iterable(rising.values())),
        rising_in={label: len(some) for label, some in rising.items()},
        by_group=_by_group(rising, guard),
        overall=overall,
        is_checked=is_checked,
        check=check,
        outcome_bars=check and _outcome_bars(check, guard),
        results=results_table(everything, guard),
        confusion=performance.confusion_table(guard, ["did not rise", "rose"], overall.confusion),
        charts=[
            _histogram(model.figures["ratios"], guard),
            performance.roc_chart(guard, curves),
            is_checked and _sweep(model.figures["right by min_split"], overall.n, guard),
        ],
        sections=sections,
    )


def _distinct(forecasts: Iterable[ItemForecast]) -> int:
    """The colleges among some forecasts. A college has one in each of its groups."""
    return len({fold(each.item) for each in forecasts})


def _by_group(rising: Mapping[str, Sequence[ItemForecast]], guard: Guard) -> str:
    """The end of the answer, which says in which groups the colleges are forecast to rise."""
    forecasts = list(chain.from_iterable(rising.values()))
    if len(rising) == 1 or not forecasts:
        return ""
    if len(rising) > _GROUPS_NAMED:
        return ", in at least one group"
    counts = in_prose([f"{guard.size(len(some))} in {label}" for label, some in rising.items()])
    several = "both" if len(rising) == 2 else "several"
    return f": {counts}" + (f", some in {several}" if _distinct(forecasts) < len(forecasts) else "")


def _leaves(shown: ShownTree, tree_id: int) -> list[_Leaf]:
    """The leaves that have colleges in them, the likeliest to rise first."""
    model, items = shown.model, defaultdict(list)
    for forecast in model.details:
        if forecast.tree_id == tree_id:
            items[forecast.node_id].append(forecast)
    groups = {group.key: group for group in shown.leaves}
    return [
        _Leaf(
            groups[str(leaf.id)],
            rises=bool(model.outcome.predicted_class(leaf)),
            items=items[leaf.id],
            rose=sum(each.rose is True for each in items[leaf.id]),
            checked=sum(each.rose is not None for each in items[leaf.id]),
        )
        for leaf in sorted(model.tree.leaves, key=model.outcome.predicted_value, reverse=True)
        if items[leaf.id] and str(leaf.id) in groups
    ]


def _outcome_bars(check: Check, guard: Guard) -> Bars:
    """How often a rise came, where one was forecast and where none was."""
    sides = (
        ("Forecast to rise", *check.side(rises=True), SERIES[0]),
        ("Forecast not to rise", *check.side(rises=False), SERIES[1]),
    )
    bars = [
        Bar(label, rate.value, f"{rate.text} rose", f"{guard.size(n)} forecasts", colour=colour)
        for label, rose, n, colour in sides
        if (rate := guard.rate(rose, n))
    ]
    return Bars(f"What happened in {check.year}", bars)


def results_table(groups: Sequence[Judged], guard: Guard) -> PageTable:
    """A row for each of `judged`'s groups that has scores. A lone group is given once."""

    def row(group: Judged) -> list[str]:
        cells = [
            group.group,
            guard.size(group.n),
            guard.percent(group.right, group.n),
            performance.format_auc(guard, group.ranking, group.ranking.auc),
            guard.percent(group.guessed, group.n),
        ]
        if group.rule_right is not None:
            cells.append(guard.percent(group.rule_right, group.n))
            cells.append(performance.format_auc(guard, group.ranking, group.rule_auc))
        return cells

    header = ["Group", "Forecasts checked", "Tree right", "AUC of tree", "Majority guess right"]
    if groups[0].rule_right is not None:
        header += ["Single rule right", "AUC of single rule"]
    shown = groups if len(groups) > 2 else groups[-1:]
    return PageTable(header, [row(group) for group in shown if group.n])


def _sweep(right: Mapping[str, float], n: int, guard: Guard) -> Chart:
    rates = {size: rate for size, hits in right.items() if (rate := guard.rate(hits, n))}
    return performance.accuracy_chart(
        "--min-split", list(rates), {"Test rows": [rate.value for rate in rates.values()]}
    )


def _wording(name: str, score: str) -> Wording:
    """The words for a feature, such as ratio_2."""
    what, _, lag = name.partition("_")
    words = "Gain in rank" if what == "ratio" else score[:1].upper() + score[1:]
    return Wording(f"{words} {plural(int(lag), 'year')} before" if lag else name)


def _histogram(ratios: Mapping[str, float], guard: Guard) -> Chart:
    shown = {
        float(start): guard.rounded(int(n)) for start, n in ratios.items() if not guard.hides(n)
    }
    half = (max(shown.values(), default=1) + 1) // 2
    chart = Chart(
        "Gains in rank, in the training year",
        "Gain in rank (the popularity change ratio)",
        "Number",
        "Above 0 is a rise. Gains under -1 are drawn at -1.",
        [((ratio + 1) / 2, f"{ratio:g}") for ratio in (-1, -0.5, 0, 0.5, 1)],
        [(halves / 2, f"{half * halves:,}") for halves in range(3)],
    )
    for start, n in shown.items():
        chart.bar((start + 1) / 2, (start + 1.1) / 2, n / half / 2, SERIES[start < 0])
    return chart
