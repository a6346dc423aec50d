"""Seeing the night's visits, hiding them, and dying of them."""

from typing import Annotated, Literal, get_args

from duskmoot.abilities.inspect import Inspection
from duskmoot.engine.base.text import KillKind, Named, SeatCondition, SeatId, Text
from duskmoot.engine.mechanics.deaths import doom
from duskmoot.engine.mechanics.resolution import set_out
from duskmoot.engine.mechanics.visits import Visit, visits_made
from duskmoot.engine.messages.causes import Cause
from duskmoot.engine.messages.clues import Visits
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.model.definitions import Ability
from duskmoot.engine.model.parts import ActionKind, Stealth, Venture
from duskmoot.engine.model.state import Action, Kill, Seat
from duskmoot.engine.model.table import Table

KindId = Annotated[str, Named("action")]


class Tracked(Fact, tag="tracked"):
    seat: SeatId
    visited: tuple[SeatId, ...]
    """In seat order. It is empty for a player who went nowhere."""

    def clue(self) -> Visits:
        return Visits((self.seat,), self.visited)


class Watched(Fact, tag="watched"):
    seat: SeatId
    visitors: tuple[SeatId, ...]

    def clue(self) -> Visits:
        return Visits(self.visitors, (self.seat,))


class Followed(Fact, tag="followed"):
    seat: SeatId
    kinds: tuple[KindId, ...]
    """Of the actions that the player took."""


class Overlooked(Fact, tag="overlooked"):
    seat: SeatId
    kinds: tuple[KindId, ...]
    """Of the actions that were taken on the player."""


class MotionSensed(Fact, tag="motion-sensed"):
    seat: SeatId
    motion: bool


class Unseen(Stealth, tag="unseen"):
    """Nobody who tracks, watches or senses motion sees the holder's visits."""

    intent = "help"
    blurb = "trait-unseen"

    kinds: tuple[ActionKind, ...] | None = None
    """The kinds of action that it hides. By default, all."""

    def covers(self, ability: Ability) -> bool:
        return self.kinds is None or not ability.kinds.isdisjoint(self.kinds)


class Frail(Venture, tag="frail"):
    """The holder dies on visiting a player who meets `of`, and nothing saves them."""

    blurb = "trait-risks-life"

    of: SeatCondition = "hostile-side"
    kind: KillKind = "attack"

    def visited(self, table: Table, action: Action, host: Seat) -> None:
        actor = table.seats[action.actor]
        if table.holds(self.of, host, actor) and actor.alive:
            doom(table, Kill(actor.id, self.kind, Cause(self.tag, action.deed, host.id)))


class Sighting(Inspection, tag="sighting", kw_only=True):
    """Sees the visits of the whole night but its own, so it resolves after the blocks."""

    stage = "late"
    sees_visits = True

    def visits(self, table: Table, action: Action) -> list[Visit]:
        for other in table.state.actions:
            if other.pending:
                set_out(table, other)
        coming = [Visit.of(table, a) for a in table.state.actions if a.pending]
        return [
            visit
            for visit in (*visits_made(table), *coming)
            if visit.action != action.id and (self.piercing or not visit.hidden)
        ]


def _kinds(visits: list[Visit]) -> tuple[str, ...]:
    return tuple(kind for kind in get_args(ActionKind) if any(kind in v.kinds for v in visits))


class Track(Sighting, tag="track"):
    """Says whom the target visited tonight, or what kinds of action they took."""

    shows: Literal["players", "kinds"] = "players"

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        made = [visit for visit in self.visits(table, action) if visit.actor == target.id]
        hosts = tuple(sorted({host for visit in made for host in visit.hosts}))
        named, by_kind = self.named(table, action, target.id), self.shows == "kinds"
        fact = Followed(named, _kinds(made)) if by_kind else Tracked(named, hosts)
        table.tell(self.audience(table, action), fact)

    def summary(self) -> Text:
        return Text("trait-tracks")


class Watch(Sighting, tag="watch"):
    """Says who visited the target tonight, or what kinds of action were taken on them."""

    shows: Literal["players", "kinds"] = "players"

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        paid = [visit for visit in self.visits(table, action) if target.id in visit.hosts]
        visitors = tuple(sorted({visit.actor for visit in paid}))
        named, by_kind = self.named(table, action, target.id), self.shows == "kinds"
        fact = Overlooked(named, _kinds(paid)) if by_kind else Watched(named, visitors)
        table.tell(self.audience(table, action), fact)

    def summary(self) -> Text:
        return Text("trait-watches")


class SenseMotion(Sighting, tag="sense-motion"):
    """Says whether the target visited anybody tonight or was visited, but not which."""

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        motion = any(target.id in (v.actor, *v.hosts) for v in self.visits(table, action))
        table.tell(
            self.audience(table, action), MotionSensed(self.named(table, action, target.id), motion)
        )
