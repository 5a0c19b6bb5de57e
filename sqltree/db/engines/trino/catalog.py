"""Trino's catalogue. It has no keys or transactions, so a new table is made beside the old."""

import re
from collections.abc import Iterator, Mapping, Sequence

from sqltree.db.engines.catalog import Attachment, Catalog, Key, WorkTable, is_users
from sqltree.db.engines.create_statement import parse
from sqltree.db.engines.table_changes import Shape
from sqltree.db.relations import Relation, TableName
from sqltree.errors import SqltreeError


class TrinoCatalog(Catalog):
    """Publishes to Trino."""

    refreshes_in_place = False

    def definition(self, relation: Relation) -> str:
        what = "VIEW" if relation.is_view else "TABLE"
        return str(self.session.value(f"SHOW CREATE {what} {self.quote_table(relation.name)}"))

    def attachments(self, relation: Relation) -> Iterator[Attachment]:
        table, string = relation.name, self.dialect.string
        if self.session.rows(
            "SELECT 1 FROM information_schema.table_privileges WHERE grantee <> current_user "
            f"AND table_schema = {string((table.schema or self.session.driver.schema).lower())} "
            f"AND table_name = {string(table.name.lower())}"
        ):
            yield Attachment("its grants")
        yield from self.views_on(relation)
        if relation.is_view:
            return
        statement = parse(self.definition(relation), (c.name for c in relation.columns))
        yield from self.declared(relation, statement)
        if any(map(is_users, re.findall(r"^COMMENT '(.*)'", statement.options))):
            yield Attachment("its comment")
        # A connector shows its defaults among the properties, but has none for these.
        for name in re.findall(r"(\w*(?:partition|bucketed|sorted)\w*) = ", statement.options):
            yield Attachment(f"its {name}")

    def views(self) -> Mapping[TableName, str]:
        found = self.session.rows(
            "SELECT table_name, table_schema, view_definition FROM information_schema.views"
        )
        return {TableName(name, schema): sql for name, schema, sql in found}

    def create(
        self, table: TableName, shape: Shape, key: Key = (), mark: str | None = None
    ) -> None:
        comment = f" COMMENT '{mark}'" if mark else ""
        self.session.run(f"CREATE TABLE {self.quote_table(table)} ({self.body(shape)}){comment}")

    def work_table(self, wanted: WorkTable) -> TableName:
        self.create(wanted.name, wanted.shape)
        return wanted.name

    def redefine(self, old: Relation, new: Relation, query: str) -> bool:
        # The comment and the SECURITY come before the query.
        head = self.definition(old).partition(" AS\n")[0].removeprefix("CREATE")
        self.session.run(f"CREATE OR REPLACE{head} AS {query}")
        return True

    def rename(self, renames: Sequence[tuple[TableName, TableName]]) -> None:
        """Rename one at a time, so for a moment the name is free. A failure undoes the first."""
        first, *others = renames
        super().rename([first])
        try:
            super().rename(others)
        except SqltreeError:
            super().rename([(first[1], first[0])])
            raise


CATALOG = TrinoCatalog
