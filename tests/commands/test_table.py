"""The table of commands: what one line of it gives. All data is synthetic."""

import inspect
import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import pytest

import sqltree
from sqltree.commands import table
from sqltree.commands.command import command
from sqltree.commands.steps import JobStep, Stage
from sqltree.model.notices import Notice
from sqltree.options.base import Option, at_least
from sqltree.options.models import Stored
from sqltree.results import Result
from sqltree.store import models
from tests.kinds.test_network import TRUE, drawn, theory
from tests.kinds.test_popularity import COLUMNS, lines
from tests.support.client import cli, cli_json, create, run
from tests.support.samples import LOOSE, create_frame, create_xy

pytestmark = pytest.mark.engines("sqlite")


class CountLeaves(Stored):
    most: Annotated[int, Option("Warn of more leaves than this.", "N", at_least(1))] = 10


@dataclass(frozen=True, kw_only=True)
class LeafCount(Result):
    reference: str
    leaves: int

    def text(self):
        return f"{self.reference} has {self.leaves} leaves."

    def document(self):
        return {"leaves": self.leaves}


@command(CountLeaves, examples=["leaves grad --most 5"], step=JobStep(Stage.USE))
def count_leaves(databases, options: CountLeaves) -> LeafCount:
    """Count a tree's leaves."""
    model = models.load(databases.store, options.model)
    leaves = len(model.tree.leaves)
    notices = [Notice("That is too many.", is_warning=True)] if leaves > options.most else []
    return LeafCount(reference=model.reference, leaves=leaves, notices=notices)


@pytest.fixture
def toy(url, db, monkeypatch):
    monkeypatch.setenv("SQLTREE_DB", url)
    create_xy(url, "INTEGER", [(1, 1, 30), (2, 0, 30)])
    db.train("m", "t", "y", **LOOSE)
    table.add("leaves", f"{__name__}:count_leaves", "Say how many leaves there are.")
    yield
    del table.COMMANDS["leaves"], table.Methods.count_leaves


@pytest.mark.usefixtures("toy")
def test_a_command_from_outside_is_on_the_command_line():
    assert "Say how many leaves there are." in cli("--help").stdout
    assert "sqltree leaves grad --most 5" in cli("leaves", "--help").stdout
    assert cli_json("leaves", "m") == {"leaves": 2, "notices": []}
    warned = cli("leaves", "m", "--most", 1)
    assert warned.stdout == "m@1 has 2 leaves.\n\nThat is too many.\n"
    assert warned.stderr == "That is too many.\n"
    assert cli("leaves", "m", "--most", 0).exit_code == 2


@pytest.mark.usefixtures("toy")
def test_it_is_in_python(db, caplog):
    assert db.count_leaves("m", most=1).leaves == 2
    assert [(r.name, r.levelname, r.message) for r in caplog.records] == [
        ("sqltree", "WARNING", "That is too many.")
    ]
    signature = inspect.signature(db.count_leaves)
    assert str(signature).startswith("(model: str, *, most: int = 10)")
    assert signature.return_annotation is LeafCount


@pytest.mark.usefixtures("toy")
def test_it_is_a_step_of_a_job():
    job = 'model = "m"\n[leaves]\nmost = 1\n[train]\ntable = "t"\ntarget = "y"\nsampling_error = 1'
    Path("job.toml").write_text(job, encoding="utf-8")
    assert cli_json("run", "job.toml", "--dry-run")["outcome"] == "checked"
    steps = cli_json("run", "job.toml")["steps"]
    assert [step["step"] for step in steps] == ["train", "promote", "leaves"]
    assert steps[-1]["message"] == "m@2 has 2 leaves."
    assert steps[-1]["warnings"] == ["That is too many."]


@pytest.mark.posix("a pseudo-terminal")
def test_a_warning_on_the_screen_is_not_repeated(db, url):
    create_xy(url, "INTEGER", [(1, 1, 30), (2, 0, 30)])
    db.train("m", "t", "y")
    Path("book.toml").write_text('x = "X"\nabsent = "Absent"', encoding="utf-8")
    screen, terminal = os.openpty()
    line = sys.executable, "-m", "sqltree", "show", "m", "--codebook", "book.toml", "--db", url
    with os.fdopen(screen, "rb", buffering=0) as shown, os.fdopen(terminal, "wb") as stdout:
        done = subprocess.run(line, stdout=stdout, stderr=subprocess.PIPE, check=True)
        assert (b"no column here: absent" in shown.read(65536), done.stderr) == (True, b"")


def job(text):
    Path("jobs").mkdir(exist_ok=True)
    Path("jobs/job.toml").write_text(f'model = "m"\n{text}', encoding="utf-8")
    return "jobs/job.toml"


@pytest.mark.parametrize("fit", ['[network]\ntheory = "theory.toml"', '[plane]\nfeatures = "b,c"'])
def test_a_job_fits_any_kind_behind_its_gates(db, url, fit):
    create_frame(url, drawn(1, 600), "t")
    steps = f"""{fit}
        table = "t"
        target = "y"
        [test]
        table = "t"
        min_auc = GATE
        [score]
        table = "t"
        key = "id"
        view = "v"
        [export]
        format = "json"
        output = "m.json"
    """
    passing = job(steps.replace("GATE", "0.55"))
    theory(TRUE, name="jobs/theory.toml")
    assert db.run(passing, dry_run=True).outcome == "checked"
    assert db.run(passing).version == 1
    with pytest.raises(sqltree.GateError):
        db.run(job(steps.replace("GATE", "0.99")))
    assert list(db.list().is_current) == [True, False]
    assert run(url, "SELECT DISTINCT version FROM v") == [(1,)]
    assert json.loads(Path("jobs/m.json").read_text(encoding="utf-8"))


def test_a_job_forecasts_validates_and_compares(db, url):
    create(url, "t", COLUMNS, lines())
    create_xy(url, "INTEGER", [(1, 1, 60), (2, 0, 60)], table="s")
    rows = 'table = "s"\ntarget = "y"\nfolds = 2'
    done = db.run(
        job(f"""
        [popularity]
        table = "t"
        item = "college"
        time = "yr"
        value = "score"
        by = "kind"
        forecast = 2006
        into = "forecasts"
        [validate]
        {rows}
        output = "runs.html"
        [compare]
        {rows}
        algorithms = "chi2,id3"
        """)
    )
    assert [step.step for step in done.steps] == ["validate", "compare", "popularity", "promote"]
    assert run(url, "SELECT DISTINCT model, version FROM forecasts") == [("m", 1)]
    assert Path("jobs/runs.html").exists()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[train]\ntable = "t"\ntarget = "y"\n[plane]\ntable = "t"\ntarget = "y"', "at most one"),
        ("[export]", "needs 'output'"),
        ("[drop]", "unknown key, 'drop'"),
        ('[network]\ntable = "t"\ntarget = "y"\ntheory = "absent.toml"', "Cannot read"),
    ],
)
def test_a_job_that_cannot_run_unattended_is_refused(db, text, message):
    with pytest.raises(sqltree.InputError, match=message):
        db.run(job(text), dry_run=True)


def test_listing_models_imports_no_other_command_and_nothing_heavy(url):
    script = (
        "import sys; from sqltree.cli import main; "
        "main(sys.argv[1:], standalone_mode=False); print(*sys.modules)"
    )
    printed = subprocess.check_output(
        [sys.executable, "-c", script, "list", "--db", url], text=True
    )
    imported = set(printed.split())
    assert imported & {line.module for line in table.COMMANDS.values()} == {"sqltree.commands.list"}
    assert not imported & {"pandas", "scipy", "jinja2", "openpyxl", "alembic"}
