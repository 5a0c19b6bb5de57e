"""Validation: dividing the rows, fitting and testing a model on each part, and the results."""
