"""`sqltree report`: a page or a picture of a stored model, which needs no source."""

from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import Annotated

from sqltree.commands.command import ValueResult, command
from sqltree.commands.databases import Databases
from sqltree.commands.show import Show, worded_model
from sqltree.commands.steps import JobStep, Stage
from sqltree.errors import InputError
from sqltree.kinds import kind_of
from sqltree.metadata.codebook import codebook_notices
from sqltree.model.model import Model
from sqltree.model.notices import Notice
from sqltree.options.base import File, Option, Replace
from sqltree.options.models import OUTPUT_FLAGS, Page
from sqltree.outcomes import task_of
from sqltree.render.report import svg
from sqltree.render.report.diagram import tree_diagram
from sqltree.render.report.disclosure import Guard
from sqltree.render.report.outcome_page import DEFAULT_NOUN
from sqltree.render.report.pages import save, save_page
from sqltree.render.report.png import save_png
from sqltree.render.report.ring import decision_ring
from sqltree.render.report.summary import population
from sqltree.results import Document
from sqltree.store import results
from sqltree.store.store import Store


class Report(Page, Show, kw_only=False):
    """The options of `report`."""

    output: Annotated[
        File,
        Option("An .html, .svg, .png or .xlsx file.", "FILE", flags=OUTPUT_FLAGS, path="output"),
    ]
    _: KW_ONLY
    replace: Replace = False


@dataclass(frozen=True, kw_only=True)
class ReportResult(ValueResult[Path]):
    """The full path of the file that was written."""

    path: Path

    def value(self) -> Path:
        return self.path

    def text(self) -> str:
        return f"Wrote {self.path}"

    def document(self) -> Document:
        return {"output": str(self.path)}


@command(
    Report,
    examples=["report grad -o grad.html", "report grad -o ring.svg --picture ring"],
    step=JobStep(Stage.USE),
)
def report(databases: Databases, options: Report) -> ReportResult:
    """Write one self-contained page on MODEL, for readers who know no SQL."""
    model = worded_model(databases, options)
    notices = codebook_notices(model.columns, options.codebook)
    _write(databases.store, model, options, notices)
    return ReportResult(path=Path(options.output).absolute(), notices=notices)


def _write(store: Store, model: Model, options: Report, notices: list[Notice]) -> None:
    """Write the file, in the format that its name ends with."""
    path = Path(options.output)
    suffix = path.suffix.lower()
    if suffix in (".svg", ".png", ".xlsx"):
        options.refuse(
            ["title", "office"], f"is for a page's heading, and {suffix} has none. Write .html."
        )
    if suffix in (".svg", ".png"):
        options.refuse(["test"], "has no use in a picture, which shows the training rows.")
        draw = decision_ring if options.picture == "ring" else tree_diagram
        picture = draw(task_of(model.outcome).page.show_as(model, options))
        if suffix == ".png":
            save_png(path, picture, options.replace)
        else:
            save(path, svg.markup(picture), options.replace)
        return
    if options.picture or suffix not in (".html", ".htm", ".xlsx"):
        raise InputError(
            "The report's name must end in .html or .xlsx, or for a --picture, in .svg or .png."
        )
    # The test to show goes last.
    tests = sorted(results.load(store, model), key=lambda test: test.test_id == options.test)
    if options.test is not None and options.test not in (known := [t.test_id for t in tests]):
        listed = ", ".join(map(str, known)) or "none"
        raise InputError(f"{model.reference} has no test {options.test}. It has {listed}.")
    kind = kind_of(model)
    notices = kind.notices(model, tests) + notices
    if suffix == ".xlsx":
        from sqltree.render.report.sheet import save_workbook, source_note

        shown = kind.with_page_defaults(options)
        noun = shown.noun or DEFAULT_NOUN
        save_workbook(
            path,
            kind.sheets(model, tests, shown),
            about={"Model": model.reference, "Who": population(model, noun)}
            | source_note(model.source.table, model.source.where),
            notices=notices,
            guard=Guard.of(shown.min_cell),
            noun="rows" if model.students else noun,
            replace=options.replace,
        )
    else:
        save_page(path, kind.page(model, tests, options, notices), options.office, options.replace)
