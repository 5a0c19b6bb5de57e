"""Reporting: a page or a picture of a stored model, which needs no source."""

from dataclasses import replace
from pathlib import Path

from sqltree.errors import InputError
from sqltree.kinds import kind_of
from sqltree.model.model import Model
from sqltree.options.models import Report
from sqltree.render.report import svg
from sqltree.render.report.diagram import tree_diagram
from sqltree.render.report.pages import save
from sqltree.render.report.png import save_png
from sqltree.render.report.ring import decision_ring
from sqltree.render.report.shown import ShownTree
from sqltree.store import results
from sqltree.store.store import Store


def write_report(store: Store, model: Model, options: Report) -> None:
    path = Path(options.output)
    suffix = path.suffix.lower()
    if suffix in (".svg", ".png", ".xlsx"):
        options.refuse(["title"], f"is a page's heading, and {suffix} has none. Write .html.")
    if suffix in (".svg", ".png"):
        options.refuse(["test"], "has no use in a picture, which shows the training rows.")
        draw = decision_ring if options.picture == "ring" else tree_diagram
        picture = draw(ShownTree.of(model, options))
        if suffix == ".png":
            save_png(path, picture, options.replace)
        else:
            save(path, svg.markup(picture), options.replace)
        return
    if options.picture or suffix not in (".html", ".htm", ".xlsx"):
        raise InputError(
            "The report's name must end in .html or .xlsx, or for a --picture, in .svg or .png."
        )
    tests = sorted(results.load(store, model), key=lambda test: test.test_id == options.test)
    if options.test is not None and options.test not in (known := [t.test_id for t in tests]):
        listed = ", ".join(map(str, known)) or "none"
        raise InputError(f"{model.reference} has no test {options.test}. It has {listed}.")
    if suffix == ".xlsx":
        from sqltree.render.report.sheet import save_sheet

        shown = replace(
            ShownTree.of(model, options), outcomes=tests[-1].outcomes if tests else None
        )
        save_sheet(path, shown, options.replace)
    else:
        save(path, kind_of(model).page(model, tests, options), options.replace)
