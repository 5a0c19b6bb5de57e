"""Small synthetic tables that several test files use."""

import random
from datetime import date, timedelta
from decimal import Decimal

from tests.support.client import create

LOOSE = {"min_leaf": 1, "significance": 0.9, "sampling_error": 1}
"""Settings under which a few rows are enough to split."""

MIXED_COLUMNS = {
    "id": "INTEGER PRIMARY KEY",
    "answer": "SMALLINT",
    "born": "DATE",
    "fees": "DECIMAL(8, 2)",
    "gpa": "FLOAT",
    "major": "VARCHAR(20)",
    "resident": "BOOLEAN",
    "y": "VARCHAR(10)",
}
ORDERED = ["answer", "born", "fees", "gpa", "resident"]


def mixed_rows(seed, n=600, classes=("no", "yes")):
    """Every kind of column, with missing values and misspelt categories. The seed picks effects."""
    chance = random.Random(seed)
    weights = [chance.gauss(0, 1.5) for _ in range(5)]
    majors = {name: chance.gauss(0, 1) for name in ("art", "law", "math", "music", "rare", "odd")}
    rows = []
    for number in range(n):
        levels = [chance.randrange(size) for size in (5, 9, 7, 12, 2)]
        major = chance.choices(list(majors), [9, 9, 9, 9, 1, 1])[0]
        row = {
            "answer": levels[0] - 2,
            "born": date(1977, 12, 28) + timedelta(days=levels[1]),
            "fees": Decimal("100.10") * levels[2],
            "gpa": round(2.8 + levels[3] / 10, 1),
            "major": chance.choice([major, major.upper(), f" {major.title()}  "]),
            "resident": bool(levels[4]),
        }
        lean = majors[major] + sum(
            weight * (level / size - 0.5)
            for weight, level, size in zip(weights, levels, (4, 8, 6, 11, 1), strict=True)
        )
        for position, name in enumerate(row):
            if (seed + position) % 3 and chance.random() < 0.12:
                row[name] = chance.choice([None, "", "  "]) if name == "major" else None
                lean += weights[position - 1] / 2
        step = round((len(classes) - 1) / 2 + (lean + chance.gauss(0, 1)) / 2)
        rows.append({"id": number, **row, "y": classes[max(0, min(len(classes) - 1, step))]})
    return rows


def create_mixed(url, rows, table="t"):
    create(url, table, MIXED_COLUMNS, [tuple(row.values()) for row in rows])


def create_xy(url, x_type, groups, table="t", options=""):
    """Columns id, x and y, from (x, y, how many) triples."""
    pairs = [(x, y) for x, y, times in groups for _ in range(times)]
    columns = {"id": "INTEGER PRIMARY KEY", "x": x_type, "y": "INTEGER"}
    create(url, table, columns, [(i, *pair) for i, pair in enumerate(pairs)], options)


def partition(leaf_of):
    """From each row's leaf to the set of leaves, each a set of rows."""
    return {
        frozenset(key for key in leaf_of if leaf_of[key] == leaf) for leaf in set(leaf_of.values())
    }


def scored_leaves(db, table="t", model="m"):
    scores = db.score(model, table, "id").scores
    return dict(zip(scores["id"], scores["node_id"], strict=True))


def create_frame(url, frame, table="t"):
    """With its index as the key, id. Returns the frame."""
    kinds = {"i": "INTEGER", "f": "DOUBLE"}
    types = {name: kinds.get(frame[name].dtype.kind, "VARCHAR(20)") for name in frame}
    rows = frame.astype(object).where(frame.notna(), None).itertuples(name=None)
    create(url, table, {"id": "INTEGER PRIMARY KEY"} | types, list(rows))
    return frame
