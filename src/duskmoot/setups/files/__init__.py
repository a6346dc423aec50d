"""Setup files: reading them into a design, and the conventions that a ruleset adds."""
