"""Testing a tree, or a model whose groups are the leaves of one."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain

from sqltree.count.groups import crossed, groups_of
from sqltree.db.database import Database
from sqltree.db.engines.spelling import Sql
from sqltree.db.session import Session
from sqltree.db.snapshot import Rows, Snapshot
from sqltree.errors import InputError
from sqltree.evaluate.gates import TrainedGroup
from sqltree.kinds import scoring_kind
from sqltree.kinds.testing import ModelTest
from sqltree.kinds.tree.results import TreeTestResult
from sqltree.metadata.checkpoint import Checkpoint
from sqltree.model.call_lists import CallList
from sqltree.model.columns import Column
from sqltree.model.facts import AUDIT
from sqltree.model.leaf_counts import LeafCounts, RowsByLeaf, StoredTest
from sqltree.model.model import Model
from sqltree.model.notices import Notice
from sqltree.model.students import repeats_notices
from sqltree.options.models import Test
from sqltree.score.compiled_tree import CompiledTree
from sqltree.score.judged_list import with_list
from sqltree.score.keys import count_keyed
from sqltree.score.lists import Lister, call_list
from sqltree.score.scorers import TreeScorer
from sqltree.score.students import rerun_student


class TreeTest(ModelTest):
    """Counts the rows by leaf and class, and by each audited column too."""

    def __init__(self, database: Database, model: Model, options: Test) -> None:
        super().__init__(database, model, options)
        self._audits = self._audited_columns()
        self._student = rerun_student(
            self.relation, self.facts, model, self.weighting, options.student
        )

    @property
    def trained_groups(self) -> Sequence[TrainedGroup]:
        model = self.model
        return [TrainedGroup(leaf.id, model.rule_text(leaf), leaf.n) for leaf in model.tree.leaves]

    def count_rows(self, snapshot: Snapshot, rows: Rows) -> RowsByLeaf:
        return CompiledTree(self.model, self.compiler).rows_by_leaf(snapshot, rows)

    def count_outcomes(
        self, snapshot: Snapshot, rows: Rows, target: Column, weight: Sql | None
    ) -> tuple[LeafCounts, None]:
        columns = list(dict.fromkeys(chain.from_iterable(self._audits)))
        found = groups_of(snapshot, rows, list(map(self._as_trained, columns)), banded=True)
        groups = dict(zip(columns, found, strict=True))
        audited = [crossed([groups[column] for column in audit]) for audit in self._audits]
        compiled = CompiledTree(self.model, self.compiler, weight, self._student)
        observed = compiled.leaf_counts(snapshot, rows, target, audited)
        if self._student and observed.students:
            self.row_notices = repeats_notices("The test’s rows", self._student.name)
        if (wanted := call_list(self.model, self.options)) and observed.n:
            lister = snapshot.read("Testing", partial(self._lister, wanted))
            read = [*columns, *self.weighting.columns]
            observed = with_list(
                observed, snapshot, lister, target=target, weight=weight, audited=audited, read=read
            )
        return observed, None

    def gives_training_counts(
        self, snapshot: Snapshot, rows: Rows, target: Column, known: LeafCounts | None
    ) -> bool:
        found = known or CompiledTree(self.model, self.compiler).leaf_counts(snapshot, rows, target)
        return found.counts == {leaf.id: leaf.counts for leaf in self.model.tree.leaves}

    def result(self, test: StoredTest) -> TreeTestResult:
        return TreeTestResult.of(self.model, test)

    def _lister(self, wanted: CallList, session: Session) -> Lister:
        """The list that `score` would write, which knows nothing of outcomes or weights."""
        model, dialect = self.model, session.dialect
        rows = Checkpoint.of(dialect, self.relation).applied(self.selected)
        rows = replace(self.weighting, weight=None).applied(dialect, rows)
        scorer = scoring_kind(model).scorer(model, dialect, self.compiler.columns)
        assert isinstance(scorer, TreeScorer)
        key = self._key(session, rows)
        return Lister.of(wanted, scorer, session, self.relation, key, rows, self.options)

    def _key(self, session: Session, rows: Rows) -> Sequence[Column]:
        """The key that was given, or else the training table's, if it names each of these rows."""
        relation = self.relation
        if self.options.key:
            count_keyed(session, relation, rows, key := relation.named(self.options.key))
            return key
        names = [column.name for column in self.model.columns if column.is_key]
        # Rows that stand for several are split by their outcome, which their key may follow.
        if names and not self.weighting.count:
            with suppress(InputError):
                count_keyed(session, relation, rows, key := relation.named(names))
                return key
        return ()

    def _audited_columns(self) -> list[tuple[Column, ...]]:
        """The audits asked for, and those that the spec of either table wants in every test."""
        relation = self.relation
        always = relation.names([*self.model.settings.get(AUDIT, "").split(","), *self.facts.audit])
        if absent := ", ".join(name for name in always if not relation.find(name)):
            text = f"Not audited, since '{relation.name}' lacks it: {absent}."
            self.notices.append(Notice(text, is_warning=True))
        audits = []
        for name in [*relation.names(self.options.audit), *filter(relation.find, always)]:
            names = [name] if relation.find(name) else map(str.strip, name.split("*"))
            audits.append(tuple(map(relation.column, names)))
        return list(dict.fromkeys(audits))

    def _as_trained(self, column: Column) -> Column:
        """The column with the stand-ins for missing values that training was told of."""
        trained = self.model.column_named.get(column.name)
        if trained and trained.kind is column.kind:
            return replace(column, stand_ins=trained.stand_ins)
        return column
