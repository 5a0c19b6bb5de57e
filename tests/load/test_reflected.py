"""Copying from engines that do not run here, against stand-ins and SQLAlchemy's own dialects."""

from decimal import Decimal

import numpy as np
import pytest
import sqlalchemy as sa
from sqlalchemy.dialects import mssql, oracle
from sqlalchemy.dialects.sqlite.pysqlite import SQLiteDialect_pysqlite

import sqltree
from sqltree.load.formats.reflected import declared_column, fetched_exactly
from tests.support.client import cli_json, run

SOURCE, COPY = "sqlite:///a.sqlite", "duckdb:///b.duckdb"


class StandIn(SQLiteDialect_pysqlite):
    """SQLite, with SQL Server's types."""

    supports_statement_cache = True
    ischema_names = SQLiteDialect_pysqlite.ischema_names | {
        "MONEY": mssql.MONEY,
        "SMALLMONEY": mssql.SMALLMONEY,
        "REAL": mssql.REAL,
    }


class OracleStandIn(StandIn):
    """Describes the table s only as Oracle does a public synonym."""

    name = "oracle"
    supports_statement_cache = True

    def get_columns(self, connection, table_name, schema=None, **options):
        if schema != "PUBLIC" or not options.get("oracle_resolve_synonyms"):
            raise sa.exc.NoSuchTableError(table_name)
        return super().get_columns(connection, table_name)


def copied(stand_in):
    sa.dialects.registry.register(stand_in.lower(), __name__, stand_in)
    with sqltree.connect(COPY) as db:
        db.load("s", "t", source_db=f"{stand_in.lower()}:///a.sqlite")
    return run(COPY, "SELECT * FROM t")


def test_money_is_a_decimal_and_real_is_single():
    run(SOURCE, "CREATE TABLE s (fee MONEY, fine SMALLMONEY, gpa REAL)")
    run(SOURCE, f"INSERT INTO s VALUES (1234.5678, 2.5, {float(np.float32(3.2))!r})")
    assert copied("StandIn") == [(Decimal("1234.5678"), Decimal("2.5"), 3.2)]


def test_a_public_synonym_is_resolved():
    run(SOURCE, "CREATE TABLE s AS SELECT CAST(7 AS INTEGER) AS id")
    assert copied("OracleStandIn") == [(7,)]


@pytest.mark.parametrize("native", [oracle.NUMBER(), oracle.NUMBER(20, 0), oracle.NUMBER(9, -2)])
def test_oracle_numbers_are_fetched_as_decimals(native):
    fetched = fetched_exactly(sa.column("n", native), "oracle")
    assert fetched.type.dialect_impl(oracle.oracledb.dialect()).asdecimal


@pytest.mark.parametrize(
    ("native", "sql"),
    [
        (oracle.TIMESTAMP(timezone=True), "sys_extract_utc(seen)"),
        (oracle.TIMESTAMP(local_timezone=True), "sys_extract_utc(seen)"),
        (oracle.TIMESTAMP(), "seen"),
    ],
)
def test_oracle_converts_zoned_times_itself(native, sql):
    fetched = fetched_exactly(sa.column("seen", native), "oracle")
    assert str(fetched.compile(dialect=oracle.dialect())) == sql


def test_only_floats_of_32_bits_are_single():
    assert declared_column(sa.column("x", oracle.BINARY_FLOAT()), "oracle").is_single
    assert not declared_column(sa.column("x", oracle.REAL()), "oracle").is_single
    assert not declared_column(sa.column("x", oracle.BINARY_DOUBLE()), "oracle").is_single


@pytest.mark.engines("postgresql")
def test_postgresqls_money_is_a_decimal(url):
    run(url, "CREATE TABLE s AS SELECT CAST(-1234.5 AS money) AS fee")
    cli_json("load", "s", "--from", url, "--table", "t", "--db", COPY)
    assert run(COPY, "SELECT * FROM t") == [(Decimal("-1234.50"),)]
