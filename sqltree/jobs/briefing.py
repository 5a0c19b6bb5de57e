"""A job's briefing: the pages of its steps, gathered into one file."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from sqltree.errors import InputError
from sqltree.options.base import File, Option, Options, Replace, declared
from sqltree.options.models import MinCell, Office, check_page
from sqltree.render.report.disclosure import Guard

if TYPE_CHECKING:
    from sqltree.render.report.pages import Article

BRIEFING = "briefing"
"""The name of its section, and of its step."""


class Briefing(Options):
    """The keys of [briefing]."""

    output: Annotated[File, Option("The file.", "FILE.html", path="output")]
    title: str = "Briefing"
    office: Office = None
    min_cell: MinCell = None
    replace: Replace = False

    def __post_init__(self) -> None:
        super().__post_init__()
        check_page(self, self.output, [])

    def keys_for(self, name: str, keys: Mapping[str, Any]) -> dict[str, Any]:
        """A step's keys, with the briefing's file, office and smallest group where it has none."""
        least, own = Guard.of(self.min_cell).min_cell, keys.get("min_cell")
        if str(own).strip().isdecimal() and max(int(str(own)), 1) < least:
            raise InputError(
                f"[{name}] would show groups of under {least} in the briefing. "
                f"Take out its min_cell, or set min_cell = {own} under [{BRIEFING}] too."
            )
        return {"output": self.output, "office": self.office, "min_cell": self.min_cell, **keys}

    def save(self, articles: Sequence["Article"]) -> str:
        """Write the file, and say so."""
        from sqltree.render.report.pages import document, save

        pages = [each.with_ids(f"page-{place}-") for place, each in enumerate(articles, 1)]
        content = document("briefing.html", self.office, title=self.title, pages=pages)
        save(Path(self.output), content, self.replace)
        return f"Wrote {Path(self.output).absolute()}"


def makes_page(options: type[Options], keys: Mapping[str, Any]) -> bool:
    """Whether a step can write a page, and is not asked for a workbook or a picture instead."""
    is_page = str(keys.get("output", ".html")).lower().endswith((".html", ".htm"))
    return is_page and {"output", "office", "min_cell"} <= declared(options).keys()
