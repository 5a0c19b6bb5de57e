"""Models and results as plain dictionaries, for JSON and for DataFrames."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from sqltree.db.rule_rows import rule_row
from sqltree.evaluate.audit import Audited
from sqltree.evaluate.evaluation import Evaluation
from sqltree.evaluate.gates import Verdict
from sqltree.evaluate.validation import Run
from sqltree.model.columns import Role
from sqltree.model.model import Model, Numbers
from sqltree.model.moments import pooled
from sqltree.model.nodes import Node
from sqltree.model.outcomes import DefaultRoute, StoredTest
from sqltree.model.values import spell
from sqltree.render.tree_text import single_node_advice

Document = dict[str, Any]


def model_head(model: Model) -> Document:
    source = model.source
    return {
        "model": model.name,
        "version": model.version,
        "kind": model.kind,
        "created_at": f"{model.created_at.isoformat()}Z",
        "database": source.database,
        "table": source.table,
        "where": source.where,
        "target": model.target.name,
        "positive": model.classes.positive,
        "classes": model.classes.labels,
        "settings": dict(model.settings),
        "n": source.rows_used,
        "rows_skipped": source.rows_skipped,
        "rows_incomplete": source.rows_incomplete,
    }


def model_document(model: Model) -> Document:
    tree = model.tree
    return model_head(model) | {
        "leaves": len(tree.leaves),
        "depth": tree.depth,
        "advice": single_node_advice(model) if len(tree.nodes) == 1 else None,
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
    def own(node: Node) -> Document:
        if isinstance(model.classes, Numbers):
            mean, (sums,) = model.classes.probability(node), node.sums
            return {
                "prediction": mean,
                "probability": None,
                "mean": sums.mean,
                "spread": sums.deviation,
            }
        weighted = {"effective_n": pooled(node.sums).effective} if node.sums else {}
        return {"counts": dict(zip(model.classes.labels, node.counts, strict=True)), **weighted}

    return [rule_row(model, model.tree, node) | own(node) for node in model.tree.nodes]


def candidate_rows(model: Model) -> list[Document]:
    return [
        {"node_id": node.id, "place": place, **vars(candidate), "gain_ratio": candidate.gain_ratio}
        for node in model.tree.nodes
        for place, candidate in enumerate(node.candidates, 1)
    ]


def stored_test_head(model: Model, stored: StoredTest) -> Document:
    return {
        "model": model.name,
        "version": model.version,
        "test_id": stored.test_id,
        "table": stored.table,
        "where": stored.where,
        "rows_trained_on": stored.rows_trained_on,
    }


def evaluation_document(result: Evaluation) -> Document:
    outcomes = result.outcomes
    return {
        **result.figures(),
        "brier": result.brier,
        "rate_of": outcomes.labels[result.focus],
        "rows_skipped": outcomes.skipped,
        **default_route_document(outcomes.default_routes),
        "thresholds": [errors._asdict() for errors in result.thresholds],
        "leaves": [leaf._asdict() for leaf in result.leaves],
        "classes": [figures._asdict() for figures in result.classes],
        "confusion": {"labels": outcomes.labels, "actual_by_predicted": result.confusion},
        "roc": [point._asdict() for point in result.ranking(result.focus).roc],
        "unclassified": result.unclassified,
        "confidence": [band._asdict() for band in result.confidence],
        **({"list": result.caught._asdict()} if result.caught else {}),
        "audit": list(map(audit_row, result.audit)),
    }


def gates_document(verdicts: Sequence[Verdict]) -> Document:
    gates = [vars(v) | {"moved": [move._asdict() for move in v.moved]} for v in verdicts]
    return {"passed": all(verdict.passed for verdict in verdicts), "gates": gates}


def audit_row(group: Audited) -> Document:
    """A rate of too few rows is None."""
    row = {"column": group.column, "group": group.group, "n": group.actual.n}
    shares = {
        "actual_rate": group.actual,
        "fpr": group.false_positives,
        "fnr": group.false_negatives,
    }
    figures = {name: (share.rate, *share.interval) for name, share in shares.items()}
    for name, values in (figures | {"calibration": group.calibration}).items():
        row |= dict(zip((name, f"{name}_low", f"{name}_high"), values, strict=True))
    return row | {
        "predicted_rate": group.predicted_rate,
        "too_few": group.actual.too_few,
        "beyond_chance": group.gaps,
    }


def run_document(run: Run[Evaluation]) -> Document:
    model = run.result.model
    return {
        "train": run.train,
        "test": run.test,
        **run.figures,
        "thresholds": [errors._asdict() for errors in run.result.thresholds],
        "advice": single_node_advice(model) if len(model.tree.nodes) == 1 else None,
    }


def default_route_document(routes: Sequence[DefaultRoute]) -> Document:
    return {
        "rows_defaulted": sum(route.rows for route in routes),
        "defaulted": list(map(asdict, routes)),
    }
