"""A model and a test as the API hands them back: figures as attributes, tables as DataFrames."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from sqltree.errors import GateError
from sqltree.evaluate.evaluation import Figures, LeafResult
from sqltree.evaluate.gates import Gates, GateVerdict
from sqltree.model.leaf_counts import StoredTest
from sqltree.model.model import Model
from sqltree.render import documents
from sqltree.render.evaluation_text import gates_text, verdict_line
from sqltree.results import Document, Frame, Result, frame


@dataclass(frozen=True, repr=False)
class TrainedModel(Result):
    """One stored version. `str()` gives what `sqltree train` prints."""

    model: Model

    @property
    def name(self) -> str:
        return self.model.name

    @property
    def version(self) -> int:
        return self.model.version

    @property
    def rules(self) -> Frame:
        """A row per node, as in the sqltree_rules view."""
        return frame(documents.rule_rows(self.model)).astype({"parent_id": "Int64"})

    @property
    def leaves(self) -> Frame:
        return self.rules.query("is_leaf").reset_index(drop=True)

    @property
    def columns(self) -> Frame:
        """Each column's role, and why it was left out."""
        return frame(documents.column_rows(self.model))

    @property
    def candidates(self) -> Frame:
        """The best splits at each node, runners-up included."""
        return frame(documents.candidate_rows(self.model))

    @property
    def importance(self) -> Frame:
        return frame(self.model.importance().items(), columns=["column", "importance"])

    def overview(self) -> str:
        """What `sqltree show` prints."""
        return str(self)

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        printer.text(str(self))

    def __repr__(self) -> str:
        return f"<TrainedModel {self.model.reference}>"


class _FigureNames:
    """The figures that a test's result has as attributes. One that it does not define is None."""

    n: int
    accuracy: float | None
    auc: float | None
    predicted_rate: float | None
    actual_rate: float | None
    rmse: float | None
    mae: float | None
    r2: float | None
    predicted_mean: float | None
    actual_mean: float | None
    rejected_fraction: float | None
    rows_trained_on: int | None


@dataclass(frozen=True, kw_only=True, repr=False)
class TestResult(Result, _FigureNames):
    """A model's result on some rows. `str()` gives what `sqltree test` prints."""

    __test__ = False  # The name would make pytest collect it from users' test modules.

    model: Model
    table: str
    headline: Figures
    gates: Sequence[GateVerdict] = ()

    def __getattr__(self, name: str) -> Any:
        """Gives the figures, and lets a type checker pass the tables that only some tests have."""
        if name in _FigureNames.__annotations__:
            return self.headline.get(name)
        raise AttributeError(f"This result has no '{name}'.")

    def __repr__(self) -> str:
        return f"<TestResult of {self.model.reference} on {self.table}>"

    def figures(self) -> Figures:
        """A copy of the headline figures."""
        return dict(self.headline)

    @abstractmethod
    def findings(self) -> str:
        """The text that comes before the gates' verdicts."""

    def text(self) -> str:
        verdicts = "\n".join(map(verdict_line, self.gates))
        return f"{self.findings()}\n\n{verdicts}" if verdicts else self.findings()

    def document(self) -> Document:
        head = {"model": self.model.name, "version": self.model.version, "table": self.table}
        return head | self.headline | documents.gates_document(self.gates)

    def gated(self) -> Self:
        """This result. Raises GateError, with it, if a gate failed."""
        if failed := [verdict for verdict in self.gates if not verdict.passed]:
            raise self.gate_error(failed)
        return self

    def gate_error(self, failed: Sequence[GateVerdict], advice: str = "") -> GateError:
        text = gates_text(failed, self.model.outcome.format_value)
        return GateError(f"{self.model.reference}: {text}\n{advice}".rstrip(), self)


@dataclass(frozen=True, kw_only=True, repr=False)
class StoredTestResult(TestResult):
    """A test of rows with outcomes."""

    stored: StoredTest

    @property
    def rows_trained_on(self) -> int | None:  # type: ignore[override]
        return self.stored.rows_trained_on

    @abstractmethod
    def gate_figures(self) -> Figures:
        """The figure that each gate on outcomes judges."""

    @property
    def leaf_results(self) -> Sequence[LeafResult]:
        return ()

    @property
    def leaf_p_values(self) -> list[float]:
        """The p-value of each leaf that got rows."""
        return [leaf.p_value for leaf in self.leaf_results if leaf.p_value is not None]

    def document(self) -> Document:
        stored = self.stored
        return super().document() | {
            "test_id": stored.test_id,
            "where": stored.where,
            "rows_trained_on": stored.rows_trained_on,
            "rows_skipped": stored.observed.skipped,
            **documents.default_route_document(stored.observed.default_routes),
        }


class DriftResult(TestResult):
    """A test of rows whose outcomes are not known yet. It is not stored."""

    def findings(self) -> str:
        return f"{self.model.reference} on {self.n:,} rows of {self.table}, without outcomes"

    def document(self) -> Document:
        return dict.fromkeys(_FigureNames.__annotations__) | super().document()


def no_rows_error(model: Model, table: str, gates: Gates) -> GateError:
    """The failure of every gate, when there is nothing to test on."""
    result = DriftResult(model=model, table=table, headline={"n": 0}, gates=gates.on_no_rows())
    advice = "There are no rows to test on. Check the table, its outcomes and --where."
    return result.gate_error(result.gates, advice)
