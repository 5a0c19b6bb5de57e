"""The name of each group's file, for an output whose name has {per} in it."""

import hashlib
import re
import unicodedata
from pathlib import Path

from sqltree.model.values import fold
from sqltree.options.models import PER

_MISSING = "(none)"
_LONGEST = 40
_DIGEST_CHARACTERS = 10
_PUNCTUATION = " .,'&+_-"
_DEVICE = re.compile(r"(con|prn|aux|nul|(com|lpt)\d) *(\.|$)", re.IGNORECASE)


def group_path(pattern: Path, group: str | None) -> Path:
    """The file of the group with this value of --per. It is in the pattern's own folder."""
    return pattern.with_name(pattern.name.replace(PER, _name_part(group)))


def _name_part(group: str | None) -> str:
    """The value if it is safe in a file's name on every system, or else its like and a digest.

    The name depends on this value alone, so it is the same every night. Two groups cannot share
    one, since a safe value has no brackets or tilde.
    """
    if group is None:
        return _MISSING
    if _is_safe(group):
        return group
    plain = unicodedata.normalize("NFKC", group)
    likeness = "".join(letter if letter.isalnum() else "_" for letter in plain)[:_LONGEST]
    digest = hashlib.sha256(fold(group).encode(errors="surrogatepass")).hexdigest()
    return f"{likeness}~{digest[:_DIGEST_CHARACTERS]}"


def _is_safe(group: str) -> bool:
    # Windows and macOS take some different texts for one name, such as "ß" and "ss".
    has_one_spelling = unicodedata.normalize("NFKC", group.upper().casefold()) == fold(group)
    return (
        len(group) <= _LONGEST
        and all(letter.isalnum() or letter in _PUNCTUATION for letter in group)
        and group[0].isalnum()
        and group[-1] not in ". "
        and not _DEVICE.match(group)
        and has_one_spelling
    )
