"""The steps that a phase is made of, and the flow that plans them."""

# Importing these makes their steps and tie-breaks known by their tags.
from duskmoot.engine.procedure import actions, candidacy, day, dying, sequence, speeches, ties

__all__ = ["actions", "candidacy", "day", "dying", "sequence", "speeches", "ties"]
