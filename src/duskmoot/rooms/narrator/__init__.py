"""Walking a human narrator through a game that is played with one device.

The game is an ordinary one, in which the narrator answers for every seat. This package only keeps
their `place` in each step, and turns it into a cue. It names no role and holds no rule.
"""
