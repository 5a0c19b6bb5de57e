"""Rules, nodes and models as frozen plain data."""
