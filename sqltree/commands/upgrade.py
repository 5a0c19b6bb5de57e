"""`sqltree db upgrade`: bring the store's schema up to this release's."""

from dataclasses import dataclass

from sqltree.commands.command import SqlResult, ValueResult, command
from sqltree.commands.databases import Databases
from sqltree.options.base import Options
from sqltree.results import Document


@dataclass(frozen=True, kw_only=True)
class UpgradeResult(ValueResult[tuple[str | None, str]]):
    """The store's revision before and after. A store that did not exist had none."""

    before: str | None
    after: str

    def value(self) -> tuple[str | None, str]:
        return self.before, self.after

    def text(self) -> str:
        if self.before == self.after:
            change = "is up to date"
        else:
            change = "was upgraded" if self.before else "was created"
        return f"The store {change}, at schema {self.after}."

    def document(self) -> Document:
        return {"from": self.before, "to": self.after}


class _UpgradeSql(SqlResult):
    """The statements of an upgrade, of which there may be none."""

    def text(self) -> str:
        return self.sql or "-- The store is up to date."


@command(Options)
def upgrade(databases: Databases, options: Options) -> UpgradeResult:
    """Bring the store's schema up to this release's."""
    before, after = databases.store.upgrade()
    return UpgradeResult(before=before, after=after)


@command(Options)
def upgrade_sql(databases: Databases, options: Options) -> SqlResult:
    """Give the statements that `upgrade` would run."""
    return _UpgradeSql(sql=databases.store.upgrade_sql())
