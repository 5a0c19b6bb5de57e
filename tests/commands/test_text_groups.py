"""Text that differs only in letter case or surrounding blanks is one group. All synthetic."""

import pytest

from tests.support.client import create
from tests.support.samples import LOOSE

pytestmark = pytest.mark.engines("duckdb", "sqlite", "mysql", "mariadb", "postgresql")

RUSSIAN = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"
# The spellings of each group, with the groups in the order of their lower case.
GROUPS = [
    ["Garcia", "GARCIA "],
    ["García", "GARCÍA", "garcía\t", "\u00a0GARCÍA"],
    ["İpek", "ipek"],
    ["ärni", "ÄRNI"],
    ["Émile", "émile"],
    ["Οδός", "ΟΔΌΣ"],
    [RUSSIAN, RUSSIAN.upper()],
    ["ⰀⰁ", "ⰰⰱ"],
    [None, "", " ", "\t"],
]
SIZE = 24


@pytest.fixture(autouse=True)
def trained(db, url):
    rows = [
        (SIZE * group + i, spellings[i % len(spellings)], i // 4 % 2, i // 4 % 2, i + 1, 0)
        for group, spellings in enumerate(GROUPS)
        for i in range(SIZE)
    ]
    types = {"id": "INTEGER", "who": "VARCHAR(40)"} | dict.fromkeys("xytz", "INTEGER")
    create(url, "t", types, rows)
    db.train("m", "t", "y", features="x", **LOOSE)


def test_each_group_has_one_list(db):
    expected = {SIZE * group + i: i + 1 for group in range(len(GROUPS)) for i in range(3)}
    scores = db.score("m", "t", "id", lowest=3, per="who").scores
    assert dict(zip(scores.id, scores["rank"], strict=True)) == expected
    assert db.score("m", "t", "id", lowest=3, per="who", into="s").n == len(expected)


def test_ties_are_ordered_without_letter_case(db):
    scores = db.score("m", "t", "id", where="x = 0", lowest=1000, tie_break="who").scores
    assert scores.id.tolist() == [i for i in range(SIZE * len(GROUPS)) if i // 4 % 2 == 0]


def test_audits_and_cohorts_have_each_group_once(db):
    assert db.test("m", "t", audit="who").audit.n.tolist() == [SIZE] * len(GROUPS)
    assert db.test("m", "t", audit="who*z").audit.n.tolist() == [SIZE] * len(GROUPS)
    runs = db.validate("t", "y", features="x", among="who", where="id < 192").to_dict()["runs"]
    assert [run["n"] for run in runs] == [SIZE] * (len(GROUPS) - 1)


def test_a_timeline_has_each_event_once(db):
    result = db.timeline("m", "t", time="t", event="who")
    assert list(result.events.values()) == [SIZE] * (len(GROUPS) - 1)
