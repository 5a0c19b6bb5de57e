"""The guide's commands and figures, on the Open University's files."""

import shutil

import pandas as pd
import pytest
from sklearn.metrics import roc_auc_score

import sqltree
from tests.activity.test_activity import OULAD_KEY
from tests.cli.test_manual import run_page
from tests.support.servers import CHECKOUT


def test_five_commands_give_a_tutors_list_and_the_stated_auc(shared_data):
    for file in (shared_data / "oulad").iterdir():
        shutil.copyfile(file, file.name)
    *five, tested = run_page("guides/activity.md", "load", "activity", "train", "score", "test")
    assert len(five) == 5
    assert five[-1]["n"] == 80
    with sqltree.connect() as db:
        later = "code_presentation = '2014J'"
        scores = db.score("alert", "week4", key=OULAD_KEY, where=later).scores
    scored = scores.merge(pd.read_csv("enrolments.csv.gz"), on=OULAD_KEY)
    auc = roc_auc_score(scored.final_result.isin(["Pass", "Distinction"]), scored.probability)
    assert tested["auc"] == pytest.approx(auc)
    assert auc >= 0.69
    guide = (CHECKOUT / "docs" / "guides" / "activity.md").read_text(encoding="utf-8")
    (line,) = (line for line in guide.splitlines() if line.startswith("| 28 |"))
    assert line.startswith(f"| 28 | {len(scored):,} |")
    assert line.endswith(f"| {auc:.3f} |")
