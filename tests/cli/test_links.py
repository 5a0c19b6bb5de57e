"""The manual's links, and the mentions of its pages elsewhere."""

import re

import pytest

from tests.support.servers import CHECKOUT

PAGES = sorted(
    [*CHECKOUT.glob("*.md"), *(CHECKOUT / "docs").rglob("*.md"), CHECKOUT / "sql" / "README.md"]
)


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.S | re.M)


def links(page):
    """The file and the anchor of each link or picture within the project."""
    for target in re.findall(r'(?:\]\(|<img src=")([^)"\s]+)', prose(page)):
        if "://" not in target:
            path, _, anchor = target.partition("#")
            yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    """Its headings as GitHub spells them in a link."""
    headings = re.findall(r"^#+ (.*)", prose(page), flags=re.M)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(CHECKOUT).as_posix())
def test_every_link_and_anchor_resolves(page):
    broken = [
        f"{file.name}#{anchor}"
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_the_index_lists_every_page():
    index = CHECKOUT / "docs" / "README.md"
    assert {*index.parent.rglob("*.md")} - {file for file, _ in links(index)} == {index}


def test_every_picture_is_used():
    linked = {file for page in PAGES for file, _ in links(page)}
    assert {*(CHECKOUT / "docs" / "pictures").iterdir()} <= linked


def test_pages_that_code_and_examples_name_exist():
    folders = "sqltree", "tests", "benchmarks", "examples", "sql"
    files = [
        file
        for folder in folders
        for file in (CHECKOUT / folder).rglob("*")
        if file.suffix in (".py", ".toml", ".sql", ".sh", ".yml", ".html")
    ]
    named = {
        path
        for file in [*files, CHECKOUT / "Makefile"]
        for path in re.findall(r"\bdocs/[\w/-]+\.md", file.read_text(encoding="utf-8"))
    }
    assert "docs/guides/tutorial.md" in named
    assert [path for path in named if not (CHECKOUT / path).exists()] == []
