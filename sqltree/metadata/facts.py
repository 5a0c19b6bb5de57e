"""The facts about a table, kept beside it so that whoever reads its schema can use them."""

import json
from collections import Counter
from contextlib import suppress
from dataclasses import asdict, fields, replace

from sqltree.db.engines.catalog import catalog_of
from sqltree.db.engines.table_changes import Shape
from sqltree.db.publishing.ownership import is_ours, may_read
from sqltree.db.relations import Relation, TableName
from sqltree.db.session import Session
from sqltree.db.side_tables import SideTable
from sqltree.errors import BadStatementError, DatabaseError
from sqltree.model.facts import REACHED_CHECKPOINT, Cohort, Entry, Facts, Timing
from sqltree.model.notices import Notice


class FactsTable(SideTable):
    """The table sqltree_facts, as it holds the facts of one table.

    Call `prepare`, then give `write` to `Contents.record` and `settle` to `Contents.settle`.
    """

    name = "sqltree_facts"
    purpose = "the record of what tables mean"

    def _shape(self) -> Shape:
        long_text = self._session.dialect.text_type(10**7)
        return [("table_key", "VARCHAR(64)"), ("table_name", "TEXT"), ("facts", long_text)]

    def write(self, facts: Facts) -> None:
        """Replaces the table's facts."""
        stored = {name: value for name, value in asdict(facts).items() if name != "notices"}
        # JSON's escapes keep the words whole in a database of any encoding.
        texts = (self._key, self._table.name, json.dumps(stored))
        values = ", ".join(map(self._session.dialect.string, texts))
        self.clear()
        self._session.run(f"INSERT INTO {self._quoted} VALUES ({values})")

    def read(self) -> tuple[Facts | None, dict[str, Facts]]:
        """The table's own facts, and those of all the tables in its schema by their names."""
        query = f"SELECT table_key, table_name, facts FROM {self._quoted} ORDER BY 1"
        with self._session.reading():
            rows = self._session.rows(query)
        found = {key: _parsed(text) for key, _, text in rows}
        spare = self._table.spare("new")
        # A run that was killed after its RENAME has left them under the spare name.
        pending = found.pop(self._key_of(spare), None)
        own = pending if pending and not self._session.describe(spare) else found.get(self._key)
        return own, {name: found[key] for key, name, _ in rows if key in found}


def own_facts(session: Session, table: TableName) -> Facts | None:
    """The facts kept under a name, even if its table was dropped.

    None if there are none, or if the account may not read them.
    """
    kept = FactsTable(session, table)
    with suppress(DatabaseError):
        return kept.read()[0] if kept.exists else None
    return None


def facts_of(session: Session, relation: Relation) -> Facts:
    """The facts that hold for a table or view: its own, or those of a cohort that it copies."""
    table = FactsTable(session, relation.name)
    try:
        own, every = table.read() if table.exists or _is_cohort(session, relation) else (None, {})
    except DatabaseError as error:
        own, every = None, {}
        if not isinstance(error, BadStatementError) and _is_cohort(session, relation):
            raise DatabaseError(
                f"Cannot read {table.name}, which says what to audit in '{relation.name}' and "
                f"which of its cohorts collapse: {error}\nAsk for SELECT on {table.name}. If there "
                "is no such table yet, run 'sqltree cohort' again first."
            ) from None
    if own and not relation.is_view and all(map(relation.find, own.key)):
        return _limited_to(own, relation)
    if _is_cohort(session, relation):
        text = (
            f"Nothing is on record about '{relation.name}', so its cohorts are not checked for "
            "a collapse."
        )
        return Facts(notices=[Notice(text, advice="Run 'sqltree cohort' again.", is_warning=True)])
    inherited = _inherited(list(every.values()), relation)
    return _with_inherited_activity(inherited, session, every, relation)


def _is_cohort(session: Session, relation: Relation) -> bool:
    """Whether `sqltree cohort` made this table."""
    return bool(relation.find(REACHED_CHECKPOINT)) and is_ours(
        catalog_of(session), "cohort", relation
    )


def _inherited(every: list[Facts], relation: Relation) -> Facts:
    """The audits and collapses of the cohorts whose key and year a relation has.

    A view or a copy of a cohort keeps these safeguards. Its wording might not be true there.
    """
    parents = [
        _limited_to(facts, relation)
        for facts in every
        if facts.year and all(map(relation.find, [facts.year, *facts.key]))
    ]
    audit = tuple(dict.fromkeys(name for parent in parents for name in parent.audit))
    checked = [parent for parent in parents if parent.cohorts and parent.outcome]
    if not checked:
        return Facts(audit=audit)
    first = checked[0]
    alike = (parent for parent in checked if parent.institution == first.institution)
    collapsed = [cohort for parent in alike for cohort in parent.cohorts if cohort.collapse]
    # A copy does not say which cohort it is of, so their timings must agree.
    timing = first.timing if all(parent.timing == first.timing for parent in checked) else None
    if any(parent.terms_per_year != first.terms_per_year for parent in checked):
        first = replace(first, terms_per_year=None)
    return replace(
        first, description="", codebook={}, key=(), audit=audit, cohorts=collapsed, timing=timing
    )


def _with_inherited_activity(
    facts: Facts, session: Session, every: dict[str, Facts], relation: Relation
) -> Facts:
    """The facts, with those of the tables from `activity` whose columns a relation has.

    Only a view takes their cuts, since nothing tells which table a copy was made from, or when.
    """
    limited = {name: _limited_to(parent, relation) for name, parent in every.items()}
    parents = {name: parent for name, parent in limited.items() if parent.as_of}
    cuts = {
        cut
        for name, parent in parents.items()
        if relation.is_view and may_read(catalog_of(session), relation, [TableName(name)])
        for cut in parent.as_of.items()
    }
    cuts_per_column = Counter(column for column, _ in cuts)
    return replace(
        facts,
        as_of={column: cut for column, cut in sorted(cuts) if cuts_per_column[column] == 1},
        endings=sorted({name for parent in parents.values() for name in parent.endings}),
    )


def _limited_to(facts: Facts, relation: Relation) -> Facts:
    """The facts, without those about columns that the relation lacks."""
    find = relation.find
    facts = replace(
        facts,
        codebook={name: entry for name, entry in facts.codebook.items() if find(name)},
        audit=[column.name for name in facts.audit if (column := find(name))],
        as_of={column.name: cut for name, cut in facts.as_of.items() if (column := find(name))},
        endings=[column.name for name in facts.endings if (column := find(name))],
        outcome=facts.outcome if find(facts.outcome or "") else None,
    )
    if all(map(find, filter(None, [facts.institution, facts.year]))):
        return facts
    return replace(facts, description="", institution=None, year=None, cohorts=())


def _parsed(text: str) -> Facts:
    """Facts from their JSON. Any fields that a later release added are passed over."""
    given = json.loads(text)
    facts = Facts(**{f.name: given[f.name] for f in fields(Facts) if f.name in given})
    return replace(
        facts,
        codebook={
            name: Entry(**{f.name: entry[f.name] for f in fields(Entry) if f.name in entry})
            for name, entry in given["codebook"].items()
        },
        cohorts=[Cohort(*row[: len(Cohort._fields)]) for row in given["cohorts"]],
        timing=Timing(*given["timing"][: len(Timing._fields)]) if given.get("timing") else None,
    )
