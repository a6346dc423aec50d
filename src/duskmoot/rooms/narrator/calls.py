"""Who is called during a step, and who wakes.

The table hears every call, so the calls follow from public facts alone. Dead and spent roles are
called like any other.
"""

from collections.abc import Iterator, Sequence

from duskmoot.abilities.inspect import Inspection
from duskmoot.abilities.interrupt import DrawAttack
from duskmoot.abilities.notify import Reveal
from duskmoot.abilities.protect import Protect
from duskmoot.definitions.reference import Waking, learns, night_order, night_windows
from duskmoot.engine.base.chance import Luck
from duskmoot.engine.game import Game
from duskmoot.engine.messages.facts import GroupMet
from duskmoot.engine.model.conditions import names_in, parse
from duskmoot.engine.model.definitions import Ability, Group
from duskmoot.engine.model.parts import Equipment
from duskmoot.engine.model.state import Seat
from duskmoot.engine.model.steps import Wait
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.actions import Acting, Actions
from duskmoot.engine.procedure.night import Moment
from duskmoot.rooms.narrator.place import Call, Place

_CALENDAR = frozenset({"day", "night", "even", "odd", "number", "players"})
"""The names in conditions that anybody can answer for themself."""


def table_of(game: Game) -> Table:
    """For reading only."""
    return Table(game.rules, game.state, Luck())


def is_played_blind(game: Game, wait: Wait) -> bool:
    """Whether the table shuts its eyes: at night, and in a pause that is held for a secret role."""
    if game.phase.kind == "night":
        return True
    paused = not (wait.main or wait.counts_ballots) and wait.speaker() is None
    return paused and bool(calls_during(game, wait))


def calls_during(game: Game, wait: Wait, earlier: Sequence[Call] = ()) -> list[Call]:
    """`earlier` are the calls of the night's steps before this one."""
    table = table_of(game)
    order = _order(game)
    offered = _asked_during(game, wait, earlier)
    calls: list[Call] = []
    for at, waking in enumerate(order):
        if not offered[at]:
            if _meets(game, wait, waking, earlier):
                calls.append(Call(waking.group, meets=True))
                continue
            if _on_offer(table, waking, wait.windows) or not _is_due(game, wait, waking, earlier):
                continue
        later = [ability for abilities in offered[at + 1 :] for ability in abilities]
        checks = filter(is_answered_later, offered[at])
        waits = any(_may_change(table, other, check) for check in checks for other in later)
        calls += _each_holder(game, waking, waits)
    return calls


def asked_elsewhere(game: Game, wait: Wait, earlier: Sequence[Call]) -> list[str]:
    table = table_of(game)
    offered = {a.name for waking in _order(game) for a in _on_offer(table, waking, wait.windows)}
    asked = {a.name for abilities in _asked_during(game, wait, earlier) for a in abilities}
    return sorted(offered - asked)


def _asked_during(game: Game, wait: Wait, earlier: Sequence[Call]) -> list[list[Ability]]:
    """For each of `_order`. What two steps offer is asked once, where it keeps to that order."""
    table, asked = table_of(game), []
    before, after = _other_windows(game, wait)
    overtaken = False
    for waking in _order(game):
        here = _on_offer(table, waking, wait.windows)
        if _was_called(waking, earlier):
            here = [ability for ability in here if before.isdisjoint(ability.windows)]
        if overtaken and not any(after.isdisjoint(ability.windows) for ability in here):
            here = []
        if not wait.main:
            here = [ability for ability in here if not _can_wait_for_day(game, ability)]
        overtaken |= not here and bool(_on_offer(table, waking, tuple(after - {*wait.windows})))
        asked.append(here)
    return asked


def _other_windows(game: Game, wait: Wait) -> tuple[set[str], set[str]]:
    """Those of the night's steps that have been, and of those that are sure to come."""
    table = table_of(game)
    after = {window for step in _steps_ahead(game) for window in step.window}
    return night_windows(table.charter) - after - {*wait.windows}, after


def _steps_ahead(game: Game) -> list[Actions]:
    table = table_of(game)
    steps = (step for step in game.state.queue if isinstance(step, Actions))
    return [step for step in steps if step.applies(table) and Acting(step).opens(table)]


def count_ahead(game: Game, earlier: Sequence[Call]) -> int:
    """How many more calls the night's later steps will make."""
    table = table_of(game)
    windows = tuple(window for step in _steps_ahead(game) for window in step.window)
    waiting = (waking for waking in _order(game) if not _was_called(waking, earlier))
    due = (
        waking
        for waking in waiting
        if any(not _can_wait_for_day(game, each) for each in _on_offer(table, waking, windows))
    )
    return sum(len([*_each_holder(game, waking)]) for waking in due)


def _was_called(waking: Waking, earlier: Sequence[Call]) -> bool:
    return any((call.group, call.role) == (waking.group, waking.role) for call in earlier)


def _can_wait_for_day(game: Game, ability: Ability) -> bool:
    """A move that everybody is told of needs no waking, if it can be made with open eyes."""
    at_night = night_windows(game.rules.charter)
    return ability.public and bool(at_night) and not at_night.issuperset(ability.windows)


def _meets(game: Game, wait: Wait, waking: Waking, earlier: Sequence[Call]) -> bool:
    """In a night that is held for nothing else, those who may talk are woken to do so."""
    if waking.group is None or game.phase.kind != "night" or wait.main or earlier:
        return False
    table, group = table_of(game), game.rules.charter.groups[waking.group]
    may_talk = "night" in group.chat and table.holds(group.chat_if, table.seats[0])
    return may_talk and isinstance(wait, Acting) and not _steps_ahead(game)


def calls_by_day(game: Game) -> list[Call]:
    """Nobody can use a secret power while the table looks on, so each is called once a day."""
    table = table_of(game)
    return [
        call
        for waking in _order(game)
        if any(is_called_by_day(table, ability) for ability in _all_abilities(table, waking))
        for call in _each_holder(game, waking)
    ]


def is_called_by_day(table: Table, ability: Ability) -> bool:
    shows_user = not ability.inputs and any(isinstance(e, Reveal) for e in ability.effects)
    # A choice that stands from one phase to the next is made at night, once there has been one.
    made_at_night = "night" in ability.windows and ability.timing == "standing"
    return (
        "day" in ability.windows
        and not (ability.public or ability.reveals or shows_user)
        and not (made_at_night and table.state.tick > 1)
        and not _is_out_of_season(table, ability)
    )


def second_round(game: Game, wait: Wait, calls: list[Call]) -> list[Call]:
    """Those who get their answers only once the night has been resolved."""
    again = [Call(call.group, call.role, call.nth) for call in calls if call.waits]
    if wait.main and game.phase.number > 0:
        table, late = table_of(game), _late_moments(game)
        for waking in _order(game):
            if any(map(learns, _on_offer(table, waking, late))):
                again += [call for call in _each_holder(game, waking) if call not in again]
    return again


def awake_for(game: Game, place: Place, call: Call) -> tuple[int, ...]:
    if call.seat is not None:
        return (call.seat,)
    if call.role is not None and place.woken and place.awake:
        return place.awake
    # Those who fell tonight do not know it yet.
    present = [seat for seat in game.state.seats if seat.id in game.living or game.prompts(seat.id)]
    if call.group is not None:
        members = {*table_of(game).members(call.group), *_moving_on(game, place, call.group)}
        return tuple(sorted(members))
    holders = tuple(seat.id for seat in present if call.role in _roles_on_card(seat))
    nth = call.nth or 0
    return holders[nth : nth + 1]


def is_answered_later(ability: Ability) -> bool:
    """Whether it is a check that the engine answers only when the choices are resolved."""
    return learns(ability) and not ability.immediate and ability.timing != "standing"


def _order(game: Game) -> list[Waking]:
    state = game.state
    dealt = None if state.cast_is_secret else {seat.assignment or "" for seat in state.seats}
    order = night_order(game.rules, state.cast, dealt)
    placed = {waking.role for waking in order}
    others = (role for role in dict.fromkeys(state.cast) if role not in placed)
    order += [Waking.of_role(role) for role in others]
    if len(game.living) < len(state.seats):
        return order
    return [w for w in order if w.group is None or not game.rules.charter.groups[w.group].dead]


def _abilities(table: Table, waking: Waking) -> tuple[Ability, ...]:
    charter = table.charter
    holder = charter.roles[waking.role] if waking.role else charter.groups[waking.group or ""]
    return holder.abilities


def _all_abilities(table: Table, waking: Waking) -> list[Ability]:
    """With those of the equipment that a role starts with."""
    passives = table.charter.roles[waking.role].passives if waking.role else ()
    equipment = (trait.ability_given() for trait in passives if isinstance(trait, Equipment))
    return [*_abilities(table, waking), *equipment]


def _on_offer(table: Table, waking: Waking, windows: tuple[str, ...]) -> list[Ability]:
    """The secret abilities that, for all the table knows, could be used in these windows."""
    return [
        ability
        for ability in _abilities(table, waking)
        if set(ability.windows) & set(windows)
        and (table.phase.kind == "night" or not ability.public)
        and not _is_out_of_season(table, ability)
    ]


def _is_out_of_season(table: Table, ability: Ability) -> bool:
    if ability.requires is None or not _CALENDAR.issuperset(names_in(parse(ability.requires))):
        return False
    return not table.holds(ability.requires, table.seats[0])


def _is_due(game: Game, wait: Wait, waking: Waking, earlier: Sequence[Call]) -> bool:
    """Whether somebody is called although the step offers them no ability."""
    table = table_of(game)
    if game.phase.kind != "night":
        return False
    if waking.group is not None:
        group = table.charter.groups[waking.group]
        return wait.main and bool(group.abilities or group.chat or _may_gather(game, wait, group))
    placed, abilities = waking.role in table.charter.waking, _abilities(table, waking)
    if not wait.main:
        # A role with a place in the night and no ability is one that the later step consults.
        return placed and not abilities and bool(wait.windows)
    if game.phase.number == 0 or _was_called(waking, earlier):
        return False
    moments = {window for ability in abilities for window in ability.windows}
    passed = (
        moments - {"day", *_late_moments(game), *_other_windows(game, wait)[1]}
        if placed
        else {"dusk"}
    )
    if game.phase.number > 1:
        passed.discard("start")
    return any(map(learns, _on_offer(table, waking, tuple(passed))))


def _may_gather(game: Game, wait: Wait, group: Group) -> bool:
    """A group that neither acts nor talks is woken only when it could have new members."""
    if group.gathered_by is None:
        return game.state.tick <= 2
    table, roles = table_of(game), game.rules.roles_where(group.gathered_by)
    windows = (*wait.windows, *_other_windows(game, wait)[0])
    return any(_on_offer(table, Waking.of_role(role), windows) for role in roles)


def _late_moments(game: Game) -> tuple[str, ...]:
    return ("dawn", *(step.name for step in game.state.queue if isinstance(step, Moment)))


def _may_change(table: Table, other: Ability, check: Ability) -> bool:
    """Whether a choice could take effect before a check does, and do more than shield or look."""
    if any(effect.sees_visits for effect in check.effects):
        return True
    effects = [e for e in other.effects if not isinstance(e, Protect | Inspection | DrawAttack)]
    if any(effect.purpose() == "learn" for effect in effects):
        # It learns by some means of its own, such as trying out another's power.
        return True
    stages = table.charter.stages
    if not effects or other.resolves_in not in stages or check.resolves_in not in stages:
        return False
    return other.immediate or stages.index(other.resolves_in) < stages.index(check.resolves_in)


def _each_holder(game: Game, waking: Waking, waits: bool = False) -> Iterator[Call]:
    """Holders of one role need not know each other, so each has a call of their own."""
    state, role = game.state, waking.role or ""
    most = (state.bounds or {}).get(role, (0, 1))[1] if state.cast_is_secret else 0
    copies = most or state.cast.count(role)
    for nth in range(copies) if copies > 1 else [None]:
        yield Call(waking.group, waking.role, nth, waits=waits)


def _roles_on_card(seat: Seat) -> tuple[str | None, ...]:
    card = seat.knows.get(seat.id)
    return (card.role, *card.secondary) if card else (seat.role,)


def _moving_on(game: Game, place: Place, group: str) -> set[int]:
    """Those who have gone from this group to another, and have yet to hear of it."""
    former: set[int] = set()
    moving: set[int] = set()
    for event in game.events:
        if not isinstance(event.fact, GroupMet):
            continue
        if event.fact.group == group:
            former.update(event.audience or ())
        else:
            unheard = (secret for secret in place.owed if secret.text == event.fact.text())
            moving.update(seat for secret in unheard for seat in secret.seats if seat in former)
    return moving.intersection(game.living)
