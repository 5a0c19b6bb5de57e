"""Scores as a file, in the format that its name ends with."""

from collections.abc import Iterator
from itertools import islice
from operator import itemgetter
from pathlib import Path
from typing import Any

from sqltree.errors import InputError
from sqltree.model.values import Kind
from sqltree.options.models import CSV_SUFFIXES
from sqltree.render.files import MADE_BY, has_mark, new_path, write_csv
from sqltree.score.file_owner import refuse_other_contents
from sqltree.score.writing import Scoring

_KINDS = dict.fromkeys(("rank", "node_id", "version", "defaulted", "points", "cell"), Kind.INTEGER)
_ROWS_AT_ONCE = 10_000


def write_scores(
    path: Path, scoring: Scoring, rows: Iterator[tuple[Any, ...]], replace: bool, *, excel: bool
) -> None:
    """Write the rows of scores, without overwriting another model's unless told to."""
    if not replace:
        refuse_other_contents(path, scoring.scorer.model.name)
    suffix = path.suffix.lower()
    if suffix == ".xlsx":
        from sqltree.render.workbook import Sheet, write_workbook

        header = _workbook_header(scoring)
        reordered = map(itemgetter(*map(scoring.header.index, header)), rows)
        sheet = Sheet("Sheet", header, reordered, _workbook_notes(scoring), {"probability": "0.0%"})
        write_workbook(path, [sheet], replace)
    elif suffix == ".parquet":
        _write_parquet(path, scoring, rows, replace)
    elif suffix in CSV_SUFFIXES:
        write_csv(path, scoring.header, rows, replace, last="version", excel=excel)
    else:
        raise InputError(f"-o writes .csv, .xlsx or .parquet, and not {suffix}.")


def _workbook_header(scoring: Scoring) -> list[str]:
    """A list's columns with those that its reader needs first: who, how likely, and why."""
    if not scoring.call_list:
        return scoring.header
    who = [column.name for column in (*scoring.key, *scoring.kept)]
    first = ["rank", *who, *scoring.scorer.doubles, "reason", *scoring.scorer.extras]
    return list(dict.fromkeys([*first, *scoring.header]))


def _workbook_notes(scoring: Scoring) -> dict[str, str]:
    """What a list's columns mean, for a reader who gets the file alone."""
    if not scoring.call_list:
        return {}
    model, is_lowest = scoring.scorer.model, scoring.call_list.lister.wanted.is_lowest
    target, label = model.target, model.outcome.labels[-1]
    return {
        "rank": f"1 has the {'lowest' if is_lowest else 'highest'} score on its list.",
        "probability": f"The chance that {target.label} is: {target.answer_to(label) or label}",
        "reason": "Their own answers that bear on the score, without those that most others share. "
        "These go with the outcome, and need not cause it.",
        "points": "The total on the scorecard, which has answers beside those in the reason.",
    }


def _write_parquet(
    path: Path, scoring: Scoring, rows: Iterator[tuple[Any, ...]], replace: bool
) -> None:
    """Write Parquet through a load's staging, which keeps types and exact decimals."""
    from sqltree.db.engines import DIALECTS
    from sqltree.db.engines.duckdb.bulk import BULK_PATH
    from sqltree.db.staged import literal
    from sqltree.load.context import LoadContext
    from sqltree.load.formats.database import declared_as
    from sqltree.load.formats.values import DeclaredColumn, stage_values
    from sqltree.load.rejects import Rejects, screen
    from sqltree.load.staging import scratch_space
    from sqltree.options.loading import Load

    own = [declared_as(c, scoring.session.dialect) for c in (*scoring.key, *scoring.kept)]
    kinds = _KINDS | dict.fromkeys(scoring.scorer.doubles, Kind.FLOAT)
    columns = own + [DeclaredColumn(n, kinds.get(n, Kind.TEXT)) for n in scoring.header[len(own) :]]
    batches = _column_batches(rows)
    with new_path(path, has_mark, replace) as partial, scratch_space() as scratch:
        context = LoadContext(
            scratch=scratch,
            options=Load(path, "scores"),
            rejects=Rejects(),
            notes=[],
            name_fault=lambda name: None,
            table=None,
        )
        staged = screen(stage_values(columns, batches, context), context.rejects)
        quote = DIALECTS["duckdb"].quote
        typed = [
            f"CAST({c.sql} AS {BULK_PATH.native_type(c)}) AS {quote(c.name)}"
            for c in staged.columns
        ]
        scratch.connection.execute(
            f"COPY ({staged.select(typed)}) TO {literal(str(partial))} "
            f"(FORMAT parquet, USE_TMP_FILE false, KV_METADATA {{origin: '{MADE_BY}'}})"
        )


def _column_batches(rows: Iterator[tuple[Any, ...]]) -> Iterator[list[tuple[Any, ...]]]:
    """The rows in batches, each turned into a list of columns."""
    while batch := list(islice(rows, _ROWS_AT_ONCE)):
        yield list(zip(*batch, strict=True))
