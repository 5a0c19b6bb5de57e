"""Test AUC of the readable learners on real tables, beside logistic regression and tuned LightGBM.

python -m benchmarks.accuracy [--splits 30] [--no-peers]
"""

import argparse
import tempfile
import warnings
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import duckdb
import numpy as np
import pandas as pd
from lightgbm import LGBMClassifier
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegressionCV
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GridSearchCV, StratifiedShuffleSplit
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import sqltree
from benchmarks.commands import DATA
from sqltree.model.facts import AFTER_THE_OUTCOME, ENROLLED_AT_CHECKPOINT, REACHED_CHECKPOINT
from sqltree.model.rates import wilson_interval
from tests.support.servers import CHECKOUT
from tests.support.weka import example

LEARNERS = "chi2", "best-first", "scorecard"
TEST_YEARS = 1998, 2001, 2004, 2007, 2010
LAG = 6
"""A cohort's outcome is known this many years after it entered."""
_GRID = {"num_leaves": [4, 16], "n_estimators": [100, 400], "min_child_samples": [20, 100]}

Splits = list[tuple[np.ndarray, np.ndarray]]


def tables(folder: Path, splits: int) -> Iterator[tuple[str, pd.DataFrame, Splits]]:
    """Each has its outcome in y, as 0 or 1."""
    with sqltree.connect(folder / "midfield.duckdb") as db:
        for table in ("student", "term", "degree"):
            db.load(DATA / "midfield" / f"{table}.csv.gz", table)
        db.cohort(CHECKOUT / "examples" / "midfield.toml")
    with duckdb.connect(folder / "midfield.duckdb") as connection:
        # Only Institution B's degree records are complete.
        cohort = connection.sql(
            "FROM cohort WHERE institution = 'Institution B' AND graduated IS NOT NULL "
            f"AND {ENROLLED_AT_CHECKPOINT} = 1 ORDER BY mcid"
        ).df()
    year = cohort.pop("cohort_year")
    checkpoint = REACHED_CHECKPOINT, ENROLLED_AT_CHECKPOINT
    unused = "mcid", "institution", "sex", "race", *checkpoint, *AFTER_THE_OUTCOME
    cohort = cohort.drop(columns=list(unused))
    later = [
        (np.flatnonzero(year.between(test - LAG - 4, test - LAG)), np.flatnonzero(year == test))
        for test in TEST_YEARS
    ]
    yield "MIDFIELD", cohort.rename(columns={"graduated": "y"}), later[:splits]

    dropout = pd.read_csv(DATA / "uci" / "dropout.csv", sep=";")
    dropout.columns = [f"x{i}" for i in range(dropout.shape[1] - 1)] + ["y"]
    mat = pd.read_csv(DATA / "uci" / "student-mat.csv", sep=";")
    frames = {
        "UCI dropout": dropout.assign(y=dropout.y == "Dropout"),
        "student-mat": mat.assign(y=mat.G3 >= 10).drop(columns=["G1", "G2", "G3"]),
    }
    for name in ("credit-g", "diabetes"):
        rows = example(name)[1]
        numbers = rows.apply(pd.to_numeric, errors="coerce").dropna(axis=1)
        frames[name] = rows.assign(**numbers, y=rows.y == rows.y.min())
    for name, frame in frames.items():
        shuffled = StratifiedShuffleSplit(splits, test_size=0.25, random_state=0)
        yield name, frame.astype({"y": int}), list(shuffled.split(frame, frame.y))


def peers(train: pd.DataFrame, test: pd.DataFrame) -> dict[str, float]:
    coded = pd.get_dummies(pd.concat([train, test]).drop(columns="y")).astype(float).to_numpy()
    logistic = LogisticRegressionCV(Cs=8, cv=3, scoring="roc_auc", max_iter=500)
    boosting = LGBMClassifier(learning_rate=0.03, colsample_bytree=0.5, verbosity=-1, n_jobs=1)
    models = {
        "logistic": make_pipeline(SimpleImputer(add_indicator=True), StandardScaler(), logistic),
        "LightGBM": GridSearchCV(boosting, _GRID, scoring="roc_auc", cv=3),
    }
    fitted = {name: model.fit(coded[: len(train)], train.y) for name, model in models.items()}
    return {
        name: roc_auc_score(test.y, model.predict_proba(coded[len(train) :])[:, 1])
        for name, model in fitted.items()
    }


def agreeing(scores: pd.DataFrame) -> Iterator[bool]:
    """For each band, whether its probability is within the interval of its rate."""
    for _, band in scores.groupby("node_id"):
        low, high = wilson_interval(band.y.sum(), len(band))
        yield bool(low <= band.probability.iloc[0] <= high)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--splits", type=int, default=30)
    parser.add_argument("--no-peers", dest="peers", action="store_false")
    options, lines = parser.parse_args(), {}
    warnings.simplefilter("ignore")
    with tempfile.TemporaryDirectory() as folder:
        db = sqltree.connect(f"sqlite:///{folder}/accuracy.db")
        for name, frame, splits in tables(Path(folder), options.splits):
            figures, agreed = defaultdict(list), []
            for train, test in ((frame.iloc[a], frame.iloc[b]) for a, b in splits):
                db.load(train, "train", replace=True)
                db.load(test.assign(row_key=range(len(test))), "test", replace=True)
                for learner in LEARNERS:
                    db.train("m", "train", "y", algorithm=learner)
                    scores = db.score("m", "test", "row_key", keep="y").scores
                    figures[learner].append(roc_auc_score(scores.y, scores.probability))
                agreed += agreeing(scores)
                for peer, auc in peers(train, test).items() if options.peers else ():
                    figures[peer].append(auc)
            lines[name] = pd.DataFrame(figures).mean().to_dict() | {"bands": np.mean(agreed)}
    result = pd.DataFrame(lines).T
    for learner in LEARNERS if options.peers else ():
        result[f"{learner} gap"] = result[["logistic", "LightGBM"]].max(axis=1) - result[learner]
    result.loc["Mean"] = result.mean()
    print(result.round(3).to_string())


if __name__ == "__main__":
    main()
