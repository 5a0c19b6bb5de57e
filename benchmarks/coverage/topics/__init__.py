"""A module per topic, each with its `SIMULATIONS`."""
