"""Filling the templates, and writing pages and pictures to files."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import jinja2

from sqltree.model.notices import Notice
from sqltree.render.files import new_file
from sqltree.render.report.charts import rate_strip
from sqltree.render.terminal import printable

_MARK = "<!-- Made by sqltree -->"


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
    templates.globals["rate_strip"] = rate_strip
    return templates


def page(template: str, notices: Sequence[Notice] = (), /, **values: object) -> str:
    """A filled template. Every page shows the notices of its result in the same places."""
    return printable(_templates().get_template(template).render(values, notices=notices))


def save(path: Path, content: str, replace: bool) -> None:
    """The mark lets a later run refresh the file without being told to replace it."""
    with new_file(path, lambda head: head.startswith(_MARK), replace) as file:
        file.write(f"{_MARK}\n{content}\n")
