"""The balance lab: win rates by simulation, exact odds, and tuning."""
