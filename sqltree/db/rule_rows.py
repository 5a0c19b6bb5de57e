"""A node as the sqltree_rules view shows it."""

from typing import Any

from sqltree.db.compiler import Compiler
from sqltree.db.engines import DIALECTS
from sqltree.tree.model import Model
from sqltree.tree.nodes import Node, Tree
from sqltree.tree.wording import rule_text


def where_sql(model: Model, tree: Tree, node: Node) -> str:
    """The node's whole path, in the dialect of the source."""
    return Compiler(DIALECTS[model.source.dialect], model.column_named).where_sql(tree.rule(node))


def rule_row(model: Model, tree: Tree, node: Node) -> dict[str, Any]:
    low, high = model.classes.interval(node)
    return {
        "node_id": node.id,
        "parent_id": node.parent_id,
        "depth": node.depth,
        "is_leaf": not tree.children(node),
        "rule_text": rule_text(tree, node, model.unworded_columns),
        "where_sql": where_sql(model, tree, node),
        "n": node.n,
        "prediction": model.classes.prediction(node),
        "probability": model.classes.probability(node),
        "ci_low": low,
        "ci_high": high,
        "stop_reason": node.stop and node.stop.value,
    }
