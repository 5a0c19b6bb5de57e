"""The notices that follow from a stored model or test, and so need no storing of their own."""

from collections.abc import Iterator, Sequence

from sqltree.model.checkpoint import unmarked_notices
from sqltree.model.columns import Column
from sqltree.model.default_routes import DefaultRoute
from sqltree.model.leaf_counts import StoredTest
from sqltree.model.model import Model
from sqltree.model.notices import ROWS, Notice, rows_notices
from sqltree.model.students import STUDENT, repeats_notices


def model_notices(model: Model) -> list[Notice]:
    """Likely leaks, columns that could not be used, and rows that training left out."""
    source = model.source
    return [
        *leak_notices(model),
        *unmarked_notices(model.columns, "The training table"),
        *_column_notices(model),
        *repeats_notices("The training rows", model.settings.get(STUDENT)),
        *source.absent.notices("Training left out"),
        *rows_notices(f"Training skipped {ROWS} with a missing target.", source.rows_skipped),
        *rows_notices(
            f"Training dropped {ROWS} with a blank in a feature.", source.rows_incomplete
        ),
    ]


def leak_notices(model: Model) -> list[Notice]:
    return [_leak_notice(model, column) for column in model.leaks]


def stored_test_notices(model: Model, test: StoredTest) -> list[Notice]:
    observed = test.observed
    return [
        *test.notices,
        *rows_notices(f"The test skipped {ROWS} with a missing target.", observed.skipped),
        *default_route_notices(model, observed.default_routes, "In the test, "),
    ]


def default_route_notices(
    model: Model, routes: Sequence[DefaultRoute], start: str = ""
) -> list[Notice]:
    """A notice for each column and cause that sent rows along a default route."""
    return [Notice(f"{start}{ROWS} {model.default_words(route)}.", route.rows) for route in routes]


def _leak_notice(model: Model, column: Column) -> Notice:
    if column.name in model.inputs:
        effect = f"If so, the figures are too good, and the {model.kind} cannot predict."
    else:
        effect = f"The {model.kind} does not ask about it."
    return Notice(
        f"Likely leak: “{column.label}” nearly gives an outcome away, so it may have been recorded "
        f"after the outcome. {effect}",
        advice=f"Consider --exclude for {column.name}.",
        is_warning=True,
    )


def _column_notices(model: Model) -> Iterator[Notice]:
    for column in model.columns:
        if column.has_unexpected_note and not column.is_likely_leak:
            left_out = "" if column.is_feature else " was left out"
            yield Notice(f"The column {column.name}{left_out}: {column.note}.")
