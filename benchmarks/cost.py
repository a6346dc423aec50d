"""What a command costs the server, in processor time and in bytes, beside another way of serving.

The sites run at the same moment and in step, so a machine whose speed varies treats them alike.
Commands come in rounds, each at another table, as they pile up for a busy server's next commit.
Processor time is the nodes', without PostgreSQL and nginx.
Linux only.
"""

import argparse
import asyncio
import math
import random
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import rig
import uvloop
from crowd import SEATS, Crowd

RELEASE = "1131f6e"
WARM_UP_COMMANDS = 200
MOST_PER_SECOND = 100
SITES = {
    "release": {"cluster": False},
    "sqlite": {"cluster": False},
    "one-node": {"cluster": True, "nodes": 1, "proxy": True},
    "two-nodes": {"cluster": True, "proxy": True},
    "two-nodes-at-random": {"cluster": True},
}


def released_source(folder):
    archive = ["git", "archive", RELEASE, "src/duskmoot"]
    packed = subprocess.check_output(archive, cwd=Path(__file__).parents[1])
    subprocess.run(["tar", "-x"], input=packed, cwd=folder, check=True)
    return Path(folder) / "src"


async def play_round(crowd, arguments):
    tables = crowd.chance.sample(crowd.tables, min(arguments.at_once, len(crowd.tables)))
    commands = [table.next_command(crowd.chance.random() < arguments.moves) for table in tables]
    await asyncio.gather(*(player.ask(request) for player, request in filter(None, commands)))


async def compare(sites, arguments):
    crowds = {
        name: Crowd(site.entrances, random.Random(1), changes=name != "release")
        for name, site in sites.items()
    }

    async def play(commands):
        for _ in range(commands // arguments.at_once):
            rounds = (play_round(crowd, arguments) for crowd in crowds.values())
            await asyncio.gather(*rounds, asyncio.sleep(arguments.at_once / MOST_PER_SECOND))

    def reading(name):
        cpu, counts = sum(node.cpu_seconds() for node in sites[name].nodes), crowds[name].counts
        return cpu, counts["acknowledged"], counts["bytes"]

    async def outcome(name, first, last):
        cpu, commands, sent = (now - then for now, then in zip(last, first, strict=True))
        return {
            "site": name,
            "commands": commands,
            "cpu_ms_per_command": round(cpu / commands * 1000, 2),
            "bytes_per_command": round(sent / commands),
            "games_finished": crowds[name].counts["games finished"],
            "lost": await crowds[name].finish() + crowds[name].counts["reconnections"],
        }

    tables = math.ceil(arguments.sockets / SEATS)
    await asyncio.gather(*(crowd.seat(tables, {}) for crowd in crowds.values()))
    await play(WARM_UP_COMMANDS)
    first = list(map(reading, sites))
    await play(arguments.commands)
    return await asyncio.gather(*map(outcome, sites, first, list(map(reading, sites))))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sites", nargs="+", choices=SITES, help="the first is the yardstick")
    parser.add_argument("--sockets", type=int, default=240, help="of each site")
    parser.add_argument("--commands", type=int, default=1000)
    parser.add_argument("--at-once", type=int, default=7, help="commands in a round")
    parser.add_argument("--moves", type=float, default=0.5, help="the rest are chat posts")
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    with ExitStack() as stack:
        sites = {}
        for name in arguments.sites:
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            source = released_source(folder) if name == "release" else None
            # The release cannot be given a seed.
            sites[name] = stack.enter_context(rig.running(**SITES[name], source=source, seed=None))
        results = uvloop.run(compare(sites, arguments))
    for figures in results:
        ratio = figures["cpu_ms_per_command"] / results[0]["cpu_ms_per_command"]
        rig.report(figures | {"cpu_ratio": round(ratio, 2)}, arguments.json)
    sys.exit(any(figures["lost"] for figures in results))


if __name__ == "__main__":
    main()
