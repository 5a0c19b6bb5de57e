"""Finding out what MySQL's and MariaDB's catalogues hide from an account of limited rights."""

import re

from sqltree.db.engines.catalog import HiddenActions
from sqltree.db.relations import TableName
from sqltree.db.session import Session
from sqltree.errors import DatabaseError

# The bits of a foreign key's type in InnoDB's dictionary, for CASCADE and for SET NULL.
_CHANGES_ON_DELETE = 0b0011
_CHANGES_ON_UPDATE = 0b1100

_NAME = r"\*|`(?:[^`]|``)*`|\"(?:[^\"]|\"\")*\"|[\w$%\\]+"
_GRANT = re.compile(rf"(GRANT|REVOKE) (.*?) ON ({_NAME})\.({_NAME}) (?:TO|FROM) ")


def sees_triggers(session: Session, table: TableName) -> bool:
    """Whether the account has the TRIGGER privilege on the table, without which none is listed."""
    database = table.schema or session.value("SELECT DATABASE()")
    on_server = on_table = False
    on_database = []
    for (line,) in session.rows("SHOW GRANTS"):
        if not (grant := _GRANT.match(line)):
            continue
        verb, privileges, schema, name = grant[1], grant[2], *map(_unquoted, grant.group(3, 4))
        without_columns = re.sub(r"\(.*?\)", "", privileges)
        has_trigger = bool(re.search(r"\b(ALL PRIVILEGES|TRIGGER)\b", without_columns))
        if verb == "REVOKE":
            # A partial revoke, which is listed after the grant that it limits.
            on_server &= not (has_trigger and schema == database)
        elif grant[3] == "*":
            on_server |= has_trigger
        elif grant[4] != "*":
            on_table |= has_trigger and (schema, name) == (database, table.name)
        elif _is_like(database, schema):
            on_database.append(has_trigger)
    # Of several patterns that match a database, the server applies only one.
    return on_server or on_table or (bool(on_database) and all(on_database))


def _unquoted(name: str) -> str:
    return name[1:-1].replace(name[0] * 2, name[0]) if name[0] in '`"' else name


def _is_like(name: str, pattern: str) -> bool:
    """Whether a database's name matches the pattern of a grant."""
    wildcards = {"%": ".*", "_": "."}
    parts = (wildcards.get(part) or re.escape(part[-1]) for part in re.findall(r"\\?.", pattern))
    return bool(re.fullmatch("".join(parts), name))


def hidden_actions(session: Session, table: TableName) -> HiddenActions:
    """The CASCADE and SET NULL actions on the table, of foreign keys that are not listed."""
    table = TableName(table.name, table.schema or session.value("SELECT DATABASE()"))
    try:
        return _from_dictionary(session, table)
    except DatabaseError:
        return _from_trials(session, table)


def _from_dictionary(session: Session, table: TableName) -> HiddenActions:
    """The hidden actions by InnoDB's list of foreign keys, which on MariaDB needs PROCESS."""
    is_mariadb, string = session.dialect.name == "mariadb", session.dialect.string
    dictionary = "information_schema." + ("innodb_sys_foreign" if is_mariadb else "innodb_foreign")

    def path(schema: str, name: str) -> str:
        # MariaDB spells names as it does in the names of files.
        charset = "filename" if is_mariadb else "utf8mb4"
        parts = (f"CAST(CONVERT({part} USING {charset}) AS BINARY)" for part in (schema, name))
        return "CONCAT({}, '/', {})".format(*parts)

    stored = session.rows(
        f"SELECT {path('table_schema', 'table_name')} FROM information_schema.tables "
        f"WHERE table_schema = {string(str(table.schema))} AND table_name = {string(table.name)}"
    )
    keys = session.rows(
        f"SELECT CAST(k.for_name AS BINARY), k.type, c.ref_col_name FROM {dictionary} k "
        f"JOIN {dictionary}_cols c ON CAST(c.id AS BINARY) = CAST(k.id AS BINARY) "
        f"WHERE CAST(k.ref_name AS BINARY) = X'{stored[0][0].hex()}'"
    )
    if not keys:
        return HiddenActions()
    listed = session.rows(
        f"SELECT {path('table_schema', 'table_name')} FROM information_schema.key_column_usage "
        f"WHERE referenced_table_schema = {string(str(table.schema))} "
        f"AND referenced_table_name = {string(table.name)}"
    )
    hidden = [(bits, column) for child, bits, column in keys if (child,) not in listed]
    return HiddenActions(
        on_delete=any(bits & _CHANGES_ON_DELETE for bits, _ in hidden),
        on_update=frozenset(column for bits, column in hidden if bits & _CHANGES_ON_UPDATE),
        remedy="use an account that may read the tables that refer to it",
    )


def _from_trials(session: Session, table: TableName) -> HiddenActions:
    """The hidden actions as trial statements suggest them. In doubt, there is one."""
    name = session.dialect.quote_table(table)
    indexed = [row[4] for row in session.rows(f"SHOW INDEX FROM {name}") if row[4]]
    if not indexed:
        return HiddenActions()
    column = session.dialect.quote(indexed[0])

    def may_cascade(rule: str, statement: str) -> bool:
        # To plan a statement, MariaDB opens every table that its cascades could change.
        if session.dialect.name != "mariadb":
            return True
        return _tables_opened(session, statement) > 1 + len(_listed_cascades(session, table, rule))

    on_delete = may_cascade("delete_rule", f"DELETE FROM {name}")
    on_update = may_cascade("update_rule", f"UPDATE {name} SET {column} = {column}")
    # Triggers open tables too.
    if not ((on_delete or on_update) and _has_foreign_keys(session, name)):
        return HiddenActions()
    return HiddenActions(
        on_delete=on_delete,
        on_update=frozenset(indexed if on_update else ()),
        remedy="use an account that has PROCESS and may read the tables that refer to it",
    )


def _tables_opened(session: Session, statement: str) -> int:
    """How many tables the server opens to plan the statement."""

    def so_far() -> int:
        names = "'Table_open_cache_hits', 'Table_open_cache_misses'"
        counts = session.rows(f"SHOW SESSION STATUS WHERE variable_name IN ({names})")
        return sum(int(count) for _, count in counts)

    # The first time, the server may open its own tables of statistics.
    session.rows(f"EXPLAIN {statement} WHERE 1 = 0")
    before = so_far()
    session.rows(f"EXPLAIN {statement} WHERE 1 = 0")
    return so_far() - before


def _listed_cascades(session: Session, table: TableName, rule: str) -> set[TableName]:
    """The tables that a change of this one can reach by foreign keys that the account sees."""
    edges = session.rows(
        "SELECT referenced_table_name, unique_constraint_schema, table_name, constraint_schema "
        f"FROM information_schema.referential_constraints WHERE {rule} IN ('CASCADE', 'SET NULL')"
    )
    reached: set[TableName] = set()
    parents = {table}
    while parents:
        children = {TableName(*edge[2:]) for edge in edges if TableName(*edge[:2]) in parents}
        parents = children - reached
        reached |= children
    return reached


def _has_foreign_keys(session: Session, name: str) -> bool:
    """Whether the table is at either end of any foreign key.

    No table can change its engine in place, so the statement always fails and changes nothing.
    A foreign key is the server's first objection, and the algorithm its second.
    """
    try:
        session.run(f"ALTER TABLE {name} ENGINE = MEMORY, ALGORITHM = INPLACE")
    except DatabaseError as error:
        return "ALGORITHM=INPLACE" not in str(error)
    return True
