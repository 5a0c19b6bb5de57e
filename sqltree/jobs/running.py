"""Running a job's steps in order, and recording each."""

import logging
import re
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field
from typing import Any

from sqltree.api import dropping
from sqltree.api.commands import Commands
from sqltree.count.trainer import Trainer
from sqltree.errors import GateError, SqltreeError
from sqltree.jobs.file import ANSWERS, Job
from sqltree.kinds.plane.testing import PlaneTest
from sqltree.kinds.regression.results import MeanTestResult
from sqltree.kinds.tree.results import TestResult
from sqltree.options.training import Training
from sqltree.render.evaluation_text import default_route_lines, verdict_line
from sqltree.render.terminal import plural, table
from sqltree.render.tree_text import single_node_advice, size_words
from sqltree.store import models, runs

log = logging.getLogger("sqltree")

_FORMAT_NOTE = re.compile(r"\w+: ")
"""Such as "Separator: comma", which every load gives."""
_ASKED_FOR = re.compile(
    r"in --exclude|weighs the rows|not in --features|"
    r"(identifier|a year|audited|gives the outcome).*|weight [^;]*"
)
"""Notes on a column that only confirm what the job says, or what is always done."""


@dataclass(frozen=True)
class Step:
    step: str
    outcome: str
    seconds: float
    message: str
    warnings: tuple[str, ...] = ()

    @property
    def record(self) -> str:
        return "\n".join([self.message, *(f"Warning: {text}" for text in self.warnings)])


@dataclass
class JobResult:
    model: str
    run_id: int | None = None
    version: int | None = None
    """The one that this run trained, or else used."""
    outcome: str = "done"
    steps: list[Step] = field(default_factory=list)

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    def __str__(self) -> str:
        rows = (
            [s.step, s.outcome, f"{s.seconds:.1f}", s.message.partition("\n")[0]]
            for s in self.steps
        )
        name = f"Run {self.run_id}" if self.run_id else "Dry run"
        steps = table(["step", "outcome", "seconds", ""], rows)
        warnings = "\n".join(f"Warning in {s.step}: {w}" for s in self.steps for w in s.warnings)
        return "\n\n".join(
            filter(None, [steps, warnings, f"{name} of {self.model}: {self.outcome}."])
        )


def run_job(workspace: Commands, job: Job) -> JobResult:
    store, steps = workspace.store, list(job.steps)
    if job.has("train"):
        # After the last gate, and before anything that others will read.
        steps.insert(sum(name not in ANSWERS for name, _ in steps), ("promote", {}))
    if job.keep_versions:
        steps.append(("drop", {"keep": job.keep_versions}))
    with runs.turn(store, job.model):
        store.prepare()
        record = runs.RunLog.begin(store, job.model, str(job.path))
        result = JobResult(job.model, record.run_id)
        actions = _Actions(workspace, job, result)
        for number, (name, options) in enumerate(steps, 1):
            start, actions.warnings = time.perf_counter(), []
            try:
                record.begin_step(number, name)
                with _collecting(actions.warnings):
                    message = getattr(actions, name)(**options)
            except BaseException as error:
                result.outcome, message = _outcome(error), str(error) or type(error).__name__
                step = actions.ended(name, result.outcome, start, message)
                # If the store is gone too, the next run finds this one still open.
                with suppress(SqltreeError):
                    record.end_step(result.outcome, step.record)
                    record.end(result.outcome, message, result.version)
                if isinstance(error, GateError):
                    error.result = result
                raise
            step = actions.ended(name, "done", start, message)
            record.end_step("done", step.record)
            log.info("%s: %s", name, step.record)
        record.end("done", None, result.version)
    return result


@contextmanager
def _collecting(warnings: list[str]) -> Iterator[None]:
    """Divert the warnings that this thread logs into the list."""
    thread = threading.get_ident()

    def passes(record: logging.LogRecord) -> bool:
        if is_warning := record.levelno >= logging.WARNING and record.thread == thread:
            warnings.append(record.getMessage())
        return not is_warning

    log.addFilter(passes)
    try:
        yield
    finally:
        log.removeFilter(passes)


def _outcome(error: BaseException) -> str:
    if isinstance(error, GateError):
        return "gate failed"
    return "failed" if isinstance(error, Exception) else "interrupted"


def _test_warnings(result: object) -> list[str]:
    if isinstance(result, PlaneTest):
        model, outcomes = result.model, result.outcomes
    elif isinstance(result, TestResult | MeanTestResult):
        model, outcomes = result.evaluation.model, result.stored.outcomes
    else:
        return []
    skipped = [f"Skipped {plural(outcomes.skipped, 'row')} with no outcome."] * bool(
        outcomes.skipped
    )
    return [*skipped, *map(str.strip, default_route_lines(model, outcomes.default_routes))]


@dataclass
class _Actions:
    """A method per step, which returns what to record of it."""

    workspace: Commands
    job: Job
    result: JobResult
    warnings: list[str] = field(default_factory=list)
    """Of the step under way."""

    def ended(self, name: str, outcome: str, start: float, message: str) -> Step:
        warnings = tuple(dict.fromkeys(self.warnings))
        self.result.steps.append(
            Step(name, outcome, time.perf_counter() - start, message, warnings)
        )
        return self.result.steps[-1]

    def load(self, **options: Any) -> str:
        loaded = self.workspace.load(**options)
        formats = list(filter(_FORMAT_NOTE.match, loaded.notes))
        self.warnings += [note for note in loaded.notes if note not in formats]
        aside = f", and {loaded.rejected:,} set aside" if loaded.rejected else ""
        return "\n".join([f"{plural(loaded.rows, 'row')} into {loaded.table}{aside}", *formats])

    def cohort(self, **options: Any) -> str:
        built = self.workspace.cohort(**options)
        self.warnings += built.warnings
        return f"{plural(built.students, 'student')} in {built.table}\n\n{built}"

    def train(self, **options: Any) -> str:
        trainer = Trainer.checked(self.workspace.database, Training.of(options))
        model = models.save(
            self.workspace.store, trainer.fitted(self.job.model), owner=str(self.job.path)
        )
        self.result.version = model.version
        for column in model.columns:
            if column.note and not _ASKED_FOR.fullmatch(column.note):
                left_out = "" if column.is_feature else " was left out"
                self.warnings.append(f"{column.name}{left_out}: {column.note}")
        if [len(tree.nodes) for tree in model.trees] == [1]:
            self.warnings.append(single_node_advice(model))
        return (
            f"{model.reference}: {size_words(model)} from {plural(model.source.rows_used, 'row')}"
        )

    def test(self, **options: Any) -> str:
        try:
            tested = self.workspace.test(self._reference(), **options)
        except GateError as error:
            self.warnings += _test_warnings(error.result)
            raise
        self.warnings += _test_warnings(tested)
        figures = {name: tested.figures().get(name) for name in ("auc", "rmse")}
        shown = (f"{name.upper()} {x:.3f}" for name, x in figures.items() if x is not None)
        return "; ".join([plural(tested.n, "row"), *shown, *map(verdict_line, tested.gates)])

    def promote(self) -> str:
        promotion = self.workspace.promote(self._reference())
        self.warnings += promotion.warnings
        return " ".join(promotion.news)

    def score(self, **options: Any) -> str:
        # By the bare name, so that a view follows later promotions.
        scored = self.workspace.score(self.job.model, **options)
        self.result.version = self.result.version or scored.model.version
        message, *lines = str(scored).splitlines()
        self.warnings += map(str.strip, lines)
        return message

    def change(self, **options: Any) -> str:
        return str(self.workspace.change(self._reference(), **options))

    def timeline(self, **options: Any) -> str:
        return str(self.workspace.timeline(self._reference(), **options))

    def report(self, **options: Any) -> str:
        return f"Wrote {self.workspace.report(self._reference(), **options)}"

    def drop(self, keep: int) -> str:
        database, store = self.workspace.database, self.workspace.store
        dropped = dropping.keep_newest(database, store, self.job.model, keep)
        return f"Dropped {', '.join(dropped) or 'no version'}."

    def _reference(self) -> str:
        self.result.version = self.result.version or self.workspace.show(self.job.model).version
        return f"{self.job.model}@{self.result.version}"
