"""The learners, with one file for each paper or classic algorithm."""
