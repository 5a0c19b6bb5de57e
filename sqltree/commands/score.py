"""`sqltree score`: give each row its leaf, in a table, a view, a file or a DataFrame."""

from collections import Counter
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from sqltree.commands.command import command
from sqltree.commands.databases import Databases
from sqltree.commands.steps import Destination, JobStep, Stage
from sqltree.db.relations import TableName
from sqltree.db.session import Session
from sqltree.db.snapshot import selection
from sqltree.errors import DatabaseError, InputError
from sqltree.kinds import scoring_kind
from sqltree.model.default_routes import DefaultRoute
from sqltree.model.model import Model
from sqltree.model.notices import ROWS, Notice, rows_notices
from sqltree.options.base import split
from sqltree.options.models import Score
from sqltree.render.documents import default_route_document
from sqltree.render.notices import default_route_notices
from sqltree.render.terminal import plural
from sqltree.results import Document, Frame, Result, frame
from sqltree.score.files import write_scores
from sqltree.score.lists import Lister, call_list
from sqltree.score.matching import Matcher, column_in
from sqltree.score.scorers import TreeScorer
from sqltree.score.writing import RouteCounts, Scoring, at_checkpoint
from sqltree.store import models, scoring_views
from sqltree.store.scoring_views import ScoringView


@dataclass(frozen=True, kw_only=True)
class ScoreResult(Result):
    """How many rows were scored, and where the scores went."""

    model: Model
    destination: str | None
    n: int
    detours: tuple[DefaultRoute, ...]
    """The rows that had a value which training never saw."""
    not_at_checkpoint: int
    scores: "Frame | None" = None
    """If they went nowhere else."""
    tied: int | None = None
    """For a list: the rows that share the probability at which it ends."""
    tied_listed: int | None = None

    def document(self) -> Document:
        return {
            "model": self.model.name,
            "version": self.model.version,
            "n": self.n,
            "destination": self.destination,
            "not_at_checkpoint": self.not_at_checkpoint,
            **({} if self.tied is None else {"tied": self.tied, "tied_listed": self.tied_listed}),
            **default_route_document(self.detours),
        }

    def text(self) -> str:
        place = f" into {self.destination}" if self.destination else ""
        text = f"Scored {plural(self.n, 'row')} with {self.model.reference}{place}."
        if self.tied:
            text += (
                f" At the cut, {self.tied:,} tie. The {self.tied_listed:,} of them that are listed "
                "were chosen by any --tie-break, and then by the key."
            )
        return text


class _ScoreStep(JobStep[Score, ScoreResult]):
    """`[score]` in a job."""

    def check(self, options: Score) -> None:
        if not options.destination:
            raise InputError("[score] needs one of 'into', 'view' and 'output'.")

    def writes(self, options: Score) -> Destination | None:
        if name := options.into or options.view:
            return Destination(name, "scores", options.model, is_view=options.view is not None)
        return None

    def rehearse(self, databases: Databases, options: Score) -> None:
        if options.key:
            with databases.database.session() as session:
                session.relation(options.table).named(options.key)


def _require_destination(options: Score) -> None:
    if not options.destination:
        raise InputError("Say where the scores go: --into TABLE, --view VIEW or -o FILE.")


@command(
    Score,
    examples=[
        "score grad --table freshmen --key student_id --into grad_scores",
        "score grad --table freshmen --key student_id -o scores.csv",
        "score grad --table freshmen --lowest 20 --per adviser --tie-break gpa -o calls.xlsx",
    ],
    # By the bare name, so that a view follows later promotions.
    step=_ScoreStep(Stage.USE, pins_version=False),
    check_command_line=_require_destination,
)
def score(databases: Databases, options: Score) -> ScoreResult:
    """Give each row its leaf, prediction and probability.

    The scores go to a table, a view or a file. In Python, with none, the result has a DataFrame.
    """
    model, scores = models.load(databases.store, options.model), None
    key = ",".join(split(options.key) or (c.name for c in model.columns if c.is_key))
    if not key:
        raise InputError(f"Give --key, since the table of {model.reference} had no primary key.")
    with databases.database.session() as session:
        scoring = prepare_scoring(
            session, model, options.table, key, options.where, for_view=options.view is not None
        )
        scoring = _with_list(scoring, options)
        rows = scoring.check_rows(may_be_empty=options.into is None and options.output is None)
        routes: RouteCounts = Counter()
        if options.into is not None:
            routes = scoring.into_table(TableName.parse(options.into), options.replace, rows)
        elif options.view is not None:
            scoring.as_view(TableName.parse(options.view), options.replace)
            routes = scoring.count_default_routes()
        elif options.output is not None:
            path = Path(options.output)
            with closing(scoring.stream(routes)) as lines:
                write_scores(path, scoring, lines, options.replace, excel=options.excel)
        else:
            scores = frame(scoring.stream(routes), columns=scoring.header)
        waiting = scoring.count_waiting()
        ends = scoring.lister.ends if scoring.lister else None
    detours = scoring.defaults.summed(routes.items()) if scoring.defaults else ()
    notices = [*checkpoint_notices(waiting), *default_route_notices(model, detours)]
    if options.view is not None:
        notices += _record_view(databases, model, options.view, key, options)
    return ScoreResult(
        model=model,
        destination=options.destination,
        n=routes.total(),
        detours=detours,
        not_at_checkpoint=waiting,
        scores=scores,
        tied=ends.tied if ends else None,
        tied_listed=ends.tied_listed if ends else None,
        notices=notices,
    )


def prepare_scoring(
    session: Session,
    model: Model,
    table: str,
    key: str,
    where: str | None,
    *,
    for_view: bool = True,
) -> Scoring:
    """Match the model's columns to the table's, and select the rows that are to be scored."""
    relation, kind = session.relation(table), scoring_kind(model)
    # A conversion is checked against today's values, and a view would outlive that check.
    for name in model.inputs if for_view else ():
        column_in(relation, model.column_named[name], model)
    rows = selection(session, relation, where)
    rows, columns = Matcher(session, relation, model).match(rows, model.inputs)
    rows, waiting = at_checkpoint(session.dialect, relation, rows)
    scorer = kind.scorer(model, session.dialect, columns)
    return Scoring(session, relation, rows, waiting, relation.named(key), scorer)


def checkpoint_notices(waiting: int) -> list[Notice]:
    """Account for the students who were left out because their features are not all known yet."""
    return rows_notices(f"Left out {ROWS} not at the checkpoint yet.", waiting)


def _with_list(scoring: Scoring, options: Score) -> Scoring:
    """The scoring with any call list, and with the columns to carry along."""
    scorer, lister = scoring.scorer, None
    if wanted := call_list(scorer.model, options):
        if not isinstance(scorer, TreeScorer):
            raise InputError(f"A list needs reasons, which a {scorer.model.kind} does not give.")
        lister = Lister.of(
            wanted, scorer, scoring.session, scoring.source, scoring.key, scoring.rows, options
        )
    kept = dict.fromkeys([*(lister.per if lister else ()), *scoring.source.named(options.keep)])
    return replace(scoring, kept=tuple(c for c in kept if c not in scoring.key), lister=lister)


def _record_view(
    databases: Databases, model: Model, name: str, key: str, options: Score
) -> list[Notice]:
    """Note the view in the store, for `promote`. Gives a warning if that cannot be done."""
    view = ScoringView(
        model=model.name,
        version=model.version,
        source_database=databases.database.place,
        view_name=name,
        source_table=options.table,
        key_column=key,
        source_filter=options.where,
    )
    try:
        scoring_views.record(databases.store, view, follows="@" not in options.model)
    except DatabaseError as error:
        text = f"Promotion will not refresh {name}, as the store cannot be written: {error}"
        return [Notice(text, is_warning=True)]
    return []
