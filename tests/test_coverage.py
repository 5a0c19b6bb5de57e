"""The quick part of `python -m benchmarks.coverage`."""

import pytest

from benchmarks import coverage
from benchmarks.coverage import Figure, Simulation
from benchmarks.coverage import __main__ as command

QUICK = [
    pytest.param(simulation, id=f"{topic}: {simulation.name}, {simulation.setting}")
    for topic in coverage.topic_names()
    for simulation in coverage.simulations(topic)
    if simulation.quick
]


@pytest.mark.slow
@pytest.mark.parametrize("simulation", QUICK)
def test_a_stated_level_holds(simulation):
    figures = simulation.figures(simulation.quick)
    assert figures
    assert {figure: value for figure, value in figures.items() if not figure.allows(value)} == {}


@pytest.mark.parametrize(("seen", "code"), [([1, 1, 1, 0], 0), ([1, 0], 1), ([], 1)])
def test_a_miss_fails_the_command(monkeypatch, capsys, caplog, seen, code):
    caplog.set_level("WARNING", "sqltree")  # So that the command's own level is undone afterwards.
    simulation = Simulation("Coin", "fair", lambda _: {Figure("Heads", at_least=0.75): seen}, 2)
    monkeypatch.setattr(command, "simulations", lambda topic: [simulation])
    monkeypatch.setattr("sys.argv", ["coverage", "splits", "--scale", "2"])
    assert command.main() == code
    row = capsys.readouterr().out.splitlines()[-1]
    assert row.startswith("| Coin | fair | 4 | Heads |")
    assert ("missed" in row) == bool(code)
