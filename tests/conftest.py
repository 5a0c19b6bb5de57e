"""Fixtures that give each test fresh databases on real engines."""

import gc
import os
import shutil
import signal
import sqlite3
import uuid
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, nullcontext
from pathlib import Path
from typing import NoReturn

import duckdb
import pytest
import sqlalchemy as sa

import sqltree
from tests.support.duckdb_files import kept_open
from tests.support.servers import CHECKOUT, SERVERS, Server, ServerNotInstalled

ENGINES = ("duckdb", "sqlite", *SERVERS)
# MariaDB differs from MySQL only in what these folders test. Elsewhere a test must ask for it.
WITH_MARIADB = {"activity", "cohort", "db", "load", "publishing", "score", "store", "support"}


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--quick", action="store_true", help="only what needs no server or real data")
    parser.addoption("--all-pairs", action="store_true", help="each case on each of its engines")


def pytest_configure(config: pytest.Config) -> None:
    # As the command does. The default has the collector walk every imported module again and again.
    gc.set_threshold(50_000)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # PyMySQL reads the system's authorities for every connection, and no test server has one.
    os.environ["SSL_CERT_FILE"] = os.devnull
    # A shell starts a background job with Ctrl-C ignored, and some tests send it.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    config.addinivalue_line("markers", "engines(*names): run the test on these engines only")
    config.addinivalue_line("markers", "in_turns: share the test's cases out among its engines")
    config.addinivalue_line("markers", "reopens: let each DuckDB file close between connections")
    config.addinivalue_line("markers", "slow: leave the test out of --quick")
    config.addinivalue_line("markers", "posix(need): skip the test on Windows, which lacks that")


def pytest_runtest_setup(item: pytest.Item) -> None:
    marker = item.get_closest_marker("posix")
    if marker and os.name != "posix":
        pytest.skip(f"needs {marker.args[0]}, which only POSIX has")


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Function]) -> None:
    """With --quick, a test that runs on several engines runs on SQLite alone."""

    def is_quick(item: pytest.Function) -> bool:
        marker, needs = item.get_closest_marker("engines"), set(item.fixturenames)
        if item.get_closest_marker("slow") or needs & {"shared_data", "browser"}:
            return False
        if "engine_name" not in needs:
            return "server_for" not in needs
        names = marker.args if marker else ENGINES
        return item.callspec.params["engine_name"] == ("sqlite" if "sqlite" in names else "duckdb")

    if config.getoption("quick"):
        items[:] = filter(is_quick, items)
    elif not config.getoption("all_pairs"):
        spare = _out_of_turn(items)
        config.hook.pytest_deselected(items=list(spare))
        items[:] = [item for item in items if item not in spare]


def _out_of_turn(items: list[pytest.Function]) -> set[pytest.Function]:
    """The runs of `in_turns` tests beyond those that cover every case and every engine."""
    runs = defaultdict(lambda: defaultdict(list))
    for item in items:
        if item.get_closest_marker("in_turns"):
            runs[item.function][item.callspec.params["engine_name"]].append(item)
    return {
        item
        for by_engine in runs.values()
        for turn, cases in enumerate(by_engine.values())
        for number, item in enumerate(cases)
        if (number - turn) % min(len(cases), len(by_engine))
    }


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if "engine_name" not in metafunc.fixturenames:
        return
    marker = metafunc.definition.get_closest_marker("engines")
    is_wanted = metafunc.definition.path.parent.name in WITH_MARIADB
    names = marker.args if marker else [name for name in ENGINES if is_wanted or name != "mariadb"]
    if not names or not set(names) <= set(ENGINES):
        pytest.fail(f"the engines marker takes some of {ENGINES}, not {names}", pytrace=False)
    metafunc.parametrize("engine_name", names, indirect=True)


def unavailable(reason: str) -> NoReturn:
    """Skip the test, or fail it where everything is meant to be installed."""
    if os.environ.get("SQLTREE_REQUIRE_ALL") == "1":
        pytest.fail(f"{reason} (SQLTREE_REQUIRE_ALL=1 forbids skipping)", pytrace=False)
    pytest.skip(reason)


@pytest.fixture(autouse=True)
def _isolated(monkeypatch: pytest.MonkeyPatch, tmp_path: Path) -> None:
    """Keep tests away from the developer's own databases, the default file included."""
    monkeypatch.delenv("SQLTREE_DB", raising=False)
    monkeypatch.delenv("SQLTREE_STORE", raising=False)
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def _duckdb_files(request: pytest.FixtureRequest) -> Iterator[None]:
    with nullcontext() if request.node.get_closest_marker("reopens") else kept_open():
        yield


@pytest.fixture(scope="session")
def servers() -> Iterator[dict[str, Server]]:
    """The servers that this process has needed so far, by engine name."""
    made: dict[str, Server] = {}
    yield made
    for server in made.values():
        server.close()


@pytest.fixture(scope="session")
def server_for(servers: dict[str, Server]) -> Callable[[str], Server]:
    """`server_for(engine_name)` is this process's running server, started on first use."""

    def running(engine_name: str) -> Server:
        if engine_name not in servers:
            try:
                servers[engine_name] = SERVERS[engine_name]()
            except ServerNotInstalled as error:
                unavailable(str(error))
        # Also revives a server that a fault test left stopped.
        servers[engine_name].start()
        return servers[engine_name]

    return running


@pytest.fixture
def engine_name(request: pytest.FixtureRequest, server_for: Callable[[str], Server]) -> str:
    """Each engine in turn, or those that the test's `engines` marker names."""
    name: str = request.param
    if name in SERVERS:
        server_for(name)
    return name


@pytest.fixture
def new_database(
    tmp_path: Path, server_for: Callable[[str], Server]
) -> Iterator[Callable[[str], str]]:
    """`new_database(engine_name)` is the URL of an empty database, dropped after the test."""
    cleanup = ExitStack()

    def create(engine_name: str) -> str:
        name = _unique("test")
        if engine_name in SERVERS:
            url = server_for(engine_name).create_database(name)
            cleanup.callback(lambda: server_for(engine_name).drop_database(name))
            return url
        connect = {"duckdb": duckdb.connect, "sqlite": sqlite3.connect}[engine_name]
        path = tmp_path / f"{name}.{engine_name}"
        connect(path).close()
        return f"{engine_name}:///{path}"

    with cleanup:
        yield create


@pytest.fixture
def url(engine_name: str, new_database: Callable[[str], str]) -> str:
    """The URL of one empty database on `engine_name`."""
    return new_database(engine_name)


@pytest.fixture
def reader_url(servers: dict[str, Server]) -> Callable[[str], str]:
    """`reader_url(url)` is the same database through an account that can only SELECT."""

    def create(url: str) -> str:
        address = sa.make_url(url)
        for server in servers.values():
            if server.port == address.port and address.database:
                return server.create_reader(_unique("reader"), address.database)
        raise ValueError(f"{address} is not a database on one of the test servers")

    return create


@pytest.fixture(scope="session")
def shared_data() -> Path:
    """The folder of real data sets that is kept beside the checkout."""
    folder = CHECKOUT.parent / "shared" / "data"
    if not folder.is_dir():
        unavailable("the data sets in ../shared/data are absent")
    return folder


@pytest.fixture(scope="session")
def midfield_file(shared_data: Path, tmp_path_factory: pytest.TempPathFactory) -> Path:
    """A DuckDB file with the MIDFIELD tables, and the cohort of examples/midfield.toml."""
    path = tmp_path_factory.mktemp("midfield") / "midfield.duckdb"
    with sqltree.connect(path) as db:
        for table in ("student", "term", "degree"):
            db.load(shared_data / "midfield" / f"{table}.csv.gz", table)
        db.cohort(CHECKOUT / "examples" / "midfield.toml")
    return path


@pytest.fixture
def midfield(midfield_file: Path, tmp_path: Path) -> str:
    """The URL of a copy of that file, for one test."""
    return f"duckdb:///{shutil.copy(midfield_file, tmp_path)}"


def _unique(prefix: str) -> str:
    return f"{prefix}{uuid.uuid4().hex[:12]}"


@pytest.fixture
def db(url: str) -> Iterator[sqltree.Workspace]:
    """sqltree on the database that `url` names."""
    with sqltree.connect(url) as workspace:
        yield workspace


@pytest.fixture
def by_queries(monkeypatch: pytest.MonkeyPatch) -> None:
    """Has an embedded engine count a small table as it would a large one."""
    monkeypatch.setattr("sqltree.count.counter.MOST_BYTES", 0)


@pytest.fixture(scope="module")
def browser() -> Iterator[object]:
    from tests.support.browser import chromium

    with chromium() as launched:
        yield launched
