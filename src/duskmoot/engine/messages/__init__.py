"""What goes into a game and comes out of it: commands, prompts, events and their causes."""
