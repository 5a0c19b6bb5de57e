"""Running a stored model on a table's rows."""
