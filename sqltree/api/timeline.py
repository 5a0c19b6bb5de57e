"""When things happen: the cumulative incidence of each event, for all rows and in each leaf."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from sqltree.count.row_weights import RowWeights, whole
from sqltree.count.target import categories
from sqltree.db.compiler import Compiler
from sqltree.db.database import Database
from sqltree.db.engines.spelling import raw
from sqltree.db.fetched import read
from sqltree.db.snapshot import Fetched, Snapshot, blaming_where, selection, with_snapshot
from sqltree.errors import InputError
from sqltree.evaluate.incidence import Point, incidence
from sqltree.kinds.results import Frame, frame
from sqltree.model.model import Model
from sqltree.model.values import Kind, identity, spell
from sqltree.options.models import Timeline
from sqltree.render.documents import Document
from sqltree.render.terminal import percent, table
from sqltree.score.matching import Matcher
from sqltree.score.writing import at_checkpoint

_MOST_CELLS = 200_000
_STEPS = 2.0**36
"""In the heaviest weight. As whole numbers, weights can be taken away without error."""
_MOST_EVENTS = 20
_TIMES_SHOWN = 16


@dataclass(frozen=True)
class TimelineResult:
    model: Model
    points: list[Point]
    events: Counter[str]
    n: int
    rows_skipped: int
    """Those without a time."""

    @property
    def curves(self) -> Frame:
        return frame(self.points)

    def to_dict(self) -> Document:
        return {
            "model": self.model.name,
            "version": self.model.version,
            "n": self.n,
            "events": self.events,
            "censored": self.n - self.events.total(),
            "rows_skipped": self.rows_skipped,
            "curves": [point._asdict() for point in self.points],
        }

    def __str__(self) -> str:
        times = sorted({point.time for point in self.points})
        times = times[:: -(-len(times) // _TIMES_SHOWN)]
        curves = defaultdict[tuple[int, str], dict[float, float]](dict)
        for point in self.points:
            curves[point.node_id, point.event][point.time] = point.share

        def by(time: float, curve: dict[float, float]) -> str:
            reached = max((share for at, share in curve.items() if at <= time), default=0)
            return percent(reached, 0) if time <= max(curve) else ""

        rows = ([*name, *(by(time, curve) for time in times)] for name, curve in curves.items())
        ended = ", ".join(f"{n:,} {event}" for event, n in self.events.items())
        head = f"{self.n:,} rows: {ended}, {self.n - self.events.total():,} censored"
        head += f". Skipped {self.rows_skipped:,} without a time" * bool(self.rows_skipped)
        shares = table(["node", "event", *(f"{time:g}" for time in times)], rows)
        return f"{head}\n\nThe share that has had each event, by each time:\n{shares}"


def timeline(database: Database, model: Model, options: Timeline) -> TimelineResult:
    with database.session() as session:
        relation, dialect = session.relation(options.table), session.dialect
        time, event = relation.column(options.time), relation.column(options.event)
        if not time.kind.is_number or event.kind is Kind.OTHER or time is event:
            raise InputError("--time needs a column of numbers, and --event another of categories.")
        rows = selection(session, relation, options.where)
        rows, columns = Matcher(session, relation, model).match(rows, model.tree.columns)
        rows, _ = at_checkpoint(dialect, relation, rows)
        weighting = RowWeights.of(relation, options, model)
    keys = Compiler(dialect, columns).leaf(model.tree) + 0, *map(dialect.group_key, (time, event))

    def count(snapshot: Snapshot) -> Fetched:
        checked = weighting.checked(snapshot, rows, time)
        counted, share = checked.applied(dialect, rows), checked.share(dialect)
        weight = raw("1") if share is None else whole(dialect, share * raw(dialect.double(_STEPS)))
        sums = [] if share is None else [counted.sum(weight), counted.sum(weight * weight)]
        return snapshot.rows(counted.grouped(keys, *sums).limit(_MOST_CELLS))

    with blaming_where(options.where):
        cells = with_snapshot(database, count)
    counted = [
        (i, read(t, time, dialect), read(e, event, dialect), n, sums or [n, n])
        for i, t, e, n, *sums in cells
    ]
    labels = categories((ending, n) for _, _, ending, n, _ in counted)
    if len(cells) == _MOST_CELLS:
        raise InputError(f"'{time.name}' has too many different values. Round it, in a view.")
    if not 0 < len(labels) <= _MOST_EVENTS:
        raise InputError(f"'{event.name}' needs 1 to {_MOST_EVENTS} events among the chosen rows.")
    names = {key: spell(label, event.kind) for key, label in labels.items()}
    root, events, skipped = model.tree.root.id, Counter(dict.fromkeys(names.values(), 0)), 0
    endings, weights = (
        defaultdict[int, dict[float, Counter[str | None]]](lambda: defaultdict(Counter))
        for _ in range(2)
    )
    squares = defaultdict[int, float](float)
    for leaf, moment, ending, n, (weight, square) in counted:
        if not isinstance(moment, Decimal):
            skipped += n
            continue
        if moment < 0 or not moment.is_finite():
            raise InputError(f"'{time.name}' holds {moment}, which is no length of time.")
        name = None if ending is None else names[identity(ending)]
        events.update({name: n} if name else {})
        at = int(moment) if moment == int(moment) else float(moment)
        for node in {root, leaf}:
            endings[node][at][name] += n
            weights[node][at][name] += int(weight)
            squares[node] += float(square)
    if not endings:
        raise InputError(f"'{time.name}' is missing in all the chosen rows.")
    points = [
        p
        for i in sorted(endings)
        for name in events
        for p in incidence(i, endings[i], weights[i], squares[i], name)
    ]
    if options.output is not None:
        from sqltree.render.report.pages import save
        from sqltree.render.report.timeline_page import timeline_page

        save(Path(options.output), timeline_page(model, points, events, options), options.replace)
    return TimelineResult(model, points, events, points[0].at_risk, skipped)
