"""Backtests: each value of a column is tested on a model of the outcomes known by then."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from sqltree.count.groups import Groups, groups_of
from sqltree.db.engines.spelling import Sql
from sqltree.db.snapshot import Rows, Snapshot
from sqltree.errors import InputError, suggestion
from sqltree.evaluate.schemes import Scheme, Trial, listed
from sqltree.kinds.training import Trainer
from sqltree.model.facts import Timing
from sqltree.model.notices import Notice
from sqltree.model.values import Kind, fold
from sqltree.options.base import split

Labels = Mapping[int, str]
"""A column's values by their group's number."""


@dataclass(frozen=True)
class Backtest:
    """A backtest's trials, and the parts that they name."""

    part: Sql
    in_parts: Callable[[Sequence[int]], Sql]
    """The test for the rows of a trial's parts."""
    sizes: Mapping[int, int]
    """For each part, the rows of the value by which a trial's label names it."""
    trials: list[Trial]
    notices: list[Notice]


def plan_backtest(
    trainer: Trainer, scheme: Scheme, snapshot: Snapshot, rows: Rows, groups: Groups, values: Labels
) -> Backtest:
    """The trials for the `values` that these rows have in the backtest's column."""
    name, timing = groups.column.name, _timing(trainer, groups.column.name)
    if timing is None and scheme.lag is None:
        raise InputError(
            f"Nothing says when '{trainer.plan.target.name}' became known for each {name}, so "
            "--backtest needs --lag N: train on the rows that are at least N values earlier."
        )
    moments, notices = _moments(trainer, groups, values)
    values = {number: values[number] for number in sorted(values, key=moments.__getitem__)}
    # The outcome's date may follow from another column, as graduation's does in a table of terms.
    dating = groups
    if timing and timing.known_by != name:
        (dating,) = groups_of(snapshot, rows, [trainer.relation.column(timing.known_by)])
    width = 1 if dating is groups else len(dating.labels)
    part = groups.number if dating is groups else groups.number * width + dating.number
    counted = snapshot.rows(rows.grouped([part]))
    cells = {int(cell): n for cell, n in counted if cell is not None and cell // width in values}
    dated_as = {cell: cell if dating is groups else cell % width for cell in cells}
    dates = {number: dating.labels[number] for number in dated_as.values()}
    known_at = _positions(timing.known_at, dates, dating) if timing else {}

    def is_known(cell: int, tested: int) -> bool:
        is_earlier = moments[cell // width] < moments[tested]
        return is_earlier and known_at[dated_as[cell]] <= moments[tested]

    def in_parts(parts: Sequence[int]) -> Sql:
        # A trial takes every cell whose value is early enough and whose outcome is known.
        is_earlier = groups.among(snapshot.dialect, (cell // width for cell in parts))
        if dating is groups or scheme.lag is not None:
            return is_earlier
        return is_earlier & dating.among(snapshot.dialect, (dated_as[cell] for cell in parts))

    trials, has_hindsight = [], False
    steps = {moment: step for step, moment in enumerate(sorted(set(moments.values())))}
    for tested in _tested(scheme, name, values):
        if scheme.lag is None:
            parts = tuple(cell for cell in cells if is_known(cell, tested))
        else:
            last = steps[moments[tested]] - scheme.lag
            parts = tuple(cell for cell in cells if steps[moments[cell // width]] <= last)
            has_hindsight |= bool(timing) and not all(is_known(cell, tested) for cell in parts)
        if scheme.lag is None and dating is not groups:
            in_order = {number: dates[number] for number in sorted(dates, key=known_at.__getitem__)}
            label = f"{dating.column.name} {listed({dated_as[cell] for cell in parts}, in_order)}"
        else:
            label = listed({cell // width for cell in parts}, values)
        trials.append(Trial(label, tuple(sorted(parts)), {tested: values[tested]}, width))

    named_as = dated_as if scheme.lag is None else {cell: cell // width for cell in cells}
    totals = Counter[int]()
    for cell, n in cells.items():
        totals[named_as[cell]] += n
    notices += _untested_notices(name, trials) + _hindsight_notices(scheme, has_hindsight)
    return Backtest(
        part=part,
        in_parts=in_parts,
        sizes={cell: totals[named_as[cell]] for cell in cells},
        trials=[trial for trial in trials if trial.parts],
        notices=notices,
    )


def _timing(trainer: Trainer, name: str) -> Timing | None:
    """The table's timing, if it is that of this target and covers this column."""
    facts = trainer.facts
    if facts.timing and facts.outcome == trainer.plan.target.name:
        return facts.timing if name in facts.timing.predicted_at else None
    return None


def _moments(
    trainer: Trainer, groups: Groups, values: Labels
) -> tuple[dict[int, int], list[Notice]]:
    """Each value's place in time, with a warning if only the alphabet says so."""
    column, timing = groups.column, trainer.facts.timing
    if timing and column.name in timing.predicted_at:
        return _positions(timing.predicted_at[column.name], values, groups), []
    if order := column.wording.order:
        return _positions({value: i for i, value in enumerate(order)}, values, groups), []
    text = f"The values of {column.name} are text, and were taken to be in alphabetical order."
    notice = Notice(text, advice="If time runs otherwise, give --order.", is_warning=True)
    return {number: number for number in values}, [notice] if column.kind is Kind.TEXT else []


def _positions(by_value: Mapping[str, int], values: Labels, groups: Groups) -> dict[int, int]:
    """Each of the values' position in `by_value`, which must have them all."""
    known = {fold(value): position for value, position in by_value.items()}
    for value in values.values():
        if fold(value) not in known:
            raise InputError(
                f"Nothing says when {groups.column.name} {value} was. Leave it out with --where, "
                "add it to --order, or for a cohort table, run 'sqltree cohort' again."
            )
    return {number: known[fold(value)] for number, value in values.items()}


def _tested(scheme: Scheme, name: str, values: Labels) -> list[int]:
    """The numbers of the values to test: those of --test-values, or else all."""
    given = scheme.test_values
    typed = split(given) if isinstance(given, str) else map(str, given)
    wanted = {fold(value): value for value in typed}
    for folded, value in wanted.items():
        if folded not in map(fold, values.values()):
            hint = suggestion(value, list(values.values()))
            raise InputError(f"--test-values: no row with an outcome has {name} {value}.{hint}")
    return [number for number, value in values.items() if not wanted or fold(value) in wanted]


def _untested_notices(name: str, trials: Sequence[Trial]) -> list[Notice]:
    """A notice of the values that are too early to test. Refuses if all are."""
    untested = sum(not trial.parts for trial in trials)
    if untested == len(trials):
        raise InputError(
            f"No {name} to be tested comes late enough for an earlier outcome to have been known. "
            "Select more rows, or test later values."
        )
    text = f"Too early to test, with no outcome to learn from: {untested:,} of {name}'s values."
    return [Notice(text)] if untested else []


def _hindsight_notices(scheme: Scheme, has_hindsight: bool) -> list[Notice]:
    text = (
        f"With a lag of {scheme.lag}, the models learned from outcomes that were not yet known, "
        "so these figures may be better than any that could have been had at the time."
    )
    advice = "Leave out --lag, and the table's own is used."
    return [Notice(text, advice=advice, is_warning=True)] if has_hindsight else []
