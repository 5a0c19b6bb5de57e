"""Missing values are never disguised, and rare values name no one."""

import random
import re

import pytest

from tests.conftest import ENGINES
from tests.support.client import cli, create, run, table_names
from tests.support.samples import LOOSE, create_xy

COLUMNS = {"id": "INTEGER PRIMARY KEY", "act": "INTEGER", "gpa": "DOUBLE", "land": "VARCHAR(20)"}
RARE = ["Tuvalu", "Nauru", "Palau", "Andorra"]


def create_students(url, seed, outcomes=("no", "yes")):
    """Synthetic. The seed picks how many values each column lacks, and what that means."""
    chance, rows = random.Random(seed), []
    gaps = [chance.choice([0.03, 0.15, 0.4, 0.7]) for _ in range(3)]
    effects = [chance.choice([-2, 0, 2]) for _ in range(3)]
    for i in range(2500):
        values = [chance.randrange(15, 36), chance.randrange(20, 41) / 10, chance.choice("ABCDE")]
        lean = (values[0] - 25) / 5 + values[1] - 3 + "ABCDE".index(values[2]) / 2 - 1
        for k in range(3):
            if chance.random() < gaps[k]:
                values[k], lean = None, lean + effects[k]
        y = outcomes[lean + chance.gauss(0, 1) > 0]
        rows.append((i, *values, y))
    for i, times in enumerate([1, 2, 9, 9]):
        rows += [(len(rows) + k, 20, 3.0, RARE[i], outcomes[i % 2]) for k in range(times)]
    create(url, "t", COLUMNS | {"y": "VARCHAR(20)"}, rows)


def blank_shares(url, asked):
    """For each column and WHERE clause."""
    parts = [f"(SELECT 1 - COUNT({c}) * 1e0 / COUNT(*) FROM t WHERE {where})" for c, where in asked]
    return [float(share) for share in run(url, f"SELECT {', '.join(parts)}")[0]]


def test_no_default_branch_is_over_a_fifth_blank(db, url, engine_name):
    create_students(url, ENGINES.index(engine_name))
    db.train("m", "t", "y", significance=0.99, sampling_error=0.1)
    branches = run(
        url,
        "SELECT c.name, r.where_sql FROM sqltree_rules r "
        "JOIN sqltree_predicates p ON p.node_id = r.node_id "
        "JOIN sqltree_columns c ON c.column_id = p.column_id",
    )
    shares = blank_shares(url, branches)
    assert sum(share > 0 for share in shares) > 3
    assert all(share <= 0.2 + 1e-9 or share == 1 for share in shares)


@pytest.mark.engines("sqlite")
@pytest.mark.parametrize("algorithm", ["chi2", "c45", "cart", "gain-ratio", "id3"])
def test_a_rule_states_any_share_of_blanks_over_a_fifth(db, url, algorithm):
    create_students(url, 4)
    db.train("m", "t", "y", algorithm=algorithm, min_leaf=40, max_depth=4)
    rules = run(url, "SELECT rule_text, where_sql FROM sqltree_rules WHERE depth > 0")
    assert sorted(text for text, _ in rules) == sorted(db.show("m").rules.rule_text[1:])
    parts = [(part, where) for text, where in rules for part in text.split(" AND ")]
    shares = blank_shares(url, [(re.search("act|gpa|land", p)[0], where) for p, where in parts])
    for (part, _), share in zip(parts, shares, strict=True):
        if part.endswith(("is missing", "is missing (or unseen)")):
            assert share == 1
        elif share > 0.2 + 1e-9:
            (stated,) = re.findall(r"missing: (?:over )?(\d+)% of these rows", part)
            assert abs(int(stated) - 100 * share) <= 1
        else:
            assert ("missing)" in part) == (share > 0), part


@pytest.mark.engines("duckdb")
def test_blanks_alone_do_not_make_a_cut(db, url):
    groups = [(x, y, 50) for x in range(10) for y in (0, 1)]
    create_xy(url, "INTEGER", [*groups, (None, 0, 19)])
    assert len(db.train("m", "t", "y", significance=0.95).leaves) == 1


@pytest.mark.engines("duckdb")
def test_a_cut_is_found_though_most_rows_are_blank_and_tell_nothing(db, url):
    groups = [(1, 0, 90), (1, 1, 10), (2, 0, 10), (2, 1, 90), (None, 0, 400), (None, 1, 400)]
    create_xy(url, "INTEGER", groups)
    leaves = db.train("m", "t", "y").leaves
    assert list(leaves.rule_text) == ["x <= 1", "x > 1", "x is missing"]
    assert list(leaves.probability) == [0.1, 0.9, 0.5]


@pytest.mark.engines("duckdb")
@pytest.mark.parametrize(
    ("kind", "values", "expected"),
    [
        ("TEXT", ["Male", "Female"], ['x is "Male"', 'x is "Female"']),
        ("INTEGER", [0, 1], ["x = 0", "x = 1"]),
    ],
)
def test_two_values_are_each_named(db, url, kind, values, expected):
    create_xy(url, kind, [(values[0], 0, 30), (values[1], 1, 40)])
    db.train("m", "t", "y", **LOOSE)
    assert list(db.show("m").leaves.rule_text) == expected
    assert "missing" not in cli("show", "m", "--db", url, "--candidates").stdout


def test_the_default_learner_keeps_no_rare_value(db, url, tmp_path):
    create_students(url, 1, ("left", "graduated"))
    run(url, "UPDATE t SET y = 'deceased' WHERE id = 7", "UPDATE t SET y = 'jailed' WHERE id = 8")
    model = db.train("m", "t", "y", where="id <> 8", significance=0.99)
    assert "land" in " ".join(model.leaves.rule_text)
    assert db.test("m", "t", audit="land").n == 2521
    texts = [str(run(url, f"SELECT * FROM {name}")) for name in table_names(url) - {"t"}]
    for form in ("json", "sql"):
        texts.append(cli("export", "m", "--db", url, "--format", form).stdout)
        assert "land" in texts[-1]
    assert cli("report", "m", "--db", url, "-o", "page.html").exit_code == 0
    everything = " ".join([*texts, (tmp_path / "page.html").read_text(encoding="utf-8")]).lower()
    assert not [name for name in [*RARE, "deceased", "jailed"] if name.lower() in everything]


def test_scores_mark_the_rows_that_took_a_default_route(db, url, tmp_path):
    columns = {"id": "INTEGER PRIMARY KEY", "land": "VARCHAR(9)", "act": "INTEGER", "y": "INTEGER"}
    groups = [("A", 20, 0, 60), ("B", 20, 0, 30), ("B", 30, 1, 40), ("A", 30, 0, 50)]
    rows = [row[:3] for row in [*groups, ("Nauru", 30, 0, 2)] for _ in range(row[3])]
    create(url, "t", columns, [(i, *row) for i, row in enumerate(rows)])
    db.train("m", "t", "y", **LOOSE)
    new = {
        ("B", 30): 0,
        ("B", None): 1,
        ("A", None): 0,
        ("Z", 20): 1,
        (None, 20): 1,
        ("Nauru", 30): 1,
    }
    create(url, "u", columns, [(i, *row, None) for i, row in enumerate(new)])
    expected = list(enumerate(new.values()))
    db.score("m", "u", "id", into="scores")
    db.score("m", "u", "id", view="live")
    db.score("m", "u", "id", output="scores.csv")
    export = cli(
        "export", "m", "--db", url, "--format", "sql", "--table", "u", "--key", "id"
    ).stdout
    for source in ("scores", "live", f"({export}) exported"):
        assert run(url, f"SELECT id, defaulted FROM {source} ORDER BY id") == expected
    header, *lines = (tmp_path / "scores.csv").read_text(encoding="utf-8").splitlines()
    assert header.endswith(",defaulted")
    assert sorted((int(line[0]), int(line[-1])) for line in lines) == expected
    assert list(db.score("m", "u", "id").scores.sort_values("id").defaulted) == list(new.values())
