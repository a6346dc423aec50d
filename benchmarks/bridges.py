"""The bridges at length: real rates, every game to its end, many kills, and hundreds of seats."""

import argparse
import asyncio
import re
import resource
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random

import rig

from duskmoot import RefusedError
from duskmoot.agents import client
from duskmoot.rulesets import RULESETS, SETUPS
from tests.support import hosting
from tests.support.chats.bridging import BridgeProcess, Running, hears, open_chat, readable, sees
from tests.support.chats.players import play_step, seat_of
from tests.support.hosting import Person, Server, wait_until

CHATS = ("irc", "telegram", "discord")


@contextmanager
def folder():
    with tempfile.TemporaryDirectory(prefix="duskmoot-") as name:
        yield Path(name)


def table(kind):
    """29 people at the platform's real rates: how long the deal and a vote by all of them take."""
    with (
        folder() as place,
        Server(place) as server,
        open_chat(kind, speed=1) as chat,
        Running(kind, chat, server, place, speed=1),
    ):
        people = [chat.person(f"Player{chr(97 + n // 5)}{chr(97 + n % 5)}") for n in range(29)]
        first, began = people[0], time.monotonic()
        first.say("!new mafia/nightless")
        sees(first, "Players (1)")
        for person in people[1:]:
            person.say("!join")
        sees(first, "Players (29)")
        joined = time.monotonic()
        first.say("!start")
        for person in people:
            hears(person, "Your role:")
        dealt = time.monotonic()
        sees(first, "Day 1 ·")
        voting = time.monotonic()
        for person in people[1:]:
            person.say(f"!vote {first.name}")
        sees(first, *(("votes against", 28) if kind == "irc" else (f"{first.name} (28)",)))
        return {
            "chat": kind,
            "seconds_to_seat_all": round(joined - began),
            "seconds_to_the_last_role": round(dealt - joined, 1),
            "seconds_to_show_28_votes": round(time.monotonic() - voting, 1),
            "limits_broken": _floods(people) if kind == "irc" else len(chat.breaches),
        }


def _floods(people):
    """The spans of ten seconds in which the bot wrote more than a line a second and its burst."""
    lines = sorted([*people[0].group_times, *(at for p in people for at in p.private_times)])
    return sum(later - earlier < 10 for earlier, later in zip(lines, lines[15:], strict=False))


def games(kind):
    """Each ruleset to its end, with every seat in the chat and answering by what it is shown."""
    figures = {"chat": kind}
    with folder() as place, Server(place) as server, open_chat(kind) as chat:
        with Running(kind, chat, server, place) as bridge:
            size = max(SETUPS.built_ins(ruleset)[0].min_players for ruleset in RULESETS)
            crowd = [chat.person(f"Player{chr(97 + n)}") for n in range(size)]
            for played, ruleset in enumerate(RULESETS, 1):
                people = crowd[: max(8, SETUPS.built_ins(ruleset)[0].min_players)]
                figures[ruleset] = _play_out(bridge, ruleset, people, played)
        return figures | {"limits_broken": len(getattr(chat, "breaches", ()))}


def _play_out(bridge, ruleset, people, played):
    first, tables = people[0], bridge.bridge.tables
    first.say(f"!new {ruleset}")
    game = wait_until(lambda: tables.of_group(str(first.group)))
    for number, person in enumerate(people, 1):
        person.say("!join")
        wait_until(lambda number=number: len(game.seats) == number)
    host = Person(bridge.server, game.code, token=next(iter(game.record.seats.values())).token)
    first.say("!start")
    wait_until(lambda: host.view)
    seats = {person: seat_of(bridge, host, person) for person in people}
    seats = {person: seat for person, seat in seats.items() if seat.view["seat"] is not None}
    dice, asked, steps = Random(played), set(), 0
    while host.view["step"]:
        asked, steps = asked | play_step(host, seats, dice), steps + 1
    sees(first, f"/replay/{host.code}")
    wait_until(lambda: not tables.by_code)
    return f"{steps} steps; answered {', '.join(sorted(asked))}"


def kills(kind, count):
    """SIGKILL for the bridge or the server, or a cut line, while a team talks through the night."""
    dice, sent = Random(1), 0
    with folder() as place, rig.Node(place) as node, open_chat(kind, speed=1) as chat:
        flags = ["--server", node.url, *["--rate", "20"] * (kind == "irc")]
        with BridgeProcess(kind, chat, place, *flags) as bridge:
            reader, writer = _team_at_night(node, chat)
            for _ in range(count):
                for _ in range(dice.randint(1, 4)):
                    writer.say(f"plan {(sent := sent + 1)};", "mafia")
                time.sleep(dice.uniform(0, 1.2))
                if (victim := dice.choice([bridge, bridge, node, chat])) is chat:
                    chat.drop()
                else:
                    victim.kill()
                    victim.start()
            hears(reader, f"plan {sent};")
    got = re.findall(r"plan (\d+);", reader.in_private)
    return {
        "chat": kind,
        "faults": count,
        "posts": sent,
        "lost": sent - len(set(got)),
        "repeated": len(got) - len(set(got)),
        "in_the_group": reader.in_group.count("plan "),
    }


def _team_at_night(node, chat):
    """One member of a team in the chat, and another at the server."""
    people = [chat.person(f"Player{chr(97 + n)}") for n in range(9)]
    people[0].say("!new mafia/quick")
    sees(people[0], "Players (1)")
    for person in people[1:]:
        person.say("!join")
    sees(people[0], "Players (9)")
    for line in ("!options night_seconds 9999", "!options first_phase night", "!start"):
        people[0].say(line)
    for person in people:
        hears(person, "Your role:")
    reader, other, *_ = [p for p in people if "Your role: Mafia" in readable(p.in_private)]
    other.whisper("!link")
    hears(other, "#token=")
    code, token = re.search(r"/g/(\w+)#token=([\w-]+)", other.in_private).groups()
    return reader, Person(node, code, token=token)


def seats(count):
    """Tables of ten, with every seat an `AsyncRoom` of this process, played to their ends."""
    moves = 0

    async def play(room):
        nonlocal moves
        dice = Random(room.personal_link)
        async with room:
            async for _ in room.follow():
                for prompt in room.prompts:
                    if prompt.awaited and not prompt.answered:
                        with suppress(RefusedError):
                            await room.act(prompt, *(dice.choice(f.choices) for f in prompt.fields))
                            moves += 1
        return room.snapshot.room.stage == "over"

    async def seat_table(url):
        host = await client.open_room_async(url, "Host", "mafia/nightless")
        await host.ask(client.requests.SetOptions({"end_day_early": True}))
        return [
            host,
            *[await client.join_async(host.link, f"{name}{name}") for name in "ABCDEFGHJ"],
        ]

    async def run(url):
        before = resource.getrusage(resource.RUSAGE_SELF)
        tables = [await seat_table(url) for _ in range(count // 10)]
        for host, *_ in tables:
            await host.ask(client.requests.Start())
        ended = await asyncio.gather(*(play(room) for rooms in tables for room in rooms))
        after = resource.getrusage(resource.RUSAGE_SELF)
        cpu = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
        return {
            "seats": len(ended),
            "saw_the_end": sum(ended),
            "moves": moves,
            "cpu_seconds": round(cpu, 1),
            "kib_a_seat": round((after.ru_maxrss - before.ru_maxrss) / len(ended)),
        }

    with rig.running(cluster=False) as servers:
        return asyncio.run(run(servers.nodes[0].url))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", choices=["table", "games", "kills", "seats"])
    parser.add_argument("--chats", nargs="+", choices=CHATS, default=CHATS)
    parser.add_argument("--faults", type=int, default=20)
    parser.add_argument("--seats", type=int, default=500)
    parser.add_argument("--json", action="store_true")
    asked = parser.parse_args()
    hosting.PATIENCE = 300
    if asked.run == "seats":
        rig.report(seats(asked.seats), asked.json)
        return
    for kind in asked.chats:
        run = {"table": table, "games": games, "kills": lambda kind: kills(kind, asked.faults)}
        rig.report(run[asked.run](kind), asked.json)


if __name__ == "__main__":
    main()
