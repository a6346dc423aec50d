"""What a host decides about a room, apart from the options of its ruleset."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

MAX_SEATS = 60
LONGEST_STEP = 60 * 24 * 3600

Seconds = Annotated[int, Meta(ge=0, le=LONGEST_STEP)]
Instant = Annotated[int, Meta(ge=0, le=2**43)]
Key = Annotated[str, Meta(max_length=200)]
NO_NUL = r"^[^\u0000]*$"
"""The pattern of text that is stored or looked up as it comes. PostgreSQL cannot hold a NUL."""

Part = Literal["player", "waiting", "spectator", "overseer"]
"""`waiting` is on the waiting list. An `overseer` is a host who sees every secret."""
Rank = Literal["host", "cohost", "guest"]
Gathering = Literal["online", "phones", "narrated"]
"""Apart; in one room with a phone each; or in one room with a narrator and one device."""


class Input(Struct, frozen=True, forbid_unknown_fields=True):
    """Something that a client writes."""


class BuiltIn(Input, frozen=True, tag="built-in"):
    """One of the server's own setups."""

    id: Key
    """Such as `mafia/standard`."""


class Uploaded(Input, frozen=True, tag="uploaded"):
    """A setup file: pasted `text`, or the `data` of a file in any encoding, in base 64."""

    text: str = ""
    data: bytes = b""


class Surprise(Input, frozen=True, tag="surprise"):
    """One of the ruleset's setups that fit the table, drawn by weight at the start."""

    ruleset: Key
    secret: bool = False
    """Which one it was is told only at the end."""
    voting: bool = False
    """The players' votes weigh on the draw."""


SetupChoice = BuiltIn | Uploaded | Surprise


class Lasts(Input, frozen=True, tag="lasts"):
    """A fixed length of time."""

    seconds: Annotated[int, Meta(ge=1, le=LONGEST_STEP)]
    minimum: Seconds = 0
    """It does not end early before these seconds have passed."""


class Ends(Input, frozen=True, tag="ends"):
    """At the next such time in the pace's zone that is at least `minimum` seconds away."""

    time: Annotated[str, Meta(pattern=r"^([01]?[0-9]|2[0-3]):[0-5][0-9]$")]
    weekdays: Annotated[tuple[Annotated[int, Meta(ge=0, le=6)], ...], Meta(max_length=7)] = ()
    """From Monday, which is 0. With none, any day."""
    minimum: Seconds = 0


class Pace(Input, frozen=True):
    """Lengths in place of the ruleset's timers. What is left out stays as the ruleset has it."""

    day: Lasts | Ends | None = None
    night: Lasts | Ends | None = None
    other_steps: Lasts | None = None
    """Speaking turns, last words and the like. By default, at least a 24th of their phase."""
    zone: Key = "UTC"


class Idling(Input, frozen=True):
    """When players are removed from a running game. With 0, never."""

    silent_seconds: Seconds = 0
    """Time in which a player could have spoken in public and did not. Two warnings come first."""
    offline_seconds: Seconds = 0


class Waiting(Input, frozen=True):
    """Lobby rules. With 0, a rule is off."""

    after_opening: Seconds = 0
    after_join: Seconds = 0
    """Nobody can start the game for these seconds after a player joins."""
    start_votes: bool = False
    """Votes from three players in ten, and at most four, start the game."""
    expires_after: Seconds = 0


class Settings(Input, frozen=True):
    """A room's own settings, whatever its ruleset."""

    title: Annotated[str, Meta(max_length=80)] = ""
    capacity: Annotated[int, Meta(ge=1, le=MAX_SEATS)] | None = None
    """Sign-ups beyond this, or beyond the setup's maximum, go on the waiting list."""
    starts_at: Instant | None = None
    """The game starts by itself at this time, if it can."""
    forum: bool = False
    """Posts are long and in Markdown."""
    pace: Pace = Pace()
    idling: Idling = Idling()
    waiting: Waiting = Waiting()
