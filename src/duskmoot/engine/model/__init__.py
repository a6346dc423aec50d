"""A game as data, and the definitions that it is played by. These types refer to one another."""
