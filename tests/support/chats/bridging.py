"""A bridge between one of the chats and a real server, in a thread or as its operator runs it."""

import asyncio
import re
import subprocess
import sys
import threading
from contextlib import closing, suppress
from functools import lru_cache
from importlib import import_module
from pathlib import Path

from msgspec.structs import replace

from duskmoot.bridges import words
from duskmoot.bridges.bridge import Bridge
from duskmoot.bridges.state import State
from duskmoot.bridges.tables.context import Config
from duskmoot.engine.model.state import Deal, Hand
from duskmoot.rooms.model.documents import DealtSetup
from duskmoot.rooms.play import playing
from duskmoot.rulesets import RULESETS
from tests.support.hosting import PATIENCE, Person, wait_until

SPEED = 300
"""The tests' chats and bridges go so many times faster than the real ones may."""


def open_chat(kind, speed=SPEED):
    """The libraries are slow to load, so each is loaded only for its own tests."""
    if kind == "irc":
        from tests.support.chats.ngircd import Ngircd

        return Ngircd()
    from tests.support.chats.discord import DiscordStandIn
    from tests.support.chats.telegram import TelegramStandIn

    return {"telegram": TelegramStandIn, "discord": DiscordStandIn}[kind](speed=speed)


def adapter(kind, chat, state, speed):
    if kind == "irc":
        from duskmoot.bridges.platforms.irc import Irc

        return Irc(chat.url, chat.groups, "duskmoot", state, lines_per_second=speed)
    if kind == "telegram":
        from duskmoot.bridges.platforms.telegram import Telegram as Adapter
    else:
        from duskmoot.bridges.platforms.discord import Discord as Adapter
    return Adapter(chat.token, words.menu("en"), api=chat.url, speed=speed)


def sees(person, text, times=1):
    """Wait until the bot has said it in the person's group."""
    _await_text(lambda: person.in_group, text, times)


def hears(person, text, times=1):
    """Wait until the bot has told it to the person alone."""
    _await_text(lambda: person.in_private, text, times)


@lru_cache(maxsize=8)
def readable(text):
    """As a chat shows it: without escapes and invisible marks."""
    return re.sub(r"\\(\W|_)", r"\1", re.sub("[\u200b\u2060\u2068\u2069]", "", text))


def _await_text(shown, text, times):
    try:
        wait_until(lambda: readable(shown()).count(text) >= times)
    except AssertionError:
        raise AssertionError(f"{text!r} never came:\n{shown()}") from None


class Running:
    """A bridge in a thread. Stopping it drops whatever it was doing, as a crash would."""

    def __init__(self, kind, chat, server, folder, speed=SPEED, **config):
        self.kind, self.chat, self.server = kind, chat, server
        self._path, self._speed = folder / "bridge.state", speed
        self._config = Config(server.url, **config)
        # Here, or its seconds of loading would count against the patience of `start`.
        import_module(f"duskmoot.bridges.platforms.{kind}")

    def start(self):
        ready, self.error = threading.Event(), None

        async def run():
            self._loop, self._task = asyncio.get_running_loop(), asyncio.current_task()
            with closing(State(self._path, self.kind)) as state, suppress(asyncio.CancelledError):
                platform = adapter(self.kind, self.chat, state, self._speed)
                self.bridge = Bridge(self._config, platform, state)
                await self.bridge.run(ready.set)

        self._thread = threading.Thread(target=lambda: asyncio.run(run()), daemon=True)
        self._thread.start()
        wait_until(lambda: ready.is_set() or not self._thread.is_alive())
        assert ready.is_set()
        return self

    def stop(self):
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._task.cancel)
            self._thread.join(PATIENCE)
        assert not self._thread.is_alive()

    __enter__ = start

    def __exit__(self, *_):
        self.stop()

    def gather(self, names, setup="mafia/quick", group=None, options=None):
        """A lobby with these people. Returns them, and its host as a client of the server."""
        people = [self.chat.person(name, group or self.chat.groups[0]) for name in names.split()]
        people[0].say(f"!new {setup}")
        sees(people[0], "/g/")
        table = self.bridge.tables.of_group(str(people[0].group))
        token = next(iter(table.record.seats.values())).token
        host = Person(self.server, table.code, token=token)
        for number, person in enumerate(people[1:], 2):
            person.say("!join")
            wait_until(lambda number=number: len(table.seats) == number)
        if options:
            host.ask("set-options", options=options)
        return people, host

    def deal(self, host, hands, ruleset="mafia", options=None):
        """Start the host's lobby with a fixed cast."""
        charter = RULESETS[ruleset].rules(options).charter
        deal = Deal(tuple(map(Hand, hands.split())))

        def begin(room):
            room.put("outlook", replace(room.preview, options=charter.options, obstacles=()))
            playing.begin(room, DealtSetup(charter, deal), "seed")

        self.server.run(self.server.manager.change(host.code, "start", begin))


class BridgeProcess:
    """`duskmoot bridge`, which starts again with the same state."""

    def __init__(self, kind, chat, folder, *flags):
        where = ["--irc", chat.url, "--channel", chat.groups[0], "--nick", "duskmoot"]
        where = where if kind == "irc" else ["--api", chat.url, "--token", chat.token]
        program = Path(sys.executable).with_name("duskmoot")
        self.command = [program, "bridge", kind, *where, "--state", folder / "state", *flags]

    def start(self):
        self.process = subprocess.Popen(self.command, stdout=subprocess.PIPE, text=True)
        self.greeting = self.process.stdout.readline()
        assert self.greeting.startswith("Duskmoot is on")
        return self

    def kill(self):
        self.process.kill()
        self.process.communicate()

    __enter__ = start

    def __exit__(self, *_):
        self.kill()
