"""Outcomes that are numbers: means, and errors in the outcome's own units."""
