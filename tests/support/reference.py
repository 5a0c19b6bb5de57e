"""Makes docs/reference/options.md and the types of the API's methods: `make docs`."""

import click

from sqltree.cli import main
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
    shared = [option.name for option in main.params]
    sections = [HEAD, _section("Every command", main, ["version"])]
    commands = {**main.commands, "db upgrade": main.commands["db"].commands["upgrade"]}
    for name in sorted(set(commands) - {"db"}):
        own = f"sqltree {name}"
        if name in ("validate", "compare"):
            train = [o.name for o in commands["train"].params]
            sections.append(_section(own, commands[name], train, "Those of `train`, and:\n\n"))
        else:
            sections.append(_section(own, commands[name], shared))
    return "\n".join(sections)


def _section(title, command, skipped, lead=""):
    context, rows = click.Context(command), []
    arguments = [p.make_metavar(context) for p in command.params if isinstance(p, click.Argument)]
    for option in command.params:
        if isinstance(option, click.Option) and option.name not in skipped:
            flags, text = option.get_help_record(context)
            is_plain = f"--{option.name.replace('_', '-')}" in option.opts
            name = "" if is_plain else f" (`{option.name}`)"
            text, _, default = text.partition("  [")
            default = default.rstrip("]").removeprefix("default: ")
            cells = (cell.replace("|", "\\|") for cell in (f"`{flags}`{name}", text, default))
            rows.append(f"| {' | '.join(cells)} |\n")
    table = "| Option | Meaning | Default |\n|---|---|---|\n" + "".join(rows)
    return f"## {' '.join([title, *arguments])}\n\n{lead}" + (table if rows else "No more.\n")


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
