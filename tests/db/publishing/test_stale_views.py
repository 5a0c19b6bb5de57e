"""Scoring views and files when the model changes. All data is synthetic."""

from pathlib import Path

import pytest

from tests.db.publishing.support import MYSQL, refused
from tests.support.client import cli, run
from tests.support.samples import LOOSE


@pytest.mark.engines("sqlite")
@pytest.mark.parametrize("way", ["train", "import"])
def test_a_new_current_version_names_the_views_that_it_leaves_behind(url, db, command, model, way):
    db.score("m", "student", "id", view="live")
    db.score("m@1", "student", "id", view="pinned")
    db.export("m", "json", "m.json")
    line = {"train": "train m --table student --target odd", "import": "import m.json"}[way]
    warning = "The view live still scores with m@1. To refresh it, run: sqltree promote m@2"
    printed = command(line).stderr
    assert warning in printed
    assert "pinned" not in printed
    assert db.import_model("m.json").to_dict()["notices"][-1] == warning.replace("@2", "@3")
    assert command("promote m@3").exit_code == 0
    assert run(url, "SELECT DISTINCT version FROM live") == [(3,)]


@pytest.mark.engines(*MYSQL, "postgresql")
def test_promotion_by_an_account_that_cannot_refresh_the_view_fails(url, dba, db, model, store):
    db.score("m", "student", "id", view="live")
    db.train("m", "student", "high", features=["id"], **LOOSE)
    everything = "*" if dba.engine in MYSQL else "ALL TABLES IN SCHEMA public"
    run(url, f"GRANT ALL ON {everything} TO {dba.account}")
    result = cli("promote", "m@2", "--db", dba.advisers_url, "--store", store)
    assert (result.exit_code, "The view live is stale" in result.output) == (1, True)
    assert run(url, "SELECT DISTINCT version FROM live") == [(1,)]


@pytest.mark.engines(*MYSQL)
def test_a_view_that_the_account_cannot_see_is_not_taken_for_dropped(url, dba, db, model, store):
    db.score("m", "student", "id", view="live")
    db.train("m", "student", "high", features=["id"], **LOOSE)
    run(url, f"GRANT SELECT ON student TO {dba.account}")
    assert cli("promote", "m@2", "--db", dba.advisers_url, "--store", store).exit_code == 1
    assert db.promote("m@2").refreshed == ["live"]


@pytest.mark.engines("sqlite")
@pytest.mark.parametrize("name", ["s.csv", "s.txt", "s.xlsx", "s[1].parquet"])
def test_another_models_score_file_needs_replace(db, command, model, name):
    db.train("=other", "student", "high", features=["id"], **LOOSE)
    own, other = (f"score {m} --table student --key id -o {name}" for m in ("m", "=other"))
    assert [command(own).exit_code, command(own).exit_code] == [0, 0]
    before = Path(name).read_bytes()
    refused(command(other), "another model, m", "--replace")
    assert Path(name).read_bytes() == before
    assert [command(f"{other} --replace").exit_code, command(other).exit_code] == [0, 0]
    refused(command(own), "another model")


@pytest.mark.engines("sqlite")
def test_scores_do_not_overwrite_a_reports_workbook(db, command, model):
    db.report("m", "m.xlsx")
    refused(command("score m --table student --key id -o m.xlsx"), "--replace")
