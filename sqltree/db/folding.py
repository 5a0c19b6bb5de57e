"""Text as a key to group or sort by, where letter case and surrounding blanks do not count."""

from sqltree.db.engines.spelling import Sql
from sqltree.db.fetched import as_text
from sqltree.db.session import Session
from sqltree.db.snapshot import Rows
from sqltree.model.columns import Column


def folded_text(session: Session, rows: Rows, column: Column) -> Sql:
    """SQL for what `values.fold` makes of a text column, in these rows.

    An engine's LOWER and TRIM miss many characters, so one scan finds those that need folding by
    name. The session must be reading.
    """
    characters: set[str] = set()
    for batch in session.stream(rows.select(session.dialect.text_key(column)).distinct()):
        characters.update(*(as_text(text) for (text,) in batch if text is not None))
    return session.dialect.folded(column, "".join(sorted(characters)))
