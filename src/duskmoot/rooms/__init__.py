"""Hosting games, with no web framework."""
