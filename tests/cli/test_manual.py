"""The manual's commands, run as they are written."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from tests.support.client import cli, cli_json
from tests.support.servers import CHECKOUT


def blocks(page, language):
    text = (CHECKOUT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.S)


def run_page(page, *commands):
    """Gives the JSON of each line whose command is one of those."""
    lines = map(shlex.split, "".join(blocks(page, "sh")).replace("\\\n", "").splitlines())
    return [cli_json(*line[1:]) for line in lines if line[0] == "sqltree" and line[1] in commands]


def test_the_pages_that_use_midfield(midfield, monkeypatch):
    monkeypatch.setenv("SQLTREE_DB", midfield)
    usual = "train", "test", "validate", "compare", "report", "score", "show"
    _, tested, *_ = run_page("guides/tutorial.md", *usual)
    readme = " ".join((CHECKOUT / "README.md").read_text(encoding="utf-8").split())
    assert f"expected {tested['predicted_rate']:.1%} to graduate" in readme
    assert f"and {tested['actual_rate']:.1%} did. Its [AUC]" in readme
    assert f") was {tested['auc']:.3f}," in readme
    (tree,) = blocks("guides/tutorial.md", "text")
    assert tree in cli("show", "grad").stdout
    for page in (
        "guides/scorecard.md",
        "guides/numbers.md",
        "methods/method.md",
        "guides/report.md",
        "reference/commands.md",
    ):
        assert run_page(page, *usual)
    shutil.copytree(CHECKOUT / "examples", "examples")
    assert len(run_page("reference/exports.md", "export", "import")) == 4
    Path("spec.toml").write_text(blocks("reference/cohort.md", "toml")[0], encoding="utf-8")
    assert "credits_term_1" in cli_json("cohort", "spec.toml", "--sql")["sql"]


@pytest.mark.slow
def test_the_page_of_the_network():
    shutil.copytree(CHECKOUT / "examples" / "theories", "examples/theories")
    _, network, *_ = run_page("methods/network.md", "demo", "network", "ask", "report")
    # The demo's students graduate by their first GPA, which Tinto's model does not say directly.
    wanted = {(arrow["from"], arrow["to"]) for arrow in network["suggested"]}
    assert ("academic_integration", "graduated") in wanted
    assert "not measured" in Path("tinto.html").read_text(encoding="utf-8")
