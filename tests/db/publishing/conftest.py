"""A small model, and an administrator who attaches things to tables."""

import pytest

import sqltree
from tests.db.publishing.support import HIGH, IDS, ODD, STUDENT, Dba
from tests.support.client import cli, create
from tests.support.samples import LOOSE
from tests.support.servers import SERVERS


@pytest.fixture
def store():
    """Apart from the data, since a store takes a server far longer to create."""
    return "store.sqlite"


@pytest.fixture
def db(url, store):
    with sqltree.connect(url, store) as workspace:
        yield workspace


@pytest.fixture
def command(url, store):
    return lambda line: cli(*line.split(), "--db", url, "--store", store or url)


@pytest.fixture
def model(db, url):
    """The model m, which predicts `odd` without error."""
    create(url, "student", STUDENT, [(i, 19951, ODD[i], ODD[i], HIGH[i]) for i in IDS])
    db.train("m", "student", "odd", features=["x"], **LOOSE)


@pytest.fixture
def dba(engine_name, url, server_for):
    return Dba(engine_name, url, server_for(engine_name) if engine_name in SERVERS else None)
