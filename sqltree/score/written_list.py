"""A call list as `score` writes it, with each row's rank and reason."""

from collections.abc import Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.session import Session
from sqltree.db.snapshot import Rows
from sqltree.model.columns import Column
from sqltree.score.list_summary import ListSummary, cutoff_of, summarise
from sqltree.score.lists import RANK, Lister
from sqltree.score.reasons import LEAF, Peers, Reasons


@dataclass(frozen=True)
class WrittenList:
    """The SQL of the lists, and the figures of the rows that they are drawn from."""

    lister: Lister
    summaries: Sequence[ListSummary]
    reasons: Reasons

    @classmethod
    def of(cls, lister: Lister, session: Session) -> "WrittenList":
        """The session must be reading."""
        scorer, is_lowest = lister.scorer, lister.wanted.is_lowest
        summaries = summarise(lister, session)
        peers = Peers(
            session=session,
            compiler=scorer.compiler,
            rows=lister.rows,
            n=sum(summary.n for summary in summaries),
            per=lister.per,
        )
        cutoff = cutoff_of(lister, summaries)
        return cls(lister, summaries, scorer.reasons(peers, is_lowest, cutoff))

    @property
    def n(self) -> int:
        """The rows on all the lists."""
        return sum(summary.listed for summary in self.summaries)

    @property
    def columns(self) -> dict[str, Sql]:
        """The columns that a list has beside those of any score."""
        return {"rank": raw(RANK), "reason": self.reasons.text}

    def rows(self, carried: Sequence[Column]) -> Rows:
        """The listed rows, with these columns and all that their scores and reasons need."""
        listed = self.lister.listed(carried)
        needed = {LEAF: self.lister.scorer.place, **self.reasons.columns}
        # A window keeps the engine from copying the leaf's CASE into each use of it.
        unmerged = sa.func.count().over().label("sqltree_listed")
        labelled = (sql.label(name) for name, sql in needed.items())
        query = sa.select(*self.lister.columns(carried), raw(RANK), *labelled, unmerged)
        return Rows(query.select_from(listed.source).where(*listed.filters).subquery("listed"))

    @property
    def order(self) -> list[Sql]:
        """List by list, and by rank within each."""
        return [*map(self.lister.dialect.ascending, self.lister.group), raw(RANK)]
