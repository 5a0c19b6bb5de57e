"""A validation, a sweep and a comparison for the terminal."""

from collections.abc import Mapping, Sequence
from typing import Any

from sqltree.evaluate.comparison import Compared
from sqltree.evaluate.evaluation import Evaluation, Figures
from sqltree.evaluate.validation import E, Recurrence, Validation
from sqltree.render.outcome_text import OutcomeText
from sqltree.render.terminal import table, table_of

_SPLITS_SHOWN = 10
_BAR = 30


def validation_text(validation: Validation[E], text: OutcomeText[E]) -> str:
    model = validation.models[0]

    def row(train: str, test: str, n: str, figures: Figures) -> dict[str, str]:
        return {"train": train, "test": test, "test rows": n} | text.run_cells(model, figures)

    rows = [row(run.train, run.test, f"{run.result.n:,}", run.figures) for run in validation.runs]
    sections = [
        table_of([*rows, row("average", "", "", validation.average)]),
        *text.validation_tables(validation),
        recurring_table("column", validation, validation.recurring(exact=False)[:_SPLITS_SHOWN]),
        recurring_table("question", validation, validation.recurring(exact=True)[:_SPLITS_SHOWN]),
    ]
    return "\n\n".join(filter(None, sections))


def recurring_table(title: str, validation: Validation[Any], found: Sequence[Recurrence]) -> str:
    """Questions or columns that the validation's models ask about. Empty if there are none."""
    models = validation.models
    rows = ([each.split, f"{each.trees} of {len(models)}", each.at_root] for each in found)
    return table([title, f"in {models[0].kind}s", "asked first"], rows) if found else ""


def sweep_text(setting: str, validations: Mapping[str, Validation[E]], text: OutcomeText[E]) -> str:
    first = next(iter(validations.values())).results[0]
    averages = {label: validation.average for label, validation in validations.items()}
    rows = [{setting: label} | text.run_cells(first.model, f) for label, f in averages.items()]
    return f"{table_of(rows)}\n\n{_bars(setting, averages, first)}"


def comparison_text(learners: Sequence[Compared], first: E, text: OutcomeText[E]) -> str:
    """A table of the learners, and a chart of their fit. `first` is the evaluation of any run."""
    rows = [
        {
            "learner": each.learner,
            "leaves or rules": "-" if each.size is None else f"{each.size:.1f}",
            **text.comparison_cells(first.model, each),
            "seconds": f"{each.seconds:.1f}",
        }
        for each in learners
    ]
    bars = _bars("learner", {each.learner: each.figures for each in learners}, first)
    return f"{table_of(rows)}\n\n{bars}"


def _bars(title: str, averages: Mapping[str, Figures], first: Evaluation) -> str:
    """A bar chart of the fit. Its axis starts just under the lowest figure, and says so."""
    metric, format_value = first.fit_metric, first.model.outcome.format_value
    values = {label: figures[metric.name] or 0 for label, figures in averages.items()}
    end = max(values.values())
    start = max(0, min(values.values()) - 0.02 * end)
    rows = (
        [label, format_value(value), "#" * round(_BAR * (value - start) / (end - start or 1))]
        for label, value in values.items()
    )
    return table([title, metric.label, f"from {format_value(start)}"], rows)
