"""A tree whose outcome is a number, so that its leaves have means."""
