"""What a client must pass before it reaches a room: its origin, the limits and the password."""
