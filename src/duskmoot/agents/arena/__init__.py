"""Tournaments between models, built-in bots and users' own classes, with no server."""
