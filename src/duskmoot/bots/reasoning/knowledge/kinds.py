"""An imaginary table, with one player of every kind that may be in play.

No rule is restated in the bots. To learn what a check would say, or who wins by what, they ask the
engine about these players.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from duskmoot.abilities.inspect import Inspection
from duskmoot.engine.base.chance import Luck
from duskmoot.engine.mechanics.ballots import DAY_POLL
from duskmoot.engine.mechanics.casting import new_seat
from duskmoot.engine.mechanics.groups import regroup
from duskmoot.engine.mechanics.wins import declared_win
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.model.definitions import DEATH, Ability
from duskmoot.engine.model.rules import Rules
from duskmoot.engine.model.state import Action, Death, Hand, Seat, State
from duskmoot.engine.model.steps import Step
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.actions import Actions
from duskmoot.engine.procedure.sequence import Steps
from duskmoot.engine.procedure.speeches import Speeches


def seat_them(rules: Rules, cast: tuple[str, ...], hands: Iterable[Hand], night: int = 1) -> Table:
    seats = [new_seat(rules.charter, number, hand) for number, hand in enumerate(hands)]
    table = Table(rules, State("", seats, cast, Phase("night", night)), Luck())
    regroup(table)
    return table


def hands_in_play(
    rules: Rules, cast: tuple[str, ...], expected: Mapping[str, float], assigned: Mapping[str, int]
) -> dict[Hand, float]:
    """Every kind of hand, with how many of it to expect."""
    hands = {rules.flow.complete(rules.charter, Hand(role)): n for role, n in expected.items()}
    if assigned:
        hands = _with_assignments(hands, assigned)
    for secondary in dict.fromkeys(role for role in cast if role not in expected):
        eligible = rules.roles_where(rules.charter.roles[secondary].eligible or "anyone")
        holders = {h: share for h, share in hands.items() if h.role in eligible and not h.secondary}
        chance = 1 / max(2, sum(holders.values()))
        for hand, share in holders.items():
            hands[hand] = share * (1 - chance)
            hands[Hand(hand.role, (secondary,), hand.assignment)] = share * chance
    return hands


def _with_assignments(hands: dict[Hand, float], counts: Mapping[str, int]) -> dict[Hand, float]:
    """Roles with the commonest usual assignment share out all that the other roles leave."""
    commonest = Counter(hand.assignment for hand in hands).most_common(1)[0][0]
    mixed = {hand: share for hand, share in hands.items() if hand.assignment != commonest}
    left = {
        name: max(0, count - sum(share for h, share in mixed.items() if h.assignment == name))
        for name, count in counts.items()
    }
    for hand, share in hands.items():
        for name, count in left.items() if hand.assignment == commonest else ():
            if count:
                mixed[Hand(hand.role, (), name)] = share * count / sum(left.values())
    return mixed


def is_aimed_at_one(ability: Ability) -> bool:
    return [(wanted.seats is not None, wanted.count) for wanted in ability.inputs] == [(True, 1)]


def rehearse(table: Table, role: str, target: Seat) -> list[Fact]:
    """What a role's checks would tell it of a player."""
    table.events.clear()
    actor = next((seat for seat in table.seats if seat.role == role), target)
    for ability in filter(is_aimed_at_one, table.charter.roles[role].abilities):
        action = Action(0, actor.id, ability, (target.id,))
        for effect in ability.effects:
            if isinstance(effect, Inspection) and table.holds(effect.only, target, actor):
                effect.apply_all(table, action, [target])
    return [event.fact for event in table.events]


def offers(table: Table, ability: Ability, user: Seat) -> bool:
    """Whether the table's night has a step for an ability, and its user may have it then."""

    def opens(step: Step) -> bool:
        if isinstance(step, Steps):
            return step.applies(table) and any(map(opens, step.steps))
        fits = isinstance(step, Actions) and not {*step.window}.isdisjoint(ability.windows)
        return fits and step.applies(table)

    steps = table.charter.phases.get("night")
    has_step = any(map(opens, steps)) if steps else table.phase.number > 0
    has_step = has_step or "dusk" in ability.windows
    return has_step and table.holds(ability.requires, user)


def speeches(table: Table) -> list[Speeches]:
    """The rounds of speeches that the table's day is sure to have."""

    def within(steps: Iterable[Step]) -> Iterator[Speeches]:
        for step in steps:
            if isinstance(step, Steps) and step.applies(table):
                yield from within(step.steps)
            elif isinstance(step, Speeches) and step.applies(table):
                yield step

    return [*within(table.charter.phases.get("day", ()))]


def wins_by_the_vote(table: Table, seat: Seat) -> bool:
    """Whether being voted out meets a goal that the player has not met by sitting there."""
    role = table.charter.roles[seat.role]

    def goals_met() -> int:
        goals = [role.wins_if, *[win.also for win in table.charter.wins]]
        if role.wins_if:
            goals += [ability.requires for ability in role.abilities if DEATH in ability.windows]
        return sum(table.holds(goal, seat) for goal in goals if goal)

    before, seat.death = goals_met(), Death(DAY_POLL, table.state.tick)
    after, seat.death = goals_met(), None
    return after > before


def wins_alone(table: Table, seat: Seat) -> bool:
    """Whether some win is the player's and takes the game from most of the others."""
    return any(
        win.also and seat.side not in win.sides and seat in (sharing := table.where(win.also))
        and {each.role for each in sharing} == {seat.role}
        for win in table.charter.wins
    )  # fmt: skip


def ends_at_parity(rules: Rules, cast: tuple[str, ...], town: list[Hand], villain: Hand) -> bool:
    return declared_win(seat_them(rules, cast, [*town, *[villain] * len(town)])) is not None
