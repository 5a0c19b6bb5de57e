"""Testing a tree, or a model whose groups are the leaves of one."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from sqltree.count.groups import crossed, groups_of
from sqltree.db.database import Database
from sqltree.db.engines.spelling import Sql
from sqltree.db.snapshot import Rows, Snapshot
from sqltree.evaluate.gates import TrainedGroup
from sqltree.kinds.testing import ModelTest
from sqltree.kinds.tree.results import TreeTestResult
from sqltree.model.columns import Column
from sqltree.model.facts import AUDIT
from sqltree.model.leaf_counts import LeafCounts, RowsByLeaf, StoredTest
from sqltree.model.model import Model
from sqltree.model.notices import Notice
from sqltree.options.models import Test
from sqltree.score.compiled_tree import CompiledTree
from sqltree.score.lists import call_list


class TreeTest(ModelTest):
    """Counts the rows by leaf and class, and by each audited column too."""

    def __init__(self, database: Database, model: Model, options: Test) -> None:
        super().__init__(database, model, options)
        self._audits = self._audited_columns()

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
        compiled = CompiledTree(self.model, self.compiler, weight)
        observed = compiled.leaf_counts(snapshot, rows, target, audited)
        return replace(observed, call_list=call_list(self.model, self.options)), None

    def gives_training_counts(
        self, snapshot: Snapshot, rows: Rows, target: Column, known: LeafCounts | None
    ) -> bool:
        found = known or CompiledTree(self.model, self.compiler).leaf_counts(snapshot, rows, target)
        return found.counts == {leaf.id: leaf.counts for leaf in self.model.tree.leaves}

    def result(self, test: StoredTest) -> TreeTestResult:
        return TreeTestResult.of(self.model, test)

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
