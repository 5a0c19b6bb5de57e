"""Outcomes that are classes: rates, the AUC, confusion and thresholds."""
