"""What a validation or a comparison comes to, in sentences."""

from collections.abc import Mapping, Sequence

from sqltree.evaluate.comparison import Compared
from sqltree.evaluate.validation import Validation
from sqltree.model.rates import wilson_interval
from sqltree.render.report.disclosure import Guard
from sqltree.render.report.summary import Baseline


def validation_conclusion(
    setting: str | None, validations: Mapping[str, Validation], names: Sequence[str], guard: Guard
) -> str:
    label = max(validations, key=lambda key: _accuracy(validations[key].confusion))
    best = validations[label]
    n = best.tested
    models = f"{best.models[0].kind}s"
    who = (
        f"With {setting} = {label}, the most accurate, the {models}" if setting else f"The {models}"
    )
    sentences = [Baseline(best.confusion, n).sentence(guard, names, who)]
    trained = 1 - (best.average["train_error"] or 0)
    if trained > wilson_interval((best.average["accuracy"] or 0) * n, n)[1]:
        sentences.append("They did clearly better on the rows that they learned from.")
    else:
        sentences.append("They did not do clearly better on the rows that they learned from.")
    if len(best.models) > 1:
        first = max(best.recurring(exact=False), key=lambda found: found.at_root, default=None)
        trees = len(best.models)
        if first and 2 * first.at_root > trees:
            column = best.models[0].column_named[first.split].label
            sentences.append(
                f"Of the {trees} {models}, {first.at_root} ask first about “{column}”."
            )
        elif first:
            sentences.append(f"No column comes first in most of the {models}.")
    others = {key: v.confusion for key, v in validations.items() if key != label}
    return " ".join(filter(None, [*sentences, _close_behind(best.confusion, others, n)]))


def comparison_conclusion(learners: Sequence[Compared], names: Sequence[str], guard: Guard) -> str:
    best = max(learners, key=lambda each: each.accuracy)
    if guard.hides(best.tested):
        return "There were too few test rows to conclude anything."
    who = f"The most accurate learner, {best.learner}," if learners[1:] else best.learner
    others = {each.learner: each.confusion for each in learners if each is not best}
    sentence = Baseline(best.confusion, best.tested).sentence(guard, names, who)
    return f"{sentence} {_close_behind(best.confusion, others, best.tested)}".strip()


def _close_behind(best: list[list[float]], others: Mapping[str, list[list[float]]], n: int) -> str:
    low, _ = wilson_interval(_accuracy(best) * n, n)
    if close := [name for name, confusion in others.items() if _accuracy(confusion) >= low]:
        return (
            f"Within the 95% interval of that accuracy, and so about as good: {', '.join(close)}."
        )
    return "No other is within the 95% interval of that accuracy." if others else ""


def _accuracy(confusion: list[list[float]]) -> float:
    return sum(row[i] for i, row in enumerate(confusion)) / sum(map(sum, confusion))
