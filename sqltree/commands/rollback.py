"""`sqltree rollback`: go back to the version that was current before."""

from sqltree.commands.command import command
from sqltree.commands.databases import Databases
from sqltree.commands.promote import Promotion, make_current
from sqltree.options.models import Stored
from sqltree.store import models


@command(Stored)
def rollback(databases: Databases, options: Stored) -> Promotion:
    """Promote the last version before the current one that was itself current."""
    return make_current(databases, models.predecessor(databases.store, options.model))
