"""The options that every ruleset has for how a table talks and votes. All are off at first."""

from collections.abc import Iterator, Mapping

from duskmoot.engine.base.text import Text
from duskmoot.engine.mechanics.vote_lock import LOCK_VOTES
from duskmoot.engine.messages.channels import WHISPERS
from duskmoot.engine.model.definitions import Setting
from duskmoot.rooms.model.room import Room

WILLS = "wills"
POST_CAP = "post_cap"
POST_CAP_LIFT = "post_cap_lift_minutes"
ANONYMOUS = "anonymous"
ROLE_MESSAGES = "role_messages"

OFF: dict[str, Setting] = {
    WHISPERS: "off",
    WILLS: False,
    POST_CAP: 0,
    ANONYMOUS: False,
    LOCK_VOTES: False,
    ROLE_MESSAGES: False,
}
NAMES = (WHISPERS, WILLS, POST_CAP, POST_CAP_LIFT, ANONYMOUS, LOCK_VOTES, ROLE_MESSAGES)
IN_THE_THREAD = ("ballot", "floor")
"""The kinds of prompt that a resolver's players answer on their own forum, and not here."""


def of_room(room: Room) -> Mapping[str, Setting]:
    return room.game.rules.charter.options if room.dealt else room.preview.options


def is_on(room: Room, name: str) -> bool:
    # A lobby that release 0.1.0 stored has none of them.
    return of_room(room).get(name, OFF[name]) != OFF[name]


def fixed(room: Room) -> dict[str, Setting]:
    """Where the players talk and vote somewhere else, there is nothing for these to govern."""
    if room.meta.resolver:
        return {name: off for name, off in OFF.items() if name != WILLS} | {ROLE_MESSAGES: True}
    return dict(OFF) if room.meta.by_hand else {}


def describe(room: Room) -> Iterator[Text]:
    """A sentence for each that is on."""
    options = of_room(room)
    for name in (name for name in OFF if name not in fixed(room)):
        if name == POST_CAP and is_on(room, name):
            yield Text("table-post_cap", {"cap": options[name], "minutes": options[POST_CAP_LIFT]})
        elif is_on(room, name):
            value = options[name]
            yield Text(f"table-{name}", flavour=value if isinstance(value, str) else None)
