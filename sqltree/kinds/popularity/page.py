"""The report on a popularity forecast."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from sqltree.kinds.popularity.accuracy import ItemForecast, Judged, judged
from sqltree.model.columns import Wording
from sqltree.model.model import Model
from sqltree.model.notices import Notice
from sqltree.options.models import Page
from sqltree.outcomes.classification import performance
from sqltree.outcomes.classification.shown import ShownRates
from sqltree.render.report.charts import Chart
from sqltree.render.report.colours import SERIES
from sqltree.render.report.disclosure import Guard
from sqltree.render.report.pages import Article, page
from sqltree.render.report.shown import ShownNode, ShownTree
from sqltree.render.report.tables import PageTable
from sqltree.render.terminal import plural


class _Leaf(NamedTuple):
    """A leaf on the page, with its forecast and its colleges."""

    group: ShownNode
    rises: bool
    items: Sequence[ItemForecast]


def popularity_page(model: Model, options: Page, notices: Sequence[Notice]) -> Article:
    # Its rows are colleges' published scores, and no one's records.
    guard, title, noun = Guard(options.min_cell or 0), options.title, options.noun or "colleges"
    *groups, overall = everything = judged(model)
    worded = replace(
        model, columns=tuple(replace(c, wording=_wording(c.name)) for c in model.columns)
    )
    trees = [ShownRates(worded.only(i), guard, noun) for i in range(len(groups))]
    sections = [
        (group.group, shown, _leaves(shown, number))
        for number, (group, shown) in enumerate(zip(groups, trees, strict=True), 1)
    ]
    rising = sum(len(leaf.items) for *_, leaves in sections for leaf in leaves if leaf.rises)
    is_checked = not guard.hides(overall.n)
    curves = [(group.group, group.ranking) for group in groups if group.ranking.auc is not None]
    return page(
        "kinds/popularity/page.html",
        notices,
        title=title or f"Which {noun} will rise in {model.settings['forecast']}?",
        guard=guard,
        model=model,
        noun=noun,
        rising=rising,
        overall=overall,
        is_checked=is_checked,
        results=_results(everything if len(groups) > 1 else [overall], guard),
        confusion=performance.confusion_table(guard, ["did not rise", "rose"], overall.confusion),
        charts=[
            _histogram(model.figures["ratios"], guard, noun),
            performance.roc_chart(guard, curves),
            is_checked and _sweep(model.figures["right by min_split"], overall.n, guard),
        ],
        sections=sections,
    )


def _leaves(shown: ShownTree, tree_id: int) -> list[_Leaf]:
    """The leaves that have colleges in them, the likeliest to rise first."""
    model, items = shown.model, defaultdict(list)
    for forecast in model.details:
        if forecast.tree_id == tree_id:
            items[forecast.node_id].append(forecast)
    groups = {group.key: group for group in shown.leaves}
    return [
        _Leaf(groups[str(leaf.id)], bool(model.outcome.predicted_class(leaf)), items[leaf.id])
        for leaf in sorted(model.tree.leaves, key=model.outcome.predicted_value, reverse=True)
        if items[leaf.id] and str(leaf.id) in groups
    ]


def _results(groups: Sequence[Judged], guard: Guard) -> PageTable:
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

    header = ["Group", "Checked", "Tree right", "AUC of tree", "Majority guess right"]
    if groups[0].rule_right is not None:
        header += ["Single rule right", "AUC of single rule"]
    return PageTable(header, [row(group) for group in groups if group.n])


def _sweep(right: Mapping[str, float], n: int, guard: Guard) -> Chart:
    rates = {size: rate for size, hits in right.items() if (rate := guard.rate(hits, n))}
    return performance.accuracy_chart(
        "--min-split", list(rates), {"Test rows": [rate.value for rate in rates.values()]}
    )


def _wording(name: str) -> Wording:
    """The words for a feature, such as ratio_2."""
    what, _, lag = name.partition("_")
    return Wording(f"{what.capitalize()} {plural(int(lag), 'year')} before" if lag else name)


def _histogram(ratios: Mapping[str, float], guard: Guard, noun: str) -> Chart:
    shown = {
        float(start): guard.rounded(int(n)) for start, n in ratios.items() if not guard.hides(n)
    }
    half = (max(shown.values(), default=1) + 1) // 2
    chart = Chart(
        "The popularity change ratio",
        "Ratio in the training year",
        noun.capitalize(),
        "Above 0 is a rise. Ratios under -1 are drawn at -1.",
        [((ratio + 1) / 2, f"{ratio:g}") for ratio in (-1, -0.5, 0, 0.5, 1)],
        [(halves / 2, f"{half * halves:,}") for halves in range(3)],
    )
    for start, n in shown.items():
        chart.bar((start + 1) / 2, (start + 1.1) / 2, n / half / 2, SERIES[start < 0])
    return chart
