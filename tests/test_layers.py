"""Imports point one way, between packages and between modules."""

import ast
from graphlib import TopologicalSorter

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
    {"cohort", "score"},
    {"kinds", "demo"},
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
