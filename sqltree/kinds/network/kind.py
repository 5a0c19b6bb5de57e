"""The kind of model that is a network, which is its `details`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

import sqlalchemy as sa

from sqltree.db.compiler import Compiler, lookup
from sqltree.db.database import Database
from sqltree.db.engines.spelling import Spelling, Sql, raw
from sqltree.kinds.network import network as rows
from sqltree.kinds.network import schema
from sqltree.kinds.network.evidence import Evidence
from sqltree.kinds.network.findings import Findings
from sqltree.kinds.network.network import Network, NetworkModel, Verdict
from sqltree.kinds.network.results import TrainedNetwork, level_sql
from sqltree.kinds.results import TrainedModel
from sqltree.kinds.tree.kind import KindWithLeaves
from sqltree.model.columns import Column
from sqltree.model.conditions import OneOf, possible_totals
from sqltree.model.leaf_counts import StoredTest
from sqltree.model.model import Model
from sqltree.model.nodes import Node
from sqltree.model.notices import Notice
from sqltree.options.models import Page
from sqltree.options.training import FitNetwork
from sqltree.outcomes import task_of
from sqltree.score.default_routes import DefaultRouter
from sqltree.score.scorers import DEFAULTED, SCORE_COLUMNS, Scorer, signature
from sqltree.store.records import Record, TableRecords
from sqltree.store.store import Store
from sqltree.store.stored_kind import Fetch
from sqltree.store.validation import require

if TYPE_CHECKING:
    from sqltree.render.report.pages import Article
    from sqltree.render.report.shown import ShownTree
    from sqltree.render.workbook import Sheet

_PARTS: dict[str, tuple[Any, sa.Table]] = {
    "constructs": (rows.Construct, schema.CONSTRUCTS),
    "levels": (rows.Level, schema.LEVELS),
    "items": (rows.Item, schema.ITEMS),
    "arrows": (rows.Arrow, schema.ARROWS),
    "parents": (rows.Parent, schema.PARENTS),
    "counts": (rows.Count, schema.COUNTS),
    "theories": (rows.Fit, schema.THEORIES),
    "directions": (rows.Direction, schema.DIRECTIONS),
}
"""Each field of `Network`, with the class and the table of its rows."""


@dataclass(frozen=True)
class NetworkScorer(Scorer):
    """Scores each row by its cell. `node_id` is the group of cells in which it is tested."""

    model: Model
    compiler: Compiler
    place_name = "cell"

    @property
    def columns(self) -> tuple[str, ...]:
        return (*SCORE_COLUMNS, "cell", DEFAULTED)

    @property
    def place(self) -> Sql:
        return self.compiler.total(self.model.totals[-1].terms)

    @property
    def defaults(self) -> DefaultRouter:
        return DefaultRouter.of_model(self.compiler, self.model)

    def rest(self, place: Sql) -> dict[str, Sql]:
        model, spelling = self.model, self.compiler.dialect
        *listed, rest = model.tree.leaves
        groups: dict[object, Node] = {
            v: n for n in listed if isinstance(n.condition, OneOf) for v in n.condition.values
        }
        cells = {
            cell + 1: replace(groups.get(cell, rest), estimate=tuple(shares))
            for cell, shares in enumerate(model.details.probabilities.tolist())
        }

        def per_cell(sql_literal: Callable[[Node], str]) -> Sql:
            number = f"({spelling.render(place + raw('1'))})"
            return lookup(
                spelling, number, {cell: sql_literal(node) for cell, node in cells.items()}
            )

        return {
            "node_id": per_cell(lambda node: str(node.id)),
            "prediction": per_cell(
                lambda node: spelling.string(str(model.outcome.prediction(node)))
            ),
            "probability": per_cell(
                lambda node: spelling.double(model.outcome.predicted_value(node))
            ),
            **signature(model, spelling),
        }


class NetworkKind(KindWithLeaves):
    """A Bayes net, whose cells are grouped into leaves for testing."""

    model_type = NetworkModel
    has_worded_leaves = False
    template = "kinds/network/page.html"
    tables = tuple(table for _, table in _PARTS.values())

    def records(self, model: Model) -> TableRecords:
        def record(place: int, row: Any) -> Record:
            own = {"rule_sql": level_sql(model, row)} if isinstance(row, rows.Construct) else {}
            plain = {
                name: str(value) if isinstance(value, Verdict) else value
                for name, value in row._asdict().items()
            }
            return {"place": place} | plain | own

        return {
            table: [record(*each) for each in enumerate(getattr(model.details, part), 1)]
            for part, (_, table) in _PARTS.items()
        }

    def details(self, model: Model, fetch: Fetch) -> Network:
        parts = {
            part: [kind(*(getattr(row, name) for name in kind._fields)) for row in fetch(table)]
            for part, (kind, table) in _PARTS.items()
        }
        return Network(**parts)

    def check(self, model: Model) -> None:
        super().check(replace(model, figures={}))
        network: Network = model.details
        names = [construct.name for construct in network.constructs]
        require(network.labels[network.target] == list(model.outcome.labels), "its classes differ")
        require(all(count.n >= 0 for count in network.counts), "a count is negative")
        for cause, effect, verdict, *_ in network.arrows:
            require({cause, effect} <= set(names) and verdict in set(Verdict), "an arrow is wrong")
        require(all(each.construct in names for each in network.directions), "a direction is wrong")
        for name, parents in network.graph.items():
            require(
                parents == [n for n in names[: names.index(name)] if n in parents], "it has a cycle"
            )
            rows_counted = network.tables.counts[name].sum()
            require(abs(rows_counted - model.source.rows_used) < 0.01, f"'{name}' does not add up")
        require(Evidence(model).adds_up, "its rows by level and class do not add up")
        cells = possible_totals(model.totals[-1].terms)
        require(
            cells.start == 0 and len(cells) >= len(network.probabilities), "its cells are wrong"
        )

    def fit(self, database: Database, store: Store, options: FitNetwork) -> Model:
        from sqltree.kinds.network.fitting import fit

        return fit(database, store, options)

    def result(self, model: Model) -> TrainedModel:
        return TrainedNetwork(model, notices=self.notices(model))

    def scorer(self, model: Model, spelling: Spelling, columns: Mapping[str, Column]) -> Scorer:
        return NetworkScorer(model, Compiler(spelling, columns))

    def page(
        self, model: Model, tests: Sequence[StoredTest], options: Page, notices: Sequence[Notice]
    ) -> "Article":
        title = options.title or f"Does the theory explain who {_findings(model, options).did}?"
        return super().page(model, tests, options.with_changes(title=title), notices)

    def sheets(self, model: Model, tests: Sequence[StoredTest], options: Page) -> "list[Sheet]":
        from sqltree.kinds.network.sheets import network_sheets

        return network_sheets(_findings(model, options))

    def more_values(self, shown: "ShownTree") -> dict[str, object]:
        from sqltree.kinds.network.page import page_values

        return page_values(shown)


def _findings(model: Model, options: Page) -> Findings:
    return Findings(task_of(model.outcome).page.show_as(model, options))
