"""Profiling the training rows, and counting them for a learner."""
