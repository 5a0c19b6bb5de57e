"""A CREATE TABLE statement as an engine shows it, split into columns, constraints and options."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

_COMMENTS = r"--[^\n]*|/\*.*?\*/"
_NAMES = r'"(?:[^"]|"")*"|`(?:[^`]|``)*`'
_AFTER_TYPE = re.compile(
    r"(?i)(as|auto_increment|check|collate|comment|constraint|default|generated|invisible|not|null"
    r"|primary|references|unique)$|--|/\*"
)


@dataclass(frozen=True)
class ColumnClause:
    """A column's definition in CREATE TABLE: its name, its type, and all that follows."""

    name: str
    """The column's name as the statement writes it, with any quotes and comments."""
    type: str
    rest: str

    def __str__(self) -> str:
        return f"{self.name} {self.type} {self.rest}"


@dataclass(frozen=True)
class CreateStatement:
    """The parts of a CREATE TABLE statement, each as the engine wrote it."""

    columns: dict[str, ColumnClause]
    constraints: list[str]
    options: str


def parse(sql: str, columns: Iterable[str], escapes: bool = False) -> CreateStatement:
    """Split a CREATE TABLE statement, given the names of its columns.

    With `escapes`, a backslash in a string escapes the next character.
    """
    string = r"'(?:[^'\\]|\\.|'')*'" if escapes else r"'(?:[^']|'')*'"
    tokens = re.findall(rf"(?s){_COMMENTS}|{_NAMES}|{string}|\[[^\]]*\]|[\w$]+|\s+|.", sql)
    rest = iter(tokens[tokens.index("(") + 1 :])
    waiting = {name.lower(): name for name in columns}
    found, constraints = {}, []
    for clause in _clauses(rest):
        words = [i for i, token in enumerate(clause) if not re.match(rf"\s|{_COMMENTS}", token)]
        if not words:
            continue
        first = words[0]
        if (name := waiting.pop(_unquoted(clause[first]).lower(), None)) is None:
            constraints.append("".join(clause).strip(" "))
            continue
        after = range(first + 1, len(clause))
        end = next((i for i in after if _AFTER_TYPE.match(clause[i])), len(clause))
        found[name] = ColumnClause(
            "".join(clause[: first + 1]).lstrip(),
            "".join(clause[first + 1 : end]).strip(),
            "".join(clause[end:]).strip(" "),
        )
    return CreateStatement(found, constraints, "".join(rest).strip().removesuffix(";"))


def mentions(sql: str, name: str) -> bool:
    """Whether the name occurs in the SQL as a whole word, quoted or not."""
    spellings = {name, name.replace('"', '""'), name.replace("`", "``")}
    return bool(re.search(rf"(?i)(?<!\w)({'|'.join(map(re.escape, spellings))})(?!\w)", sql))


def _clauses(tokens: Iterator[str]) -> Iterator[list[str]]:
    """The tokens of each clause between commas, up to the closing bracket.

    Whatever is in brackets within a clause is one token.
    """
    clause: list[str] = []
    for token in tokens:
        if token in ",)":
            yield clause
            if token == ")":
                return
            clause = []
        elif token == "(":
            clause.append(f"({','.join(map(''.join, _clauses(tokens)))})")
        else:
            clause.append(token)


def _unquoted(token: str) -> str:
    return token[1:-1].replace(token[0] * 2, token[0]) if token[0] in "\"`'[" else token
