"""People who play at random, by nothing but what the bot has shown them."""

import re
import time

from tests.support.chats.bridging import readable
from tests.support.hosting import PATIENCE, Person

_USAGE = re.compile(r"→ (![\w-]+)((?: (?:[\d–]+×)?\[[^\]]*\])*)")
_FIELD = re.compile(r"(?:(\d+)(?:–\d+)?×)?\[([^\]]*)\]")
_UNDOING = ("Take back", "Start again")


def seat_of(bridge, host, person):
    """The same player as a client of the server, to see what has become of their moves."""
    table = bridge.bridge.tables.by_code[host.code]
    for record in list(table.record.seats.values()):
        seat = Person(host.site, host.code, token=record.token)
        picture = seat.get()
        me = next(m for m in picture["room"]["members"] if m["id"] == picture["me"]["member"])
        if person.name in (me["name"], me.get("real_name")):
            return seat
    raise AssertionError(f"{person.name} has no seat")


def make_a_move(person, dice, seats):
    if hasattr(person, "service"):
        cards = [m for m in person.service.messages if m.chat == person.id and m.buttons]
        if cards:
            card = dice.choice(cards)
            if buttons := [b for label, b in card.buttons.items() if label not in _UNDOING]:
                person.press_again((card, dice.choice(buttons)))
        return
    usages = _USAGE.findall(readable(person.in_private))[-4:]
    verb, fields = dice.choice([*usages, ("!vote", None)])
    words = [str(dice.randint(1, seats))] if fields is None else []
    for times, choices in _FIELD.findall(fields or ""):
        offered = choices.split(" | ")
        picked = dice.sample(offered, min(len(offered), int(times or 1)))
        words += [label.split()[0] if label[:1].isdecimal() else label for label in picked]
    person.whisper("!pass" if dice.random() < 0.05 else " ".join([verb, *words]))


def play_step(host, seats, dice):
    """Answer all that the step waits for. Returns the abilities that were asked."""
    view, asked, deadline = host.view, set(), time.monotonic() + PATIENCE
    waiting = dict(seats)
    while waiting:
        for person, seat in list(waiting.items()):
            own = seat.view
            owed = {p["ability"] for p in own["prompts"] if p["awaited"] and not p["answered"]}
            if own["step"] is None or own["step"]["number"] != view["step"]["number"] or not owed:
                del waiting[person]
                continue
            assert time.monotonic() < deadline, f"{person.name} cannot {owed}:\n{person.in_private}"
            asked |= owed
            make_a_move(person, dice, len(own["seats"]))
        time.sleep(0.02 * bool(waiting))
    if (step := host.view["step"]) and step["number"] == view["step"]["number"]:
        host.site.advance(step["seconds"])
    return asked
