"""`rows_trained_on`, on a synthetic table whose overlaps are counted here in Python."""

import re
from pathlib import Path

import pytest

import sqltree
from tests.support.client import cli, cli_json, create, run

COLUMNS = {"id": "INTEGER", "x": "INTEGER", "z": "INTEGER", "y": "INTEGER"}
ROWS = [
    (i, i % 10, None if i % 7 == 0 else i % 3, None if i % 11 == 0 else int(i % 10 + i % 3 > 5))
    for i in range(400)
]


def known(ids, *, complete=False):
    return sum(y is not None and (z is not None or not complete) for i, _, z, y in ROWS if i in ids)


@pytest.mark.parametrize("kind", ["tree", "complete", "plane"])
@pytest.mark.in_turns
def test_the_overlap_is_counted_and_stored(db, url, kind):
    create(url, "t", COLUMNS, ROWS)
    options = {"where": "id < 250 OR id > 999", "features": ["x", "z"]}
    if kind == "plane":
        db.plane("m", "t", "y", **options)
    else:
        db.train("m", "t", "y", complete_cases=kind == "complete", **options)
    cases = {None: range(250), "id >= 200 OR id < 0": range(200, 250), "id >= 250": ()}
    expected = [known(ids, complete=kind == "complete") for ids in cases.values()]
    assert [db.test("m", "t", where=where).rows_trained_on for where in cases] == expected
    assert [test.to_dict()["rows_trained_on"] for test in db.tests("m")] == expected


def test_it_is_unknown_for_another_table_or_changed_training_rows(db, url):
    def found(table="t"):
        return cli_json("test", "m", "--db", url, "--table", table)["rows_trained_on"]

    create(url, "t", COLUMNS, ROWS)
    create(url, "copy", COLUMNS, ROWS)
    db.train("m", "t", "y", where="id < 250", features=["x"])
    assert found("copy") is None
    run(url, "DELETE FROM t WHERE id > 390")
    assert found() == known(range(250))
    run(url, "UPDATE t SET y = 1 - y WHERE id = 1")
    assert found() is None
    run(url, "UPDATE t SET y = 1 - y WHERE id = 1")
    run(url, "ALTER TABLE t DROP COLUMN id")
    assert found() is None
    assert [t.rows_trained_on for t in db.tests("m")] == [None, known(range(250)), None, None]


@pytest.mark.engines("sqlite")
def test_the_text_says_what_is_known(db, url, tmp_path):
    def said(*options, address=url):
        return cli("test", "m", "--db", address, "--store", url, "--table", "t", *options).stdout

    create(url, "t", COLUMNS, ROWS)
    create(other := f"sqlite:///{tmp_path}/other.sqlite", "t", COLUMNS, ROWS)
    db.train("m", "t", "y", where="id < 250", features=["x"])
    assert f"trained on {known(range(250))} of these rows" in said()
    assert "trained on all of these rows" in said("--where", "id < 100")
    assert "trained on none of these rows" in said("--where", "id >= 250")
    assert "is not known" in said(address=other)


def test_a_later_test_leaves_an_earlier_audit_in_view():
    create("sqlite:///a.sqlite", "t", COLUMNS, ROWS)
    with sqltree.connect("a.sqlite") as db:
        db.train("m", "t", "y", features=["x"])
        for audit in (["x"], ["z"], ["z"], []):
            db.test("m", "t", audit=audit)
        db.report("m", "m.html")
    page = Path("m.html").read_text(encoding="utf-8")
    assert re.findall(r"<h3>(x|z)</h3>", page) == ["x", "z"]
    assert re.findall(r"Test (\d) ran on", page) == ["4", "1", "3"]


@pytest.mark.engines("sqlite")
def test_an_imported_filter_is_never_run(db, url):
    create(url, "t", COLUMNS, ROWS)
    db.train("m", "t", "y", where="id < 250", features=["x"])
    db.plane("p", "t", "y", where="id < 250", features=["x"])
    for name in ("m", "p"):
        db.export(name, "json", f"{name}.json")
        db.import_model(f"{name}.json")
        assert db.test(f"{name}@1", "t").rows_trained_on == known(range(250))
        assert db.test(f"{name}@2", "t").rows_trained_on is None
