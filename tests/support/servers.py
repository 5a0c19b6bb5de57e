"""Throwaway MySQL, MariaDB and PostgreSQL servers, for tests and benchmarks.

Each runs from its own folder on a free loopback port and reads none of the machine's settings:

    with SERVERS["mysql"]() as server:
        url = server.create_database("example")
"""

import atexit
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from abc import ABC, abstractmethod
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import sqlalchemy as sa

CHECKOUT = Path(__file__).resolve().parents[2]
HOST = "127.0.0.1"
# Unlike anything else a command prints, so that a test can search its output for a leak.
PASSWORD = "admin-secret-7f3a91"
READER_PASSWORD = "reader-secret-c2d845"
PATIENCE_SECONDS = 120
IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0

# Stops the server when the pipe from its owner closes. That covers a killed owner,
# which runs no exit handlers.
WATCHDOG = """
read _
kill -s "$2" "$1" && sleep 2
if [ -n "$3" ]; then rm -rf "$3"; fi
"""


class ServerNotInstalled(Exception):
    """The machine lacks the server's programs. The message says how to get them."""


class Server(ABC):
    """A database server that lives no longer than the process that made it.

    Without `folder`, the data is temporary and close() deletes it. A given folder is kept, and
    a later Server can start on it. `realistic` swaps the settings that make tests quick for
    stock durability and a large cache. `options` end the server's command line. The port stays the
    same across stop() and start().
    """

    name: str
    driver: str
    admin: str
    admin_database: str | None = None
    # By name, since Windows lacks some of them.
    stop_signal = "SIGTERM"
    crash_signal = "SIGKILL"

    def __init__(
        self, folder: Path | None = None, *, realistic: bool = False, options: Iterable[str] = ()
    ) -> None:
        if os.name != "posix":
            raise ServerNotInstalled("the test servers need a POSIX system")
        self.options = list(options)
        self.program = self._find_program()
        self.realistic = realistic
        self._temporary = folder is None
        self.folder = Path(folder or tempfile.mkdtemp(prefix=f"sqltree-{self.name}-")).resolve()
        self.folder.mkdir(parents=True, exist_ok=True)
        self.data = self.folder / "data"
        self.log = self.folder / "server.log"
        self.port = _free_port()
        self._process: subprocess.Popen[bytes] | None = None
        self._watchdog: subprocess.Popen[bytes] | None = None
        atexit.register(self.close)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def start(self) -> None:
        """Return once the server takes connections. Does nothing if it is running."""
        if self._process is not None and self._process.poll() is None:
            return
        self.stop()
        if not self.data.exists():
            self._initialise()
        self._process = self._spawn([*self._serve_command(), *self.options])
        doomed_folder = str(self.folder) if self._temporary else ""
        signal_name = self.stop_signal.removeprefix("SIG")
        self._watchdog = subprocess.Popen(
            ["sh", "-c", WATCHDOG, "watchdog", str(self._process.pid), signal_name, doomed_folder],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        self._wait_until_ready(self._process)

    def stop(self, *, crash: bool = False) -> None:
        """Stop the server and keep its data. With `crash`, the next start has to recover."""
        if self._process is not None:
            name = self.crash_signal if crash else self.stop_signal
            self._process.send_signal(signal.Signals[name])
            try:
                self._process.wait(PATIENCE_SECONDS)
            except subprocess.TimeoutExpired:
                self._process.kill()
                self._process.wait()
            self._process = None
        if self._watchdog is not None:
            self._watchdog.kill()
            self._watchdog.communicate()
            self._watchdog = None

    def close(self) -> None:
        """Stop the server for good, deleting its data if that is temporary."""
        # Data about to be deleted is not worth the seconds of a clean shutdown.
        self.stop(crash=self._temporary)
        if self._temporary:
            shutil.rmtree(self.folder, ignore_errors=True)
        atexit.unregister(self.close)

    def url(self, database: str | None = None) -> str:
        """The administrator's SQLAlchemy URL, password included."""
        return self._url(self.admin, PASSWORD, database or self.admin_database)

    def execute(self, *statements: str, database: str | None = None) -> list[Any]:
        """Run statements as the administrator, and return the rows of the last one."""
        engine = sa.create_engine(
            self.url(database), poolclass=sa.NullPool, isolation_level="AUTOCOMMIT"
        )
        rows: list[Any] = []
        with engine.connect() as connection:
            for statement in statements:
                result = connection.execute(sa.text(statement))
                rows = list(result) if result.returns_rows else []
        return rows

    @abstractmethod
    def create_database(self, name: str) -> str:
        """Create an empty database and return the administrator's URL for it."""

    @abstractmethod
    def drop_database(self, name: str) -> None:
        """Drop a database if it exists, even while connections to it are open."""

    @abstractmethod
    def create_reader(self, user: str, database: str) -> str:
        """Return the URL of a new account that can only SELECT, from later tables too."""

    @abstractmethod
    def _find_program(self) -> Path: ...

    @abstractmethod
    def _initialise(self) -> None: ...

    @abstractmethod
    def _serve_command(self) -> list[str]: ...

    def _run_as(self) -> dict[str, Any]:
        """Popen's arguments for a server that must run as another user."""
        return {}

    def _url(self, user: str, password: str, database: str | None) -> str:
        url = sa.URL.create(self.driver, user, password, HOST, self.port, database)
        return url.render_as_string(hide_password=False)

    def _spawn(self, command: list[str]) -> subprocess.Popen[bytes]:
        with self.log.open("ab") as log:
            return subprocess.Popen(
                command,
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                **self._run_as(),
            )

    def _run_initialiser(self, command: list[str]) -> None:
        if self._spawn(command).wait() != 0:
            shutil.rmtree(self.data, ignore_errors=True)
            raise self._failure("could not set up its data folder")

    def _wait_until_ready(self, process: subprocess.Popen[bytes]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while process.poll() is None and time.monotonic() < deadline:
            try:
                self.execute("SELECT 1")
            except sa.exc.OperationalError:
                time.sleep(0.05)
            else:
                return
        self.stop(crash=True)
        raise self._failure("did not start")

    def _failure(self, what: str) -> RuntimeError:
        tail = self.log.read_text(errors="replace", encoding="utf-8")[-3000:]
        return RuntimeError(f"{self.name} {what}. The end of its log:\n{tail}")


class MySQL(Server):
    name = "mysql"
    driver = "mysql+pymysql"
    admin = "root"
    own_options: tuple[str, ...] = ("--mysqlx=OFF",)
    own_quick_options: tuple[str, ...] = ("--innodb-redo-log-capacity=32M",)

    def create_database(self, name: str) -> str:
        # Spelt out because conda-forge's build defaults to utf8mb3, and MariaDB to latin1.
        self.execute(f"CREATE DATABASE `{name}` CHARACTER SET utf8mb4")
        return self.url(name)

    def drop_database(self, name: str) -> None:
        # An open transaction's metadata lock would make the DROP wait for ever.
        sessions = f"SELECT id FROM information_schema.processlist WHERE db = '{name}'"
        for (session,) in self.execute(sessions):
            with suppress(sa.exc.OperationalError):  # It may have ended by itself since.
                self.execute(f"KILL {session}")
        self.execute("SET SESSION lock_wait_timeout = 30", f"DROP DATABASE IF EXISTS `{name}`")

    def create_reader(self, user: str, database: str) -> str:
        self.execute(
            f"CREATE USER '{user}'@'{HOST}' IDENTIFIED BY '{READER_PASSWORD}'",
            f"GRANT SELECT ON `{database}`.* TO '{user}'@'{HOST}'",
        )
        return self._url(user, READER_PASSWORD, database)

    def _find_program(self) -> Path:
        home = Path(os.environ.get("SQLTREE_MYSQL_HOME") or CHECKOUT / ".tools" / "mysql")
        for program in _programs("mysqld", [home / "bin", *_path(), Path("/usr/sbin")]):
            version = subprocess.run([program, "--version"], capture_output=True, text=True)
            # Debian installs MariaDB under MySQL's name.
            if version.returncode == 0 and "MariaDB" not in version.stdout:
                return program
        raise ServerNotInstalled(
            "MySQL's mysqld was not found: put it on PATH or set SQLTREE_MYSQL_HOME"
        )

    def _initialise(self) -> None:
        self._run_initialiser([str(self.program), *self._options(), "--initialize-insecure"])

    def _serve_command(self) -> list[str]:
        accounts = self.folder / "accounts.sql"
        accounts.write_text(
            f"CREATE USER IF NOT EXISTS root@'{HOST}';\n"
            f"GRANT ALL ON *.* TO root@'{HOST}' WITH GRANT OPTION;\n"
            f"ALTER USER root@'{HOST}' IDENTIFIED BY '{PASSWORD}';\n"
            f"ALTER USER root@localhost IDENTIFIED BY '{PASSWORD}';\n",
            encoding="utf-8",
        )
        return [
            str(self.program),
            *self._options(),
            *self.own_options,
            f"--init-file={accounts}",
            f"--bind-address={HOST}",
            f"--port={self.port}",
            # Relative to the data folder, since a socket's path is limited to about 100 bytes.
            "--socket=server.sock",
            "--skip-name-resolve",
        ]

    def _options(self) -> list[str]:
        # A private tmpdir, because a starting server deletes the temporary tables it finds.
        options = ["--no-defaults", f"--datadir={self.data}", f"--tmpdir={self.folder}"]
        if IS_ROOT:
            options.append("--user=root")
        if self.realistic:
            # Holds the benchmark's ten million rows, which take just over 2 GB.
            return [*options, "--innodb-buffer-pool-size=4G"]
        return [
            *options,
            *self.own_quick_options,
            "--skip-log-bin",
            "--performance-schema=OFF",
            "--innodb-doublewrite=OFF",
            # Commits are written but not synced, so they survive a killed server.
            "--innodb-flush-log-at-trx-commit=2",
            "--innodb-flush-method=nosync",
            "--innodb-file-per-table=OFF",
        ]


class MariaDB(MySQL):
    name = "mariadb"
    own_options = ()
    own_quick_options = ("--innodb-log-file-size=32M", "--debug-no-sync")

    def _find_program(self) -> Path:
        servers = _programs("mariadbd", [*_path(), Path("/usr/sbin")])
        if not servers or not shutil.which("mariadb-install-db"):
            raise ServerNotInstalled("mariadbd was not found: install mariadb-server")
        return servers[0]

    def _initialise(self) -> None:
        self._run_initialiser(["mariadb-install-db", *self._options(), "--skip-test-db"])


class PostgreSQL(Server):
    name = "postgresql"
    driver = "postgresql+psycopg"
    admin = "postgres"
    admin_database = "postgres"
    # SIGTERM would wait for clients to leave, and SIGKILL would orphan their backends.
    stop_signal = "SIGINT"
    crash_signal = "SIGQUIT"

    def create_database(self, name: str) -> str:
        self.execute(f'CREATE DATABASE "{name}"')
        return self.url(name)

    def drop_database(self, name: str) -> None:
        self.execute(f'DROP DATABASE IF EXISTS "{name}" WITH (FORCE)')

    def create_reader(self, user: str, database: str) -> str:
        schemas = self.execute(
            "SELECT quote_ident(nspname) FROM pg_namespace"
            " WHERE nspname !~ '^pg_' AND nspname <> 'information_schema'",
            database=database,
        )
        names = ", ".join(name for (name,) in schemas)
        self.execute(
            f"CREATE ROLE \"{user}\" LOGIN PASSWORD '{READER_PASSWORD}'",
            # Every role may make temporary tables, and before version 15 real ones too.
            f'REVOKE TEMPORARY ON DATABASE "{database}" FROM PUBLIC',
            f"REVOKE CREATE ON SCHEMA {names} FROM PUBLIC",
            f'GRANT USAGE ON SCHEMA {names} TO "{user}"',
            f'GRANT SELECT ON ALL TABLES IN SCHEMA {names} TO "{user}"',
            f'ALTER DEFAULT PRIVILEGES GRANT USAGE ON SCHEMAS TO "{user}"',
            f'ALTER DEFAULT PRIVILEGES GRANT SELECT ON TABLES TO "{user}"',
            database=database,
        )
        return self._url(user, READER_PASSWORD, database)

    def _find_program(self) -> Path:
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        servers = _programs("postgres", [*_path(), *debian])
        if not servers:
            raise ServerNotInstalled("postgres was not found: install postgresql")
        # initdb sits beside the real file, not beside a link to it.
        return servers[0].resolve()

    def _run_as(self) -> dict[str, Any]:
        # PostgreSQL refuses to run as root.
        if not IS_ROOT:
            return {}
        import pwd

        nobody = pwd.getpwnam("nobody")
        return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}

    def _initialise(self) -> None:
        password = self.folder / "password"
        password.write_text(PASSWORD, encoding="utf-8")
        if IS_ROOT:
            shutil.chown(self.folder, "nobody")
            shutil.chown(password, "nobody")
        # Under the plain C locale, lower() would fold only ASCII, unlike on real servers.
        locale = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"
        self._run_initialiser(
            [
                str(self.program.with_name("initdb")),
                f"--pgdata={self.data}",
                f"--username={self.admin}",
                f"--pwfile={password}",
                "--auth=scram-sha-256",
                "--encoding=UTF8",
                f"--locale={locale}",
                "--no-sync",
            ]
        )

    def _serve_command(self) -> list[str]:
        quick = ["--fsync=off", "--full_page_writes=off"]
        return [
            str(self.program),
            "-D",
            str(self.data),
            f"--listen_addresses={HOST}",
            f"--port={self.port}",
            "--unix_socket_directories=",
            *(["--shared_buffers=2GB"] if self.realistic else quick),
        ]


class PgBouncer(PostgreSQL):
    """A pooler in transaction mode, in front of a running PostgreSQL server."""

    name = "pgbouncer"
    stop_signal = crash_signal = "SIGTERM"

    def __init__(self, behind: PostgreSQL) -> None:
        self.behind = behind
        super().__init__()

    def _find_program(self) -> Path:
        if not (found := _programs("pgbouncer", [*_path(), Path("/usr/sbin")])):
            raise ServerNotInstalled("pgbouncer was not found: install pgbouncer")
        return found[0]

    def _initialise(self) -> None:
        self.folder.chmod(0o755)
        self.data.mkdir()
        (self.data / "users").write_text(f'"{self.admin}" "{PASSWORD}"\n', encoding="utf-8")
        # In turn, so that a client's next transaction is on another connection to the server.
        (self.data / "pgbouncer.ini").write_text(
            f"[databases]\n* = host={HOST} port={self.behind.port}\n"
            f"[pgbouncer]\nlisten_addr = {HOST}\nlisten_port = {self.port}\nunix_socket_dir =\n"
            f"auth_type = scram-sha-256\nauth_file = {self.data / 'users'}\n"
            "pool_mode = transaction\nserver_round_robin = 1\n",
            encoding="utf-8",
        )

    def _serve_command(self) -> list[str]:
        return [str(self.program), str(self.data / "pgbouncer.ini")]


SERVERS: dict[str, type[Server]] = {kind.name: kind for kind in (MySQL, MariaDB, PostgreSQL)}


def _path() -> list[Path]:
    return [Path(folder) for folder in os.get_exec_path()]


def _programs(name: str, folders: Iterable[Path]) -> list[Path]:
    return [(folder / name).absolute() for folder in folders if os.access(folder / name, os.X_OK)]


def _free_port() -> int:
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        return int(probe.getsockname()[1])
