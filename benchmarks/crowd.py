"""Tables of twelve who play `mafia/quick` over real sockets, and check every frame that they get.

They read only what they need of a frame, so that thousands of them fit on one core.
"""

import asyncio
import itertools
import time
from collections import Counter
from contextlib import suppress

import httpx
import msgspec
from msgspec import Struct
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from duskmoot.protocol.changes import Change, apply

SEATS = 12
PAGE = 50
PASSING_FAULTS = ("database-failed", "busy")
# The game moves on while a command is on its way. Any other refusal is a fault.
OVERTAKEN = ("stale", "game-over", "no-such-prompt", "cannot-speak", "paused")
RETRY_SECONDS = 0.1
TABLES_TO_TRY = 10
PARTS = ("room", "view", "channels")
TALK = "I have been watching the votes, and somebody here is far too quiet."


class Line(Struct, gc=False):
    """A log entry or a post. `at` is the time of the commit that made it, on any node."""

    number: int | None
    at: int
    id: str = ""


class Frame(Struct, gc=False):
    type: str
    id: str | None = None
    reason: str = ""
    room: dict | None = None
    view: dict | None = None
    channels: list | None = None
    changes: list[Change] = []
    log: list[Line] = []
    posts: list[Line] = []


class Command(Struct):
    player: "Player"
    request: dict
    id: str
    sent: float
    answer: asyncio.Future
    answered: float | None = None
    refusal: str | None = None
    commit: int | None = None


_decode = msgspec.json.Decoder(Frame).decode


class Player:
    """Reconnects to any node, and sends its request again until it is answered."""

    def __init__(self, table, token):
        self.table, self.code, self.token = table, table.code, token
        self.command = self._socket = self._last_commit = None
        self.room = self.view = self.channels = None
        self.lines = self.posts = 0
        self.private_posts = []
        self.news = asyncio.Event()
        self.task = asyncio.create_task(self._stay_connected())

    def ask(self, request):
        """Send it, and return the future of its answer."""
        crowd = self.table.crowd
        answer = asyncio.get_running_loop().create_future()
        command = Command(self, request, f"r{next(crowd.numbers)}", time.perf_counter(), answer)
        crowd.commands.append(command)
        self.command = command
        crowd.start(self._send_command())
        return answer

    async def until(self, condition):
        while not (self.room and condition(self.room)):
            self.news.clear()
            await self.news.wait()

    async def leave(self):
        if self.command is not None:
            await self.command.answer
        self.task.cancel()
        await asyncio.wait([self.task])

    async def _stay_connected(self):
        crowd = self.table.crowd
        while True:
            port = crowd.chance.choice(crowd.nodes).port
            address = f"ws://127.0.0.1:{port}/api/v1/rooms/{self.code}/socket"
            options = {"proxy": None, "ping_interval": None, "compression": None, "max_size": None}
            with suppress(OSError, TimeoutError, WebSocketException):
                async with connect(address, **options) as self._socket:
                    await self._send({"type": "hello", "token": self.token} | crowd.hello)
                    await self._send_again()
                    while True:
                        data = await self._socket.recv(decode=False)
                        crowd.counts["bytes"] += len(data)
                        self._take(_decode(data))
            crowd.counts["reconnections"] += 1
            await asyncio.sleep(RETRY_SECONDS * (1 + 3 * crowd.chance.random()))

    async def _send(self, frame):
        await self._socket.send(msgspec.json.encode(frame), text=True)

    async def _send_command(self):
        if (command := self.command) and self._socket:
            with suppress(WebSocketException):
                await self._send({"type": "request", "id": command.id, "request": command.request})

    async def _send_again(self, after=0):
        await asyncio.sleep(after)
        self.table.crowd.counts["sent again"] += self.command is not None
        await self._send_command()

    def _take(self, frame):
        now = time.perf_counter()
        self.table.crowd.counts["frames"] += 1
        if frame.type in ("done", "refusal"):
            self._take_answer(frame, now)
            return
        assert frame.type in ("snapshot", "update"), frame
        self._check_numbers(frame)
        parts = {name: getattr(frame, name) or getattr(self, name) for name in PARTS}
        apply(parts, (change for change in frame.changes if change.path[0] in parts))
        self.room, self.view, self.channels = parts.values()
        if lines := frame.log + frame.posts:
            self._last_commit = max(line.at for line in lines)
            fresh = {line.at for line in lines} if frame.type == "update" else [self._last_commit]
            for commit in fresh:
                self.table.last_receipts[self.code, commit] = now
        if frame.room or any(change.path[0] == "room" for change in frame.changes):
            self.news.set()

    def _take_answer(self, frame, now):
        command = self.command
        if command is None or command.id != frame.id:
            return
        if frame.reason in PASSING_FAULTS:
            self.table.crowd.start(self._send_again(after=RETRY_SECONDS))
            return
        # A request's update comes before its answer.
        command.answered, command.commit = now, self._last_commit
        command.refusal, self.command = frame.reason or None, None
        self.table.crowd.counts["acknowledged"] += frame.type == "done"
        self.table.crowd.counts["wrongly refused"] += frame.reason not in ("", *OVERTAKEN)
        if not command.answer.cancelled():
            command.answer.set_result(None)

    def _check_numbers(self, frame):
        """Updates must number on without a gap. A snapshot may not take anything back."""
        lines = [line.number for line in frame.log]
        posts = [post.number for post in frame.posts if post.number]
        for numbers, known in ((lines, self.lines), (posts, self.posts)):
            if frame.type == "snapshot":
                sound = max(numbers, default=0) >= known
            else:
                sound = numbers == list(range(known + 1, known + 1 + len(numbers)))
            self.table.crowd.counts["frames amiss"] += not sound
        private = [post.id for post in frame.posts if not post.number]
        self.private_posts = private if frame.type == "snapshot" else self.private_posts + private
        self.lines = lines[-1] if lines else self.lines
        self.posts = posts[-1] if posts else self.posts

    def agrees_with(self, snapshot):
        truth = _decode(snapshot)
        posts = max((post.number or 0 for post in truth.posts), default=0)
        private = [post.id for post in truth.posts if not post.number]
        if self.private_posts[-PAGE:] != private:
            return False
        return (self.view, self.lines, self.posts) == (truth.view, len(truth.log), posts)


class Table:
    """It plays again whenever its game ends."""

    def __init__(self, crowd):
        self.crowd, self.code, self.players, self.playing = crowd, None, [], False
        self.last_receipts = {}

    async def gather(self, settings):
        setup = {"type": "built-in", "id": "mafia/quick"}
        host = await self.crowd.post("/rooms", name="Host", setup=setup, settings=settings)
        path = f"/rooms/{host['code']}/members"
        guests = [await self.crowd.post(path, name=f"Guest {n}") for n in range(1, SEATS)]
        await self._begin(host["code"], [member["token"] for member in (host, *guests)])
        self.task = self.crowd.start(self._play_on())

    async def _begin(self, code, tokens):
        self.code = code
        self.crowd.codes.append(code)
        self.players = [Player(self, token) for token in tokens]
        await self._all_reach("lobby")
        await self.players[0].ask({"type": "start"})
        await self._all_reach("playing", "over")
        self.playing = True

    async def _all_reach(self, *stages):
        for player in self.players:
            await player.until(lambda room: room["stage"] in stages)

    async def _play_on(self):
        while True:
            await self._all_reach("over")
            self.crowd.counts["games finished"] += 1
            if self.crowd.ending:
                return
            self.playing, host = False, self.players[0]
            await asyncio.gather(*(player.leave() for player in self.players[1:]))
            if host.command is not None:
                await host.command.answer
            await host.ask({"type": "play-again"})
            await host.until(lambda room: room["sequel"])
            await host.leave()
            await self._begin(host.room["sequel"], [player.token for player in self.players])

    def next_command(self, moving):
        """A player and a request: a move if `moving`, else a post, or the other if nobody can."""
        idle = [p for p in self.players if self.playing and p.command is None and p.view["step"]]
        ways = (self._move, self._post) if moving else (self._post, self._move)
        return next(filter(None, (way(idle) for way in ways)), None)

    def _move(self, players):
        choose = self.crowd.chance.choice
        offered = [(player, prompt) for player in players for prompt in player.view["prompts"]]
        unanswered = [(player, prompt) for player, prompt in offered if not prompt["answered"]]
        offered = unanswered or [
            (player, prompt) for player, prompt in offered if not prompt["final"]
        ]
        if not offered:
            return None
        player, prompt = choose(offered)
        choices = [choose(field["choices"]) for field in prompt["fields"]]
        step = player.view["step"]["number"]
        return player, {
            "type": "act",
            "step": step,
            "ability": prompt["ability"],
            "choices": choices,
        }

    def _post(self, players):
        speakers = [
            (player, c["name"]) for player in players for c in player.channels if c["can_write"]
        ]
        if not speakers:
            return None
        player, channel = self.crowd.chance.choice(speakers)
        text = f"{TALK} {next(self.crowd.numbers)}"
        return player, {"type": "say", "channel": channel, "text": text}


class Crowd:
    def __init__(self, nodes, chance, changes=True):
        self.nodes, self.chance = nodes, chance
        self.hello = {"changes": True} if changes else {}
        self.tables, self.codes, self.commands = [], [], []
        self.counts, self.numbers, self.ending = Counter(), itertools.count(), False
        self._http = httpx.AsyncClient(trust_env=False, timeout=60)
        self._tasks = set()

    def start(self, work):
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def post(self, path, **body):
        response = await self._http.post(self._address(path), json=body)
        return response.raise_for_status().json()

    async def seat(self, tables, settings):
        self.tables = [Table(self) for _ in range(tables)]
        await _a_few_at_once(table.gather(settings) for table in self.tables)

    async def play(self, rate, moves, silent=0):
        """Send commands at random moments, however slowly they are answered, until cancelled."""
        talkative = self.tables[silent:]
        due = time.perf_counter()
        while True:
            await asyncio.sleep(max(0.001, due - time.perf_counter()))
            now = time.perf_counter()
            while due <= now:
                due += self.chance.expovariate(rate)
                self._send_one(talkative, moving=self.chance.random() < moves)

    def _send_one(self, tables, moving):
        for _ in range(TABLES_TO_TRY):
            if found := self.chance.choice(tables).next_command(moving):
                player, request = found
                player.ask(request)
                return

    async def finish(self, patience=60):
        """Pause the games, and count the commands unanswered and the players who are behind."""
        self.ending = True

        async def pause(table):
            while not table.playing or any(player.command for player in table.players):
                await asyncio.sleep(RETRY_SECONDS)
            await table.players[0].ask({"type": "pause"})

        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(*map(pause, self.tables)), patience)
        await asyncio.sleep(3)
        players = [player for table in self.tables for player in table.players]
        await _a_few_at_once(map(self._compare, players))
        self.counts["unanswered"] = sum(command.answered is None for command in self.commands)
        for task in (*self._tasks, *(player.task for player in players)):
            task.cancel()
        await asyncio.wait([player.task for player in players])
        await self._http.aclose()
        faults = ("frames amiss", "behind", "unanswered", "wrongly refused")
        return sum(self.counts[kind] for kind in faults)

    async def _compare(self, player):
        bearer = {"Authorization": f"Bearer {player.token}"}
        response = await self._http.get(self._address(f"/rooms/{player.code}"), headers=bearer)
        self.counts["behind"] += not player.agrees_with(response.raise_for_status().content)

    def _address(self, path):
        return f"{self.chance.choice(self.nodes).url}/api/v1{path}"


async def _a_few_at_once(work):
    async def worker():
        for each in work:
            await each

    await asyncio.gather(*(worker() for _ in range(4)))
