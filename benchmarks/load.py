"""Thousands of sockets in real games, against real servers on loopback. Linux only.

Each server is held to one core. Commands come at random moments, one a second for every ten
sockets. A command's latency ends when its sender has the answer and the last player whom it
concerns has the update. `lost` counts frames that skip or repeat a number, commands that are never
answered, and players whose picture differs from the server's at the end.
"""

import argparse
import asyncio
import gc
import math
import os
import random
import statistics
import sys
import time

import rig
import uvloop
from crowd import SEATS, Crowd

WARM_UP_SECONDS = 10
# A little more than is asked for, since chance and stale ballots each take some away.
COMMANDS_PER_SOCKET = 0.102


async def measure(site, sockets, seconds, moves):
    nodes, crowd = site.nodes, Crowd(site.entrances, random.Random(1))
    for node in nodes:
        node.call("/setups")
    idle_kib = sum(node.resident_kib() for node in nodes)
    await crowd.seat(math.ceil(sockets / SEATS), {})
    # The players' own garbage collection must not count as the server's delay.
    gc.disable()
    playing = crowd.start(crowd.play(sockets * COMMANDS_PER_SOCKET, moves))
    await asyncio.sleep(WARM_UP_SECONDS)
    began, cpu = time.perf_counter(), sum(node.cpu_seconds() for node in nodes)
    frames = crowd.counts["frames"]
    await asyncio.sleep(seconds)
    ended, cpu = time.perf_counter(), sum(node.cpu_seconds() for node in nodes) - cpu
    frames, kib = crowd.counts["frames"] - frames, sum(node.resident_kib() for node in nodes)
    playing.cancel()
    lost = await crowd.finish() + crowd.counts["reconnections"]
    gc.enable()
    if lost:
        print(dict(crowd.counts), file=sys.stderr)

    sent = [c for c in crowd.commands if began <= c.sent < ended and c.answered]
    sent = [c for c in sent if c.request["type"] in ("act", "say")]
    done = [command for command in sent if not command.refusal]
    percentiles = statistics.quantiles(map(latency, sent), n=100)
    held = len(crowd.tables) * SEATS
    return {
        "sockets": held,
        "commands_per_second": round(len(done) / (ended - began), 1),
        "p50_ms": round(percentiles[49] * 1000, 1),
        "p99_ms": round(percentiles[98] * 1000, 1),
        "kib_per_socket": round((kib - idle_kib) / held, 1),
        "lost": lost,
        "nodes": len(nodes),
        "moves": round(sum(c.request["type"] == "act" for c in done) / len(done), 2),
        "refused": len(sent) - len(done),
        "frames_per_second": round(frames / (ended - began)),
        "cpu_ms_per_command": round(cpu / len(done) * 1000, 2),
        "games_finished": crowd.counts["games finished"],
    }


def latency(command):
    player = command.player
    last_receipt = player.table.last_receipts.get((player.code, command.commit), 0)
    return max(command.answered, 0 if command.refusal else last_receipt) - command.sent


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sockets", type=int, nargs="+", default=[5000], help="a run for each")
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--moves", type=float, default=0.5, help="the rest are chat posts")
    parser.add_argument("--cluster", action="store_true", help="two nodes, PostgreSQL and nginx")
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    cores = os.sched_getaffinity(0)
    for sockets in arguments.sockets:
        with rig.running(arguments.cluster, pinned=True, proxy=arguments.cluster) as site:
            os.sched_setaffinity(0, set(sorted(cores)[len(site.nodes) :]) or cores)
            figures = uvloop.run(measure(site, sockets, arguments.seconds, arguments.moves))
            os.sched_setaffinity(0, cores)
        rig.report(figures, arguments.json)
        if figures["lost"]:
            sys.exit(1)


if __name__ == "__main__":
    main()
