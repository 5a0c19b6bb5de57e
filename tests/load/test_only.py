"""Picking columns with --only, from every kind of source. All the data here is synthetic."""

from pathlib import Path

import pandas as pd
import pyreadstat
import pytest

import sqltree
from sqltree.errors import InputError
from tests.load.test_formats import parquet, workbook
from tests.load.test_reading import read
from tests.support.client import cli_json, create, run

NAMES = [f"q{number}" for number in range(1100)]
ROWS = [list(range(1100)), list(range(1, 1101))]
PICKED = {"q3": [3, 4], "q1099": [1099, 1100]}
URL = "sqlite:///b.sqlite"


def survey():
    pyreadstat.write_sav(pd.DataFrame(ROWS, columns=NAMES), "made")
    return Path("made").read_bytes(), {}


def fixed_width():
    text = "".join("".join(f"{cell:4}" for cell in row) + "\n" for row in ROWS)
    Path("widths").write_text("".join(f"{name} 4\n" for name in NAMES), encoding="utf-8")
    return text, {"widths": "widths"}


def extract():
    fields = "".join(f"       05 {name} PIC 9(4).\n" for name in NAMES)
    Path("layout").write_text(f"       01 REC.\n{fields}", encoding="utf-8")
    text = "".join("".join(f"{cell:04}" for cell in row) + "\n" for row in ROWS)
    return text, {"copybook": "layout", "records": "lines"}


WIDE_FILES = {
    "csv": lambda: ("\n".join(",".join(map(str, row)) for row in [NAMES, *ROWS]), {}),
    "xlsx": lambda: (workbook(Fall=[NAMES, *ROWS]), {}),
    "parquet": lambda: (
        parquet(f"SELECT {', '.join(f'range + {n[1:]} AS {n}' for n in NAMES)} FROM range(2)"),
        {},
    ),
    "sav": survey,
    "fixed width": fixed_width,
    "copybook": extract,
}


@pytest.mark.parametrize("kind", WIDE_FILES)
def test_a_wide_file_loads_with_only(kind):
    content, options = WIDE_FILES[kind]()
    with pytest.raises(InputError, match=r"limit of 1,000.*--only"):
        read(content, **options)
    assert read(content, only=["Q1099,q3"], **options) == PICKED


def test_a_frame_and_a_table_leave_out_what_could_not_be_loaded():
    create("sqlite:///a.sqlite", "s", {"photo": "TEXT", "id": "INTEGER"}, [("", 1), ("", 2)])
    run("sqlite:///a.sqlite", "UPDATE s SET photo = x'00ff'")
    copy = "--from", "a.sqlite", "--where", "photo IS NOT NULL AND id > 1"
    cli_json("load", "s", *copy, "--only", "id", "--table", "t", "--db", URL)
    with sqltree.connect(URL) as db:
        db.load(pd.DataFrame({"z": [1j], "id": [3]}), "t", only=["id"], append=True)
    assert run(URL, "SELECT * FROM t") == [(2,), (3,)]


def test_columns_that_are_left_out_are_not_checked():
    rows = "".join(f"{n},01/02/2024,x,y{n}\n" for n in range(300))
    found = read(f"id,day,a,a\n{rows}", only=["a_2", "id"])
    assert found == {"id": list(range(300)), "a_2": [f"y{n}" for n in range(300)]}


def test_only_takes_the_names_that_the_table_would_have():
    assert read("7,2\n3,4\n", only=["column_2"]) == {"column_2": [2, 4]}
    assert read("7,2\n3,4\n", columns="a,b", only=["b"]) == {"b": [2, 4]}


def test_mistaken_names_are_refused():
    with pytest.raises(InputError, match=r"no column 'grad'.*Did you mean 'grade'"):
        read("id,grade\n1,2\n", only=["grad"])
    with pytest.raises(InputError, match="no column 'id'"):
        read("id,grade\n1,2\n", only=["grade"], text=["id"])


@pytest.mark.engines("sqlite")
def test_labels_stay_with_their_columns(db):
    frame = pd.DataFrame({"a": [1.0] * 40, "b": [1.0, 2.0] * 20, "y": [1.0, 0.0] * 20})
    pyreadstat.write_sav(frame, "s.sav", column_labels={"a": "First", "y": "Came back"})
    db.load("s.sav", "t", only=["y", "b"])
    assert db.train("m", "t", "y").model.target.label == "Came back"


def test_a_fields_name_picks_all_its_occurrences():
    fields = "05 ID PIC 9.", "05 PHOTO PIC X.", "05 GRADE PIC X OCCURS 2.", "05 RATE COMP-1."
    Path("layout").write_text("".join(f"       {field}\n" for field in fields), encoding="utf-8")
    options = {"copybook": "layout", "encoding": "ascii", "record_length": 8}
    record = b"1\x01AB\0\0\0\0"
    assert read(record, only=["GRADE"], **options) == {"grade_1": ["A"], "grade_2": ["B"]}
    assert read(record, only=["grade_2,id"], **options) == {"id": [1], "grade_2": ["B"]}
