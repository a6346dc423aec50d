"""All that a member may ask of a room, over HTTP or the socket.

`step` is `View.step.number`. A request for a step that is over is refused.
"""

from typing import Annotated, Literal

from msgspec import Meta

from duskmoot.engine.messages.commands import Statement
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.model.definitions import Setting
from duskmoot.protocol.narration import DealByHand, Narrate, SeatNames, Undo
from duskmoot.protocol.settings import (
    MAX_SEATS,
    NO_NUL,
    Input,
    Instant,
    Key,
    Rank,
    Seconds,
    Settings,
    SetupChoice,
)

# Playing


class Answer(Input, frozen=True, kw_only=True):
    step: int
    """`View.step.number`, from the view that had the prompt."""
    ability: Key
    """`Prompt.ability`."""
    seat: int | None = None
    """Only an overseer names a seat, to act for it."""


class ActRequest(Answer, frozen=True, tag="act"):
    """Answer a prompt. Until the step ends, a later answer replaces it unless it is `final`."""

    choices: Annotated[tuple[int | Key, ...], Meta(max_length=MAX_SEATS)] = ()
    """For all the prompt's fields, in order. A seat is its number."""


class PassRequest(Answer, frozen=True, tag="pass"):
    """Answer a prompt with "nothing". In a vote, this abstains."""


class WithdrawRequest(Answer, frozen=True, tag="withdraw"):
    """Take an answer back, as if none had been given."""


class Say(Input, frozen=True, tag="say"):
    """Post a message. One that begins with `!` or `/` is a typed command, and is never posted."""

    text: str
    channel: Key = "public"
    step: int | None = None
    """What a typed command is meant for."""
    via: Annotated[str, Meta(pattern=r"^[A-Za-z0-9]{1,20}$")] | None = None
    """The chat from which it is relayed, such as `IRC`. Relayed talk is never a command."""


class Whisper(Input, frozen=True, tag="whisper"):
    """Write to one living player, where the channel `whispers` is open for writing."""

    seat: int
    text: str


class WriteWill(Input, frozen=True, tag="write-will"):
    """Replace one's last will, where the option `wills` is on. It is shown with one's death."""

    text: str
    seat: int | None = None
    """Only an overseer names a seat, to enter the will that its player has sent them."""


class DeclareRequest(Input, frozen=True, tag="declare"):
    """Make a structured statement in public."""

    statement: Statement
    target: int | None = None
    role: Key | None = None
    reason: Key | None = None
    """Why it is said, or what is asked. The page on bots lists them; more may be added."""
    other: int | None = None
    """A further player whom the reason names."""
    night: int | None = None
    """The night that a result is from. By default, a report of a night is of the last."""


class WriteNotes(Input, frozen=True, tag="write-notes"):
    """Replace one's private notes."""

    text: str


class MarkRead(Input, frozen=True, tag="mark-read"):
    """Move the mark from which `Snapshot.unread` counts."""

    post: Annotated[str, Meta(max_length=200, pattern=NO_NUL)]
    """The id of the last post read in its channel."""


# One's own membership


class Rename(Input, frozen=True, tag="rename"):
    """Change one's own name."""

    name: str


class TakePart(Input, frozen=True, tag="take-part"):
    """In a running game a `player` joins the waiting list, and no seat or overseer can change."""

    part: Literal["player", "spectator", "overseer"]


class Leave(Input, frozen=True, tag="leave"):
    """Leave the room, and the game if one is playing. The token is then dead."""


class MoveSeat(Input, frozen=True, tag="move-seat"):
    """Get an invitation for another device. Once it is claimed, the present token is dead."""


class PushKeys(Input, frozen=True):
    p256dh: Key
    auth: Key


class Subscribe(Input, frozen=True, tag="subscribe"):
    """Receive Web Push messages, each a `Notification`."""

    endpoint: Annotated[str, Meta(max_length=2000)]
    keys: PushKeys
    language: Key = "en"


class Unsubscribe(Input, frozen=True, tag="unsubscribe"):
    """Stop the Web Push messages to one device."""

    endpoint: Annotated[str, Meta(max_length=2000)]


# The lobby


class VoteSetup(Input, frozen=True, tag="vote-setup"):
    """Vote on which setup a `Surprise` draws. `None` takes the vote back."""

    setup: Key | None


class VoteStart(Input, frozen=True, tag="vote-start"):
    """Vote to begin, where `Waiting.start_votes` is on."""


class ChooseSetup(Input, frozen=True, tag="choose-setup"):
    """This also drops customized roles and options, which `restore-setup` brings back."""

    setup: SetupChoice
    keep_options: bool = False
    """The host's options stay, if the ruleset does."""


class RestoreSetup(Input, frozen=True, tag="restore-setup"):
    """Bring back the setup, roles and options last set aside. Again, those before them."""


class Customize(Input, frozen=True, tag="customize"):
    """Deal these counts, and the setup's default to the other seats. `None` undoes it."""

    roles: dict[Key, Annotated[int, Meta(ge=0, le=MAX_SEATS)]] | None


class SetRole(Input, frozen=True, tag="set-role"):
    """Change one count of `Lobby.entries`. The rest of the cast goes on following the table."""

    role: Key
    """A role's id, or an entry of the setup such as `#Power`."""
    count: Annotated[int, Meta(ge=0, le=MAX_SEATS)]


class SetOptions(Input, frozen=True, tag="set-options"):
    """Change the named options. `None` goes back to the setup's value."""

    options: dict[Key, Setting | None]


class AddBots(Input, frozen=True, tag="add-bots"):
    """Fill free seats with bots."""

    count: Annotated[int, Meta(ge=1, le=MAX_SEATS)] = 1
    bot: Key | None = None
    """One of `ServerInfo.bots`."""
    model: Key | None = None
    """In place of a bot, one of `ServerInfo.models`."""
    language: Key | None = None
    """That of the bots' names and posts, and in which a model reads. By default, English."""


class SetBots(Input, frozen=True, tag="set-bots"):
    """Change how the seated bots play."""

    bot: Key
    """One of `ServerInfo.bots`."""


class Arrange(Input, frozen=True, tag="arrange"):
    """Change the order of the seats."""

    members: Annotated[tuple[int, ...], Meta(max_length=MAX_SEATS)]
    """The players' ids, in their new order of seats."""


class Start(Input, frozen=True, tag="start"):
    """Deal the roles and begin."""


# The host's desk


class Configure(Input, frozen=True, tag="configure"):
    """Replace the settings. In a running game, a new pace applies from the next step."""

    settings: Settings


class SetWebhook(Input, frozen=True, tag="set-webhook"):
    """Send the public announcements to this address. `None` stops them."""

    url: Annotated[str, Meta(max_length=2000)] | None
    language: Key = "en"


class Pause(Input, frozen=True, tag="pause"):
    """Stop the clock, and all moves."""


class Resume(Input, frozen=True, tag="resume"):
    """Go on after a pause."""


class Extend(Input, frozen=True, tag="extend"):
    """Move the deadline later by `seconds`, or to the time `until`."""

    step: int
    seconds: Seconds = 0
    until: Instant | None = None


class CloseStep(Input, frozen=True, tag="close-step"):
    """End the step now, as its deadline would."""

    step: int


class Remind(Input, frozen=True, tag="remind"):
    """Nudge everybody whose answer is awaited. The host is not told who they are."""


class Dismiss(Input, frozen=True, tag="dismiss"):
    """Put a member out of the room, and out of the game if they are playing."""

    member: int


class Mute(Input, frozen=True, tag="mute"):
    """Stop a member from posting, or let them post again."""

    member: int
    muted: bool = True


class Replace(Input, frozen=True, tag="replace"):
    """Kill a seat's token now. The seat goes to `member`, to a bot, or else to an invitation."""

    seat: int
    member: int | None = None
    bot: bool = False
    name: str | None = None
    """Where `RoomInfo.resolver`: the newcomer, who needs no place here."""


class Admit(Input, frozen=True, tag="admit"):
    """Deal a latecomer a new seat. It needs `RoomInfo.latecomers`, and daytime."""

    member: int


class Appoint(Input, frozen=True, tag="appoint"):
    """Appointing a `host` hands the room over, and the former host becomes a co-host."""

    member: int
    rank: Rank


class Rewind(Input, frozen=True, tag="rewind"):
    """Go back to the start of a phase."""

    phase: Phase
    learned: Annotated[tuple[int, ...], Meta(max_length=MAX_SEATS)]
    """`RewindPoint.learned` as the host was shown it. If it has changed, the rewind is refused."""


class EditRequest(Input, frozen=True, tag="edit"):
    """An overseer changes one item of a bulletin's draft. Closing the step publishes it."""

    step: int
    section: int
    item: int | None = None
    words: Annotated[str, Meta(max_length=2000)] | None = None
    stock: int | None = None


class OverruleRequest(Input, frozen=True, tag="overrule"):
    """An overseer decides a roll or an outcome behind a bulletin's draft."""

    step: int
    ruling: Key
    holds: bool


class FoulRequest(Input, frozen=True, tag="foul"):
    """Give a player a foul, where `RoomInfo.judged`. The rules say what it costs."""

    seat: int


class AwardRequest(Input, frozen=True, tag="award"):
    """Set a player's extra points once the game is over, within `ProtocolSheet.most_extra` of 0."""

    seat: int
    points: float


class PlayAgain(Input, frozen=True, tag="play-again"):
    """Open a lobby with the same table. Everybody's token works there; see `RoomInfo.sequel`."""

    password: Annotated[str, Meta(max_length=1000)] | None = None
    """On a server that asks for one to create games."""


# Where `RoomInfo.resolver`


class EndDay(Input, frozen=True, tag="end-day"):
    """Enter the day's result: the seat that the thread has voted out, or `None` for nobody."""

    step: int
    seat: int | None


class Proceed(Input, frozen=True, tag="proceed"):
    """End the step with the answers that are in, and go on to the next that needs any."""

    step: int


class InvitePlayer(Input, frozen=True, tag="invite-player"):
    """Get an invitation with which a seat's player can send their own actions."""

    seat: int


Request = (
    ActRequest
    | PassRequest
    | WithdrawRequest
    | Say
    | Whisper
    | WriteWill
    | DeclareRequest
    | WriteNotes
    | MarkRead
    | Rename
    | TakePart
    | Leave
    | MoveSeat
    | Subscribe
    | Unsubscribe
    | VoteSetup
    | VoteStart
    | ChooseSetup
    | RestoreSetup
    | Customize
    | SetRole
    | SetOptions
    | AddBots
    | SetBots
    | Arrange
    | Start
    | Configure
    | SetWebhook
    | Pause
    | Resume
    | Extend
    | CloseStep
    | Remind
    | Dismiss
    | Mute
    | Replace
    | Admit
    | Appoint
    | Rewind
    | EditRequest
    | OverruleRequest
    | FoulRequest
    | AwardRequest
    | PlayAgain
    | SeatNames
    | DealByHand
    | Narrate
    | Undo
    | EndDay
    | Proceed
    | InvitePlayer
)
