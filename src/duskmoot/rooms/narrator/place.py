"""Where the narrator is, and the taps that led there. This is stored with the room."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from duskmoot.engine.base.text import SeatName, Text, term
from duskmoot.engine.messages import facts
from duskmoot.engine.messages.commands import Command
from duskmoot.engine.messages.events import Event, Fact
from duskmoot.engine.model.definitions import Charter
from duskmoot.protocol.narration import Secret
from duskmoot.rooms.model.interventions import Intervention

DOCUMENT = "narration"

_UNSPOKEN = (
    facts.Chose,
    facts.Passed,
    facts.Withdrew,
    facts.Voted,
    facts.Dealt,
    facts.ClockAdjusted,
    Intervention,
)
_KNOWN_TO = {
    facts.RoleShown.tag: "seat",
    facts.GroupJoined.tag: "seats",
    facts.GroupMet.tag: "members",
}
"""The argument of a fact that names those to whom it is no secret."""


class Call(Struct, frozen=True, omit_defaults=True):
    """One waking: of a `group`, of a `role`, or silently of a `seat` that no call has reached."""

    group: str | None = None
    role: str | None = None
    nth: int | None = None
    """Which of the role's holders, where the table knows that there may be several."""
    seat: int | None = None
    waits: bool = False
    """Its answer could still change, so it is called again once the choices are resolved."""
    asks: bool = True
    """Otherwise the player is woken only to be shown a new card."""
    meets: bool = False
    """The step is this group's meeting."""


class Place(Struct, omit_defaults=True):
    stage: Literal["cards", "step", "waking"] = "step"
    """Cards are being shown, a step is being played, or the table is about to open its eyes."""
    card: int = 0
    clock: int = 0
    """That of the step to which `calls` and `asked` belong."""
    calls: list[Call] = []
    at: int = 0
    woken: bool = False
    """The present call has been said."""
    awake: tuple[int, ...] = ()
    """Those who have answered it. They stay awake even if that has changed their role."""
    asked: list[tuple[int, str]] = []
    called: list[Call] = []
    """The calls of the night's earlier steps."""
    elsewhere: list[str] = []
    """The abilities that this step offers too, but that are asked for in another."""
    second_round: list[Call] = []
    asleep_since: int | None = None
    """The tick at which the table closed its eyes."""
    lulled: bool = False
    """It has been told to."""
    last_seen: str | None = None
    """The document that holds the game as the table last saw it."""
    day_called: int | None = None
    """The tick of the last day whose secret powers have had their calls."""
    calls_ahead: bool = False
    """Today's are still to come, once the news has been read out."""
    by_day: bool = False
    """The present calls are those. Their step goes on once the table has woken."""
    parting: Text | None = None
    """The line that ends the cue before. A choice moves on at once, so the next cue has it."""
    news: list[Text] = []
    """What has not been read out yet."""
    owed: list[Secret] = []
    foretold: list[Secret] = []
    """Answers that were given ahead of their events."""

    @property
    def call(self) -> Call | None:
        return self.calls[self.at] if self.at < len(self.calls) else None

    def note(self, events: Iterable[Event], charter: Charter) -> None:
        for event in events:
            if not is_spoken(event, charter):
                continue
            if event.audience is None:
                self.news.append(_read_aloud(event.fact))
            elif (secret := Secret(event.audience, event.fact.text())) in self.foretold:
                self.foretold.remove(secret)
            else:
                self.owed.append(secret)

    def owed_to(self, seats: tuple[int, ...]) -> list[Secret]:
        """What may be shown while all these players are looking."""
        fitting = (secret for secret in self.owed if _is_open_to(secret, seats))
        return [Secret(seats, secret.text) for secret in fitting]

    def settle_with(self, seats: tuple[int, ...]) -> None:
        """Those players have seen what `owed_to` gives."""
        left = (
            Secret(tuple(s for s in secret.seats if s not in seats), secret.text)
            if _is_open_to(secret, seats)
            else secret
            for secret in self.owed
        )
        self.owed = [secret for secret in left if secret.seats]


class Tap(Struct, frozen=True, array_like=True):
    before: Place
    moves: list[tuple[int, Command]]
    """Each with the tick at which it was made."""


class Narration(Struct, frozen=True):
    place: Place
    taps: tuple[Tap, ...] = ()
    number: int = 0
    """It rises with every change, an undo included."""


def _read_aloud(fact: Fact) -> Text:
    if not isinstance(fact, facts.CastAnnounced):
        return fact.text()
    counts = ((term("role", role), count) for role, count in Counter(fact.roles).items())
    roles = tuple(
        Text("narrate-several", {"role": role, "count": count}) if count > 1 else role
        for role, count in counts
    )
    return Text(fact.tag, {"roles": roles})


def _is_open_to(secret: Secret, seats: tuple[int, ...]) -> bool:
    """A team can be shown news together, although a member whom it names is not owed it."""
    text = secret.text
    named = text.args.get(_KNOWN_TO.get(text.key, ""), ())
    subjects = named if isinstance(named, tuple) else (named,)
    outsiders = [seat for seat in seats if seat not in secret.seats]
    return len(outsiders) < len(seats) and all(SeatName(seat) in subjects for seat in outsiders)


def is_spoken(event: Event, charter: Charter) -> bool:
    """Whether it tells anybody anything that they did not just say or see."""
    fact = event.fact
    if isinstance(fact, facts.GroupMet | facts.GroupJoined | facts.GroupLeft):
        return not charter.groups[fact.group].dead
    return event.audience != () and not isinstance(fact, _UNSPOKEN)
