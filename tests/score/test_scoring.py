"""Scores never overwrite what is the user's."""

import pytest

from sqltree import InputError, SqltreeError
from sqltree.db.publishing.refreshing import Refresh
from tests.support.client import run, table_names
from tests.support.samples import LOOSE, create_xy


@pytest.fixture(autouse=True)
def model(db, url):
    create_xy(url, "INTEGER", [(1, 1, 30), (1, 0, 10), (2, 0, 60)])
    db.train("m", "t", "y", **LOOSE)


@pytest.mark.parametrize("place", ["into", "view"])
def test_sqltree_refreshes_its_own_scores_and_keeps_what_depends_on_them(db, url, place):
    db.score("m", "t", "id", **{place: "s"})
    assert run(url, "SELECT * FROM s WHERE id = 0")[0][:6] == (0, 2, "1", 0.75, "m", 1)
    run(url, "CREATE VIEW mine AS SELECT id, version FROM s")
    db.train("m", "t", "y", max_depth=0)
    db.score("m", "t", "id", where="id < 50", **{place: "s"})
    assert run(url, "SELECT version, COUNT(*) FROM mine GROUP BY version") == [(2, 50)]
    with pytest.raises(InputError, match="--replace"):
        db.score("m", "t", "id", **{place: "mine"})


@pytest.mark.parametrize("place", ["into", "view"])
def test_a_users_table_needs_replace_even_if_it_looks_like_scores(db, url, place):
    db.score("m", "t", "id", into="s")
    run(url, "CREATE TABLE kept AS SELECT * FROM s WHERE id = 0", "DROP TABLE s")
    run(url, "ALTER TABLE kept RENAME TO s")
    with pytest.raises(InputError, match="--replace"):
        db.score("m", "t", "id", **{place: "s"})
    assert len(run(url, "SELECT * FROM s")) == 1
    db.score("m", "t", "id", replace=True, **{place: "s"})
    db.score("m", "t", "x,id", **{"view" if place == "into" else "into": "s"})
    assert run(url, "SELECT SUM(x) FROM s") == [(160,)]


def test_a_column_that_the_user_added_is_not_lost(db, url):
    db.score("m", "t", "id", into="s")
    run(url, "ALTER TABLE s ADD COLUMN called INTEGER")
    with pytest.raises(InputError, match="--replace"):
        db.score("m", "t", "id", into="s")


def test_the_source_and_the_store_are_never_replaced(db, url):
    for name in ("t", "sqltree_nodes"):
        with pytest.raises(InputError, match="Choose another"):
            db.score("m", "t", "id", into=name, replace=True)
    assert len(run(url, "SELECT * FROM t")) == 100


@pytest.mark.parametrize("key", ["id", "x,id"])
def test_a_replacement_that_fails_leaves_the_old_table(db, url, key, monkeypatch):
    db.score("m", "t", "id", into="s", where="id < 7")
    before = table_names(url)
    insert = Refresh.insert
    monkeypatch.setattr(
        Refresh, "insert", lambda self, *a: (insert(self, *a), self.catalog.session.run("nonsense"))
    )
    with pytest.raises(SqltreeError):
        db.score("m", "t", key, into="s")
    assert run(url, "SELECT COUNT(id) FROM s") == [(7,)]
    assert table_names(url) == before


@pytest.mark.engines("duckdb")
def test_a_users_file_needs_replace(db, tmp_path):
    file = tmp_path / "s.csv"
    file.write_text("notes\n", encoding="utf-8")
    with pytest.raises(InputError, match="--replace"):
        db.score("m", "t", "id", output=file)
    assert file.read_text(encoding="utf-8") == "notes\n"
    db.score("m", "t", "id", output=file, replace=True)
    db.score("m", "t", "id", output=file, where="id = 0")
    assert file.read_text(encoding="utf-8").splitlines() == [
        "id,node_id,prediction,probability,model,version,defaulted",
        "0,2,1,0.75,m,1,0",
    ]
