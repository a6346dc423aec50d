"""Real servers on loopback, each with a real database, and clients to talk to them."""

import asyncio
import json
import socket
import subprocess
import sys
import threading
import time
from contextlib import suppress
from copy import deepcopy
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from unittest.mock import patch

import httpx
from msgspec.structs import replace
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from duskmoot.engine.model.state import Deal, Hand
from duskmoot.protocol.changes import Change, apply
from duskmoot.rooms.model.config import Config
from duskmoot.rooms.model.documents import DealtSetup
from duskmoot.rooms.play import playing
from duskmoot.rulesets import RULESETS
from duskmoot.server.app import create_app, create_server

PATIENCE = 60
SEED = "5" * 16
_ids = count()


def instant(*fields, zone=UTC):
    return int(datetime(*fields, tzinfo=zone).timestamp() * 1000)


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return result


class RefusedRequestError(Exception):
    def __init__(self, body, status=None):
        super().__init__(body)
        self.body, self.reason, self.status = body, body["reason"], status


def refusal(action, *args, **fields):
    """The reason for which an action is refused."""
    try:
        action(*args, **fields)
    except RefusedRequestError as error:
        return error.reason
    raise AssertionError("it was accepted")


def database_at(place):
    """A database's URL as it is, or that of a SQLite file in a folder."""
    return place if "://" in str(place) else f"sqlite:///{place}/games.db"


class Site:
    """A server's address, however it is run."""

    port = 0
    _http = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def http(self):
        self._http = self._http or httpx.Client(timeout=PATIENCE, trust_env=False, verify=False)
        return self._http

    def do_what_is_due(self):
        """A step may be over as soon as it opens. On a real clock nobody can wait for that."""

    def hang_up(self):
        if self._http:
            self._http.close()
            self._http = None

    def call(self, path, body=None, token=None, **params):
        response = self.http.request(
            "GET" if body is None else "POST",
            f"{self.url}/api/v1{path}",
            json=body,
            params=params,
            headers={"Authorization": f"Bearer {token}"} if token else {},
        )
        if response.is_error:
            raise RefusedRequestError(response.json(), response.status_code)
        return response.json() if "json" in response.headers["content-type"] else response.text

    def open_room(self, setup="mafia/standard", name="Host", **fields):
        choice = {"type": "built-in", "id": setup} if isinstance(setup, str) else setup
        return Person(self, **self.call("/rooms", {"name": name, "setup": choice, **fields}))


class ServerProcess(Site):
    """`duskmoot serve` as its operator runs it. It starts again on the same port and database."""

    def __init__(self, place, *flags, seed=SEED, environment=None):
        self._flags = [
            "--database",
            database_at(place),
            *(["--seed", seed] if seed else []),
            *flags,
        ]
        self._environment = environment

    def start(self):
        command = [Path(sys.executable).with_name("duskmoot"), "serve", "--port", str(self.port)]
        self.process = subprocess.Popen(
            [*command, *self._flags], stdout=subprocess.PIPE, text=True, env=self._environment
        )
        self.port = int(self.process.stdout.readline().rpartition(":")[2])
        assert self.http.get(f"{self.url}/healthz").status_code == 200
        return self

    def kill(self):
        self.process.kill()
        self.process.communicate()
        self.hang_up()

    __enter__ = start

    def __exit__(self, *_):
        self.kill()


class Server(Site):
    """The same server in a thread, on a clock that moves only when it is told to.

    Every deal comes from `seed`, which a test may change between games.
    """

    def __init__(self, place, seed=SEED, **config):
        self.now, self.seed = instant(2027, 3, 1, 12), seed
        self.config = Config(
            database_at(place), clock=lambda: self.now, seeds=lambda: self.seed, **config
        )

    def start(self):
        # Beside other tests, a worker that gave way to them would hardly run.
        with patch("duskmoot.server.studio._GAMES_NICENESS", 0):
            self.app = create_app(self.config)
        self.service = self.app.state.service
        self.manager = self.service.manager
        listener = socket.create_server(("127.0.0.1", self.port))
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.port = listener.getsockname()[1]
        self._server = create_server(self.app)

        async def serve():
            self._loop = asyncio.get_running_loop()
            await self._server.serve([listener])

        self._thread = threading.Thread(target=lambda: asyncio.run(serve()), daemon=True)
        self._thread.start()
        wait_until(lambda: self._server.started)
        return self

    def stop(self):
        self.hang_up()
        self._server.should_exit = True
        self._thread.join(PATIENCE)

    __enter__ = start

    def __exit__(self, *_):
        self.stop()

    def restart(self, outage=0):
        self.stop()
        self.now += outage * 1000
        self.start()
        self.advance(0)

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE)

    def do_what_is_due(self):
        while self.run(self.service.scheduler.wake_due()) == 0:
            pass

    def advance(self, seconds):
        """Let time pass in one jump, and wait until all that is due has been done.

        To the server, a jump that is made by setting `now` is a sleep or a clock being set.
        """

        async def jump():
            self.manager.now()
            self.manager.clock.read_at = self.now = self.now + round(seconds * 1000)

        self.run(jump())
        self.do_what_is_due()

    def seat(self, hands, ruleset="mafia", options=None, *, seed="seed", extra=None, **room):
        """Start a game with a fixed cast. Returns its host and its players, in seat order.

        The host has the first seat, unless `part` says otherwise.
        """
        deal = hands if isinstance(hands, Deal) else Deal(tuple(map(Hand, hands.split())))
        host = self.open_room({"type": "surprise", "ruleset": ruleset}, **room)
        players = [host] if room.get("part", "player") == "player" else []
        players += [host.invite(f"P{seat + 1}") for seat in range(len(players), len(deal.hands))]
        charter = RULESETS[ruleset].rules(options, extra).charter

        def begin(room):
            room.put("outlook", replace(room.preview, options=charter.options, obstacles=()))
            playing.begin(room, DealtSetup(charter, deal), seed)

        self.run(self.manager.change(host.code, "start", begin))
        return host, players


class Person:
    """A member of a room or, with no token, somebody who only watches."""

    def __init__(self, site, code, member=None, token=None):
        self.site, self.code, self.member, self.token = site, code, member, token

    def get(self, path="", **params):
        return self.site.call(f"/rooms/{self.code}{path}", token=self.token, **params)

    def post(self, path, body):
        return self.site.call(f"/rooms/{self.code}{path}", body, self.token)

    def invite(self, name, part="player"):
        return Person(self.site, **self.post("/members", {"name": name, "part": part}))

    def claim(self, invitation, name=None):
        return Person(self.site, **self.post("/claims", {"invitation": invitation, "name": name}))

    def passer_by(self):
        return Person(self.site, self.code)

    def ask(self, kind, *, id=None, **fields):
        return self.post("/requests", envelope(kind, id, **fields))

    def act(self, ability, *choices, **fields):
        fields = fields if "step" in fields else {"step": self.step, **fields}
        return self.ask("act", **fields, ability=ability, choices=choices)

    def say(self, text, channel="public"):
        return self.ask("say", text=text, channel=channel)

    def close_step(self):
        answer = self.ask("close-step", step=self.step)
        self.site.do_what_is_due()
        return answer

    def close_until(self, phase):
        while self.phase != phase:
            self.close_step()

    @property
    def view(self):
        return self.get()["view"]

    @property
    def step(self):
        return self.view["step"]["number"]

    @property
    def phase(self):
        return "{} {}".format(*self.view["phase"])

    @property
    def living(self):
        return [seat["id"] for seat in self.view["seats"] if seat["alive"]]

    @property
    def facts(self):
        return [entry["fact"] for entry in self.get()["log"]]

    @property
    def posts(self):
        return [post["text"] for post in self.get()["posts"]]

    def connect(self, **options):
        return Tab(self, **options)


def envelope(kind, id=None, **fields):
    return {"type": "request", "id": id or f"r{next(_ids)}", "request": {"type": kind, **fields}}


class Tab:
    """An open page: its socket, every frame that it got, and the picture that they add up to."""

    def __init__(self, person, max_queue=None, changes=False, **options):
        address = f"ws://127.0.0.1:{person.site.port}/api/v1/rooms/{person.code}/socket"
        options |= {"max_size": None, "max_queue": max_queue, "open_timeout": PATIENCE}
        opening = connect(address, proxy=None, **options)
        self.socket = opening.__enter__()
        self.frames, self.projection = [], {}
        self.send({"type": "hello", "token": person.token} | ({"changes": True} if changes else {}))
        self.receive()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()

    def send(self, frame):
        self.socket.send(frame if isinstance(frame, str | bytes) else json.dumps(frame))

    def receive(self):
        frame = json.loads(self.socket.recv(PATIENCE))
        if frame["type"] != "pong":
            self.frames.append(frame)
        if frame["type"] == "snapshot":
            self.projection = deepcopy(frame)
        elif frame["type"] == "update":
            added = {key: self.projection[key] + frame.get(key, []) for key in ("log", "posts")}
            self.projection |= frame | added | {"type": "snapshot"}
            apply(
                self.projection, (Change(**c) for c in deepcopy(self.projection.pop("changes", ())))
            )
        return frame

    def until(self, *kinds):
        while (frame := self.receive())["type"] not in kinds:
            pass
        return frame

    def sync(self):
        """Take in all that has been sent so far, and return the new frames."""
        known = len(self.frames)
        with suppress(ConnectionClosed):
            self.send({"type": "ping"})
        self.until("pong", "goodbye")
        return self.frames[known:]

    def ask(self, kind, *, id=None, **fields):
        """Returns the `done` or `refusal` frame."""
        self.send(envelope(kind, id, **fields))
        return self.until("done", "refusal")
