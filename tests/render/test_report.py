"""The report: in a browser, and what it must not give away."""

import random
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

import sqltree
from sqltree import InputError
from sqltree.render.report.disclosure import Guard
from tests.kinds import test_popularity
from tests.support.browser import opened
from tests.support.client import cli, create, run
from tests.support.samples import LOOSE, create_xy

pytestmark = pytest.mark.engines("duckdb")

HOSTILE = "<script>alert(1)</script>"
LONG = [
    HOSTILE,
    "Инженерно-технологический факультет имени ЩЖШЮ " * 2,
    "経済学部国際経済学科夜間主コース" * 4,
    "كلية الهندسة وعلوم الحاسوب",
    "W" * 90,
    "bell\x07 ]]> {{ 1 }} & 🎓🎓🎓🎓🎓🎓🎓🎓🎓🎓🎓🎓🎓🎓",
]


def test_the_demos_report_in_a_browser(browser, db, url):
    path = db.demo().report
    ((sql, n),) = run(url, "SELECT where_sql, n FROM sqltree_rules WHERE node_id = 3")
    for width, picture in ((1200, ".tree"), (375, ".ring")):
        with opened(browser, path, width) as page:
            assert "graduated within six years, against" in page.inner_text(".answer")
            assert "How far did your mother" in page.inner_text("dl")
            assert page.is_hidden(".details")
            page.locator(f'{picture} [data-node="3"]').dispatch_event("click")
            details = page.inner_text(".details")
            for part in (sql, f"{n} students", "95% interval", "In the test"):
                assert part in details
            page.click(".copy:visible")
            assert page.evaluate("getSelection().toString()").strip().endswith(sql)
            page.keyboard.press("Escape")
            assert page.is_hidden(".details")


def test_every_kind_of_tree_draws_without_overlap(browser, db, url):
    rows = [(name, LONG[(i + (k < 4)) % 6]) for i, name in enumerate(LONG) for k in range(40)]
    create(url, "words", {HOSTILE: "VARCHAR", "y": "VARCHAR"}, rows)
    db.train("words", "words", "y", **LOOSE)
    db.test("words", "words", audit=[HOSTILE])
    db.train("stump", "words", "y", max_depth=0)
    bits = "i // 12 % 16 AS a, i // 192 AS b, (random() < (a * 7 + b * 5) % 11 / 10)::INT AS y"
    run(url, "SELECT setseed(0)", f"CREATE TABLE many AS SELECT {bits} FROM range(6000) r(i)")
    many = db.train("many", "many", "y", min_leaf=10, significance=0.5, sampling_error=1)
    assert len(many.leaves) > 200
    for name in ("words", "stump", "many"):
        report, nodes = db.report(name, f"{name}.html"), len(db.show(name).rules)
        for width in (1200, 375):
            with opened(browser, report, width) as page:
                assert page.locator(".tree .box").count() == (0 if name == "stump" else nodes)
                assert page.locator(".box:visible").count() <= 40
                assert (HOSTILE in page.inner_text("main")) == (name != "many")
                if name == "many":
                    page.click(".open-all")
        for picture in ("tree", "ring"):
            drawn = ElementTree.parse(db.report(name, "p.svg", picture=picture))
            assert not drawn.findall(".//{*}script")
    assert "<script" not in db.show("words")._repr_html_()


def press(page, selector, key="Enter"):
    """Tabs to a control as a keyboard's user would, and works it."""
    for _ in range(400):
        if page.evaluate("css => document.activeElement.matches(css)", selector):
            return page.keyboard.press(key)
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {selector}")


def test_every_control_works_by_keyboard(browser, db, url):
    groups = [(x, y, 20 + 9 * (x if y else 12 - x) ** 2 + x) for x in range(13) for y in (0, 1)]
    create_xy(url, "INTEGER", groups)
    db.train("m", "t", "y", **LOOSE)
    with opened(browser, db.report("m", "m.html"), 375) as page:
        page.set_viewport_size({"width": 375, "height": 250})
        boxes = page.locator(".box:visible")
        for link in page.locator("nav a").all():
            assert page.locator(link.get_attribute("href")).count() == 1
        press(page, 'nav [href="#tree"]')
        press(page, ".fold-all")
        assert boxes.count() == 3
        press(page, '.fold[aria-expanded="false"]', "Space")
        assert boxes.count() == 5
        page.keyboard.press("Shift+Tab")
        page.keyboard.press("Enter")
        press(page, ".details .copy")
        page.wait_for_selector(".copy:visible:not(:text-is('Copy SQL'))")
        assert page.locator(".details").evaluate("panel => panel.scrollTop") > 0
        page.keyboard.press("Escape")
        press(page, ".box")
        assert page.locator(".details").evaluate("panel => panel.scrollTop") == 0
        assert page.inner_text(".copy:visible") == "Copy SQL"
        press(page, ".close")
        assert page.is_hidden(".details")
        press(page, "th:nth-child(3) .sort")
        sizes = [
            int(size.replace(",", ""))
            for size in page.locator('td[data-title="Size"]').all_inner_texts()
        ]
        assert len(set(sizes)) > 3
        assert sizes == sorted(sizes)
        page.emulate_media(media="print")
        page.set_viewport_size({"width": 688, "height": 1000})
        assert boxes.count() == len(db.show("m").rules)


def test_a_validations_report_overlays_its_curves(browser, db, url):
    create_xy(url, "INTEGER", [(1, 1, 300), (1, 0, 100), (2, 0, 500), (2, 1, 100)])
    db.validate("t", "y", folds=4, output="v.html")
    with opened(browser, Path("v.html").absolute(), 375) as page:
        assert page.locator(".curve").count() == 4
        said = (
            "right for 80% of them. Guessing that everyone had the outcome “not y” is right for 60%"
        )
        assert said in page.inner_text(".support")
    db.validate("t", "y", holdout=0.3, sweep={"min_leaf": [5, 900]}, output="v.html")
    with opened(browser, Path("v.html").absolute()) as page:
        assert "Accuracy against min_leaf" in page.inner_text("main")


def test_the_other_kinds_of_report(browser, db, url):
    create(url, "t", test_popularity.COLUMNS, test_popularity.lines(colleges=80))
    db.popularity(**test_popularity.ASKED, by="kind", window=2, min_split=40)
    page = db.report("popularity", "popularity.html").read_text(encoding="utf-8")
    assert "<button" not in page
    assert ">C17<" in page
    db.plane("plane", "t", "score", features="yr", pass_mark=600)
    db.compare("t", "kind", folds=2, algorithms="chi2,id3", output="compare.html")
    for path, words in [
        (db.report("popularity", "popularity.html"), "Accuracy against --min-split"),
        (db.report("plane", "plane.html"), "dropped the course"),
        (Path("compare.html").absolute(), "id3"),
    ]:
        with opened(browser, path, 375) as page:
            assert words in page.inner_text("main")


def report_with(tmp_path, small, name, **options):
    """Two large groups, and one small one with the given outcomes."""
    url = f"sqlite:///{tmp_path / name}.sqlite"
    rows = [(1, int(i < 1500)) for i in range(2000)] + [(2, int(i < 30)) for i in range(3000)]
    create(url, "t", {"x": "INTEGER", "y": "INTEGER"}, rows + [(3, y) for y in small])
    db = sqltree.connect(url)
    assert len(db.train("m", "t", "y", **LOOSE).leaves) == 3
    db.test("m", "t", audit="x")
    run(url, "DROP TABLE t")
    return db.report("m", "r.html", **options).read_text(encoding="utf-8")


def test_the_groups_read_the_same_whatever_a_small_one_holds(tmp_path):
    pages = [report_with(tmp_path, [1] * n, str(n)) for n in (1, 3, 4)]
    # Overall scores and curves do move with every row, by at most a step of their rounding.
    overall = re.compile('id="trust".*id="subgroups"|class="scores".*?</section>', re.DOTALL)
    assert len({overall.sub("", page) for page in pages}) == 1
    assert not re.search(r"\b[35],?00[1-9]\b", "".join(pages))
    assert "Group 5: 3 students" in report_with(tmp_path, [1] * 3, "open", min_cell=0)


def test_no_rate_pins_down_a_count_and_every_rate_is_true():
    guard, chance = Guard(), random.Random(1)
    for n in [*range(10, 140), *chance.sample(range(140, 3000), 15)]:
        rates = [guard.rate(hits, n) for hits in range(n + 1)]
        assert all(r.low <= 100 * hits / n <= r.high for hits, r in enumerate(rates))
        assert min(rates.count(rate) for rate in set(rates)) >= 3
        assert rates[0].text.startswith("under")
        assert rates[-1].text.endswith("or more")
    assert guard.rate(5, 9) is None


CODEBOOK = """
Y = { label = "Outcome", answers = { 1 = "graduated" } }
x = { label = "Mother", answers = { 1 = "none", 2 = "some", 3 = "much" } }
unknown = "In another table"
"""


def test_a_codebook_is_stored_and_words_show_but_not_the_view(db, url):
    create_xy(url, "INTEGER", [(1, 0, 30), (2, 0, 30), (3, 1, 30)])
    Path("c.toml").write_text(CODEBOOK, encoding="utf-8")
    trained = db.train("m", "t", "y", codebook="c.toml", **LOOSE)
    assert db.show("m").model == trained.model
    assert 'Mother <= 2 ["none" or "some"]' in cli("show", "m", "--db", url).stdout
    assert run(url, "SELECT rule_text FROM sqltree_rules WHERE node_id = 3") == [("x > 2",)]
    for text, message in [
        ("z = 'Z'", "none of"),
        ("x.answers.a = 'A'", "no code"),
        ("x.lable = ''", "'label'"),
    ]:
        Path("c.toml").write_text(text, encoding="utf-8")
        with pytest.raises(InputError, match=message):
            db.show("m", codebook="c.toml")


def test_a_users_file_is_not_overwritten(db, url):
    create_xy(url, "INTEGER", [(1, 0, 3), (2, 1, 3)])
    db.train("m", "t", "y")
    Path("mine.html").write_text("<p>mine", encoding="utf-8")
    with pytest.raises(InputError, match="--replace"):
        db.report("m", "mine.html")
    assert "too few to show" in db.report("m", "mine.html", replace=True).read_text(
        encoding="utf-8"
    )
