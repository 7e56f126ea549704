"""Finished rounds as data: what was bid and doubted, set beside the binomial model."""
