"""The kinds of model. Nothing outside a kind's own folder asks which kind a model is."""

from collections import UserDict
from pkgutil import resolve_name
from typing import Any

from sqltree.errors import InputError
from sqltree.kinds.kind import ModelKind, ScoringKind
from sqltree.model.model import Model


class _Kinds(UserDict[str, Any]):
    """The kinds by name. One that is given by its class's name is imported when first needed."""

    def __getitem__(self, name: str) -> ModelKind:
        given = self.data[name]
        kind: ModelKind = resolve_name(given)() if isinstance(given, str) else given
        return kind


KINDS = _Kinds(
    tree="sqltree.kinds.tree.kind:TreeKind",
    scorecard="sqltree.kinds.scorecard.kind:ScorecardKind",
    network="sqltree.kinds.network.kind:NetworkKind",
    plane="sqltree.kinds.plane.kind:PlaneKind",
    popularity="sqltree.kinds.popularity.kind:PopularityKind",
)


def kind_of(model: Model) -> ModelKind:
    return KINDS[model.kind]


def scoring_kind(model: Model) -> ScoringKind:
    """The model's kind. Raises InputError unless it can be run on other rows."""
    if isinstance(kind := kind_of(model), ScoringKind):
        return kind
    raise InputError(
        f"{model.reference} is a {model.kind} model, which cannot be run on other rows."
    )


def with_worded_leaves(model: Model) -> Model:
    """The model. Raises InputError unless a reader can tell from its leaves who is in them."""
    if kind_of(model).has_worded_leaves:
        return model
    raise InputError(
        f"{model.reference} is a {model.kind}, whose groups have no names. "
        "Use a tree or a scorecard."
    )
