"""Click's groups and commands, each made from the table when it is asked for."""

import inspect
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import click

from sqltree.cli.help import HeadedCommand, write_sections
from sqltree.cli.parameters import parameters
from sqltree.cli.running import run_command
from sqltree.commands.table import COMMANDS, TableLine
from sqltree.options.connecting import Connection

_HELP = """Learn a readable tree from data that lives in a database.

\b
Start with:
  sqltree demo
Then, on your own data:
  sqltree load students.csv --table students
  sqltree train grad --table students --target graduated
  sqltree report grad -o grad.html

For a command's options, run: sqltree COMMAND --help
"""
_GROUP_SUMMARIES = {"db": "Look after the store's schema."}


class _Subcommands(Mapping[str, click.Command]):
    """The commands whose words start with a group's, by their next word."""

    def __init__(self, prefix: str) -> None:
        self.prefix = prefix

    def __iter__(self) -> Iterator[str]:
        own = (words for words in COMMANDS if words.startswith(self.prefix))
        return iter(dict.fromkeys(words.removeprefix(self.prefix).split()[0] for words in own))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __getitem__(self, word: str) -> click.Command:
        if word not in iter(self):
            raise KeyError(word)
        words = self.prefix + word
        if words in COMMANDS:
            return _click_command(word, COMMANDS[words])
        return _Group(word, f"{words} ", help=self.summary(word))

    def summary(self, word: str) -> str:
        words = self.prefix + word
        return COMMANDS[words].summary if words in COMMANDS else _GROUP_SUMMARIES.get(words, "")

    def heading(self, word: str) -> str:
        """What the word is listed under. A group's is that of its first command."""
        start = f"{self.prefix}{word} "
        return next(
            line.heading for words, line in COMMANDS.items() if f"{words} ".startswith(start)
        )


class _Group(click.Group):
    """A group that takes the shared options too, so that they can stand before the command."""

    commands: Any

    def __init__(self, name: str, prefix: str, **attributes: Any) -> None:
        super().__init__(name, params=parameters(Connection), **attributes)
        self.commands = _Subcommands(prefix)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """List the commands from the table alone. Click would import each one for its help."""
        sections: dict[str, list[tuple[str, str]]] = {}
        for word in self.commands:
            # Padded, so that the summaries line up from one heading to the next.
            row = word.ljust(max(map(len, self.commands))), self.commands.summary(word)
            sections.setdefault(self.commands.heading(word), []).append(row)
        write_sections(formatter, sections)
        click.Command.format_options(self, ctx, formatter)


def _click_command(name: str, entry: TableLine) -> click.Command:
    """The command, with a flag for each line of the table that is a variant of it."""
    command = entry.command
    variants = {
        click.Option([words.split()[-1]], is_flag=True, help=variant.summary): variant
        for words, variant in COMMANDS.items()
        if words.startswith(f"{entry.words} --")
    }

    def run(**parsed: Any) -> None:
        chosen = (variant.command for flag, variant in variants.items() if parsed[str(flag.name)])
        run_command(command, parsed, variant=next(chosen, None))

    return HeadedCommand(
        name,
        headings=command.options.headings,
        callback=run,
        params=[*parameters(command.options), *variants, *parameters(Connection)],
        help=(inspect.getdoc(command.function) or entry.summary) + _examples(command.examples),
    )


def _examples(examples: Sequence[str]) -> str:
    if not examples:
        return ""
    title = "Examples:" if len(examples) > 1 else "Example:"
    # Click does not rewrap a paragraph that starts with \b. Nor is a long example broken here,
    # since cmd.exe and sh continue a line in different ways.
    return f"\n\n\b\n{title}" + "".join(f"\n  sqltree {example}" for example in examples)


main = click.version_option(package_name="sqltree-learn")(
    _Group("sqltree", "", help=_HELP, context_settings={"help_option_names": ["-h", "--help"]})
)
