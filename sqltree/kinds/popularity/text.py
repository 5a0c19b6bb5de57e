"""Popularity forecasts for the terminal."""

from collections.abc import Mapping, Sequence
from typing import Any

from sqltree.kinds.popularity.accuracy import Judged, backtest
from sqltree.model.model import Model
from sqltree.outcomes.classification.text import format_auc
from sqltree.render.terminal import percent, table

COUNTED = {
    "panel": "in the panel that ranks are taken against",
    "tied_scores": "scores tied, and given their mid-rank",
    "repeated_keys": "keys repeated, and given their lowest score",
    "with_gaps": "forecast despite gaps in their years",
    "new": "new in the forecast year, so not forecast",
    "blank_rows": "rows left out for a blank",
    "skipped_groups": "groups with too few years",
}


def popularity_text(model: Model, groups: Sequence[Judged]) -> str:
    year, counts = model.settings["forecast"], model.figures["counts"]
    sections = [
        f"{model.reference}: which will rise in {year}, "
        f"from up to {model.settings['window']} years of {model.source.table}",
        table(
            ["", ""], ([f"{counts[name]:,.0f}", words] for name, words in COUNTED.items())
        ).lstrip("\n"),
    ]
    if not groups[-1].n:
        unchecked = f"There are no scores for {year} yet to check it against."
        if check := backtest(model):
            right, rule, guess = (
                percent((n or 0) / check.n) for n in (check.right, check.rule_right, check.guessed)
            )
            unchecked += (
                f"\nFor {check.year}, the same method was right in {right} of {check.n:,} "
                f"forecasts, the single rule in {rule} and the majority guess in {guess}."
            )
        return "\n\n".join([*sections, unchecked])
    rows = (
        [
            group.group,
            group.n,
            percent(group.accuracy),
            format_auc(group.ranking.auc),
            percent(group.majority_accuracy),
            percent(group.rule_accuracy),
            format_auc(group.rule_auc),
            *(count for row in reversed(group.confusion) for count in reversed(row)),
        ]
        for group in groups
    )
    header = "group", "checked", "accuracy", "AUC", "majority guess", "single rule", "its AUC"
    confusion = "rises found", "rises missed", "false rises", "others found"
    rule = "The single rule forecasts a rise where ratio_1 > 0. Its AUC ranks by ratio_1."
    return "\n\n".join([*sections, table([*header, *confusion], rows), rule])


def forecasts_text(rows: Sequence[Mapping[str, Any]]) -> str:
    names = [name for name in rows[0] if name not in ("rule", "node_id", "model", "version")]

    def cell(name: str, value: Any) -> object:
        return percent(value) if name == "probability" else "" if value is None else value

    return table(
        [*names, "rule"], ([*(cell(n, row[n]) for n in names), row["rule"]] for row in rows)
    )


def baselines_text(baselines: Sequence[Mapping[str, Any]]) -> str:
    rows = [
        [each["baseline"], percent(each["accuracy"]), format_auc(each["mean_auc"])]
        for each in baselines
    ]
    return (
        table(["baseline, on fetched rows", "accuracy", "groups' mean AUC"], rows) if rows else ""
    )
