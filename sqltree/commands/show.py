"""`sqltree show`: a stored model, or chosen parts of it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated

from sqltree.commands.command import command
from sqltree.commands.databases import Databases
from sqltree.errors import InputError
from sqltree.kinds import kind_of
from sqltree.kinds.results import TrainedModel
from sqltree.metadata.codebook import codebook_notices, worded
from sqltree.model.model import Model
from sqltree.options.base import Codebook, Option
from sqltree.options.models import Stored
from sqltree.render import tree_text
from sqltree.results import Document, Result
from sqltree.store import models


class Show(Stored):
    """A stored model, and any other wording for it."""

    codebook: Codebook = None


class ShowParts(Show):
    """The options of `show` on the command line. In Python the parts are a model's attributes."""

    rules: Annotated[bool, Option("Each leaf as an IF-THEN rule.")] = False
    sql: Annotated[bool, Option("Each leaf's WHERE clause.")] = False
    splits: Annotated[bool, Option("The chosen and runner-up splits at each node.")] = False
    node: Annotated[int | None, Option("The splits at this node only.", "N")] = None
    columns: Annotated[bool, Option("Each column's role.")] = False
    all: Annotated[bool, Option("The tree and all of the above.")] = False


@dataclass(frozen=True, kw_only=True)
class ShowResult(Result):
    """A stored model. Its text has the parts that were asked for, and its JSON has them all."""

    shown: TrainedModel
    options: ShowParts

    def text(self) -> str:
        model, asked = self.shown.model, self.options
        parts: dict[Callable[[Model], str], bool] = {
            tree_text.roles: asked.columns,
            tree_text.if_then: asked.rules,
            tree_text.leaf_sql: asked.sql,
            partial(tree_text.candidates, node_id=asked.node): (
                asked.splits or asked.node is not None
            ),
        }
        sections = [
            "\n".join(filter(None, [tree.label, part(model.only(number))]))
            for number, tree in enumerate(model.trees)
            for part, is_wanted in parts.items()
            if is_wanted or asked.all
        ]
        if asked.all or not sections:
            sections.insert(0, self.shown.overview())
        return "\n\n".join(sections)

    def document(self) -> Document:
        return self.shown.to_dict()


@command(ShowParts, examples=["show grad", "show grad@2 --rules --sql"])
def show_parts(databases: Databases, options: ShowParts) -> ShowResult:
    """Print a stored tree, with each column's importance."""
    model, node = worded_model(databases, options), options.node
    if node is not None and not any(0 < node <= len(tree.nodes) for tree in model.trees):
        raise InputError(f"{model.reference} has no node {node}.")
    shown = kind_of(model).result(model)
    notices = [*shown.notices, *codebook_notices(model.columns, options.codebook)]
    return ShowResult(shown=shown, options=options, notices=notices)


def worded_model(databases: Databases, options: Show) -> Model:
    """The stored model, in the codebook's words if one is given."""
    model = models.load(databases.store, options.model)
    return replace(model, columns=worded(model.columns, options.codebook))
