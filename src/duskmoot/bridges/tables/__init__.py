"""The games that a bridge follows, and what it delivers of each to the group and to the players."""
