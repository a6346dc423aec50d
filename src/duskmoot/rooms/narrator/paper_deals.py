"""Holding a deal of physical cards against the setup."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from duskmoot.engine.base.errors import RefusedError
from duskmoot.engine.base.text import SeatName, Text, term
from duskmoot.engine.mechanics.casting import new_seat
from duskmoot.engine.model.rules import Rules
from duskmoot.engine.model.state import Hand
from duskmoot.rooms.lobby import planning
from duskmoot.rooms.model.documents import DealtSetup, Plan, Preview
from duskmoot.rooms.narrator.name_lists import one_under_another
from duskmoot.setups import Setup


def deal(plan: Plan, hands: Sequence[Hand], seed: str) -> tuple[DealtSetup, Preview]:
    """Like `planning.deal`, but with these hands. Every misfit is named in the refusal."""
    setup = planning.setup_for(plan, len(hands))
    if setup is None:
        raise RefusedError("setup-not-chosen")
    dealing, preview = planning.deal(plan, len(hands), seed, ())
    rules = setup.rules(plan.options)
    hands = tuple(rules.flow.complete(rules.charter, hand) for hand in hands)
    faults = list(_unknown(rules, hands)) or list(_misfits(setup, plan, hands, dealing.deal.hands))
    if faults:
        raise RefusedError("deal-misfit", faults=one_under_another(faults))
    # With its file, a replay would try to draw these cards from the seed.
    return replace(dealing, deal=replace(dealing.deal, hands=hands), setup_file=None), preview


def _unknown(rules: Rules, hands: Sequence[Hand]) -> Iterator[Text]:
    charter = rules.charter
    for seat, hand in enumerate(hands):
        known = {hand.role, *hand.secondary} <= charter.roles.keys()
        if not known or hand.assignment not in (None, *charter.assignments):
            yield Text("deal-no-role", {"seat": SeatName(seat)})


def _misfits(setup: Setup, plan: Plan, hands: Sequence[Hand], sample: Sequence[Hand]) -> list[Text]:
    rules, forecast = setup.rules(plan.options), setup.forecast(len(hands), plan.options)
    held = Counter(role for hand in hands for role in (hand.role, *hand.secondary))
    faults = [*_miscounted("role", held, forecast.counts), *_ineligible(setup, rules, hands)]
    faults += _misassigned(rules, setup.design.conventions.assignable, hands)
    if setup.tally(len(hands)).assignments.keys() <= rules.charter.assignments.keys():
        # No assignment is left to chance, so any deal shows how many there must be of each.
        wanted = {name: (n, n) for name, n in _assignments(sample).items()}
        faults += _miscounted("assignment", _assignments(hands), wanted)
    if not faults and forecast.exact:
        sides = Counter(new_seat(rules.charter, 0, hand).side for hand in hands)
        faults += _miscounted("side", sides, forecast.sides)
    return faults


def _misassigned(rules: Rules, assignable: str, hands: Sequence[Hand]) -> Iterator[Text]:
    fit = set(rules.roles_where(assignable))
    for seat, hand in enumerate(hands):
        usual = rules.flow.complete(rules.charter, Hand(hand.role)).assignment
        if hand.assignment not in (None, usual) and not fit >= {hand.role, *hand.secondary}:
            what = term("assignment", str(hand.assignment))
            yield Text("deal-ineligible", {"seat": SeatName(seat), "role": what})


def _assignments(hands: Sequence[Hand]) -> Counter[str]:
    return Counter(hand.assignment for hand in hands if hand.assignment)


def _miscounted(
    kind: str, held: Counter[str], allowed: Mapping[str, tuple[int, int]]
) -> Iterator[Text]:
    for name in dict.fromkeys((*allowed, *held)):
        fewest, most = allowed.get(name, (0, 0))
        if not fewest <= held[name] <= most:
            key, limit = ("too-few", fewest) if held[name] < fewest else ("too-many", most)
            yield Text(
                f"deal-{key}", {"what": term(kind, name), "held": held[name], "limit": limit}
            )


def _ineligible(setup: Setup, rules: Rules, hands: Sequence[Hand]) -> Iterator[Text]:
    for seat, hand in enumerate(hands):
        for role in hand.secondary:
            holders = rules.roles_where(setup.design.conventions.holders_of(role, rules.charter))
            if hand.role not in holders or role == hand.role or hand.secondary.count(role) > 1:
                yield Text("deal-ineligible", {"seat": SeatName(seat), "role": term("role", role)})
