"""Dropping versions that scoring views hold."""

import pytest

import sqltree
from sqltree import InputError
from tests.support.client import cli, run
from tests.support.samples import LOOSE, create_xy

HELD = "SELECT version, COUNT(DISTINCT node_id) FROM v GROUP BY version"


@pytest.fixture(autouse=True)
def _versions(db, url):
    """m@1 has two leaves, and m@2, which is current, has one."""
    create_xy(url, "INTEGER", [(1, 1, 30), (2, 0, 60)])
    db.train("m", "t", "y", **LOOSE)
    db.train("m", "t", "y", max_depth=0)


def test_a_view_moves_to_the_version_that_becomes_current(db, url):
    db.score("m", "t", "id", view="v")
    assert "v now scores with m@1" in cli("drop", "m@2", "--db", url).stdout
    assert run(url, HELD) == [(1, 2)]
    for reference in ("m", "m@1"):
        with pytest.raises(InputError, match="the view v scores with m@1"):
            db.drop(reference)
    run(url, "DROP VIEW v")
    assert db.drop("m") == ["m@1"]
    assert db.train("m", "t", "y").version == 3


@pytest.mark.engines("duckdb")
def test_a_view_that_cannot_move_stops_the_drop_before_any_has(db, url):
    db.score("m", "t", "id", view="v")
    run(url, "CREATE TABLE narrow AS SELECT id FROM t")
    for model, table, why in (("m", "narrow", "cannot move to m@1"), ("m@2", "t", "is pinned")):
        db.score(model, table, "id", view="w")
        with pytest.raises(InputError, match=f"the view w .*{why}"):
            db.drop("m@2")
        assert (db.show("m").version, run(url, HELD)) == (2, [(2, 1)])
    with sqltree.connect("other.sqlite", store=url) as elsewhere:
        with pytest.raises(InputError, match="with that as --db"):
            elsewhere.drop("m@2")
        assert elsewhere.drop("m@2", leave_views=True) == ["m@2"]


@pytest.mark.engines("sqlite")
def test_keeping_versions_spares_one_that_a_view_holds(db, url):
    db.score("m@1", "t", "id", view="v")
    for _ in range(2):
        db.train("m", "t", "y", keep_versions=1)
    assert list(db.list().version) == [1, 3, 4]
