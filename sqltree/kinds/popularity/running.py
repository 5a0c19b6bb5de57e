"""Popularity: forecast each group, store the trees, and write the forecasts out."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any

import numpy as np
import sqlalchemy as sa

from sqltree.db.compiler import Compiler
from sqltree.db.database import Database
from sqltree.db.engines import Dialect
from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.fetched import as_text
from sqltree.db.folding import folded_text
from sqltree.db.publishing.ownership import only_ours
from sqltree.db.publishing.publisher import Contents, check_name, write_tables
from sqltree.db.relations import TableName
from sqltree.db.snapshot import Snapshot, blaming_where, selection, with_snapshot
from sqltree.errors import InputError
from sqltree.evaluate.schemes import Trial
from sqltree.evaluate.validation import known_mean
from sqltree.kinds import learners
from sqltree.kinds.popularity import ranks
from sqltree.kinds.popularity.accuracy import (
    OUTCOME_SERIES,
    ItemForecast,
    backtest_figures,
    own_check,
    single_rule_figures,
)
from sqltree.kinds.popularity.forecasting import (
    CLASSES,
    Forecast,
    TooLittleError,
    forecast,
    grouped,
)
from sqltree.kinds.popularity.results import PopularityModel, PopularityResult
from sqltree.model.columns import Column
from sqltree.model.model import Model, Source, StoredFigures
from sqltree.model.notices import Notice
from sqltree.model.values import Kind, Value
from sqltree.options.base import split
from sqltree.options.training import Popularity, Settings
from sqltree.outcomes.classification.baselines import Records, chosen, run_baseline
from sqltree.results import Document
from sqltree.score.scorers import TreeScorer
from sqltree.store import models, records
from sqltree.store.store import Store

_OWN_COLUMNS = ("prediction", "probability", "rule", "node_id", "actual", "model", "version")


@dataclass(frozen=True, kw_only=True)
class Forecasts:
    """A model that is not stored yet, with what only the run that made it knows."""

    model: Model
    groups: Sequence[Forecast]
    by: Sequence[Column]
    item: Column
    rows: list[Document]
    baselines: list[Document]
    notices: list[Notice]


def forecast_popularity(database: Database, store: Store, asked: Popularity) -> PopularityResult:
    """Forecasts, stores the model, and writes any table of forecasts."""
    models.check_name(asked.model)
    made = forecast_groups(database, store, asked)
    model = models.save(store, made.model)
    if asked.into:
        into = TableName.parse(asked.into)
        _write(database, model, made.groups, made.by, made.item, into, asked.replace)
    rows = [
        row | {"probability": float(row["probability"]), "version": model.version}
        for row in made.rows
    ]
    return PopularityResult(
        model, rows=rows, baselines=made.baselines, into=asked.into, notices=made.notices
    )


def forecast_groups(database: Database, store: Store, asked: Popularity) -> Forecasts:
    """Grows a tree for each group, and forecasts its colleges."""
    settings = Settings(algorithm="gain-ratio", min_split=asked.min_split, min_leaf=asked.min_leaf)
    baselines, into = chosen(asked.baselines), asked.into and TableName.parse(asked.into)
    with database.session() as session:
        relation, dialect = session.relation(asked.table), session.dialect
        item, time, value = map(relation.column, (asked.item, asked.time, asked.value))
        by = relation.named(asked.by)
        _check(item, time, value, by)
        rows = selection(session, relation, asked.where)
        if into:
            check_name(session, into)
            if old := session.describe(into):
                only_ours(session, "forecasts", [relation], asked.replace, asked.model)(old)
    store.prepare()

    def work(snapshot: Snapshot) -> Forecasts:
        folded = None
        if item.kind is Kind.TEXT:
            folded = snapshot.read("Reading the items", lambda own: folded_text(own, rows, item))
        groups = {
            label: (key, ranks.Scores(dialect, some, item, time, value, folded))
            for label, key, some in grouped(snapshot, rows, by)
        }
        found, skipped = _each_group(snapshot, groups, asked, settings)
        if not found:
            reasons = "; ".join(f"{label}: {why}" for label, why in skipped.items())
            raise InputError(
                f"Too few years or scores to forecast {asked.forecast} ({reasons or 'no rows'})."
            )
        model = _model(asked, database, dialect, found, len(skipped), settings)
        each = list(found.values())
        if not own_check(model).n:
            # Otherwise the only rates to show would be those of training, which flatter the trees.
            before = asked.with_changes(forecast=max(one.training_year for one in each))
            if earlier := _each_group(snapshot, groups, before, settings)[0]:
                tested = backtest_figures(_model(before, database, dialect, earlier, 0, settings))
                model = replace(model, figures={**model.figures, **tested})
        numbered = [
            (number + 1, dict(zip(values, row, strict=True)))
            for number, one in enumerate(each)
            for values in [_output(dialect, model.only(number), one, by, item)]
            for row in snapshot.rows(one.colleges.select(*values.values()).order_by(ranks.ITEM))
        ]
        return Forecasts(
            model=replace(model, details=tuple(_stored(*pair, item) for pair in numbered)),
            groups=each,
            by=by,
            item=item,
            rows=[row for _, row in numbered],
            baselines=[_baseline(snapshot, name, each) for name in baselines],
            notices=[Notice(f"No forecast for {label}: {why}.") for label, why in skipped.items()],
        )

    with blaming_where(asked.where):
        return with_snapshot(database, work)


def _each_group(
    snapshot: Snapshot,
    groups: Mapping[str, tuple[tuple[Value | None, ...], ranks.Scores]],
    asked: Popularity,
    settings: Settings,
) -> tuple[dict[str, Forecast], dict[str, str]]:
    """The forecast of each group that can have one, and for each other group the reason."""
    found, skipped = {}, {}
    for label, (key, scores) in groups.items():
        try:
            found[label] = forecast(snapshot, key, scores, asked.forecast, asked.window, settings)
        except TooLittleError as error:
            skipped[label] = str(error)
    return found, skipped


def _check(item: Column, time: Column, value: Column, by: Sequence[Column]) -> None:
    if len({item, time, value, *by}) < 3 + len(by):
        raise InputError("--item, --time, --value and --by must be different columns.")
    if time.kind is not Kind.INTEGER or not value.kind.is_number or item.kind is Kind.OTHER:
        raise InputError(
            f"--time must hold whole years and --value numbers. '{time.name}' holds "
            f"{time.kind} values, and '{value.name}' {value.kind}."
        )
    if clash := [column.name for column in (item, *by) if column.name.lower() in _OWN_COLUMNS]:
        raise InputError(f"Forecasts have a column called '{clash[0]}'. Rename yours in a view.")


def _model(
    asked: Popularity,
    database: Database,
    dialect: Dialect,
    found: Mapping[str, Forecast],
    skipped: int,
    settings: Settings,
) -> Model:
    trees = tuple(replace(one.tree, label=label) for label, one in found.items())
    each = list(found.values())
    figures: StoredFigures = {
        **{
            series: {
                f"{i}/{leaf}": counts[k]
                for i, one in enumerate(each, 1)
                for leaf, counts in one.outcomes.items()
            }
            for k, series in enumerate(OUTCOME_SERIES)
        },
        "ratios": _summed([one.ratios for one in each]),
        "right by min_split": _summed([one.right_by_min_split for one in each]),
        "counts": _summed([one.counts for one in each]) | {"skipped_groups": skipped},
        **single_rule_figures([one.single_rule for one in each]),
    }
    window, trained = max(one.window for one in each), sum(tree.root.n for tree in trees)
    columns = {
        "item": asked.item,
        "time": asked.time,
        "value": asked.value,
        "by": ",".join(split(asked.by)),
    }
    stored_settings = (
        learners.settings_as_text(settings)
        | columns
        | {"forecast": str(asked.forecast), "window": str(window)}
    )
    source = Source(database.label, dialect.name, asked.table, asked.where, trained, 0)
    features = (ranks.RISE, *ranks.features(window))
    return PopularityModel(
        name=asked.model,
        created_at=records.now(),
        source=source,
        settings=stored_settings,
        columns=features,
        outcome=CLASSES,
        trees=trees,
        figures=figures,
    )


def _stored(tree_id: int, row: Document, item: Column) -> ItemForecast:
    rose = None if row["actual"] is None else bool(row["actual"])
    return ItemForecast(tree_id, int(row["node_id"]), as_text(row[item.name]), rose)


def _summed(parts: Sequence[Mapping[Any, int]]) -> dict[str, float]:
    total = Counter[Any]()
    for part in parts:
        total.update(part)
    return {str(key): total[key] for key in sorted(total)}


def _output(
    dialect: Dialect, model: Model, one: Forecast, by: Sequence[Column], item: Column
) -> dict[str, Sql]:
    scorer = TreeScorer(model, Compiler(dialect, model.column_named))
    rules = {raw(str(n.id)): raw(dialect.string(model.rule_text(n))) for n in model.tree.leaves}
    own = scorer.rest(scorer.place) | {"rule": sa.case(rules, value=scorer.place)}
    own |= {"node_id": scorer.place, "actual": raw("rise")}
    groups = {
        c.name: raw("NULL") if v is None else dialect.literal(v, c)
        for c, v in zip(by, one.key, strict=True)
    }
    return {item.name: ranks.ITEM, **groups, **{name: own[name] for name in _OWN_COLUMNS}}


def _write(
    database: Database,
    model: Model,
    each: Sequence[Forecast],
    by: Sequence[Column],
    item: Column,
    into: TableName,
    replace: bool,
) -> None:
    with database.session() as session:
        dialect = session.dialect
        text, long_text = dialect.text_type(len(model.name)), dialect.text_type(10**6)
        types = text, dialect.double_type, long_text, "INTEGER", "INTEGER", text, "INTEGER"
        kept = [(c.name, long_text if c.kind is Kind.TEXT else c.native_type) for c in (item, *by)]
        columns = [*kept, *zip(_OWN_COLUMNS, types, strict=True)]

        def fill(destination: TableName) -> None:
            for number, one in enumerate(each):
                values = _output(dialect, model.only(number), one, by, item)
                table = dialect.table(destination, values)
                session.run(
                    sa.insert(table).from_select(
                        list(table.c), one.colleges.select(*values.values())
                    )
                )

        check = only_ours(session, "forecasts", [], replace, model.name)
        write_tables(session, [Contents(into, columns, fill, check, purpose="forecasts")])


def _baseline(snapshot: Snapshot, name: str, each: Sequence[Forecast]) -> Document:
    """Trained and tested on the same colleges as the trees, whose rows it has to fetch."""
    results = []
    for one in each:
        values = [raw(column.name) for column in (ranks.RISE, *ranks.features(one.window))]
        parts = one.training, one.colleges.where(values[0].is_not(None))
        fetched = [
            (i, *row)
            for i, rows in enumerate(parts)
            for row in snapshot.rows(rows.select(*values).order_by(ranks.ITEM))
        ]
        table = np.array(fetched, dtype=float)
        numbers = table[:, :2].astype(np.int64)
        data = Records(table[:, 2:], np.array([]), numbers[:, 1], numbers[:, 0])
        baseline = run_baseline(name, data, [Trial("", (0,), {1: ""})], 2, 1)
        results.append(baseline.compared(baseline.runs, is_crossed=False))
    accuracies = [result.figures["accuracy"] or 0 for result in results]
    return {
        "baseline": name,
        "accuracy": fmean(accuracies, [result.tested for result in results]),
        "mean_auc": known_mean(result.figures["auc"] for result in results),
    }
