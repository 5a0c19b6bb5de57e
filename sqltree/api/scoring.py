"""Scoring: give each row its leaf, in a table, a view, a file or a DataFrame."""

import logging
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from sqltree.db.database import Database
from sqltree.db.relations import TableName
from sqltree.db.session import Session
from sqltree.db.snapshot import selection
from sqltree.errors import DatabaseError, InputError
from sqltree.kinds import scoring_kind
from sqltree.kinds.results import Frame, frame
from sqltree.model.model import Model
from sqltree.model.outcomes import DefaultRoute
from sqltree.options.base import split
from sqltree.options.models import Score
from sqltree.render.documents import Document, default_route_document
from sqltree.render.evaluation_text import default_route_lines
from sqltree.render.terminal import plural
from sqltree.score.files import write_scores
from sqltree.score.lists import Lister, call_list
from sqltree.score.matching import Matcher, column_in
from sqltree.score.scorers import TreeScorer
from sqltree.score.writing import RouteCounts, Scoring, at_checkpoint
from sqltree.store import models, scoring_views
from sqltree.store.scoring_views import ScoringView
from sqltree.store.store import Store

log = logging.getLogger("sqltree")


@dataclass(frozen=True)
class ScoreResult:
    model: Model
    destination: str | None
    n: int
    detours: tuple[DefaultRoute, ...]
    not_at_checkpoint: int
    scores: "Frame | None" = None
    tied: int | None = None
    """For a list: the rows that share the probability at which it ends."""
    tied_listed: int | None = None

    def to_dict(self) -> Document:
        return {
            "model": self.model.name,
            "version": self.model.version,
            "n": self.n,
            "destination": self.destination,
            "not_at_checkpoint": self.not_at_checkpoint,
            **({} if self.tied is None else {"tied": self.tied, "tied_listed": self.tied_listed}),
            **default_route_document(self.detours),
        }

    def __str__(self) -> str:
        place = f" into {self.destination}" if self.destination else ""
        lines = [f"Scored {plural(self.n, 'row')} with {self.model.reference}{place}."]
        if self.tied:
            lines[0] += (
                f" At the cut, {self.tied:,} tie. The {self.tied_listed:,} of them that are listed "
                "were chosen by any --tie-break, and then by the key."
            )
        if waiting := self.not_at_checkpoint:
            lines.append(f"Left out {plural(waiting, 'student')} not at the checkpoint yet.")
        return "\n".join([*lines, *default_route_lines(self.model, self.detours)])


def prepared(
    session: Session,
    model: Model,
    table: str,
    key: str,
    where: str | None,
    *,
    for_view: bool = True,
) -> Scoring:
    relation, kind = session.relation(table), scoring_kind(model)
    # A conversion is checked against today's values, and a view would outlive that check.
    for name in kind.columns(model) if for_view else ():
        column_in(relation, model.column_named[name], model)
    rows = selection(session, relation, where)
    rows, columns = Matcher(session, relation, model).match(rows, kind.columns(model))
    rows, waiting = at_checkpoint(session.dialect, relation, rows)
    scorer = kind.scorer(model, session.dialect, columns)
    return Scoring(session, relation, rows, waiting, relation.named(key), scorer)


def _with_list(scoring: Scoring, to: Score) -> Scoring:
    wanted, scorer = call_list(scoring.scorer.model, to), scoring.scorer
    lister = None
    if wanted and not isinstance(scorer, TreeScorer):
        raise InputError(f"A list needs reasons, which a {scorer.model.kind} does not give.")
    if wanted and isinstance(scorer, TreeScorer):
        about = scoring.session, scoring.source, scoring.key, scoring.rows
        lister = Lister.of(wanted, scorer, *about, to)
    kept = dict.fromkeys([*(lister.per if lister else ()), *scoring.source.named(to.keep)])
    return replace(scoring, kept=tuple(c for c in kept if c not in scoring.key), lister=lister)


def score(database: Database, store: Store, to: Score) -> ScoreResult:
    model, scores = models.load(store, to.model), None
    key = ",".join(split(to.key) or (column.name for column in model.columns if column.is_key))
    if not key:
        raise InputError(f"Give --key, since the table of {model.reference} had no primary key.")
    with database.session() as session:
        scoring = prepared(session, model, to.table, key, to.where, for_view=to.view is not None)
        scoring = _with_list(scoring, to)
        rows = scoring.check_rows(may_be_empty=to.into is None and to.output is None)
        routes: RouteCounts = Counter()
        if to.into is not None:
            routes = scoring.into_table(TableName.parse(to.into), to.replace, rows)
        elif to.view is not None:
            scoring.as_view(TableName.parse(to.view), to.replace)
            routes = scoring.count_default_routes()
        elif to.output is not None:
            with closing(scoring.stream(routes)) as lines:
                write_scores(Path(to.output), scoring, lines, to.replace, excel=to.excel)
        else:
            scores = frame(scoring.stream(routes), columns=scoring.header)
        waiting = scoring.count_waiting()
        ends = scoring.lister.ends if scoring.lister else None
        ties = (ends.tied, ends.tied_listed) if ends else (None, None)
    if to.view is not None:
        view = ScoringView(
            model.name, model.version, database.place, to.view, to.table, key, to.where
        )
        try:
            scoring_views.record(store, view, follows="@" not in to.model)
        except DatabaseError as error:
            log.info(
                "Promotion will not refresh %s, as the store cannot be written: %s", to.view, error
            )
    found = scoring.defaults.summed(routes.items()) if scoring.defaults else ()
    return ScoreResult(model, to.destination, routes.total(), found, waiting, scores, *ties)
