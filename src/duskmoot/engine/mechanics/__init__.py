"""What can happen at a table: ballots, actions, deaths, marks, groups, knowledge and wins."""
