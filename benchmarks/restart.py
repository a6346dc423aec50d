"""How soon a server with 10,000 stored games is serving, from the moment its process is started.

A few games are played by bots through the real server and then copied under new codes. Four in
nine are finished, four are running, and one is running with a deadline that fell during the outage.
Serving means that a player of a running game has their snapshot, over a new socket.
"""

import argparse
import statistics
import time
from contextlib import suppress

import rig
from sqlalchemy import insert, select

from duskmoot.rooms.model import tokens
from duskmoot.store import database, tables
from tests.support.hosting import Person, RefusedRequestError

SETUPS = ("mafia/standard", "werewolf/default", "witchhunt/standard", "masquerade/traitors")
WEEK = 7 * 24 * 3600


def play(node, setup, finish, seconds=WEEK):
    span = {"type": "lasts", "seconds": seconds}
    pace = {"day": span, "night": span, "other_steps": span}
    host = node.open_room(setup, settings={"pace": pace})
    host.ask("add-bots", count=11)
    host.ask("start")
    while finish and host.get()["room"]["stage"] == "playing":
        with suppress(RefusedRequestError):
            host.close_step()
    return host


def multiply(url, hosts, games):
    """Copy the games in turn, and return the players of the running copies."""
    engine, running = database.connect(url), []
    with engine.begin() as connection:
        originals = [
            {
                table: connection.execute(select(table).where(table.c.code == host.code)).all()
                for table in tables.OF_A_ROOM
            }
            for host in hosts
        ]
        codes = {tokens.new_code() for _ in range(2 * games)} - {host.code for host in hosts}
        for number, code in zip(range(len(hosts), games), codes, strict=False):
            host, original = hosts[number % len(hosts)], originals[number % len(hosts)]
            for table, rows in original.items():
                if rows:
                    connection.execute(insert(table), [r._asdict() | {"code": code} for r in rows])
            if original[tables.rooms][0].stage == "playing":
                running.append(Person(host.site, code, host.member, host.token))
    engine.dispose()
    return running


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    with rig.running(cluster=False) as site:
        [node], seconds = site.nodes, []
        hosts = [play(node, setup, finish) for setup in SETUPS for finish in (True, False)]
        hosts.append(play(node, "mafia/standard", finish=False, seconds=2))
        node.kill()
        running = multiply(site.database, hosts, arguments.games)
        for player in running[:5]:
            began = time.perf_counter()
            node.start()
            with player.connect() as tab:
                seconds.append(time.perf_counter() - began)
                assert tab.projection["room"]["stage"] == "playing"
            node.kill()
        node.start()
    figures = {"median_seconds": statistics.median(seconds), "most_seconds": max(seconds)}
    rig.report(
        {"games": arguments.games} | {k: round(v, 2) for k, v in figures.items()}, arguments.json
    )


if __name__ == "__main__":
    main()
