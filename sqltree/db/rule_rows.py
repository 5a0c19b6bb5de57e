"""A node or a scorecard's rule, as the store's views show it."""

from typing import Any

from sqltree.db.compiler import Compiler
from sqltree.db.engines import DIALECTS
from sqltree.model.conditions import Term
from sqltree.model.model import Model
from sqltree.model.nodes import Node, Tree
from sqltree.model.wording import condition_text, rule_text


def where_sql(model: Model, tree: Tree, node: Node) -> str:
    """The node's whole path, in the dialect of the source."""
    return Compiler(DIALECTS[model.source.dialect], model.column_named).where_sql(tree.rule(node))


def rule_row(model: Model, tree: Tree, node: Node) -> dict[str, Any]:
    """A node as a row of the view of rules."""
    low, high = model.outcome.interval(node, model.chosen_from(node, tree))
    return {
        "node_id": node.id,
        "parent_id": node.parent_id,
        "depth": node.depth,
        "is_leaf": not tree.children(node),
        "rule_text": rule_text(tree, node, model.unworded_columns),
        "where_sql": where_sql(model, tree, node),
        "n": node.n,
        "prediction": str(model.outcome.prediction(node)),
        "probability": model.outcome.predicted_value(node),
        "ci_low": low,
        "ci_high": high,
        "stop_reason": node.stop and node.stop.value,
    }


def term_row(model: Model, term: Term) -> dict[str, Any]:
    """A scorecard's rule as a row of the store's view."""
    compiler = Compiler(DIALECTS[model.source.dialect], model.column_named)
    return {
        "points": term.points,
        "n": term.n,
        "rule_text": condition_text(term.condition, model.unworded_columns[term.condition.column]),
        "where_sql": compiler.where_sql([term.condition]),
    }
