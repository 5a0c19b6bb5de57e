"""The marks beside figures. Each means one thing, on every page."""

UP = "▲"
"""Higher than what it is compared with, by more than chance would explain."""
DOWN = "▼"
"""Lower, in the same way."""
LITTLE_DATA = "†"
"""It rests on so few rows that it is rough."""


def direction(difference: float) -> str:
    """The mark of a difference that chance does not explain."""
    return UP if difference > 0 else DOWN
