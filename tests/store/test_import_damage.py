"""A damaged export is refused whole, and one that is taken can be used."""

import json
import os
import random
from pathlib import Path

import pytest

import sqltree
from tests.kinds.test_popularity import ASKED, COLUMNS, lines
from tests.support.client import cli, create
from tests.support.samples import LOOSE, create_mixed, mixed_rows

TRIALS = int(os.environ.get("SQLTREE_DAMAGE_TRIALS", "120"))
SOURCE = "sqlite:///source.sqlite"
WRONG_EVERYWHERE = [[], {}, [1], float("nan"), float("inf"), 10**400, "\ud800"]
PLAUSIBLE = [
    None,
    True,
    0,
    1,
    2,
    -1,
    2**40,
    0.5,
    1e308,
    "",
    "x",
    "0",
    "1e999",
    "text",
    "in",
    "x" * 99,
]


def exported(kind):
    with sqltree.connect(SOURCE) as db:
        if kind == "popularity":
            create(SOURCE, "t", COLUMNS, lines())
            return db.export(db.popularity(**ASKED, by="kind", window=3).name, "json")
        create_mixed(SOURCE, mixed_rows(4, 300))
        if kind == "plane":
            db.plane("m", "t", "y", features="gpa,fees", full_marks={"gpa": 4, "fees": 700})
        else:
            db.train("m", "t", "y", max_depth=3, missing={"gpa": [2.8]}, **LOOSE)
        return db.export("m", "json")


def damage(document, chance):
    """Change one thing. Returns whether no reading of the format could allow the result."""
    tables = document["tables"]
    table = chance.choice([name for name in tables if tables[name]])
    rows = tables[table]
    row = chance.choice(rows)
    field = chance.choice(list(row))
    match chance.randrange(10):
        case 0:
            del row[field]
        case 1:
            row[field] = chance.choice(WRONG_EVERYWHERE)
        case 2:
            rows.append(row)
        case 3:
            holder, key = chance.choice([(tables, table), (document, "model"), (rows, 0)])
            holder[key] = chance.choice([None, 7, [None], ""])
        case 4:
            rows.remove(row) if chance.random() < 0.7 else tables.pop(table)
            return False
        case _:
            row[field] = chance.choice([*PLAUSIBLE, chance.choice(rows)[field]])
            return False
    return True


@pytest.mark.parametrize("kind", ["tree", "plane", "popularity"])
def test_seeded_damage(kind):
    original, chance = exported(kind), random.Random(kind)
    shared = "--db", SOURCE, "--store", "store.sqlite"
    Path("m.json").write_text(original, encoding="utf-8")
    assert cli("import", "m.json", "--name", "n", *shared).exit_code == 0
    for _ in range(TRIALS):
        document = json.loads(original)
        is_beyond_use = damage(document, chance)
        Path("m.json").write_text(json.dumps(document), encoding="utf-8")
        before = Path("store.sqlite").read_bytes()
        result = cli("import", "m.json", "--json", *shared)
        if is_beyond_use or result.exit_code:
            assert result.exit_code == 2, result.output
            assert Path("store.sqlite").read_bytes() == before
            continue
        name = json.loads(result.stdout)["model"]
        for use in (["show", "--all"], ["show", "--json"], ["report", "-o", "m.html"]):
            assert cli(*use, name, *shared).exit_code == 0
        if kind != "popularity":
            scored = cli("score", name, "--table", "t", "--key", "id", "-o", "s.csv", *shared)
            # A column that was renamed or retyped makes it a sound model of another table.
            assert scored.exit_code == 0 or "column" in scored.stderr, scored.stderr
