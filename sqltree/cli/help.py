"""Help that lists a command's options under headings."""

from collections.abc import Mapping, Sequence
from typing import Any

import click

from sqltree.options.base import declared
from sqltree.options.connecting import Connection

MAIN_OPTIONS = "Options"
SHARED_OPTIONS = "For every command"


class HeadedCommand(click.Command):
    """A command whose help groups its options by the `headings` of its class of options."""

    def __init__(self, name: str, headings: Mapping[str, str], **attributes: Any) -> None:
        super().__init__(name, **attributes)
        self.headings = {SHARED_OPTIONS: " ".join(declared(Connection)), **headings}

    def sections(self) -> dict[str, list[click.Option]]:
        """The options by heading, with those under no heading first."""
        options = {p.name: p for p in self.params if isinstance(p, click.Option)}
        headed = {
            heading: [options.pop(name) for name in names.split()]
            for heading, names in self.headings.items()
        }
        return {MAIN_OPTIONS: list(options.values()), **headed}

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        sections = self.sections()
        if help_option := self.get_help_option(ctx):
            sections[SHARED_OPTIONS].append(help_option)
        rows = {
            heading: [row for option in options if (row := option.get_help_record(ctx))]
            for heading, options in sections.items()
        }
        write_sections(formatter, rows)


def write_sections(
    formatter: click.HelpFormatter, sections: Mapping[str, Sequence[tuple[str, str]]]
) -> None:
    """Write each heading that has rows, and then its rows in two columns."""
    for heading, rows in sections.items():
        if rows:
            with formatter.section(heading):
                formatter.write_dl(rows)
