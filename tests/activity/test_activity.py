"""`activity` against pandas, on every engine."""

import random
from datetime import date, datetime, timedelta

import pandas as pd
import pytest
import sqlalchemy as sa

from sqltree.errors import InputError
from tests.cohort.test_joins import EVERYWHERE, KEY_TYPES, PAIRWISE
from tests.support.client import connected, create, insert, run, table_names

OULAD_KEY = ["code_module", "code_presentation", "id_student"]
FIRST_DAY = datetime(2024, 2, 10)
PLAIN = {"table": "t", "events": "e", "key": "id", "time": "seen", "as_of": 28, "into": "made"}


def read(url, table):
    with connected(url) as connection:
        result = connection.exec_driver_sql(f"SELECT * FROM {table}")
        return pd.DataFrame(result.fetchall(), columns=list(result.keys()))


def by_pandas(rows, events, key, time, values=(), recent=(), until=None, whole_days=False):
    """The new columns of `w`. `rows` has a `cut`, and times are numbers or timestamps."""
    is_dated = events[time].dtype.kind == "M"
    day = pd.Timedelta(days=1) if is_dated else 1

    def compared(times):
        return times.dt.floor("D") if whole_days else times

    if until:
        rows = rows[~(compared(rows[until]) <= rows.cut)]
    pairs = rows[[*key, "cut"]].dropna().reset_index(names="row").merge(events, on=key)
    pairs["ago"] = (pairs.cut - compared(pairs[time])) / day
    pairs = pairs[pairs.ago >= 0]

    def count(some):
        return some.groupby("row").size().reindex(rows.index, fill_value=0).where(rows.cut.notna())

    new = {"w_count": count(pairs), "w_since_last": pairs.groupby("row").ago.min()}
    new |= {f"w_count_{days}": count(pairs[pairs.ago < days]) for days in recent}
    for value in values:
        each = pairs.sort_values([time, value]).groupby("row")[value]
        figures = {"mean": each.mean(), "lowest": each.min(), "latest": each.last()}
        new |= {f"w_{value}_{name}": figure for name, figure in figures.items()}
    return rows.assign(**new)


def assert_same(found, expected, order):
    new = [name for name in expected if name.startswith("w_")]
    assert [name for name in found if name.startswith("w_")] == new
    found, expected = (f.sort_values(order).reset_index(drop=True) for f in (found, expected))
    assert found[order].to_numpy().tolist() == expected[order].to_numpy().tolist()
    pd.testing.assert_frame_equal(
        found[new].astype(float), expected[new].astype(float), rtol=1e-12, atol=1e-9
    )


def test_the_open_university_equals_pandas(db, url, shared_data):
    files = {n: shared_data / "oulad" / f"{n}.csv.gz" for n in ("enrolments", "submissions")}
    for name, file in files.items():
        db.load(file, name)
    made = db.activity(
        "w",
        table="enrolments",
        events="submissions",
        key=OULAD_KEY,
        time="date_submitted",
        as_of=28,
        until="date_unregistration",
        values="score,is_banked",
        recent=[7, 14],
        into="week4",
    )
    rows, events = map(pd.read_csv, files.values())
    expected = by_pandas(
        rows.assign(cut=28),
        events,
        OULAD_KEY,
        "date_submitted",
        ["score", "is_banked"],
        [7, 14],
        "date_unregistration",
    )
    found = read(url, "week4")
    assert_same(found, expected, OULAD_KEY)
    assert list(found)[: rows.shape[1]] == list(rows)
    assert (made.rows, made.rows_ended) == (len(expected), len(rows) - len(expected))
    assert made.events == (events.date_submitted <= 28).sum()
    assert made.rows_with_events == (expected.w_count > 0).sum()


def test_midfields_courses_equal_pandas_with_a_cut_for_each_term(db, url, shared_data):
    file = shared_data / "midfield" / "course-sample.csv.gz"
    events = pd.read_csv(file)
    rows = events[["mcid", "term_course"]].drop_duplicates().rename(columns={"term_course": "cut"})
    db.load(file, "e")
    db.load(rows, "t")
    options = {"key": "mcid", "time": "term_course", "as_of": "cut", "values": "hours_course"}
    db.activity("w", **PLAIN | options, events_where="abbrev = 'MATH'")
    maths = events[events.abbrev == "MATH"]
    expected = by_pandas(rows, maths, ["mcid"], "term_course", ["hours_course"])
    assert_same(read(url, "made"), expected, ["mcid", "cut"])


AS_TYPE = {
    "INTEGER": lambda hours: hours // 24,
    "DOUBLE": lambda hours: hours / 24,
    "DATE": lambda hours: (FIRST_DAY + timedelta(hours=hours)).date(),
    "DATETIME": lambda hours: FIRST_DAY + timedelta(hours=hours),
}


@pytest.mark.parametrize(
    ("time_type", "cut_type"),
    [
        ("INTEGER", "INTEGER"),
        ("DOUBLE", "INTEGER"),
        ("INTEGER", "DOUBLE"),
        ("DATE", "DATE"),
        ("DATETIME", "DATE"),
        ("DATE", "DATETIME"),
        ("DATETIME", "DATETIME"),
    ],
)
def test_random_events_equal_pandas_and_later_ones_change_nothing(db, url, time_type, cut_type):
    chance = random.Random(time_type + cut_type)

    def time(native_type, first, last):
        hours = chance.randrange(first * 24, last * 24, 6)
        return None if chance.random() < 0.1 else AS_TYPE[native_type](hours)

    def some_events(count, first, last):
        scores = [None, 0, 1, 2, 7.25]
        return [
            (chance.choice([None, *range(25)]), time(time_type, first, last), chance.choice(scores))
            for _ in range(count)
        ]

    def as_times(column):
        return pd.to_datetime(column) if "DATE" in time_type else column.astype(float)

    rows = [
        (n, chance.randrange(3, 28), time(cut_type, -3, 8), time(time_type, -3, 40))
        for n in range(60)
    ]
    events = some_events(500, -10, 15)
    row_types = {"n": "INTEGER", "id": "INTEGER", "began": cut_type, "ended": time_type}
    create(url, "t", row_types, rows)
    create(url, "e", {"id": "INTEGER", "seen": time_type, "score": "DECIMAL(5, 2)"}, events)
    rows = pd.DataFrame(rows, columns=list(row_types))
    rows = rows.assign(began=as_times(rows.began), ended=as_times(rows.ended))
    events = pd.DataFrame(events, columns=["id", "seen", "score"])
    events = events.assign(seen=as_times(events.seen))
    constant = AS_TYPE[cut_type](5 * 24 + 12)
    cuts = [
        ({"as_of": constant}, as_times(pd.Series([constant] * len(rows)))),
        (
            {"as_of": "began", "plus_days": 4},
            rows.began + (pd.Timedelta(days=4) if "DATE" in time_type else 4),
        ),
    ]
    shared = {"until": "ended", "values": ["score"], "recent": [1, 7]}
    for has_later_events in (False, True):
        for options, cut in cuts:
            made = db.activity("w", **PLAIN | options, **shared)
            expected = by_pandas(
                rows.assign(cut=cut),
                events,
                ["id"],
                "seen",
                **shared,
                whole_days=cut_type == "DATE",
            )
            assert_same(read(url, "made"), expected, ["n"])
            assert made.rows_without_cut == expected.cut.isna().sum()
            if not has_later_events:
                assert made.events_without_time == events.seen.isna().sum()
                times = events.seen.dt.floor("D") if cut_type == "DATE" else events.seen
                were_read = events if "plus_days" in options else events[~(times > cut[0])]
                assert made.events_unmatched == (~were_read.id.isin(rows.id)).sum()
        insert(url, "e", some_events(200, 13, 30))
    assert table_names(url) == {"t", "e", "made", "sqltree_facts"}


def test_the_whole_of_today_counts(db, url):
    midnight = datetime.combine(date.today(), datetime.min.time())
    create(url, "t", {"id": "INTEGER"}, [(1,)])
    times = [midnight + timedelta(hours=hours) for hours in (-1, 15, 48)]
    create(url, "e", {"id": "INTEGER", "seen": "DATETIME"}, [(1, time) for time in times])
    made = db.activity("w", **PLAIN | {"as_of": "today"}, recent=1)
    # The day may have changed meanwhile.
    expected = (1, 2, 0, 1) if made.as_of == str(midnight.date()) else (1, 2, 1, 0)
    assert run(url, "SELECT * FROM made") == [expected]


@pytest.mark.engines("duckdb", "postgresql", "mysql", "mariadb")
def test_an_instant_has_its_date_in_utc(db, url, engine_name):
    is_mysql = engine_name in ("mysql", "mariadb")
    create(url, "t", {"id": "INTEGER"}, [(1,)])
    run(
        url,
        "SET time_zone = '-05:00'" if is_mysql else "SET TIME ZONE 'America/Lima'",
        f"CREATE TABLE e (id INTEGER, seen {'TIMESTAMP NULL' if is_mysql else 'TIMESTAMPTZ'})",
        "INSERT INTO e VALUES (1, '2024-03-01 18:00:00'), (1, '2024-03-01 20:00:00')",
    )
    db.activity("w", **PLAIN | {"as_of": "2024-03-01"})
    assert run(url, "SELECT * FROM made") == [(1, 1, 0)]


@pytest.mark.parametrize(
    ("own", "theirs", "counts", "is_folded"),
    [
        (["ab", "cd", ""], ["ab", "AB ", " Cd", "", "x"], [2, 1, 0], True),
        ([" a", "b", " "], [" a", "b", " "], [1, 1, 0], False),
        (["ab", "AB"], ["ab", "ab", "AB", "Ab"], [2, 1], False),
        (["ab", "é"], ["ab", "abc", "e", "ab" * 90], [1, 0], False),
        ([7, 10], ["7", "10", "10", "1"], [1, 2], False),
        ([0, 7, 10], ["007", "7", "010", "00", "x"], [1, 2, 1], True),
        (["007", "010"], [7, 10, 10], [1, 2], True),
        (["07", "7"], ["7", "007"], [0, 1], False),
    ],
)
def test_keys_match_across_types_and_spellings(db, url, own, theirs, counts, is_folded):
    types = {str: "VARCHAR(200)", int: "INTEGER"}
    create(url, "t", {"n": "INTEGER", "id": types[type(own[0])]}, enumerate(own))
    create(url, "e", {"who": types[type(theirs[0])], "seen": "INTEGER"}, [(k, 3) for k in theirs])
    for as_of in ({"as_of": 28}, {"as_of": "n", "plus_days": 28}):
        made = db.activity("w", **PLAIN | as_of, events_key="who", values="seen")
        found = run(url, "SELECT id, w_count, w_seen_latest FROM made ORDER BY n")
        assert found == [(key, n, 3 if n else None) for key, n in zip(own, counts, strict=True)]
        assert (made.keys_folded, made.events_unmatched) == (is_folded, len(theirs) - sum(counts))


def test_keys_that_hardly_match_are_refused_but_rare_events_are_not(db, url):
    create(url, "t", {"id": "INTEGER"}, [(i,) for i in range(100)])
    create(url, "e", {"id": "INTEGER", "seen": "INTEGER"}, [(i, 1) for i in range(97, 2000)])
    with pytest.raises(InputError, match=r"hardly match.*share 3\."):
        db.activity("w", **PLAIN)
    assert "made" not in table_names(url)
    assert not db.activity("w", **PLAIN, events_where="id < 100").notices
    assert "only 30%" in str(db.activity("w", **PLAIN, events_where="id < 107"))
    assert "No row has an event" in str(db.activity("w", **PLAIN, events_where="id < 0"))


def test_every_join_uses_an_index_or_a_hash(db, url, engine_name):
    steps = []

    def explain(_connection, cursor, statement, *_):
        if "JOIN" in statement and "key_0" in statement:
            steps.append(PAIRWISE[engine_name](cursor, statement))

    mixed = [("INTEGER", "TEXT"), ("TEXT", "BIGINT")]
    sa.event.listen(sa.Engine, "before_cursor_execute", explain)
    try:
        for own_type, other_type in EVERYWHERE + KEY_TYPES[engine_name] + mixed:
            for table, key_type in {"t": own_type, "e": other_type}.items():
                as_key = str if any(w in key_type for w in ("CHAR", "TEXT", "BIN", "BLOB")) else int
                columns = {"id": key_type, "a": "TEXT", "b": "TEXT", "seen": "DATE", "n": "INTEGER"}
                # Half of the events match only once their keys are folded.
                rows = [
                    (as_key(i), "a", "bB"[i % 2 if table == "e" else 0], date(2024, 1, 1), 1)
                    for i in range(400)
                ]
                run(url, f"DROP TABLE IF EXISTS {table}", "DROP TABLE IF EXISTS made")
                create(url, table, columns, rows)
            for as_of in ("seen", "2024-01-01"):
                steps.clear()
                made = db.activity("w", **PLAIN | {"key": "id,a,b", "as_of": as_of}, values="n")
                assert made.rows_with_events == 400
                assert len(steps) >= 5
                assert not any(steps), (own_type, other_type, as_of)
    finally:
        sa.event.remove(sa.Engine, "before_cursor_execute", explain)
