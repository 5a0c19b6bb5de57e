"""Running a job's steps in order, and recording each."""

import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from operator import itemgetter
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from sqltree.commands.command import log_warnings
from sqltree.commands.databases import Databases
from sqltree.commands.drop import keep_newest
from sqltree.commands.promote import make_current
from sqltree.commands.steps import Stage
from sqltree.errors import GateError, SqltreeError
from sqltree.jobs.briefing import BRIEFING, Briefing
from sqltree.jobs.file import Job, Section
from sqltree.model.notices import Notice
from sqltree.render.terminal import table
from sqltree.results import Document, Result
from sqltree.store import models, runs

if TYPE_CHECKING:
    from sqltree.render.report.pages import Article

log = logging.getLogger("sqltree")


@dataclass(frozen=True)
class StepResult:
    """How one step of a job ended."""

    step: str
    outcome: str
    seconds: float
    message: str
    warnings: tuple[str, ...] = ()
    """The notices of its command's result."""

    @property
    def record(self) -> str:
        """What the store keeps of it."""
        return "\n".join([self.message, *(f"Warning: {text}" for text in self.warnings)])


@dataclass(frozen=True, kw_only=True)
class JobResult(Result):
    """How a run of a job ended. Its notices are those of its steps."""

    model: str
    run_id: int | None = None
    """None for a dry run."""
    version: int | None = None
    """The one that this run trained, or else used."""
    outcome: str
    steps: Sequence[StepResult]

    def document(self) -> Document:
        return {
            "model": self.model,
            "run_id": self.run_id,
            "version": self.version,
            "outcome": self.outcome,
            "steps": [asdict(step) for step in self.steps],
        }

    def text(self) -> str:
        rows = (
            [step.step, step.outcome, f"{step.seconds:.1f}", step.message.partition("\n")[0]]
            for step in self.steps
        )
        name = f"Run {self.run_id}" if self.run_id else "Dry run"
        steps = table(["step", "outcome", "seconds", ""], rows)
        return f"{steps}\n\n{name} of {self.model}: {self.outcome}."


class _Done(NamedTuple):
    """What to record of a step."""

    message: str
    notices: Sequence[Notice] = ()


def run_job(databases: Databases, job: Job) -> JobResult:
    """Run the steps in turn. A failed gate raises GateError, with the run's result in it."""
    # On the same connections, but the job owns whatever model is stored.
    databases = copy(databases)
    databases.store = replace(databases.store, owner=str(job.path))
    with runs.turn(databases.store, job.model):
        databases.store.prepare()
        record = runs.RunLog.begin(databases.store, job.model, str(job.path))
        return _JobRun(databases, job, record).run()


@dataclass
class _JobRun:
    """A run that is under way."""

    databases: Databases
    job: Job
    record: runs.RunLog
    version: int | None = None
    steps: list[StepResult] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    pages: list[tuple[int, "Article"]] = field(default_factory=list)
    """Those for the briefing, each with its place there."""

    def run(self) -> JobResult:
        for section in self.job.at(Stage.PREPARE, Stage.FIT, Stage.GATE):
            self._step(section.name, partial(self._section, section))
        if self.job.at(Stage.FIT):
            self._step("promote", self._promote)
        for section in self.job.at(Stage.USE):
            self._step(section.name, partial(self._section, section))
        if briefing := self.job.briefing:
            self._step(BRIEFING, partial(self._brief, briefing))
        if keep := self.job.settings.keep_versions:
            self._step("drop", partial(self._drop_old_versions, keep))
        self.record.end("done", None, self.version)
        return self._result("done")

    def _step(self, name: str, action: Callable[[], _Done]) -> None:
        """Take one step and record it. If it fails, record the end of the run too."""
        start = time.perf_counter()
        try:
            self.record.begin_step(len(self.steps) + 1, name)
            done = action()
        except BaseException as error:
            outcome, message = _outcome(error), str(error) or type(error).__name__
            notices = error.result.notices if isinstance(error, GateError) else ()
            step = self._add(name, outcome, start, _Done(message, notices))
            # If the store is gone too, the next run finds this one still open.
            with suppress(SqltreeError):
                self.record.end_step(outcome, step.record)
                self.record.end(outcome, message, self.version)
            if isinstance(error, GateError):
                error.result = self._result(outcome)
            else:
                # There will be no result to carry them.
                log_warnings(self.notices)
            raise
        self.record.end_step("done", self._add(name, "done", start, done).record)
        log.info("%s: %s", name, done.message)

    def _add(self, name: str, outcome: str, start: float, done: _Done) -> StepResult:
        seconds, warnings = time.perf_counter() - start, tuple(map(str, done.notices))
        self.steps.append(StepResult(name, outcome, seconds, done.message, warnings))
        self.notices += [
            Notice(f"Warning in {name}: {notice}", is_warning=notice.is_warning)
            for notice in done.notices
        ]
        return self.steps[-1]

    def _result(self, outcome: str) -> JobResult:
        return JobResult(
            model=self.job.model,
            run_id=self.record.run_id,
            version=self.version,
            outcome=outcome,
            steps=self.steps,
            notices=self.notices,
        )

    def _section(self, section: Section) -> _Done:
        """Run a section's command, and keep its page if that is for the briefing."""
        if not self.job.briefing or section.page is None:
            return self._command(section)
        from sqltree.render.report.pages import gathering

        path = Path(self.job.briefing.output)
        with gathering(path) as articles:
            message, notices = self._command(section)
        self.pages += [(section.page, article) for article in articles]
        # The file itself is written only once every step has succeeded.
        return _Done(message.replace(f"Wrote {path.absolute()}", "Made its page"), notices)

    def _brief(self, briefing: Briefing) -> _Done:
        return _Done(briefing.save([page for _, page in sorted(self.pages, key=itemgetter(0))]))

    def _command(self, section: Section) -> _Done:
        step, options = section.step, section.options
        if step.stage > Stage.FIT:
            reference = self._reference()
            if step.pins_version:
                options = options.with_changes(**{step.model_option: reference})
        result = section.command.function(self.databases, options)
        if step.stage is Stage.FIT:
            self.version = result.version
        return _Done(step.message(result), result.notices)

    def _promote(self) -> _Done:
        promotion = make_current(self.databases, self._reference())
        return _Done(" ".join(promotion.text().splitlines()), promotion.notices)

    def _drop_old_versions(self, keep: int) -> _Done:
        dropped = keep_newest(self.databases, self.job.model, keep)
        return _Done(dropped.text(), dropped.notices)

    def _reference(self) -> str:
        """The version that this run trained, or else the one that was current when first asked."""
        self.version = self.version or models.load(self.databases.store, self.job.model).version
        return f"{self.job.model}@{self.version}"


def _outcome(error: BaseException) -> str:
    if isinstance(error, GateError):
        return "gate failed"
    return "failed" if isinstance(error, Exception) else "interrupted"
