"""Differences and features' balance, as the pages of `impact` and `change` show them."""

import math
from collections.abc import Sequence

from sqltree.evaluate.balance import Balance
from sqltree.evaluate.cells import CovariateForm, Difference
from sqltree.model.conditions import OneOf
from sqltree.model.wording import answer_words
from sqltree.render.report import marks
from sqltree.render.report.bars import Bar
from sqltree.render.report.colours import MARK_COLOURS
from sqltree.render.report.disclosure import DifferenceScale, Guard, Units

_GAP_WORDS = (0.1, "none"), (0.25, "small"), (0.5, "moderate"), (math.inf, "large")
"""By the standard deviations that a gap is under."""
GAP_NOTE = (
    "A gap is none under 0.1 standard deviations, small under 0.25, moderate under 0.5, and "
    "otherwise large."
)


def amount(scale: DifferenceScale, value: float) -> str:
    """A difference's size with its unit: "6 percentage points"."""
    size = scale.size(value)
    plural = "" if size in ("1", "under 1") else "s"
    return f"{size} {scale.unit}{plural}" if scale.unit else size


def in_unit(scale: DifferenceScale) -> str:
    """The words that follow a heading: ", in percentage points"."""
    return f", in {scale.unit}s" if scale.unit else ""


def interval_text(scale: DifferenceScale, difference: Difference) -> str:
    ends = _rounded_interval(scale, difference)
    return " to ".join(scale.signed(end) if end else "0" for end in ends)


def mark_of(difference: Difference) -> str:
    return marks.direction(difference.value) if difference.is_clear else ""


def difference_bar(
    scale: DifferenceScale, label: str, difference: Difference, note: str = "", mark: str = ""
) -> Bar:
    """A bar that is as rounded as its text. A difference with no error has no whisker."""
    return Bar(
        label,
        scale.steps(difference.value) * scale.step / scale.factor,
        scale.signed(difference.value),
        note=note,
        mark=mark,
        colour=MARK_COLOURS[mark],
        interval=_rounded_interval(scale, difference) if difference.error else None,
    )


def _rounded_interval(scale: DifferenceScale, difference: Difference) -> tuple[float, float]:
    """Rounded outwards, about the rounded difference, or its ends would tell the exact one."""
    step, (low, high) = scale.step / scale.factor, difference.interval
    middle, reach = scale.steps(difference.value), math.ceil((high - low) / 2 / step)
    low, high = (middle - reach) * step, (middle + reach) * step
    # Rounding must not seem to overturn the verdict.
    if difference.is_clear:
        return (max(low, 0), high) if difference.value > 0 else (low, min(high, 0))
    return low, high


def gap_words(gap: float) -> str:
    return next(words for limit, words in _GAP_WORDS if abs(gap) < limit)


def balance_cells(
    guard: Guard, balance: Balance, people: Sequence[int], *, has_repeats: bool
) -> tuple[str, list[str]]:
    """What is measured of a feature, and its figure among each of these numbers of people.

    Only rows were counted by category, so none is named where rows repeat a student.
    """
    covariate, figures = balance.covariate, []
    column, answer = covariate.column, covariate.answer
    is_category = isinstance(answer, OneOf) and bool(answer.values)
    is_rare = guard.is_on and (has_repeats or guard.hides(covariate.rows))
    if covariate.form is CovariateForm.RANK or (is_category and is_rare):
        return column.label, [""] * len(people)
    for mean, filled, n in zip(balance.means, balance.filled, people, strict=False):
        if mean is None or guard.hides(round(n * filled)):
            figures.append("too few")
        elif answer:
            figures.append(guard.percent(min(max(mean, 0), 1) * n, n))
        else:
            figures.append(Units(guard, balance.spread).text(mean, n * filled))
    return f"{column.label}: {answer_words(answer, column) if answer else 'average'}", figures
