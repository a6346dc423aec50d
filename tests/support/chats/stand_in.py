"""What the stand-ins for Telegram and Discord share: chats, people, rates, and a way in by hand."""

import asyncio
import socket
import threading
import time
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import count

from aiohttp import web

from tests.support.hosting import PATIENCE, wait_until


@dataclass
class Shown:
    """A message of the bot's, as it stands."""

    id: int
    chat: int
    text: str
    buttons: dict[str, dict] = field(default_factory=dict)
    """By label."""
    only_for: int | None = None

    def __str__(self):
        return self.text + "".join(f"\n    [{label}]" for label in self.buttons)


class StandIn:
    """A server in a thread. `speed` multiplies the rates that it allows.

    `breaches` lists each request that broke a documented limit, and `history` all that each chat
    was ever sent, with its edits and its buttons' data.
    """

    sign = "/"

    def __init__(self, port=0, speed=1, echo=False):
        self.port, self.speed, self._echo = port, speed, echo
        self.people, self.messages, self.breaches = {}, [], []
        self.history = defaultdict(list)
        self.forbidden = set()
        """The chats to which the bot may not write."""
        self.ids = count(1000)
        self._times = defaultdict(list)
        self._loop = asyncio.new_event_loop()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def __enter__(self):
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self.run(self._listen())
        return self

    def __exit__(self, *_):
        self.run(self._runner.cleanup())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE)

    async def _listen(self):
        app = web.Application()
        app.add_routes([web.route("*", "/{what:say|whisper|press|chat}", self._by_hand)])
        app.add_routes(self.routes())
        self._runner = web.AppRunner(app, shutdown_timeout=0.05, handler_cancellation=True)
        await self._runner.setup()
        listener = socket.create_server(("127.0.0.1", self.port))
        self.port = listener.getsockname()[1]
        await web.SockSite(self._runner, listener).start()

    def drop(self):
        """Cut every connection."""

        async def cut():
            for connection in self._runner.server.connections:
                connection.transport and connection.transport.abort()

        self.run(cut())

    def wait_for(self, bucket, most, seconds):
        """The seconds until a request fits its rate, or 0 if it does and is counted."""
        now, window = time.monotonic(), seconds / self.speed
        times = self._times[bucket] = [t for t in self._times[bucket] if t > now - window]
        if len(times) >= most:
            self.breaches.append(f"more than {most} in {seconds} s: {bucket}")
            return times[0] + window - now
        times.append(now)
        return 0

    def show(self, shown):
        if shown not in self.messages:
            self.messages.append(shown)
        self.history[shown.only_for or shown.chat].append(f"{shown.text} {shown.buttons or ''}")
        if self._echo:
            names = {person.id: person.name for person in self.people.values()}
            print(f"to {names.get(shown.only_for or shown.chat, 'the group')}: {shown}", flush=True)

    def person(self, name, group=None, **options):
        person = Person(self, name, group or self.groups[0], **options)
        self.people[person.id] = person
        return person

    async def _by_hand(self, request):
        form = {**request.query, **await request.post()}
        name, text = form.get("as", "Ann"), form.get("text", "")
        person = next((p for p in self.people.values() if p.name == name), None)
        person, what = person or self.person(name), request.match_info["what"]
        for _ in range(50):
            if what == "press" and not person.find(text):
                await asyncio.sleep(0.1)
        if what == "press" and not person.find(text):
            return web.Response(status=404, text=f"{name} sees no button with {text!r}\n")
        if what != "chat":
            await asyncio.to_thread(getattr(person, what), text)
            await asyncio.sleep(2)
        seen = [m for m in self.messages if person.sees(m)][-int(form.get("last", 5)) :]
        where = {True: "private", False: "group"}
        lines = [f"({where[m.chat == person.id or bool(m.only_for)]}) {m}\n" for m in seen]
        return web.Response(text="".join(lines))


class Person:
    """Their id is also that of their private chat with the bot."""

    def __init__(self, service, name, group, *, language="en", moderator=False):
        self.service, self.name, self.group = service, name, group
        self.id, self.language, self.moderator = next(service.ids), language, moderator

    def say(self, text):
        self.service.run(self.service.typed(self, self.group, text))

    def whisper(self, text):
        self.service.run(self.service.typed(self, self.id, text))

    def block(self, blocked=True):
        (self.service.forbidden.add if blocked else self.service.forbidden.discard)(self.id)

    def sees(self, shown):
        return shown.chat in (self.id, self.group) and shown.only_for in (None, self.id)

    def find(self, label, chat=None, saying=""):
        """The latest message with such a button, and the button."""
        for shown in reversed(self.service.messages):
            if self.sees(shown) and chat in (None, shown.chat) and saying in shown.text:
                for text, button in shown.buttons.items():
                    if label in (text, text.partition(" ")[2]):
                        return shown, button
        return None

    def press(self, label, chat=None, saying=""):
        """Returns what it pressed, which `press_again` takes."""
        return self.press_again(wait_until(lambda: self.find(label, chat, saying)))

    def press_again(self, pressed):
        self.service.run(self.service.pressed(self, *pressed))
        return pressed

    @property
    def in_group(self):
        return "\n".join(self.service.history[self.group])

    @property
    def in_private(self):
        return "\n".join(self.service.history[self.id])
