"""The commands of docs/guides/tutorial.md on all of MIDFIELD, against figures from pandas."""

import re
import shlex
import shutil
from pathlib import Path

import pandas as pd
import pytest
from sklearn.metrics import roc_auc_score

from tests.support.client import cli_json, run
from tests.support.servers import CHECKOUT

TUTORIAL = (CHECKOUT / "docs" / "guides" / "tutorial.md").read_text(encoding="utf-8")
TABLES = ("student", "term", "degree")


def commands():
    """Each command's words, after `sqltree`."""
    blocks = re.findall(r"```sh\n(.*?)```", TUTORIAL.replace("\\\n", ""), re.DOTALL)
    return [shlex.split(line)[1:] for block in blocks for line in block.splitlines()]


@pytest.fixture(scope="module")
def records(shared_data):
    folder = shared_data / "midfield"
    return {name: pd.read_csv(folder / f"{name}.csv.gz", low_memory=False) for name in TABLES}


@pytest.fixture(scope="module")
def expected(records):
    """The cohort by `mcid`. A term's code is the year of its fall, and 1 for fall to 6."""
    student, term, degree = (records[name] for name in TABLES)
    cohort = student.query("transfer == 'First-Time in College'").set_index("mcid")
    cohort["entry"] = term.groupby("mcid").term.min()
    cohort = cohort[cohort.entry % 10 == 1].copy()
    cohort["cohort_year"] = cohort.entry // 10
    first_terms = term[term.term == term.mcid.map(cohort.entry)].groupby("mcid")
    cohort["gpa_term_1"] = first_terms.gpa_term.max()
    cohort["credits_term_1"] = first_terms.hours_term.max()

    sixth_year = cohort.cohort_year + 5
    since_entry = degree[degree.term_degree >= degree.mcid.map(cohort.entry)]
    first_degree = since_entry.groupby("mcid").term_degree.min().reindex(cohort.index)
    last_term = cohort.institution.map(term.groupby("institution").term.max())
    has_ended = last_term >= sixth_year * 10 + 4
    cohort["graduated"] = (first_degree // 10 <= sixth_year).astype(float).where(has_ended)
    return cohort.sort_index()


def fetched(url, table, columns):
    rows = run(url, f"SELECT mcid, {', '.join(columns)} FROM {table}")
    return pd.DataFrame(rows, columns=["mcid", *columns]).set_index("mcid").astype(float)


def leaf_of_each_student(url):
    """By the clauses that the model stores."""
    leaves = {}
    for node_id, where_sql in run(url, "SELECT node_id, where_sql FROM sqltree_leaves"):
        for (mcid,) in run(url, f"SELECT mcid FROM cohort WHERE {where_sql}"):
            assert leaves.setdefault(mcid, node_id) == node_id
    return pd.Series(leaves)


@pytest.mark.engines("duckdb", "mysql")
def test_the_tutorial(url, shared_data, records, expected):
    shutil.copytree(CHECKOUT / "examples", "examples")
    for name in TABLES:
        shutil.copy(shared_data / "midfield" / f"{name}.csv.gz", ".")
    results = {words[0]: cli_json(*words, "--db", url) for words in commands()}
    assert list(results) == ["load", "cohort", "train", "test", "validate", "report", "score"]
    for name in TABLES:
        assert run(url, f"SELECT COUNT(*) FROM {name}") == [(len(records[name]),)]

    columns = ["cohort_year", "graduated", "gpa_term_1", "credits_term_1", "sat_math"]
    found = fetched(url, "cohort", columns).sort_index()
    pd.testing.assert_frame_equal(found, expected[columns].astype(float))
    by_year = expected.groupby("cohort_year").graduated
    for year in (1995, 1996, 1997):
        assert f"| {year} | {by_year.size()[year]:,} | {by_year.sum()[year]:,.0f} |" in TUTORIAL

    students = expected.assign(leaf=leaf_of_each_student(url))
    students = students.query("institution == 'Institution B'")
    by_year = students.groupby("cohort_year").graduated
    rates = students.query("cohort_year in (1995, 1996)").groupby("leaf").graduated.mean()
    students["probability"] = students.leaf.map(rates)
    tested = students.query("cohort_year == 1997")
    auc = roc_auc_score(tested.graduated, tested.probability)
    predicted, actual = tested.probability.mean(), tested.graduated.mean()
    figures = [results["test"][name] for name in ("n", "auc", "predicted_rate", "actual_rate")]
    assert figures == pytest.approx([len(tested), auc, predicted, actual])
    prose = " ".join(TUTORIAL.split())
    assert f"The tree has {len(rates)} leaves." in prose
    assert f"AUC is {auc:.3f}, and it predicts a rate of {predicted:.1%}" in prose
    assert f"the actual one is {actual:.1%}." in prose

    runs = results["validate"]["runs"]
    assert [each["actual_rate"] for each in runs] == pytest.approx(
        list(by_year.mean()[[1995, 1996, 1997]])
    )
    # The last run trains and tests on the rows that `train` and `test` took.
    assert runs[-1]["auc"] == pytest.approx(auc)
    trained = by_year.size()[[1995, 1996]].sum()
    assert f"{trained:,} first-time students" in Path("grad.html").read_text(encoding="utf-8")

    scores = fetched(url, "grad_scores", ["probability"]).sort_index()
    pd.testing.assert_frame_equal(scores, students.query("cohort_year == 2016")[["probability"]])
