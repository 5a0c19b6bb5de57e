"""The usual way to grow a tree: fetch the records, then fit in memory.

Each peer runs in its own process, so that its memory is its own, and imports only what it uses:

    python -m benchmarks.peers SOURCE LEARNER ARGUMENT [TABLE [UNUSED_COLUMN ...]]

ARGUMENT is a URL, or "ROWS SHAPE" for the source "memory". The output is JSON: the leaves, and
the seconds that fetching and fitting took, and the fit alone. Imports are not timed.
"""

import json
import re
import sys
import time
from collections.abc import Callable

import pandas as pd

from benchmarks.table import DEPTH, SHAPES, TABLE, TARGET

MIN_LEAF = 20

# Takes a query.
Fetch = Callable[[str], pd.DataFrame]
# Returns the number of leaves.
Fit = Callable[[pd.DataFrame, pd.Series], int]


def from_read_sql(url: str) -> Fetch:
    import sqlalchemy as sa

    engine = sa.create_engine(url)
    return lambda query: pd.read_sql(query, engine)


def from_connectorx(url: str) -> Fetch:
    import connectorx

    return lambda query: connectorx.read_sql(re.sub(r"\+\w+://", "://", url), query)


def from_memory(table: str) -> Fetch:
    rows, shape = table.split(" ", 1)
    frame = SHAPES[shape](int(rows)).astype("int64")  # As a database driver would give it.
    return lambda _: frame


def with_scikit_learn() -> Fit:
    from sklearn.tree import DecisionTreeClassifier

    tree = DecisionTreeClassifier(
        criterion="entropy", max_depth=DEPTH, min_samples_leaf=MIN_LEAF, random_state=0
    )
    return lambda features, target: int(tree.fit(features, target).get_n_leaves())


def with_lightgbm() -> Fit:
    import lightgbm

    settings = {
        "objective": "binary",
        "max_depth": DEPTH,
        "num_leaves": 2**DEPTH,
        "min_data_in_leaf": MIN_LEAF,
        "verbosity": -1,
    }

    def fit(features: pd.DataFrame, target: pd.Series) -> int:
        booster = lightgbm.train(settings, lightgbm.Dataset(features, target), num_boost_round=1)
        return booster.dump_model()["tree_info"][0]["num_leaves"]

    return fit


SOURCES = {"pandas.read_sql": from_read_sql, "ConnectorX": from_connectorx, "memory": from_memory}
LEARNERS = {"scikit-learn": with_scikit_learn, "LightGBM": with_lightgbm}


def main(source: str, learner: str, argument: str, table: str = TABLE, *unused: str) -> None:
    fetch, fit = SOURCES[source](argument), LEARNERS[learner]()
    start = time.perf_counter()
    frame = fetch(f"SELECT * FROM {table}")
    for name in unused:
        del frame[name]
    # Text goes in as codes, which is the quickest way for these learners.
    for name in frame.select_dtypes(exclude="number"):
        frame[name] = frame[name].factorize()[0]
    target, fetched = frame.pop(TARGET), time.perf_counter()
    leaves, end = fit(frame, target), time.perf_counter()
    print(json.dumps({"seconds": end - start, "fit": end - fetched, "leaves": leaves}))


if __name__ == "__main__":
    main(*sys.argv[1:])
