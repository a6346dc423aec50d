"""The rules engine: pure, seeded, and ignorant of every particular role."""
