"""The columns that were measured too late to predict a target of some term."""

import re

from sqltree.db.relations import Relation
from sqltree.model.columns import Column
from sqltree.model.facts import AFTER_THE_OUTCOME, Facts

_OF_A_TERM = re.compile(r"(.+)_term_(\d+)", re.IGNORECASE)


def measured_too_late(relation: Relation, target: Column, facts: Facts) -> set[str]:
    """The columns measured in the target's term or later. A target of no term has none."""
    terms = _terms_measured(relation, facts)
    if target.name not in terms:
        return set()
    return {name for name, term in terms.items() if term >= terms[target.name]} - {target.name}


def known_after_entry(relation: Relation, facts: Facts) -> set[str]:
    """The columns that were measured in some term, where their names or the facts tell."""
    return set(_terms_measured(relation, facts))


def _terms_measured(relation: Relation, facts: Facts) -> dict[str, int]:
    """The last term that each column knows of, where its name or the table's facts tell.

    A name such as `gpa_term_2` tells in any table, and `gpa` beside that is the figure to date.
    """
    named = [found for column in relation.columns if (found := _OF_A_TERM.fullmatch(column.name))]
    checkpoint = max((int(found[2]) for found in named), default=1)
    to_date = [*(found[1] for found in named if checkpoint > 1), *facts.since_entry]
    later = [*filter(None, [facts.outcome]), *AFTER_THE_OUTCOME]
    terms = {
        **dict.fromkeys(to_date, checkpoint),
        **{found[0]: int(found[2]) for found in named},
        **dict.fromkeys(later, checkpoint + 1),
    }
    return {column.name: term for name, term in terms.items() if (column := relation.find(name))}
