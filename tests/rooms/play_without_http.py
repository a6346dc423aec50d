"""Hosts one game through the service alone, and prints what came of it as JSON."""

import asyncio
import json
import sys
from contextlib import suppress
from uuid import uuid4

import msgspec

from duskmoot import StaleCommandError
from duskmoot.protocol.bodies import Join, NewRoom
from duskmoot.protocol.frames import Envelope, Snapshot, Update
from duskmoot.protocol.requests import ActRequest, Say, Start
from duskmoot.protocol.settings import BuiltIn, Lasts, Pace, Settings
from duskmoot.rooms.model.config import Config
from duskmoot.rooms.service import RoomService

NAMES = ("Ann", "Bob", "Cy", "Dee", "Eve")


class Player:
    """Knows only the frames that it is sent, and always takes the first choice."""

    def __init__(self, room):
        self.room, self.heard, self.moves = room, [], 0
        self.arrived, self.views = asyncio.Event(), asyncio.Queue()

    async def receive(self, frame):
        news = msgspec.json.decode(frame, type=Snapshot | Update)
        self.arrived.set()
        self.heard += [post.text for post in news.posts]
        if news.view:
            self.views.put_nowait(news.view)

    async def ask(self, request):
        await self.room.perform(Envelope(uuid4().hex, request))

    async def play(self):
        answered = set()
        while (view := await self.views.get()).result is None:
            for prompt in view.prompts:
                turn = view.step.number, prompt.ability
                if prompt.kind in ("ballot", "team") and turn not in answered:
                    answered.add(turn)
                    with suppress(StaleCommandError):
                        choices = prompt.fields[0].choices[:1]
                        await self.ask(ActRequest(choices, step=turn[0], ability=turn[1]))
                        self.moves += 1
        return sorted(view.result.winners)


async def main(database):
    service = RoomService(Config(database, seeds=lambda: "without-http"))
    # Nobody closes a step, so the game moves on only as the service keeps its deadlines.
    settings = Settings(pace=Pace(Lasts(1), Lasts(1), Lasts(1)))
    async with service.running():
        host = await service.open(NewRoom(NAMES[0], BuiltIn("mafia/quick"), settings=settings))
        places = [host, *[await service.join(host.code, Join(name)) for name in NAMES[1:]]]
        players = [Player(service.room(place.code, place.token)) for place in places]
        following = [asyncio.create_task(p.room.follow(p.receive)) for p in players]
        await asyncio.gather(*(player.arrived.wait() for player in players))
        await players[1].ask(Say("Good evening."))
        await players[0].ask(Start())
        winners = await asyncio.gather(*(player.play() for player in players))
        ending = await service.room(host.code).snapshot()
        replay = await service.replays.info(host.code)
        await players[0].room.delete()
        goodbyes = await asyncio.gather(*following, return_exceptions=True)
    return {
        "winners": winners,
        "recorded_winners": sorted(replay.winners),
        "moves": sum(player.moves for player in players),
        "heard": [player.heard[0] for player in players],
        "stage": ending.room.stage,
        "online": len(ending.online),
        "goodbyes": [goodbye.reason for goodbye in goodbyes],
        "packages": sorted({name.partition(".")[0] for name in sys.modules}),
    }


if __name__ == "__main__":
    print(json.dumps(asyncio.run(main(sys.argv[1]))))
