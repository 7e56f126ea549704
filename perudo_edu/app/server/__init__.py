"""The server behind ``perudo-edu serve``: one process that carries every page's sessions."""
