"""Kills servers at random moments while they are busy, and then audits the database. Linux only.

Players reconnect to any node and send their requests again, as the web client does. Phases last a
few seconds, so that kills also land on deadlines. `lost` counts acknowledged commands that left no
trace, deadlines that never fell, and anything that a player saw and then lost. `duplicated` counts
traces beyond those, phases resolved twice, and games whose journal does not lead to their state.
"""

import argparse
import asyncio
import random
import sys
import time

import rig
import uvloop
from audit import audit, deadlines_missed
from crowd import Crowd

PACE = {"day": {"type": "lasts", "seconds": 3}, "night": {"type": "lasts", "seconds": 2}}
COMMANDS_PER_TABLE = 10
SILENT_TABLES = 1
"""Any command closes a step that is overdue, so only these show that the clock does too."""
LONGEST_LIFE_SECONDS = 1.0


async def kill_a_node(site, chance):
    node = chance.choice(site.nodes)
    node.kill()
    await asyncio.to_thread(node.start)


async def restart_the_database(site, chance):
    await asyncio.to_thread(site.postgres.stop)
    await asyncio.sleep(chance.random())
    await asyncio.to_thread(site.postgres.start)


async def under_way(crowd):
    """Wait until commands are being acknowledged again."""
    known = crowd.counts["acknowledged"]
    async with asyncio.timeout(60):
        while crowd.counts["acknowledged"] < known + 10:
            await asyncio.sleep(0.01)


async def torment(site, arguments):
    chance = random.Random(arguments.seed)
    crowd = Crowd(site.entrances, random.Random(arguments.seed))
    await crowd.seat(arguments.tables + SILENT_TABLES, {"pace": PACE})
    playing = crowd.start(crowd.play(arguments.tables * COMMANDS_PER_TABLE, 0.5, SILENT_TABLES))
    faults = [kill_a_node] * arguments.kills + [restart_the_database] * arguments.restarts
    chance.shuffle(faults)
    for fault in faults:
        await under_way(crowd)
        await asyncio.sleep(chance.random() * LONGEST_LIFE_SECONDS)
        await fault(site, chance)
    await under_way(crowd)
    playing.cancel()
    missed = await deadlines_missed(site.database)
    return crowd, missed + await crowd.finish()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--cluster", action="store_true", help="two nodes on PostgreSQL")
    parser.add_argument("--proxy", action="store_true", help="behind the manual's nginx")
    parser.add_argument("--restarts", type=int, help="of PostgreSQL; by default 1 for 10 kills")
    parser.add_argument("--tables", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1, help="fixes the faults and their delays")
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    if arguments.restarts and not arguments.cluster:
        parser.error("--restarts needs --cluster")
    if arguments.restarts is None:
        arguments.restarts = arguments.cluster * arguments.kills // 10
    began = time.monotonic()
    with rig.running(arguments.cluster, proxy=arguments.proxy) as site:
        crowd, unseen = uvloop.run(torment(site, arguments))
        found = audit(site.database, crowd.codes, crowd.commands)
    figures = {
        "kills": arguments.kills,
        "lost": found["lost"] + unseen,
        "duplicated": found["duplicated"] + found["phases_resolved_twice"] + found["diverged"],
        "database_restarts": arguments.restarts,
        "acknowledged": crowd.counts["acknowledged"],
        "sent_again": crowd.counts["sent again"],
        "phases": found["phases"],
        "games_finished": crowd.counts["games finished"],
        "seconds": round(time.monotonic() - began),
    }
    rig.report(figures, arguments.json)
    if figures["lost"] or figures["duplicated"]:
        sys.exit(f"{dict(found)} {dict(crowd.counts)}")


if __name__ == "__main__":
    main()
