"""Keeps rooms in a database. It stores JSON as it is given, and knows no rules."""
