"""Notebooks as web pages that need no kernel. The class server and the static site share them."""
