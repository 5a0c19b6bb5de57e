"""Loading files, DataFrames and other databases' tables into a table.

`loading` runs the steps. A reader in `formats` or `mainframe` stages the rows in a private DuckDB
database, where `inference` gives types to text. `rejects` sets bad records aside, `planning` fits
the rest to their table, and `writing` commits them, together with an entry in the `ledger`.
"""
