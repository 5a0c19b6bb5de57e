"""Reaching a server: TLS, the URL's options, and MySQL's option file."""

import shutil
import subprocess

import pytest

from sqltree.db.engines.mysql.option_file import client_options
from tests.conftest import unavailable
from tests.support.certificates import write_certificates
from tests.support.client import cli
from tests.support.readme import run_readme
from tests.support.servers import HOST, IS_ROOT, PASSWORD, SERVERS, ServerNotInstalled

pytestmark = pytest.mark.xdist_group("connecting")


@pytest.fixture(autouse=True)
def _own_home(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))


@pytest.fixture(scope="module", params=["mysql", "postgresql"])
def secure(request):
    """A server that admits only TLS. Its folder holds the certificates."""
    try:
        server = SERVERS[request.param]()
    except ServerNotInstalled as error:
        unavailable(str(error))
    folder = server.folder
    write_certificates(folder)
    if request.param == "mysql":
        server.options = [f"--ssl-ca={folder}/ca.pem", f"--ssl-cert={folder}/server.pem"]
        server.options += [f"--ssl-key={folder}/server.key", "--require-secure-transport=ON"]
    else:
        (folder / "hba").write_text(f"hostssl all all {HOST}/32 scram-sha-256\n", encoding="utf-8")
        server.options = ["--ssl=on", f"--ssl_cert_file={folder}/server.pem"]
        server.options += [f"--ssl_key_file={folder}/server.key", f"--hba_file={folder}/hba"]
        if IS_ROOT:
            shutil.chown(folder / "server.key", "nobody")
    with server:
        server.create_database("d")
        yield server


def listing(url):
    result = cli("list", "--db", url)
    assert PASSWORD not in result.output
    return result


def test_the_readme_over_verified_tls(secure):
    url = secure.create_database("readme")
    run_readme(f"{url}?ssl-mode=VERIFY_IDENTITY&ssl-ca={secure.folder}/ca.pem", url)


@pytest.mark.parametrize(
    ("host", "options", "connects"),
    [
        (HOST, "sslmode=verify-full&sslrootcert={}/ca.pem", True),
        (HOST, "ssl_ca={}/ca.pem", True),
        (HOST, "ssl-mode=REQUIRED", True),
        (HOST, "ssl-mode=DISABLED", False),
        (HOST, "ssl-mode=VERIFY_IDENTITY", False),
        (HOST, "ssl-mode=VERIFY_CA&ssl-ca={}/other.pem", False),
        (HOST, "ssl-mode=REQUIRED&ssl-ca={}/other.pem", False),
        (HOST, "ssl-ca={}/other.pem", False),
        ("localhost", "sslMode=verify_ca&ssl-ca={}/ca.pem", True),
        ("localhost", "ssl-mode=VERIFY_IDENTITY&ssl-ca={}/ca.pem", False),
    ],
)
def test_the_certificate_is_checked_as_far_as_asked(secure, host, options, connects):
    url = f"{secure.url('d').replace(HOST, host)}?{options.format(secure.folder)}"
    result = listing(url)
    assert result.exit_code == (0 if connects else 1), result.output
    assert connects or "ssl-mode" in result.output, result.output


@pytest.mark.parametrize("secure", ["mysql"], indirect=True)
def test_a_client_certificate_and_password_from_the_option_file(secure, tmp_path):
    secure.execute(
        f"CREATE USER ana@'{HOST}' IDENTIFIED BY 'пароль #1' REQUIRE X509",
        f"GRANT SELECT ON d.* TO ana@'{HOST}'",
    )
    url, folder = f"mysql://{HOST}:{secure.port}/d", secure.folder
    options = "[client]\nuser = ana\npassword = 'пароль #1' # mine\nssl-mode = VERIFY_IDENTITY\n"
    identity = f"ssl_cert = {folder}/client.pem\nssl_key = {folder}/client.key\n"
    for rest, code in [
        (f"ssl-ca = {folder}/ca.pem\n{identity}", 0),
        (f"ssl-ca = {folder}/ca.pem\n", 1),
        (f"ssl-ca = {folder}/other.pem\n{identity}", 1),
    ]:
        (tmp_path / ".my.cnf").write_text(options + rest, encoding="utf-8")
        assert listing(url).exit_code == code, rest
    assert listing(f"{url}?ssl-ca={folder}/ca.pem").exit_code == 0


@pytest.mark.engines("mariadb", "postgresql")
def test_tls_that_is_required_is_never_dropped(url):
    assert listing(f"{url}?ssl-mode=PREFERRED").exit_code == 0
    assert listing(f"{url}?ssl-mode=REQUIRED").exit_code == 1


@pytest.mark.engines("mysql", "postgresql", "sqlite")
def test_bad_options_are_named(url, engine_name):
    cases = {"colour=red": "'colour'"}
    if engine_name != "sqlite":
        cases |= {"ssl-mode=strict": "VERIFY_IDENTITY", "conect_timeout=5": "'connect_timeout'"}
    if engine_name == "mysql":
        cases |= {
            "ssl-ca=absent.pem": "absent.pem",
            "ssl-cert=absent.pem": "absent.pem",
            "ssl-cipher=none": "ssl-cipher",
            "ssl-ca=a&ssl_ca=b": "twice",
            "connect_timeout=soon": "soon",
            "connect_timeout=0": "connect_timeout",
            "charset=klingon": "charset",
        }
    for options, named in cases.items():
        result = listing(f"{url}?{options}")
        assert (result.exit_code, named in result.output) == (2, True), result.output
    assert listing(url).exit_code == 0


OPTION_FILE = r"""
# A comment
; and another
[mysqld]
password = the server's
[Client]  # mine
  no-beep
    a = plain # comment
b="quoted # kept" # comment
c='it\'s' # it's
d = back\\slash\stab\t\unknown
e = "unbalanced
f = semi;colon = 100%
g=
h = "a" and "b"
i = it's #1
j = first
!include {folder}/included
[mysqldump]
k = not ours
[mysql]
j = last
!includedir {folder}/more
"""


@pytest.mark.engines("mysql")
def test_the_option_file_reads_as_it_does_to_mysqls_own_tool(engine_name, server_for, tmp_path):
    (tmp_path / "more").mkdir()
    (tmp_path / "included").write_text("[client]\r\nl = included\r\n", encoding="utf-8")
    (tmp_path / "more/one.cnf").write_text("[client]\nm = from a folder\n", encoding="utf-8")
    (tmp_path / "more/one.bak").write_text("[client]\nn = not read\n", encoding="utf-8")
    (path := tmp_path / "options").write_text(OPTION_FILE.format(folder=tmp_path), encoding="utf-8")
    tool = server_for(engine_name).program.with_name("my_print_defaults")
    printed = subprocess.check_output(
        [tool, f"--defaults-file={path}", "client", "mysql"], text=True
    )
    expected = dict(line.removeprefix("--").partition("=")[::2] for line in printed.splitlines())
    assert len(expected) == 13
    assert client_options(path) == expected
