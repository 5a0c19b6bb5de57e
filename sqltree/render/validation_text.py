"""A validation for the terminal."""

from collections.abc import Mapping, Sequence
from typing import Any

from sqltree.evaluate.comparison import Compared
from sqltree.evaluate.validation import Figures, Runs, Validation
from sqltree.render.evaluation_text import area
from sqltree.render.terminal import percent, table
from sqltree.render.tree_text import single_node_advice

_HEADER = (
    *("AUC", "95% interval", "Brier", "leaves", "rejected"),
    *("train error", "test error", "predicted", "actual"),
)
_RATES = ("rejected_fraction", "train_error", "test_error", "predicted_rate", "actual_rate")
_SPLITS_SHOWN = 10
_BAR = 30


def validation_text(validation: Validation) -> str:
    runs, trees = validation.runs, len(validation.models)
    rows = [[run.train, run.test, f"{run.result.n:,}", *_cells(run.figures)] for run in runs]
    rows.append(["average", "", "", *_cells(validation.average)])
    errors = [
        [*names, f"{threshold:.2f}", *map(percent, rates)]
        for *names, thresholds in [
            *((run.train, run.test, run.result.thresholds) for run in runs),
            ("average", "", validation.thresholds),
        ]
        for threshold, *rates in thresholds
    ]
    sections = [
        table(["train", "test", "test rows", *_HEADER], rows),
        table(["train", "test", "threshold", "misclassified", "FPR", "FNR"], errors),
    ]
    sections += [
        recurring_table("column", validation, False),
        recurring_table("question", validation, True),
    ]
    if stumps := [model for model in validation.models if len(model.tree.nodes) == 1]:
        sections.append(
            f"In {len(stumps)} of {trees} {stumps[0].noun}s: {single_node_advice(stumps[0])}"
        )
    return "\n\n".join(filter(None, sections))


def recurring_table(
    title: str, validation: Runs[Any], exact: bool, most: int = _SPLITS_SHOWN
) -> str:
    models, found = validation.models, validation.recurring(exact=exact)[:most]
    rows = ([each.split, f"{each.trees} of {len(models)}", each.at_root] for each in found)
    first = "first" if models[0].totals else "at the root"
    return table([title, f"in {models[0].noun}s", first], rows) if found else ""


def sweep_text(setting: str, validations: Mapping[str, Validation]) -> str:
    averages = {label: validation.average for label, validation in validations.items()}
    rows = ([label, *_cells(figures)] for label, figures in averages.items())
    accuracy = {label: figures["accuracy"] or 0 for label, figures in averages.items()}
    return f"{table([setting, *_HEADER], rows)}\n\n{accuracy_bars(setting, accuracy)}"


def comparison_text(labels: Sequence[str], learners: Sequence[Compared]) -> str:
    per_class = [f"{rate} {label}" for label in labels for rate in ("TP", "FP")]
    rows = (
        [
            each.learner,
            percent(each.accuracy),
            area(each.auc),
            "-" if each.size is None else f"{each.size:.1f}",
            percent(each.unclassified),
            f"{each.seconds:.1f}",
            *(percent(rate) for i in range(len(labels)) for rate in each.rates(i)),
        ]
        for each in learners
    )
    header = [
        "learner",
        "accuracy",
        "AUC",
        "leaves or rules",
        "unclassified",
        "seconds",
        *per_class,
    ]
    bars = accuracy_bars("learner", {each.learner: each.accuracy for each in learners})
    return f"{table(header, rows)}\n\n{bars}"


def accuracy_bars(title: str, accuracy: Mapping[str, float]) -> str:
    """The axis starts just under the lowest figure, and says so."""
    start, end = max(0, min(accuracy.values()) - 0.02), max(accuracy.values())
    rows = (
        [label, percent(value), "#" * round(_BAR * (value - start) / (end - start or 1))]
        for label, value in accuracy.items()
    )
    return table([title, "accuracy", f"from {percent(start)}"], rows)


def _cells(figures: Figures) -> list[str]:
    low, high = figures["auc_low"], figures["auc_high"]
    return [
        area(figures["auc"]),
        "-" if low is None else f"{area(low)} to {area(high)}",
        f"{figures['brier']:.3f}",
        f"{figures['leaves']:.1f}".removesuffix(".0"),
        *(percent(figures[name]) for name in _RATES),
    ]
