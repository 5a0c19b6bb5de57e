"""A test's results for the terminal."""

from collections.abc import Callable, Iterable, Sequence

from sqltree.evaluate.audit import Audited
from sqltree.evaluate.evaluation import Evaluation
from sqltree.evaluate.gates import Verdict
from sqltree.evaluate.means import MeanEvaluation
from sqltree.evaluate.roc import Errors
from sqltree.model.model import Model
from sqltree.model.notices import ROWS, Notice
from sqltree.model.outcomes import DefaultRoute, StoredTest
from sqltree.options.base import declared
from sqltree.options.models import Limits
from sqltree.render.terminal import percent, plural, table


def summary_lines(
    result: Evaluation | MeanEvaluation, test: StoredTest, own: Sequence[str], figure: str
) -> list[str]:
    outcomes, reached = result.outcomes, [leaf for leaf in result.leaves if leaf.test_n]
    rejected, skipped = sum(bool(leaf.rejected) for leaf in reached), outcomes.skipped
    return [
        f"{result.model.reference} on {plural(result.n, 'row')} of {test.table}"
        + (f" where {test.where}" if test.where else ""),
        trained_on_line(test.rows_trained_on, result.n),
        *own,
        f"Leaves whose {figure} differs from training (at 5%): {rejected} of {len(reached)}, "
        + percent(result.rejected_fraction),
        *[f"Skipped {plural(skipped, 'row')} with a missing target"] * (skipped > 0),
        *default_route_lines(result.model, outcomes.default_routes),
    ]


def leaf_table(result: Evaluation | MeanEvaluation, figure: str) -> str:
    spelt = result.model.spelt
    rows = (
        [
            node,
            called if isinstance(called, str) else spelt(called),
            *(f"{trained:,}", spelt(before), f"{n:,}", spelt(after)),
            "-" if p_value is None else f"{p_value:.3f}",
            "no test rows" if rejected is None else "differs" * rejected,
        ]
        for node, called, trained, before, n, after, _, p_value, rejected in result.leaves
    )
    sides = (f"{side} {what}" for side in ("train", "test") for what in ("rows", figure))
    return table(["node", "prediction", *sides, "p", ""], rows)


def evaluation_text(result: Evaluation, test: StoredTest) -> str:
    outcomes, focus = result.outcomes, result.outcomes.labels[result.focus]
    own = [
        f"Accuracy {percent(result.accuracy)}, AUC {area(result.auc)}",
        f"Rate of {focus}: predicted {percent(result.predicted_rate)}, "
        f"actual {percent(result.actual_rate)}",
    ]
    summary = summary_lines(result, test, own, "rate")
    if found := result.caught:
        summary.append(
            f"A list of {found.n:,}, cut at a probability of {percent(found.cutoff)}, would "
            f"have held {found.caught:,.0f} of class {found.label}: {percent(found.precision)} "
            f"of the list, and {percent(found.recall)} of that class. "
            f"Chance would give {found.by_chance:,.0f}"
            + f"\n{found.tied:,} tie at the cut, and share its last places evenly"
            * bool(found.tied)
            + "\nFPR and FNR by subgroup are at that cut" * bool(outcomes.subgroups)
        )
    leaves = leaf_table(result, "rate")
    thresholds = f"Calling a row {focus} from a probability of:\n{errors_table(result.thresholds)}"
    algorithm = result.model.settings.get("algorithm")
    if algorithm == "id3":
        summary.append(
            f"Unclassified, for meeting no trained branch: {percent(result.unclassified)}"
        )
    sections = ["\n".join(summary), leaves, thresholds, _confusion(result)]
    if algorithm == "weighted":
        bands = (
            [percent(low, 0), f"{n:,}", *map(percent, rest)] for low, n, *rest in result.confidence
        )
        sections.append(table(["confidence from", "rows", "mean confidence", "right"], bands))
    return "\n\n".join(sections + ([_audit(result.audit)] if outcomes.subgroups else []))


def trained_on_line(trained_on: int | None, n: int) -> str:
    if trained_on is None:
        return (
            "Whether the model was trained on any of these rows is not known: "
            "this is another table, the table has changed, or the model was imported"
        )
    if not trained_on:
        return "The model was trained on none of these rows"
    some = "all" if trained_on == n else f"{trained_on:,}"
    return f"The model was trained on {some} of these rows, so it may do worse on new ones"


def area(auc: float | None) -> str:
    return "-" if auc is None else f"{auc:.3f}"


def errors_table(thresholds: Iterable[Errors]) -> str:
    rows = ([f"{threshold:.2f}", *map(percent, rates)] for threshold, *rates in thresholds)
    return table(["threshold", "misclassified", "FPR", "FNR"], rows)


def default_route_notices(model: Model, routes: Sequence[DefaultRoute]) -> list[Notice]:
    """A notice for each column and cause that sent rows along a default route."""
    return [Notice(f"{ROWS} {_default_words(model, route)}", route.rows) for route in routes]


def default_route_lines(model: Model, routes: Sequence[DefaultRoute]) -> list[str]:
    return list(map(str, default_route_notices(model, routes)))


def _default_words(model: Model, route: DefaultRoute) -> str:
    if not model.trees:
        return f"had a missing value of {route.column}, which counts as 0"
    value = (
        f"a missing value of {route.column} that training never saw"
        if route.was_missing
        else f"a category of {route.column} that was rare in training, or never seen"
    )
    return f"had {value}" if model.totals else f"followed the largest branch for {value} there"


def _confusion(result: Evaluation) -> str:
    called = (f"called {label}" for label in result.outcomes.labels)
    rows = (
        [c.label, *(f"{n:,}" for n in counts), *map(percent, (c.tp_rate, c.fp_rate, c.precision))]
        for c, counts in zip(result.classes, result.confusion, strict=True)
    )
    return table(["actual", *called, "TP rate", "FP rate", "precision"], rows)


def _audit(groups: Sequence[Audited]) -> str:
    def ranged(rate: float | None, low: float | None, high: float | None) -> str:
        return (
            "too few"
            if rate is None
            else f"{percent(rate)} ({percent(low, 0)} to {percent(high, 0)})"
        )

    rows = (
        [
            g.column,
            g.group,
            f"{g.actual.n:,}",
            *(
                ranged(s.rate, *s.interval)
                for s in (g.actual, g.false_positives, g.false_negatives)
            ),
            ranged(*g.calibration),
            ", ".join(g.gaps),
        ]
        for g in groups
    )
    return table(
        ["column", "subgroup", "rows", "rate", "FPR", "FNR", "actual - predicted", "beyond chance"],
        rows,
    )


_MOVED = {"max_shift": "share", "max_missing_jump": "missing"}


def verdict_line(verdict: Verdict) -> str:
    gate, result = declared(Limits)[verdict.gate].flag, "passed" if verdict.passed else "FAILED"
    if verdict.gate == "min_rows":
        return f"{gate} {verdict.limit} {result}: it is {verdict.value:,}"
    if verdict.too_few:
        return f"{gate} {verdict.limit:g} {result}: too few rows to judge by; {verdict.too_few}"
    value = "undefined on these rows" if verdict.value is None else f"{verdict.value:.3f}"
    return f"{gate} {verdict.limit:g} {result}: it is {value}"


def gates_text(verdicts: Sequence[Verdict], spelt: Callable[[float], str]) -> str:
    """`spelt` is for a leaf's rate or mean."""
    sections = ["\n".join(map(verdict_line, verdicts))]
    for what, moved in {
        _MOVED.get(v.gate, "outcome"): v.moved for v in verdicts if v.moved
    }.items():
        spell = spelt if what == "outcome" else percent
        rows = (
            ["" if m.node_id is None else m.node_id, spell(m.before), spell(m.after), m.subject]
            for m in moved
        )
        header = [
            "node",
            f"{what} in training",
            "now",
            "column" if what == "missing" else "leaf that moved",
        ]
        sections.append(table(header, rows))
    return "\n\n".join(sections)
