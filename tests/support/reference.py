"""Makes docs/reference/options.md and the types of the API's methods: `make docs`."""

from functools import reduce
from itertools import groupby

import click

from sqltree.cli import main
from sqltree.cli.help import MAIN_OPTIONS, SHARED_OPTIONS
from sqltree.commands.table import COMMANDS
from tests.support.servers import CHECKOUT

METHOD_TYPES = CHECKOUT / "sqltree" / "method_types.pyi"

HEAD = """# Options

Made from the code by `make docs`. [Commands](commands.md) says what the commands do.

In Python and in job files an option has underscores for its dashes, unless another name is given in
brackets. `None` means the default. A list may be given in parts, which add up. Several `--where`
must all hold. Any other option can be given only once.
"""


def reference():
    shared = [option for option in main.params if option.name != "version"]
    parts = [HEAD, "## Every command\n", _table(main, shared)]
    lines = [line for words, line in COMMANDS.items() if " --" not in words]
    for heading, group in groupby(lines, key=lambda line: line.heading):
        parts += [f"## {heading}\n", *(_section(line.words) for line in group)]
    return "\n".join(parts)


def _section(words):
    command = reduce(lambda group, word: group.commands[word], words.split(), main)
    context = click.Context(command)
    arguments = [p.make_metavar(context) for p in command.params if isinstance(p, click.Argument)]
    parts, skipped = [], []
    if words in ("validate", "compare"):
        parts.append("Those of `train`, and:\n")
        skipped = [option.name for option in main.commands["train"].params]
    for heading, options in command.sections().items():
        own = [option for option in options if option.name not in skipped]
        if own and heading != SHARED_OPTIONS:
            parts += [] if heading == MAIN_OPTIONS else [f"**{heading}**\n"]
            parts.append(_table(command, own))
    title = f"### {' '.join(['sqltree', words, *arguments])}\n"
    return "\n".join([title, *(parts or ["It has no options of its own.\n"])])


def _table(command, options):
    rows = []
    for option in options:
        flags, text = option.get_help_record(click.Context(command))
        is_plain = f"--{option.name.replace('_', '-')}" in option.opts
        name = "" if is_plain else f" (`{option.name}`)"
        text, _, default = text.partition("  [")
        default = default.rstrip("]").removeprefix("default: ")
        cells = (cell.replace("|", "\\|") for cell in (f"`{flags}`{name}", text, default))
        rows.append(f"| {' | '.join(cells)} |\n")
    return "| Option | Meaning | Default |\n|---|---|---|\n" + "".join(rows)


def method_types():
    """A stub, since a type checker cannot follow the table, which imports a command on demand."""
    entries = sorted(
        (entry for entry in COMMANDS.values() if entry.in_python),
        key=lambda entry: (entry.module, entry.name),
    )
    lines = ["# Made from the table of commands by `make docs`."]
    lines += [f"import {module}" for module in dict.fromkeys(entry.module for entry in entries)]
    lines += ["", "class Methods:"]
    lines += [f"    {entry.name} = {entry.module}.{entry.name}.method" for entry in entries]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    METHOD_TYPES.write_text(method_types(), encoding="utf-8", newline="\n")
    print(reference(), end="")
