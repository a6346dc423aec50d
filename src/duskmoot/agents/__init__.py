"""For programs that play: a PettingZoo environment."""
