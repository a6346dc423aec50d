"""Which abilities a player has, and the prompts that they become."""

from collections.abc import Container, Iterator

from duskmoot.engine.base.chance import Dice
from duskmoot.engine.messages.commands import Choice
from duskmoot.engine.messages.prompts import Field, Prompt, PromptKind
from duskmoot.engine.model.definitions import Ability, Input
from duskmoot.engine.model.parts import Equipment, Hindrance
from duskmoot.engine.model.rules import within
from duskmoot.engine.model.state import Seat
from duskmoot.engine.model.steps import Wait
from duskmoot.engine.model.table import Table


def abilities_of(
    table: Table, seat: Seat, windows: tuple[str, ...] | None = None
) -> tuple[Ability, ...]:
    """From the player's groups, roles and equipment: all, or those of some windows."""
    kit, secondary, groups = table.rules.kit, tuple(seat.secondary), tuple(seat.groups)
    if seat.marks and (equipment := table.traits(seat, Equipment)):
        given = [trait.ability_given() for trait, _ in equipment]
        return within((*kit(seat.role, secondary, groups, None), *given), windows)
    return kit(seat.role, secondary, groups, windows)


def holders(
    table: Table, windows: tuple[str, ...], also: Container[int] = ()
) -> Iterator[tuple[Seat, tuple[Ability, ...]]]:
    """In seat order, all who may have abilities for some windows, with those, and `also` others.

    Each seat is looked at only when its turn comes, so it counts what earlier ones have done.
    """
    if not windows:
        yield from [(seat, ()) for seat in table.seats if seat.id in also]
        return
    of_the_living, of_the_dead = table.rules.givers(windows)
    for seat in table.seats:
        roles, groups = of_the_living if seat.death is None else of_the_dead
        if (
            seat.role in roles
            or (groups and not groups.isdisjoint(seat.groups))
            or (seat.secondary and not roles.isdisjoint(seat.secondary))
            or (seat.marks and table.traits(seat, Equipment))
        ):
            yield seat, abilities_of(table, seat, windows)
        elif seat.id in also:
            yield seat, ()


def uses_left(seat: Seat, ability: Ability) -> int | None:
    return None if ability.uses is None else ability.uses - seat.spent.get(ability.name, 0)


def usable(table: Table, seat: Seat, ability: Ability) -> bool:
    """Whether the player has a use left and meets the ability's requirements, alive or not."""
    if ability.uses is not None and uses_left(seat, ability) == 0:
        return False
    if ability.requires is not None and not table.holds(ability.requires, seat):
        return False
    if not ability.consecutive and _acted_last_cycle(table, seat):
        return False
    for trait, _ in table.traits(seat, Hindrance) if seat.marks else ():
        if trait.openly and trait.prevents(table, seat, ability):
            return False
    return True


def _acted_last_cycle(table: Table, seat: Seat) -> bool:
    uses = (seat.last_use.get(a.name) for a in abilities_of(table, seat) if not a.consecutive)
    return any(use is not None and 0 < table.state.tick - use.tick <= 2 for use in uses)


def carrier(votes: dict[int, tuple[int, ...]]) -> int | None:
    """In a team whose action is `carried`: whose order, of those that stand, came last."""
    return next((voter for voter in reversed(votes) if votes[voter]), None)


def _has_hands_full(table: Table, seat: Seat) -> bool:
    for poll in table.state.polls.values():
        group = table.charter.groups[poll.group] if poll.group else None
        if group and group.carried and not group.multitasking and carrier(poll.votes) == seat.id:
            return True
    return False


def on_offer(table: Table, seat: Seat, windows: tuple[str, ...]) -> list[Ability]:
    return [a for a in abilities_of(table, seat, windows) if is_on_offer(table, seat, a)]


def is_on_offer(table: Table, seat: Seat, ability: Ability) -> bool:
    """For one of the player's own abilities, while one of its windows is open."""
    barred = "dead" if seat.death is None else "living"
    if ability.user == barred or not usable(table, seat, ability):
        return False
    if seat.groups and ability.team is None and _has_hands_full(table, seat):
        return False
    return not seat.orders or not _used_up(table, seat, ability)


def slot_mates(table: Table, seat: Seat, ability: Ability) -> list[Ability]:
    """The ability and those that the player cannot use along with it."""
    if ability.slot is None:
        return [ability]
    return [other for other in abilities_of(table, seat) if other.slot == ability.slot]


def _used_up(table: Table, seat: Seat, ability: Ability) -> bool:
    for mate in slot_mates(table, seat, ability):
        if mate.immediate and not mate.repeatable and seat.orders.get(mate.name) is not None:
            return True
    return False


def ability_prompts(table: Table, seat: Seat, windows: tuple[str, ...]) -> list[Prompt]:
    prompts = [prompt_for(table, seat, ability) for ability in on_offer(table, seat, windows)]
    return [prompt for prompt in prompts if prompt is not None]


def prompt_for(table: Table, seat: Seat, ability: Ability) -> Prompt | None:
    """The ability's prompt, unless it has no legal choice."""
    fields = table.flow.fields(table, seat, ability)
    if not _answerable(fields):
        return None
    answered, chosen = _answer_given(table, seat, ability)
    immediate = ability.immediate
    at_night = table.state.phase.kind == "night" and ability.timing != "standing"
    return Prompt(
        ability.name,
        _kind(table, seat, ability),
        fields,
        can_pass=ability.optional and (at_night or not immediate),
        final=immediate,
        awaited=at_night,
        answered=answered,
        chosen=chosen,
        aliases=ability.aliases,
    )


def _answerable(fields: tuple[Field, ...]) -> bool:
    if len(fields) == 1:
        return len(fields[0].choices) >= fields[0].fewest
    seats = [field for field in fields if field.kind == "seat"]
    enough = len({c for field in seats for c in field.choices}) >= sum(f.fewest for f in seats)
    return enough and all(len(field.choices) >= field.fewest for field in fields)


def _kind(table: Table, seat: Seat, ability: Ability) -> PromptKind:
    if ability.team is not None:
        return "team"
    for trait, mark in table.traits(seat, Equipment) if seat.marks else ():
        if trait.ability_given() is ability and mark.role != seat.role:
            return "decision"
    return "ability"


def _answer_given(
    table: Table, seat: Seat, ability: Ability
) -> tuple[bool, tuple[Choice, ...] | None]:
    if ability.timing == "standing":
        return ability.name in seat.standing, seat.standing.get(ability.name)
    answered, chosen = _order(table, seat, ability)
    if not answered and ability.slot is not None:
        # Choosing one ability of a slot answers the others, but passing on it does not.
        for mate in abilities_of(table, seat):
            if mate is not ability and mate.slot == ability.slot:
                answered = answered or _order(table, seat, mate)[1] is not None
    return answered, None if chosen is None or ability.immediate else chosen


def _order(table: Table, seat: Seat, ability: Ability) -> tuple[bool, tuple[Choice, ...] | None]:
    if ability.team is None:
        answered = ability.name in seat.orders
        return answered, seat.orders[ability.name] if answered else None
    poll = table.state.polls.get(ability.name)
    ballot = poll.votes.get(seat.id) if poll else None
    return ballot is not None, ballot or None


def input_field(table: Table, seat: Seat, ability: Ability, wanted: Input) -> Field:
    fewest = wanted.count if wanted.fewest is None else wanted.fewest
    if wanted.seats is not None:
        seats = _seats_on_offer(table, seat, ability, wanted, wanted.seats)
        return Field(wanted.name, "seat", seats, fewest, wanted.count)
    if wanted.roles is not None:
        cards = table.state.undealt if wanted.among == "undealt" else table.state.cast
        roles = tuple(role for role in table.rules.roles_where(wanted.roles) if role in cards)
        return Field(wanted.name, "role", roles, fewest, wanted.count)
    words = wanted.words or tuple(str(number + 1) for number in range(wanted.numbers))
    in_stock = tuple(
        word
        for word in words
        if word not in wanted.stock
        or seat.spent.get(f"{ability.name}:{word}", 0) < wanted.stock[word]
    )
    return Field(wanted.name, "word", in_stock, fewest, wanted.count)


def _seats_on_offer(
    table: Table, seat: Seat, ability: Ability, wanted: Input, condition: str
) -> tuple[int, ...]:
    barred: tuple[int, ...] = ()
    if wanted.self_uses is not None:
        barred = (seat.id,) if seat.spent.get(f"{ability.name}:self", 0) >= wanted.self_uses else ()
    last = None if wanted.repeats else seat.last_use.get(ability.name)
    if last is not None and table.state.tick - last.tick <= 2:
        barred += last.targets
    pool = table.living if wanted.among == "living" else table.seats
    if wanted.among == "dead":
        pool = [other for other in pool if not other.alive]
    if barred:
        pool = [other for other in pool if other.id not in barred]
    return table.rules.among[condition](table, pool, seat)


def random_choices(prompt: Prompt, dice: Dice) -> tuple[Choice, ...]:
    """A uniform legal answer. Where the number of choices is open, it takes the fewest but one."""
    if len(prompt.fields) == 1 and prompt.fields[0].fewest == 1:
        return (dice.pick(prompt.fields[0].choices),)
    chosen: list[Choice] = []
    for field in prompt.fields:
        free = [
            choice
            for choice in field.choices
            if not (prompt.distinct and isinstance(choice, int) and choice in chosen)
        ]
        chosen += dice.sample(free, max(field.fewest, 1))
    return tuple(chosen)


def prompts_in(
    table: Table, wait: Wait, seat: Seat, abilities: tuple[Ability, ...] | None = None
) -> list[Prompt]:
    """All that a player may do during a step. `abilities` are theirs for its windows."""
    own = wait.prompts(table, seat)
    powers = []
    for ability in abilities_of(table, seat, wait.windows) if abilities is None else abilities:
        if is_on_offer(table, seat, ability):
            prompt = prompt_for(table, seat, ability)
            if prompt is not None:
                powers.append(prompt)
    if not (own and powers):
        return own or powers
    # Saying that one is ready for the morning comes last.
    return powers + own if wait.main and table.phase.kind == "night" else own + powers


def ability_behind(
    table: Table, wait: Wait, seat: Seat, prompt: Prompt, abilities: tuple[Ability, ...]
) -> Ability | None:
    """For one of `prompts_in`: which of the abilities it is, unless it is the step's own."""
    for ability in abilities:
        if ability.name == prompt.ability:
            is_own = prompt.kind == "ballot" or prompt in wait.prompts(table, seat)
            return None if is_own else ability
    return None
