"""Dealing a design to a table, and saying beforehand what the deals will be like."""
