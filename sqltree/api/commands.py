"""A method for each command that is not made of others."""

from __future__ import annotations

import logging
import os
from collections.abc import Sequence
from dataclasses import fields, replace
from pathlib import Path
from typing import TYPE_CHECKING, Self, TypeVar

from sqltree.db.database import Database
from sqltree.db.urls import Location
from sqltree.kinds import KINDS, kind_of, scoring_kind, with_worded_leaves
from sqltree.kinds.results import Frame, TrainedModel, frame
from sqltree.options.base import taking
from sqltree.options.connecting import DEFAULT_DB
from sqltree.options.conversion import convert
from sqltree.options.loading import Load
from sqltree.options.models import (
    Ask,
    BuildCohort,
    Change,
    Diff,
    Drop,
    Export,
    Import,
    Report,
    Score,
    Show,
    Stored,
    Test,
    Timeline,
)
from sqltree.options.training import (
    Compare,
    FitNetwork,
    FitPlane,
    Popularity,
    Train,
    Training,
    Validate,
)
from sqltree.store import models, results, scoring_views
from sqltree.store.runs import listed_runs
from sqltree.store.store import Store

if TYPE_CHECKING:
    from sqltree.api.change import ChangeResult
    from sqltree.api.cohorts import CohortResult
    from sqltree.api.comparing import Comparison
    from sqltree.api.dry_run import TrainingPlan
    from sqltree.api.mean_validation import MeanValidation
    from sqltree.api.promoting import Promotion
    from sqltree.api.scoring import ScoreResult
    from sqltree.api.timeline import TimelineResult
    from sqltree.api.validation_result import ValidationResult
    from sqltree.kinds.network.results import Answer, NetworkModel
    from sqltree.kinds.plane.kind import PlaneModel
    from sqltree.kinds.popularity.running import PopularityResult
    from sqltree.kinds.results import Tested
    from sqltree.load.loading import LoadResult
    from sqltree.render.differences import Differences

log = logging.getLogger("sqltree")

_Trained = TypeVar("_Trained", bound=TrainedModel)


class Commands:
    """Each method imports what it needs, so that a quick command starts quickly."""

    def __init__(self, db: Location | None, store: Location | None, timeout: float | None) -> None:
        timeout = None if timeout is None else convert(float, timeout, "timeout")
        self._given = db, store, timeout
        db = db or os.environ.get("SQLTREE_DB") or DEFAULT_DB
        store = store or os.environ.get("SQLTREE_STORE") or db
        self.database = Database(db, timeout)
        elsewhere = store != db and Database(store, timeout, "SQLTREE_STORE_PASSWORD")
        self.store = Store(elsewhere or self.database, KINDS)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the connections. An engine that you passed in stays open."""
        self.database.close()
        self.store.database.close()

    def _just_stored(self, result: _Trained) -> _Trained:
        """Warn of the scoring views that a new current version leaves behind."""
        result.stale_views = scoring_views.stale_warnings(self.store, result.name)
        for warning in result.stale_views:
            log.warning("%s", warning)
        return result

    @taking(Load)
    def load(self, options: Load) -> LoadResult:
        """Load a file into a table."""
        from sqltree.load.loading import load

        return load(self.database, options)

    @taking(BuildCohort)
    def cohort(self, options: BuildCohort) -> CohortResult:
        """Build the table that a cohort spec describes."""
        from sqltree.api.cohorts import CohortResult
        from sqltree.cohort.building import build_cohort

        return CohortResult(**vars(build_cohort(self.database, options)))

    @taking(BuildCohort)
    def cohort_sql(self, options: BuildCohort) -> str:
        """The query that `cohort` would run."""
        from sqltree.cohort.building import cohort_sql

        return cohort_sql(self.database, options)

    @taking(Train)
    def train(self, options: Train) -> TrainedModel:
        """Fit a model and store it as the name's next version."""
        from sqltree.api.training import train

        with self.database.kept_open():
            model = train(self.database, self.store, options)
        return self._just_stored(kind_of(model).result(model))

    @taking(Training)
    def plan(self, options: Training) -> TrainingPlan:
        """What `train` would ask of the database."""
        from sqltree.api.dry_run import plan_training

        return plan_training(self.database, options)

    @taking(Validate)
    def validate(self, options: Validate) -> ValidationResult | MeanValidation:
        """Train and test by one of `between`, `among`, `holdout` and `folds`."""
        from sqltree.api.validating import validate

        return validate(self.database, options)

    @taking(Compare)
    def compare(self, options: Compare) -> Comparison | MeanValidation:
        """Validate several learners on the same runs, which by default are ten folds."""
        from sqltree.api.comparing import compare

        return compare(self.database, options)

    @taking(Popularity)
    def popularity(self, options: Popularity) -> PopularityResult:
        """Forecast which items will rise in rank in the year `forecast`, and store the trees."""
        from sqltree.kinds.popularity.running import forecast_popularity

        return forecast_popularity(self.database, self.store, options)

    @taking(FitPlane)
    def plane(self, options: FitPlane) -> PlaneModel:
        """Fit the drop-deadline plane, and store it as the name's next version."""
        from sqltree.kinds.plane.fitting import fit
        from sqltree.kinds.plane.kind import PlaneModel

        return self._just_stored(PlaneModel(fit(self.database, self.store, options)))

    @taking(FitNetwork)
    def network(self, options: FitNetwork) -> NetworkModel:
        """Test theories as Bayes nets, and store the best as the name's next version."""
        from sqltree.kinds.network.fitting import fit
        from sqltree.kinds.network.results import NetworkModel

        return self._just_stored(NetworkModel(fit(self.database, self.store, options)))

    @taking(Ask)
    def ask(self, options: Ask) -> Answer:
        """A network's rate of the outcome, given some constructs' levels."""
        from sqltree.kinds.network.results import answer

        return answer(models.load(self.store, options.model), options.levels)

    @taking(Show)
    def show(self, options: Show) -> TrainedModel:
        """A stored model: `name` is the current version, and `name@3` a given one."""
        from sqltree.metadata.codebook import worded

        model = models.load(self.store, options.model)
        model = replace(model, columns=worded(model.columns, options.codebook))
        return kind_of(model).result(model)

    @taking(Test)
    def test(self, options: Test) -> Tested:
        """Rerun a model's rules on other rows, and store the result. A failed gate raises."""
        model = models.load(self.store, options.model)
        return scoring_kind(model).test(self.database, self.store, model, options)

    @taking(Stored)
    def tests(self, options: Stored) -> Sequence[Tested]:
        """A model's stored tests, oldest first."""
        model = models.load(self.store, options.model)
        return [scoring_kind(model).tested(model, t) for t in results.load(self.store, model)]

    @taking(Report)
    def report(self, options: Report) -> Path:
        """Write a page or a picture from what is stored. Returns the file's full path."""
        from sqltree.api.reporting import write_report

        write_report(self.store, self.show(options.model, codebook=options.codebook).model, options)
        return Path(options.output).absolute()

    @taking(Score)
    def score(self, options: Score) -> ScoreResult:
        """Score into a table, a view or a file. With none, the result holds a DataFrame."""
        from sqltree.api.scoring import score

        return score(self.database, self.store, options)

    @taking(Change)
    def change(self, options: Change) -> ChangeResult:
        """Divide the difference between two rates into who came and how the same groups fared."""
        from sqltree.api.change import change

        return change(
            self.database, with_worded_leaves(models.load(self.store, options.model)), options
        )

    @taking(Timeline)
    def timeline(self, options: Timeline) -> TimelineResult:
        """The cumulative incidence of each event, for all rows and in each leaf."""
        from sqltree.api.timeline import timeline

        return timeline(
            self.database, with_worded_leaves(models.load(self.store, options.model)), options
        )

    def runs(self) -> Frame:
        """A row per run of a job."""
        return frame(map(vars, listed_runs(self.store)))

    @taking(Stored)
    def promote(self, options: Stored) -> Promotion:
        """Make `name@3` current, and refresh the name's scoring views."""
        from sqltree.api.promoting import promote

        return promote(self.database, self.store, options.model)

    @taking(Stored)
    def rollback(self, options: Stored) -> Promotion:
        """Promote the last earlier version that has been current."""
        return self.promote(models.predecessor(self.store, options.model))

    @taking(Diff)
    def diff(self, options: Diff) -> Differences:
        """How two versions' rules and settings differ."""
        from sqltree.render.differences import differences

        return differences(*(models.load(self.store, m) for m in (options.old, options.new)))

    @taking(Export)
    def export(self, options: Export) -> str:
        """The model as sql, dbt or json. Returns the text, and writes it to any `output`."""
        from sqltree.api.exporting import export

        return export(models.load(self.store, options.model), options)

    @taking(Import)
    def import_model(self, options: Import) -> TrainedModel:
        """Store a model that was exported as JSON."""
        from sqltree.api.importing import import_model

        model = import_model(self.store, options)
        return self._just_stored(kind_of(model).result(model))

    @taking(Drop)
    def drop(self, options: Drop) -> Sequence[str]:
        """Delete `name@3`, or every version of `name`. Returns what was deleted."""
        from sqltree.api.dropping import drop

        return drop(self.database, self.store, options.model, options.leave_views)

    def upgrade(self) -> tuple[str | None, str]:
        """Bring the store's schema up to date. Returns its revision before and after."""
        return self.store.upgrade()

    def upgrade_sql(self) -> str:
        """The statements that `upgrade` would run."""
        return self.store.upgrade_sql()

    def list(self) -> Frame:
        """A row per stored version."""
        columns = [field.name for field in fields(models.Listing)]
        return frame(map(vars, models.listings(self.store)), columns=columns)
