"""Small Mafia tables for tests of the server, with days of one vote and nights of one step."""

CAST = "citizen mafia doctor detective citizen citizen citizen"
PLAIN_DAYS = {"day": "plurality", "introductions": "none"}
DAY_START = {**PLAIN_DAYS, "end_night_early": False}
NIGHT_START = {**DAY_START, "first_phase": "night"}
DAY_SECONDS, NIGHT_SECONDS = 300, 60


def use(player, *choices):
    """Answer the player's first prompt."""
    return player.act(player.view["prompts"][0]["ability"], *choices)


def ballots(person):
    return {int(v): ballot for poll in person.view["polls"] for v, ballot in poll["votes"].items()}


def seconds_left(person):
    picture = person.get()
    return (picture["countdown"]["ends_at"] - picture["now"]) / 1000


def reach(server, person, phase):
    """Let the deadlines pass, one at a time, until a phase has begun."""
    while person.phase != phase:
        server.advance(seconds_left(person))
