"""What would go wrong on Windows, as far as another system can show it."""

import ast
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from sqltree import __main__, temp_files
from sqltree.db.engines import DIALECTS
from sqltree.errors import InputError, shell_quoted
from sqltree.options.toml_files import read_toml
from tests.support.client import cli
from tests.support.servers import CHECKOUT


def test_redirected_output_is_utf8_whatever_the_code_page():
    Path("f.csv").write_text("年齢,n\n1,2\n", "utf-8")
    command = sys.executable, "-m", "sqltree", "load", "f.csv", "--table", "t", "--db", "a.sqlite"
    done = subprocess.run(
        command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, capture_output=True
    )
    assert "年齢" in done.stdout.decode()


def test_arguments_are_never_expanded(monkeypatch):
    given = {}
    monkeypatch.setattr("sqltree.cli.main", given.update)
    monkeypatch.setattr(__main__, "gc", type("Still", (), {"set_threshold": id}))
    __main__.run()
    assert given == {"windows_expand_args": False}


def test_duckdbs_lock_error_is_known_in_windows_words():
    words = 'IO Error: Cannot open file "a.duckdb": Der Prozess ...\n\nFile is already open in \nC:'
    assert DIALECTS["duckdb"].is_locked_out(OSError(words))


def test_a_dead_runs_files_are_removed_without_signals(tmp_path, monkeypatch):
    own = temp_files.temporary_name(tmp_path, "x-")
    (alive := tmp_path / f"{own}a").touch()
    (dead := tmp_path / own.replace(f"-{os.getpid()}-", "-999999999-")).touch()
    monkeypatch.setattr(temp_files, "os", type("Windows", (), {"name": "nt", "getpid": os.getpid}))
    temp_files.temporary_name(tmp_path, "x-")
    assert (alive.exists(), dead.exists()) == (True, False)


def test_settings_as_they_are_pasted_or_typed():
    (path := Path("a.toml")).write_text('```toml\na =\u00a0"b\u00a0c"\n```\n', "utf-8")
    assert read_toml(path) == {"a": "b c"}
    path.write_text('file = "C:\\Users\\me"', encoding="utf-8")
    with pytest.raises(InputError, match="backslashes in single quotes"):
        read_toml(path)


ARGUMENTS = ["gpa", "first term", "it's", "a&b|c<d", "US$ paid", "$HOME", "`id`", "50%", "hw*"]
ARGUMENTS += ['say "no"', "C:\\my data\\", "\\\\host\\share", ""]


def test_this_systems_shell_takes_quoted_arguments():
    Path("echo.py").write_text("import json, sys; print(json.dumps(sys.argv[1:]))", "utf-8")
    line = " ".join(map(shell_quoted, [sys.executable, "echo.py", *ARGUMENTS]))
    assert json.loads(subprocess.check_output(line, shell=True)) == ARGUMENTS


SINGLE_QUOTED = re.compile(r"(?<![\w-])(--[a-z][a-z-]*|-o|pip install|sqltree [a-z]+)[ =]'")


def test_no_hint_help_or_documented_command_has_an_argument_in_single_quotes():
    texts = [
        "".join(part.value if isinstance(part, ast.Constant) else "X" for part in parts)
        for file in (CHECKOUT / "sqltree").rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.JoinedStr | ast.Constant)
        for parts in [node.values if isinstance(node, ast.JoinedStr) else [node]]
        if isinstance(getattr(node, "value", ""), str)
    ]
    for page in [CHECKOUT / "README.md", *(CHECKOUT / "docs").rglob("*.md")]:
        lines = page.read_text(encoding="utf-8").splitlines()
        # Between double quotes they are SQL's, or another program's.
        texts += [re.sub(r'"[^"]*"', "X", line) for line in lines]
    assert sum("--text X" in text for text in texts) > 5
    assert [text for text in texts if SINGLE_QUOTED.search(text)] == []


@pytest.mark.parametrize(
    "command",
    [
        "report m -o out.html",
        "report m -o out.xlsx",
        "export m -o out.json",
        "score m --table t --key id -o out.csv",
        "score m --table t --key id -o out.parquet",
    ],
)
def test_an_output_that_is_open_elsewhere_is_kept_with_advice_to_close_it(command, monkeypatch):
    rows = "".join(f"{2 * i},a,yes\n{2 * i + 1},b,no\n" for i in range(60))
    Path("t.csv").write_text(f"id,x,y\n{rows}", "utf-8")
    for line in ("load t.csv --table t", "train m --table t --target y", command):
        assert cli(*line.split()).exit_code == 0
    output = Path(command.split()[-1])
    before = output.read_bytes()

    def deny(*_):
        raise PermissionError(13, "Access is denied")

    if os.name != "nt":
        monkeypatch.setattr(Path, "replace", deny)
    with output.open("rb"):
        result = cli(*command.split())
    assert (result.exit_code, output.read_bytes()) == (1, before)
    assert re.search(f"{output.name} .*open in another program.*close it", result.stderr)
    assert not list(Path().glob(".sqltree-*"))
