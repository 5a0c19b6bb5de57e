"""SPSS, Stata and SAS files: dates, encodings and damage. All the data here is synthetic."""

from datetime import date, datetime
from pathlib import Path

import pandas as pd
import pyreadstat
import pytest

from sqltree.errors import InputError
from tests.load.test_reading import assert_same, read

CASES = Path(__file__).parent / "cases"
SPSS, STATA, SAS = pyreadstat.write_sav, pyreadstat.write_dta, pyreadstat.write_xport
DAY, MOMENT = date(2019, 8, 29), datetime(2019, 8, 29, 8, 30)
# 29 August 2019 is day 21,790 from 1960, and 1960 is day 137,775 from 14 October 1582.
DAYS = 21_790
SECONDS = DAYS * 86_400 + 30_600
SPSS_DAY = (137_775 + DAYS) * 86_400

FORMATS = {
    SPSS: [
        ("ADATE10", SPSS_DAY, DAY),
        ("MOYR8", SPSS_DAY, DAY),
        ("QYR8", SPSS_DAY, DAY),
        ("WKYR10", SPSS_DAY, DAY),
        ("DATE11", SPSS_DAY + 30_600, MOMENT),
        ("DATETIME23.2", SPSS_DAY + 30_600.1, MOMENT.replace(microsecond=100_000)),
        ("TIME8", 30_600, "08:30:00"),
        ("TIME10", 30 * 3600, "30:00:00"),
        ("DTIME14.2", -90.5, "-00:01:30.500000"),
        ("WKDAY9", 3, 3),
    ],
    STATA: [
        ("%tdDD/NN/YY", DAYS, DAY),
        ("%-td", DAYS, DAY),
        ("%dM_d,_CY", -1, date(1959, 12, 31)),
        ("%tcDDmonCCYY_HH:MM", SECONDS * 1000, MOMENT),
        # There were 27 leap seconds from 1972 to 2016.
        ("%tC", (SECONDS + 27) * 1000, MOMENT),
        ("%tchh:MM_am", 30_600_000, "08:30:00"),
        ("%tcHH:MM", SECONDS * 1000, "2019-08-29 08:30:00"),
        ("%tw", 59 * 52 + 1, date(2019, 1, 8)),
        ("%tmMon_CCYY", 59 * 12 + 7, date(2019, 8, 1)),
        ("%tq", -1, date(1959, 10, 1)),
        ("%th", 119, date(2019, 7, 1)),
        ("%ty", 2019, 2019),
    ],
    SAS: [
        ("MMDDYYS10.", DAYS, DAY),
        ("WORDDATE18.", DAYS, DAY),
        ("YYQ6.", DAYS, DAY),
        ("E8601DA10.", DAYS, DAY),
        ("NLDATE20.", DAYS, DAY),
        ("DTMONYY7.", DAYS * 86_400, DAY),
        ("DTDATE9.", SECONDS, MOMENT),
        ("E8601DZ25.", SECONDS, MOMENT),
        ("NLDATM30.", SECONDS, MOMENT),
        ("TIME8.", 30 * 3600, "30:00:00"),
        ("MMSS5.", 90, "00:01:30"),
        ("TOD8.", 30_600, "08:30:00"),
        ("DAYSOUT3.", 12, 12),
    ],
}


def written(write, columns, **options):
    write(pd.DataFrame(columns), "made", **options)
    return Path("made").read_bytes()


@pytest.mark.parametrize("write", FORMATS, ids=["spss", "stata", "sas"])
def test_dates_are_read_by_their_formats_family(write):
    cases = {f"v{place}": case for place, case in enumerate(FORMATS[write])}
    columns = {name: [None, float(number)] for name, (_, number, _) in cases.items()}
    formats = {name: display for name, (display, _, _) in cases.items()}
    found = read(written(write, {"id": [1, 2], **columns}, variable_format=formats))
    for name, (display, _, expected) in cases.items():
        assert_same((display, found[name]), (display, [None, expected]))


def test_the_sample_files():
    styled = read((CASES / "styled-dates.dta").read_bytes())
    assert (styled["admitted"][0], styled["last_login"][0]) == (DAY, MOMENT)
    posted = read((CASES / "day-of-datetime.xpt").read_bytes())["POSTED"]
    assert posted == [DAY, date(2019, 8, 30), date(2020, 9, 2)]


def test_a_date_out_of_range_is_one_bad_record():
    content = written(SAS, {"day": [float(DAYS), 99_999_999.0]}, variable_format={"day": "DATE9."})
    with pytest.raises(InputError, match=r"'99999999.0' in row 2, which is no date"):
        read(content)
    assert read(content, rejects="bad.csv") == {"day": [DAY]}


@pytest.mark.parametrize(("version", "cuts"), [(5, [1, 24, 80, 160]), (8, [1, 80, 240])])
def test_a_transport_file_that_is_cut_off(version, cuts):
    columns = {name: [float(n) for n in range(1, 101)] for name in "abc"}
    content = written(SAS, columns, file_format_version=version)
    assert len(read(content)["a"]) == 100
    for cut in cuts:
        with pytest.raises(InputError, match="cut off"):
            read(content[:-cut])
    with pytest.raises(InputError, match="several data sets"):
        read(content + content[240:])


@pytest.mark.parametrize("encoding", ["latin-1", "latin_1", "l1", "iso8859_15", "windows-1252"])
def test_an_encoding_goes_by_any_of_its_names(encoding):
    content = written(SPSS, {"name": ["Ren#e"]}).replace(b"Ren#e", b"Ren\xe9e")
    assert read(content, encoding=encoding) == {"name": ["Renée"]}


def test_a_wrong_encoding_is_not_called_damage():
    content = written(SPSS, {"name": ["Renée"]})
    for encoding, message in (("klingon", "cannot be read with"), ("ascii", "is not in ascii")):
        with pytest.raises(InputError, match=message):
            read(content, encoding=encoding)


def test_a_portable_file():
    content = written(pyreadstat.write_por, {"ID": [1.0, 2.0], "DAY": [DAY] * 2, "T": ["a", "b"]})
    assert_same(read(content), {"ID": [1, 2], "DAY": [DAY, DAY], "T": ["a", "b"]})
    with pytest.raises(InputError, match="incomplete"):
        read(content[:-90])
