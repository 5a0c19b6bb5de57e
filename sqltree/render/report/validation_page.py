"""The reports on a validation, a sweep, and a comparison of learners."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

from sqltree.evaluate.comparison import READABLE, Compared, advice
from sqltree.evaluate.evaluation import Evaluation
from sqltree.evaluate.schemes import Scheme
from sqltree.evaluate.validation import Figures, Run, Runs, Validation
from sqltree.model.model import Model
from sqltree.render.report import performance
from sqltree.render.report.charts import Chart
from sqltree.render.report.colours import SERIES
from sqltree.render.report.conclusions import comparison_conclusion, validation_conclusion
from sqltree.render.report.disclosure import Guard
from sqltree.render.report.pages import page
from sqltree.render.report.performance import Table
from sqltree.render.report.rare import RARE_OUTCOME
from sqltree.render.report.shown import class_names
from sqltree.render.report.summary import population

_RATES = ("train_error", "test_error", "predicted_rate", "actual_rate")
_HEADER = (
    *("AUC (95% interval)", "Brier score", "Leaves", "Leaves that differ"),
    *("Training error", "Test error", "Predicted rate", "Actual rate"),
)
_SPLITS_SHOWN = 12


def validation_page(
    scheme: Scheme, setting: str | None, validations: Mapping[str, Validation], guard: Guard
) -> str:
    first = next(iter(validations.values()))
    model, names = first.models[0], class_names(first.models[0], guard)
    sections = [
        _section(f"{setting} = {label}" if setting else "", validation, guard)
        for label, validation in validations.items()
    ]
    accuracy = {label: v.average for label, v in validations.items()}
    return page(
        "validation.html",
        title=f"How well {model.kind}s predict “{model.target.label}”",
        heading=heading_of(model, scheme),
        source=model.source,
        conclusion=validation_conclusion(setting, validations, names, guard),
        outcome=names[model.focus],
        guard=guard,
        notice=first.notice,
        sections=sections,
        sweep=setting and sweep_chart(setting, accuracy),
        sweep_table=Table(
            [setting or "", *_HEADER],
            [[label, *_average(v, guard)] for label, v in validations.items()],
        ),
    )


def comparison_page(
    chosen: Validation, scheme: Scheme, learners: Sequence[Compared], guard: Guard, fetched: int
) -> str:
    """`chosen` has the runs of the learner that is recommended."""
    model = chosen.models[0]
    names = class_names(model, guard)
    named = [i for i, name in enumerate(names) if name != RARE_OUTCOME]
    rows = [
        [
            each.learner,
            guard.percent(each.accuracy * each.n, each.n),
            "too few" if each.auc is None or guard.hides(each.n / 2) else f"{each.auc:.2f}",
            "" if each.size is None else f"{each.size:.0f}",
            f"{each.seconds:.1f}",
            *(guard.percent(*share) for i in named for share in each.shares(i)),
        ]
        for each in learners
    ]
    per_class = (f"{rate} “{names[i]}”" for i in named for rate in ("TP", "FP"))
    return page(
        "comparison.html",
        title="Learners compared",
        heading=heading_of(model, scheme),
        source=model.source,
        conclusion=comparison_conclusion(learners, names, guard),
        guard=guard,
        notice=chosen.notice,
        fetched=fetched,
        advice="" if guard.hides(chosen.tested / 4) else advice(learners),
        stability=recurring(chosen, guard, "Rule", True, 2 * READABLE),
        accuracy=[(each.learner, guard.rate(each.accuracy * each.n, each.n)) for each in learners],
        figures=Table(
            ["Learner", "Accuracy", "AUC", "Leaves or rules", "Seconds", *per_class], rows
        ),
    )


def too_few_page(validation: Runs[Any], scheme: Scheme, guard: Guard) -> str:
    """The page of a validation or a comparison in which every run is too small to show."""
    model = validation.models[0]
    return page(
        "too_few.html",
        title=f"How well “{model.target.label}” is predicted",
        heading=heading_of(model, scheme),
        source=model.source,
        guard=guard,
        notice=validation.notice,
    )


def heading_of(model: Model, scheme: Scheme) -> str:
    return f"Predicting “{model.target.label}” for {population(model, 'rows')}, with {scheme}"


def sweep_chart(setting: str, figures: Mapping[str, Figures]) -> Chart:
    """Accuracy against a setting, whose values stand at equal distances."""
    series = {
        name: [round(1 - (each[key] or 0), 2) for each in figures.values()]
        for name, key in (("Test rows", "test_error"), ("Training rows", "train_error"))
        if all(key in each for each in figures.values())
    }
    values = [value for line in series.values() for value in line]
    low = min(int(min(values) * 20) / 20, 0.8)
    span = next(span for span in (0.2, 0.4, 0.6, 0.8, 1) if low + span >= max(values) - 1e-9)
    low = min(low, 1 - span)
    places = [(i + 0.5) / len(figures) for i in range(len(figures))]
    chart = Chart(
        f"Accuracy against {setting}",
        setting,
        "Accuracy",
        x_ticks=list(zip(places, figures, strict=True)),
        y_ticks=[(quarter / 4, f"{low + span * quarter / 4:.0%}") for quarter in range(5)],
    )
    lines = [
        (name, [(x, (value - low) / span) for x, value in zip(places, line, strict=True)])
        for name, line in series.items()
    ]
    for (_, points), colour in zip(lines, SERIES, strict=False):
        for point in points:
            chart.dot(*point, colour)
    return chart.lines(lines)


def _section(heading: str, validation: Validation, guard: Guard) -> dict[str, object]:
    runs, every = validation.averaged, validation.runs
    names = [" → ".join(pair) for pair in run_names(runs, guard)]
    rankings = [run.result.ranking(run.result.focus) for run in runs]
    tables = [performance.threshold_table(guard, ranking) for ranking in rankings]
    n = sum(run.result.n for run in runs) // len(runs)
    mean_errors = [
        [
            "Average",
            f"{threshold:.0%}",
            *("too few" if r is None else guard.percent(r * n, n) for r in rates),
        ]
        for threshold, *rates in validation.thresholds
    ]
    rows = [
        [*pair, guard.size(run.result.n), *_cells([run], run.figures, guard)]
        for pair, run in zip(run_names(every, guard), every, strict=True)
    ]
    return {
        "heading": heading,
        "runs": Table(
            ["Trained on", "Tested on", "Test rows", *_HEADER],
            [*rows, ["Average", "", "", *_average(validation, guard)]],
        ),
        "roc": performance.roc_chart(guard, list(zip(names, rankings, strict=True))),
        "thresholds": Table(
            ["Run", *tables[0].header],
            [[name, *row] for name, t in zip(names, tables, strict=True) for row in t.rows]
            + mean_errors,
        ),
        "recurring": [
            recurring(validation, guard, title, exact, _SPLITS_SHOWN)
            for title, exact in (("Column", False), ("Question", True))
        ],
    }


def recurring(validation: Runs[Any], guard: Guard, title: str, exact: bool, most: int) -> Table:
    models, found = validation.models, validation.recurring(exact=exact, fewest=guard.min_cell)
    that = f"{models[0].noun.capitalize()}s that ask it"
    rows = [[each.split, f"{each.trees} of {len(models)}", str(each.at_root)] for each in found]
    return Table([title, that, f"{that} first"], rows[:most])


def run_names(runs: Sequence[Run[Any]], guard: Guard) -> list[tuple[str, str]]:
    """What each run was trained and tested on. A list of cohorts might name a small one."""
    return [
        (
            "other rows" if guard.hides(run.fewest_named) else run.train,
            "a small group" if guard.hides(run.result.n) else run.test,
        )
        for run in runs
    ]


def _average(validation: Validation, guard: Guard) -> list[str]:
    return _cells(validation.averaged, validation.average, guard)


def _cells(runs: Sequence[Run[Evaluation]], figures: Figures, guard: Guard) -> list[str]:
    """An average is rounded as one run would be, or it would give a hidden run away."""
    n, train_n = (int(fmean(run.figures[key] or 0 for run in runs)) for key in ("n", "train_n"))
    if guard.hides(min(n, train_n)):
        return ["too few"] * len(_HEADER)
    rate, low, high = figures["actual_rate"] or 0, figures["auc_low"], figures["auc_high"]
    has_auc = low is not None and not guard.hides(n * min(rate, 1 - rate))
    sizes = train_n, n, n, n
    return [
        f"{figures['auc']:.2f} ({low:.2f} to {high:.2f})" if has_auc else "too few",
        f"{figures['brier']:.2f}" if has_auc else "too few",
        f"{figures['leaves']:.0f}",
        f"{figures['rejected_fraction']:.0%}",
        *(
            guard.percent((figures[k] or 0) * size, size)
            for k, size in zip(_RATES, sizes, strict=True)
        ),
    ]
