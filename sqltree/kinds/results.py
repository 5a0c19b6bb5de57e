"""What the API hands back: figures as attributes, and tables as DataFrames."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self, TypeAlias

from sqltree.errors import GateError
from sqltree.evaluate.evaluation import FIGURES
from sqltree.evaluate.gates import Gates, Verdict
from sqltree.model.model import Model
from sqltree.render import documents
from sqltree.render.documents import Document
from sqltree.render.evaluation_text import gates_text, verdict_line

if TYPE_CHECKING:
    import pandas as pd

Frame: TypeAlias = "pd.DataFrame"


def frame(rows: Iterable[Any], **options: Any) -> Frame:
    # Imported on demand, since no command needs it and it is slow to load.
    import pandas as pd

    table: Frame = pd.DataFrame(list(rows), **options)
    return table


class TrainedModel(ABC):
    """One stored version. `str()` gives what `sqltree train` prints."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.name = model.name
        self.version = model.version
        self.stale_views: list[str] = []
        """A sentence for each scoring view that storing this version left on an earlier one."""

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

    @abstractmethod
    def to_dict(self) -> Document: ...

    def overview(self) -> str:
        """What `sqltree show` prints."""
        return str(self)

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        printer.text(str(self))

    def __repr__(self) -> str:
        return f"<TrainedModel {self.model.reference}>"


class Tested(ABC):
    """A model's result on some rows. A figure that the rows do not define is None."""

    __test__ = False  # The name would make pytest collect it from users' test modules.

    n: int
    gates: Sequence[Verdict]
    rows_trained_on: int | None = None
    accuracy: float | None = None
    auc: float | None = None
    predicted_rate: float | None = None
    actual_rate: float | None = None
    rejected_fraction: float | None = None

    def __getattr__(self, name: str) -> Any:
        """Lets a type checker pass the tables that only some results have."""
        raise AttributeError(f"This result has no '{name}'.")

    @abstractmethod
    def to_dict(self) -> Document: ...

    def figures(self) -> dict[str, float | None]:
        return {name: getattr(self, name) for name in FIGURES}

    def gated(self, model: Model) -> Self:
        """Raises GateError, with this result in it, if a gate failed."""
        if failed := [verdict for verdict in self.gates if not verdict.passed]:
            raise GateError(f"{model.reference}: {gates_text(failed, model.spelt)}", self)
        return self


@dataclass
class DriftResult(Tested):
    """A test of rows whose outcomes are not known yet. It is not stored."""

    model: Model
    table: str
    n: int
    gates: Sequence[Verdict]

    def to_dict(self) -> Document:
        head = {"model": self.model.name, "version": self.model.version, "table": self.table}
        return (
            head
            | {name: getattr(self, name) for name in (*FIGURES, "rows_trained_on")}
            | documents.gates_document(self.gates)
        )

    def __str__(self) -> str:
        head = f"{self.model.reference} on {self.n:,} rows of {self.table}, without outcomes"
        return "\n".join([head, *map(verdict_line, self.gates)])


def no_rows_error(model: Model, table: str, gates: Gates) -> GateError:
    """Every gate fails when there is nothing to test on."""
    result = DriftResult(model, table, 0, gates.on_no_rows())
    advice = "There are no rows to test on. Check the table, its outcomes and --where."
    return GateError(
        f"{model.reference}: {gates_text(result.gates, model.spelt)}\n{advice}", result
    )
