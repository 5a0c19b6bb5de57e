"""PostgreSQL's catalogue. A table is altered in the transaction that replaces its rows."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from sqltree.db.engines.catalog import (
    PRIMARY_KEY,
    Attachment,
    Catalog,
    ForeignKey,
    Key,
    WorkTable,
    is_users,
)
from sqltree.db.engines.table_changes import Changes
from sqltree.db.relations import Relation, TableName


def _names(table: str, numbers: str) -> str:
    """SQL for the names of a table's columns, from an array of their numbers."""
    return f"""ARRAY(SELECT attname::text FROM unnest({numbers}) WITH ORDINALITY u (number, place)
        JOIN pg_attribute ON attrelid = {table} AND attnum = number ORDER BY place)"""


_KEYS = f"""
SELECT CASE WHEN indisunique AND indpred IS NULL AND indexprs IS NULL
            THEN {_names("indrelid", "(indkey::int2[])[0:indnkeyatts - 1]")} END
FROM pg_index WHERE indrelid = {{table}} AND (indisunique OR indisexclusion) AND indisvalid
ORDER BY indisprimary DESC, indexrelid
"""
# A foreign key may name one partition. The copies that the server makes of a key for each
# partition count only when a partition itself is written.
_REFERRERS = f"""
WITH parts AS (SELECT {{table}} AS relid UNION SELECT relid FROM pg_partition_tree({{table}})),
     keys AS (SELECT * FROM pg_constraint WHERE confrelid IN (SELECT relid FROM parts))
SELECT relname, nspname, {_names("conrelid", "conkey")}, {_names("confrelid", "confkey")},
       conrelid IN (SELECT relid FROM parts)
FROM keys JOIN pg_class c ON c.oid = conrelid JOIN pg_namespace n ON n.oid = relnamespace
WHERE conparentid NOT IN (SELECT oid FROM keys)
"""
_RELATIVES = """
WITH RECURSIVE
  above AS (SELECT {table}::oid AS id UNION SELECT inhparent FROM pg_inherits, above
            WHERE inhrelid = id),
  below AS (SELECT {table}::oid AS id UNION SELECT inhrelid FROM pg_inherits, below
            WHERE inhparent = id)
SELECT relname, nspname FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
WHERE c.oid <> {table} AND c.oid IN (TABLE above UNION TABLE below)
"""
# The tables that inherit from it. Its partitions are not among them, since their rows are its own.
_HEIRS = """
SELECT inhrelid::regclass::text FROM pg_inherits JOIN pg_class ON oid = inhrelid
WHERE inhparent = {table} AND NOT relispartition ORDER BY 1
"""
# The three lowest bits of a trigger's type stand for FOR EACH ROW, BEFORE and INSERT.
_REDIRECTS_INSERTS = """
SELECT FROM pg_trigger WHERE tgrelid = {table} AND tgtype & 7 = 7
UNION ALL SELECT FROM pg_rewrite WHERE ev_class = {table} AND ev_type = '3' AND is_instead
"""
_COLUMNS = """
SELECT attname, col_description(attrelid, attnum), attacl IS NOT NULL, attnotnull,
       atthasdef OR attidentity <> '' OR typdefault IS NOT NULL, attgenerated <> '',
       typtype = 'd' OR attcollation <> typcollation OR attoptions IS NOT NULL
FROM pg_attribute JOIN pg_type t ON t.oid = atttypid
WHERE attrelid = {table} AND attnum > 0 AND NOT attisdropped ORDER BY attnum
"""
# From version 18, NOT NULL is a constraint too. It is reported with its column.
_DEPENDENTS = f"""
SELECT CASE WHEN k.contype = 'p' THEN '{PRIMARY_KEY}'
            WHEN r.oid IS NOT NULL THEN 'the view ' || r.ev_class::regclass
            ELSE 'the ' || pg_describe_object(classid, objid, 0) END, attname
FROM pg_depend
LEFT JOIN pg_constraint k ON classid = 'pg_constraint'::regclass AND k.oid = objid
LEFT JOIN pg_rewrite r ON classid = 'pg_rewrite'::regclass AND r.oid = objid
LEFT JOIN pg_attribute ON attrelid = refobjid AND attnum = refobjsubid
WHERE refclassid = 'pg_class'::regclass AND refobjid = {{table}}
  AND (deptype <> 'i' OR refobjsubid > 0) AND k.contype IS DISTINCT FROM 'n'
  AND r.rulename || r.ev_class IS DISTINCT FROM '_RETURN' || refobjid
"""
_SETTINGS = {
    "its grants": "relacl IS NOT NULL",
    "its owner": "pg_get_userbyid(relowner) <> current_user",
    "row-level security": "relrowsecurity OR relforcerowsecurity",
    "its options": "reloptions IS NOT NULL OR relpersistence <> 'p' "
    "OR relreplident NOT IN ('d', 'n') OR reltablespace <> 0",
    "its partitioning": "relkind = 'p' OR EXISTS (SELECT FROM pg_inherits WHERE inhrelid = c.oid)",
    "its kind": "relkind IN ('m', 'f')",
}


class PostgreSQLCatalog(Catalog):
    """Publishes to PostgreSQL."""

    insert_option = "OVERRIDING SYSTEM VALUE"

    def definition(self, relation: Relation) -> str:
        if relation.is_view:
            return str(self._about(relation.name, "SELECT pg_get_viewdef({table})")[0][0])
        return " ".join(filter(None, self.comments(relation.name).values()))

    def comments(self, table: TableName) -> dict[str | None, str | None]:
        columns = {name: comment for name, comment, *_ in self._about(table, _COLUMNS)}
        return {None: self._comment(table), **columns}

    def attachments(self, relation: Relation) -> Iterator[Attachment]:
        table = relation.name
        for words, column in self._about(table, _DEPENDENTS):
            yield Attachment(words, frozenset(filter(None, [column])))
        tests = ", ".join(_SETTINGS.values())
        (found,) = self._about(table, f"SELECT {tests} FROM pg_class c WHERE oid = {{table}}")
        yield from (Attachment(words) for words, has in zip(_SETTINGS, found, strict=True) if has)
        if is_users(self._comment(table)):
            yield Attachment("its comment")
        for name, comment, grants, not_null, _, _, settings in self._about(table, _COLUMNS):
            not_null = not_null and not relation.column(name).is_key
            own = {"comment": is_users(comment), "grants": grants, "NOT NULL": not_null}
            for what, has in (own | {"domain or collation": settings}).items():
                if has:
                    yield Attachment(f"the {what} of '{name}'", frozenset([name]))

    def views(self) -> Mapping[TableName, str]:
        found = self.session.rows(
            "SELECT relname, nspname, pg_get_viewdef(c.oid) FROM pg_class c "
            "JOIN pg_namespace n ON n.oid = relnamespace WHERE relkind IN ('v', 'm') "
            "AND nspname NOT IN ('pg_catalog', 'information_schema')"
        )
        return {TableName(name, schema): sql or "" for name, schema, sql in found}

    def unique_keys(self, table: TableName) -> list[Key]:
        return [tuple(names or ()) for (names,) in self._about(table, _KEYS)]

    def referrers(self, table: TableName) -> list[ForeignKey]:
        return [
            ForeignKey(TableName(name, schema), tuple(columns), tuple(referred), is_own)
            for name, schema, columns, referred, is_own in self._about(table, _REFERRERS)
        ]

    def relatives(self, table: TableName) -> list[TableName]:
        return [TableName(name, schema) for name, schema in self._about(table, _RELATIVES)]

    def own_rows(self, table: TableName) -> str:
        kind = self._about(table, "SELECT relkind::text FROM pg_class WHERE oid = {table}")
        is_partitioned = kind == [("p",)]
        return ("" if is_partitioned else "ONLY ") + self.quote_table(table)

    def obstacle(self, table: TableName, *, alters: bool, replaces_rows: bool) -> str | None:
        if not (heirs := self._about(table, _HEIRS)):
            return None
        inherits = f"'{heirs[0][0]}' inherits from '{table}'"
        if alters:
            return (
                f"{inherits}, so a change of its columns or key would change that table too. "
                "Nothing was changed. Alter the table yourself, or choose another name."
            )
        if replaces_rows and self._about(table, _REDIRECTS_INSERTS):
            return (
                f"{inherits}, whose trigger or rule may send new rows there, beside the old ones. "
                "Nothing was changed. Write to each table that inherits, or append."
            )
        return None

    def required_columns(self, relation: Relation) -> set[str]:
        return {row[0] for row in self._about(relation.name, _COLUMNS) if row[3]}

    def computed_columns(self, relation: Relation) -> dict[str, bool]:
        return {row[0]: row[5] for row in self._about(relation.name, _COLUMNS) if row[4]}

    def work_table(self, wanted: WorkTable) -> TableName:
        if self.session.value("SELECT has_database_privilege(current_database(), 'TEMP')"):
            return super().work_table(wanted)
        body = self.body(wanted.shape, wanted.key, "UNIQUE")
        self.session.run(f"CREATE UNLOGGED TABLE {self.quote_table(wanted.name)} ({body})")
        return wanted.name

    @contextmanager
    def altering(self, old: Relation, changes: Changes) -> Iterator[None]:
        def retype(name: str, native_type: str) -> str:
            column = self.quote(name)
            return f"ALTER {column} TYPE {native_type} USING {column}::text::{native_type}"

        before = [f"DROP {self.quote(column.name)}" for column in changes.dropped]
        before += [f"ADD {self.quote(c.name)} {c.native_type}" for c in changes.added]
        after = [f"ADD PRIMARY KEY ({self.listed(changes.key)})"] if changes.key else []
        for had, wanted in changes.retyped:
            interim = self.interim_type(had, wanted)
            if had.kind is wanted.kind and interim == wanted.native_type:
                # Without a cast, a value that is too long is refused rather than cut.
                before.append(f"ALTER {self.quote(had.name)} TYPE {interim}")
                continue
            before.append(retype(had.name, interim))
            if interim != wanted.native_type:
                after.append(retype(had.name, wanted.native_type))
        self._alter(old.name, before)
        yield
        self._alter(old.name, after)
        if changes.mark:
            self.mark(old.name, changes.mark)

    def redefine(self, old: Relation, new: Relation, query: str) -> bool:
        ((kind, options),) = self._about(
            old.name, "SELECT relkind::text, reloptions FROM pg_class WHERE oid = {table}"
        )
        if kind != "v" or new.columns[: len(old.columns)] != old.columns:
            return False
        # CREATE OR REPLACE keeps everything but these.
        kept = f" WITH ({', '.join(options)})" if options else ""
        self.session.run(f"CREATE OR REPLACE VIEW {self.quote_table(old.name)}{kept} AS {query}")
        return True

    @contextmanager
    def seeing_dependents(self, table: TableName) -> Iterator[None]:
        # This mode admits readers, but not the row lock that checking a foreign key takes.
        self.session.run(f"LOCK TABLE {self.quote_table(table)} IN EXCLUSIVE MODE")
        # A cascade ignores policies, so a query that one would filter has to fail.
        self.session.run("SET LOCAL row_security = off")
        yield
        self.session.run("SET LOCAL row_security = DEFAULT")

    def _alter(self, table: TableName, clauses: list[str]) -> None:
        if clauses:
            self.session.run(f"ALTER TABLE {self.quote_table(table)} {', '.join(clauses)}")

    def _comment(self, table: TableName) -> str | None:
        ((comment,),) = self._about(table, "SELECT obj_description({table}, 'pg_class')")
        return str(comment) if comment else None

    def _about(self, table: TableName, query: str) -> list[tuple[Any, ...]]:
        """The rows of a query in which `{table}` stands for the table's oid."""
        oid = f"to_regclass({self.dialect.string(self.quote_table(table))})"
        return self.session.rows(query.replace("{table}", oid))


CATALOG = PostgreSQLCatalog
