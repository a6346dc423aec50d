"""What is stored about a room, beside the state of its game.

These are the storage format: a new field needs a default, and an old one is never reused.
"""

from msgspec import Struct

from duskmoot.engine.base.text import Text
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.model.definitions import Charter, Setting
from duskmoot.engine.model.state import Deal
from duskmoot.protocol.frames import Mix, SetupSummary
from duskmoot.protocol.requests import SetWebhook, Subscribe
from duskmoot.protocol.settings import Gathering, Part, Rank, Settings, SetupChoice
from duskmoot.setups.changes import CastChange


class RealSelf(Struct, frozen=True, omit_defaults=True):
    """Who is behind an anonymous seat."""

    id: int
    name: str
    predecessors: tuple[str, ...] = ()


class ModelSeat(Struct, frozen=True):
    """The language model that plays for a bot, as it was offered when it was seated."""

    name: str
    service: str
    language: str
    rounds: int
    turn_seconds: int


class Member(Struct, omit_defaults=True):
    id: int
    name: str
    part: Part
    rank: Rank = "guest"
    seat: int | None = None
    token: str | None = None
    """Its digest, as with `invitation`."""
    invitation: str | None = None
    bot: str | None = None
    muted: bool = False
    real: RealSelf | None = None
    """While there is one, `id` and `name` are made up."""
    model: ModelSeat | None = None

    @property
    def own_id(self) -> int:
        return self.real.id if self.real else self.id

    @property
    def own_name(self) -> str:
        """What a host is called as a host. It must never be shown beside `name` or `seat`."""
        return self.real.name if self.real else self.name

    @property
    def vacant(self) -> bool:
        return self.token is None and self.bot is None

    @property
    def hosts(self) -> bool:
        return self.rank != "guest"


class RoomMeta(Struct, omit_defaults=True):
    opened_at: int
    settings: Settings = Settings()
    gathering: Gathering = "online"
    members: list[Member] = []
    last_id: int = 0
    joined_at: int = 0
    """When a person last took a seat."""
    setup_votes: dict[int, str] = {}
    start_votes: list[int] = []
    start_votes_lapse: int | None = None
    webhook: SetWebhook | None = None
    expired: bool = False
    sequel: str | None = None
    prequel: str | None = None
    rewinds: int = 0
    webhook_fault: int | None = None
    had_bots: bool = False
    """A bot has held a seat since the deal, even if a person holds it now."""
    resolver: bool = False
    bot_language: str | None = None
    """That of the bots' names and posts, as the host last asked for it."""

    @property
    def by_hand(self) -> bool:
        """One person enters the players' names and ends every step: a narrator or a moderator."""
        return self.gathering == "narrated" or self.resolver


class Plan(Struct, frozen=True, omit_defaults=True):
    """What the host means to deal."""

    choice: SetupChoice
    roles: dict[str, int] | None = None
    """A whole cast, which is the same at any size of table."""
    options: dict[str, Setting] = {}
    changes: dict[str, CastChange] = {}
    """To the setup's own cast, by entry. A plan has these or `roles`, never both."""

    @property
    def customized(self) -> bool:
        return self.roles is not None or bool(self.changes)


class SetAside(Struct, frozen=True):
    """Plans that had work in them and were replaced, in the order in which they come back."""

    plans: tuple[Plan, ...] = ()


class Preview(Struct, frozen=True):
    """What everybody may know of the plan, worked out for so many players."""

    players: int
    ruleset: str
    setup: SetupSummary | None
    seats: int
    options: dict[str, Setting]
    wording: dict[str, str]
    mix: Mix | None = None
    warnings: tuple[Text, ...] = ()
    obstacles: tuple[Text, ...] = ()
    capacity: int | None = None
    """The host's number of seats, for which it was worked out as well."""
    fewest: int | None = None
    entries: dict[str, int] | None = None


class DealtSetup(Struct, frozen=True):
    """The setup and the definitions as they were dealt, which no upgrade changes."""

    charter: Charter
    deal: Deal
    setup: SetupSummary | None = None
    setup_file: str | None = None
    fingerprint: str | None = None


class StepTime(Struct, omit_defaults=True):
    """The time of one step."""

    clock: int
    ends_at: int
    length: int
    earliest: int | None = None
    on_calendar: bool = False
    dated_in_pause: bool = False
    """A host has named its date during the present pause, and so knowing of it."""
    ready_at: int | None = None
    """When it will close early, while the rules say that it may."""
    attended: bool = False
    """A person has answered in it."""
    halted_at: int | None = None
    """When another step interrupted it."""

    @property
    def closes_at(self) -> int:
        return min(self.ends_at, self.ready_at or self.ends_at)


class Meter(Struct, omit_defaults=True):
    """For how long a player has been silent, or away."""

    elapsed: int = 0
    running: bool = False
    warnings: int = 0


class Timing(Struct, omit_defaults=True):
    current: StepTime | None = None
    interrupted: list[StepTime] = []
    paused_at: int | None = None
    fault: bool = False
    bots_at: int | None = None
    """When the bots next get to move."""
    silence: dict[int, Meter] = {}
    absence: dict[int, Meter] = {}
    metered_at: int = 0
    calendar_sequence: int = 0
    calendar_digest: int = 0
    """Of what the calendar feed was made from when its sequence last grew."""


class Thread(Struct, omit_defaults=True):
    posts: int = 0
    public_posts: int = 0
    readers: dict[str, int] = {}
    """For each private channel, a bit for every seat that may read some of its posts."""


class PostDetails(Struct, frozen=True, omit_defaults=True):
    phase: Phase | None = None
    mentions: tuple[int, ...] = ()
    markdown: bool = False
    via: str | None = None
    to: int | None = None


class Posted(Struct, frozen=True):
    """How much of the log a resolver's moderator had before them when they last ended a phase."""

    rewinds: int
    tick: int
    events: int


class Personal(Struct, frozen=True, omit_defaults=True):
    """What concerns one member alone."""

    notes: str = ""
    read: dict[str, int] = {}
    """By channel, the serial of the last post read."""
    subscriptions: tuple[Subscribe, ...] = ()
