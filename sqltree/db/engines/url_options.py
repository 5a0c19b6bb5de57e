"""The options after the ? in a URL."""

from collections.abc import Collection

import sqlalchemy as sa

from sqltree.errors import InputError, suggestion

# Users bring URLs from the mysql client, from JDBC and from libpq. Each stands for the same name
# in any letter case, with or without hyphens and underscores.
_TLS_NAMES = {
    "sslmode": "ssl-mode",
    "sslca": "ssl-ca",
    "sslrootcert": "ssl-ca",
    "sslcapath": "ssl-capath",
    "sslcert": "ssl-cert",
    "sslkey": "ssl-key",
    "sslkeypassword": "ssl-key-password",
    "sslpassword": "ssl-key-password",
    "sslcipher": "ssl-cipher",
    "sslcrl": "ssl-crl",
}
LIBPQ_MODES = {
    "DISABLED": "disable",
    "PREFERRED": "prefer",
    "REQUIRED": "require",
    "VERIFY_CA": "verify-ca",
    "VERIFY_IDENTITY": "verify-full",
}
"""MySQL's names for how far TLS is insisted on, and PostgreSQL's."""


def tls_name(option: str) -> str:
    """A TLS option as the mysql client names it. Any other is returned as it is."""
    return _TLS_NAMES.get(option.lower().replace("-", "").replace("_", ""), option)


def tls_mode(text: str) -> str:
    """MySQL's name for a TLS mode that is given by either engine's name."""
    for mode, libpq_mode in LIBPQ_MODES.items():
        if text.lower().replace("_", "-") in (mode.lower().replace("_", "-"), libpq_mode):
            return mode
    raise InputError(f"ssl-mode must be one of {', '.join(LIBPQ_MODES)}.")


def single_valued(url: sa.URL) -> dict[str, str]:
    """The options, with those of TLS under their one name."""
    options: dict[str, str] = {}
    for option, value in url.query.items():
        if not isinstance(value, str) or tls_name(option) in options:
            raise InputError(f"The database URL gives the option '{tls_name(option)}' twice.")
        options[tls_name(option)] = value
    return options


def refuse_unknown(url: sa.URL, known: Collection[str]) -> None:
    """Raise if the URL has an option that the driver does not know."""
    for option in url.query:
        if option not in known and tls_name(option) not in known:
            raise InputError(
                f"The database URL has an unknown option, '{option}'." + suggestion(option, known)
            )
