"""Each column's role, from the options and the table's catalogue."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal

from sqltree.count.row_weights import RowWeights
from sqltree.count.same_term import measured_too_late
from sqltree.db.relations import Relation
from sqltree.errors import InputError
from sqltree.learn.counts import ForcedQuestion
from sqltree.model.checkpoint import CHECKPOINT_MARKS
from sqltree.model.columns import (
    AUDITED,
    EXCLUDED,
    GIVES_AWAY,
    IDENTIFIER,
    MARKS_CHECKPOINT,
    NOT_CHOSEN,
    WEIGHS_ROWS,
    Column,
    Role,
)
from sqltree.model.facts import (
    AFTER_THE_OUTCOME,
    COHORT_YEAR,
    IS_LATEST,
    REACHED_CHECKPOINT,
    TERM,
    Facts,
)
from sqltree.model.values import Below, Kind, Value, fold, parse, trim
from sqltree.options.base import Names, split
from sqltree.options.training import Training

_TOO_LATE = "measured in the target's term or later"


@dataclass(frozen=True)
class ColumnPlan:
    """Every column with the role that it is to have, unless its values rule it out."""

    columns: tuple[Column, ...]
    positive: str | None
    widths: Mapping[str, Decimal]
    """Each column's bin width, from --bin."""
    insisted: bool
    """Whether the user named the features, so that none may be left out as an identifier."""
    included: frozenset[str] = frozenset()
    """Columns that the user added to the default features, or said how to use."""
    cuts: Mapping[str, tuple[Below, ...]] = field(default_factory=dict)
    first: ForcedQuestion | None = None
    numeric: bool | None = False
    """Whether the target is a number. None leaves that to its values."""
    weighting: RowWeights = field(default_factory=RowWeights)
    names_rare_values: bool = True
    has_round_cuts: bool = False
    """These two are the learner's ways of making bins."""

    def insists_on(self, column: Column) -> bool:
        return self.insisted or column.name in self.included

    @property
    def target(self) -> Column:
        return next(column for column in self.columns if column.role is Role.TARGET)

    @property
    def features(self) -> list[Column]:
        return [column for column in self.columns if column.is_feature]


def plan_columns(relation: Relation, choices: Training, facts: Facts) -> ColumnPlan:
    """Give each column its role, and check the options that name columns."""

    def names(option: str, given: Names) -> set[str]:
        """The table's own names for the columns that an option lists."""
        found = {relation.column(name).name for name in relation.names(given)}
        if target.name in found and option not in ("--exclude", "--categorical"):
            raise InputError(f"'{target.name}' is the target, so it cannot be in {option}.")
        return found

    target = relation.column(choices.target)
    if choices.features is not None and choices.exclude:
        raise InputError("Give --features or --exclude, not both.")
    wanted = None if choices.features is None else names("--features", choices.features)
    excluded = names("--exclude", choices.exclude)
    first = _first(choices.first, relation)
    included = names("--include", choices.include)
    included |= names("--first", [first.column] if first else [])
    if both := sorted(included & excluded):
        raise InputError(f"'{both[0]}' is in both --include and --exclude.")
    categorical = names("--categorical", choices.categorical)
    are_codes = target.name in categorical or choices.positive is not None
    if choices.numeric and (are_codes or not target.kind.is_number):
        raise InputError(
            f"--numeric needs a target of numbers, without --positive and not --categorical, "
            f"unlike '{target.name}'."
        )
    is_classes = are_codes or target.wording.categorical or target.kind is Kind.BOOLEAN
    values_decide = target.kind.is_number and not is_classes
    numeric = choices.numeric or (None if values_decide else False)
    too_late = set() if numeric is False else measured_too_late(relation, target, facts)
    weighting = RowWeights.of(relation, choices)
    weighing = {column.name for column in weighting.columns}
    if both := sorted(weighing & {target.name, *included, *(wanted or ())}):
        raise InputError(f"'{both[0]}' weighs the rows, so it is neither a feature nor the target.")
    missing = {
        relation.column(name).name: values if isinstance(values, list) else [values]
        for name, values in choices.missing.items()
    }

    orders = {relation.column(name).name: split(order) for name, order in choices.order.items()}
    for name in names("--order", list(orders)):
        if relation.column(name).kind is not Kind.TEXT or name in categorical:
            raise InputError(f"--order is for text that is not --categorical, unlike '{name}'.")

    def planned(column: Column) -> Column:
        """The column with its role, or with a note on why it is left out."""
        stand_ins = tuple(_stand_in(value, column) for value in missing.get(column.name, ()))
        column = replace(column, stand_ins=tuple(value for value in stand_ins if value != ""))
        asked_for = column.name == target.name or column.name in included.union(wanted or ())
        if column.kind is Kind.OTHER and asked_for:
            raise InputError(
                f"'{column.name}' has type {column.native_type}, which no rule can use."
            )
        if column.name == target.name:
            return replace(column, role=Role.TARGET)
        if column.name in weighing:
            return replace(column, note=WEIGHS_ROWS)
        if column.name in facts.endings:
            if asked_for:
                raise InputError(f"'{column.name}' gives the outcome away, so it is no feature.")
            return replace(column, note=GIVES_AWAY)
        if column.name.lower() in AFTER_THE_OUTCOME:
            others = {*AFTER_THE_OUTCOME, REACHED_CHECKPOINT, COHORT_YEAR} - {column.name.lower()}
            if asked_for and any(map(relation.find, others)):
                raise InputError(f"'{column.name}' gives the outcome away, so it is no feature.")
            if not asked_for:
                return replace(column, note=GIVES_AWAY)
        if column.name.lower() in (TERM, IS_LATEST) and relation.find(IS_LATEST):
            if not asked_for:
                return replace(column, note=f"{IDENTIFIER}: says which term the row is of")
            if relation.find(REACHED_CHECKPOINT):
                raise InputError(
                    f"'{column.name}' says which term a row is of, so it is no feature."
                )
        if column.name in excluded:
            return replace(column, note=EXCLUDED)
        if wanted is not None and not asked_for:
            return replace(column, note=NOT_CHOSEN)
        if column.kind is Kind.OTHER:
            return replace(column, note=f"no rule can use type {column.native_type}")
        if column.is_key and not asked_for:
            return replace(column, note=f"{IDENTIFIER}: the primary key")
        if column.name in facts.audit and not asked_for:
            return replace(column, note=f"{AUDITED} in every test")
        if column.name.lower() in CHECKPOINT_MARKS and not asked_for:
            return replace(column, note=MARKS_CHECKPOINT)
        if column.name in too_late and not asked_for:
            return replace(column, note=_TOO_LATE)
        order = tuple(map(trim, orders.get(column.name, column.wording.order)))
        if len(set(map(fold, order)) - {""}) < len(order):
            raise InputError(f"The order of '{column.name}' has a blank, or a value twice.")
        is_code = column.wording.categorical and column.name not in (*choices.bins, *choices.cuts)
        is_categorical = column.name in categorical or (
            not order and (column.kind is Kind.TEXT or is_code)
        )
        column = replace(column, wording=replace(column.wording, order=order))
        return replace(column, role=Role.CATEGORICAL if is_categorical else Role.ORDERED)

    columns = tuple(map(planned, relation.columns))
    if not any(column.is_feature for column in columns):
        hint = f" One that was {_TOO_LATE} needs --include." if too_late else ""
        raise InputError(f"No column of '{relation.name}' is left to be a feature.{hint}")
    planned_relation = replace(relation, columns=columns)
    for name in orders:
        if not planned_relation.column(name).is_feature:
            raise InputError(f"--order has no use, since '{name}' is left out.")
    widths = dict(_width(planned_relation.column(n), width) for n, width in choices.bins.items())
    cuts = dict(_cuts(planned_relation.column(name), at) for name, at in choices.cuts.items())
    if both := sorted(cuts.keys() & widths.keys()):
        raise InputError(f"'{both[0]}' is in both --cut and --bin.")
    if first and first.cut is not None:
        _cuts(planned_relation.column(first.column), first.cut, "--first")
    return ColumnPlan(
        columns=columns,
        positive=None if choices.positive is None else str(choices.positive),
        widths=widths,
        insisted=wanted is not None,
        included=frozenset({*included, *categorical, *widths, *orders, *cuts}),
        cuts=cuts,
        first=first,
        numeric=numeric,
        weighting=weighting,
    )


def _stand_in(value: object, column: Column) -> Value:
    """A value of --missing, as the column holds it."""
    try:
        return parse(str(value), column.kind)
    except ValueError:
        raise InputError(
            f"--missing gives '{value}' for '{column.name}', which holds {column.kind} values."
        ) from None


def _width(column: Column, given: object) -> tuple[str, Decimal]:
    """The column's name and its bin width, from --bin."""
    if column.role is not Role.ORDERED or column.kind is Kind.BOOLEAN or not column.kind.is_number:
        raise InputError(f"--bin is for ordered number features, and '{column.name}' is not one.")
    try:
        width = Decimal(str(given))
        if width.is_finite() and width > 0:
            return column.name, width
    except ArithmeticError:
        pass
    raise InputError(f"--bin needs a width above 0 for '{column.name}', not '{given}'.")


def _cuts(column: Column, given: object, flag: str = "--cut") -> tuple[str, tuple[Below, ...]]:
    """The column's name and its allowed cuts in order, from --cut."""
    if column.role is not Role.ORDERED or column.kind is Kind.BOOLEAN or not column.kind.is_number:
        raise InputError(f"{flag} cuts ordered number features, and '{column.name}' is not one.")
    typed = ",".join(map(str, given)) if isinstance(given, list) else str(given)
    return column.name, tuple(map(Below, sorted({_number(t, flag) for t in typed.split(",")})))


def _first(given: str | None, relation: Relation) -> ForcedQuestion | None:
    """The question that --first asks for: a column, or a comparison such as `gpa<2`."""
    if given is None:
        return None
    found = None if relation.find(given) else re.fullmatch(r"(.+?)\s*([<>]=?|=)\s*(.*)", given)
    if not found:
        return ForcedQuestion(relation.column(given.strip()).name)
    name, comparison, number = found.groups()
    if comparison == "=":
        raise InputError("--first takes a column, or a comparison with <, <=, > or >=.")
    cut = _number(number, "--first")
    column = relation.column(name.strip())
    return ForcedQuestion(column.name, Below(cut) if comparison in ("<", ">=") else cut)


def _number(typed: str, flag: str) -> Decimal:
    if not re.fullmatch(r"\s*[-+]?(\d{1,20}\.?\d{0,20}|\.\d{1,20})\s*", typed, re.ASCII):
        raise InputError(f"{flag} needs a number, not '{typed}'.")
    return Decimal(typed)
