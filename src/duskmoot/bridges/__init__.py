"""Games in IRC, Telegram and Discord. A bridge is a client of the public API, and holds no rule.

All that goes to a group is made from a spectator's connection, and all that goes to a player from
that player's own, so no secret has to be filtered out.
"""
