"""A room before its deal: who sits where, and what will be dealt."""
