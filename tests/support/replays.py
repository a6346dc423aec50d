"""A short hosted game with something to explain."""

MAFIA, DOCTOR, SAVED = 1, 2, 3
OPTIONS = {"day": "plurality", "end_night_early": False}


def reach_the_night(server, **room):
    """Returns the host and the players, once the mafia's shot and the save are in."""
    hands = "citizen mafia doctor citizen citizen citizen"
    host, players = server.seat(hands, options=OPTIONS, **room)
    host.close_until("night 1")
    server.advance(1)
    players[MAFIA].say("I’ll take <b>P4</b>.", channel="mafia")
    server.advance(1)
    players[MAFIA].act("kill", SAVED)
    players[DOCTOR].act("save", SAVED)
    return host, players


def vote_out_the_mafia(host, players):
    host.close_until("day 2")
    while host.view["step"]:
        for player in players:
            for prompt in player.view["prompts"]:
                due = prompt["ability"] == "vote" and not prompt["answered"]
                if due and MAFIA in prompt["fields"][0]["choices"]:
                    player.act("vote", MAFIA)
        if host.view["step"]:
            host.close_step()
