"""`duskmoot bridge` as its operator runs it."""

import asyncio
import logging
import os
import re
import subprocess
import sys
from contextlib import closing

import httpx
import pytest

from duskmoot.bridges.bridge import Bridge
from duskmoot.bridges.chat import PlatformError
from duskmoot.bridges.state import State
from duskmoot.bridges.tables.context import Config
from tests.support.chats.bridging import BridgeProcess, Running, adapter, hears, open_chat, sees
from tests.support.chats.ngircd import Ngircd
from tests.support.command_line import run


@pytest.fixture
def refusal(monkeypatch):
    """The one line of a bridge that will not start. It runs in this process, which is cheaper."""
    monkeypatch.setattr(os, "umask", lambda mask: mask)
    monkeypatch.setattr(logging.getLogger("duskmoot"), "handlers", [])

    def refused(bridge, *flags):
        (line,) = run(*bridge.command[1:], *flags, status=2).stderr.splitlines()
        return line

    return refused


@pytest.mark.parametrize("kind", ["irc"])
def test_one_command_is_all_the_set_up_and_a_kill_loses_no_game(kind, chat, tmp_path, refusal):
    ann = chat.person("Ann")
    with BridgeProcess(kind, chat, tmp_path, "--rate", "100") as bridge:
        for line in ("!new werewolf/default", "!join", "!bots", "!start"):
            ann.say(line)
        hears(ann, "Your role:")
        sees(ann, "Night 1 ·")
        assert "another bridge is using it" in refusal(bridge)
        bridge.kill()
        bridge.start()
        ann.say("!pause")
        sees(ann, "Ann pauses the game.")
        origin, code = re.search(r"(http://\S+)/g/(\w+)", ann.in_group).groups()
        room = httpx.get(f"{origin}/api/v1/rooms/{code}", trust_env=False).json()["room"]
        assert room["stage"] == "playing"
        bridge.process.terminate()
        assert bridge.process.wait() == 0
    assert all(file.stat().st_mode & 0o077 == 0 for file in tmp_path.iterdir())


@pytest.mark.parametrize("kind", ["irc"])
@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        (["--channel", "#locked"], "cannot join #locked: Cannot join channel (+i)"),
        (["--irc", "irc.example"], "an IRC server's address looks like"),
        (["--nick", "two words"], "a nickname has"),
        (["--language", "tlh"], "--language must be one of en, fa, ru, zh"),
        (["--state", "notes.txt"], "file is not a database"),
    ],
)
def test_a_mistake_gets_one_clear_line(
    kind, chat, server, tmp_path, monkeypatch, refusal, flags, complaint
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").write_text("My own notes.")
    bridge = BridgeProcess(kind, chat, tmp_path, "--server", server.url, "--rate", "100")
    assert complaint in refusal(bridge, *flags)
    assert (tmp_path / "notes.txt").read_text() == "My own notes."


def test_a_wrong_token_or_password_is_named(kind, server, tmp_path):
    with Ngircd(password="secret") if kind == "irc" else open_chat(kind) as chat:
        chat.token = "42:wrong"
        with closing(State(tmp_path / "state", kind)) as state:
            bridge = Bridge(Config(server.url), adapter(kind, chat, state, 100), state)
            with pytest.raises(PlatformError, match=r"does not know this token|Bad password"):
                asyncio.run(bridge.run())


@pytest.mark.parametrize("kind", ["telegram", "discord"])
def test_a_bot_that_may_not_read_talk_says_so_and_still_plays(kind, chat, server, tmp_path, caplog):
    chat.privacy_mode, chat.message_content = True, False
    with Running(kind, chat, server, tmp_path):
        ann = chat.person("Ann")
        ann.say("/new")
        sees(ann, "Players (1)")
    assert caplog.text.count("a group's talk does not reach the browser") == 1


def test_help_loads_nothing_of_the_bridges():
    code = (
        "import sys; from duskmoot.cli import build_app; build_app();"
        "print([m for m in sys.modules if m.startswith"
        "(('duskmoot.bridges', 'aiogram', 'discord', 'pydle', 'aiohttp'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"
