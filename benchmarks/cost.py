"""What a command costs the server, in processor time and in bytes, beside another way of serving.

The sites run at the same moment and are sent commands at the same rate, so a machine whose speed
varies treats them alike. Processor time is the nodes', without PostgreSQL and nginx. Linux only.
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
WARM_UP_SECONDS = 3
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


async def measure(name, site, arguments, together):
    crowd = Crowd(site.entrances, random.Random(1), changes=name != "release")

    def reading():
        cpu = sum(node.cpu_seconds() for node in site.nodes)
        return cpu, crowd.counts["acknowledged"], crowd.counts["bytes"]

    await crowd.seat(math.ceil(arguments.sockets / SEATS), {})
    await together.wait()
    playing = crowd.start(crowd.play(arguments.rate, arguments.moves))
    await asyncio.sleep(WARM_UP_SECONDS)
    first = reading()
    await asyncio.sleep(arguments.seconds)
    cpu, commands, sent = (now - then for now, then in zip(reading(), first, strict=True))
    playing.cancel()
    return {
        "site": name,
        "commands_per_second": round(commands / arguments.seconds),
        "cpu_ms_per_command": round(cpu / commands * 1000, 3),
        "bytes_per_command": round(sent / commands),
        "lost": await crowd.finish() + crowd.counts["reconnections"],
    }


async def compare(sites, arguments):
    together = asyncio.Barrier(len(sites))
    return await asyncio.gather(*(measure(*site, arguments, together) for site in sites.items()))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sites", nargs="+", choices=SITES, help="the first is the yardstick")
    parser.add_argument("--sockets", type=int, default=240, help="of each site")
    parser.add_argument("--rate", type=float, default=200, help="commands a second, for each site")
    parser.add_argument("--seconds", type=int, default=20)
    parser.add_argument("--moves", type=float, default=0.5, help="the rest are chat posts")
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    with ExitStack() as stack:
        sites = {}
        for name in arguments.sites:
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            source = released_source(folder) if name == "release" else None
            sites[name] = stack.enter_context(rig.running(**SITES[name], source=source))
        results = uvloop.run(compare(sites, arguments))
    for figures in results:
        ratio = figures["cpu_ms_per_command"] / results[0]["cpu_ms_per_command"]
        rig.report(figures | {"cpu_ratio": round(ratio, 2)}, arguments.json)
    sys.exit(any(figures["lost"] for figures in results))


if __name__ == "__main__":
    main()
