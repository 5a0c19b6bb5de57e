"""The store's tables, as the last migration leaves them.

Reading, writing, dropping and the checks of an imported file all follow these declarations, and
a test compares them with what the migrations make. A kind of model declares its own tables in its
folder, with `model_table`.
"""

from typing import Any

import sqlalchemy as sa

from sqltree.store.column_types import (
    LONG_TEXT,
    WORD,
    keys,
    model_name,
    numbers,
    optional,
    required,
)

PREFIX = "sqltree_"
VERSION_KEY = ("model", "version")
MOMENTS = "weight", "squares", "mean", "spread", "error"

metadata = sa.MetaData()


def model_table(name: str, *columns: sa.Column[Any]) -> sa.Table:
    """A table that holds part of a model. Its rows are exported and dropped with their version."""
    info = {"is_exported": True, "is_per_version": True}
    return sa.Table(PREFIX + name, metadata, *keys(), *columns, info=info)


def history_table(name: str, *columns: sa.Column[Any]) -> sa.Table:
    """A table of what was done with a version. Its rows are dropped with it, and not exported."""
    return sa.Table(PREFIX + name, metadata, *keys(), *columns, info={"is_per_version": True})


def name_table(name: str, *columns: sa.Column[Any]) -> sa.Table:
    """A table whose rows belong to a model's name, and not to one version."""
    return sa.Table(PREFIX + name, metadata, model_name(), *columns)


def short_name(table: sa.Table) -> str:
    """A table's name in an exported document."""
    return table.name.removeprefix(PREFIX)


def fields(table: sa.Table) -> list[sa.Column[Any]]:
    """A table's columns in an exported document, which holds one version."""
    return [column for column in table.columns if column.name not in VERSION_KEY]


def _condition() -> list[sa.Column[Any]]:
    return [
        required("column_id", sa.Integer),
        required("operator", WORD),
        optional("above", sa.Text),
        optional("up_to", sa.Text),
        required("takes_missing", sa.Boolean),
    ]


def _category() -> list[sa.Column[Any]]:
    return [*numbers("value_id"), required("value", LONG_TEXT), required("is_listed", sa.Boolean)]


def _moments() -> list[sa.Column[Any]]:
    return [required(name, sa.Double) for name in MOMENTS]


def _lean() -> list[sa.Column[Any]]:
    return [required("lean", sa.Double), required("inflation", sa.Double)]


def _progress() -> list[sa.Column[Any]]:
    return [
        required("started_at", sa.DateTime),
        optional("finished_at", sa.DateTime),
        required("outcome", WORD),
    ]


def _row_count() -> sa.Column[Any]:
    return required("n", sa.BigInteger)


# Names, jobs and scoring views.

NAMES = name_table(
    "names", optional("current_version", sa.Integer), required("last_version", sa.Integer)
)
OWNERS = name_table("owners", required("job", sa.Text))
RUNS = name_table(
    "runs",
    *numbers("run_id"),
    required("job", sa.Text),
    *_progress(),
    optional("version", sa.Integer),
    optional("message", LONG_TEXT),
)
RUN_STEPS = name_table(
    "run_steps",
    *numbers("run_id", "step_id"),
    required("step", WORD),
    *_progress(),
    optional("message", LONG_TEXT),
)
SCORING_VIEWS = name_table(
    "scoring_views",
    *numbers("view_id"),
    required("version", sa.Integer),
    required("source_database", sa.Text),
    required("view_name", sa.Text),
    required("source_table", sa.Text),
    required("key_column", sa.Text),
    optional("source_filter", LONG_TEXT),
)

# A version and its columns. VERSIONS comes first, since foreign keys point to it.

VERSIONS = model_table(
    "versions",
    required("kind", WORD),
    required("created_at", sa.DateTime),
    required("source_database", sa.Text),
    required("source_dialect", WORD),
    required("source_table", sa.Text),
    optional("source_filter", LONG_TEXT),
    required("rows_used", sa.BigInteger),
    required("rows_skipped", sa.BigInteger),
    required("rows_incomplete", sa.BigInteger),
    optional("positive_class", LONG_TEXT),
    required("pools_other_classes", sa.Boolean),
)
SETTINGS = model_table(
    "settings", sa.Column("name", WORD, primary_key=True), required("value", LONG_TEXT)
)
COLUMNS = model_table(
    "columns",
    *numbers("column_id"),
    required("name", sa.Text),
    required("kind", WORD),
    required("native_type", LONG_TEXT),
    required("is_key", sa.Boolean),
    required("role", WORD),
    required("note", sa.Text),
    required("stray_code_points", sa.Text),
    required("rows_missing", sa.BigInteger),
)
STAND_INS = model_table("stand_ins", *numbers("column_id", "value_id"), required("value", sa.Text))
VALUE_COUNTS = model_table(
    "value_counts", *numbers("column_id", "value_id"), optional("value", LONG_TEXT), _row_count()
)
QUESTIONS = model_table(
    "questions",
    *numbers("column_id"),
    required("label", LONG_TEXT),
    required("question", LONG_TEXT),
)
ANSWERS = model_table(
    "answers",
    *numbers("column_id", "value_id"),
    required("value", LONG_TEXT),
    required("answer", LONG_TEXT),
)
PHRASES = model_table(
    "phrases",
    *numbers("column_id", "value_id"),
    optional("value", LONG_TEXT),
    required("phrase", LONG_TEXT),
)
"""A column's own phrase has no value. The others are those of its outcomes."""
CLASSES = model_table("classes", *numbers("class_id"), required("label", LONG_TEXT))
FIGURES = model_table(
    "figures",
    *numbers("figure_id"),
    required("series", WORD),
    required("name", WORD),
    required("value", sa.Double),
)

# Trees.

TREES = model_table("trees", *numbers("tree_id"), required("group_label", LONG_TEXT))
NODES = model_table(
    "nodes",
    *numbers("tree_id", "node_id"),
    optional("parent_id", sa.Integer),
    required("depth", sa.Integer),
    required("is_leaf", sa.Boolean),
    required("rule_text", LONG_TEXT),
    required("where_sql", LONG_TEXT),
    _row_count(),
    required("prediction", LONG_TEXT),
    required("probability", sa.Double),
    required("ci_low", sa.Double),
    required("ci_high", sa.Double),
    optional("stop_reason", WORD),
)
NODE_COUNTS = model_table("node_counts", *numbers("tree_id", "node_id", "class_id"), _row_count())
NODE_MISSING = model_table(
    "node_missing", *numbers("tree_id", "node_id", "column_id"), _row_count()
)
CANDIDATES = model_table(
    "candidates",
    *numbers("tree_id", "node_id", "place"),
    required("column_id", sa.Integer),
    required("question", LONG_TEXT),
    required("gain", sa.Double),
    required("split_information", sa.Double),
    required("gini_gain", sa.Double),
    required("chi2", sa.Double),
    required("p_value", sa.Double),
    required("admissible", sa.Boolean),
)
PREDICATES = model_table(
    "predicates", *numbers("tree_id", "node_id"), *_condition(), required("saw_missing", sa.Boolean)
)
PREDICATE_VALUES = model_table("predicate_values", *numbers("tree_id", "node_id"), *_category())
NODE_ESTIMATES = model_table(
    "node_estimates", *numbers("tree_id", "node_id", "class_id"), required("estimate", sa.Double)
)
NODE_SUMS = model_table("node_sums", *numbers("tree_id", "node_id", "class_id"), *_moments())
NODE_LEANS = model_table("node_leans", *numbers("tree_id", "node_id", "class_id"), *_lean())

# The distinct students, where rows repeat them.

STUDENTS = model_table("students", _row_count(), required("design_effect", sa.Double))
NODE_STUDENTS = model_table("node_students", *numbers("tree_id", "node_id"), _row_count())
CLASS_STUDENTS = model_table("class_students", *numbers("class_id"), _row_count())
VALUE_STUDENTS = model_table("value_students", *numbers("column_id", "value_id"), _row_count())

# Rules with points, which add up to a total.

TERMS = model_table(
    "terms",
    *numbers("total_id", "rule_id"),
    required("points", sa.Integer, allowed=range(-10_000, 10_001)),
    _row_count(),
    required("rule_text", LONG_TEXT),
    required("where_sql", LONG_TEXT),
    *_condition(),
)
TERM_VALUES = model_table("term_values", *numbers("total_id", "rule_id"), *_category())

# What was done with a version.

IMPORTS = history_table("imports", required("imported_at", sa.DateTime))
PROMOTIONS = history_table("promotions", required("promoted_at", sa.DateTime))
TESTS = history_table(
    "tests",
    *numbers("test_id"),
    required("tested_at", sa.DateTime),
    required("source_table", sa.Text),
    optional("source_filter", LONG_TEXT),
    _row_count(),
    required("rows_skipped", sa.BigInteger),
    optional("accuracy", sa.Double),
    optional("auc", sa.Double),
    optional("predicted_rate", sa.Double),
    optional("actual_rate", sa.Double),
    required("rejected_fraction", sa.Double),
)
TEST_NOTICES = history_table(
    "test_notices",
    *numbers("test_id", "notice_id"),
    required("message", LONG_TEXT),
    optional("n", sa.BigInteger),
    required("is_warning", sa.Boolean),
)
TEST_ERRORS = history_table(
    "test_errors",
    *numbers("test_id"),
    required("rmse", sa.Double),
    required("mae", sa.Double),
    required("predicted_mean", sa.Double),
    required("actual_mean", sa.Double),
    optional("r2", sa.Double),
)
TEST_CLASSES = history_table(
    "test_classes", *numbers("test_id", "class_id"), required("label", LONG_TEXT)
)
TEST_COUNTS = history_table("test_counts", *numbers("test_id", "node_id", "class_id"), _row_count())
TEST_SUMS = history_table(
    "test_sums", *numbers("test_id", "group_id", "node_id", "class_id"), *_moments()
)
TEST_LEANS = history_table(
    "test_leans", *numbers("test_id", "group_id", "node_id", "class_id"), *_lean()
)
TEST_NODE_STUDENTS = history_table(
    "test_node_students", *numbers("test_id", "group_id", "node_id"), _row_count()
)
TEST_CLASS_STUDENTS = history_table(
    "test_class_students", *numbers("test_id", "group_id", "class_id"), _row_count()
)
TEST_LEAVES = history_table(
    "test_leaves",
    *numbers("test_id", "node_id"),
    _row_count(),
    optional("rate", sa.Double),
    optional("p_value", sa.Double),
    optional("is_rejected", sa.Boolean),
)
TEST_DETOURS = history_table(
    "test_detours",
    *numbers("test_id", "detour_id"),
    required("column_name", sa.Text),
    required("was_missing", sa.Boolean),
    _row_count(),
)
TEST_GROUPS = history_table(
    "test_groups",
    *numbers("test_id", "group_id"),
    required("column_name", sa.Text),
    required("label", LONG_TEXT),
)
TEST_GROUP_COUNTS = history_table(
    "test_group_counts", *numbers("test_id", "group_id", "node_id", "class_id"), _row_count()
)
TEST_OVERLAPS = history_table(
    "test_overlaps", *numbers("test_id"), required("rows_trained_on", sa.BigInteger)
)
TEST_LISTS = history_table(
    "test_lists", *numbers("test_id"), _row_count(), required("is_lowest", sa.Boolean)
)
TEST_LIST_CUTS = history_table(
    "test_list_cuts",
    *numbers("test_id"),
    required("rows_listed", sa.BigInteger),
    required("cutoff", sa.Double),
    required("rows_tied", sa.BigInteger),
    optional("per_column", sa.Text),
    required("has_key", sa.Boolean),
)
TEST_LIST_COUNTS = history_table(
    "test_list_counts",
    *numbers("test_id", "group_id", "node_id", "class_id"),
    *(required(name, sa.Double) for name in ("n", "weight", "mean")),
)

# These two hold only this module's tables. A kind's own are in its `tables`.
EXPORTED_TABLES = tuple(t for t in metadata.tables.values() if t.info.get("is_exported"))
PER_VERSION_TABLES = tuple(t for t in metadata.tables.values() if t.info.get("is_per_version"))
