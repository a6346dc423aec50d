"""A game with a narrator and one device: what the narrator asks for, and is shown.

`GET /rooms/CODE/cue` gives the present `Cue`. Each `Narrate` is one tap, which `Undo` takes back.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from duskmoot.engine.base.text import Text
from duskmoot.engine.messages.commands import Choice
from duskmoot.engine.messages.prompts import Prompt
from duskmoot.engine.model.state import Hand
from duskmoot.protocol.settings import MAX_SEATS, Input, Key


class SeatNames(Input, frozen=True, tag="seat-names"):
    """Seat these players in place of any before, from a list as it was typed or pasted."""

    text: Annotated[str, Meta(max_length=10_000)]


class DealByHand(Input, frozen=True, tag="deal-by-hand"):
    """Start with the cards that the players have drawn, in seat order."""

    hands: Annotated[tuple[Hand, ...], Meta(max_length=MAX_SEATS)]
    undealt: Annotated[tuple[Key, ...], Meta(max_length=MAX_SEATS)] = ()
    """The cards that are left over. They need giving only if the setup leaves roles to chance."""


class Onward(Input, frozen=True, tag="onward"):
    """All that the cue says has been done. Whatever it still asks goes unanswered."""

    all_turns: bool = False
    """The speakers who were still to come have had their turns too."""


class Choose(Input, frozen=True, tag="choose"):
    """Answer one of an opening's prompts. Without `choices`, it is a pass."""

    seat: int
    ability: Key
    choices: Annotated[tuple[int | Key, ...], Meta(max_length=MAX_SEATS)] | None = None
    alone: bool = False
    """In a `blind` call, it is this player's own choice and not their team's."""


class RaiseHands(Input, frozen=True, tag="raise-hands"):
    """Exactly these voters are now for a motion."""

    choice: int | Key | None
    voters: Annotated[tuple[int, ...], Meta(max_length=MAX_SEATS)]


class SendOff(Input, frozen=True, tag="send-off"):
    """A player leaves the game."""

    seat: int


class Narrate(Input, frozen=True, tag="narrate"):
    """One tap of the narrator's."""

    cue: int
    """`Cue.number`. A tap that was meant for an earlier cue is refused."""
    tap: Onward | Choose | RaiseHands | SendOff


class Undo(Input, frozen=True, tag="undo"):
    """Take the narrator's last tap back."""

    cue: int


class Secret(Struct, frozen=True):
    """Something that only these players may learn."""

    seats: tuple[int, ...]
    text: Text


class Opening(Struct, frozen=True):
    """What one player may do. A team's prompt is answered once, by any of its members."""

    seat: int
    prompts: tuple[Prompt, ...]
    uses: dict[str, int]


class Motion(Struct, frozen=True):
    """Something that hands can be raised for: a player, a word, or with `None`, no one."""

    choice: Choice | None
    may_vote: tuple[int, ...]
    raised: tuple[int, ...]


class Cue(Struct, frozen=True):
    number: int
    kind: Literal["card", "hand-back", "call", "rounds", "floor"]
    """A player's `card`, the device's return, a `call` to wake, the silent `rounds` before the
    table wakes, or a step that is played on the open `floor`."""
    can_undo: bool
    eyes_closed: bool = False
    title: Text | None = None
    role: str | None = None
    """The role that is being called."""
    progress: tuple[int, int] | None = None
    """Which card or call this is, from 1, and how many there are."""
    say: tuple[Text, ...] = ()
    """To be read aloud, in order."""
    awake: tuple[int, ...] = ()
    by_touch: bool = False
    """Those who are `awake` are woken silently."""
    secrets: tuple[Secret, ...] = ()
    openings: tuple[Opening, ...] = ()
    motions: tuple[Motion, ...] = ()
    blind: bool = False
    """A team chooses with eyes closed. Each member who has yet to choose has an opening."""
    carried: bool = False
    """One member carries the team's action out. Each has an opening, and one of them chooses."""
    timed: bool = False
    """The call is a team's meeting, which lasts as long as its step."""
    answered: bool = False
    """One of the call's choices has been made, so going on declines only the rest."""


class Packet(Struct, frozen=True):
    """The cards that go to one player together, and how many players get the like."""

    hand: Hand
    copies: int


class DrawnCard(Struct, frozen=True):
    """A card that is drawn during play, such as a last move."""

    name: Text
    about: Text


class Deck(Struct, frozen=True):
    """The paper cards for one game."""

    packets: tuple[Packet, ...]
    drawn_in_play: tuple[DrawnCard, ...]
    undealt: int = 0
    """How many of the packets are left over once every player has one."""
