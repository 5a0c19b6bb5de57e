"""The session variables that sqltree's statements assume on MySQL and MariaDB.

Limits that end in an error, such as max_execution_time and max_join_size, are left in force.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from sqltree.db.engines.runner import Runner

Variables = Mapping[str, int | str]

_FIXED: Variables = {
    "autocommit": 1,
    "completion_type": "NO_CHAIN",
    "default_storage_engine": "InnoDB",
    "explicit_defaults_for_timestamp": 1,
    "foreign_key_checks": 1,
    "sql_auto_is_null": 0,
    "sql_safe_updates": 0,
    "sql_select_limit": 2**64 - 1,
    "time_zone": "+00:00",
    "unique_checks": 1,
}
# The servers' own defaults. Less would round quotients, merge long texts in a GROUP BY, or
# hang up on a connection that is idle because it holds a lock.
_AT_LEAST = {
    "div_precision_increment": 4,
    "max_sort_length": 1024,
    "wait_timeout": 28_800,
    # Above the default: room for the keys that one counting statement shares between its parts.
    "tmp_table_size": 2**27,
}

_ADDED_MODES = ("NO_AUTO_VALUE_ON_ZERO", "NO_ENGINE_SUBSTITUTION", "STRICT_ALL_TABLES")
# These say how the user's own SQL is read, and which values the DBA admits.
_KEPT_MODES = {
    "ALLOW_INVALID_DATES",
    "ANSI_QUOTES",
    "ERROR_FOR_DIVISION_BY_ZERO",
    "IGNORE_SPACE",
    "NO_BACKSLASH_ESCAPES",
    "NO_ZERO_DATE",
    "NO_ZERO_IN_DATE",
    "PIPES_AS_CONCAT",
}
_PACKET_HEADER_BYTES = 16


@contextmanager
def configured(session: Runner, isolation_variable: str) -> Iterator[None]:
    """Set the variables that differ, and put them back on a connection of the user's own pool."""
    names = [*_FIXED, *_AT_LEAST, isolation_variable, "sql_mode"]
    names += ["log_bin", "binlog_format", "max_allowed_packet"]
    # A LIMIT overrides sql_select_limit, which may be 0.
    (values,) = session.rows(f"SELECT {', '.join(f'@@{name}' for name in names)} LIMIT 1")
    found = dict(zip(names, values, strict=True))
    session.longest_statement = found["max_allowed_packet"] - _PACKET_HEADER_BYTES
    # Under REPEATABLE READ, INSERT ... SELECT locks the rows that it reads. But a server that
    # logs statements refuses to write under anything less.
    logs_statements = found["log_bin"] and found["binlog_format"] == "STATEMENT"
    kept_modes = [mode for mode in (found["sql_mode"] or "").split(",") if mode in _KEPT_MODES]
    wanted = {
        **_FIXED,
        **{name: max(found[name], least) for name, least in _AT_LEAST.items()},
        isolation_variable: "REPEATABLE-READ" if logs_statements else "READ-COMMITTED",
        "sql_mode": ",".join([*kept_modes, *_ADDED_MODES]),
    }
    changed = {name: value for name, value in wanted.items() if value != found[name]}
    if changed:
        session.run(_set(changed))
    try:
        yield
    finally:
        if changed and not session.database.owns_engine:
            session.tidy(_set({name: found[name] for name in changed}))


def _set(variables: Variables) -> str:
    from pymysql.converters import escape_item

    return "SET SESSION " + ", ".join(
        f"{name} = {escape_item(value, 'utf8mb4')}" for name, value in variables.items()
    )
