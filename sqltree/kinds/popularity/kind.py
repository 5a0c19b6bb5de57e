"""The kind of model that forecasts popularity. Its `details` are the colleges' forecasts."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from sqltree.db.database import Database
from sqltree.kinds.kind import ModelKind
from sqltree.kinds.popularity.accuracy import ItemForecast, backtest
from sqltree.kinds.popularity.results import PopularityModel, TrainedPopularity
from sqltree.kinds.popularity.running import forecast_groups
from sqltree.kinds.popularity.schema import ITEM_FORECASTS
from sqltree.kinds.results import TrainedModel
from sqltree.model.leaf_counts import StoredTest
from sqltree.model.model import Model
from sqltree.model.notices import Notice
from sqltree.options.models import Page
from sqltree.options.training import Popularity
from sqltree.render.report.disclosure import Guard
from sqltree.store.records import TableRecords
from sqltree.store.store import Store
from sqltree.store.stored_kind import Fetch
from sqltree.store.validation import check_row_count, require

if TYPE_CHECKING:
    from sqltree.render.report.pages import Article
    from sqltree.render.workbook import Sheet


class PopularityKind(ModelKind):
    """A forecast for one year, which cannot be run on other rows."""

    model_type = PopularityModel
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
        check_row_count(model)
        if check := backtest(model):
            require(min(check[:-1]) >= 0 < check.n, "its backtest has no forecasts")
        leaves = {(i, leaf.id) for i, tree in enumerate(model.trees, 1) for leaf in tree.leaves}
        require(
            {(f.tree_id, f.node_id) for f in model.details} <= leaves, "a forecast is in no leaf"
        )

    def fit(self, database: Database, store: Store, options: Popularity) -> Model:
        return forecast_groups(database, store, options).model

    def result(self, model: Model) -> TrainedModel:
        return TrainedPopularity(model, notices=self.notices(model))

    def page(
        self, model: Model, tests: Sequence[StoredTest], options: Page, notices: Sequence[Notice]
    ) -> "Article":
        from sqltree.kinds.popularity.page import popularity_page

        return popularity_page(model, self.with_page_defaults(options), notices)

    def with_page_defaults(self, options: Page) -> Page:
        # Its rows are colleges' published scores, and no one's records.
        return options.with_changes(noun=options.noun or "colleges", min_cell=options.min_cell or 0)

    def sheets(self, model: Model, tests: Sequence[StoredTest], options: Page) -> "list[Sheet]":
        from sqltree.kinds.popularity.sheets import popularity_sheets

        return popularity_sheets(model, Guard.of(options.min_cell))
