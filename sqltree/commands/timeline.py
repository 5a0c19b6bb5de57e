"""`sqltree timeline`: the cumulative incidence of each event, for all rows and in each leaf."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from sqltree.commands.command import command
from sqltree.commands.databases import Databases
from sqltree.commands.steps import JobStep, Stage
from sqltree.count.positive_class import named_code, truth_values
from sqltree.count.row_weights import RowWeights, rounded
from sqltree.count.target import as_found, categories
from sqltree.db.compiler import Compiler
from sqltree.db.database import Database
from sqltree.db.engines import Dialect
from sqltree.db.engines.spelling import raw
from sqltree.db.fetched import read
from sqltree.db.relations import Relation
from sqltree.db.snapshot import Fetched, Snapshot, blaming_where, selection, with_snapshot
from sqltree.errors import InputError
from sqltree.evaluate.incidence import CENSORED, ENDING, Curve, Endings, Point, incidence_curves
from sqltree.kinds import with_worded_leaves
from sqltree.metadata.checkpoint import Checkpoint
from sqltree.metadata.facts import facts_of
from sqltree.metadata.population import collapse_notices
from sqltree.model.checkpoint import unmarked_notices
from sqltree.model.columns import Column
from sqltree.model.facts import AFTER_THE_OUTCOME, HOW_ENDED, TERMS_FOLLOWED, TERMS_OBSERVED, Facts
from sqltree.model.model import Model
from sqltree.model.notices import ROWS, Notice, rows_notices
from sqltree.model.values import TRUE_WORDS, Kind, Value, fold, identity, spell
from sqltree.options.models import Timeline, is_workbook
from sqltree.outcomes import task_of
from sqltree.render.clock import PER_YEAR, Clock
from sqltree.render.report.disclosure import Guard
from sqltree.render.report.shown_timeline import ShownTimeline
from sqltree.render.timeline_text import answer, timeline_text
from sqltree.results import Document, Frame, Result, frame
from sqltree.score.matching import Matcher
from sqltree.store import models

_MOST_CELLS = 200_000
_MOST_COHORT_CELLS = 1_000_000
"""A cohort is also counted by how long its students were followed."""
_WEIGHT_STEPS = 2.0**36
"""The heaviest weight, as a whole number. Sums of whole numbers do not depend on row order."""
_MOST_EVENTS = 20


@dataclass(frozen=True)
class TimelineResult(Result):
    """The incidence curves of a table's rows, for the root of a tree and for its leaves."""

    model: Model
    incidence: list[Curve]
    events: Counter[str]
    n: int
    rows_skipped: int
    """Those without a time."""
    censored_values: tuple[str, ...]
    """The event column's values that were taken to mean no event, as a missing one does."""
    shown: ShownTimeline
    """With no group hidden, as for the terminal."""

    @property
    def points(self) -> Iterator[Point]:
        return (point for curve in self.incidence for point in curve.points())

    @property
    def curves(self) -> Frame:
        return frame(self.points)

    def document(self) -> Document:
        return {
            "model": self.model.name,
            "version": self.model.version,
            "n": self.n,
            "events": self.events,
            "censored": self.n - self.events.total(),
            "censored_values": list(self.censored_values),
            "rows_skipped": self.rows_skipped,
            "answer": answer(self.shown),
            "time_unit": self.shown.clock.unit,
            "per_year": self.shown.clock.per_year,
            "curves": [point._asdict() for point in self.points],
        }

    def text(self) -> str:
        ended = ", ".join(f"{n:,} {event}" for event, n in self.events.items())
        head = f"{self.n:,} rows: {ended}, {self.n - self.events.total():,} censored"
        if self.censored_values:
            head += f" ({', '.join(self.censored_values)} or missing)"
        return f"{head}\n\n{timeline_text(self.shown)}"


@dataclass(frozen=True)
class _EventCodes:
    """What the event column's values mean."""

    events: list[str]
    censored: tuple[str, ...]
    number_of: dict[Any, int]
    """For each value as the driver returns it, its place in `events`, or CENSORED."""
    names: dict[str, str]
    """Each event in the reader's words."""
    delays: list[int] | None = None
    """For a cohort's endings, the terms that must pass before each event is known."""


class _Counted(NamedTuple):
    """What one scan of the rows found."""

    codes: _EventCodes
    endings: Endings
    notices: list[Notice]
    has_lost_some: bool
    """Whether some students had gone before the checkpoint."""


@command(
    Timeline,
    examples=["timeline grad --table cohort --time terms_observed --event how_ended -o when.html"],
    step=JobStep(Stage.USE),
)
def timeline(databases: Databases, options: Timeline) -> TimelineResult:
    """Say when students leave and graduate, and rank the groups by it."""
    model = with_worded_leaves(models.load(databases.store, options.model))
    (codes, endings, notices, has_lost_some), facts = _count(databases.database, model, options)
    has_time = ~np.isnan(endings["time"])
    skipped, endings = int(endings["rows"][~has_time].sum()), endings[has_time]
    if not len(endings):
        raise InputError(f"'{options.time}' is missing in all the chosen rows.")
    notices += rows_notices(f"Left out {ROWS} with no time on record.", skipped)
    events = Counter[str]()
    for number, name in enumerate(codes.events):
        events[name] = int(endings["rows"][endings["event"] == number].sum())
    curves = incidence_curves(endings, model.tree.root.id, codes.events, codes.delays)
    if not curves:
        raise InputError("The chosen students entered too lately for any to be known to have left.")
    clock = _clock(model, options, facts, endings, is_cohort=bool(codes.delays))
    if codes.delays and not clock.per_year:
        advice = "Run 'sqltree cohort' again, or pass --terms-per-year."
        notices.append(Notice("The table does not say how many terms a year has.", advice=advice))
    show = partial(task_of(model.outcome).page.show, model, noun=options.noun)
    shown = ShownTimeline(
        tree=show(Guard(0)),
        incidence=curves,
        events=events,
        names=codes.names,
        clock=clock,
        is_cohort=bool(codes.delays),
        has_lost_some=has_lost_some,
    )
    if options.output is not None:
        guarded = replace(shown, tree=show(Guard.of(options.min_cell)))
        _write(Path(options.output), guarded, notices, options)
    return TimelineResult(
        model=model,
        incidence=curves,
        events=events,
        n=int(endings["rows"].sum()),
        rows_skipped=skipped,
        censored_values=codes.censored,
        shown=shown,
        notices=notices,
    )


def _write(path: Path, shown: ShownTimeline, notices: list[Notice], options: Timeline) -> None:
    # Only here, since templates and workbooks are slow to import.
    if is_workbook(path):
        from sqltree.render.report.timeline_sheet import save_timeline_workbook

        save_timeline_workbook(path, shown, notices, options)
    else:
        from sqltree.render.report.pages import save_page
        from sqltree.render.report.timeline_page import timeline_page

        save_page(path, timeline_page(shown, notices, options), options.office, options.replace)


def _clock(
    model: Model, options: Timeline, facts: Facts, endings: Endings, *, is_cohort: bool
) -> Clock:
    """What the times count. Only the user or a cohort's own calendar can say."""
    column = model.column_named.get(options.time)
    label = column.label if column else options.time
    unit, terms_per_year = options.time_unit, options.terms_per_year
    if is_cohort or (facts.terms_per_year and options.time.lower() == TERMS_OBSERVED):
        own = facts.terms_per_year or terms_per_year
        if unit not in (None, "terms") or terms_per_year not in (None, own):
            calendar = f", {facts.terms_per_year} to a year" if facts.terms_per_year else ""
            raise InputError(
                f"This cohort counts '{options.time}' in terms{calendar}. "
                "Leave out --time-unit and --terms-per-year."
            )
        unit, terms_per_year = "terms", own
    elif terms_per_year:
        unit = "terms"
    is_whole = bool((endings["time"] % 1 == 0).all())
    return Clock(label, unit, terms_per_year or PER_YEAR.get(unit or ""), is_whole)


def _count(database: Database, model: Model, options: Timeline) -> tuple[_Counted, Facts]:
    """Count the rows by leaf, time and event, and read what is known of their table."""
    with database.session() as session:
        relation, dialect = session.relation(options.table), session.dialect
        time, event = relation.column(options.time), relation.column(options.event)
        if not time.kind.is_number or event.kind is Kind.OTHER or time is event:
            raise InputError("--time needs a column of numbers, and --event another of categories.")
        rows = selection(session, relation, options.where)
        rows, columns = Matcher(session, relation, model).match(rows, model.tree.columns)
        weighting = RowWeights.for_rerun(relation, options, model)
        facts = facts_of(session, relation)
    # A cohort's endings come of the same records as its outcome, and so have the same gaps.
    outcome = relation.find(facts.outcome or "") if event.name in AFTER_THE_OUTCOME else None
    followed, warnings = _follow_up(relation, facts, time, event)
    keys = [Compiler(dialect, columns).leaf(model.tree) + 0, *map(dialect.group_key, (time, event))]
    keys.append(dialect.column(followed.name) if followed else raw("0 + 0"))
    most_cells = _MOST_COHORT_CELLS if followed else _MOST_CELLS

    def count(snapshot: Snapshot) -> _Counted:
        checked = weighting.checked(snapshot, rows, time)
        # The leaves say nothing of students who had gone before the features were measured.
        checkpoint = Checkpoint.of(dialect, relation)
        counted, absent = checkpoint.narrowed(snapshot, checked.applied(dialect, rows))
        refuse = not options.include_collapsed
        notices = collapse_notices(snapshot, counted, facts, outcome or event, refuse=refuse)
        notices += warnings + unmarked_notices(relation.columns) + absent.notices()
        share, sums = checked.share(dialect), []
        if share is not None:
            weight = rounded(dialect, share * raw(dialect.double(_WEIGHT_STEPS)))
            sums = [counted.sum(weight), counted.sum(weight * weight)]
        cells = snapshot.rows(counted.grouped(keys, *sums).limit(most_cells + 1))
        if len(cells) > most_cells:
            raise InputError(f"'{time.name}' has too many different values. Round it, in a view.")
        worded = model.column_named.get(event.name, event)
        codes = _event_codes(cells, event, worded, options.censored, dialect)
        if followed:
            delays = [facts.left_after if name == "left" else 0 for name in codes.events]
            codes = replace(codes, delays=delays)
        endings = np.fromiter(_endings(cells, time, codes, dialect), ENDING)
        return _Counted(codes, endings, notices, has_lost_some=absent.not_enrolled > 0)

    with blaming_where(options.where):
        return with_snapshot(database, count), facts


def _follow_up(
    relation: Relation, facts: Facts, time: Column, event: Column
) -> tuple[Column | None, list[Notice]]:
    """For a cohort's endings, the column of how long each student was followed, or a warning."""
    if time.name.lower() != TERMS_OBSERVED:
        return None, []
    followed = relation.find(TERMS_FOLLOWED)
    if event.name == facts.outcome:
        advice = f"Use --event {HOW_ENDED}."
    elif event.name.lower() != HOW_ENDED:
        return None, []
    elif followed and followed.kind.is_number:
        return followed, []
    else:
        advice = f"Run 'sqltree cohort' again, and keep {TERMS_FOLLOWED} in any view of it."
    text = "Students who left are taken as if they could still graduate, which overstates that."
    return None, [Notice(text, advice=advice, is_warning=True)]


def _endings(
    cells: Fetched, time: Column, codes: _EventCodes, dialect: Dialect
) -> Iterator[tuple[float, ...]]:
    """The fields of an ENDING for each cell. A missing time is NaN."""
    for leaf, fetched_time, fetched_event, followed, n, *sums in cells:
        moment = read(fetched_time, time, dialect)
        if not isinstance(moment, Decimal):
            yield leaf, math.nan, CENSORED, 0, n, 0, 0
        elif moment < 0 or not moment.is_finite():
            raise InputError(f"'{time.name}' holds {moment}, which is no length of time.")
        else:
            number = codes.number_of.get(fetched_event, CENSORED)
            last = moment if followed is None else followed
            yield leaf, float(moment), number, float(last), n, *map(float, sums or (n, n))


def _event_codes(
    cells: Fetched, column: Column, worded: Column, censored: object, dialect: Dialect
) -> _EventCodes:
    """Tell the column's events from its censored values. `worded` has any labels of its codes."""
    sizes = Counter[Any]()
    for _, _, fetched, _, n, *_ in cells:
        sizes[fetched] += n
    column = as_found(column, sizes)
    values = {fetched: read(fetched, column, dialect) for fetched in sizes}
    labels = categories((values[fetched], n) for fetched, n in sizes.items())
    names = {key: spell(label, column.kind) for key, label in labels.items()}
    no_event = _censored(replace(column, wording=worded.wording), names, censored)
    events = [key for key in names if key not in no_event]
    if not 0 < len(events) <= _MOST_EVENTS:
        raise InputError(f"'{column.name}' needs 1 to {_MOST_EVENTS} events among the chosen rows.")
    number_of = {
        fetched: events.index(identity(value))
        for fetched, value in values.items()
        if value is not None and identity(value) in events
    }
    censored_names = tuple(names[key] for key in no_event)
    spelt = [names[key] for key in events]
    words = {code: _event_words(worded, code) for code in spelt}
    # Two codes with one label must still be told apart.
    times_used = Counter(words.values())
    words = {c: w if times_used[w] == 1 else f"{w} ({c})" for c, w in words.items()}
    return _EventCodes(spelt, censored_names, number_of, words)


def _event_words(column: Column, code: str) -> str:
    """A code's label. A code that says nothing alone, such as 1 or Y, goes with its column's."""
    if label := column.answer_to(code):
        return label
    is_word = len(code) > 1 and any(map(str.isalpha, code)) and fold(code) not in TRUE_WORDS
    return code if is_word else f"{column.label}: {code}"


def _censored(column: Column, codes: Mapping[Value, str], given: object) -> list[Value]:
    """The values that mean no event. `given` is --censored, where blank text names none."""
    if given is not None:
        return [named_code(column, codes, str(given), "--censored")] if fold(str(given)) else []
    meanings = truth_values(column, codes)
    if None not in meanings.values():
        return [key for key, is_yes in meanings.items() if not is_yes]
    # Among several codes, 0 is censored in other survival software too.
    return [key for key, code in codes.items() if code == "0"]
