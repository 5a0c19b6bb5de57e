"""The shipped job, from a sample of MIDFIELD's three files to a workbook for each programme."""

from pathlib import Path

import pandas as pd
import pytest

from tests.support.client import cli
from tests.support.servers import CHECKOUT


@pytest.mark.slow
@pytest.mark.engines("duckdb", "mysql")
def test_each_workbook_holds_only_its_own_students_who_are_enrolled_now(
    shared_data, url, tmp_path, monkeypatch
):
    student, term, degree = (
        pd.read_csv(shared_data / "midfield" / f"{name}.csv.gz", dtype=str)
        for name in ("student", "term", "degree")
    )
    entry = term.groupby("mcid").term.min()
    chosen = entry[entry >= "20101"].index[::4]
    for name, rows in {"student": student, "term": term, "degree": degree}.items():
        rows[rows.mcid.isin(chosen)].to_csv(f"{name}.csv.gz", index=False)
    monkeypatch.setenv("EXTRACT", str(Path.cwd()))
    monkeypatch.setenv("LISTS", str(tmp_path))

    result = cli("run", CHECKOUT / "examples/jobs/advisers.toml", "--db", url)

    assert result.exit_code == 0, result.output
    now = term[(term.term == "20181") & term.mcid.isin(chosen) & ~term.mcid.isin(degree.mcid)]
    assert len(list(tmp_path.glob("calls-*.xlsx"))) == now.cip6.nunique() > 20
    for programme, enrolled in now.groupby("cip6"):
        listed = pd.read_excel(tmp_path / f"calls-{programme}.xlsx", engine="openpyxl")
        assert set(listed.mcid) <= set(enrolled.mcid)
        assert len(listed) == min(20, len(enrolled))
