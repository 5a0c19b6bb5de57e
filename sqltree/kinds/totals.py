"""The base of models that are one question about a total of points."""

from sqltree.model.default_routes import (
    DefaultPath,
    DefaultRoute,
    default_paths_of,
    unmet_values,
)
from sqltree.model.model import Model
from sqltree.model.nodes import Node, Tree


class ModelOfTotal(Model):
    """A model whose leaves are groups of a total. Every column behind that counts for every row."""

    def chosen_from(self, node: Node, tree: Tree | None = None) -> list[Node]:
        """None, since the groups of a total are not picked by their outcomes."""
        return []

    @property
    def default_paths(self) -> list[DefaultPath]:
        columns = (self.column_named[name] for name in self.inputs)
        return default_paths_of([value for column in columns for value in unmet_values(column)])

    def default_words(self, route: DefaultRoute) -> str:
        return f"had {route.value_words}"
