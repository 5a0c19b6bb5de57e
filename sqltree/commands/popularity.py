"""`sqltree popularity`: forecast which colleges will rise in rank, and store the trees."""

from sqltree.commands.command import command
from sqltree.commands.databases import Databases
from sqltree.commands.fitting import NewVersion
from sqltree.commands.pending import notices_of
from sqltree.commands.steps import Destination, JobStep, Stage
from sqltree.kinds.popularity.running import PopularityResult, forecast_popularity
from sqltree.options.training import Popularity


class _PopularityStep(JobStep[Popularity, NewVersion[PopularityResult]]):
    """`[popularity]` in a job."""

    def writes(self, options: Popularity) -> Destination | None:
        return Destination(options.into, "forecasts", options.model) if options.into else None

    def message(self, result: NewVersion[PopularityResult]) -> str:
        return result.trained.summary()


@command(
    Popularity,
    examples=[
        "popularity --table lines --item college --time year --value score --by type "
        "--forecast 2016 --into forecasts"
    ],
    step=_PopularityStep(Stage.FIT),
)
def popularity(databases: Databases, options: Popularity) -> NewVersion[PopularityResult]:
    """Forecast which colleges will rise in the ranking of passing scores."""
    forecast = forecast_popularity(databases.database, databases.store, options)
    return NewVersion(trained=forecast, notices=notices_of(forecast))
