"""A job's briefing. All data but MIDFIELD is synthetic."""

import shutil
from pathlib import Path

import pandas as pd
import pytest

from sqltree import GateError, InputError
from sqltree.commands.table import COMMANDS
from sqltree.jobs.briefing import makes_page
from tests.support.browser import opened
from tests.support.client import cli, create
from tests.support.servers import CHECKOUT

ONE = pytest.mark.engines("duckdb")

TRAIN = 'model = "m"\n[train]\ntable = "t"\ntarget = "y"\nfeatures = "x"\n'
PAGES = """
[timeline]
table = "t"
time = "t"
event = "e"
time_unit = "years"

[[report]]
output = "m.html"
title = "<i>Who</i> stays"

[[report]]
title = "Again"

[[report]]
output = "m.xlsx"

[change]
table = "t"
before = "t = 1"
after = "t > 1"

[validate]
table = "t"
target = "y"
features = "x"
folds = 2
"""
BRIEFING = '[briefing]\noutput = "all.html"\noffice = "R&D <office>"\n'


@pytest.fixture
def students(url):
    """Of 1,000, 200 leave in the first year and 100 in the second."""
    counts = {
        **{("art", 0, 1, "left"): 180, ("art", 0, 2, "left"): 60, ("art", 1, 7, None): 60},
        **{("law", 0, 1, "left"): 16, ("law", 0, 2, "left"): 40, ("law", 1, 7, None): 640},
        ("tuba", 0, 1, "left"): 4,
    }
    rows = [key for key, n in counts.items() for _ in range(n)]
    create(url, "t", {"x": "VARCHAR", "y": "INTEGER", "t": "INTEGER", "e": "VARCHAR"}, rows)


def run_job(db, text, **options):
    Path("job.toml").write_text(text, encoding="utf-8")
    return db.run("job.toml", **options)


@ONE
def test_a_briefing_gathers_the_pages_with_their_answers_first(db, students, browser):
    assert run_job(db, TRAIN + PAGES + BRIEFING, dry_run=True).steps[-1].step == "briefing"
    assert not Path("all.html").exists()
    run_job(db, TRAIN + PAGES + BRIEFING)
    assert sorted(path.name for path in Path().glob("*.html")) == ["all.html", "m.html"]
    assert "tuba" not in Path("all.html").read_text(encoding="utf-8")
    with opened(browser, Path("all.html").absolute(), 375) as page:
        assert page.text_content(".office") == "R&D <office>"
        contents = page.locator(".contents a")
        titles = contents.all_inner_texts()
        assert len(titles) == 5
        assert titles[:3] == ["When students leave", "<i>Who</i> stays", "Again"]
        answers = page.locator("#answers .answer").all_inner_texts()
        assert answers[0].startswith("Most who leave do so in their first year (20%")
        for link, title in zip(contents.all(), titles, strict=True):
            assert page.inner_text(link.get_attribute("href") + " h1") == title
        assert answers == page.locator("#answers ~ article .answer").all_inner_texts()
        ids = page.evaluate("[...document.querySelectorAll('[id]')].map(each => each.id)")
        assert len(ids) == len(set(ids))


def test_every_step_with_a_page_can_join():
    steps = {name: line.command for name, line in COMMANDS.items() if line.command.step}
    joining = {name for name, command in steps.items() if makes_page(command.options, {})}
    assert joining == steps.keys() & {
        "report",
        "validate",
        "compare",
        "change",
        "timeline",
        "impact",
    }


@ONE
def test_its_smallest_group_holds_for_every_page(db, students):
    run_job(db, f"{TRAIN}[report]\n{BRIEFING}min_cell = 400")
    page = Path("all.html").read_text(encoding="utf-8")
    assert "fewer than 400" in page
    assert ">art<" not in page
    with pytest.raises(InputError, match=r"\[report\] would show groups of under 10"):
        run_job(db, f"{TRAIN}[report]\nmin_cell = 0\n{BRIEFING}")


@ONE
def test_no_briefing_is_written_without_pages_or_after_a_failure(db, students):
    with pytest.raises(InputError, match="needs a step that makes a page"):
        run_job(db, f'{TRAIN}[report]\noutput = "m.xlsx"\n{BRIEFING}')
    with pytest.raises(InputError, match=r"must end in \.html"):
        run_job(db, f'{TRAIN}[report]\n[briefing]\noutput = "all.pdf"')
    with pytest.raises(GateError):
        run_job(db, f'{TRAIN}{PAGES}[test]\ntable = "t"\nmin_auc = 0.99\n{BRIEFING}')
    assert not Path("all.html").exists()


def test_the_example_briefing_agrees_with_midfields_files(midfield, shared_data):
    def read(name, *columns):
        path = shared_data / "midfield" / f"{name}.csv.gz"
        return pd.read_csv(path, usecols=["mcid", *columns], index_col="mcid")

    student = read("student", "institution", "transfer")
    terms = read("term", "term").term.groupby("mcid").agg(["min", "max"])
    degree = read("degree", "term_degree").term_degree.groupby("mcid").min()
    chosen = student.query("institution == 'Institution B' and transfer == 'First-Time in College'")
    entered = chosen.join([terms, degree]).query("`min` % 10 == 1 and 20031 <= `min` <= 20091")
    years = entered.term_degree // 10 - entered["min"] // 10
    left = years.isna() & (entered["max"] // 10 == entered["min"] // 10)

    shutil.copy(CHECKOUT / "examples/jobs/briefing.toml", "job.toml")
    result = cli("run", "job.toml", "--db", midfield)
    assert result.exit_code == 0, result.output
    answers = Path("briefing.html").read_text(encoding="utf-8").partition('class="contents"')[0]
    assert f"in their first year ({left.mean():.0%} of all students)" in answers
    assert (
        f"{(years < 4).mean():.0%} have graduated within four years, "
        f"and {(years < 6).mean():.0%} within six years"
    ) in answers
