"""The table: a game as its rules see it, with every secret."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, TypeVar

from duskmoot.engine.base.chance import Dice, Luck
from duskmoot.engine.base.errors import RunawayError
from duskmoot.engine.messages.events import Event, Fact
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.model.definitions import Charter
from duskmoot.engine.model.parts import Trait
from duskmoot.engine.model.state import Action, Mark, Memory, Seat, State
from duskmoot.engine.model.steps import Step, Wait

if TYPE_CHECKING:
    from duskmoot.engine.model.hooks import Hooks
    from duskmoot.engine.model.rules import Rules

MAX_WORK_PER_COMMAND = 20_000

_M = TypeVar("_M", bound=Memory)
_Tr = TypeVar("_Tr", bound=Trait)


class Table:
    def __init__(self, rules: Rules, state: State, luck: Luck) -> None:
        self.rules = rules
        self.flow: Hooks = rules.flow
        self.charter: Charter = rules.charter
        self.options = rules.charter.options
        self.state: State = state
        self.seats: list[Seat] = state.seats
        self.roster = rules.roster(state.cast)
        self.luck = luck
        self.events: list[Event] = []
        self.work = 0
        """What the present command has cost so far."""
        self.depth = 0
        """How many reactions are under way, one inside another."""
        self._memories: dict[type[Memory], Any] = {}
        self.recount()

    # Players

    def recount(self) -> None:
        """Bring `living` and `living_ids` up to date after a death or a return."""
        self.living: list[Seat] = [seat for seat in self.seats if seat.death is None]
        self.living_ids: tuple[int, ...] = tuple([seat.id for seat in self.living])

    def others(self, seat: int) -> tuple[int, ...]:
        """The living but one."""
        living = self.living_ids
        if seat not in living:
            return living
        at = living.index(seat)
        return living[:at] + living[at + 1 :]

    def holds(self, condition: str | None, seat: Seat, actor: Seat | None = None) -> bool:
        """Whether a player meets a condition. No condition is always met."""
        if condition is None:
            return True
        return self.rules.holds[condition](self, seat, seat if actor is None else actor)

    def allows(self, setting: bool | str, seat: Seat) -> bool:
        """For a setting that is a flag, or else a condition on the player."""
        return setting if isinstance(setting, bool) else self.holds(setting, seat)

    def where(self, condition: str, actor: Seat | None = None) -> list[Seat]:
        """The living who meet a condition, in seat order."""
        return [self.seats[seat] for seat in self.ids_where(condition, actor)]

    def ids_where(self, condition: str, actor: Seat | None = None) -> tuple[int, ...]:
        return self.rules.among[condition](self, self.living, actor)

    def amount(self, amount: int | str) -> int:
        """A number, or what a measure such as `majority` comes to now."""
        return (
            amount if isinstance(amount, int) else self.rules.measure(amount)(self, self.seats[0])
        )

    def members(self, group: str) -> tuple[int, ...]:
        seats = self.living
        if self.charter.groups[group].dead:
            seats = [seat for seat in self.seats if seat.death is not None]
        return tuple([seat.id for seat in seats if group in seat.groups])

    def fellows(self, group: str, seat: Seat) -> tuple[int, ...]:
        """The members whom one of them knows of: all, or those who share a circle."""
        members, own = self.members(group), seat.circles.get(group)
        if own is None:
            return members
        return tuple([m for m in members if {*own} & {*self.seats[m].circles.get(group, ())}])

    def neighbours(self, seat: int) -> tuple[int, ...]:
        """The nearest living player on each side: the one before, then the one after."""
        circle = self.flow.circle(self)
        at = circle.index(seat)
        around = [other for other in circle[at + 1 :] + circle[:at] if self.seats[other].alive]
        return (around[-1], around[0]) if around else ()

    def doomed(self, seat: int) -> bool:
        """Whether a kill of this player is waiting in the queue."""
        return any(kill.target == seat for kill in self.state.kills)

    def team_attacks(self) -> list[Action]:
        """The harm that teams have decided on tonight, and that is still to be resolved."""
        return [
            action
            for action in self.state.actions
            if action.pending
            and action.ability.team is not None
            and any(effect.purpose() == "harm" for effect in action.ability.effects)
        ]

    def in_cast(self, condition: str) -> bool:
        """Whether, for all the table knows, a role that meets the condition was dealt."""
        return any(role in self.state.cast for role in self.rules.roles_where(condition))

    # Marks

    def traits(self, seat: Seat, kind: type[_Tr]) -> tuple[tuple[_Tr, Mark], ...]:
        """The player's traits of one kind that are in force, by rank."""
        found: tuple[tuple[Any, Mark], ...] = ()
        for mark in seat.marks:
            if kind in mark.trait.__kinds__ and mark.starts <= self.state.tick:
                found += ((mark.trait, mark),)
        return tuple(sorted(found, key=_rank)) if found and len(found) > 1 else found

    def bearers(self, kind: type[Trait]) -> Iterator[Seat]:
        """The living who have a trait of one kind in force when their turn comes."""
        for seat in self.living:
            for mark in seat.marks:
                if kind in mark.trait.__kinds__ and mark.starts <= self.state.tick:
                    yield seat
                    break

    def mark(self, seat: Seat, label: str) -> Mark | None:
        """The player's first mark of this name that is in force."""
        for mark in seat.marks:
            if (mark.trait.name or mark.trait.tag) == label and mark.starts <= self.state.tick:
                return mark
        return None

    # Time

    @property
    def phase(self) -> Phase:
        return self.state.phase

    @property
    def quiet_phases(self) -> int:
        """How many whole phases have passed since the last death."""
        return max(0, self.state.tick - self.state.stirred - 1)

    def count_work(self, amount: int = 1) -> None:
        """Count a step or an effect, so that no definition can make one command endless."""
        self.work += amount
        if self.work > MAX_WORK_PER_COMMAND:
            raise RunawayError

    def next(self, *steps: Step) -> None:
        """Put steps, in this order, ahead of all that is queued."""
        self.state.queue[:0] = steps

    def close(self, wait: Wait) -> None:
        """End a wait now, as its deadline would."""
        self.drop(wait)
        wait.close(self)

    def drop(self, wait: Wait) -> None:
        """End a wait now, with none of its consequences."""
        queue = self.state.queue
        for place, step in enumerate(queue):
            if step is wait:
                del queue[place]
                return

    # Options, memory and chance

    def number(self, option: str) -> int:
        return int(self.options[option])

    def memory(self, kind: type[_M]) -> _M:
        """The game's one record of this kind, made at its first use."""
        memory: _M | None = self._memories.get(kind)
        if memory is None:
            stored = self.state.memories
            memory = next((each for each in stored if isinstance(each, kind)), None)
            if memory is None:
                stored.append(memory := kind())
            self._memories[kind] = memory
        return memory

    def forget(self, kind: type[Memory]) -> None:
        self.state.memories.remove(self.memory(kind))
        self._memories.clear()

    def dice(self, purpose: str, seat: int | None = None) -> Dice:
        """Fresh dice, which depend only on the seed, the phase, the purpose and the seat."""
        state, key = self.state, f"{purpose}:{seat}"
        state.draws[key] = nth = state.draws.get(key, 0) + 1
        return self.luck.dice(state.seed, state.tick, purpose, seat, nth)

    # Events

    def announce(self, fact: Fact) -> None:
        self.events.append(Event(fact, self.state.phase, None))

    def tell(self, seats: int | Iterable[int], fact: Fact, *, sealed: bool = False) -> None:
        audience = (seats,) if isinstance(seats, int) else tuple(seats)
        self.events.append(Event(fact, self.state.phase, audience, sealed))

    def record(self, fact: Fact) -> None:
        """Keep a fact for explanations and the end of the game, telling no player."""
        self.events.append(Event(fact, self.state.phase, ()))


def _rank(found: tuple[Trait, Mark]) -> int:
    return found[0].rank
