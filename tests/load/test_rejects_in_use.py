"""A rejects file that another program has open, which Windows will not replace."""

import os
from pathlib import Path

import pytest

from sqltree.load import loading
from tests.support.client import cli, cli_json, run

URL = "sqlite:///a.sqlite"
LOAD = "load", "in.csv", "--table", "t", "--db", URL, "--append", "--again", "--rejects", "bad.csv"


@pytest.fixture
def open_rejects(monkeypatch):
    """Loads one row, and gives a function that makes the rejects file behave as if it were open."""
    Path("in.csv").write_text("a,b\n1,2\n3,4,5\n", encoding="utf-8")
    cli_json(*LOAD)

    def replace(self, target):
        if Path(target).name == "bad.csv":
            raise PermissionError(13, "Access is denied")
        os.replace(self, target)  # noqa: PTH105

    return lambda: monkeypatch.setattr(Path, "replace", replace)


def after(monkeypatch, owner, step, action):
    original = getattr(owner, step)
    monkeypatch.setattr(owner, step, lambda *given: (original(*given), action())[0])


@pytest.mark.parametrize("while_reading", [False, True])
def test_the_load_fails_before_it_commits(open_rejects, monkeypatch, while_reading):
    if while_reading:
        after(monkeypatch, loading, "read_tables", open_rejects)
    else:
        open_rejects()
    result = cli(*LOAD)
    assert (result.exit_code, run(URL, "SELECT COUNT(*) FROM t")) == (1, [(1,)])
    assert "close it" in result.stderr


def test_once_the_rows_are_committed_the_load_succeeds(open_rejects, monkeypatch):
    after(monkeypatch, loading.TableWriter, "write", open_rejects)
    assert "bad-2.csv" in str(cli_json(*LOAD))
    assert run(URL, "SELECT COUNT(*) FROM t") == [(2,)]
    assert "3,4,5" in Path("bad-2.csv").read_text(encoding="utf-8")
