"""Imports point one way, and only an outcome or a kind knows which one it is."""

import ast
import re
from collections import Counter
from graphlib import TopologicalSorter

import pytest

from sqltree.kinds import KINDS
from tests.support.servers import CHECKOUT

LAYERS = [
    {"errors", "temp_files", "shipped"},
    {"options", "model"},
    {"learn", "results"},
    {"db"},
    {"evaluate", "metadata"},
    {"render"},
    {"load", "store"},
    {"count"},
    {"outcomes"},
    {"activity", "cohort", "score"},
    {"kinds", "demo"},
    {"validate", "matching"},
    {"commands"},
    {"jobs"},
    {"workspace"},
    {"cli"},
]
FILES = {
    ".".join(file.relative_to(CHECKOUT).with_suffix("").parts).removesuffix(".__init__"): file
    for file in (CHECKOUT / "sqltree").rglob("*.py")
}


def imported(module):
    """Wherever in the file, so that neither a function nor TYPE_CHECKING hides one."""
    for node in ast.walk(ast.parse(FILES[module].read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.module in FILES:
            for alias in node.names:
                inner = f"{node.module}.{alias.name}"
                yield inner if inner in FILES else node.module


def test_no_package_imports_from_a_higher_one_or_its_neighbour():
    height = {package: level for level, layer in enumerate(LAYERS) for package in layer}
    modules = set(FILES) - {"sqltree", "sqltree.__main__"}
    pairs = [(a, b) for a in modules for b in imported(a)]
    assert len(pairs) > 500
    packages = ((a, b, a.split(".")[1], b.split(".")[1]) for a, b in pairs)
    assert not [(a, b) for a, b, p, q in packages if p != q and height[q] >= height[p]]


def test_no_modules_import_each_other_in_a_circle():
    order = TopologicalSorter({module: set(imported(module)) for module in FILES})
    assert len(list(order.static_order())) == len(FILES)


def classes_in(*prefixes):
    return [
        node.name
        for module, file in FILES.items()
        if module.startswith(prefixes)
        for node in ast.parse(file.read_text(encoding="utf-8")).body
        if isinstance(node, ast.ClassDef)
    ]


OF_AN_OUTCOME = {
    *("Classes", "Numbers", "NumericTarget", "Means", "WeightedClasses"),
    *classes_in("sqltree.outcomes.classification", "sqltree.outcomes.regression"),
}
OF_A_KIND = set(classes_in(*(f"sqltree.kinds.{name}" for name in KINDS)))
OUTCOME_TELLS = r"\.(is_weighted|statistic|description)$|\.sums$"
KIND_TELLS = r"(model|models\[0\])\.(totals|terms|details|figures|trees)(\[.*\])?$"


def questions(source):
    """What the code asks: ("type", name), ("equals", text) or ("truth", expression)."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and ast.unparse(node.func) in ("isinstance", "issubclass"):
            yield from (("type", name) for name in re.findall(r"\w+", ast.unparse(node.args[1])))
        if isinstance(node, ast.MatchClass):
            yield "type", ast.unparse(node.cls)
        if isinstance(node, ast.Compare):
            sides = [ast.unparse(side) for side in (node.left, *node.comparators)]
            yield from (("equals", side) for side in sides)
            if any(side.startswith("type(") for side in sides):
                yield from (("type", side) for side in sides)
        tested = []
        if isinstance(node, ast.If | ast.IfExp | ast.While):
            tested = [node.test]
        elif isinstance(node, ast.comprehension):
            tested = node.ifs
        elif isinstance(node, ast.BoolOp):
            tested = node.values
        elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            tested = [node.operand]
        yield from (("truth", ast.unparse(each)) for each in tested)


def asks_of_outcome(source):
    return [
        what
        for how, what in questions(source)
        if (how == "type" and what in OF_AN_OUTCOME)
        or (
            how != "type"
            and re.search(r"(outcome|model|node|leaf|root)" + f"({OUTCOME_TELLS})", what)
        )
        or (how == "equals" and what in ("'regression'", "'mean'", "'rate'"))
    ]


def asks_of_kind(source):
    return [
        what
        for how, what in questions(source)
        if (how == "type" and what in OF_A_KIND)
        or (how == "equals" and re.search(r"model\.(stored_)?kind$", what))
        or (how == "truth" and re.search(KIND_TELLS, what))
    ]


def offenders(asks, *own):
    """The modules outside the named ones that ask, each with what it asks."""
    outside = (module for module in FILES if not module.startswith(own))
    found = {module: asks(FILES[module].read_text(encoding="utf-8")) for module in outside}
    return {module: asked for module, asked in found.items() if asked}


def test_nothing_outside_the_outcomes_asks_which_outcome_it_has():
    assert not offenders(asks_of_outcome, "sqltree.outcomes", "sqltree.model.outcome")


def test_nothing_outside_a_kinds_folder_asks_which_kind_it_has():
    assert not offenders(asks_of_kind, *(f"sqltree.kinds.{name}" for name in KINDS))


@pytest.mark.parametrize(
    ("asks", "source"),
    [
        (asks_of_outcome, "isinstance(model.outcome, Numbers)"),
        (asks_of_outcome, "type(result) is MeanEvaluation"),
        (asks_of_outcome, "a if model.outcome.is_weighted else b"),
        (asks_of_outcome, "word == 'mean'"),
        (asks_of_kind, "model.kind == 'scorecard'"),
        (asks_of_kind, "isinstance(model, Scorecard)"),
        (asks_of_kind, "a if model.totals[1:] else b"),
        (asks_of_kind, "not self.model.trees"),
    ],
)
def test_such_questions_are_noticed(asks, source):
    assert asks(source)


def test_no_two_classes_share_a_name():
    assert [name for name, n in Counter(classes_in("sqltree")).items() if n > 1] == []
