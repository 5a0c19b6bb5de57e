"""The mutable node that growing and pruning work on."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from sqltree.learn.counts import Counts, Path
from sqltree.model.conditions import Condition
from sqltree.model.nodes import Candidate, Node, Stop, Tree


@dataclass(eq=False)
class GrowingNode:
    """A node of a tree that is being grown or pruned. `frozen` makes the finished tree."""

    condition: Condition | None
    counts: tuple[int, ...]
    """The response's sums."""
    n: int
    saw_missing: bool = False
    """Whether any of its rows lack the value that its condition asks about."""
    stop: Stop | None = None
    candidates: tuple[Candidate, ...] = ()
    children: list["GrowingNode"] = field(default_factory=list)
    tables: list[Counts] | None = None
    """Each feature's count table, for as long as growing needs them."""
    is_forced: bool = False
    """Whether the user chose its question, which then stays."""
    kept_tables: list[Counts] | None = None
    """A copy of the tables that outlives the growing, where that was asked for."""

    @property
    def errors(self) -> int:
        """The training rows that it would misclassify as a leaf."""
        return self.n - max(self.counts)

    def cut(self, why: Stop = Stop.PRUNED) -> None:
        """Make it a leaf, unless the user chose its question."""
        if not self.is_forced:
            self.children, self.stop = [], why

    def walk(self, path: Path = ()) -> Iterator[tuple["GrowingNode", Path]]:
        """Each node of the subtree with its path, parents first.

        A node's children are looked up after it has been yielded.
        """
        stack = [(self, path)]
        while stack:
            node, path = stack.pop()
            yield node, path
            stack += [(c, (*path, c.condition)) for c in reversed(node.children) if c.condition]

    def bottom_up(self) -> list["GrowingNode"]:
        """The nodes of the subtree, children first."""
        return [node for node, _ in self.walk()][::-1]

    def leaves(self, path: Path = ()) -> dict["GrowingNode", Path]:
        """The leaves of the subtree, each with its path, which starts with `path`."""
        return {node: below for node, below in self.walk(path) if not node.children}

    def frozen(self) -> Tree:
        """The finished tree, with nodes numbered from 1 in the order of an indented listing."""
        nodes: list[Node] = []
        parent_ids: dict[GrowingNode, int] = {}
        for number, (node, path) in enumerate(self.walk(), 1):
            parent_ids |= dict.fromkeys(node.children, number)
            nodes.append(
                Node(
                    id=number,
                    parent_id=parent_ids.get(node),
                    depth=len(path),
                    counts=node.counts,
                    n=node.n,
                    condition=node.condition,
                    saw_missing=node.saw_missing,
                    stop=node.stop,
                    candidates=node.candidates,
                )
            )
        return Tree(tuple(nodes))
