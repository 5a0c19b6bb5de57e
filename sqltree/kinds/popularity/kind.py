"""The kind of model that forecasts popularity. Its `details` are the colleges' forecasts."""

from collections.abc import Sequence

from sqltree.kinds.kind import ModelKind
from sqltree.kinds.popularity.accuracy import ItemForecast, judged
from sqltree.kinds.popularity.schema import ITEM_FORECASTS
from sqltree.kinds.popularity.text import popularity_text
from sqltree.kinds.results import TrainedModel
from sqltree.model.model import Model
from sqltree.model.outcomes import StoredTest
from sqltree.options.models import Page
from sqltree.render import documents, tree_text
from sqltree.render.documents import Document
from sqltree.store.records import TableRecords
from sqltree.store.stored_kind import Fetch
from sqltree.store.validation import require


class PopularityModel(TrainedModel):
    def __init__(self, model: Model) -> None:
        super().__init__(model)
        *self._groups, self._overall = judged(model)
        overall = self._overall.figures()
        self.n, self.accuracy, self.auc = overall["n"], overall["accuracy"], overall["auc"]

    def summary(self) -> str:
        return popularity_text(self.model, [*self._groups, self._overall])

    def to_dict(self) -> Document:
        groups = [
            {
                "group": group.group,
                **group.figures(),
                "nodes": documents.rule_rows(self.model.only(i)),
            }
            for i, group in enumerate(self._groups)
        ]
        counts = {name: int(n) for name, n in self.model.figures["counts"].items()}
        head = documents.model_head(self.model) | {"n_trained": self.model.source.rows_used}
        return head | self._overall.figures() | {"counts": counts, "groups": groups}

    def __str__(self) -> str:
        trees = (
            f"{tree.label}\n{tree_text.outline(self.model.only(i))}"
            for i, tree in enumerate(self.model.trees)
        )
        return "\n\n".join([self.summary(), *trees])


class PopularityKind(ModelKind):
    tables = (ITEM_FORECASTS,)

    def records(self, model: Model) -> TableRecords:
        numbered = enumerate(model.details, 1)
        return {ITEM_FORECASTS: [{"forecast_id": i, **vars(each)} for i, each in numbered]}

    def details(self, model: Model, fetch: Fetch) -> tuple[ItemForecast, ...]:
        return tuple(
            ItemForecast(r.tree_id, r.node_id, r.item, r.rose) for r in fetch(ITEM_FORECASTS)
        )

    def check(self, model: Model) -> None:
        require(model.trees and model.figures, "a part is missing")
        leaves = {(i, leaf.id) for i, tree in enumerate(model.trees, 1) for leaf in tree.leaves}
        require(
            {(f.tree_id, f.node_id) for f in model.details} <= leaves, "a forecast is in no leaf"
        )

    def result(self, model: Model) -> TrainedModel:
        return PopularityModel(model)

    def page(self, model: Model, tests: Sequence[StoredTest], options: Page) -> str:
        from sqltree.kinds.popularity.page import popularity_page

        return popularity_page(model, options)
