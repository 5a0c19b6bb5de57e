"""What the commands that fit and store a model share."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from sqltree.commands.command import ValueResult
from sqltree.commands.databases import Databases
from sqltree.commands.pending import notices_of, text_of
from sqltree.db.database import Database
from sqltree.kinds.results import TrainedModel
from sqltree.metadata.codebook import codebook_notices
from sqltree.metadata.facts import facts_of
from sqltree.model.notices import Notice
from sqltree.options.training import Reading
from sqltree.results import Document
from sqltree.store import scoring_views

_M = TypeVar("_M", bound=TrainedModel)


@dataclass(frozen=True, kw_only=True)
class NewVersion(ValueResult[_M], Generic[_M]):
    """A version that was just stored. Its notices are the model's own, and the command's."""

    trained: _M

    def value(self) -> _M:
        return self.trained

    def text(self) -> str:
        return text_of(self.trained)

    def document(self) -> Document:
        return self.trained.to_dict()


def version_notices(databases: Databases, trained: TrainedModel) -> list[Notice]:
    """A new version's notices, with a warning for each scoring view that it leaves behind."""
    # A job refreshes the views itself, when it promotes the version.
    if not databases.store.owner:
        trained.stale_views = scoring_views.stale_warnings(databases.store, trained.name)
    return [*notices_of(trained), *(Notice(text, is_warning=True) for text in trained.stale_views)]


def table_notices(database: Database, options: Reading) -> list[Notice]:
    """Warnings about what describes the training table: its cohorts' record and the codebook."""
    with database.session() as session:
        relation = session.relation(options.table)
        facts = facts_of(session, relation)
    return [*facts.notices, *codebook_notices(relation.columns, options.codebook)]
