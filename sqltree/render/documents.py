"""Models and results as plain dictionaries, for JSON and for DataFrames."""

from collections.abc import Sequence
from dataclasses import asdict

from sqltree.db.rule_rows import rule_row
from sqltree.evaluate.evaluation import Evaluation
from sqltree.evaluate.gates import GateVerdict
from sqltree.model.columns import Role
from sqltree.model.default_routes import DefaultRoute
from sqltree.model.model import Model
from sqltree.model.values import spell
from sqltree.results import Document


def model_head(model: Model) -> Document:
    """What the JSON of every kind of model starts with."""
    source = model.source
    return {
        "model": model.name,
        "version": model.version,
        "kind": model.stored_kind,
        "created_at": f"{model.created_at.isoformat()}Z",
        "database": source.database,
        "table": source.table,
        "where": source.where,
        "target": model.target.name,
        "positive": model.outcome.positive,
        "classes": model.outcome.labels,
        "settings": dict(model.settings),
        "n": source.rows_used,
        "rows_skipped": source.rows_skipped,
        "rows_incomplete": source.rows_incomplete,
        **source.absent._asdict(),
    }


def tree_document(model: Model, advice: str | None) -> Document:
    """A model of one tree. `advice` says why it asks nothing, if so."""
    return model_head(model) | {
        "leaves": len(model.tree.leaves),
        "depth": model.tree.depth,
        "advice": advice,
        **({"forced": vars(model.forced)} if model.forced else {}),
        "columns": column_rows(model),
        "importance": model.importance(),
        "nodes": rule_rows(model),
        "candidates": candidate_rows(model),
    }


def column_rows(model: Model) -> list[Document]:
    return [
        {
            "column": column.name,
            "kind": column.kind.value,
            "role": column.role.value,
            "note": column.note,
            "missing": [spell(value, column.kind) for value in column.stand_ins],
        }
        for column in model.columns
        if column.role is not Role.TOTAL
    ]


def rule_rows(model: Model) -> list[Document]:
    tree = model.tree
    return [rule_row(model, tree, node) | model.outcome.node_figures(node) for node in tree.nodes]


def candidate_rows(model: Model) -> list[Document]:
    return [
        {"node_id": node.id, "place": place, **vars(candidate), "gain_ratio": candidate.gain_ratio}
        for node in model.tree.nodes
        for place, candidate in enumerate(node.candidates, 1)
    ]


def leaf_rows(result: Evaluation) -> list[Document]:
    """The leaves of a test, whose values go by the outcome's word, as in `test_rate`."""
    statistic = result.model.outcome.statistic
    names = {"train_value": f"train_{statistic}", "test_value": f"test_{statistic}"}
    return [
        {names.get(name, name): value for name, value in leaf._asdict().items()}
        for leaf in result.leaves
    ]


def gates_document(verdicts: Sequence[GateVerdict]) -> Document:
    gates = [vars(v) | {"moved": [move._asdict() for move in v.moved]} for v in verdicts]
    return {"passed": all(verdict.passed for verdict in verdicts), "gates": gates}


def default_route_document(routes: Sequence[DefaultRoute]) -> Document:
    return {
        "rows_defaulted": sum(route.rows for route in routes),
        "defaulted": list(map(asdict, routes)),
    }
