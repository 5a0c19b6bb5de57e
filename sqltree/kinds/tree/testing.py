"""Testing: rerun a stored tree's rules on other rows, and store what came out."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from typing import NamedTuple

from sqltree.count.groups import crossed, groups_of
from sqltree.count.row_weights import RowWeights
from sqltree.db.compiler import Compiler
from sqltree.db.database import Database
from sqltree.db.relations import Relation
from sqltree.db.snapshot import Rows, Snapshot, blaming_where, selection, with_snapshot
from sqltree.errors import InputError
from sqltree.evaluate.evaluation import Evaluation
from sqltree.evaluate.gates import Gates
from sqltree.evaluate.means import MeanEvaluation
from sqltree.kinds.results import DriftResult, Tested, no_rows_error
from sqltree.kinds.tree.results import TestResult
from sqltree.metadata.facts import facts_of
from sqltree.metadata.population import collapse_notices
from sqltree.model.columns import Column
from sqltree.model.facts import AUDIT, Facts
from sqltree.model.model import Model
from sqltree.model.outcomes import Outcomes, RowsByLeaf, StoredTest
from sqltree.options.models import Test
from sqltree.score.lists import call_list
from sqltree.score.matching import Matcher
from sqltree.score.overlap import rows_trained_on
from sqltree.score.rerun import Rerun
from sqltree.score.writing import at_checkpoint
from sqltree.store import models, results
from sqltree.store.store import Store

log = logging.getLogger("sqltree")


Save = Callable[[Evaluation | MeanEvaluation], StoredTest]


class _Counted(NamedTuple):
    outcomes: Outcomes | None
    sizes: RowsByLeaf | None
    trained_on: int | None = None


@dataclass(frozen=True)
class TreeTest:
    model: Model
    options: Test

    def run(self, database: Database, store: Store) -> Tested:
        """Raises GateError, with the result in it, if a gate fails."""
        model, gates = self.model, Gates(self.options)
        gates.check_fit(model)
        outcomes, sizes, trained_on = self._count(database, store)
        with_outcome = outcomes.n if outcomes else 0
        judged = sizes.n if sizes and not gates.need_outcomes else with_outcome
        if gates.limits and not judged:
            raise no_rows_error(model, self.options.table, gates)
        verdicts = list(gates.on_leaf_sizes(model, sizes)) if sizes else []
        verdicts += gates.on_rows(judged)
        if sizes and not with_outcome:
            return DriftResult(model, self.options.table, sizes.n, verdicts).gated(model)
        outcomes = outcomes or Outcomes((), {})
        check_outcomes(model, outcomes)
        result = self.judged(outcomes, partial(self._save, store, trained_on))
        result.gates = [*result.gates, *verdicts]
        return result.gated(model)

    def judged(self, outcomes: Outcomes, save: Save) -> Tested:
        evaluation = Evaluation(self.model, outcomes)
        verdicts = list(Gates(self.options).on_outcomes(evaluation))
        return TestResult(self.model, save(evaluation), verdicts)

    def _count(self, database: Database, store: Store) -> _Counted:
        model, gates = self.model, Gates(self.options)
        with database.session() as session:
            relation = session.relation(self.options.table)
            needs_target = (
                gates.need_outcomes
                or self.options.audit
                or self.options.listed
                or not gates.need_leaf_sizes
            )
            has_target = needs_target or relation.find(model.target.name)
            names = [*model.tree.columns, *[model.target.name] * bool(has_target)]
            rows = selection(session, relation, self.options.where)
            selected, columns = Matcher(session, relation, model).match(rows, names)
            compiler = Compiler(session.dialect, columns)
            weighting = RowWeights.for_rerun(relation, self.options, model)
            target = columns.get(model.target.name)
            facts = facts_of(session, relation)
            audited = self._audited(relation, facts)
        store.prepare()
        is_imported = models.was_imported(store, model)

        def count(snapshot: Snapshot) -> _Counted:
            dialect, weights = snapshot.dialect, weighting.checked(snapshot, selected, target)
            rows, rerun = (
                weights.applied(dialect, selected),
                Rerun(model, compiler, weights.share(dialect)),
            )
            ready, _ = at_checkpoint(dialect, relation, rows)
            sizes = rerun.rows_by_leaf(snapshot, ready) if gates.need_leaf_sizes else None
            if sizes and not sizes.n:
                raise no_rows_error(model, self.options.table, gates)
            if target is None:
                return _Counted(None, sizes)
            for notice in collapse_notices(snapshot, rows, facts, target):
                log.warning("%s", notice)
            each = list(dict.fromkeys(chain.from_iterable(audited)))
            found = groups_of(snapshot, rows, [_as_trained(c, model) for c in each], banded=True)
            groups = [crossed([found[each.index(c)] for c in some]) for some in audited]
            whole = rerun.outcomes(snapshot, rows, target, groups)
            whole = replace(whole, call_list=call_list(model, self.options))
            if is_imported:
                return _Counted(whole, sizes)
            stored = {leaf.id: leaf.counts for leaf in model.tree.leaves}

            def weighed(some: Rows) -> Rows:
                return rows if some is selected else weights.applied(dialect, some)

            def is_as_stored(some: Rows) -> bool:
                found = whole if some is rows else rerun.outcomes(snapshot, some, target)
                return found.counts == stored

            trained_on = rows_trained_on(
                database, snapshot, model, relation, selected, is_as_stored, weighed
            )
            return _Counted(whole, sizes, trained_on)

        with blaming_where(self.options.where):
            return with_snapshot(database, count)

    def _audited(self, relation: Relation, facts: Facts) -> list[tuple[Column, ...]]:
        """Those asked for, and those that the cohort spec of either table wants in every test."""
        always = relation.names([*self.model.settings.get(AUDIT, "").split(","), *facts.audit])
        if absent := [name for name in always if not relation.find(name)]:
            log.warning("Not audited, since '%s' lacks it: %s.", relation.name, ", ".join(absent))
        names = [*relation.names(self.options.audit), *filter(relation.find, always)]
        parts = ([n] if relation.find(n) else map(str.strip, n.split("*")) for n in names)
        return list(dict.fromkeys(tuple(map(relation.column, some)) for some in parts))

    def _save(
        self, store: Store, trained_on: int | None, result: Evaluation | MeanEvaluation
    ) -> StoredTest:
        names = "node_id", "n", "rate", "p_value", "is_rejected"
        rows = ((i, n, rate, p, rejected) for i, _, _, _, n, rate, _, p, rejected in result.leaves)
        leaves = (dict(zip(names, row, strict=True)) for row in rows)
        found = result.outcomes, result.figures(), leaves, trained_on
        return results.save(store, self.model, self.options, *found)


def _as_trained(column: Column, model: Model) -> Column:
    """With the stand-ins for missing values that training was told of."""
    trained = model.column_named.get(column.name)
    same = trained and trained.kind is column.kind
    return replace(column, stand_ins=trained.stand_ins) if trained and same else column


def check_outcomes(model: Model, outcomes: Outcomes) -> None:
    target, known = model.target.name, model.classes.labels
    if not outcomes.n:
        cause = f"'{target}' is missing in all of them" if outcomes.skipped else "none is selected"
        raise InputError(f"There are no rows to test on: {cause}. Check the table and --where.")
    # Counting 'Y' as a failure because training said 'yes' would be a wrong result.
    if model.classes.positive is not None and (unknown := outcomes.labels[len(known) :]):
        raise InputError(
            f"'{target}' holds {', '.join(unknown[:5])} here, but {model.reference} knows only "
            f"{' and '.join(known)}. Leave those rows out with --where, or train with --positive "
            "to count every other value as negative."
        )
