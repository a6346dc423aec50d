"""Holding a deal of physical cards against the setup."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from duskmoot.engine.base.errors import RefusedError
from duskmoot.engine.base.text import SeatName, Text, term
from duskmoot.engine.mechanics.casting import new_seat
from duskmoot.engine.model.rules import Rules
from duskmoot.engine.model.state import Deal, Hand
from duskmoot.rooms.lobby import planning
from duskmoot.rooms.model.documents import DealtSetup, Plan, Preview
from duskmoot.rooms.narrator.name_lists import one_under_another
from duskmoot.setups import Setup


def deal(
    plan: Plan, hands: Sequence[Hand], seed: str, undealt: Sequence[str] = ()
) -> tuple[DealtSetup, Preview]:
    """Like `planning.deal`, but with these hands. Every misfit is named in the refusal."""
    setup = planning.setup_for(plan, len(hands))
    if setup is None:
        raise RefusedError("setup-not-chosen")
    dealing, preview = planning.deal(plan, len(hands), seed, ())
    rules = setup.rules(plan.options)
    hands = tuple(rules.flow.complete(rules.charter, hand) for hand in hands)
    undealt = tuple(undealt) or _left_over(setup, plan, hands, dealing.deal)
    faults = list(_unknown(rules, hands)) or (
        _misfits_of_deck(setup, plan, hands, undealt)
        if undealt or any(rules.charter.roles[hand.role].undealt for hand in hands)
        else _misfits(setup, plan, hands, dealing.deal.hands)
    )
    if faults:
        raise RefusedError("deal-misfit", faults=one_under_another(faults))
    # With its file, a replay would try to draw these cards from the seed.
    drawn = replace(dealing.deal, hands=hands, undealt=undealt)
    return replace(dealing, deal=drawn, setup_file=None), preview


def _left_over(setup: Setup, plan: Plan, hands: Sequence[Hand], sample: Deal) -> tuple[str, ...]:
    """Where every deal has the same cards, those that nobody drew."""
    counts = setup.forecast(len(hands), plan.options).counts.values()
    if not sample.undealt or any(fewest < most for fewest, most in counts):
        return ()
    deck = Counter([*(hand.role for hand in sample.hands), *sample.undealt])
    left = deck - Counter(hand.role for hand in hands)
    return tuple(left.elements())[: len(sample.undealt)]


def _misfits_of_deck(
    setup: Setup, plan: Plan, hands: Sequence[Hand], undealt: Sequence[str]
) -> list[Text]:
    """Any card may be left over, so it is the whole deck that has to fit."""
    rules = setup.rules(plan.options)
    deck = Counter([*(role for hand in hands for role in (hand.role, *hand.secondary)), *undealt])
    roles = rules.charter.roles
    extra = Counter(
        card for role in deck.elements() if role in roles for card in roles[role].undealt
    )
    allowed = dict.fromkeys(extra, (0, 0)) | dict(setup.forecast(len(hands), plan.options).counts)
    allowed = {role: (a + extra[role], b + extra[role]) for role, (a, b) in allowed.items()}
    faults = [*_miscounted("role", deck, allowed), *_ineligible(setup, rules, hands)]
    if not faults and len(undealt) != extra.total():
        return [Text("deal-undealt", {"cards": extra.total()})]
    return faults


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
    tallies = [cast.tally for cast in setup.casts(len(hands))] or [setup.tally(len(hands))]
    assigned = tallies[0].assignments
    if assigned.keys() <= rules.charter.assignments.keys() and all(
        tally.assignments == assigned for tally in tallies
    ):
        # No assignment is left to chance, so any deal shows how many there must be of each.
        wanted = {name: (n, n) for name, n in _assignments(sample).items()}
        faults += _miscounted("assignment", _assignments(hands), wanted)
    if not faults and setup.design.casts and not setup.has_cast(hands, plan.options):
        faults.append(Text("deal-no-cast"))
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
