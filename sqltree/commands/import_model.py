"""`sqltree import`: store an exported model, once it has been shown, compiled and reported."""

import json
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, replace
from pathlib import Path
from typing import Annotated

from sqltree.commands.command import ValueResult, command
from sqltree.commands.databases import Databases
from sqltree.commands.fitting import stale_view_notices
from sqltree.db.engines import DIALECTS
from sqltree.errors import InputError
from sqltree.kinds import kind_of, scoring_kind
from sqltree.kinds.results import TrainedModel
from sqltree.model.model import Model
from sqltree.options.base import File, Option, Options
from sqltree.options.models import Page
from sqltree.render import tree_text
from sqltree.results import Document
from sqltree.store import models, portable


class Import(Options, kw_only=False):
    """The options of `import`."""

    file: Annotated[File, Option("From `export --format json`.", is_argument=True)]
    _: KW_ONLY
    name: Annotated[str | None, Option("Store it under this name.", default="its own")] = None


@dataclass(frozen=True, kw_only=True)
class ImportResult(ValueResult[TrainedModel]):
    """An imported model, of which the terminal shows only the name and the version."""

    trained: TrainedModel

    def value(self) -> TrainedModel:
        return self.trained

    def text(self) -> str:
        return f"Imported {self.trained.model.reference}."

    def document(self) -> Document:
        return {"model": self.trained.name, "version": self.trained.version}


@command(Import)
def import_model(databases: Databases, options: Import) -> ImportResult:
    """Store a model from `export --format json` as its name's next version."""
    path, store = Path(options.file), databases.store
    model = portable.read_model(path, store.kinds)
    # Each kind's settings and figures are read by its renderers alone, so those are the test.
    with portable.reported_as_damage(path):
        _render(replace(model, version=1))
    model = replace(model, name=options.name or model.name)
    models.check_name(model.name)
    store.prepare()
    trained = kind_of(model).result(models.save(store, model, imported=True))
    notices = [*trained.notices, *stale_view_notices(store, trained.name)]
    return ImportResult(trained=replace(trained, notices=notices), notices=notices)


def _render(model: Model) -> None:
    """Put the model through every renderer, so that a damaged one raises."""
    shown = kind_of(model).result(model)
    str(shown)
    json.dumps(shown.to_dict(), allow_nan=False, default=str)
    for one in map(model.only, range(len(model.trees))):
        for part in (tree_text.roles, tree_text.if_then, tree_text.importance):
            part(one)
        tree_text.candidates(one, node_id=None)
    # A sound model can be refused too, as one that has no scores or too few rows to show.
    with suppress(InputError):
        scorer = scoring_kind(model).scorer(
            model, DIALECTS[model.source.dialect], model.column_named
        )
        scorer.rest(scorer.place)
    with suppress(InputError):
        kind_of(model).page(model, [], Page(), shown.notices)
