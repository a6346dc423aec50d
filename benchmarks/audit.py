"""Holds a database against what its players were told."""

import asyncio
from collections import Counter

from duskmoot.engine.base.tagged import decode, encode
from duskmoot.engine.game import Game
from duskmoot.engine.messages import facts
from duskmoot.engine.messages.commands import Command, Deadline
from duskmoot.rooms.model.config import SECOND, wall_clock
from duskmoot.rooms.model.room import Room
from duskmoot.store import database, reading
from duskmoot.store.store import Store

ECHOES = (facts.Voted, facts.Chose)


def audit(url, codes, commands):
    """Count what was acknowledged and is missing, and what is there too often."""
    faults = Counter(lost=0, duplicated=0, phases_resolved_twice=0, diverged=0, phases=0)
    acknowledged = {code: Counter() for code in codes}
    for command in commands:
        if command.answered and not command.refusal and (mark := _mark(command)):
            acknowledged[command.player.code][mark] += 1
    engine = database.connect(url)
    if database.is_postgresql(engine):
        # The servers still run, and a room and its journal must be of one moment.
        engine = engine.execution_options(isolation_level="REPEATABLE READ")
    with engine.connect() as connection:
        for code in codes:
            room = Room(code, reading.room(connection, code))
            stored = Counter(post.text for post in reading.posts_after(connection, code))
            stored.update(_moves(room))
            faults["lost"] += (acknowledged[code] - stored).total()
            faults["duplicated"] += (stored - acknowledged[code]).total()
            faults.update(_check_play(room, reading.journal(connection, code)))
    engine.dispose()
    return faults


async def deadlines_missed(url, patience=15):
    """Of those that have passed by now, the ones that do not fall within so many seconds."""
    store, now = Store(url), wall_clock()
    while (
        due := (await store.wake_times(now, 1000))[0]
    ) and wall_clock() < now + patience * SECOND:
        await asyncio.sleep(0.1)
    store.close()
    return len(due)


def _mark(command):
    """What a command leaves behind, whatever id it had."""
    request = command.request
    if request["type"] == "act":
        return command.player.view["seat"], tuple(request["choices"])
    return request.get("text")


def _moves(room):
    echoes = [event.fact for event in room.log.events if isinstance(event.fact, ECHOES)]
    return [(echo.seat, echo.targets) for echo in echoes]


def _check_play(room, journal):
    """Every step closes once, and the journal's commands lead to the stored state."""
    entries = [decode(commands, list[tuple[int, Command]]) for _, commands in journal]
    played = [command for entry in entries for _, command in entry]
    closed = [command.step for command in played if isinstance(command, Deadline)]
    phases = [event.phase for event in room.log.events if isinstance(event.fact, facts.PhaseBegan)]
    again = Game.start(room.game.rules, room.as_dealt.deal, room.game.state.seed)
    for command in played:
        again.apply(command)
    return {
        "phases": len(phases),
        "phases_resolved_twice": len(closed) - len(set(closed)) + len(phases) - len(set(phases)),
        "diverged": encode(again.state) != encode(room.game.state),
    }
