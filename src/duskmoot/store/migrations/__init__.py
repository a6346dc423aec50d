"""Alembic's scripts, which `database.connect` runs."""
