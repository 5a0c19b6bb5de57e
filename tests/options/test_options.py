"""Options are stated once, and mean the same to the CLI, the API and a job file."""

import inspect
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import sqltree
from sqltree import InputError
from sqltree.cli import main
from sqltree.commands.table import COMMANDS
from sqltree.jobs.file import step_names
from sqltree.options.base import declared
from tests.support.client import cli, cli_json
from tests.support.reference import METHOD_TYPES, method_types, reference
from tests.support.samples import create_xy
from tests.support.servers import CHECKOUT

pytestmark = pytest.mark.engines("sqlite")

METHODS = {
    name: list(inspect.signature(method).parameters.values())[1:]
    for name, method in inspect.getmembers(sqltree.Workspace, inspect.isfunction)
    if not name.startswith("_")
}


def wrong_values(annotation):
    """Those that someone might well try, as TOML spells them."""
    near = {bool: ["false", 1], int: [0.5, "3", True], float: ["0.5", True], str: [3, ["a"]]}
    plain = next((kind for kind in near if annotation in (kind, kind | None)), None)
    return [[[{"a": 1}]], *near.get(plain, [])]


@pytest.mark.parametrize("name", METHODS)
def test_a_wrong_type_in_python_is_an_input_error_that_names_the_option(name):
    parameters = METHODS[name]
    assert not [each for each in parameters if each.kind is each.VAR_KEYWORD]
    needed = {p.name: 1 if p.annotation is int else "x" for p in parameters if p.default is p.empty}
    for each in parameters:
        for value in wrong_values(each.annotation):
            with pytest.raises(InputError, match=f"'{each.name}' must be"):
                getattr(sqltree.connect(), name)(**needed | {each.name: value})


@pytest.mark.parametrize("step", step_names())
def test_so_is_one_in_a_job_file(step):
    for name, each in declared(COMMANDS[step].command.options).items():
        for value in wrong_values(each.type) if name not in ("model", "name") else []:
            spelt = repr(value).replace("True", "true").replace(":", " =")
            Path("job.toml").write_text(
                f'model = "m"\n[{step}]\n{name} = {spelt}', encoding="utf-8"
            )
            with pytest.raises(InputError, match=f"'{name}' must be"):
                sqltree.connect().run("job.toml")


def test_every_option_of_a_command_is_in_python():
    only_here = {"db", "store", "timeout", "json", "log_sql", "dry_run", "sql", "runs"}
    for name in set(main.commands) - {"db", "show"}:
        python = {each.name for each in METHODS[name.replace("import", "import_model")]}
        assert {each.name for each in main.commands[name].params} - only_here <= python


def test_none_is_the_default_and_numpy_is_welcome(db, url):
    create_xy(url, "INTEGER", [(1, 0, 300), (2, 1, 300)])
    model = db.train("m", "t", "y", max_depth=None, min_leaf=np.int64(5), features=np.array(["x"]))
    assert (model.model.settings["max_depth"], len(model.leaves)) == ("200", 2)
    with pytest.raises(InputError, match="Did you mean 'max_depth'"):
        db.train("m", "t", "y", max_dept=2)


def test_a_repeated_option_adds_up_or_is_refused(url):
    create_xy(url, "INTEGER", [(1, 0, 30), (2, 1, 30), (3, 1, 30), (8, 0, 5), (9, 0, 5)])
    train = "train", "m", "--db", url, "--table", "t", "--target", "y"
    found = cli_json(*train, "--where", "x = 1 OR x = 2 -- some", "--where", "id > 9")
    assert found["n"] == 50
    found = cli_json(*train, "--missing", "x=8", "--missing", "x=9", "--table", "t")
    assert found["columns"][1]["missing"] == ["8", "9"]
    for twice in (
        ["--max-depth", 1, "--max-depth", 2],
        ["--table", "u"],
        ["--bin", "x=1", "--bin", "x=2"],
        ["--db", "other.sqlite"],
    ):
        refused = cli(*train, *twice)
        assert (refused.exit_code, "more than once" in refused.stderr) == (2, True)
    refused = cli("load", "f.csv", "--table", "t", "--header", "--no-header")
    assert "more than once" in refused.stderr


@pytest.mark.slow
def test_a_misspelt_keyword_fails_mypy():
    Path("script.py").write_text(
        "import sqltree\n"
        "db = sqltree.connect()\n"
        "print(db.train('m', 't', 'y', max_depth=2).leaves, db.test('m', 't', min_auc=0.7).roc)\n"
        "db.train('m', 't', 'y', max_dept=2)\n"
        "db.load('f.csv', 't', ragged='no')\n",
        encoding="utf-8",
    )
    cache = f"--cache-dir={CHECKOUT / '.mypy_cache'}"
    command = [sys.executable, "-m", "mypy", f"--config-file={CHECKOUT}/pyproject.toml", cache]
    printed = subprocess.run(
        [*command, Path("script.py").absolute()], capture_output=True, text=True, cwd=CHECKOUT
    ).stdout
    errors = [line.split(":")[1] for line in printed.splitlines() if ": error:" in line]
    assert (errors, '"max_dept"' in printed) == (["4", "5"], True)
    assert (CHECKOUT / "sqltree" / "py.typed").exists()


def test_the_reference_is_current():
    assert (CHECKOUT / "docs" / "reference" / "options.md").read_text(
        encoding="utf-8"
    ) == reference(), "Run: make docs"
    assert METHOD_TYPES.read_text(encoding="utf-8") == method_types(), "Run: make docs"
