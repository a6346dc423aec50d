"""The bodies that only HTTP carries."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from duskmoot.definitions.options import Option
from duskmoot.definitions.reference import RoleCard, Waking
from duskmoot.engine.base.text import Text
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.messages.prompts import Prompt
from duskmoot.protocol.casts import CastTable
from duskmoot.protocol.frames import Mix, ModelInfo, Post, SetupSummary
from duskmoot.protocol.settings import Gathering, Input, Key, Settings, SetupChoice
from duskmoot.setups.files.suitability import Venue


class Limits(Struct, frozen=True):
    """In characters."""

    name: int
    chat: int
    post: int
    notes: int
    whisper: int = 0
    will: int = 0


class ServerInfo(Struct, frozen=True):
    """What a server offers."""

    version: str
    rulesets: tuple[str, ...]
    languages: tuple[str, ...]
    bots: tuple[str, ...]
    limits: Limits
    origin: str | None
    """Where other devices reach this server, if it knows: use it in links to share."""
    push_key: str | None
    """The `applicationServerKey` for Web Push, if the operator allows it."""
    webhooks: bool
    password_needed: bool
    """Opening a room or importing a replay takes the header `Duskmoot-Password`."""
    models: tuple[ModelInfo, ...] = ()
    """The language models that a host may seat."""


class Catalogues(Struct, frozen=True):
    language: str
    sources: tuple[str, ...]
    """One Fluent resource for English, then one for the language if that is another."""


class SetupFit(Struct, frozen=True):
    """What a built-in setup suits. That is advice: any setup can be played anywhere."""

    id: str
    min_players: int
    max_players: int
    venues: tuple[Venue, ...]
    minutes: tuple[int, ...]
    """An estimate of a live game's length at each size of table, from the smallest."""


class RulesetSummary(Struct, frozen=True):
    """A game, for a host who is choosing one. Its words are in the language asked for."""

    id: str
    name: str
    about: str
    translated: bool
    """Most of its own messages exist in that language. The others are said in English."""
    setups: tuple[SetupFit, ...]
    """The standard one first."""


class SideCard(Struct, frozen=True):
    id: str
    icon: str
    hostile: bool


class ModifiedRole(Struct, frozen=True):
    id: str
    """What `set-role` takes, such as `1-shot-cop`."""
    modifiers: tuple[str, ...]
    """Those of the asked that fit. Each is worded by `modifier-ID` and `about-modifier-ID`."""
    offered: tuple[str, ...]
    """Those that it could take besides."""


class Scenario(Struct, frozen=True):
    """All that the reference pages show. Nothing in it depends on a deal."""

    ruleset: str
    setup: SetupSummary | None
    mix: Mix | None
    roles: tuple[RoleCard, ...]
    """Every role that can be dealt. Those that `mix` does not list are the extra roles."""
    sides: tuple[SideCard, ...]
    default_role: str | None
    """What fills the seats that a customized deal leaves, if that is one role."""
    night_order: tuple[Waking, ...]
    options: dict[str, Option]
    """Each with the setup's value as its default."""
    wording: dict[str, str]
    venues: tuple[Venue, ...] = ()
    minutes: int | None = None
    """Where the setup is best played, and about how long `mix` takes live. Only before the deal."""
    unused_options: tuple[str, ...] = ()
    """Those that change nothing, given the other options and the `mix`."""
    table_options: tuple[str, ...] = ()
    """Those that every ruleset has for how the table talks and votes."""
    casts: CastTable | None = None
    """In a semi-open setup, what `mix` is drawn from."""


class NewRoom(Input, frozen=True):
    """A lobby to open."""

    name: str
    """The host's."""
    setup: SetupChoice
    part: Literal["player", "spectator", "overseer"] = "player"
    settings: Settings = Settings()
    gathering: Gathering = "online"
    with_bots: bool = False
    """Bots take the other seats, until people come for them."""
    resolver: bool = False
    """The game's thread is on another site; see `RoomInfo.resolver`. The host is its overseer."""
    bot: str | None = None
    """The kind of those that `with_bots` seats: one of `ServerInfo.bots`."""
    language: Key | None = None
    """That of the bots' names and posts. By default, English."""


class Join(Input, frozen=True):
    """A player who finds the table full, or the game begun, goes on the waiting list."""

    name: str
    part: Literal["player", "spectator"] = "player"
    secret: Annotated[str, Meta(min_length=24, max_length=200)] | None = None
    """Random text. Joining again with it gives the same member and token, and changes nothing."""


class Claim(Input, frozen=True):
    """An invitation from `move-seat` or `replace`, which works once."""

    invitation: Key
    name: str | None = None
    """A replacement must give one, or is refused with the reason `name-needed`."""


class Credentials(Struct, frozen=True):
    """A place in a room. The server keeps no copy of the token, so it is given only once."""

    code: str
    member: int
    token: str


class Page(Struct, frozen=True):
    """`before`, `after` and `around` name a post by its id, or a public one by its number."""

    posts: tuple[Post, ...]
    """Oldest first."""
    earlier: bool
    later: bool


class Author(Struct, frozen=True):
    """Somebody who has written in a channel, and may have left the room since."""

    id: int
    names: tuple[str, ...]
    """Those under which they wrote, the latest last."""


class PlainText(Struct, frozen=True):
    text: str


class PrivateMessage(Struct, frozen=True):
    """What one player is told in private, to paste into a message on another site."""

    seat: int
    phase: Phase | None
    """When they were told it. With `None`, it is their role message."""
    text: str


class SeatSheet(Struct, frozen=True):
    """What an overseer can enter for one seat."""

    seat: int
    prompts: tuple[Prompt, ...]
    uses: dict[str, int]
    notices: tuple[Text, ...]
    will: str | None
    """`None` in a game without wills."""


class RewindPoint(Struct, frozen=True):
    """A phase to whose start the game can go back."""

    phase: Phase
    learned: tuple[int, ...]
    """The seats that have been told a secret since the phase began."""
    exact: bool
    """For a host who sees no secrets it is not: `learned` lists all who may have been."""
    revealed: tuple[int, ...]
    """The seats about which everybody has learned something since."""


class Notification(Struct, frozen=True):
    """The payload of a Web Push message, already in the subscriber's language."""

    title: str
    body: str
    path: str
    tag: str
