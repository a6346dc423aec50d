"""From what somebody typed or pressed to what is done about it."""

import re
from contextlib import suppress

from duskmoot.bridges.commands import hosting, information, lobby, playing, setups, statements
from duskmoot.bridges.commands.call import COMMANDS, Call, ComplaintError, command_in
from duskmoot.bridges.tables import boards
from duskmoot.bridges.tables.seat_feed import team_channels
from duskmoot.engine.base.errors import RefusedError

__all__ = ["Call", "ComplaintError", "carry_out", "hosting", "lobby", "setups", "statements"]

_INVISIBLE = re.compile("[\u200b\u2060\u2066-\u2069]")
"""They come along when a name or a key is copied from one of the bridge's messages."""
_SAFE_WITHOUT_A_SIGN = ("help", "players", "stats", "votes", "time", "myrole", "link")


async def carry_out(call: Call) -> None:
    """Raises `ComplaintError` or `RefusedError`."""
    incoming = call.incoming
    if incoming.pressed:
        await _press(call)
        return
    text = incoming.text.strip()
    line = command_in(text)
    if line is None and incoming.public:
        await playing.overhear(call)
        return
    _take(call, line or text)
    if call.verb == "do" and line:
        _take(call, call.rest.lstrip("!/"))
    seat = call.found_seat
    prompts = (await seat.room.connect()).prompts if seat else ()
    is_move = playing.is_own_verb(call.verb, prompts)
    if line is None and seat and not is_move and await _is_talk(call):
        await playing.confide(call, text)
    elif call.verb in COMMANDS and not is_move:
        await COMMANDS[call.verb](call)
    elif call.verb in COMMANDS and incoming.public:
        # What the group sees of a command must not depend on its sender's having such a move.
        call.tell((await call.words()).line("typed-in-public"))
        with suppress(ComplaintError, RefusedError):
            await COMMANDS[call.verb](call)
    elif seat or (call.found_table and call.verb in playing.KNOWN_VERBS) or _is_stray(call, line):
        await playing.move(call)
    elif not incoming.public:
        await information.explain(call)


def _take(call: Call, line: str) -> None:
    verb, *rest = _INVISIBLE.sub("", line).split(maxsplit=1) or [""]
    call.verb, call.rest = verb.casefold(), "".join(rest).strip()


async def _is_talk(call: Call) -> bool:
    """In private a command needs no sign, as in lykos. But "leave him to me" is for the team."""
    if not team_channels(await call.own()):
        return call.verb not in (*COMMANDS, *playing.KNOWN_VERBS)
    alone = not call.rest and call.verb in (*_SAFE_WITHOUT_A_SIGN, "pass", "retract")
    return not alone


async def _press(call: Call) -> None:
    code, stamp, line, *_ = *call.incoming.text.split("|", 2), "", ""
    table = call.named_table = call.tables.by_code.get(code)
    if table is None or table.feed.is_over or call.incoming.group not in (None, table.group):
        raise ComplaintError("old-button")
    _take(call, line)
    view = (await table.public()).view
    if call.verb == "card":
        progress, _, what = call.rest.partition(" ")
        await playing.press_card(call, stamp, progress, what)
    elif view and call.verb == "ballot" and stamp == boards.step_stamp(view):
        await playing.press_ballot(call, call.rest)
    elif view is None and stamp == boards.LOBBY and call.verb in COMMANDS:
        await COMMANDS[call.verb](call)
    else:
        raise ComplaintError("old-button")


def _is_stray(call: Call, line: str | None) -> bool:
    """A move from somebody without a seat. In a group it may be meant for another bot."""
    return not call.incoming.public and (line is not None or bool(call.rest))
