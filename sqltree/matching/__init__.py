"""Counting two sets of rows in cells that are alike, for `impact` and `change` to compare."""
