"""The kinds of note that a load makes. A plain one says what was inferred, skipped or renamed."""


class FormatNote(str):
    """A note that only says how the file is laid out, such as by commas. It needs no attention."""
