"""Dated records, summarised for each row of a table up to a cut."""
