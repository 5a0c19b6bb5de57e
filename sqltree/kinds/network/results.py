"""A network and the answers that it gives, as the API returns them and the terminal shows them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import product

import numpy as np

from sqltree.db.compiler import Compiler
from sqltree.db.engines import DIALECTS
from sqltree.errors import InputError, suggestion
from sqltree.kinds.network.findings import Findings
from sqltree.kinds.network.network import ASSOCIATIONS, Arrow, Construct, Item, Network, Verdict
from sqltree.kinds.network.text import conclusion, network_text
from sqltree.kinds.results import TrainedModel
from sqltree.model.model import Model
from sqltree.model.values import fold
from sqltree.outcomes.classification.shown import ShownRates
from sqltree.render.documents import column_rows, model_head
from sqltree.render.report.disclosure import Guard
from sqltree.render.terminal import percent, table
from sqltree.results import Document, Frame, Result, frame


def level_sql(model: Model, construct: Construct) -> str | None:
    """The SQL that numbers a construct's levels, in the dialect of the source."""
    if not construct.total:
        return None
    compiler = Compiler(DIALECTS[model.source.dialect], model.column_named)
    return compiler.dialect.render(compiler.total(model.column_named[construct.total].terms))


class TrainedNetwork(TrainedModel):
    """A stored network, with the verdict on each of its theory's arrows."""

    @property
    def network(self) -> Network:
        network: Network = self.model.details
        return network

    @property
    def log_likelihood(self) -> float:
        return self.network.theories[0].log_likelihood

    @property
    def bic(self) -> float:
        return self.network.theories[0].bic(self.model.source.rows_used)

    @property
    def unmeasured(self) -> list[str]:
        return self.network.unmeasured

    @property
    def arrows(self) -> Frame:
        return frame(map(self._arrow_row, self.network.claimed))

    @property
    def suggested(self) -> Frame:
        return frame(map(self._arrow_row, self.network.having(Verdict.SUGGESTED)))

    @property
    def tables(self) -> Frame:
        """A row for each node, level and combination of its parents' levels."""
        return frame(self._table_rows())

    @property
    def levels(self) -> Frame:
        """A row for each construct's level, with the rate of the outcome among its rows."""
        return frame(self._level_rows())

    @cached_property
    def _findings(self) -> Findings:
        return Findings(ShownRates(self.model, Guard(0), "students"))

    def _level_rows(self) -> Iterator[Document]:
        findings = self._findings
        for name in findings.measures:
            for level in findings.levels(name):
                yield {
                    "construct": name,
                    "level": level.label or None,
                    "meaning": level.meaning,
                    "n": level.n,
                    "outcome": self.model.outcome.labels[findings.evidence.reported_class],
                    "rate": None if level.hits is None else level.hits / level.n,
                }

    def _arrow_row(self, arrow: Arrow) -> Document:
        is_untestable = arrow.verdict == Verdict.UNTESTABLE
        return {
            "from": arrow.cause,
            "to": arrow.effect,
            "expected": self.network.expected(arrow),
            "verdict": str(arrow.verdict),
            "strength": arrow.strength,
            "p_value": arrow.p_value,
            "correlation": arrow.correlation,
            "finding": self._findings.finding(arrow),
            "to_collect": self._findings.to_collect(arrow) if is_untestable else None,
        }

    def _item_row(self, item: Item) -> Document:
        return {
            "column": item.column_name,
            "expected": self.network.expected(item),
            "reversed": item.is_reversed,
            "correlation": item.correlation,
            "contradicted": item in self.network.contradicted_items,
        }

    def _table_rows(self) -> Iterator[Document]:
        network = self.network
        for name, parents in network.graph.items():
            counts = network.tables.counts[name].reshape(-1, len(network.labels[name]))
            cases = product(*(network.labels[parent] for parent in parents))
            for case, rows in zip(cases, counts.tolist(), strict=True):
                given = dict(zip(parents, case, strict=True))
                for level, n in zip(network.labels[name], rows, strict=True):
                    share = n / sum(rows) if sum(rows) > 1e-6 else None
                    yield {
                        "node": name,
                        "level": level,
                        "given": given,
                        "n": n,
                        "probability": share,
                    }

    def document(self) -> Document:
        model, network = self.model, self.network
        constructs = [
            {
                "name": each.name,
                "levels": {x.label: x.n for x in network.levels if x.construct == each.name},
                "rows_missing": each.rows_missing,
                "level_sql": level_sql(model, each),
                "columns": [self._item_row(i) for i in network.items if i.construct == each.name],
            }
            for each in network.constructs
            if each.total
        ]
        return model_head(model) | {
            "log_likelihood": self.log_likelihood,
            "parameters": network.theories[0].parameters,
            "bic": self.bic,
            "arrows": list(map(self._arrow_row, network.claimed)),
            "suggested": list(map(self._arrow_row, network.having(Verdict.SUGGESTED))),
            "unmeasured": self.unmeasured,
            "constructs": constructs,
            "levels": list(self._level_rows()),
            "tables": list(self._table_rows()),
            "theories": [
                t._asdict() | {"bic": t.bic(model.source.rows_used)} for t in network.theories
            ],
            "columns": column_rows(model),
            "conclusion": conclusion(self._findings),
        }

    def text(self) -> str:
        return network_text(self._findings)


@dataclass(frozen=True)
class Answer(Result):
    """A network's rates of the outcome, at the given levels of some constructs."""

    model: Model
    given: Mapping[str, str]
    rates: Mapping[str, float]
    """The rate of each class."""

    @property
    def rate(self) -> float:
        """The rate of the positive class, or else of the commonest."""
        return self.rates[self.model.outcome.labels[self.model.focus]]

    def document(self) -> Document:
        head = {"model": self.model.name, "version": self.model.version}
        return head | {
            "given": self.given,
            "rate": self.rate,
            "rates": self.rates,
            "note": ASSOCIATIONS,
        }

    def text(self) -> str:
        who = " and ".join(f"{name} is {level}" for name, level in self.given.items())
        rows = ([label, percent(rate)] for label, rate in self.rates.items())
        rates = table([self.model.target.name, "rate"], rows)
        return f"{f'Where {who}' if who else 'In all'}, by the network:\n{rates}\n\n{ASSOCIATIONS}"


def answer(model: Model, levels: Mapping[str, object]) -> Answer:
    """The rates of the outcome at the given levels, by exact inference."""
    if not isinstance(network := model.details, Network):
        raise InputError(f"Only a network can be asked, and {model.reference} is a {model.kind}.")
    places, known = {}, list(network.labels)[:-1]
    for name, level in levels.items():
        if name not in known:
            why = "is not measured" if name in network.unmeasured else "is no construct"
            raise InputError(f"'{name}' {why} in {model.reference}.{suggestion(name, known)}")
        if fold(str(level)) not in (folded := [fold(x) for x in network.labels[name]]):
            raise InputError(
                f"'{name}' has the levels {', '.join(network.labels[name])}, and no '{level}'."
            )
        places[name] = folded.index(fold(str(level)))
    rates = np.round(network.tables.outcome(list(places))[tuple(places.values())], 12).tolist()
    given = {name: network.labels[name][place] for name, place in places.items()}
    return Answer(model, given, dict(zip(model.outcome.labels, rates, strict=True)))
