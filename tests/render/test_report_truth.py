"""What a tree's page says, against counts that the database makes. All data is synthetic."""

import html
import itertools
import random
import re
from fractions import Fraction
from pathlib import Path

import pytest

import sqltree
from tests.conftest import ENGINES
from tests.support.client import connected, create
from tests.support.samples import LOOSE, create_mixed, create_xy, mixed_rows

LEARNERS = ("chi2", "id3", "c45", "cart", "gain-ratio", "weighted")
FIGURE = r"under \d+%|\d+% or more|(?:about )?\d+%"


def words(markup):
    return " ".join(html.unescape(re.sub("<[^>]+>", "", markup)).split())


def paragraph(page, start):
    return words(re.search(f"<p [^>]*{start}.*?</p>", page, re.DOTALL)[0])


def agrees(figure, hits, n):
    percent, numbers = Fraction(100 * hits, n), [int(x) for x in re.findall(r"\d+", figure)]
    if figure.startswith("under"):
        return percent < numbers[0]
    if figure.endswith("or more"):
        return percent >= numbers[0]
    if numbers[1:]:
        return numbers[0] <= percent <= numbers[1]
    # The steps that the guide gives, by the size to the nearest ten.
    step = next(step for step in (1, 2, 5, 10, 20, 30, 50) if step * ((n + 5) // 10) >= 50)
    return figure.startswith("about") == (step > 1) and abs(percent - numbers[0]) <= step / 2


def panels(page):
    """Each group's details and SQL, by its number."""
    found = re.findall(r'<div data-group="(\d+)" hidden>(.*?)</div>', page, re.DOTALL)
    return {
        key: (text, html.unescape(sql[1]))
        for key, text in found
        if (sql := re.search("<pre>(.*?)</pre>", text, re.DOTALL))
    }


def count(connection, sql, also="y = 'yes'"):
    query = f"SELECT SUM(CASE WHEN {also} THEN 1 ELSE 0 END), COUNT(*) FROM t WHERE {sql}"
    ((hits, n),) = connection.exec_driver_sql(query, execution_options={"no_parameters": True})
    return int(hits), n


def test_every_figure_agrees_with_a_count_and_keeps_its_order(db, url, engine_name):
    seed = ENGINES.index(engine_name) + 1
    algorithm = ("chi2", "c45", "chi2", "gain-ratio", "cart")[seed - 1]
    create_mixed(url, mixed_rows(seed, 1500))
    where = "id < 600 OR id >= 800"
    db.train("m", "t", "y", positive="yes", where=where, algorithm=algorithm, min_leaf=15)
    with connected(url) as connection:
        check_figures(db.report("m", "m.html").read_text(encoding="utf-8"), connection, where)


def check_figures(page, connection, where):
    legend = dict(re.findall(r'<i style="background:(#\w+)"></i>(\d[^<]+)', page))
    exact = {}
    for key, (text, sql) in panels(page).items():
        hits, n = count(connection, sql)
        exact[key] = Fraction(hits, n)
        about, size = re.search(r": (about )?([\d,]+) students", text).groups()
        assert abs(int(size.replace(",", "")) - n) <= (5 if about else 0)
        box = re.search(
            rf'"box" data-node="{key}".*?background:(#\w+)[^>]*><b>(.*?)</b>', page, re.DOTALL
        )
        assert agrees(box[2], hits, n)
        assert f"<b>{box[2]}</b>" in text.lower()
        assert box[1] == "#ffffff" or agrees(legend[box[1]], hits, n)
        for column, answer in re.findall(r"<li><bdi>(\w+)</bdi>: <b><bdi>(.*?)<", text):
            blank = f"{column} IS NULL" + " OR TRIM(major) = ''" * (column == "major")
            blanks, _ = count(connection, sql, blank)
            stated = re.search(rf"\(({FIGURE}) of this group\)", answer)
            if stated:
                assert agrees(stated[1], blanks, n)
            elif answer not in ("not recorded", "anything"):
                assert 5 * blanks <= n, answer
    listed = [exact[key] for key in re.findall(r'<tr data-node="(\d+)"', page) if key in exact]
    assert len(listed) > 3
    assert listed == sorted(listed, reverse=True)
    hits, n = count(connection, where)
    assert agrees(re.search(FIGURE, words(page.partition("key-figures")[2]))[0], hits, n)
    guess = re.search(
        rf"Guessing that everyone .* is right for ({FIGURE})", paragraph(page, "trust")
    )
    assert agrees(guess[1], max(hits, n - hits), n)


@pytest.mark.parametrize(
    ("engine", "algorithm"),
    [*zip(itertools.cycle(ENGINES), LEARNERS)],
)
def test_no_page_names_a_rare_category_or_class(new_database, engine, algorithm):
    db = sqltree.connect(url := new_database(engine))
    chance = random.Random(3)
    countries = {"Chile": 260, "Kenya": 150, "Nepal": 10, "Bhutan": 1, "Tuvalu": 4, "Nauru": 9}
    rows = [
        (country, i % 2, "stayed" if (chance.random() < 0.9) == (size > 150) else "left")
        for country, size in countries.items()
        for i in range(size)
    ]
    rows += [("Chile", 1, "expelled"), *[("Tuvalu", 0, "deported")] * 3]
    create(url, "t", {"country": "VARCHAR(9)", "x": "INTEGER", "y": "VARCHAR(9)"}, rows)
    for positive in (None, "left", "deported"):
        db.train("m", "t", "y", algorithm=algorithm, positive=positive, min_leaf=1)
        db.test("m", "t", audit="country")
        page = db.report("m", "m.html").read_text(encoding="utf-8")
        drawn = [
            db.report("m", "m.svg", picture=p).read_text(encoding="utf-8") for p in ("tree", "ring")
        ]
        everything = "".join([page, *drawn, db.show("m")._repr_html_()]).lower()
        assert not re.findall("bhutan|tuvalu|nauru|expelled|deported", everything)
        assert "nepal" in everything
        assert positive == "deported" or re.search("chile|kenya", drawn[0].lower())
    for scheme in ({"folds": 2}, {"among": "country"}):
        db.validate("t", "y", algorithm=algorithm, min_leaf=1, output="v.html", **scheme)
        db.compare("t", "y", algorithms=algorithm, output="c.html", **scheme)
        everything = Path("v.html").read_text(encoding="utf-8") + Path("c.html").read_text(
            encoding="utf-8"
        )
        assert not re.findall("bhutan|tuvalu|nauru|expelled|deported", everything.lower())


@pytest.mark.engines("duckdb")
def test_a_page_says_only_what_is_known_of_the_test_rows(db, url):
    for table in ("t", "copy"):
        create_xy(url, "INTEGER", [(1, 1, 30), (1, 0, 10), (2, 0, 50), (2, 1, 10)] * 4, table)
    db.train("m", "t", "y", where="id < 200")
    assert "has not been tested" in db.report("m", "m.html").read_text(encoding="utf-8")
    for table, where, said in [
        ("t", "id < 200", "learned from these same ones"),
        ("t", "id >= 100", "learned from about 100 of them"),
        ("copy", None, "not known whether"),
        ("t", "id >= 200", "learned from none of them"),
    ]:
        db.test("m", table, where=where, audit="x" if where == "id < 200" else ())
        page = db.report("m", "m.html").read_text(encoding="utf-8")
        assert said in paragraph(page, "trust")
        assert ("other students" in page) == ("none" in said)
        audit = words(page.partition('id="subgroups"')[2])
        assert "whose “id” is under 200. The tree learned from these same ones" in audit


@pytest.mark.engines("duckdb")
def test_the_page_opens_with_who_the_finding_the_baseline_and_a_leak(db, url):
    create_xy(url, "INTEGER", [(1, 1, 731), (2, 0, 269), (3, 0, 50)])
    db.train("m", "t", "y", where="x IN (1, 2)", **LOOSE)
    opening = words(
        db.report("m", "m.html").read_text(encoding="utf-8").partition("<main>")[2].split("<nav")[0]
    )
    for said in (
        "1,000 students whose “x” is 1 or 2",
        "Likely leak: “x”",
        "Among students whose “x” is 2 or more, under 3% had the outcome “y”, against 73% overall.",
        "it holds 269 students",
        "better than guessing (73%)",
    ):
        assert said in opening
