"""`sqltree popularity`: forecast which colleges will rise in rank, and store the trees."""

from sqltree.commands.command import command
from sqltree.commands.databases import Databases
from sqltree.commands.steps import Destination, JobStep, Stage
from sqltree.kinds.popularity.results import PopularityResult
from sqltree.kinds.popularity.running import forecast_popularity
from sqltree.options.training import Popularity


class _PopularityStep(JobStep[Popularity, PopularityResult]):
    """`[popularity]` in a job."""

    def writes(self, options: Popularity) -> Destination | None:
        return Destination(options.into, "forecasts", options.model) if options.into else None

    def message(self, result: PopularityResult) -> str:
        return result.summary()


@command(
    Popularity,
    examples=[
        "popularity --table lines --item college --time year --value score --by type "
        "--forecast 2016 --into forecasts"
    ],
    step=_PopularityStep(Stage.FIT),
)
def popularity(databases: Databases, options: Popularity) -> PopularityResult:
    """Forecast which colleges will rise in the ranking of passing scores."""
    return forecast_popularity(databases.database, databases.store, options)
