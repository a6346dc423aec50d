"""A running game: its moves, its deadlines, its bots and its vote counts."""
