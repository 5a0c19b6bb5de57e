"""What a model's page leads its reader to conclude, on a screen and on paper. Data is synthetic."""

import re
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from sqltree import InputError
from sqltree.render.report.disclosure import Guard
from tests.conftest import unavailable
from tests.render.test_report_truth import paragraph, words
from tests.support.browser import opened
from tests.support.client import run
from tests.support.samples import LOOSE, create_frame

pytestmark = pytest.mark.engines("duckdb")

A_PHONE, ITS_HEIGHT = 375, 740
A_SHEET = 688
"""The width of A4 between its margins, in pixels."""


def groups(cells, **constant):
    """Rows from each group's `x`, hits and size."""
    rows = [(x, int(i < hits)) for x, hits, n in cells for i in range(n)]
    return pd.DataFrame(rows, columns=["x", "y"]).assign(**constant)


def create_parts(url, *parts):
    create_frame(url, pd.concat(parts, ignore_index=True))


def page_of(db, **options):
    return db.report("m", "m.html", **options).read_text(encoding="utf-8")


def rule_at(page, end):
    """The label of the group that the opening calls the lowest or the highest."""
    key = re.search(f'<p class="{end}" data-key="(\\d+)"', page)[1]
    return re.search(f'<tr data-node="{key}".*?<bdi>(.*?)</bdi>', page, re.DOTALL)[1]


@pytest.mark.parametrize(
    "cells",
    [
        # The lowest is small, so a larger group's interval ends lower.
        [(0, 3, 73), (1, 900, 1500), (2, 170, 2000), (3, 1900, 2100), (4, 600, 1500), (5, 58, 60)],
        # The ends round as their nearest rivals do.
        [
            (0, 209, 2000),
            (1, 999, 2000),
            (2, 192, 2000),
            (3, 1791, 2000),
            (4, 900, 2000),
            (5, 1808, 2000),
        ],
    ],
)
def test_the_headlines_groups_are_the_extremes_by_exact_figures(db, url, cells):
    frame = create_frame(url, groups(cells))
    assert len(db.train("m", "t", "y", **LOOSE).leaves) == len(cells)
    rates, page = frame.groupby("x").y.mean(), page_of(db)
    for end, x in (("lowest", rates.idxmin()), ("highest", rates.idxmax())):
        assert re.findall(r"\d+", rule_at(page, end)) == [str(x)]
    further = (rates - frame.y.mean()).abs().idxmax()
    assert f"whose “x” is {further}" in paragraph(page, "answer")


def test_a_test_that_disagrees_is_on_a_phones_first_screen(db, url, browser):
    learned = groups([(0, 40, 1000), (1, 500, 1000), (2, 900, 1000)], cohort_year=1995)
    changed = groups([(0, 290, 1000), (1, 600, 1000), (2, 910, 1000)], cohort_year=1997)
    create_parts(url, learned, changed, learned.assign(cohort_year=1996))
    db.train("m", "t", "y", features="x", where="cohort_year = 1995")
    db.test("m", "t", where="cohort_year = 1996")
    assert "disagreed" not in page_of(db).partition("<main>")[2]
    db.test("m", "t", where="cohort_year = 1997")
    with opened(browser, db.report("m", "m.html", office="Planning <b>"), A_PHONE) as page:
        assert page.inner_text(".office") == "Planning <b>"
        caution = page.locator(".disagreed")
        for said in (
            "3,000 students who entered in 1997, the tree predicted 48%",
            "the actual rate was 60%",
            "The lowest group’s rate was 29% there, and not 4%",
            "2 of 3 groups",
        ):
            assert said in caution.inner_text()
        box = caution.bounding_box()
        assert box["y"] + box["height"] < ITS_HEIGHT
        assert page.locator('td[data-title="In the test"] .higher').count() == 2
        assert page.locator('td[data-title="In the test"] .lower').count() == 0


def test_a_group_of_a_number_gives_a_range_that_holds_most_of_it(db, url):
    chance = np.random.default_rng(4)
    shapes = [
        chance.normal(2.6, 0.5, 540),
        4 - chance.exponential(0.4, 300),
        # One standard deviation either way would hold few of these.
        chance.choice([0.2, 1.5, 2.8], 400, p=[0.4, 0.2, 0.4]),
    ]
    parts = [pd.DataFrame({"x": x, "y": y.clip(0, 4).round(2)}) for x, y in enumerate(shapes)]
    create_parts(url, *parts)
    assert len(db.train("m", "t", "y").leaves) == 3
    panels = re.findall(
        r"average <b>(?:about )?([\d.]+)</b>. Most are between (\S+) and (\S+)\."
        r".*?<pre>(.*?)</pre>",
        page_of(db),
        re.DOTALL,
    )
    assert len(panels) == 5
    for average, low, high, sql in panels:
        within = f"AVG((y BETWEEN {low} AND {high})::INT)"
        ((mean, share),) = run(url, f"SELECT AVG(y), {within} FROM t WHERE {words(sql)}")
        assert float(average) == pytest.approx(mean, abs=0.05)
        assert share > 0.5
        assert 0 <= float(low) < float(high) <= 4


def test_a_card_marks_its_thin_lines_and_the_bands_that_differed(db, url, browser):
    cells = [(0, 2, 40), (1, 600, 1500), (2, 1200, 1500)]
    later = [(0, 2, 40), (1, 750, 1500), (2, 1050, 1500)]
    create_parts(url, groups(cells, part=1), groups(later, part=2))
    db.train("m", "t", "y", algorithm="scorecard", features="x", where="part = 1", min_leaf=20)
    db.test("m", "t", where="part = 2")
    for width in (A_PHONE, 1280):
        with opened(browser, db.report("m", "m.html"), width) as page:
            lines = page.locator(".ladder td:first-child").all_inner_texts()
            assert ["†" in line for line in lines] == [True, False, False, True]
            tested = page.locator('td[data-title="In the test"]:visible').all_inner_texts()
            assert [re.findall("[▲▼]", cell) for cell in tested] == [[], ["▲"], ["▼"]]
            assert "2 of 3 groups" in page.inner_text(".disagreed")


@pytest.mark.parametrize("n", [1_000, 5_000, 22_550, 400_000])
def test_rounding_does_not_blur_a_large_group(n):
    for hits in (round(share * n) for share in (0.012, 0.2049, 0.5, 0.835)):
        exact = stats.binomtest(hits, n).proportion_ci(method="wilson")
        rate = Guard().rate(hits, n)
        low, high = (float(end) / 100 for end in re.findall(r"[\d.]+", rate.interval_text))
        assert low <= exact.low < exact.high <= high
        # Five rows' worth, and a tenth of a point at each end.
        assert high - low <= exact.high - exact.low + max(0.001, 6 / n) + 0.002
        assert abs(int(rate.text.removesuffix("%")) - 100 * hits / n) <= 0.5


PHRASES = """
y.outcomes = { 0 = "left", 1 = "stayed" }
x = { label = "Courses", phrase = "with {} courses" }
campus.phrase = "at {}"
"""


def test_a_codebooks_phrases_are_stored_and_make_the_sentences(db, url):
    north = groups([(0, 60, 600), (1, 360, 600), (2, 360, 600)], campus="North")
    others = [groups([(x, 540, 600) for x in range(3)], campus=name) for name in ("East", "West")]
    create_parts(url, north, *others)
    Path("c.toml").write_text(PHRASES, encoding="utf-8")
    db.train("m", "t", "y", codebook="c.toml")
    db.export("m", "json", "m.json")
    db.import_model("m.json")
    page = page_of(db)
    assert "<h1>Who stayed</h1>" in page
    answer = "Among students at North, with no courses, 10% stayed, against 74% overall."
    assert paragraph(page, "answer") == answer
    assert rule_at(page, "highest") == "At East or West"
    # A new label would go unseen behind the stored phrase.
    Path("c.toml").write_text('x = "Load"', encoding="utf-8")
    plain = paragraph(page_of(db, codebook="c.toml"), "answer")
    assert "at North, and whose “Load” is 0 or less" in plain
    Path("c.toml").write_text('campus.phrase = "who chose “{}”"', encoding="utf-8")
    assert rule_at(page_of(db, codebook="c.toml"), "highest") == "Who chose “East” or “West”"
    Path("c.toml").write_text('x.phrase = "with courses"', encoding="utf-8")
    with pytest.raises(InputError, match="needs one"):
        page_of(db, codebook="c.toml")


@pytest.fixture
def large(db, url):
    """The page of a tree whose table of groups runs over several sheets."""
    cells = [(x, 20 + x * x * 37 % 83, 120) for x in range(64)]
    frame = groups(cells)
    create_frame(url, pd.DataFrame({"Contacted": frame.x // 8, "Met": frame.x % 8, "y": frame.y}))
    db.train("m", "t", "y", **LOOSE)
    db.test("m", "t")
    return db.report("m", "m.html")


@pytest.mark.parametrize("paper", ["Letter", "A4"])
def test_paper_repeats_headings_fills_its_sheets_and_ends_with_the_analyst(large, browser, paper):
    program = shutil.which("pdftotext") or unavailable("pdftotext is not on the PATH")
    with opened(browser, large, A_SHEET) as page:
        page.evaluate("document.querySelector('.analyst').open = false")
        page.pdf(path="m.pdf", format=paper)
        page.emulate_media(media="print")
    printed = subprocess.run([program, "-layout", "m.pdf", "-"], capture_output=True, check=True)
    *sheets, _ = printed.stdout.decode().split("\f")
    with_rows = [
        sheet for sheet in sheets if re.search(r"^ *\d+ +(Contacted|Met): .* 120 ", sheet, re.M)
    ]
    assert len(with_rows) > 1
    assert all(re.search("Group +Who +Size +Rate +In the test", sheet) for sheet in with_rows)
    assert all(len(sheet.split()) > 80 for sheet in sheets[:-1])
    assert "The AUC is" in "".join(sheets).partition("For the analyst")[2]


def test_the_ring_names_its_segments_on_a_phone_and_on_paper(browser, db, url):
    name = "Curricular units in the second semester (approved)"
    cells = [(0, 100, 1000), (1, 900, 1500), (2, 60, 200), (3, 2700, 3000)]
    create_frame(url, groups(cells).rename(columns={"x": name}))
    db.train("m", "t", "y")
    for width, media in ((A_PHONE, "screen"), (A_SHEET, "print")):
        with opened(browser, db.report("m", "m.html"), width) as page:
            page.emulate_media(media=media)
            key = page.locator(".ring-key li:visible").all_inner_texts()
            segments = page.locator(".ring .group:has(path.edge)").all()
            assert len(segments) == 6
            for segment in segments:
                label = segment.locator("text:visible").first.text_content()
                entries = [entry for entry in key if entry.split()[0] == label]
                assert label == name or name in entries[0]
