"""The sums of weights and of numeric outcomes, and the views of means and their errors."""

from typing import Any

import sqlalchemy as sa

from sqltree.store import ddl
from sqltree.store.ddl import optional, required

revision = "0008"
down_revision = "0007"

_KEY = ddl.of("a", "model version") | {
    "is_current": "COALESCE(a.version = c.current_version, FALSE)"
}
_NAMES = "JOIN sqltree_names c ON c.model = a.model"
_SAME_VERSION = "b.model = a.model AND b.version = a.version"


def upgrade() -> None:
    def moments() -> list[sa.Column[Any]]:
        return [required(n, sa.Double) for n in ("weight", "squares", "mean", "spread", "error")]

    ddl.create_part("sqltree_node_sums", *ddl.numbers("tree_id", "node_id", "class_id"), *moments())
    ddl.create_part(
        "sqltree_test_sums", *ddl.numbers("test_id", "group_id", "node_id", "class_id"), *moments()
    )
    ddl.create_part(
        "sqltree_test_errors",
        *ddl.numbers("test_id"),
        *(required(name, sa.Double) for name in ("rmse", "mae", "predicted_mean", "actual_mean")),
        optional("r2", sa.Double),
    )
    ddl.create_view(
        "sqltree_means",
        _KEY
        | ddl.of("a", "node_id parent_id depth is_leaf rule_text where_sql n")
        | ddl.of("b", "mean spread")
        | ddl.of("a", "ci_low ci_high"),
        f"sqltree_nodes a {_NAMES} "
        f"JOIN sqltree_node_sums b ON {_SAME_VERSION} AND b.node_id = a.node_id "
        "JOIN sqltree_versions v ON v.model = a.model AND v.version = a.version "
        "WHERE v.kind = 'regression'",
    )
    same_test = f"{_SAME_VERSION} AND b.test_id = a.test_id"
    tested = ddl.of("a", "test_id tested_at source_table source_filter n rows_skipped")
    ddl.create_view(
        "sqltree_mean_tests",
        _KEY
        | tested
        | ddl.of("b", "rmse mae r2 predicted_mean actual_mean")
        | ddl.of("a", "rejected_fraction"),
        f"sqltree_tests a {_NAMES} JOIN sqltree_test_errors b ON {same_test}",
    )
    ddl.create_view(
        "sqltree_test_results",
        _KEY | tested | ddl.of("a", "accuracy auc predicted_rate actual_rate rejected_fraction"),
        f"sqltree_tests a {_NAMES} "
        f"WHERE NOT EXISTS (SELECT 1 FROM sqltree_test_errors b WHERE {same_test})",
    )
