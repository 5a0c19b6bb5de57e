"""`sqltree network`: test theories as Bayes nets, and store the best."""

from sqltree.commands.command import command
from sqltree.commands.databases import Databases
from sqltree.commands.fitting import NewVersion, table_notices, version_notices
from sqltree.commands.steps import JobStep, Stage
from sqltree.kinds.network.fitting import fit
from sqltree.kinds.network.results import NetworkModel
from sqltree.options.training import FitNetwork


@command(
    FitNetwork,
    examples=["network tinto --table cohort --target graduated --theory tinto.toml"],
    step=JobStep(Stage.FIT, model_option="name"),
)
def network(databases: Databases, options: FitNetwork) -> NewVersion[NetworkModel]:
    """Test a theory of the outcome as a Bayes net, and store it as MODEL."""
    notices = table_notices(databases.database, options)
    trained = NetworkModel(fit(databases.database, databases.store, options))
    return NewVersion(trained=trained, notices=notices + version_notices(databases, trained))
