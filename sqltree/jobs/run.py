"""`sqltree run`: run a job file, or check it."""

from dataclasses import KW_ONLY
from pathlib import Path
from typing import Annotated

from sqltree.commands.command import command
from sqltree.commands.databases import Databases, GivenPlaces
from sqltree.jobs.checking import check_job
from sqltree.jobs.file import read_job
from sqltree.jobs.running import JobResult, run_job
from sqltree.options.base import File, KeepVersions, Option, Options


class RunJob(Options, kw_only=False):
    """The options of `run`."""

    job: Annotated[File, Option("The job file.", "JOB.toml", is_argument=True)]
    _: KW_ONLY
    dry_run: Annotated[bool, Option("Only check the file, connections and grants.")] = False
    keep_versions: KeepVersions = None


@command(RunJob, examples=["run examples/jobs/graduation.toml --dry-run"])
def run(databases: Databases, options: RunJob) -> JobResult:
    """Load, build the cohort, train, test, score and report, as one file says.

    The new version becomes current only if its gates pass. A failed gate exits with 3. The file's
    db, store and timeout apply where no other is given.
    """
    job = read_job(Path(options.job), options.keep_versions)
    act = check_job if options.dry_run else run_job
    given, in_file = databases.given, job.settings
    wanted = GivenPlaces(
        db=given.db or in_file.db,
        store=given.store or in_file.store,
        timeout=given.timeout or in_file.timeout,
    )
    if wanted == given:
        return act(databases, job)
    with Databases(*wanted) as others:
        others.database.is_alone = databases.database.is_alone
        return act(others, job)
