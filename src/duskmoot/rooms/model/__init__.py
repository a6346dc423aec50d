"""A room as data: its members, its documents and its log, and the limits that hold for it."""
