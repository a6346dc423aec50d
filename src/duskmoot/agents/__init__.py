"""For programs that play: a client for hosted games, and a PettingZoo environment."""
