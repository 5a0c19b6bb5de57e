"""A file for each --per group, and the removal of those that an earlier run left behind."""

import glob
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from sqltree.errors import InputError, SqltreeError
from sqltree.model.columns import Column
from sqltree.model.notices import Notice
from sqltree.model.values import Kind, parse, spell
from sqltree.options.models import PER, Score
from sqltree.render.files import has_mark
from sqltree.render.terminal import plural
from sqltree.score.file_names import group_path
from sqltree.score.file_owner import first_row, is_of_model
from sqltree.score.files import write_scores
from sqltree.score.writing import Scoring, Tally

_MOST_NAMED = 5


def write_group_files(
    pattern: Path, scoring: Scoring, tally: Tally, options: Score
) -> tuple[list[Path], list[Notice]]:
    """Write each list to a file of its own, and give the files and any notices.

    A file that cannot be written, as when its adviser has it open, does not hold the others up.
    The error comes once they are written. The session must be reading.
    """
    per = scoring.source.column(options.per or "")
    paths: list[Path] = []
    errors: list[SqltreeError] = []
    pattern.parent.mkdir(parents=True, exist_ok=True)
    with closing(scoring.stream_lists(per, tally)) as lists:
        for group, rows in lists:
            paths.append(path := group_path(pattern, group))
            try:
                write_scores(path, scoring, iter(rows), options.replace, excel=options.excel)
            except SqltreeError as error:
                errors.append(error)
    notices = _remove_stale(pattern, paths, per, scoring.scorer.model.name)
    if errors:
        causes = list(dict.fromkeys(map(str, errors)))[:_MOST_NAMED]
        written = f"Wrote {len(paths) - len(errors):,} of {plural(len(paths), 'list')}."
        failure = InputError if all(isinstance(e, InputError) for e in errors) else SqltreeError
        raise failure("\n".join([written, *causes, *map(str, notices)]))
    return paths, notices


def _remove_stale(pattern: Path, written: Sequence[Path], per: Column, model: str) -> list[Notice]:
    """Remove this model's lists of groups that now have no rows, unless someone has edited them."""
    removed: list[str] = []
    kept: list[str] = []
    # By identity, since a system that ignores letter case keeps a file's earlier spelling.
    current = {_identity(path) for path in written if path.exists()}
    for path in sorted(pattern.parent.glob("*".join(map(glob.escape, pattern.name.split(PER))))):
        if not path.is_file() or _identity(path) in current:
            continue
        row = first_row(path)
        if "rank" not in row or per.name not in row or not is_of_model(row, model):
            continue
        names = (group_path(pattern, group).name for group in _spellings(row[per.name], per))
        if path.name.lower() not in map(str.lower, names):
            continue
        if path.suffix.lower() != ".xlsx" or has_mark(path):
            with suppress(PermissionError):
                path.unlink()
        (kept if path.exists() else removed).append(path.name)
    notices = []
    if removed:
        notices.append(Notice(f"Removed the lists of groups with no rows now: {_some(removed)}."))
    if kept:
        text = f"Out of date, but left alone for being edited or open: {_some(kept)}."
        notices.append(Notice(text, advice="Do not send them.", is_warning=True))
    return notices


def _identity(path: Path) -> tuple[int, int, str]:
    """What tells a file from others. Some network drives number all files alike."""
    status = path.stat()
    return status.st_dev, status.st_ino, path.name.lower()


def _spellings(cell: Any, per: Column) -> Iterator[str | None]:
    """The groups that a file's cell may stand for, as `stream_lists` names them."""
    text = "" if cell is None else str(cell)
    if per.kind is Kind.DATE:
        text = text.removesuffix(" 00:00:00")
    # A CSV file has an apostrophe before a text that a spreadsheet would take for a formula.
    for each in (text, text.removeprefix("'")):
        try:
            yield spell(parse(each, per.kind), per.kind) or None
        except ValueError:
            yield None


def _some(names: Sequence[str]) -> str:
    more = f", and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more
