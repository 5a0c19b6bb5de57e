"""MySQL's option file, ~/.my.cnf, read as the mysql client reads it.

The driver's own reader knows neither comments, escapes nor includes, and would take a socket from
the file and ignore the URL's host.
"""

import os
import re
import stat
from collections.abc import Iterator
from pathlib import Path

import sqlalchemy as sa

from sqltree.errors import InputError

_GROUPS = {"client", "mysql", "client-server", "client-mariadb"}
_LOCAL = {"localhost", "127.0.0.1", "::1"}
_DEEPEST_INCLUDE = 10
_ESCAPES = {"b": "\b", "t": "\t", "n": "\n", "r": "\r", "s": " ", "\\": "\\", "'": "'", '"': '"'}
# A # inside quotes starts no comment, even where the quotes are never closed.
_BEFORE_COMMENT = re.compile(r"""(?:[^#'"]|(['"])(?:\\.|(?!\1).)*+\1?)*+""")


def options_for(url: sa.URL) -> dict[str, str]:
    """The client's options, unless the file names another host."""
    options = client_options(Path.home() / ".my.cnf")
    hosts = {options.get("host", url.host), url.host}
    return options if len(hosts) == 1 or hosts <= _LOCAL else {}


def client_options(path: Path) -> dict[str, str]:
    """The client's options in the file, by names written with hyphens.

    The last of a name counts, and one without a value is empty.
    """
    return dict(_options(path, 0))


def _options(path: Path, depth: int) -> Iterator[tuple[str, str]]:
    group = ""
    for number, line in enumerate(map(str.strip, _lines(path)), 1):
        if include := re.match(r"!include(dir)?\s+(.+)", line):
            named = Path(include[2])
            for included in sorted(named.glob("*.cnf")) if include[1] else [named]:
                if depth < _DEEPEST_INCLUDE:
                    yield from _options(included, depth + 1)
        elif not line or line[0] in "#;!":
            continue
        elif heading := re.match(r"\[([^\]]+)\]", line):
            group = heading[1].rstrip().lower()
        elif line[0] == "[" or not group:
            # Quoting the line might show the password.
            raise InputError(f"{path}, line {number}: expected a group, such as [client].")
        elif group in _GROUPS and (setting := _BEFORE_COMMENT.match(line)):
            name, _, value = setting[0].partition("=")
            yield name.strip().replace("_", "-").removeprefix("loose-"), _unquoted(value.strip())


def _lines(path: Path) -> list[str]:
    """The file's lines. As for the client, there are none if anyone may write to it."""
    try:
        if os.name == "posix" and path.stat().st_mode & stat.S_IWOTH:
            return []
        return path.read_text("utf-8-sig", "surrogateescape").split("\n")
    except OSError:
        return []


def _unquoted(value: str) -> str:
    if len(value) > 1 and value[0] == value[-1] and value[0] in "'\"":
        value = value[1:-1]
    return re.sub(r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[0]), value)
