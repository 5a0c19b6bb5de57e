"""The mutable node that growing and pruning work on."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from sqltree.learn.counts import Counts, Path
from sqltree.model.conditions import Condition
from sqltree.model.nodes import Candidate, Node, Stop, Tree


@dataclass(eq=False)
class GrowingNode:
    condition: Condition | None
    counts: tuple[int, ...]
    """The response's sums."""
    n: int
    saw_missing: bool = False
    stop: Stop | None = None
    candidates: tuple[Candidate, ...] = ()
    children: list["GrowingNode"] = field(default_factory=list)
    tables: list[Counts] | None = None
    is_forced: bool = False
    """Whether the user chose its question, which then stays."""
    kept_tables: list[Counts] | None = None
    """A copy that outlives the growing, where that was asked for."""

    @property
    def errors(self) -> int:
        """As a leaf, on the training rows."""
        return self.n - max(self.counts)

    def cut(self, why: Stop = Stop.PRUNED) -> None:
        if not self.is_forced:
            self.children, self.stop = [], why

    def walk(self, path: Path = ()) -> Iterator[tuple["GrowingNode", Path]]:
        """Parents first. A node's children are looked up after it has been yielded."""
        stack = [(self, path)]
        while stack:
            node, path = stack.pop()
            yield node, path
            stack += [(c, (*path, c.condition)) for c in reversed(node.children) if c.condition]

    def bottom_up(self) -> list["GrowingNode"]:
        return [node for node, _ in self.walk()][::-1]

    def leaves(self, path: Path = ()) -> dict["GrowingNode", Path]:
        return {node: below for node, below in self.walk(path) if not node.children}

    def frozen(self) -> Tree:
        """Nodes are numbered from 1 in the order that an indented listing shows them."""
        nodes: list[Node] = []
        parent_ids: dict[GrowingNode, int] = {}
        for number, (node, path) in enumerate(self.walk(), 1):
            parent_ids |= dict.fromkeys(node.children, number)
            own = node.condition, node.saw_missing, node.stop, node.candidates
            nodes.append(Node(number, parent_ids.get(node), len(path), node.counts, node.n, *own))
        return Tree(tuple(nodes))
