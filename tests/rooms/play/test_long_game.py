from datetime import datetime
from zoneinfo import ZoneInfo

from duskmoot.bots import RandomBot, Viewpoint
from duskmoot.engine.messages.commands import Act
from duskmoot.rulesets import SETUPS
from tests.support.hosting import instant

PACE = {
    "day": {"type": "ends", "time": "21:00", "weekdays": [4]},
    "night": {"type": "ends", "time": "21:00", "weekdays": [6]},
    "other_steps": {"type": "lasts", "seconds": 3600},
    "zone": "Europe/Berlin",
}


def take_turns(server, players):
    """Everybody answers their prompts over HTTP, as a bot would in their place."""
    bot, code = RandomBot("coin"), players[0].code
    step = server.manager.live_rooms[code].room.game.step
    for seat, player in enumerate(players):
        while (game := server.manager.live_rooms[code].room.game).step == step and not game.result:
            if (move := bot.move(Viewpoint(game, seat))) is None:
                break
            choices = {"choices": move.choices} if isinstance(move, Act) else {}
            player.ask(move.__struct_config__.tag, step=step, ability=move.ability, **choices)


def naming(part, seat, name):
    """What was told of a seat stays under the name that it had before it changed hands."""
    if isinstance(part, list):
        return [naming(item, seat, name) for item in part]
    if part == {"type": "seat", "seat": seat}:
        return part | {"name": name}
    return {k: naming(v, seat, name) for k, v in part.items()} if isinstance(part, dict) else part


def test_29_play_for_weeks_with_a_restart_in_every_phase_a_replacement_and_a_rewind(own_server):
    server, started = own_server, instant(2027, 3, 15, 12)
    server.now = started
    deal = SETUPS.standard("witchhunt").deal(29, "spring")
    settings = {"forum": True, "pace": PACE}
    host, players = server.seat(deal, "witchhunt", settings=settings, part="spectator")
    phases, deadlines = [], []
    while (shown := host.get())["room"]["stage"] == "playing":
        phase, countdown = shown["view"]["phase"], shown["countdown"]
        assert not countdown["fault"]
        if phase not in phases[-1:]:
            phases.append(phase)
            host.say(f"News of {phase}")
            if countdown["length"] > 3_600_000:
                ends = datetime.fromtimestamp(countdown["ends_at"] / 1000, ZoneInfo(PACE["zone"]))
                deadlines.append((phase[0], f"{ends:%a %H:%M}", ends.utcoffset()))
            witness = players[len(phases) % 29]
            before = witness.get()
            server.restart()
            assert witness.get() == before
            if len(phases) == 3:
                seat = host.living[0]
                log = naming(players[seat].get()["log"], seat, f"P{seat + 1}")
                players[seat] = host.claim(host.ask("replace", seat=seat)["invitation"], "Nia")
                assert players[seat].get()["log"][: len(log)] == log
            if len(phases) == 5:
                point = host.get("/rewind-points")[3]
                host.ask("rewind", phase=point["phase"], learned=point["learned"])
                continue
        take_turns(server, players)
        if (after := host.get())["countdown"] and after["view"]["step"] == shown["view"]["step"]:
            server.advance((after["countdown"]["ends_at"] - server.now) / 1000)

    assert phases[2:7] == [["day", 2], ["night", 2], ["day", 3], ["night", 2], ["day", 3]]
    assert {deadline[:2] for deadline in deadlines} == {
        ("day", "Fri 21:00"),
        ("night", "Sun 21:00"),
    }
    assert len({offset for *_, offset in deadlines}) == 2
    assert server.now - started > 3 * 7 * 86_400_000
    assert shown["view"]["result"]["winners"]
    assert len(shown["posts"]) == len(phases)
    facts = [entry["fact"] for entry in shown["log"]]
    assert [facts.count(fact) for fact in ("seat-taken", "rewound", "game-ended")] == [1, 1, 1]
