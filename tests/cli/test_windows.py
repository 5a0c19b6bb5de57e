"""What would go wrong on Windows, as far as another system can show it."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from sqltree import __main__, temp_files
from sqltree.db.engines import DIALECTS
from sqltree.errors import InputError
from sqltree.options.toml_files import read_toml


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
    monkeypatch.setattr(__main__, "gc", type("Still", (), {"set_threshold": id, "freeze": dict}))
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
