"""The usual ways to model `student_terms`: fetch the records, then fit in memory.

    python -m benchmarks.student_peers URL SOURCE LEARNER TABLE
    python -m benchmarks.student_peers URL

The first prints JSON with the seconds of reading, encoding and fitting. Imports are not timed, nor
is reading for the source "memory". The second is a whole script, from the three tables to lists.
"""

import json
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from benchmarks.peers import MIN_LEAF, from_connectorx, from_read_sql, with_scikit_learn
from benchmarks.table import DEPTH

DATA = Path(__file__).resolve().parents[2] / "shared" / "data" / "midfield"
TABLES = "student", "term", "degree"
TABLE, TARGET = "student_terms", "persisted"
BOOSTED = "100 boosted trees"
AT_ENTRY = ["transfer", "hours_transfer", "sat_math", "sat_verbal", "act_comp"]
FEATURES = [
    *("institution", *AT_ENTRY, "term_number", "season", "terms_away", "terms_just_away"),
    *("gpa_term", "gpa", "gpa_term_change", "gpa_change", "level", "standing", "cip6"),
    *("credits_term", "credits", "credits_term_change", "credits_lost_term", "credits_lost"),
    *("attempted_term", "attempted", "attempted_term_change"),
]


class Problem(NamedTuple):
    """What is learned from one real table."""

    target: str
    features: list[str]


_TERM_FIGURES = "hours_term", "hours_term_attempt", "hours_cumul", "hours_cumul_attempt"
PROBLEMS = {
    TABLE: Problem(TARGET, FEATURES),
    "term": Problem(
        "standing",
        ["cip6", "institution", "level", "coop", *_TERM_FIGURES, "gpa_term", "gpa_cumul"],
    ),
    "submissions": Problem(
        "score", ["code_module", "code_presentation", "date_due", "date_submitted", "is_banked"]
    ),
}


def encoded(frame: pd.DataFrame, names: list[str] = FEATURES) -> pd.DataFrame:
    """The features, with text as codes, which is the quickest way for these learners."""
    features = frame[names].copy()
    for name in features.select_dtypes(exclude="number"):
        features[name] = features[name].factorize()[0]
    return features.astype("float32")


def with_boosting() -> Callable[[pd.DataFrame, pd.Series], object]:
    import lightgbm

    settings = {"objective": "binary", "verbosity": -1}
    return lambda features, target: lightgbm.train(
        settings, lightgbm.Dataset(features, target), 100
    )


def with_regression_tree() -> Callable[[pd.DataFrame, pd.Series], object]:
    from sklearn.tree import DecisionTreeRegressor

    return DecisionTreeRegressor(max_depth=DEPTH, min_samples_leaf=MIN_LEAF).fit


def fit_timed(url: str, source: str, learner: str, table: str) -> float:
    (target, features), is_number = PROBLEMS[table], table == "submissions"
    with_tree = with_regression_tree if is_number else with_scikit_learn
    fit = with_boosting() if learner == BOOSTED else with_tree()
    fetch = from_connectorx(url) if source == "ConnectorX" else from_read_sql(url)
    query = f"SELECT {', '.join(features)}, {target} FROM {table} WHERE {target} IS NOT NULL"
    start = time.perf_counter()
    frame = fetch(query)
    if source == "memory":
        start = time.perf_counter()
    fit(encoded(frame, features), encoded(frame, [target])[target])
    return time.perf_counter() - start


def whole_script(url: str) -> None:
    """Build a like table with pandas, fit boosted trees, and list 300 students an institution."""
    if url.startswith("duckdb"):
        student, term, degree = (pd.read_csv(DATA / f"{name}.csv.gz") for name in TABLES)
    else:
        student, term, degree = map(from_read_sql(url), (f"SELECT * FROM {t}" for t in TABLES))
    rows = term[(term["term"] % 10).isin([1, 3])].sort_values(["mcid", "term"])
    rows = rows.rename(
        columns={"hours_term": "credits_term", "hours_term_attempt": "attempted_term"}
    )
    rows["season"] = rows["term"] % 10
    rows["place"] = rows["term"] // 10 * 2 + rows["season"] // 3
    rows["credits_lost_term"] = rows["attempted_term"] - rows["credits_term"]
    rows["points"] = rows["gpa_term"] * rows["credits_term"]
    own = rows.groupby("mcid")
    rows["term_number"] = own.cumcount() + 1
    rows["terms_just_away"] = own["place"].diff().fillna(1) - 1
    rows["terms_away"] = rows["place"] - own["place"].transform("min") + 1 - rows["term_number"]
    for name in ("credits", "attempted", "credits_lost"):
        rows[name] = own[f"{name}_term"].cumsum()
    rows["gpa"] = own["points"].cumsum() / rows["credits"].clip(lower=1)
    own = rows.groupby("mcid")
    for name in ("gpa_term", "gpa", "credits_term", "attempted_term"):
        rows[f"{name}_change"] = own[name].diff()
    is_back = (own["place"].shift(-1) == rows["place"] + 2) | (
        own["place"].shift(-2) == rows["place"] + 2
    )
    finished = rows["mcid"].map(degree.groupby("mcid")["term_degree"].min())
    rows[TARGET] = is_back | (finished <= rows["term"] + 10)
    rows = rows.merge(student[["mcid", *AT_ENTRY]], on="mcid")
    last = rows.groupby("institution")["place"].transform("max")
    is_known, is_latest, features = rows["place"] + 2 <= last, rows["place"] == last, encoded(rows)
    model = with_boosting()(features[is_known], rows[TARGET][is_known])
    latest = rows[is_latest].assign(chance=model.predict(features[is_latest]))
    latest.sort_values("chance").groupby("institution").head(300).to_csv("calls.csv")


if __name__ == "__main__":
    if sys.argv[2:]:
        print(json.dumps({"seconds": fit_timed(*sys.argv[1:])}))
    else:
        whole_script(sys.argv[1])
