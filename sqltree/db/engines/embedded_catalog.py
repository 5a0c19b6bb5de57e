"""What DuckDB and SQLite share: a table is altered by making it again from its edited statement."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import replace

from sqltree.db.engines.catalog import Attachment, Catalog, computed_in, mentioned, required_in
from sqltree.db.engines.create_statement import CreateStatement, parse
from sqltree.db.engines.table_changes import Changes
from sqltree.db.relations import Relation


class EmbeddedCatalog(Catalog):
    """The catalogue of an engine that keeps each object's CREATE statement."""

    @abstractmethod
    def sql(self, relation: Relation) -> str:
        """The statement that would make the relation."""

    @abstractmethod
    def built_on(self, relation: Relation) -> list[tuple[str, str]]:
        """The relation's indexes and triggers, each in words and as its statement."""

    def restore_comments(self, relation: Relation) -> list[str]:
        """Statements that put the comments back after the relation is made again."""
        return []

    @property
    def ignores_name_case(self) -> bool:
        return True

    def attachments(self, relation: Relation) -> Iterator[Attachment]:
        yield from self.views_on(relation)
        for words, sql in self.built_on(relation):
            yield Attachment(words, mentioned(relation, sql))
        if not relation.is_view:
            statement = self.statement(relation)
            yield from self.declared(relation, statement)
            if statement.options:
                yield Attachment(statement.options)
            for key in self.referrers(relation.name):
                yield Attachment(f"the foreign key of {key.table.name}", frozenset(key.referred))

    def computed_columns(self, relation: Relation) -> dict[str, bool]:
        return computed_in(self.statement(relation))

    def required_columns(self, relation: Relation) -> set[str]:
        return required_in(self.statement(relation))

    def statement(self, relation: Relation) -> CreateStatement:
        return parse(self.sql(relation), (column.name for column in relation.columns))

    def edited(self, old: Relation, changes: Changes) -> str:
        """The table's CREATE statement, with the changes made to it."""
        statement = self.statement(old)
        columns = dict(statement.columns)
        for column in changes.dropped:
            del columns[column.name]
        for had, wanted in changes.retyped:
            columns[had.name] = replace(columns[had.name], type=wanted.native_type)
        clauses = [
            *map(str, columns.values()),
            *(f"{self.quote(column.name)} {column.native_type}" for column in changes.added),
            *statement.constraints,
            *([f"PRIMARY KEY ({self.listed(changes.key)})"] if changes.key else []),
        ]
        name = self.quote_table(old.name)
        return f"CREATE TABLE {name} ({', '.join(clauses)}) {statement.options}"

    def redefine(self, old: Relation, new: Relation, query: str) -> bool:
        restore = [sql for _, sql in self.built_on(old)] + self.restore_comments(old)
        name = self.quote_table(old.name)
        for statement in (f"DROP VIEW {name}", f"CREATE VIEW {name} AS {query}", *restore):
            self.session.run(statement)
        return True
