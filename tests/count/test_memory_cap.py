"""The command holds DuckDB to little memory, and that never changes or fails a training run."""

import re
import subprocess
import sys

import pytest

from tests.support.client import check_rules, cli, connected, run

pytestmark = [pytest.mark.engines("duckdb"), pytest.mark.usefixtures("table")]

SETTINGS = "SELECT current_setting('memory_limit'), current_setting('temp_directory')"
RULES = "SELECT where_sql, n FROM sqltree_rules WHERE model = '{}' ORDER BY node_id"


@pytest.fixture
def table(url):
    run(
        url,
        "CREATE TABLE t AS SELECT i AS serial, 'S' || i AS code, greatest(i, 1) AS one_twin, "
        "i % 5 AS a, i % 7 AS b, CAST(i % 5 + i % 7 + hash(i) % 4 > 6 AS INTEGER) AS y "
        "FROM range(30000) AS rows(i)",
    )


def limits_set(url, table="t"):
    result = cli("train", "m", "--db", url, "--table", table, "--target", "y", "--log-sql")
    assert result.exit_code == 0, result.output
    return [int(size) for size in re.findall(r"SET memory_limit = '(\d+)MB'", result.stderr)]


def test_a_cap_that_is_too_low_is_raised_and_the_tree_is_the_same(db, url, monkeypatch):
    monkeypatch.setattr("sqltree.db.engines.duckdb.memory_cap.FIRST_MEGABYTES", 1)
    db.train("uncapped", "t", "y")
    assert limits_set(url)[:3] == [1, 2, 4]
    assert run(url, RULES.format("m")) == run(url, RULES.format("uncapped"))
    assert len(check_rules(url, "t")) > 10


def test_memory_that_duckdb_cannot_shed_does_not_stop_training(url):
    with connected(url) as other:
        other.exec_driver_sql("SET memory_limit = '1GiB'")
        other.exec_driver_sql("CREATE TEMP TABLE mine AS SELECT hash(i) FROM range(10000000) r(i)")
        before = other.exec_driver_sql(SETTINGS).one()
        assert limits_set(url)[:2] == [64, 128]
        assert other.exec_driver_sql(SETTINGS).one() == before


@pytest.mark.parametrize(("own", "caps"), [("1GiB", [64]), ("60MiB", [])])
def test_the_cap_stays_under_the_users_limit_and_gives_it_back(url, own, caps):
    with connected(url) as other:
        other.exec_driver_sql(f"SET memory_limit = '{own}'")
        other.exec_driver_sql("SET threads = 1")
        before = other.exec_driver_sql(SETTINGS).one()
        assert limits_set(url)[:1] == caps
        assert other.exec_driver_sql(SETTINGS).one() == before


def test_locked_settings_do_not_stop_training(url):
    with connected(url) as other:
        other.exec_driver_sql("SET lock_configuration = true")
        assert limits_set(url) == []


def test_a_view_is_not_capped(url):
    run(url, "CREATE VIEW v AS SELECT * FROM t")
    assert limits_set(url, "v") == []


def test_the_library_leaves_the_limit_alone(db, url):
    seen = set()
    db.train("m", "t", "y", progress=lambda *_: seen.update(run(url, SETTINGS)))
    assert seen == set(run(url, SETTINGS))


def test_identifiers_are_told_exactly_under_the_limit(url):
    assert limits_set(url)
    left_out = run(url, "SELECT name FROM sqltree_columns WHERE note LIKE 'identifier%'")
    assert sorted(left_out) == [("code",), ("serial",)]


def test_the_first_training_run_does_not_import_pandas(url):
    """It would add 40 MB and a fifth of a second."""
    command = ["-m", "sqltree", "train", "m", "--db", url, "--table", "t", "--target", "y"]
    done = subprocess.run(
        [sys.executable, "-X", "importtime", *command], capture_output=True, text=True, check=True
    )
    imported = re.findall(r"\| +(\w+)$", done.stderr, re.MULTILINE)
    assert "alembic" in imported
    assert "pandas" not in imported
