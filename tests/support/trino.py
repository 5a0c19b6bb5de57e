"""A throwaway Trino cluster on loopback: a coordinator, and a worker that does all the work."""

import os
import time
from pathlib import Path

import sqlalchemy as sa

from tests.support.servers import CHECKOUT, HOST, PATIENCE_SECONDS, Server, ServerNotInstalled

CONNECTORS = ("memory", "tpch")


class TrinoNode(Server):
    name = driver = "trino"
    admin = "tester"
    stop_signal = "SIGKILL"

    def __init__(self, coordinator=None):
        self.coordinator = coordinator or self
        super().__init__()

    def url(self, database=None):
        return f"trino://{self.admin}@{HOST}:{self.coordinator.port}/{database or 'memory/default'}"

    def create_database(self, name):
        self.execute(f"CREATE SCHEMA {name}")
        return self.url(f"memory/{name}")

    def drop_database(self, name):
        raise NotImplementedError

    def create_reader(self, user, database):
        raise NotImplementedError

    def _find_program(self):
        home = Path(os.environ.get("SQLTREE_TRINO_HOME") or CHECKOUT / ".tools" / "trino")
        self.installed = home / "opt" / "trino-server"
        if not self.installed.is_dir():
            raise ServerNotInstalled("conda-forge's trino-server was not found in .tools/trino")
        return home / "bin" / "java"

    def _initialise(self):
        (self.folder / "etc" / "catalog").mkdir(parents=True)
        (self.folder / "plugin").mkdir()
        self.data.mkdir()
        for connector in CONNECTORS:
            (self.folder / "plugin" / connector).symlink_to(self.installed / "plugin" / connector)
            catalogue = self.folder / "etc" / "catalog" / f"{connector}.properties"
            catalogue.write_text(f"connector.name={connector}\n", encoding="utf-8")
        settings = {
            "coordinator": str(self.coordinator is self).lower(),
            "http-server.http.port": self.port,
            "http-server.log.enabled": "false",
            "discovery.uri": f"http://{HOST}:{self.coordinator.port}",
            "node.environment": "test",
            "node.bind-ip": HOST,
            "node.internal-address": HOST,
            "exchange.max-error-duration": "5s",
        }
        if self.coordinator is self:
            settings["node-scheduler.include-coordinator"] = "false"
            settings["query.remote-task.max-error-duration"] = "5s"
            settings["query-manager.required-workers-max-wait"] = "5s"
        lines = (f"{name}={value}\n" for name, value in settings.items())
        (self.folder / "etc" / "config.properties").write_text("".join(lines), encoding="utf-8")

    def _serve_command(self):
        options = "-Xmx2G", "-XX:TieredStopAtLevel=1", "-Djdk.attach.allowAttachSelf=true"
        program = "-cp", f"{self.installed}/lib/*", "-Dconfig=etc/config.properties"
        return [str(self.program), *options, *program, "io.trino.server.TrinoServer"]

    def _wait_until_ready(self, process):
        deadline = time.monotonic() + PATIENCE_SECONDS
        query = "SELECT SUM(nationkey) FROM tpch.tiny.nation"
        while process.poll() is None and time.monotonic() < deadline:
            if "SERVER STARTED" in self.log.read_text(encoding="utf-8"):
                try:
                    return self.coordinator is self or self.execute(query)
                except sa.exc.DBAPIError:
                    pass
            time.sleep(0.5)
        raise self._failure("did not start")
