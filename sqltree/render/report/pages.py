"""Filling the templates, and writing pages and pictures to files."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, fields
from datetime import date
from functools import cache
from pathlib import Path

import jinja2
from markupsafe import Markup

from sqltree.model.notices import Notice
from sqltree.render.files import new_file
from sqltree.render.report import marks
from sqltree.render.report.phrases import capitalised
from sqltree.render.terminal import printable

_MARK = "<!-- Made by sqltree -->"
_TAG = re.compile(r"<[^<>]+>")
_ID = re.compile(r' id="| href="#|="url\(#')


@dataclass(frozen=True)
class Article:
    """A page's content in HTML, apart from its file, so that one file can gather several."""

    title: Markup
    who: Markup
    answer: Markup
    support: Markup
    cautions: Markup
    body: Markup

    def with_ids(self, prefix: str) -> "Article":
        """The article with this before each of its ids, and in each link to one."""

        def renamed(tag: re.Match[str]) -> str:
            return _ID.sub(lambda start: start[0] + prefix, tag[0])

        parts = (getattr(self, part.name) for part in fields(self))
        return Article(*(Markup(_TAG.sub(renamed, str(part))) for part in parts))


@cache
def _templates() -> jinja2.Environment:
    templates = jinja2.Environment(
        # A kind or an outcome names its own templates by their paths in the package.
        loader=jinja2.ChoiceLoader(
            [jinja2.PackageLoader("sqltree.render.report"), jinja2.PackageLoader("sqltree", ".")]
        ),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals["marks"] = marks
    templates.filters["sentence"] = capitalised
    return templates


def page(template: str, notices: Sequence[Notice] = (), /, **values: object) -> Article:
    """A filled template that extends base.html, which shows the notices of its result."""
    filled = _templates().get_template(template).make_module({**values, "notices": notices})
    parts = (getattr(filled, f"article_{part.name}") for part in fields(Article))
    return Article(*(Markup(part.strip()) for part in parts))


def document(template: str, office: str | None, **values: object) -> str:
    """A whole file of HTML, from file.html or a template that extends it."""
    today = date.today()
    dated = f"{today.day} {today:%B %Y}"
    return printable(_templates().get_template(template).render(values, office=office, date=dated))


_gathering = ContextVar[tuple[Path, list[Article]] | None]("gathering", default=None)


@contextmanager
def gathering(briefing: Path) -> Iterator[list[Article]]:
    """Collects every page saved in the block. One for the briefing's own path is not written."""
    articles = list[Article]()
    token = _gathering.set((briefing, articles))
    try:
        yield articles
    finally:
        _gathering.reset(token)


def save_page(path: Path, article: Article, office: str | None, replace: bool) -> None:
    briefing, gathered = _gathering.get() or (None, [])
    gathered.append(article)
    if path != briefing:
        save(path, document("file.html", office, title=article.title, article=article), replace)


def save(path: Path, content: str, replace: bool) -> None:
    """The mark lets a later run refresh the file without being told to replace it."""
    with new_file(path, lambda head: head.startswith(_MARK), replace) as file:
        file.write(f"{_MARK}\n{content}\n")
