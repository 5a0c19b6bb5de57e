"""Exporting: a stored model as SQL, a dbt model or JSON."""

import re
from contextlib import ExitStack
from pathlib import Path

from sqltree.kinds import kind_of, scoring_kind
from sqltree.model.model import Model
from sqltree.options.base import split
from sqltree.options.models import Export
from sqltree.render.files import new_file
from sqltree.score import exports
from sqltree.store import portable


def export(model: Model, options: Export) -> str:
    """Returns the text of the main file."""
    path, others = Path(options.output or ""), {}
    if options.format == "json":
        text = portable.to_json(model, kind_of(model))
    else:
        spelling = exports.spelling_of(options.dialect or model.source.dialect)
        scorer = scoring_kind(model).scorer(model, spelling, exports.translated(model, spelling))
        table = options.table or model.source.table
        key = None if options.key is None else ",".join(split(options.key))
        if options.format == "dbt":
            path = _dbt_path(model, path)
            text, schema = exports.dbt_files(scorer, spelling, path.stem, table, options.ref, key)
            others = {path.with_suffix(".yml"): schema}
        else:
            text = exports.standalone_sql(scorer, spelling, table, key)
    with ExitStack() as stack:
        for file, content in ({path: text} | others).items() if options.output else ():
            stack.enter_context(new_file(file, _is_ours, options.replace)).write(content)
    return text


def _dbt_path(model: Model, output: Path) -> Path:
    if output.suffix == ".sql":
        return output
    output.mkdir(parents=True, exist_ok=True)
    return output / (re.sub(r"\W", "_", model.name, flags=re.ASCII) + "_scores.sql")


def _is_ours(head: str) -> bool:
    return exports.MARK in head[:30] or portable.FORMAT in head[:30]
