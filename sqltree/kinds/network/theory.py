"""Reading a theory file, and what its graph implies when some constructs are not measured."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from itertools import combinations
from pathlib import Path
from typing import Any

from sqltree.errors import InputError, suggestion
from sqltree.options.toml_files import read_toml

Graph = Mapping[str, Sequence[str]]
"""Each node's parents. Parents come before their children."""

Signs = Mapping[str, int]
"""Names, each with the direction that the theory states: 1, -1, or 0 for none."""

SIGNS = {"+": 1, "-": -1, "?": 0}
OUTCOME = "outcome"
"""In a file, it stands for the target."""
_MOST_CONSTRUCTS = 30
_MOST_COLUMNS = 30
_LONGEST_NAME = 60


@dataclass(frozen=True)
class Theory:
    """The constructs and arrows of one theory file."""

    name: str
    constructs: Mapping[str, Signs]
    """Each with the columns that measure it."""
    graph: Graph
    """The target is last."""
    arrow_signs: Mapping[tuple[str, str], int]
    """The direction of each arrow that states one, by its cause and effect."""
    class_signs: Signs
    """The classes that are the outcome's high and low ends, if the theory names any."""


def read_theory(path: Path, target: str) -> Theory:
    given = read_toml(path)
    try:
        if unknown := sorted(set(given) - {"constructs", "arrows", OUTCOME}):
            raise InputError(
                f"A theory has [constructs], [arrows] and [{OUTCOME}], and no '{unknown[0]}'."
            )
        constructs, arrows = _section(given, "constructs"), _section(given, "arrows")
        _check_constructs(constructs, target)
        graph = _graph(constructs, arrows, target)
        arrow_signs = {
            (cause, effect if effect in constructs else target): sign
            for cause, effects in arrows.items()
            for effect, sign in effects.items()
            if sign
        }
        if not isinstance(classes := given.get(OUTCOME, {}), dict):
            raise InputError(f'[{OUTCOME}] is a section, with lines like Graduate = "+".')
        return Theory(path.name, constructs, graph, arrow_signs, _signs(classes, f"[{OUTCOME}]"))
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _section(given: Mapping[str, Any], section: str) -> dict[str, Signs]:
    """A section of the file, with the names that each key lists."""
    if not isinstance(entries := given.get(section), dict):
        raise InputError(f"It needs a section [{section}].")
    return {name: _signs(value, f"In [{section}], '{name}'") for name, value in entries.items()}


def _signs(value: object, where: str) -> Signs:
    """The names in a table of directions, in a list, or in one string."""
    if isinstance(value, dict):
        for name, sign in value.items():
            if not (isinstance(sign, str) and sign in SIGNS):
                raise InputError(f'{where} needs "+", "-" or "?" for \'{name}\'.')
        return {name: SIGNS[sign] for name, sign in value.items()}
    names = [value] if isinstance(value, str) else value
    if not (isinstance(names, list) and all(isinstance(each, str) for each in names)):
        raise InputError(
            f'{where} needs a list of names in quotes, or directions such as {{ name = "+" }}.'
        )
    return dict.fromkeys(names, 0)


def _check_constructs(constructs: Mapping[str, Signs], target: str) -> None:
    if not any(constructs.values()):
        raise InputError("No construct has a column yet. Name the columns that measure each.")
    if len(constructs) > _MOST_CONSTRUCTS or max(map(len, constructs.values())) > _MOST_COLUMNS:
        raise InputError(
            f"It can have {_MOST_CONSTRUCTS} constructs, of {_MOST_COLUMNS} columns each."
        )
    for name in constructs:
        if name.lower() == target.lower():
            raise InputError(f"'{name}' is the target, so it cannot be a construct.")
        if not (0 < len(name.strip()) <= len(name) <= _LONGEST_NAME and name.isprintable()):
            raise InputError(f"A construct's name is 1 to {_LONGEST_NAME} printable characters.")


def _graph(constructs: Collection[str], arrows: Mapping[str, Signs], target: str) -> Graph:
    """Each node's parents, with the nodes in the file's order as far as the arrows allow."""
    parents: dict[str, list[str]] = {name: [] for name in (*constructs, target)}
    for cause, effects in arrows.items():
        for name in (cause, *effects):
            if name not in constructs and name.lower() not in (target.lower(), OUTCOME):
                raise InputError(
                    f"[arrows] names '{name}', which is neither a construct nor the target, "
                    f"'{target}'.{suggestion(name, parents)}"
                )
        if cause not in constructs:
            raise InputError(f"No arrow can start from the target, '{target}'.")
        for effect in dict.fromkeys(name if name in constructs else target for name in effects):
            parents[effect].append(cause)
    try:
        TopologicalSorter(parents).prepare()
    except CycleError as error:
        raise InputError(
            f"The arrows go round in a cycle: {' → '.join(error.args[1])}. For a construct that "
            "changes over time, give each time a name of its own."
        ) from None
    ordered: dict[str, list[str]] = {}
    while waiting := [name for name in parents if name not in ordered]:
        name = next(name for name in waiting if ordered.keys() >= set(parents[name]))
        ordered[name] = [other for other in ordered if other in parents[name]]
    return ordered


def ancestors(graph: Graph, names: Iterable[str]) -> list[str]:
    """The names and all their ancestors, nearest first."""
    found = list(names)
    for name in found:
        found += [parent for parent in graph[name] if parent not in found]
    return found


def among_measured(graph: Graph, measured: Collection[str]) -> Graph:
    """The graph that the theory implies among its measured nodes.

    Each depends on those earlier ones that the others do not separate it from.
    """
    parents: dict[str, list[str]] = {}
    for name in filter(measured.__contains__, graph):
        kept = ancestors(graph, [name, *parents])
        # Separation is judged in the moral graph, which also links the parents of each node.
        links = [{*pair} for each in kept for pair in combinations([each, *graph[each]], 2)]
        reached = [name]
        for node in reached:
            if node == name or node not in measured:
                neighbours = {other for link in links if node in link for other in link}
                reached += sorted(neighbours - set(reached))
        parents[name] = [earlier for earlier in parents if earlier in reached]
    return parents


def without(graph: Graph, cause: str, effect: str) -> Graph:
    """The graph less one arrow."""
    return {**graph, effect: [parent for parent in graph[effect] if parent != cause]}
