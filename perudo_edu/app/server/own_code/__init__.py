"""Notebooks with code of the teacher's own. Voilà runs them, and only this server can reach it."""
