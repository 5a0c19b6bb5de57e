"""Backtests of who is enrolled a year later, in fall terms at MIDFIELD's Institution B.

Each model learns from the last terms whose outcome was known at the end of the tested one: 11, as
in examples/jobs/advisers.toml, or all of them with --years 30. Two scorecards, one on everything
so far and one on the first term alone, stand beside LightGBM.

python -m benchmarks.persistence [--first 2010] [--last 2017] [--years 5]
"""

import argparse
import tempfile
from collections.abc import Iterator
from pathlib import Path

import duckdb
import pandas as pd
from lightgbm import LGBMClassifier
from sklearn.metrics import roc_auc_score

import sqltree
from benchmarks.commands import DATA
from tests.support.servers import CHECKOUT

LIST_LENGTH = 300
AT_ENTRY = ["transfer", "hours_transfer", "sat_math", "sat_verbal", "act_comp"]
FIRST_TERM = ["gpa_term", "credits_term", "attempted_term", "level", "standing", "cip6"]
NOT_FEATURES = [
    *("mcid", "term", "cohort_year", "institution", "sex", "race"),
    *("is_latest", "reached_checkpoint", "persisted"),
]
AT_B = "institution = 'Institution B'"


def prepare(path: Path) -> pd.DataFrame:
    """Makes student_terms, and first_terms with the same rows. Returns Institution B's."""
    with sqltree.connect(path) as db:
        for table in ("student", "term", "degree"):
            db.load(DATA / "midfield" / f"{table}.csv.gz", table)
        db.cohort(CHECKOUT / "examples" / "midfield-terms.toml")
    first = ", ".join(f"first.{name}" for name in AT_ENTRY + FIRST_TERM)
    with duckdb.connect(path) as connection:
        connection.execute(
            f"CREATE TABLE first_terms AS SELECT now.mcid, now.term, now.institution, "
            f"now.persisted, {first} FROM student_terms now "
            "JOIN student_terms first ON first.mcid = now.mcid AND first.term_number = 1"
        )
        known = f"FROM student_terms WHERE {AT_B} AND persisted IS NOT NULL ORDER BY mcid, term"
        return connection.sql(known).df()


def scorecard(
    db: sqltree.Workspace, table: str, test: pd.DataFrame, learned: range
) -> tuple[float, int]:
    """A card's AUC on a fall's students, and the leavers in the list that `score` writes."""
    term, key = int(test.term.iloc[0]), ["mcid", "term"]
    where = f"{AT_B} AND term BETWEEN {learned[0]} AND {learned[-1]}"
    db.train("card", table, "persisted", algorithm="scorecard", where=where, exclude=key)
    where = f"{AT_B} AND term = {term}"
    auc = db.test("card", table, where=where).to_dict()["auc"]
    listed = db.score("card", table, key=key, where=where, lowest=LIST_LENGTH).scores
    return auc, int((test.persisted[test.mcid.isin(listed.mcid)] == 0).sum())


def lightgbm(rows: pd.DataFrame, term: int, learned: range) -> tuple[float, int]:
    """The same for boosted trees on all the features."""
    features = rows.drop(columns=NOT_FEATURES)
    categories = {*features.select_dtypes(exclude="number"), "cip6"}
    features = features.astype({n: "category" if n in categories else float for n in features})
    train, test = rows.term.isin(learned), rows.term == term
    model = LGBMClassifier(
        n_estimators=300, learning_rate=0.03, min_child_samples=100, n_jobs=1, verbose=-1
    )
    model.fit(features[train], rows.persisted[train].astype(int))
    actual = rows.persisted[test].astype(int).to_numpy()
    probability = model.predict_proba(features[test])[:, 1]
    listed = actual[probability.argsort()[:LIST_LENGTH]]
    return roc_auc_score(actual, probability), int((listed == 0).sum())


def table(path: Path, years: range, span: int) -> Iterator[str]:
    rows, results = prepare(path), []
    yield "| Fall | Students | First-term card | Scorecard | LightGBM |"
    yield "|---|--:|--:|--:|--:|"
    with sqltree.connect(path) as db:
        for year in years:
            term = 10 * year + 1
            test, learned = rows[rows.term == term], range(term - 10 - 10 * span, term - 9)
            cards = [
                scorecard(db, name, test, learned) for name in ("first_terms", "student_terms")
            ]
            results.append([*cards, lightgbm(rows, term, learned)])
            cells = " | ".join(f"{auc:.3f}, {leavers}" for auc, leavers in results[-1])
            yield f"| {year} | {len(test):,} | {cells} |"
    totals = [
        (sum(auc for auc, _ in model) / len(years), sum(leavers for _, leavers in model))
        for model in zip(*results, strict=True)
    ]
    cells = " | ".join(f"{auc:.3f}, {leavers:,}" for auc, leavers in totals)
    yield f"| Mean AUC, all leavers | | {cells} |"
    (_, first_term), (auc, leavers), (boosted, _) = totals
    yield ""
    yield (
        f"The scorecard's AUC is {boosted - auc:.3f} under LightGBM's, and its lists hold "
        f"{leavers / first_term - 1:.1%} more leavers than the first-term card's."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=2010, help="the first fall to test")
    parser.add_argument("--last", type=int, default=2017, help="the last fall to test")
    parser.add_argument("--years", type=int, default=5, help="earlier years to learn from too")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for line in table(
            Path(folder) / "midfield.duckdb", range(options.first, options.last + 1), options.years
        ):
            print(line, flush=True)


if __name__ == "__main__":
    main()
