"""From a MySQL URL and the option file to PyMySQL's arguments: the account, and TLS."""

import os
import ssl
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from sqltree.db.engines import url_options
from sqltree.db.engines.mysql import option_file
from sqltree.errors import InputError

_TLS_OPTIONS = (
    "ssl-mode",
    "ssl-ca",
    "ssl-capath",
    "ssl-cert",
    "ssl-key",
    "ssl-key-password",
    "ssl-cipher",
    "ssl-crl",
)
# Older ways to give the mode, and what they mean when true and when false. The first given counts.
_URL_SWITCHES = {
    "ssl_disabled": ("DISABLED", None),
    "ssl_verify_identity": ("VERIFY_IDENTITY", "VERIFY_CA"),
    "ssl_check_hostname": ("VERIFY_IDENTITY", "VERIFY_CA"),
    "ssl_verify_cert": ("VERIFY_CA", "REQUIRED"),
    "ssl": ("REQUIRED", "DISABLED"),
}
_FILE_SWITCHES = {
    "ssl-verify-server-cert": ("VERIFY_IDENTITY", None),
    "skip-ssl": ("DISABLED", None),
    "ssl": ("REQUIRED", "DISABLED"),
}
_DRIVER_OPTIONS = (
    *("user", "password", "passwd", "host", "port", "database", "db", "unix_socket"),
    *("charset", "collation", "use_unicode", "sql_mode", "init_command", "autocommit"),
    *("connect_timeout", "read_timeout", "write_timeout", "bind_address", "program_name"),
    *("read_default_file", "read_default_group", "client_flag", "local_infile", "binary_prefix"),
)


def with_account(url: sa.URL) -> sa.URL:
    """The URL with the user and password of the option file, where it has none."""
    if url.password is not None or not url.host:
        return url
    options = option_file.options_for(url)
    user = options.get("user", url.username)
    if url.username not in (None, user):
        return url.set(password=os.environ.get("MYSQL_PWD"))
    return url.set(username=user, password=options.get("password") or os.environ.get("MYSQL_PWD"))


def pymysql_arguments(url: sa.URL) -> tuple[sa.URL, dict[str, Any]]:
    """The URL without its TLS options, and the arguments that stand for them."""
    url_options.refuse_unknown(url, (*_TLS_OPTIONS, *_URL_SWITCHES, *_DRIVER_OPTIONS))
    given = url_options.single_valued(url)
    in_url = _tls_options(given, _URL_SWITCHES)
    if "ssl_ca" in url.query or "ssl_capath" in url.query:
        # SQLAlchemy's spelling, which checks the host's name too.
        in_url.setdefault("ssl-mode", "VERIFY_IDENTITY")
    in_file = _tls_options(option_file.options_for(url), _FILE_SWITCHES)
    if in_url and in_file.get("ssl-mode", "").upper() == "DISABLED":
        del in_file["ssl-mode"]
    arguments = _tls_arguments(in_file | in_url)
    if url.password:
        # The driver would encode it as Latin-1, and the mysql client sends UTF-8.
        arguments["password"] = url.password.encode(errors="surrogateescape")
    return url.set(query={k: v for k, v in given.items() if k in _DRIVER_OPTIONS}), arguments


def _tls_options(
    options: Mapping[str, str], switches: Mapping[str, tuple[str, str | None]]
) -> dict[str, str]:
    """The TLS options among these, with any older switch turned into an ssl-mode."""
    found = {name: options[name] for name in _TLS_OPTIONS if options.get(name)}
    has_authority = "ssl-ca" in found or "ssl-capath" in found
    for name, (if_on, if_off) in switches.items():
        if name not in options:
            continue
        is_off = options[name].lower() in ("0", "false", "no", "off")
        mode = if_off if is_off else if_on
        if mode == "VERIFY_CA" and is_off and not has_authority:
            continue
        if mode:
            found.setdefault("ssl-mode", mode)
    return found


def _tls_arguments(options: Mapping[str, str]) -> dict[str, Any]:
    """PyMySQL's arguments for the TLS options."""
    has_authority = "ssl-ca" in options or "ssl-capath" in options
    mode = url_options.tls_mode(options.get("ssl-mode", "PREFERRED"))
    if mode == "DISABLED":
        return {"ssl_disabled": True}
    if mode == "PREFERRED" and options.keys() <= {"ssl-mode"}:
        return {}
    # An authority that is named is always used, so that naming one cannot be in vain.
    is_verified = has_authority or mode.startswith("VERIFY")
    paths = {name: str(Path(value).expanduser()) for name, value in options.items()}
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname = mode == "VERIFY_IDENTITY"
    context.verify_mode = ssl.CERT_REQUIRED if is_verified else ssl.CERT_NONE
    if is_verified and not has_authority:
        context.load_default_certs()
    if "ssl-key" in options and "ssl-cert" not in options:
        raise InputError("ssl-key needs ssl-cert, the certificate that it belongs to.")
    for name, value in options.items():
        try:
            if name == "ssl-capath":
                context.load_verify_locations(capath=paths[name])
            elif name in ("ssl-ca", "ssl-crl"):
                context.load_verify_locations(paths[name])
            elif name == "ssl-cert":
                password = options.get("ssl-key-password", "")
                context.load_cert_chain(paths[name], paths.get("ssl-key"), password)
            elif name == "ssl-cipher":
                context.set_ciphers(value)
        except OSError as error:
            with_key = " with its ssl-key" if name == "ssl-cert" else ""
            raise InputError(
                f"Cannot use {name} '{value}'{with_key}: {error.strerror or error}"
            ) from None
    if "ssl-crl" in options:
        context.verify_flags |= ssl.VERIFY_CRL_CHECK_LEAF
    return {"ssl": context}
