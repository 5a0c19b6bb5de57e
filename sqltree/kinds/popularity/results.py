"""A popularity model, and how the API returns it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from sqltree.kinds.popularity.accuracy import Judged, backtest, judged
from sqltree.kinds.popularity.text import baselines_text, forecasts_text, popularity_text
from sqltree.kinds.results import TrainedModel
from sqltree.model.model import Model
from sqltree.render import documents, tree_text
from sqltree.results import Document, Frame, frame


class PopularityModel(Model):
    """A tree for each group of colleges. Its `details` are the colleges' forecasts."""

    kind = "popularity"


class TrainedPopularity(TrainedModel):
    """A stored forecast, with how it did where the year's outcome is known."""

    @cached_property
    def _judged(self) -> Sequence[Judged]:
        """Each group, and then all of them together."""
        return judged(self.model)

    @property
    def n(self) -> int:
        return self._judged[-1].n

    @property
    def accuracy(self) -> float | None:
        return self._judged[-1].accuracy

    @property
    def auc(self) -> float | None:
        return self._judged[-1].ranking.auc

    def summary(self) -> str:
        return popularity_text(self.model, self._judged)

    def document(self) -> Document:
        groups = [
            {
                "group": group.group,
                **group.figures(),
                "nodes": documents.rule_rows(self.model.only(i)),
            }
            for i, group in enumerate(self._judged[:-1])
        ]
        counts = {name: int(n) for name, n in self.model.figures["counts"].items()}
        head = documents.model_head(self.model) | {"n_trained": self.model.source.rows_used}
        check = backtest(self.model)
        parts = {"backtest": check and check._asdict(), "counts": counts, "groups": groups}
        return head | self._judged[-1].figures() | parts

    def text(self) -> str:
        trees = (
            f"{tree.label}\n{tree_text.outline(self.model.only(i))}"
            for i, tree in enumerate(self.model.trees)
        )
        return "\n\n".join([self.summary(), *trees])


@dataclass(frozen=True, kw_only=True, repr=False)
class PopularityResult(TrainedPopularity):
    """The stored model, with this run's forecasts."""

    rows: list[Document]
    baselines: list[Document]
    into: str | None

    @property
    def forecasts(self) -> Frame:
        return frame(self.rows)

    def document(self) -> Document:
        return super().document() | {"baselines": self.baselines, "forecasts": self.rows}

    def text(self) -> str:
        written = f"Wrote {len(self.rows):,} forecasts to {self.into}."
        listing = written if self.into else forecasts_text(self.rows)
        return "\n\n".join(filter(None, [listing, self.summary(), baselines_text(self.baselines)]))
