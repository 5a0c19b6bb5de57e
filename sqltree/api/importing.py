"""Importing: a model is stored only once it has been shown, compiled and reported."""

import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from sqltree.db.engines import DIALECTS
from sqltree.errors import InputError
from sqltree.kinds import kind_of, scoring_kind
from sqltree.model.model import Model
from sqltree.options.models import Import, Page
from sqltree.render import tree_text
from sqltree.store import models, portable
from sqltree.store.store import Store


def import_model(store: Store, options: Import) -> Model:
    path = Path(options.file)
    model = portable.read_model(path, store.kinds)
    # Each kind's settings and figures are read by its renderers alone, so those are the test.
    with portable.blaming(path):
        _render(replace(model, version=1))
    model = replace(model, name=options.name or model.name)
    models.check_name(model.name)
    store.prepare()
    return models.save(store, model, imported=True)


def _render(model: Model) -> None:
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
        kind_of(model).page(model, [], Page())
