"""`sqltree train --dry-run`: the queries that training would send, and about how many scans."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace

from sqltree.commands.command import command
from sqltree.commands.databases import Databases
from sqltree.commands.fitting import table_notices
from sqltree.count import axes
from sqltree.count.choice import reason_not_to_copy
from sqltree.count.coded_copy import try_copying
from sqltree.count.tallies import PROBE_ROWS, cardinalities
from sqltree.count.target import Target, read_target
from sqltree.db.snapshot import Snapshot, blaming_where, with_snapshot
from sqltree.db.temporary import NoCopyError
from sqltree.kinds.training import PARALLEL_ROWS, Trainer
from sqltree.model.columns import Column
from sqltree.model.rates import Z_95
from sqltree.model.values import Kind
from sqltree.options.training import Training
from sqltree.outcomes import task_of
from sqltree.render.terminal import plural
from sqltree.results import Document, Result

_SCANS_AROUND = 4
"""The other scans: of the target, the checksum, the integers' ranges and the finished rules."""


@dataclass(frozen=True)
class TrainingPlan(Result):
    """What training would ask of the database. Its text is SQL, with comments."""

    rows: int
    features: int
    levels: int
    scans: int
    queries: list[str]
    no_copy_reason: str | None
    """Why the table would be counted directly, or None if from a temporary copy."""

    def document(self) -> Document:
        names = "rows", "features", "levels", "scans", "queries", "no_copy_reason"
        figures = {name: getattr(self, name) for name in names}
        return {**figures, "temporary_copy": self.no_copy_reason is None}

    def with_notices(self, text: str) -> str:
        lines = (line for notice in self.notices for line in str(notice).splitlines())
        return "\n".join([text, *(f"-- {line}" for line in lines)])

    def text(self) -> str:
        way = "Below the root, it counts from a temporary copy of the rows' bins, on the server."
        if reason := self.no_copy_reason:
            way = f"It makes no temporary copy on a server: {' '.join(reason.split())}."
        return "\n\n".join(
            [
                f"-- {plural(self.rows, 'row')}, {plural(self.features, 'column')}. Expect about "
                f"{self.scans} scans, if the tree grows {self.levels} levels. Nothing was stored.\n"
                f"-- {way}\n"
                "-- These count the root. Each further level has the like, with a CASE that routes "
                "rows to their nodes.",
                *(f"{query};" for query in self.queries),
            ]
        )


@command(Training)
def plan(databases: Databases, options: Training) -> TrainingPlan:
    """Say what `train` would ask of the database, from one scan and a look at the first rows."""
    trainer = Trainer.checked(databases.database, options)
    columns, settings = trainer.plan, trainer.options
    notices = table_notices(databases.database, options)

    def look(snapshot: Snapshot) -> TrainingPlan:
        with blaming_where(settings.where):
            rows = columns.weighting.applied(snapshot.dialect, trainer.rows)
            target = read_target(
                snapshot, rows, columns.target, columns.positive, numeric=columns.numeric
            )
        connections = (
            settings.jobs if target.n >= PARALLEL_ROWS and snapshot.dialect.shares_snapshots else 1
        )
        probed = cardinalities(snapshot, target.rows, columns.features, PROBE_ROWS)
        sizes = {c: min(probed[c.name].distinct, settings.max_bins) + 1 for c in columns.features}
        queries = _root_queries(snapshot, target, sizes, connections)
        snapshot.copy_connections = settings.copy_connections
        reason = _no_copy_reason(snapshot, target, sizes, trainer)
        error = settings.sampling_error if "sampling_error" in trainer.learner.own_settings else 1
        smallest = max(2 * settings.min_leaf, settings.min_split, (Z_95 / 2 / error) ** 2)
        # Splits are seldom even, so a tree is about half as deep again as halving would make it.
        levels = min(settings.max_depth, max(0, math.ceil(1.5 * math.log2(target.n / smallest))))
        trees = 1 + trainer.learner.fold_count(settings)
        # The copy takes one scan, and spares all those below the root.
        counting = trees * len(queries) * max(levels, 1) if reason else len(queries) + 1
        return TrainingPlan(
            rows=target.n,
            features=len(columns.features),
            levels=levels,
            scans=_SCANS_AROUND + counting,
            queries=queries,
            no_copy_reason=reason,
            notices=notices,
        )

    return with_snapshot(trainer.database, look)


def _no_copy_reason(
    snapshot: Snapshot, target: Target, sizes: Mapping[Column, int], trainer: Trainer
) -> str | None:
    """Why training would count the table directly, as far as the first rows can tell."""
    weighting = trainer.plan.weighting.checked(snapshot, trainer.rows, trainer.plan.target)
    outcome = replace(target.outcome, is_weighted=weighting.weight is not None)
    summed = task_of(outcome).add_sum_expressions(
        snapshot, replace(target, outcome=outcome), weighting
    )
    whole = summed.scan(snapshot)
    if reason := reason_not_to_copy(whole, list(sizes.items())):
        return reason
    try:
        try_copying(whole, list(sizes.values()))
    except NoCopyError as refusal:
        return str(refusal)
    return None


def _root_queries(
    snapshot: Snapshot, target: Target, sizes: Mapping[Column, int], connections: int
) -> list[str]:
    """The queries that would count the root, as far as the first rows can tell."""
    dialect = snapshot.dialect

    def axis(column: Column) -> axes.Axis:
        size = sizes[column]
        if column.kind in (Kind.INTEGER, Kind.BOOLEAN):
            first = target.rows.first(PROBE_ROWS, [dialect.column(column.name)])
            ranges = first.select(*dialect.integer_range(column))
            ((present, least, greatest),) = snapshot.rows(ranges)
            if present and not isinstance(greatest, str) and axes.can_pack(least, greatest):
                row_of = dict.fromkeys(range(int(least), int(greatest) + 1), 1)
                return axes.by_value(dialect, column, row_of, 2, min(1, 3 / (size + 1)))
        return axes.ListedAxis(dialect.group_key(column), dict.fromkeys(range(size), 1), 2)

    scan = target.scan(snapshot)
    queries = scan.queries(dict(enumerate(map(axis, sizes))), connections)
    return [dialect.render(query.statement(scan.rows, dialect)) for query in queries]
