"""The host's controls. The server decides who is a host, and announces what they do."""

import re

from msgspec.structs import replace

from duskmoot.bridges.commands.call import Call, ComplaintError, command
from duskmoot.engine.base.errors import RefusedError
from duskmoot.protocol import requests
from duskmoot.protocol.settings import LONGEST_STEP

_LENGTH = re.compile(r"(\d{1,8}) ?([smhd]?)")
_UNITS = {"": 1, "s": 1, "m": 60, "h": 3600, "d": 86_400}


async def _step(call: Call) -> int:
    view = (await call.own()).view
    if view is None or view.step is None:
        raise RefusedError("not-started")
    return view.step.number


@command("pause")
async def pause(call: Call) -> None:
    await call.ask(requests.Pause())


@command("resume", "unpause")
async def resume(call: Call) -> None:
    await call.ask(requests.Resume())


@command("extend", "wait", "fwait")
async def extend(call: Call) -> None:
    """In a lobby, `extend` keeps it open for longer, and `wait` holds the start back."""
    length = _LENGTH.fullmatch(call.rest.lower() or "60")
    seconds = int(length[1]) * _UNITS[length[2]] if length else 0
    if not 0 < seconds <= LONGEST_STEP:
        raise ComplaintError("length-needed")
    snapshot = await call.own()
    if snapshot.lobby is None:
        await call.ask(requests.Extend(await _step(call), seconds))
        return
    settings = snapshot.room.settings
    if call.verb == "extend":
        lasts = min(settings.waiting.expires_after + seconds, LONGEST_STEP)
        waiting = replace(settings.waiting, expires_after=settings.waiting.expires_after and lasts)
    else:
        waiting = replace(settings.waiting, after_join=seconds)
    await call.ask(requests.Configure(replace(settings, waiting=waiting)))
    key = "extended" if call.verb == "extend" else "waiting"
    call.reply((await call.words()).line(key, seconds=seconds))


@command("next", "fday", "fnight")
async def close_step(call: Call) -> None:
    await call.ask(requests.CloseStep(await _step(call)))


@command("remove", "kick", "fleave", "fquit")
async def remove(call: Call) -> None:
    await call.ask(requests.Dismiss((await call.member(call.rest)).id))


@command("replace")
async def replace_with_bot(call: Call) -> None:
    seat = (await call.member(call.rest)).seat
    if seat is None:
        raise ComplaintError("name-a-player")
    await call.ask(requests.Replace(seat, bot=True))


@command("gag", "ungag")
async def mute(call: Call) -> None:
    """Not `mute`, which is the name of some roles' moves."""
    await call.ask(requests.Mute((await call.member(call.rest)).id, call.verb == "gag"))


@command("host")
async def hand_over(call: Call) -> None:
    await call.ask(requests.Appoint((await call.member(call.rest)).id, "host"))


@command("stop", "fstop")
async def stop(call: Call) -> None:
    """A host deletes the game. A moderator frees the group of it, if its host has gone."""
    table = call.table
    if (await table.public()).view and call.rest.lower() not in ("yes", "-force"):
        raise ComplaintError("stop-for-good")
    try:
        await call.seat.room.delete()
    except (RefusedError, ComplaintError):
        if not await call.incoming.moderates():
            raise
        await call.tables.drop(table, "detached", table.feed.link)
    await call.tables.drop(table, "gone")
