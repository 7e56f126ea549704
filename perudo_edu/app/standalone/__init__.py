"""Voilà as a program of its own, set up through its public options."""
