"""Files after public bug reports, in `cases`, and more of each kind. All are synthetic."""

import re
import shlex
from decimal import Decimal
from pathlib import Path

import pytest

from sqltree.errors import InputError
from tests.load.test_reading import column, read
from tests.support import cobol
from tests.support.client import cli, cli_json, run
from tests.support.cobol import binary, loaded, rdw, text

CASES = Path(__file__).parent / "cases"
URL = "sqlite:///loaded.sqlite"
LINES = {"records": "lines"}
REMARKS = ["ON LEAVE", None, "ABROAD"]


def case(name):
    (data,) = (file for file in CASES.glob(f"{name}.*") if file.suffix != ".cpy")
    return (CASES / f"{name}.cpy").read_text(encoding="utf-8"), data.read_bytes()


def ebcdic(characters):
    return characters.encode("cp037")


def last(layout, data, **options):
    return [row[-1] for row in loaded(layout, data, URL, **options)]


def hinted(*arguments):
    """Loads by following the first option that the refusal names."""
    load = "load", *arguments, "--table", "t", "--db", URL
    refusal = cli(*load)
    assert refusal.exit_code == 2
    cli_json(*load, *shlex.split(re.search(r"[Pp]ass (--.*?)\.(?: |$)", refusal.stderr)[1]))
    return run(URL, "SELECT * FROM t")


def test_a_tag_in_the_sequence_area():
    rows = loaded(*case("change-tag"), URL)
    assert (len(rows), rows[1]) == (4, (1002, "101", "11"))


@pytest.mark.parametrize("tag", ["*     ", "01 JB ", "/*-*/ ", "****01", "D12345"])
def test_the_sequence_area_may_hold_anything(tag):
    layout = f"       01 R.\n{tag}     05 A\n{tag}     PIC X.\n* PIC of B\n          05 B PIC 9.\n"
    assert loaded(layout, ebcdic("A1B2"), URL) == [("A", 1), ("B", 2)]


def test_spellings():
    assert loaded(*case("copybook-spellings"), URL)[1] == (102, "OMAR", 15, "11/30/98")


@pytest.mark.parametrize(
    "entries",
    [
        ["CBL TRUNC(BIN),LIST", "01 R GLOBAL.", "SKIP2", "05 NATIVE PIC X( 2 ).", "05 B PIC 9."],
        ["05 COMPUTATIONAL-B PIC X (2) JUST.", "REPLACE OFF.", "05 DATE PIC 9 DATE FORMAT YY."],
        [">>DEFINE X AS 1", "05 TITLE PIC XX VOLATILE.", "05 B PIC S9 (1) DISPLAY NATIVE."],
        [
            *("IDENTIFICATION DIVISION.", "PROGRAM-ID. P.", "DATA DIVISION.", "FILE SECTION."),
            *("FD F.", "01 R.", "05 A PIC XX.", "05 B PIC 9.", "PROCEDURE DIVISION.", "GOBACK."),
        ],
    ],
)
def test_what_does_not_affect_the_layout(entries):
    assert loaded(entries, ebcdic("AB1CD2"), URL) == [("AB", 1), ("CD", 2)]


def test_every_sign_nibble():
    signs = [1, -1, 1, -1, 1, 1]
    data = b"".join(bytes([0xF1, z << 4 | 2, 0x20 | z]) for z in range(0xA, 0x10))
    rows = loaded(["05 A PIC S99.", "05 B PIC S9 COMP-3."], data, URL)
    assert rows == [(12 * sign, 2 * sign) for sign in signs]


@pytest.mark.parametrize("flag", [0, 2**31])
def test_block_descriptors(flag):
    blocks = [rdw(ebcdic("1AB")) + rdw(ebcdic("2C")), rdw(ebcdic("3DE"))]
    data = b"".join(
        (flag + len(block) + 4).to_bytes(4) + block if flag else rdw(block) for block in blocks
    )
    assert last(["05 A PIC 9.", "05 B PIC XX."], data, records="rdw") == ["AB", "C", "DE"]


NESTED = [
    *("05 N PIC 9.", "05 T OCCURS 2 DEPENDING ON N.", "10 M PIC 9."),
    "10 C PIC X OCCURS 2 DEPENDING ON M.",
]
PACKED = ["05 N PIC 9(4) COMP.", "05 V PIC 9(3) COMP-3 OCCURS 2 DEPENDING ON N."]


@pytest.mark.parametrize(
    ("layout", "data", "expected"),
    [
        (*case("unpadded-occurs"), [None, None, "BIOL", None, None]),
        (NESTED, ebcdic("11A" + "21B2CD" + "12EF" + "11G" + "12HI"), [None, "D", None, None, None]),
        (
            PACKED,
            bytes.fromhex("0001009F0002007F008F0001005F0001006F"),
            [None, 8, None, None],
        ),
        (*case("length-field"), REMARKS),
        (
            ["05 L PIC 9(4) COMP.", "05 R PIC X(4)."],
            b"\0\4" + ebcdic("ABCD") + b"\0\1" + ebcdic("E") + b"\0\1" + ebcdic("F"),
            ["ABCD", "E", "F"],
        ),
        (["05 L PIC 9.", "05 R PIC X(4)."], ebcdic("3XY2Z5STUV"), ["XY", "Z", "STUV"]),
    ],
    ids=lambda _: "",
)
def test_records_that_say_their_own_length(layout, data, expected):
    rows = hinted(
        cobol.write(layout, data),
        "--copybook",
        "layout.cpy",
        *["--after-occurs=slide"] * (layout is NESTED),
    )
    assert [row[-1] for row in rows] == expected


def test_padded_records_are_not_taken_for_unpadded_ones():
    layout = ["05 N PIC 9.", "05 V PIC 9 OCCURS 3 DEPENDING ON N."]
    assert last(layout, ebcdic("1500" + "3123" + "0000")) == [None, 3, None]


@pytest.mark.parametrize(
    ("layout", "data", "options"),
    [
        (*case("letter-in-unsigned"), LINES),
        (["05 A PIC 999."], ebcdic("01201A015"), {}),
        (["05 A PIC 99V9."], b"012\n01{\n015\n", LINES),
    ],
)
def test_a_letter_in_an_unsigned_number(layout, data, options):
    with pytest.raises(InputError, match=r"Record 2: .* not a DISPLAY number"):
        last(layout, data, **options)


@pytest.mark.parametrize(
    ("layout", "data", "options", "expected"),
    [
        (*case("blank-comp5"), {}, [12, None, 15]),
        (["05 A PIC 9(9) COMP-5."], bytes(4) + b"@@@@", {}, [0, None]),
        (["05 A PIC 9(4) COMP-5."], b"\7\0  ", {"encoding": "ascii", "comp5": "little"}, [7, None]),
        (["05 A PIC 9(4) COMP-5."], b"@?@@", {}, [16447, 16448]),
        (*case("decimal-comma"), LINES | {"decimal": ","}, [3.25, 2.875]),
        (
            ["SPECIAL-NAMES. DECIMAL-POINT IS COMMA.", "05 A PIC Z.ZZ9,99-."],
            b"1.234,50-",
            LINES,
            [-1234.5],
        ),
        (["05 A PIC 9.999.999."], ebcdic("1.234.567"), {"decimal": ","}, [1234567]),
        (*case("pc-signs"), LINES, [121, -120, -123, 250]),
        (["05 A PIC S99."], b"1P\n" * 10_001 + b"1Y\n1@\n", LINES, [-10] * 10_001 + [-19, 10]),
        (["05 A PIC S99."], b"1P\n1}\n", LINES, [-17, -10]),
        (["05 A PIC S99."], b"1P\n" * 5, LINES | {"signs": "pc"}, [-10] * 5),
        (*case("filler-redefines"), {}, [125, -40]),
        (["05 A PIC 9(4) COMP.", "05 REDEFINES A.", "10 B PIC XX."], binary(9, 4), {}, [9]),
        (
            ["05 A PIC X.", "05 FILLER REDEFINES A.", "10 B PIC S9."],
            ebcdic("J"),
            {"use": ["B"]},
            [-1],
        ),
        (*case("short-records"), {"records": "rdw"}, REMARKS),
        (["05 A PIC XX.", "05 B PIC XX."], rdw(b"") + rdw(ebcdic("A")), {"records": "rdw"}, [None]),
        (["05 A PIC X(4)."], rdw(ebcdic("ABC")) + rdw(b"") * 2, {"records": "rdw"}, ["ABC"]),
    ],
    ids=lambda _: "",
)
def test_values(layout, data, options, expected):
    assert last(layout, data, **options) == expected


@pytest.mark.parametrize(
    ("layout", "data", "options", "message"),
    [
        (["05 A PIC S99."], b"1P\n" * 5, LINES, "--signs pc"),
        (["05 A PIC S99."], b"1p\n1q\n1r\n1A\n", LINES, "Record 4"),
        (["05 A PIC XX.", "05 B PIC 99."], rdw(ebcdic("AB1")), {"records": "rdw"}, "too soon"),
        (
            ["05 A PIC X(4).", "05 B PIC X(4)."],
            rdw(text("A", 6)) * 3,
            {"records": "rdw"},
            "all have 6",
        ),
        ("       05 A PIC 9,999.\n      * DECIMAL-POINT IS COMMA\n", b"1,234", LINES, "--decimal"),
        ([">>IF X", "05 A PIC X."], b"A", LINES, "conditional"),
    ],
    ids=lambda _: "",
)
def test_refusals(layout, data, options, message):
    with pytest.raises(InputError, match=message):
        last(layout, data, **options)


@pytest.mark.parametrize(
    ("content", "rows"),
    [
        ((CASES / "gradebook.csv").read_text(encoding="utf-8"), 8),
        ("id,quiz\nMax,10\n71,6\n72,7\n73,6\n", 3),
        ("name,quiz,essay\n,Muted,Muted\nOut of,10,50\nAl,6,30\nBo,7,31\n", 2),
        ((CASES / "survey-export.csv").read_text(encoding="utf-8"), 6),
        ('id,age,q\nID,Age,"Why\nnot?"\n{a},{b},{c}\n1,19,x\n2,20,y\n', 2),
        ("id,gpa\n,-\n1,3.5\n2,2.5\n", 2),
        ("h,w\ncm,kg\nfloat,float\nmeasured,asked\n170,60\n180,70\n", 2),
    ],
    ids=lambda _: "",
)
def test_one_hint_gets_past_the_rows_that_describe_the_columns(content, rows):
    Path("f.csv").write_text(content, encoding="utf-8")
    assert len(hinted("f.csv")) == rows


def test_a_first_student_with_blanks_is_data():
    assert read("name,id,gpa\nAl,,3.5\nBo,2,3.1\nCy,3,2.2\nDi,4,2\n")["name"][0] == "Al"


def test_withheld_fractions():
    rates = [rate for _, rate in hinted(CASES / "suppressed.csv")]
    assert rates[:4] == [0.32, 0.34, None, 0.38]


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ("120 * <10 45", [120, None, None, 45]),
        ("0.5 Withheld Withheld Withheld Withheld", [0.5, None, None, None, None]),
        ("0.5 s 0.7 s", [0.5, None, 0.7, None]),
        ("12% ** 30% **", [12, None, 30, None]),
    ],
)
def test_withheld_numbers(cells, expected):
    Path("f.csv").write_text(
        "id,x\n" + "".join(f"{i},{c}\n" for i, c in enumerate(cells.split())), encoding="utf-8"
    )
    assert [value for _, value in hinted("f.csv")] == expected


def test_codes_among_whole_numbers_stay_text():
    assert column("1", "2", ">3", "2") == ["1", "2", ">3", "2"]
    assert column("2", "4", "more") == ["2", "4", "more"]


def test_a_column_that_is_still_empty(db):
    db.load(CASES / "float-ids.csv", "past")
    model = db.train("m", "past", "graduated")
    assert "identifier" in model.columns.set_index("column").note["student"]
    db.load(CASES / "no-grades-yet.csv", "next")
    db.score("m", "next", "student", into="s", where="next.age > 0")
    assert db.score("m", "next", "student").scores.defaulted.tolist() == [1, 1]
    with pytest.raises(InputError, match="Column 'gpa'"):
        db.score("m", "next", "student", view="v")


def test_codes_that_happen_to_be_digits_or_truths(db):
    def load(table, *codes):
        lines = (f"{i},{code},{'BA'[i % len(codes) == 0]}" for i, code in enumerate(codes * 100))
        Path("f.csv").write_text("id,code,y\n" + "\n".join(lines), encoding="utf-8")
        db.load("f.csv", table)

    load("past", "10", "007", "X1", "true")
    db.train("m", "past", "y", algorithm="id3")
    load("digits", "10", "55")
    assert db.score("m", "digits", "id").scores.sort_values("id").prediction.tolist()[0] == "A"
    assert db.test("m", "digits").n == 200
    load("truths", "true", "false")
    assert db.score("m", "truths", "id").scores.defaulted.sum() == 100
    for table, codes, message in (("a", ("10", "7"), "'007'"), ("b", ("10", "1.5"), "float")):
        load(table, *codes)
        with pytest.raises(InputError, match=message):
            db.test("m", table)


def test_decimals_are_exact():
    assert loaded(*case("decimal-comma"), decimal=",", **LINES)[1] == (102, Decimal("2.875"))


def test_an_empty_cell_beside_a_word_among_numbers():
    marks = read((CASES / "word-and-blank.csv").read_bytes())["mark"]
    assert marks == ["71", "W", None, "64", "88"]


@pytest.mark.parametrize("value", ["2.5", "2024-01-31"])
def test_an_empty_cell_is_not_a_bad_record_as_the_word_beside_it_is(value):
    assert len(column(value, "", value, "oops", value, rejects="bad.csv")) == 4


def test_an_empty_cell_beside_a_withheld_number():
    with pytest.raises(InputError, match=r"pass --missing .\*.\. To keep"):
        column("12", "", "*", "14")
