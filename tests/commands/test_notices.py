"""What the terminal says of a result, its page says too. All data is synthetic."""

import html
import re
import shlex
import shutil
from pathlib import Path

import pandas as pd
import pytest

import sqltree
from sqltree.commands.table import COMMANDS
from sqltree.options.base import declared
from tests.support.client import cli, cli_json, run

SPEC = """
terms = { pattern = "YYYYT", year_of = "fall", fall = 1, spring = 2, summer = 3 }
student = { table = "student", key = "id", columns = ["aid"] }
term = { table = "term", term = "term" }
degree = { table = "degree", term = "term" }
cohort = { table = "cohort" }
"""
SOUND, COLLAPSED, TOO_RECENT = 1994, 1995, 2002
ROWS = "--table cohort --target graduated --include-collapsed --features aid"
CHANGE = 'change m --table cohort --before "cohort_year = 1990" --after "cohort_year IN ({})"'
CHANGE += " --include-collapsed"
WITH_A_PAGE = {
    "change": CHANGE.format(f"{COLLAPSED}, {TOO_RECENT}"),
    "timeline": "timeline m --table cohort --time terms_observed --event how_ended "
    "--include-collapsed",
    "impact": f'impact {ROWS} --treated "id % 7 = 0"',
    "validate": f"validate {ROWS} --among cohort_year",
    "compare": f"compare {ROWS} --among cohort_year --algorithms chi2,id3",
    "report": "report m --codebook words.toml",
}


@pytest.fixture(scope="module")
def registrar(tmp_path_factory):
    """Cohorts of 200, of whom 60% graduate, or 80% from 1994. The degrees of 1995 are lost."""
    folder = tmp_path_factory.mktemp("registrar")
    students, terms, degrees = [], [], []
    for year in (*range(1990, 1996), TOO_RECENT):
        for i in range(200):
            key, graduates = year * 1000 + i, i % 10 < (6 if year < SOUND else 8)
            students.append((key, "yes" if i % 10 < 4 else "no"))
            terms.append((key, year * 10 + 1))
            if graduates and year < COLLAPSED:
                degrees.append((key, (year + 3) * 10 + 2))
    (folder / "spec.toml").write_text(SPEC, encoding="utf-8")
    with sqltree.connect(folder / "r.sqlite") as db:
        db.load(pd.DataFrame(students, columns=["id", "aid"]), "student")
        db.load(pd.DataFrame(terms, columns=["id", "term"]), "term")
        db.load(pd.DataFrame(degrees, columns=["id", "term"]), "degree")
        db.cohort(folder / "spec.toml")
        db.train("m", "cohort", "graduated", features="aid", where=f"cohort_year < {SOUND}")
    return folder / "r.sqlite"


@pytest.fixture(autouse=True)
def url(registrar, monkeypatch, tmp_path):
    url = f"sqlite:///{shutil.copy(registrar, tmp_path)}"
    monkeypatch.setenv("SQLTREE_DB", url)
    return url


def with_page(line):
    """The command's notices, what it printed, and the words of its page."""
    words = [*shlex.split(line), "-o", "page.html"]
    notices, printed = cli_json(*words).get("notices", []), cli(*words)
    body = Path("page.html").read_text(encoding="utf-8").partition("<main>")[2]
    return notices, printed, " ".join(html.unescape(re.sub("<[^>]+>", "", body)).split())


def is_on(page, notice):
    """By its first sentence. A page rounds a count, and leaves out advice to the analyst."""
    first = notice.split(". ")[0].removesuffix(".")
    parts = map(re.escape, re.split(r"[\d,]+ rows?", first))
    return bool(re.search(r"(about|under) [\d,]+ \w+".join(parts), page, re.IGNORECASE))


def test_these_are_all_the_commands_with_a_page():
    paged = {w for w, line in COMMANDS.items() if "min_cell" in declared(line.command.options)}
    assert paged == set(WITH_A_PAGE)


@pytest.mark.parametrize("name", WITH_A_PAGE)
def test_each_notice_in_the_terminal_is_on_the_page(name, url):
    run(url, "UPDATE cohort SET reached_checkpoint = 0 WHERE id BETWEEN 2002000 AND 2002029")
    run(url, "UPDATE cohort SET terms_observed = NULL, aid = NULL WHERE id % 1000 = 199")
    Path("words.toml").write_text('aid.label = "Aid"\nabsent.label = "Absent"', encoding="utf-8")
    notices, printed, page = with_page(WITH_A_PAGE[name])
    assert len(notices) >= {"change": 3, "impact": 3, "timeline": 3}.get(name, 1)
    for notice in notices:
        assert notice in printed.stdout
        assert is_on(page, notice), notice
    assert set(printed.stderr.splitlines()) <= set(notices)


@pytest.mark.parametrize("learner", ["chi2", "scorecard"])
def test_the_report_repeats_the_notices_of_training_and_of_the_test(learner, url):
    run(url, "ALTER TABLE cohort ADD copy INTEGER", "UPDATE cohort SET copy = graduated")
    run(url, f"UPDATE cohort SET copy = NULL WHERE cohort_year = {SOUND} AND id % 1000 < 30")
    train = f"train leaky {ROWS},copy --algorithm {learner}"
    trained = cli_json(*shlex.split(train), "--where", f"cohort_year <> {SOUND}")["notices"]
    tested = cli_json("test", "leaky", "--table", "cohort")["notices"]
    _, _, page = with_page("report leaky")
    for words in (
        "Likely leak",
        "Training skipped 200",
        "collapse: 1995",
        "30 rows",
        "test skipped",
    ):
        assert any(words in notice for notice in trained + tested), words
    assert [notice for notice in trained + tested if not is_on(page, notice)] == []


def test_a_gap_in_the_records_is_not_called_a_fall():
    _, printed, page = with_page(CHANGE.format(COLLAPSED))
    assert "records collapse: 1995" in printed.stderr
    assert page.index("No conclusion can be drawn") < page.index("records collapse: 1995")
    assert not re.search("fell|Why the|▼", page)
    _, printed, page = with_page(CHANGE.format(SOUND))
    assert (printed.stderr, "years rose by 20 percentage points" in page) == ("", True)


def test_change_counts_those_with_no_outcome_and_doubts_a_comparison_that_lacks_many(url):
    line = CHANGE.format(f"{SOUND}, {TOO_RECENT}")
    _, printed, page = with_page(line)
    assert "later set leaves out 200 rows with no outcome" in printed.stderr
    assert "later set leaves out about 200 students with no outcome" in page
    assert "No conclusion" in page
    run(url, "DELETE FROM cohort WHERE id > 2002002")
    _, printed, page = with_page(line)
    assert ("leaves out 3 rows" in printed.stdout, printed.stderr) == (True, "")
    assert "leaves out under 10 students" in page
    assert "years rose" in page


def test_a_timeline_counts_those_that_it_leaves_out(url):
    run(url, "UPDATE cohort SET reached_checkpoint = 0 WHERE id BETWEEN 2002000 AND 2002029")
    run(url, "UPDATE cohort SET terms_observed = NULL WHERE id BETWEEN 1990000 AND 1990011")
    found = cli_json(*shlex.split(WITH_A_PAGE["timeline"]), "--where", "cohort_year <> 1995")
    assert found["n"] == 1200 - 30 - 12
    assert found["notices"] == [
        "Left out 30 rows not at the checkpoint yet.",
        "Left out 12 rows with no time on record.",
    ]
