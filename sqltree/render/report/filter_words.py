"""A --where filter in words, if it is simple enough to be put truly."""

import re
from collections.abc import Iterable, Sequence

from sqltree.model.columns import Column
from sqltree.model.facts import COHORT_YEAR
from sqltree.model.values import Kind
from sqltree.model.wording import alternatives
from sqltree.render.report.phrases import Clause, rule_phrase, values_phrase

_VALUE = r"(?:-?\d+(?:\.\d+)?|'(?:[^']|'')*')"
_COMPARISON = re.compile(
    rf"""\s*(?P<name>\w+|"[^"]+"|`[^`]+`)\s*
    (?: (?P<operator>[<>!]=|<>|[<>=])\s*{_VALUE}
      | \s(?P<between>BETWEEN)\s+{_VALUE}\s+AND\s+{_VALUE}
      | \s(?P<among>(?:NOT\s+)?IN)\s*\(\s*{_VALUE}(?:\s*,\s*{_VALUE})*\s*\)
      | \s(?P<null>IS\s+(?:NOT\s+)?NULL)
    )(?:\s+AND\b|\s*\Z)""",
    re.IGNORECASE | re.VERBOSE,
)
_WORDS = {
    "=": "{}",
    "<>": "not {}",
    "!=": "not {}",
    "<": "under {}",
    "<=": "{} or less",
    ">": "over {}",
    ">=": "{} or more",
    "BETWEEN": "from {}",
    "IN": "{}",
    "NOT IN": "other than {}",
    "IS NULL": "not recorded",
    "IS NOT NULL": "recorded",
}
_ENTERED = "who entered"
_YEARS = {
    "=": "in {}",
    "IN": "in {}",
    "BETWEEN": "from {}",
    "<": "before {}",
    "<=": "in {} or earlier",
    ">": "after {}",
    ">=": "in {} or later",
}


def filter_words(where: str, columns: Iterable[Column]) -> str | None:
    """Reads comparisons of a column with constants, joined by AND. None for anything else."""
    named = {column.name.lower(): column for column in columns}
    clauses, position = [], 0
    while position < len(where):
        found = _COMPARISON.match(where, position)
        if not (found and (column := named.get(found["name"].strip('"`').lower()))):
            return None
        operator = " ".join(found[found.lastgroup or 0].upper().split())
        clauses.append(
            _clause(column, operator, re.findall(_VALUE, where[found.end("name") : found.end()]))
        )
        position = found.end()
    years = [clause.phrase for clause in clauses if clause.phrase.startswith(_ENTERED)]
    others = rule_phrase([clause for clause in clauses if clause.phrase not in years])
    if not years:
        return others
    return f"{others}{', and' if 'whose' in others else ''} {' and '.join(years)}".strip()


def _clause(column: Column, operator: str, literals: Sequence[str]) -> Clause:
    def listed(words: Sequence[str]) -> str:
        return " to ".join(words) if operator == "BETWEEN" else alternatives(words or [""])

    texts = [each[1:-1].replace("''", "'") if each[0] == "'" else each for each in literals]
    phrase = ""
    if column.name == COHORT_YEAR and operator in _YEARS:
        phrase = f"{_ENTERED} {_YEARS[operator].format(listed(texts))}"
    elif operator in ("=", "IN") and column.kind is Kind.TEXT:
        phrase = values_phrase(texts, column)
    quoted = [
        f"“{text}”" if each[0] == "'" else text for each, text in zip(literals, texts, strict=True)
    ]
    return Clause(column.label, _WORDS[operator].format(listed(quoted)), phrase)
