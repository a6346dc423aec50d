"""The socket's frames, and the picture of a room that they carry.

A client says `Hello` and gets a `Snapshot`. From then on it gets an `Update` whenever something
that it may know has changed, and at no other time. A request's `Update` comes before its `Done`.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from duskmoot.engine.base.text import Text
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.model.definitions import Setting
from duskmoot.engine.procedure.bulletins import Bulletin
from duskmoot.engine.views import PollView, SeatView, View
from duskmoot.protocol.changes import Change
from duskmoot.protocol.requests import Request
from duskmoot.protocol.settings import (
    MAX_SEATS,
    NO_NUL,
    Gathering,
    Input,
    Key,
    Part,
    Rank,
    Settings,
    Surprise,
)

Stage = Literal["lobby", "playing", "over", "expired"]


class Hello(Input, frozen=True, tag="hello", omit_defaults=True):
    """A socket's first frame, which is answered with a `Snapshot`."""

    token: Key | None = None
    """Without one, the socket only watches."""
    changes: bool = False
    """Each `Update` is to have `changes`, in place of the whole parts that they lie in."""


class Envelope(Input, frozen=True, tag="request"):
    """A request, which is answered with `Done` or a `Refusal`."""

    id: Annotated[str, Meta(min_length=1, max_length=64, pattern=NO_NUL)]
    """The client's own, never reused. Sending it again is harmless, and is answered `Done`."""
    request: Request


class Ping(Input, frozen=True, tag="ping"):
    """It is answered with a `Pong`, after every frame that was owed before it."""


ClientFrame = Hello | Envelope | Ping


class MemberInfo(Struct, frozen=True):
    """Somebody in the room. An `id` stays with the person, and a `seat` with the role."""

    id: int
    name: str
    part: Part
    rank: Rank
    seat: int | None
    bot: bool
    muted: bool
    vacant: bool
    """The holder has left or is being replaced, and nobody has the seat's token."""
    real_name: str | None = None
    """Behind an anonymous seat, for its own player and for an overseer."""
    model: str | None = None
    """The language model that plays this `bot`."""


class ModelInfo(Struct, frozen=True):
    """A language model."""

    name: str
    service: str
    """Who is sent what its seat may read, the players' names and posts included."""


class SetupSummary(Struct, frozen=True):
    id: str | None
    """`None` for an uploaded one."""
    name: str
    description: str
    """Both in English. For `ruleset/ID` a catalogue may have `setup-ID` and `setup-ID-about`."""
    ruleset: str
    min_players: int
    max_players: int


class RoomInfo(Struct, frozen=True):
    """What everybody knows of a room."""

    code: str
    stage: Stage
    ruleset: str
    setup: SetupSummary | None
    """`None` while it is yet to be drawn, or is a secret."""
    surprise: Surprise | None
    custom_roles: dict[str, int] | None
    options: dict[str, Setting]
    """Every option of the ruleset, as it stands."""
    wording: dict[str, str]
    """Plain text for the message keys that no catalogue has."""
    settings: Settings
    gathering: Gathering
    webhook: bool
    latecomers: bool
    """The running game's rules let a host admit more players."""
    members: tuple[MemberInfo, ...]
    """Players in seat order, then the others in order of arrival."""
    sequel: str | None
    """The code of the room in which this table plays again."""
    webhook_fault: int | None = None
    """The HTTP status with which the webhook refused a message, or 0 if it never answered.

    If `webhook` is false, that switched it off. Any `set-webhook` clears this.
    """
    judged: bool = False
    """The game has been dealt, and has fouls, points and a protocol sheet."""
    table_options: tuple[Text, ...] = ()
    """A sentence for each option of `Scenario.table_options` that is on."""
    resolver: bool = False
    """The talk and the votes are on another site. An overseer enters what happens, in no hurry."""
    models: tuple[ModelInfo, ...] = ()
    """Those that have a seat. Players must be told of them, even where the seats are anonymous."""


class Share(Struct, frozen=True):
    """How many of a role or a side a deal holds."""

    id: str
    fewest: int
    most: int


class Mix(Struct, frozen=True):
    """What a setup deals to one size of table."""

    players: int
    roles: tuple[Share, ...]
    sides: tuple[Share, ...]
    assignments: tuple[Share, ...]
    extra_cards: tuple[str, ...] = ()
    """Roles that are sure to be shuffled in as well. As many cards stay undealt."""
    casts: int = 0
    """In a semi-open setup, how many casts it is drawn from. `Scenario.casts` lists them."""
    fingerprint: str = ""
    """What `/results` takes. Setups that deal and play alike have the same one."""


class Lobby(Struct, frozen=True):
    """How a room stands before its game."""

    mix: Mix | None
    """For the players seated. While they are too few, for `Settings.capacity` or the minimum."""
    warnings: tuple[Text, ...]
    obstacles: tuple[Text, ...]
    """Why the game cannot start."""
    barred_until: int | None
    setup_votes: dict[str, tuple[int, ...]]
    """Members, by the setup that they voted for."""
    start_votes: tuple[int, ...]
    start_votes_needed: int | None
    min_players: int = 1
    """For the cast as the host has changed it."""
    max_players: int = MAX_SEATS
    entries: dict[str, int] = {}
    """How often each role, set or choice of roles is dealt at the size of `mix`."""
    customized: bool = False
    set_aside: bool = False
    """There is something for `restore-setup` to bring back."""
    fixed_options: tuple[str, ...] = ()
    """Those that the host cannot change in this kind of gathering."""


class Countdown(Struct, frozen=True):
    """The current step's time. It has `ends_at` while running and `left` while paused."""

    ends_at: int | None
    left: int | None
    length: int
    """The milliseconds of the whole step."""
    earliest: int | None
    """The step's minimum deadline, if it has one and is running."""
    fault: bool
    """The game paused itself because its rules failed."""
    date: int | None = None
    """The deadline that a host named during this pause. It holds if the game goes on before it."""


class VoteCount(Struct, frozen=True):
    """The polls that everybody can see."""

    phase: Phase | None
    polls: tuple[PollView, ...]
    living: tuple[int, ...]
    final: bool = False
    """It is the count with which the day's vote closed, and `living` is of that moment."""
    totals: dict[int, int | float] = {}
    """By seat, the votes that were read out, where the rules read any out."""
    names: tuple[str, ...] = ()
    """By seat, as they were at the time."""


class PublicPart(Struct, frozen=True):
    """The parts of a view that mix in the viewer's secrets, as a spectator has them."""

    seats: tuple[SeatView, ...]
    notices: tuple[Text, ...]


class PostAllowance(Struct, frozen=True):
    """What the option `post_cap` leaves a player."""

    left: int
    """Public posts in this phase."""
    lifted_at: int | None
    """From this time to the end of the step, posts are not counted."""


class Me(Struct, frozen=True):
    """The viewer's own membership."""

    member: int
    notes: str
    subscribed: bool
    will: str | None = None
    """The seat's last will, in a game that has them."""
    allowance: PostAllowance | None = None


class ChannelInfo(Struct, frozen=True):
    """A channel that the viewer can read. Use these, which replace `View.channels`."""

    name: str
    can_write: bool
    members: tuple[int, ...] | None


class Entry(Struct, frozen=True, omit_defaults=True):
    """One line of the game's log. Once the game is over, everybody has every line."""

    number: int
    """From 1, in this viewer's own log."""
    fact: str
    """The kind of thing that happened. Each ruleset has kinds of its own."""
    phase: Phase
    text: Text
    private: bool
    at: int
    told: tuple[int, ...] | None = None
    """On a line that was meant for others, who they were. With none, it is from the record."""
    bulletin: Bulletin | None = None


class Post(Struct, frozen=True):
    """A message in one of the room's channels."""

    id: str
    channel: str
    number: int | None
    """From 1, in the public channel alone."""
    author: int
    """A member's id."""
    name: str
    """The author's name at the time."""
    seat: int | None
    phase: Phase | None
    at: int
    text: str
    html: str | None
    """In a forum, the text's Markdown as safe HTML. `#12` links to `#post-12`."""
    mentions: tuple[int, ...]
    """The members named as `@Name`."""
    via: str | None = None
    """The chat from which its author had it relayed."""
    to: int | None = None
    """The seat that a whisper was for."""


class Unread(Struct, frozen=True):
    count: int
    first: str
    """A post's id."""


class Snapshot(Struct, frozen=True, tag="snapshot"):
    """Everything, in place of what the client had. It comes again after a rewind, for one."""

    now: int
    me: Me | None
    """`None` without a token."""
    room: RoomInfo
    online: tuple[int, ...]
    """The members who have a socket open."""
    lobby: Lobby | None
    view: View | None
    """`None` until the game starts."""
    countdown: Countdown | None
    channels: tuple[ChannelInfo, ...]
    log: tuple[Entry, ...]
    posts: tuple[Post, ...]
    """The last page of each channel, oldest first."""
    unread: dict[str, Unread]
    """By channel, as of now. The client counts on from here."""
    final_counts: tuple[VoteCount, ...] = ()
    """The count with which the last day's vote closed, until the next day opens."""
    public: PublicPart | None = None
    """For a player in a running game: what to show while others can see the screen."""


class Update(Struct, frozen=True, tag="update", omit_defaults=True):
    """What is present replaces the client's copy, except that `log` and `posts` are added.

    A change of `RoomInfo.stage` always comes as a `Snapshot`.
    """

    now: int
    me: Me | None = None
    room: RoomInfo | None = None
    online: tuple[int, ...] | None = None
    lobby: Lobby | None = None
    view: View | None = None
    countdown: Countdown | None = None
    channels: tuple[ChannelInfo, ...] | None = None
    log: tuple[Entry, ...] = ()
    posts: tuple[Post, ...] = ()
    final_counts: tuple[VoteCount, ...] | None = None
    public: PublicPart | None = None
    changes: tuple[Change, ...] = ()
    """To the client's copy of the snapshot, in order. Only for a client whose `Hello` asks."""


class Done(Struct, frozen=True, tag="done", omit_defaults=True):
    """The request has been committed."""

    id: str
    invitation: str | None = None
    """For `move-seat` and `replace`. It is not kept, so a repeat does not have it."""
    remarks: tuple[Text, ...] = ()
    """For the sender alone, such as the answer to `/help`."""


class Refusal(Struct, frozen=True, tag="refusal"):
    """Nothing has changed, unless the reason is `database-failed`: then repeat the same id."""

    id: str | None
    """The request's, on a socket and if it could be read."""
    reason: str
    """A stable name for programs, such as `stale`."""
    text: Text
    details: tuple[str, ...] = ()
    """In English: the problems of a setup file, or what is malformed."""


class Pong(Struct, frozen=True, tag="pong"):
    """The answer to a `Ping`, with the server's time."""

    now: int


class Goodbye(Struct, frozen=True, tag="goodbye"):
    """The last frame of a socket that should not be reopened as it was."""

    reason: str
    text: Text


ServerFrame = Snapshot | Update | Done | Refusal | Pong | Goodbye
