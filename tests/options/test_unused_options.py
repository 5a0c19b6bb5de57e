"""What the user said takes effect or is refused. The rows are synthetic."""

from pathlib import Path

import pytest

from sqltree import InputError
from tests.support.client import cli, create, run

ROWS = [(i, i % 4, int(i % 4 > 1), 1 + i % 3, 2001 + i // 60) for i in range(120)]
QUESTIONS = {
    "test": {},
    "change": {"before": "yr = 2001", "after": "yr = 2002"},
    "timeline": {"time": "yr", "event": "y"},
}


@pytest.fixture
def table(url):
    create(url, "t", dict.fromkeys(["id", "x", "y", "w", "yr"], "INTEGER"), ROWS)


@pytest.mark.usefixtures("table")
@pytest.mark.parametrize("option", ["row_weight", "row_count"])
def test_a_table_without_the_models_weights_is_refused(db, url, option):
    db.train("m", "t", "y", features="x", **{option: "w"})
    run(url, "CREATE TABLE later AS SELECT x, y, yr, w AS renamed FROM t")
    for command, own in QUESTIONS.items():
        with pytest.raises(InputError, match=r"'later' has no such column.*--no-model-weights"):
            getattr(db, command)("m", "later", **own)
        getattr(db, command)("m", "later", model_weights=False, **own)
    assert db.test("m", "t", model_weights=False).n == 120
    assert db.test("m", "later", **{option: "renamed"}).n == (240 if option == "row_count" else 120)


@pytest.mark.parametrize(
    ("command", "unused"),
    [
        ("validate --table t --target y --folds 2", "--min-cell 0"),
        ("validate --table t --target y --folds 2", "--replace"),
        ("compare --table t --target y", "--min-cell 20"),
        ("change m --table t --before 1=1 --after 1=1", "--min-cell 20"),
        ("change m --table t --before 1=1 --after 1=1", "--noun pupils"),
        ("timeline m --table t --time yr --event y", "--min-cell 20"),
        ("timeline m --table t --time yr --event y", "--replace"),
        ("export m", "--replace"),
        ("popularity --table t --item id --time yr --value x --forecast 2003", "--replace"),
    ],
)
def test_an_option_for_an_output_that_is_not_written_is_refused(command, unused):
    result = cli(*command.split(), *unused.split(), "--db", "duckdb:///:memory:")
    assert result.exit_code == 2
    assert f"{unused.split()[0]} " in result.output
    assert "is for the page" in result.output or "goes with" in result.output


@pytest.mark.usefixtures("table")
def test_a_file_takes_an_option_or_refuses_it(db):
    db.train("m", "t", "y", features="x")
    for name in ("r.xlsx", "r.svg", "r.png"):
        with pytest.raises(InputError, match="--title is for a page's heading"):
            db.report("m", name, title="Who stays")
    with pytest.raises(InputError, match="--test has no use"):
        db.report("m", "r.svg", test=1)
    with pytest.raises(InputError, match=r"must end in \.html"):
        db.validate("t", "y", folds=2, output="r.xlsx")
    with pytest.raises(InputError, match="--replace goes with"):
        db.score("m", "t", "id", replace=True)
    db.plane("p", "t", "y", features="x,w")
    db.report("p", "p.html", noun="cadets")
    assert "past cadets" in Path("p.html").read_text(encoding="utf-8")
