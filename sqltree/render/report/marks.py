"""The marks beside figures. Each means one thing, on every page."""

UP = "▲"
"""Higher than what it is compared with, by more than chance would explain."""
DOWN = "▼"
"""Lower, in the same way."""
LITTLE_DATA = "†"
"""It rests on so few rows that it is rough."""
FEW = 50
"""Under this many, a rate's 95% interval can be over 25 points wide."""


def direction(difference: float) -> str:
    """The mark of a difference that chance does not explain."""
    return UP if difference > 0 else DOWN


def little_data(n: float) -> str:
    """The mark of a figure that rests on this many, if it needs one."""
    return LITTLE_DATA if n < FEW else ""
