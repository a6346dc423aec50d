"""For programs that play: a client for a running server, and a PettingZoo environment."""
