"""A --where filter in words, if it is simple enough to be put truly."""

import re
from collections.abc import Iterable

from sqltree.model.columns import Column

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


def filter_words(where: str, columns: Iterable[Column]) -> str | None:
    """Reads comparisons of a column with constants, joined by AND. None for anything else."""
    named = {column.name.lower(): column for column in columns}
    parts, position = [], 0
    while position < len(where):
        found = _COMPARISON.match(where, position)
        if not (found and (column := named.get(found["name"].strip('"`').lower()))):
            return None
        operator = " ".join(found[found.lastgroup or 0].upper().split())
        values = [_value(v) for v in re.findall(_VALUE, where[found.end("name") : found.end()])]
        listed = (" to " if found["between"] else " or ").join(values)
        parts.append(f"whose {column.label} is {_WORDS[operator].format(listed)}")
        position = found.end()
    return " and ".join(parts)


def _value(literal: str) -> str:
    return "“{}”".format(literal[1:-1].replace("''", "'")) if literal[0] == "'" else literal
