"""The steps of a test, for every kind: rerun a model on other rows, judge it, and store that."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from sqltree.count.row_weights import RowWeights
from sqltree.db.compiler import Compiler
from sqltree.db.database import Database
from sqltree.db.engines.spelling import Sql
from sqltree.db.snapshot import Rows, Snapshot, blaming_where, selection, with_snapshot
from sqltree.errors import InputError
from sqltree.evaluate.gates import Gates, TrainedGroup, moved_leaves
from sqltree.kinds.results import DriftResult, StoredTestResult, TestResult, no_rows_error
from sqltree.metadata.checkpoint import Checkpoint
from sqltree.metadata.facts import facts_of
from sqltree.metadata.population import collapse_notices
from sqltree.model.checkpoint import unmarked_notices
from sqltree.model.columns import Column
from sqltree.model.leaf_counts import LeafCounts, RowsByLeaf, StoredTest
from sqltree.model.model import Model
from sqltree.model.notices import Notice
from sqltree.options.models import Test
from sqltree.score.matching import Matcher
from sqltree.score.overlap import rows_trained_on
from sqltree.store import models, records, results
from sqltree.store.store import Store


class ModelTest(ABC):
    """One model's test on one table. A kind says how its rows are counted."""

    def __init__(self, database: Database, model: Model, options: Test) -> None:
        """Checks the options against the model and the table."""
        self.database, self.model, self.options = database, model, options
        self.gates = gates = Gates(options)
        self.notices: list[Notice] = []
        self.row_notices: list[Notice] = []
        """What `count_outcomes` last found in the rows."""
        gates.check_fit(model)
        needs_target = bool(
            gates.need_outcomes or options.audit or options.listed or not gates.need_leaf_sizes
        )
        with database.session() as session:
            self.relation = relation = session.relation(options.table)
            names = list(model.inputs)
            if needs_target or relation.find(model.target.name):
                names.append(model.target.name)
            rows = selection(session, relation, options.where)
            self.selected, columns = Matcher(session, relation, model).match(rows, names)
            self.compiler = Compiler(session.dialect, columns)
            self.weighting = RowWeights.for_rerun(relation, options, model)
            self.facts = facts_of(session, relation)
        self.target = columns.get(model.target.name)

    @property
    @abstractmethod
    def trained_groups(self) -> Sequence[TrainedGroup]:
        """The leaves, or what takes their place."""

    @abstractmethod
    def count_rows(self, snapshot: Snapshot, rows: Rows) -> RowsByLeaf:
        """The rows in each of those, whatever their outcome."""

    @abstractmethod
    def count_outcomes(
        self, snapshot: Snapshot, rows: Rows, target: Column, weight: Sql | None
    ) -> tuple[LeafCounts, float | None]:
        """The outcomes in each of those, and the AUC if it does not follow from them."""

    @abstractmethod
    def gives_training_counts(
        self, snapshot: Snapshot, rows: Rows, target: Column, known: LeafCounts | None
    ) -> bool:
        """Whether the rows fall as the training rows did. They may have been counted already."""

    @abstractmethod
    def result(self, test: StoredTest) -> StoredTestResult: ...

    def run(self, store: Store) -> TestResult:
        """Raises GateError, with the result in it, if a gate fails."""
        model, gates, table = self.model, self.gates, self.options.table
        store.prepare()
        count = partial(self._count, is_imported=models.was_imported(store, model))
        with blaming_where(self.options.where):
            test, sizes, left_out = with_snapshot(self.database, count)
        with_outcome = test.observed.n if test else 0
        judged = sizes.n if sizes and not gates.need_outcomes else with_outcome
        if gates.limits and not judged:
            raise no_rows_error(model, table, gates)
        verdicts = list(gates.on_group_sizes(model, self.trained_groups, sizes)) if sizes else []
        verdicts += gates.on_rows(judged)
        if sizes and not with_outcome:
            figures: dict[str, float | None] = {"n": sizes.n}
            return DriftResult(
                model=model, table=table, headline=figures, gates=verdicts, notices=left_out
            ).gated()
        assert test, "Without a target there are only sizes."
        check_outcomes(model, test.observed)
        result = self.result(test)
        moved = moved_leaves(model, result.leaf_results)
        judged_figures = result.gate_figures()
        verdicts[:0] = gates.on_outcomes(judged_figures, test.observed, moved, result.leaf_p_values)
        stored = results.save(store, model, test, result.headline, result.leaf_results)
        return replace(result, stored=stored, gates=verdicts).gated()

    def _count(
        self, snapshot: Snapshot, is_imported: bool
    ) -> tuple[StoredTest | None, RowsByLeaf | None, list[Notice]]:
        """The outcomes and the sizes, where each is needed, and the notices of who is left out."""
        dialect, target = snapshot.dialect, self.target
        weights = self.weighting.checked(snapshot, self.selected, target)
        checkpoint = Checkpoint.of(dialect, self.relation)
        # With gates, having no rows to judge is their failure.
        rows, absent = checkpoint.narrowed(
            snapshot, weights.applied(dialect, self.selected), may_be_empty=bool(self.gates.limits)
        )
        selected = self.selected.where(*checkpoint.excluding(absent))
        left_out = [
            *unmarked_notices(self.relation.columns, "The tested table"),
            *absent.notices("The test left out"),
        ]
        sizes = None
        if self.gates.need_leaf_sizes and not (sizes := self.count_rows(snapshot, rows)).n:
            raise no_rows_error(self.model, self.options.table, self.gates)
        if target is None:
            return None, sizes, left_out
        notices = *collapse_notices(snapshot, rows, self.facts, target), *left_out, *self.notices
        observed, auc = self.count_outcomes(snapshot, rows, target, weights.share(dialect))

        def weighed(some: Rows) -> Rows:
            return rows if some is selected else weights.applied(dialect, some)

        def is_as_trained(some: Rows) -> bool:
            known = observed if some is rows else None
            return self.gives_training_counts(snapshot, some, target, known)

        trained_on = None
        if observed.n and not is_imported:
            trained_on = rows_trained_on(
                self.database,
                snapshot,
                self.model,
                self.relation,
                selected,
                is_as_trained,
                weighed,
            )
        test = StoredTest(
            tested_at=records.now(),
            table=self.options.table,
            where=self.options.where,
            observed=observed,
            auc=auc,
            rows_trained_on=trained_on,
            notices=(*notices, *self.row_notices),
        )
        return test, sizes, left_out


def check_outcomes(model: Model, observed: LeafCounts) -> None:
    """Raises InputError if no row has an outcome, or some have one that cannot be judged."""
    target, known = model.target.name, model.outcome.labels
    if not observed.n:
        cause = f"'{target}' is missing in all of them" if observed.skipped else "none is selected"
        raise InputError(f"There are no rows to test on: {cause}. Check the table and --where.")
    # Counting 'Y' as a failure because training said 'yes' would be a wrong result.
    if model.outcome.positive is not None and (unknown := observed.labels[len(known) :]):
        raise InputError(
            f"'{target}' holds {', '.join(unknown[:5])} here, but {model.reference} knows only "
            f"{' and '.join(known)}. Leave those rows out with --where, or train with --positive "
            "to count every other value as negative."
        )
