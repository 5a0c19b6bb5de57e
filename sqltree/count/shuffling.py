"""A seeded random place for every row, from which folds and holdouts are cut. Nothing is copied.

Places depend on the rows' values alone, so they are the same on every engine and in any row order.
Where rows repeat a student, all of a student's rows have one place.
"""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from sqltree.count.students import student_key
from sqltree.count.tallies import PROBE_ROWS, cardinalities
from sqltree.db.engines.dialect import Dialect
from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.snapshot import Rows, Snapshot, subquery
from sqltree.errors import InputError
from sqltree.model.columns import Column
from sqltree.model.values import Kind

LARGE_STRATUM = 5_000
"""From this many rows, chance alone spreads a stratum evenly, and the rows need no sorting."""

_PRIME = 2**31 - 1
_FEW_COLUMNS = 14
_NEARLY_ALL = 0.999
_SHARE_STEPS = 10_000


@dataclass(frozen=True)
class Shuffled:
    """Rows that each have a random place, from which folds and holdouts follow."""

    rows: Rows
    place: Sql
    """SQL for a row's place. Each stratum's places leave every remainder about equally often."""

    @property
    def order(self) -> Sql:
        """SQL for a random order that is unrelated to strata and to folds."""
        return _scrambled([self.place % _PRIME], 0)

    def fold(self, folds: int) -> Sql:
        """SQL for a row's fold, from 0."""
        return self.place % folds

    def is_held_out(self, share: float) -> Sql:
        """SQL that is true of that share of each stratum."""
        steps = round(share * _SHARE_STEPS)
        return (self.place % _SHARE_STEPS * steps) % _SHARE_STEPS < steps


@dataclass(frozen=True)
class Shuffler:
    """Gives rows their places: by a hash where that is even enough, or else by sorting."""

    snapshot: Snapshot
    rows: Rows
    columns: Sequence[Column]
    """Every column that will be asked of the shuffled rows."""
    seed: int
    student: Column | None = None
    """The column whose rows stay together. Those without a value do too."""
    key: Sequence[Column] = ()
    """The table's primary key."""

    def stratified(self, stratum: Sql, smallest: int) -> Shuffled:
        """The rows with places that spread each stratum evenly.

        `stratum` numbers the strata, and `smallest` is the size of the smallest.
        """
        if self.rows.frequency_weight is not None:
            raise InputError(
                "With --row-count, the people in one row cannot be dealt into folds or a holdout. "
                "Validate with --between or --among, and give cart --no-prune."
            )
        if smallest >= LARGE_STRATUM and (hashed := self._hashed()) is not None:
            return Shuffled(self.rows, hashed)
        return self._sorted(stratum)

    def _hashed(self) -> Sql | None:
        """A hash of the student, the key or integer columns, or None if none tells the rows apart.

        Rows with the same hash would share a fold.
        """
        naming = [self.student] if self.student else sorted(self.key, key=_name_order)
        if naming and all(column.kind in (Kind.INTEGER, Kind.TEXT) for column in naming):
            return self._hash(naming)
        if self.student:
            return None
        integers = [column for column in self._by_name if column.kind is Kind.INTEGER]
        probed = cardinalities(self.snapshot, self.rows, integers, PROBE_ROWS)
        most = max((spread.present for spread in probed.values()), default=0)
        keys = [[column] for column in integers if probed[column.name].distinct >= 0.99 * most]
        # A few columns are usually enough, and each costs time in every scan.
        sizes = sorted({min(size, len(integers)) for size in (_FEW_COLUMNS, len(integers))})
        for columns in filter(None, [*keys, *(integers[:size] for size in sizes)]):
            hashed = self._hash(columns)
            each = self.rows.select(hashed).subquery("hashed").c[0]
            ((n, distinct),) = self.snapshot.rows(
                sa.select(sa.func.count(), sa.func.count(each.distinct()))
            )
            # Even different rows share a hash now and then.
            if distinct >= n * (_NEARLY_ALL - n / _PRIME):
                return hashed
        return None

    def _hash(self, columns: Sequence[Column]) -> Sql:
        dialect = self.snapshot.dialect
        residues = [_residue(dialect, column) for column in columns]
        return raw(f"({dialect.render(_scrambled(residues, self.seed))})")

    def _sorted(self, stratum: Sql) -> Shuffled:
        """Number the rows or students in order, and then deal each stratum out, scrambled."""
        dialect = self.snapshot.dialect
        kept = [dialect.column(column.name) for column in self._by_name]
        rank: Callable[[], sa.Function[int]] = sa.func.row_number
        order = list(map(dialect.group_key, self._by_name))
        if self.student:
            rank, order = sa.func.dense_rank, [student_key(dialect, self.student)]
            stratum = sa.func.MIN(stratum).over(partition_by=order)
        numbered = sa.select(
            *kept,
            stratum.label("sqltree_stratum"),
            rank().over(order_by=list(map(dialect.ascending, order))).label("sqltree_number"),
        )
        numbered = numbered.select_from(self.rows.source).where(*self.rows.filters)
        number = raw("sqltree_number")
        dealt = raw("sqltree_stratum"), _scrambled([number % _PRIME], self.seed), number
        place = rank().over(order_by=dealt).label("sqltree_place")
        placed = sa.select(*kept, place).select_from(numbered.subquery("numbered"))
        rows = Rows(subquery(dialect.render(placed), "placed"), is_sorted=True)
        return Shuffled(rows, raw("sqltree_place"))

    @property
    def _by_name(self) -> list[Column]:
        named = {column.name: column for column in (self.student, *self.columns) if column}
        return sorted(named.values(), key=_name_order)


def _name_order(column: Column) -> tuple[str, str]:
    return column.name.lower(), column.name


def _residue(dialect: Dialect, column: Column) -> Sql:
    """A column as an integer small enough to multiply, with a constant for a missing value."""
    if column.kind is Kind.TEXT:
        hashed = dialect.text_hash(dialect.render(student_key(dialect, column)))
        return sa.func.COALESCE(raw(hashed), _PRIME // 3)
    residue = dialect.residue(column, _PRIME)
    if unusable := dialect.unusable(column):
        residue = sa.case((unusable.negation, residue))
    return sa.func.COALESCE(residue, _PRIME // 3)


def _scrambled(integers: Sequence[Sql], seed: int) -> Sql:
    """A hash of the integers: the product of two random linear forms, modulo a prime.

    One form alone would follow patterns in the ids.
    """
    chance = random.Random(seed)

    def form(terms: Sequence[Sql]) -> Sql:
        # With few terms the weights can span the whole field, and the sum still fits 63 bits.
        heaviest = _PRIME // len(terms)
        total: Sql = raw(str(chance.randrange(_PRIME)))
        for term in terms:
            total = total + term * chance.randrange(heaviest // 2, heaviest)
        return total % _PRIME

    return sa.func.ABS(form(integers[::2]) * form(integers[1::2] or integers) % _PRIME)
