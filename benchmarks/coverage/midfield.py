"""Real students to simulate on: MIDFIELD's first-time entrants whose records are sound."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb
import numpy as np
import pandas as pd

import sqltree
from tests.support.servers import CHECKOUT

FEATURES = "gpa,credits,sat,act,major,institution"
_QUERY = """
SELECT graduated AS y, terms_observed AS terms, gpa_term_1 AS gpa, credits_term_1 AS credits,
    sat_math AS sat, act_comp AS act, major, institution
FROM cohort
JOIN (SELECT mcid, left(arg_min(cip6, term), 4) AS major FROM term GROUP BY 1) USING (mcid)
WHERE graduated IS NOT NULL AND gpa_term_1 IS NOT NULL
    AND cohort_year < CASE institution
        WHEN 'Institution B' THEN 2011 WHEN 'Institution J' THEN 2000 END
ORDER BY mcid
"""


@cache
def students() -> pd.DataFrame:
    """Those of Institutions B and J. `y` is graduating, and `terms` how long they stayed."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "midfield.duckdb")
        with sqltree.connect(path) as db:
            for table in ("student", "term", "degree"):
                db.load(CHECKOUT.parent / "shared" / "data" / "midfield" / f"{table}.csv.gz", table)
            db.cohort(CHECKOUT / "examples" / "midfield.toml")
        with duckdb.connect(path) as connection:
            return connection.sql(_QUERY).df().astype({"sat": float, "act": float})


def drawn(chance: np.random.Generator, rows: int, odds: np.ndarray | None = None) -> pd.DataFrame:
    """Students drawn with replacement, so that the truth is that of them all."""
    shares = None if odds is None else odds / odds.sum()
    return students().take(chance.choice(len(students()), rows, p=shares)).reset_index(drop=True)
