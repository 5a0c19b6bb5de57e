"""A model as SQL that needs no sqltree: a query, or a dbt model."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace

import sqlalchemy as sa

from sqltree.db.engines import DIALECTS
from sqltree.db.engines.exported import EXPORTED
from sqltree.db.engines.spelling import Spelling
from sqltree.db.relations import Relation, TableName
from sqltree.errors import InputError, suggestion
from sqltree.metadata.checkpoint import Checkpoint
from sqltree.model.columns import Column, Role
from sqltree.model.model import Model
from sqltree.model.notices import Notice
from sqltree.model.values import Kind
from sqltree.score.scorers import Scorer

MARK = "Made by sqltree"

_SPELLINGS: dict[str, Spelling] = {**DIALECTS, **EXPORTED}
_ALIASES = {"postgres": "postgresql", "sqlserver": "mssql", "tsql": "mssql"}
_DESCRIPTIONS = {
    "node_id": "The leaf or band that the row lands in, or its side of the plane",
    "distance": "From the plane, and positive where a pass is expected",
    "prediction": "The likeliest class, or the mean",
    "probability": "Of the positive class, or else of the prediction",
    "defaulted": "1 if a default stood in for a value that is missing, or that training lacked",
    "cell": "The number of the row's combination of levels in the network",
    "points": "The total on the scorecard",
    "model": "The model's name",
    "version": "The model's version",
}


def spelling_of(name: str) -> Spelling:
    """How SQL is written for the engine of this name."""
    if spelling := _SPELLINGS.get(_ALIASES.get(name.lower(), name.lower())):
        return spelling
    raise InputError(f"There is no dialect '{name}'.{suggestion(name, _SPELLINGS)}")


def standalone_sql(
    scorer: Scorer, spelling: Spelling, table: str, key: str | None
) -> tuple[str, list[Notice]]:
    """A query that scores the table, and any warning about it."""
    query = _query(scorer, spelling, spelling.quote_table(TableName.parse(table)), key)
    heading, notices = _heading(scorer.model, spelling, query)
    return f"{heading}\n{query}\n", notices


def dbt_files(
    scorer: Scorer, spelling: Spelling, name: str, table: str, ref: str | None, key: str | None
) -> tuple[str, str, list[Notice]]:
    """A dbt model, its schema file, and any warning. It reads `ref`, or else the table."""
    if not re.fullmatch(r"\w+", name, re.ASCII) or not re.fullmatch(r"\w*", ref or ""):
        raise InputError("A dbt model's name can hold only letters, digits and underscores.")
    slot = "\0"  # Stands for the table, until the rest has been made safe from Jinja.
    relation = f"{{{{ ref('{ref}') }}}}" if ref else f"{{{{ source('{name}', 'input') }}}}"
    query = _query(scorer, spelling, slot, key)
    head, _, tail = query.rpartition(slot)
    heading, notices = _heading(scorer.model, spelling, query)
    sql = f"{_jinja_escaped(heading)}\n{_jinja_escaped(head)}{relation}{_jinja_escaped(tail)}\n"
    source = None if ref else TableName.parse(table)
    return sql, _dbt_schema(scorer, spelling, name, source), notices


def _dbt_schema(scorer: Scorer, spelling: Spelling, name: str, source: TableName | None) -> str:
    """The schema file of a dbt model, which declares any `source` too."""
    lines = [f"# {MARK}", "version: 2"]
    if source:
        schema = (
            _jinja_escaped(spelling.stored(source.schema))
            if source.schema
            else "{{ target.schema }}"
        )
        quoting = {
            part: spelling.quote(text) != text
            for part, text in (("schema", source.schema), ("identifier", source.name))
            if text
        }
        lines += [
            "sources:",
            f"  - name: {json.dumps(name)}",
            f"    schema: {json.dumps(schema)}",
            "    tables:",
            "      - name: input",
            f"        identifier: {json.dumps(_jinja_escaped(spelling.stored(source.name)))}",
            f"        quoting: {json.dumps(quoting)}",
        ]
    lines += ["models:", f"  - name: {json.dumps(name)}", "    columns:"]
    for column in scorer.columns:
        lines += [
            f"      - name: {column}",
            f"        description: {json.dumps(_DESCRIPTIONS[column])}",
            "        data_tests: [not_null]",
        ]
    return "\n".join(lines) + "\n"


def _heading(model: Model, spelling: Spelling, query: str) -> tuple[str, list[Notice]]:
    """The comment above a query. It repeats the warning of one that is too long to run."""
    untested = " Not tested on that engine, only on H2." if spelling.name in EXPORTED else ""
    heading = f"-- {MARK} from {model.reference}, for {spelling.name}.{untested}"
    if (limit := spelling.longest_statement) and len(heading) + len(query) + 2 > limit:
        warning = (
            f"This query has {len(query):,} characters, and by default {spelling.name} refuses "
            f"a statement of over {limit:,}. Raise the server's limit, or train a smaller tree."
        )
        return f"{heading}\n-- {warning}", [Notice(warning, is_warning=True)]
    return heading, []


def _keys(key: str, trained_on: Relation, scores: Sequence[str]) -> list[str]:
    """The columns that --key names. They need not be in the training table."""
    given = [key] if trained_on.find(key) else [name.strip() for name in key.split(",")]
    names = [found.name if (found := trained_on.find(name)) else name for name in given]
    lowered = [name.lower() for name in names]
    if not all(names) or len(set(lowered)) < len(names):
        raise InputError(f"--key must name each column once, with commas between, not '{key}'.")
    if clashes := [name for name in lowered if name in scores]:
        raise InputError(f"--key cannot be '{clashes[0]}', which is the name of a score's column.")
    return names


def _query(scorer: Scorer, spelling: Spelling, source: str, key: str | None) -> str:
    """The query: an inner one finds each row's place, and an outer one the rest from that."""
    model = scorer.model
    columns = [c for c in translated(model, spelling).values() if c.role is not Role.TOTAL]
    trained_on = Relation(TableName.parse(model.source.table), False, tuple(columns))
    if key is None and any(map(trained_on.find, scorer.columns)):
        raise InputError("The table has a column with the name of a score's. Give --key.")
    quote, render = spelling.quote, spelling.render
    place = quote(scorer.place_name)
    inner = {name: render(sql) for name, sql in scorer.routed.items()}
    outer = {name: render(sql) for name, sql in scorer.rest(sa.literal_column(place)).items()}
    later = [name for name in scorer.columns if name in inner and name != scorer.place_name]
    if key is None:
        # Every column of the table is still at hand outside, where these can stand last.
        kept, passed = ["scored.*"], ["routed.*"]
        outer |= {name: inner.pop(name) for name in later}
    else:
        kept = list(map(quote, _keys(key, trained_on, scorer.columns)))
        passed = [*kept, place]
        outer |= {name: quote(name) for name in later}
    kept += [f"{sql} AS {quote(name)}" for name, sql in inner.items()]
    passed += [f"{sql} AS {quote(name)}" for name, sql in outer.items()]
    rows = "SELECT " + ",\n    ".join(kept) + f"\n  FROM {source} scored"
    if conditions := Checkpoint.of(spelling, trained_on).conditions.values():
        rows += "\n  WHERE " + " AND ".join(map(render, conditions))
    return "SELECT " + ",\n  ".join(passed) + f"\nFROM (\n  {rows}\n) routed"


def translated(model: Model, spelling: Spelling) -> dict[str, Column]:
    """The model's columns as another engine would hold them, by name."""
    return {column.name: _translated(column, model, spelling) for column in model.columns}


def _translated(column: Column, model: Model, spelling: Spelling) -> Column:
    """The column in another engine, taken to have the nearest type there."""
    source = DIALECTS[model.source.dialect]
    if spelling is source:
        return column
    if source.is_single_float(column) and spelling.single_floats:
        return replace(column, native_type=spelling.single_floats[0])
    natives = {Kind.FLOAT: "double", Kind.BOOLEAN: "boolean", Kind.TEXT: "varchar"}
    native = spelling.zoned_type if source.is_zoned(column) else natives.get(column.kind, "")
    return replace(column, native_type=native)


def _jinja_escaped(text: str) -> str:
    """The text, safe for dbt, which would take a brace in a value for the start of Jinja."""
    return text.replace("{", "{{ '{' }}")
