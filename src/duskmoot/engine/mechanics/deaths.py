"""The one queue that every death goes through.

A kill meets the target's defences as it is struck, and waits in the queue if none stops it. All
waiting kills take effect before the next trigger fires, and triggers fire in the order of the
deaths, so each death happens once and fires its triggers once.
"""

from duskmoot.engine.base.errors import RunawayError
from duskmoot.engine.base.text import SeatName, Text
from duskmoot.engine.mechanics.ability_prompts import (
    abilities_of,
    prompt_for,
    random_choices,
    usable,
)
from duskmoot.engine.mechanics.ballots import strike_from_polls
from duskmoot.engine.mechanics.knowledge import learn
from duskmoot.engine.mechanics.marks import remove_marks, spend_charge
from duskmoot.engine.mechanics.resolution import attempt, perform
from duskmoot.engine.mechanics.wins import CHECK_WIN
from duskmoot.engine.messages.causes import Cause
from duskmoot.engine.messages.commands import Choice
from duskmoot.engine.messages.facts import (
    DefenceVoided,
    Died,
    Killed,
    NobodyDied,
    Returned,
    Survived,
)
from duskmoot.engine.messages.prompts import Prompt
from duskmoot.engine.model.definitions import DEATH, Ability
from duskmoot.engine.model.parts import DeathWatch, Exposure, Trait
from duskmoot.engine.model.state import Death, Kill, Mark, Memory, Seat
from duskmoot.engine.model.steps import PhaseStep, Step, Wait
from duskmoot.engine.model.table import Table

MAX_RETURNS_IN_PHASE = 50


def strike(table: Table, kill: Kill) -> bool:
    """Test a kill against its target's defences, and say whether it was queued."""
    target = table.seats[kill.target]
    if target.death is not None:
        return False
    for defence, mark in table.flow.defences(table, kill):
        if any(trait.voids(target, mark) for trait, _ in table.traits(target, Exposure)):
            if mark.deed is not None:
                table.record(DefenceVoided(target.id, mark.deed))
        elif defence.stops(table, mark, kill):
            table.record(Survived(target.id, kill.kind, kill.cause, mark.cause(target.id)))
            spend_charge(target, mark)
            defence.stopped(table, mark, kill)
            table.flow.survived(table, kill, mark)
            return False
    doom(table, kill)
    return True


def doom(table: Table, kill: Kill) -> None:
    """Queue a kill that nothing can stop."""
    table.state.kills.append(kill)


def reprieve(table: Table, seat: int, cause: Cause) -> bool:
    """Take a player's waiting kills out of the queue, and say whether there were any."""
    undone = [kill for kill in table.state.kills if kill.target == seat]
    table.state.kills = [kill for kill in table.state.kills if kill.target != seat]
    for kill in undone:
        table.record(Survived(seat, kill.kind, kill.cause, cause))
    return bool(undone)


class Returns(Memory, tag="returns"):
    """Who has come back in one phase, and how often."""

    tick: int = 0
    times: dict[int, int] = {}  # noqa: RUF012 (msgspec copies it)


def revive(table: Table, seat: Seat) -> None:
    # Each death may make the table wait, so no limit on one command would end such a loop.
    returns = table.memory(Returns)
    if returns.tick != table.state.tick:
        returns.tick, returns.times = table.state.tick, {}
    returns.times[seat.id] = returns.times.get(seat.id, 0) + 1
    if returns.times[seat.id] > MAX_RETURNS_IN_PHASE:
        raise RunawayError
    seat.death = None
    table.recount()
    table.announce(Returned(seat.id))


class Deaths(PhaseStep, tag="deaths"):
    """Waiting kills take effect, and so does all that they set off."""

    quietly: bool = False
    """The news is held for `announce-deaths` or `dawn`."""

    def run(self, table: Table) -> None:
        take_kills(table, quietly=self.quietly)
        if table.state.triggers:
            table.next(table.state.triggers.pop(0), Deaths(self.quietly))
            if table.charter.death.wins_first and not self.quietly:
                table.next(CHECK_WIN)

    def unskippable(self) -> list[Step]:
        return [self]


DEATHS = Deaths()


def take_kills(table: Table, *, quietly: bool = False) -> None:
    """Let every waiting kill take effect, leaving the triggers to `Deaths`."""
    while table.state.kills:
        put_out(table, table.state.kills.pop(0), quietly=quietly)


def put_out(table: Table, kill: Kill, *, quietly: bool = False) -> None:
    """Let one kill take effect. A second kill of the same player only goes on record."""
    seat = table.seats[kill.target]
    table.record(Killed(seat.id, kill.kind, kill.cause))
    if seat.death is not None:
        return
    _die(table, seat, kill)
    if quietly:
        table.state.unannounced.append(seat.id)
    else:
        announce_death(table, seat)
    table.flow.died(table, seat, kill)


def _die(table: Table, seat: Seat, kill: Kill) -> None:
    state = table.state
    seat.death = Death(kill.kind, state.tick, kill.killer)
    state.stirred = state.tick
    table.recount()
    strike_from_polls(table, seat.id)
    if kill.triggers:
        state.triggers += table.flow.after_death(table, seat, _triggers(table, seat))
    if seat.marks:
        remove_marks(seat, _is_given_watch)
    for other in table.seats:
        if other.standing:
            other.standing = {a: c for a, c in other.standing.items() if seat.id not in c}


def _is_given_watch(mark: Mark) -> bool:
    return isinstance(mark.trait, DeathWatch) and mark.role is None


def _triggers(table: Table, seat: Seat) -> list[Step]:
    steps: list[Step] = []
    for ability in abilities_of(table, seat):
        if DEATH in ability.windows and usable(table, seat, ability):
            asks = LastAct if ability.inputs else PartingAct
            steps.append(asks(seat.id, ability))
        elif ability.stage == DEATH and ability.name in seat.standing:
            steps.append(PartingAct(seat.id, ability, seat.standing[ability.name]))
    for watch, mark in table.traits(seat, DeathWatch):
        steps.insert(0 if watch.at_once else len(steps), WatchFires(seat.id, mark))
    for trait, _ in table.traits(seat, Trait):
        if (last_act := trait.last_act()) is not None:
            steps.append(LastAct(seat.id, last_act, openly=True))
    return steps


class PartingAct(Step, tag="parting-act"):
    """An ability that goes off as its holder dies."""

    seat: int
    ability: Ability
    choices: tuple[Choice, ...] = ()

    def run(self, table: Table) -> None:
        perform(table, attempt(table, table.seats[self.seat], self.ability, self.choices))


class WatchFires(Step, tag="watch-fires"):
    seat: int
    mark: Mark

    def run(self, table: Table) -> None:
        watch = self.mark.trait
        if isinstance(watch, DeathWatch):
            watch.holder_died(table, table.seats[self.seat], self.mark, self.mark.cause(self.seat))


class LastAct(Wait, tag="last-act"):
    """A dying player's pick. It is public, because the whole table waits for it."""

    reaction = True

    seat: int
    ability: Ability
    openly: bool = False
    """Everybody knew that the player would have it."""

    def opens(self, table: Table) -> bool:
        return bool(self.prompts(table, table.seats[self.seat]))

    def title(self, table: Table) -> Text:
        return Text(
            "step-last-act",
            {"seat": SeatName(self.seat)},
            self.ability.name if self.openly else None,
        )

    def prompts(self, table: Table, seat: Seat) -> list[Prompt]:
        prompt = prompt_for(table, seat, self.ability) if seat.id == self.seat else None
        if prompt is None:
            return []
        ability = self.ability
        return [
            Prompt(
                ability.name,
                "ability",
                prompt.fields,
                can_pass=ability.optional,
                final=True,
                aliases=ability.aliases,
            )
        ]

    def answer(
        self, table: Table, seat: Seat, prompt: Prompt, choices: tuple[Choice, ...] | None
    ) -> None:
        table.drop(self)
        if choices is not None:
            table.next(PartingAct(seat.id, self.ability, choices))

    def close(self, table: Table) -> None:
        if self.ability.on_timeout == "lot":
            for prompt in self.prompts(table, table.seats[self.seat]):
                choices = random_choices(prompt, table.dice(self.ability.name, self.seat))
                table.next(PartingAct(self.seat, self.ability, choices))


class AnnounceDeaths(PhaseStep, tag="announce-deaths"):
    """Name those who died quietly, in seat order so that the order tells nothing."""

    def run(self, table: Table) -> None:
        dead, table.state.unannounced = sorted(table.state.unannounced), []
        if not dead:
            table.announce(NobodyDied())
        for seat in dead:
            announce_death(table, table.seats[seat])


def announce_death(table: Table, seat: Seat) -> None:
    disclosed = table.flow.disclosed(table, seat)
    if disclosed.role or disclosed.side:
        learn(table, seat, disclosed, None)
    table.announce(Died(seat.id, disclosed.role, disclosed.side))
