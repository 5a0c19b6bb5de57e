"""How --help groups the commands, and each command's options."""

import re

import click
import pytest

from sqltree.cli import main
from sqltree.commands.table import COMMANDS
from sqltree.kinds.learners import all_learners, takes
from sqltree.options.base import declared
from sqltree.options.training import Settings
from tests.support.client import cli


def sections(*words):
    """The commands or long flags under each heading of the help, as it is printed."""
    result = cli(*words, "--help")
    assert result.exit_code == 0, result.output
    found = re.findall(r"^(\S.*):\n((?:  .*\n)+)", result.stdout, flags=re.M)
    return {
        heading: re.findall(r"^  (?:-\w, )?([\w-]+)", rows, flags=re.M) for heading, rows in found
    }


def test_commands_are_listed_once_by_job_with_the_specialised_last():
    listed = sections()
    del listed["Options"]
    assert sorted(word for words in listed.values() for word in words) == sorted(main.commands)
    assert listed["Prepare the data"] == ["load", "cohort", "activity"]
    assert {"change", "timeline"} < set(listed["Answer a question"])
    assert list(listed.values())[-1] == ["network", "ask", "plane", "popularity"]


@pytest.mark.parametrize("name", [words for words in COMMANDS if " " not in words])
def test_every_option_is_listed_once(name):
    flags = [
        next(flag for flag in option.opts if flag.startswith("--"))
        for option in main.commands[name].params
        if isinstance(option, click.Option)
    ]
    listed = [flag for under in sections(name).values() for flag in under]
    assert sorted(listed) == sorted([*flags, "--help"])


@pytest.mark.parametrize("name", ["train", "validate", "compare"])
def test_a_learners_own_options_are_under_its_name(name):
    listed = sections(name)
    heading_of = {flag: heading for heading, flags in listed.items() for flag in flags}
    for setting, each in declared(Settings).items():
        users = {learner for learner in all_learners() if takes(learner, setting)}
        named = set(re.findall(r"[\w-]+", heading_of[each.flag])) & set(all_learners())
        assert named & users if len(users) <= 3 else not named, each.flag
    assert listed["Options"][:2] == ["--table", "--target"]
    assert "weighted" in list(listed)[-1]
