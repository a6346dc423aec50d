"""The rooms in memory: how they change, who follows them, and what wakes them."""
