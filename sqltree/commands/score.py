"""`sqltree score`: give each row its leaf, in a table, a view, a file or a DataFrame."""

from collections.abc import Sequence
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
from sqltree.metadata.checkpoint import Checkpoint
from sqltree.model.checkpoint import unmarked_notices
from sqltree.model.default_routes import DefaultRoute
from sqltree.model.model import Model
from sqltree.model.notices import Notice
from sqltree.options.base import split
from sqltree.options.models import Score
from sqltree.render.documents import default_route_document
from sqltree.render.notices import default_route_notices
from sqltree.render.terminal import plural, table
from sqltree.results import Document, Frame, Result, frame
from sqltree.score.files import write_scores
from sqltree.score.group_files import write_group_files
from sqltree.score.list_summary import ListSummary
from sqltree.score.lists import Lister, call_list
from sqltree.score.matching import Matcher, column_in
from sqltree.score.scorers import TreeScorer
from sqltree.score.writing import Scoring, Tally
from sqltree.score.written_list import WrittenList
from sqltree.store import models, scoring_views
from sqltree.store.scoring_views import ScoringView

_MOST_GROUPS_SHOWN = 40


@dataclass(frozen=True, kw_only=True)
class ScoreResult(Result):
    """How many rows were scored, and where the scores went."""

    model: Model
    destination: str | None
    n: int
    detours: tuple[DefaultRoute, ...]
    """The rows that had a value which training never saw."""
    not_at_checkpoint: int
    not_enrolled: int
    """A cohort's students who have not reached its checkpoint, and those who had gone by then."""
    scores: "Frame | None" = None
    """If they went nowhere else."""
    expected: float | None = None
    """How many of all the rows, listed or not, are expected to have the outcome."""
    lists: Sequence[ListSummary] | None = None
    per: str | None = None
    files: Sequence[Path] = ()
    """With {per} in the output's name, the file of each list."""

    @property
    def tied(self) -> int | None:
        """For lists: the rows that share the score at which theirs ends, and do not all fit."""
        return None if self.lists is None else sum(each.tied for each in self.lists)

    @property
    def tied_listed(self) -> int | None:
        return None if self.lists is None else sum(each.tied_listed for each in self.lists)

    @property
    def groups(self) -> Frame:
        """For each value of --per: its rows, those listed, and how many expect the outcome."""
        return frame(self._group_rows(), columns=["group", "n", "listed", "expected"])

    def _group_rows(self) -> list[Document]:
        return [
            {
                "group": each.group,
                "n": each.n,
                "listed": each.listed,
                "expected": None if self.expected is None else each.expected,
            }
            for each in (self.lists or () if self.per else ())
        ]

    def document(self) -> Document:
        return {
            "model": self.model.name,
            "version": self.model.version,
            "n": self.n,
            "destination": self.destination,
            "not_at_checkpoint": self.not_at_checkpoint,
            "not_enrolled": self.not_enrolled,
            **({} if self.tied is None else {"tied": self.tied, "tied_listed": self.tied_listed}),
            "expected": self.expected,
            **({"groups": self._group_rows()} if self.per else {}),
            **({"files": list(map(str, self.files))} if self.files else {}),
            **default_route_document(self.detours),
        }

    def text(self) -> str:
        place = f" into {self.destination}" if self.destination else ""
        if self.files:
            place += f", as {plural(len(self.files), 'file')}"
        text = f"Scored {plural(self.n, 'row')} with {self.model.reference}{place}."
        if self.tied:
            text += (
                f" At the cut, {self.tied:,} tie. The {self.tied_listed:,} of them that are listed "
                "were chosen by any --tie-break, and then by the key."
            )
        return "\n".join([text, *self._expectations()])

    def _expectations(self) -> list[str]:
        """How many rows are expected to have each outcome, in all and by group."""
        if self.expected is None:
            return []
        negative, positive = self.model.outcome.labels
        n = sum(each.n for each in self.lists) if self.lists else self.n
        lines = [
            f"Of all {plural(n, 'row')}, {self.model.target.name} is expected to be {positive} "
            f"for {round(self.expected):,}, and {negative} for {n - round(self.expected):,}."
        ]
        if self.per and self.lists:
            header = [self.per, "rows", "listed", f"expected {positive}", f"expected {negative}"]
            rows = []
            for each in self.lists[:_MOST_GROUPS_SHOWN]:
                counts = each.n, each.listed, round(each.expected), each.n - round(each.expected)
                rows.append([each.group or "(missing)", *(f"{count:,}" for count in counts)])
            lines += ["", table(header, rows)]
            if (more := len(self.lists) - _MOST_GROUPS_SHOWN) > 0:
                lines.append(f"--json has {plural(more, 'more group')}.")
        return lines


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
        tally, files, file_notices = Tally(), list[Path](), list[Notice]()
        with session.reading():
            rows = scoring.check_rows(may_be_empty=options.into is None and options.output is None)
            scoring = _with_list(scoring, options)
            if options.output is not None:
                files, file_notices = _write_files(Path(options.output), scoring, tally, options)
            elif options.destination is None:
                scores = frame(scoring.stream(tally), columns=scoring.header)
        if options.into is not None:
            tally = scoring.into_table(TableName.parse(options.into), options.replace, rows)
        elif options.view is not None:
            scoring.as_view(TableName.parse(options.view), options.replace)
            tally = scoring.tally()
        absent = scoring.count_absent()
    lists = scoring.call_list.summaries if scoring.call_list else None
    expected = sum(each.expected for each in lists) if lists else tally.expected
    detours = scoring.defaults.summed(tally.routes.items()) if scoring.defaults else ()
    notices = unmarked_notices(scoring.source.columns) + absent.notices()
    notices += default_route_notices(model, detours) + file_notices
    if options.view is not None:
        notices += _record_view(databases, model, options.view, key, options)
    return ScoreResult(
        model=model,
        destination=options.destination,
        n=tally.routes.total(),
        detours=detours,
        not_at_checkpoint=absent.not_at_checkpoint,
        not_enrolled=absent.not_enrolled,
        scores=scores,
        expected=expected if scoring.expects_outcomes else None,
        lists=lists,
        per=options.per,
        files=files,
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
    ready = Checkpoint.of(session.dialect, relation).applied(rows)
    scorer = kind.scorer(model, session.dialect, columns)
    return Scoring(session, relation, ready, rows, relation.named(key), scorer)


def _with_list(scoring: Scoring, options: Score) -> Scoring:
    """The scoring with any call list, and with the columns to carry along."""
    scorer, session, written = scoring.scorer, scoring.session, None
    kept = list(scoring.source.named(options.keep))
    if wanted := call_list(scorer.model, options):
        if not isinstance(scorer, TreeScorer):
            raise InputError(f"A list needs reasons, which a {scorer.model.kind} does not give.")
        lister = Lister.of(
            wanted, scorer, session, scoring.source, scoring.key, scoring.rows, options
        )
        written = WrittenList.of(lister, session)
        if lister.per:
            kept.insert(0, lister.per)
    carried = tuple(column for column in dict.fromkeys(kept) if column not in scoring.key)
    return replace(scoring, kept=carried, call_list=written)


def _write_files(
    path: Path, scoring: Scoring, tally: Tally, options: Score
) -> tuple[list[Path], list[Notice]]:
    """Write one file, or one for each list. Gives the latter, and any notices about them."""
    if options.has_file_per_group:
        return write_group_files(path, scoring, tally, options)
    with closing(scoring.stream(tally)) as lines:
        write_scores(path, scoring, lines, options.replace, excel=options.excel)
    return [], []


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
