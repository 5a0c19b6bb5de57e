"""The sqltree command, made from the table of commands."""

from sqltree.cli.groups import main

__all__ = ["main"]
