"""Reading a TOML file of settings."""

import re
import tomllib
from pathlib import Path
from typing import Any

from sqltree.errors import InputError

_LARGEST = 1_000_000
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_ADVICE = {
    "\\": " Put a path with backslashes in single quotes, or write it with / in their place.",
    "\u201c\u201d\u2018\u2019": " Use straight quotes in place of the curly ones.",
}


def read_toml(path: Path) -> dict[str, Any]:
    """The file's contents. A fault in it raises InputError, with advice for the usual ones."""
    try:
        if path.stat().st_size > _LARGEST:
            raise InputError(f"{path} is over {_LARGEST:,} bytes, so it is not a settings file.")
        # Text that was pasted from a page or a chat has hard spaces, or a fence around it.
        text = _FENCE.sub("", path.read_text("utf-8-sig").replace("\u00a0", " "))
        return tomllib.loads(text)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise InputError(f"{path} is not in UTF-8. Save it again with that encoding.") from None
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        found = re.search(r"line (\d+)", str(error))
        line = text.split("\n")[int(found[1]) - 1] if found else ""
        advice = "".join(words for marks, words in _ADVICE.items() if set(marks) & set(line))
        raise InputError(f"{path} is not valid TOML: {error}.{advice}") from None
