"""A scorecard. Its tree has one question, the total, so its bands serve wherever leaves do."""
