"""The figures of classes, for the terminal and for JSON."""

from collections.abc import Callable, Iterable

from sqltree.evaluate.comparison import Compared
from sqltree.evaluate.evaluation import Figures
from sqltree.evaluate.roc import Errors, ratio
from sqltree.evaluate.validation import Validation
from sqltree.model.model import Model
from sqltree.outcomes.classification.audit import Audited
from sqltree.outcomes.classification.confusion import Confusion
from sqltree.outcomes.classification.evaluation import ClassEvaluation, mean_thresholds
from sqltree.render.outcome_text import OutcomeText, list_caveats, list_name
from sqltree.render.terminal import percent, table
from sqltree.results import Document, Frame, frame

_ERRORS_HEADER = "threshold", "misclassified", "FPR", "FNR"
_FLAG_NAMES = {"flagged": "flagged", "missed": "missed", "wrongly_flagged": "wrongly flagged"}
_RUN_RATES = {
    "rejected_fraction": "rejected",
    "train_error": "train error",
    "test_error": "test error",
    "predicted_rate": "predicted",
    "actual_rate": "actual",
}


class ClassText(OutcomeText[ClassEvaluation]):
    """Rates, the AUC, thresholds and confusion."""

    baselines_hint = "To set them beside models that no one can read: --baselines logistic,boosting"

    def headline(self, result: ClassEvaluation) -> list[str]:
        lines = headline_of(result.metrics(), result.observed.labels[result.focus])
        # The papers of these two learners report figures of their own.
        if result.model.settings.get("algorithm") == "id3":
            unclassified = percent(result.unclassified)
            lines.append(f"Unclassified, for meeting no trained branch: {unclassified}")
        return lines

    def list_lines(self, result: ClassEvaluation) -> list[str]:
        listed, judged = result.listed, result.observed.call_list
        if not (listed and judged):
            return []
        line = (
            f"{list_name(judged)}, reaching a probability of {percent(listed.cutoff)}, would "
            f"have held {listed.caught:,.0f} of class {listed.label}: {percent(listed.precision)} "
            f"of the list, and {percent(listed.recall)} of that class. "
            f"Chance would give {listed.by_chance:,.0f}"
        )
        return [line, *list_caveats(judged, listed.no_outcome)]

    def test_tables(self, result: ClassEvaluation) -> list[str]:
        errors = table(_ERRORS_HEADER, map(_error_cells, result.thresholds))
        focus = result.observed.labels[result.focus]
        tables = [f"Calling a row {focus} from a probability of:\n{errors}", _confusion(result)]
        if result.model.settings.get("algorithm") == "weighted":
            bands = (
                [percent(low, 0), f"{n:,}", percent(confidence), percent(accuracy)]
                for low, n, confidence, accuracy in result.confidence
            )
            tables.append(table(["confidence from", "rows", "mean confidence", "right"], bands))
        return tables

    def audit_table(self, result: ClassEvaluation) -> str:
        def with_interval(rate: float | None, low: float | None, high: float | None) -> str:
            if rate is None:
                return "too few"
            return f"{percent(rate)} ({percent(low, 0)} to {percent(high, 0)})"

        def rates(group: Audited) -> list[str]:
            auc, low, high = group.auc
            ends = "" if low is None else f" ({low:.2f} to {high:.2f})"
            return [
                f"{group.actual.n:,}",
                with_interval(group.actual.rate, *group.actual.interval),
                with_interval(*group.calibration),
                "too few" if auc is None else format_auc(auc) + ends,
                ", ".join(name for name in group.gaps if name not in _FLAG_NAMES),
            ]

        def flags(group: Audited) -> list[str]:
            shares = map(group.shares.__getitem__, _FLAG_NAMES)
            return [
                *(with_interval(share.rate, *share.interval) for share in shares),
                ", ".join(words for name, words in _FLAG_NAMES.items() if name in group.gaps),
            ]

        def by_subgroup(names: Iterable[str], cells: Callable[[Audited], list[str]]) -> str:
            rows = ([group.column, group.group, *cells(group)] for group in result.audit)
            return table(["column", "subgroup", *names, "beyond chance"], rows)

        return (
            f"{by_subgroup(['rows', 'rate', 'actual - predicted', 'AUC'], rates)}\n\n"
            f"{_flagging_lines(result)}\n{by_subgroup(_FLAG_NAMES.values(), flags)}"
        )

    def test_document(self, result: ClassEvaluation) -> Document:
        labels = result.observed.labels
        return {
            "brier": result.brier,
            "rate_of": labels[result.focus],
            "thresholds": [errors._asdict() for errors in result.thresholds],
            "classes": [figures._asdict() for figures in result.classes],
            "confusion": {"labels": labels, "actual_by_predicted": result.confusion},
            "roc": [point._asdict() for point in result.ranking(result.focus).roc],
            "unclassified": result.unclassified,
            "confidence": [band._asdict() for band in result.confidence],
            **({"list": result.listed._asdict()} if result.listed else {}),
            **({"flagging": _flagging_document(result)} if result.audit else {}),
            "audit": list(map(_audit_row, result.audit)),
        }

    @property
    def test_frames(self) -> dict[str, Callable[[ClassEvaluation], Frame]]:
        def roc(result: ClassEvaluation) -> Frame:
            return frame(result.ranking(result.focus).roc, columns=["threshold", "fpr", "tpr"])

        def confusion(result: ClassEvaluation) -> Frame:
            labels = list(result.observed.labels)
            return frame(result.confusion, index=labels, columns=labels)

        return {
            "thresholds": lambda result: frame(result.thresholds),
            "classes": lambda result: frame(result.classes),
            "roc": roc,
            "confusion": confusion,
        }

    def run_cells(self, model: Model, figures: Figures) -> dict[str, str]:
        low, high = figures["auc_low"], figures["auc_high"]
        return {
            "AUC": format_auc(figures["auc"]),
            "95% interval": "-" if low is None else f"{format_auc(low)} to {format_auc(high)}",
            "Brier": f"{figures['brier']:.3f}",
            "leaves": f"{figures['leaves']:.1f}".removesuffix(".0"),
            **{heading: percent(figures[name]) for name, heading in _RUN_RATES.items()},
        }

    def validation_tables(self, validation: Validation[ClassEvaluation]) -> list[str]:
        runs = [(run.train, run.test, run.result.thresholds) for run in validation.runs]
        runs.append(("average", "", mean_thresholds(validation.results)))
        rows = ([train, test, *_error_cells(row)] for train, test, some in runs for row in some)
        return [table(["train", "test", *_ERRORS_HEADER], rows)]

    def runs_document(self, results: list[ClassEvaluation]) -> Document:
        return {"thresholds": [errors._asdict() for errors in mean_thresholds(results)]}

    def comparison_cells(self, model: Model, compared: Compared) -> dict[str, str]:
        cells = {
            "accuracy": percent(compared.figures["accuracy"]),
            "AUC": format_auc(compared.figures["auc"]),
            "unclassified": percent(compared.figures.get("unclassified")),
        }
        for rates in self.compared_document(model, compared)["classes"]:
            cells[f"TP {rates['label']}"] = percent(rates["tp_rate"])
            cells[f"FP {rates['label']}"] = percent(rates["fp_rate"])
        return cells

    def compared_document(self, model: Model, compared: Compared) -> Document:
        confusion, classes = Confusion.over_runs(compared), []
        for i, label in enumerate(model.outcome.labels):
            true, false = confusion.positives(i)
            classes.append({"label": label, "tp_rate": ratio(*true), "fp_rate": ratio(*false)})
        return {"confusion": confusion.cells, "classes": classes}


def headline_of(figures: Figures, label: str) -> list[str]:
    """The first figures of a test, with the rate of the class that has this label."""
    return [
        f"Accuracy {percent(figures['accuracy'])}, AUC {format_auc(figures['auc'])}",
        f"Rate of {label}: predicted {percent(figures['predicted_rate'])}, "
        f"actual {percent(figures['actual_rate'])}",
    ]


def format_auc(auc: float | None) -> str:
    return "-" if auc is None else f"{auc:.3f}"


def _error_cells(errors: Errors) -> list[str]:
    threshold, *rates = errors
    return [f"{threshold:.2f}", *map(percent, rates)]


def _confusion(result: ClassEvaluation) -> str:
    called = (f"called {label}" for label in result.observed.labels)
    rows = (
        [c.label, *(f"{n:,}" for n in counts), *map(percent, (c.tp_rate, c.fp_rate, c.precision))]
        for c, counts in zip(result.classes, result.confusion, strict=True)
    )
    return table(["actual", *called, "TP rate", "FP rate", "precision"], rows)


def _flagging_document(result: ClassEvaluation) -> Document:
    sought = result.flagging.sought(list(result.observed.labels), result.focus)
    return {"by": result.flagging.basis, "label": sought}


def _flagging_lines(result: ClassEvaluation) -> str:
    """Whom an audit takes to be flagged, and what its words mean."""
    sought, model = _flagging_document(result)["label"], result.model
    overall = model.tree.root.shares[result.focus]
    who = {
        "list": "on the list",
        "prediction": f"predicted to be {sought}",
        "overall rate": f"whose probability of {sought} is above the overall rate in training, "
        f"{percent(overall if result.flagging.seeks_focus else 1 - overall)}",
    }[result.flagging.basis]
    return (
        f"Flagged are the rows {who}.\n"
        f"Missed is a share of class {sought}, and wrongly flagged a share of the other rows."
    )


def _audit_row(group: Audited) -> Document:
    """A subgroup in JSON. A rate of too few rows is None."""
    row: Document = {"column": group.column, "group": group.group, "n": group.actual.n}
    figures: dict[str, tuple[float | None, ...]] = {
        name: (share.rate, *share.interval) for name, share in group.shares.items()
    }
    figures |= {alias: figures[name] for alias, name in group.error_names.items()}
    figures |= {"calibration": group.calibration, "auc": group.auc}
    for name, (value, low, high) in figures.items():
        row |= {name: value, f"{name}_low": low, f"{name}_high": high}
    aliases = (alias for alias, name in group.error_names.items() if name in group.gaps)
    return row | {
        "predicted_rate": group.predicted_rate,
        "too_few": group.actual.too_few,
        "beyond_chance": (*group.gaps, *aliases),
    }
