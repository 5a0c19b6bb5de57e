"""Keeping to the students of a cohort table who were enrolled at its checkpoint."""

from dataclasses import dataclass

import sqlalchemy as sa

from sqltree.db.engines.spelling import Spelling, Sql
from sqltree.db.relations import Relation
from sqltree.db.session import Session
from sqltree.db.snapshot import Rows, Snapshot
from sqltree.errors import InputError
from sqltree.model.checkpoint import CHECKPOINT_MARKS, Absent


@dataclass(frozen=True)
class Checkpoint:
    """The conditions for being at a table's checkpoint. Only a cohort or its copy has any."""

    conditions: dict[str, Sql]
    """By the name of the column that each tests."""

    @classmethod
    def of(cls, spelling: Spelling, relation: Relation) -> "Checkpoint":
        return cls(
            {
                name: spelling.truth(column, True)
                for name in CHECKPOINT_MARKS
                if (column := relation.find(name)) and column.kind.is_number
            }
        )

    def applied(self, rows: Rows) -> Rows:
        """Those of the rows that are at the checkpoint, whenever they are read."""
        return rows.where(*self.conditions.values())

    def absent(self, reader: Session | Snapshot, rows: Rows) -> Absent:
        """Counts the rows that are not at the checkpoint."""
        return self._count(reader, rows)[0]

    def narrowed(
        self, snapshot: Snapshot, rows: Rows, *, may_be_empty: bool = False
    ) -> tuple[Rows, Absent]:
        """A snapshot's rows at the checkpoint, and the count of the rest."""
        absent, remaining = self._count(snapshot, rows)
        if any(absent) and not (remaining or may_be_empty):
            raise InputError(
                f"None of the selected students is at the checkpoint: {absent.not_at_checkpoint:,} "
                f"have not reached it, and {absent.not_enrolled:,} were not enrolled at it. "
                "Check --where, or choose an earlier cohort.checkpoint."
            )
        return rows.where(*self.excluding(absent)), absent

    def excluding(self, absent: Absent) -> list[Sql]:
        """Only the conditions that left these students out. Scans need not pay for the others."""
        return [test for name, test in self.conditions.items() if name in absent.marks]

    def _count(self, reader: Session | Snapshot, rows: Rows) -> tuple[Absent, int]:
        """The rows that each condition is the first to leave out, and those that remain."""
        if not self.conditions:
            return Absent(), 0
        tests = list(self.conditions.values())
        passing = [rows.count(sa.and_(*tests[: i + 1])) for i in range(len(tests))]
        (counts,) = reader.rows(rows.select(rows.count(), *passing))
        lost = {name: int(counts[i] - counts[i + 1]) for i, name in enumerate(self.conditions)}
        return Absent(*(lost.get(name, 0) for name in CHECKPOINT_MARKS)), int(counts[-1])
