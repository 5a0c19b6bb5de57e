"""A theory of the outcome as a Bayes net.

Its levels are sums of points, and its tree groups their combinations by probability, so it is
stored and tested as trees are.
"""
