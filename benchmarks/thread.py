"""How long a 29-player forum game takes to open, with 2,000 posts and with 20,000.

Opening is a player's socket from connecting until its snapshot has arrived, from a real server
process that does not have the room in memory. Every post is unread, and there is a ballot for
every 20 posts. The two sizes are opened in turn, so that they share the machine's moods.
"""

import argparse
import asyncio
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from websockets.sync.client import connect

from duskmoot.engine.messages.commands import Act
from duskmoot.protocol.bodies import Credentials, NewRoom
from duskmoot.protocol.settings import BuiltIn, Lasts, Pace, Settings
from duskmoot.rooms.live.manager import RoomManager
from duskmoot.rooms.lobby import lobby, seating
from duskmoot.rooms.model.config import Config
from duskmoot.rooms.model.room import Room
from duskmoot.rooms.play import playing
from duskmoot.rooms.requests import chat
from duskmoot.store.store import Store

SIZES = (2_000, 20_000)
PLAYERS = 29
POSTS_PER_BALLOT = 20
PROSE = "I think that the vote on **you** was *odd* because of #12 and what came after it"


def seat_everybody(room: Room) -> None:
    for number in range(1, PLAYERS):
        seating.issue_token(room, seating.admit(room, f"Player {number}", "player"))


def talk(room: Room, posts: int) -> None:
    chance, players = random.Random(room.code), room.players
    for number in range(posts):
        quote, reply = (" ".join(chance.choices(PROSE.split(), k=size)) for size in (20, 60))
        chat.post(room, chance.choice(players), "public", f"> {quote}\n\n{reply}")
        if number % POSTS_PER_BALLOT == 0:
            voter, target = chance.sample(range(PLAYERS), 2)
            playing.apply(room, Act(voter, "vote", (target,)))


async def write_game(manager: RoomManager, posts: int) -> Credentials:
    settings = Settings(forum=True, pace=Pace(day=Lasts(7 * 86_400)))
    request = NewRoom("Host", BuiltIn("witchhunt/standard"), settings=settings)
    host = await manager.create(partial(lobby.set_up, request=request))
    await manager.change(host.code, "join", seat_everybody)
    await manager.change(host.code, "start", lobby.start)
    # Each request's own commit is left out, or writing the games would take minutes.
    await manager.change(host.code, "say", partial(talk, posts=posts))
    return host


async def write_games(database: str, rounds: int) -> list[list[Credentials]]:
    manager = RoomManager(Store(database), Config(database))
    games = [[await write_game(manager, posts) for posts in SIZES] for _ in range(rounds)]
    manager.store.close()
    return games


def open_game(port: int, player: Credentials, posts: int) -> float:
    began = time.perf_counter()
    address = f"ws://127.0.0.1:{port}/api/v1/rooms/{player.code}/socket"
    with connect(address, proxy=None, max_size=None) as socket:
        socket.send(json.dumps({"type": "hello", "token": player.token}))
        snapshot = json.loads(socket.recv(60))
        elapsed = time.perf_counter() - began
    assert snapshot["posts"][-1]["number"] == posts
    return elapsed * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5, help="games of each size")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        database = f"sqlite:///{folder}/games.db"
        games = asyncio.run(write_games(database, options.rounds + 1))
        serve = [Path(sys.executable).with_name("duskmoot"), "serve", "--port", "0"]
        server = subprocess.Popen(
            [*serve, "--database", database], stdout=subprocess.PIPE, text=True
        )
        try:
            port = int(server.stdout.readline().rpartition(":")[2])
            # The first pair warms the process up: it loads the ruleset and prepares the queries.
            _, *rounds = [list(map(partial(open_game, port), pair, SIZES)) for pair in games]
        finally:
            server.kill()
            server.communicate()
    small, large = (statistics.median(times) for times in zip(*rounds, strict=True))
    if options.json:
        print(json.dumps({"ms_2000": small, "ms_20000": large, "ratio": large / small}))
    else:
        print(f"2,000 posts: {small:.0f} ms; 20,000: {large:.0f} ms; ratio {large / small:.2f}")


if __name__ == "__main__":
    main()
