"""`sqltree network`: test theories as Bayes nets, and store the best."""

from sqltree.commands.command import command
from sqltree.commands.databases import Databases
from sqltree.commands.fitting import fit_and_store, table_notices
from sqltree.commands.steps import JobStep, Stage
from sqltree.kinds.network.kind import NetworkKind
from sqltree.kinds.network.results import TrainedNetwork
from sqltree.options.training import FitNetwork


@command(
    FitNetwork,
    examples=["network tinto --table cohort --target graduated --theory tinto.toml"],
    step=JobStep(Stage.FIT, model_option="name"),
)
def network(databases: Databases, options: FitNetwork) -> TrainedNetwork:
    """Test a theory of the outcome as a Bayes net, and store it as MODEL."""
    trained: TrainedNetwork = fit_and_store(
        databases, NetworkKind(), options, table_notices(databases.database, options)
    )
    return trained
