"""What follows from the public setup: who may be at the table, and how checks would see them.

No rule is restated here. One player of every kind that may be in play sits at an imaginary table,
and the engine is asked about them.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache, partial
from itertools import product
from typing import NamedTuple

from duskmoot.abilities.convert import Convert
from duskmoot.abilities.inspect import Checked, Identified, Inspection
from duskmoot.abilities.recruit import Recruit
from duskmoot.abilities.survey import Categorized
from duskmoot.bots.reasoning.beliefs import Likelihood, Tie
from duskmoot.bots.reasoning.purposes import Purpose, purpose_of
from duskmoot.engine.base.chance import Luck
from duskmoot.engine.base.text import walk
from duskmoot.engine.mechanics.casting import new_seat
from duskmoot.engine.mechanics.groups import regroup
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.model.definitions import Ability
from duskmoot.engine.model.parts import Intent, Trait
from duskmoot.engine.model.rules import Rules
from duskmoot.engine.model.state import Action, Hand, Seat, State
from duskmoot.engine.model.table import Table


class Outline(NamedTuple):
    """What everybody knows of a deal."""

    players: int
    cast: tuple[str, ...]
    cast_is_secret: bool
    bounds: tuple[tuple[str, tuple[int, int]], ...]
    assignments: tuple[tuple[str, int], ...]


class Copies(NamedTuple):
    fewest: int
    most: int


def reading(fact: Fact) -> Hashable:
    """What a result says, whomever it is about. `None` unless it is about one player."""
    match fact:
        case Checked():
            return fact.condition, fact.answer
        case Identified():
            return fact.role, fact.side, fact.assignment, fact.attributes
        case Categorized():
            return fact.categories
    return None


@lru_cache(maxsize=64)
def setup_knowledge_of(rules: Rules, outline: Outline) -> "SetupKnowledge":
    return SetupKnowledge(rules, outline)


class SetupKnowledge:
    def __init__(self, rules: Rules, outline: Outline) -> None:
        self.rules = rules
        self.charter = charter = rules.charter
        self.players = outline.players
        self.copies = _copies(rules, outline)
        """Of each main role that may be in play."""
        parts = [part for _, part, _ in walk(charter)]
        parts += [part.last_act() for part in parts if isinstance(part, Trait)]
        self.abilities = {part.name: part for part in parts if isinstance(part, Ability)}
        self.couples = {g for g in charter.groups for w in charter.wins if w.also == f"group:{g}"}
        """The groups whose members can win together, whatever their sides."""
        hands = _hands(rules, outline, self.copies)
        seats = [new_seat(charter, number, hand) for number, hand in enumerate(hands)]
        self._table = Table(rules, State("", seats, outline.cast, Phase("night", 1)), Luck())
        regroup(self._table)
        self._kinds = [
            (seat, charter.sides[seat.side].hostile, share)
            for seat, share in zip(seats, hands.values(), strict=True)
        ]
        self._purposes: dict[tuple[int, str | None], Purpose] = {}
        self._meeting: dict[str, Likelihood] = {}
        self._readings: dict[str, dict[Hashable, Likelihood]] = {}
        self.epitaphs = self._shares(lambda seat: [rules.flow.disclosed(self._table, seat).role])
        """Who may be behind each role that a death shows."""
        self.cards = _cards(
            self.copies, {seat.role: rules.flow.card(self._table, seat).role for seat in seats}
        )
        """How many players have been told that they have each role."""
        self.villains = sum(share for _, hostile, share in self._kinds if hostile)
        """How many to expect."""
        self.fewest_villains, self.most_villains = self._villains_dealt(outline)
        in_cast = (part for role in outline.cast for _, part, _ in walk(charter.roles[role]))
        self.converts = any(isinstance(part, Convert | Recruit) for part in in_cast)
        self.intents: dict[str, frozenset[Intent]] = {
            name: frozenset(purpose_of(a).intent for a in role.abilities if a.inputs)
            for name, role in charter.roles.items()
        }
        """What each role can do to the players of its choice."""

    def meeting(self, condition: str) -> Likelihood:
        """How likely a player is to meet a condition."""
        if condition not in self._meeting:
            self._meeting[condition] = self._share({s.id for s in self._table.where(condition)})
        return self._meeting[condition]

    def purpose(self, ability: Ability, drawn: str | None) -> Purpose:
        """The ability must be one of the charter's, which outlive the cache."""
        if (key := (id(ability), drawn)) not in self._purposes:
            self._purposes[key] = purpose_of(ability, drawn)
        return self._purposes[key]

    def is_hostile(self, role: str) -> bool | None:
        """`None` for a role that is dealt to villains and to others alike."""
        villain, friend = self.meeting(f"role:{role}")
        if not (villain or friend):
            return self.charter.sides[self.charter.roles[role].side].hostile
        return None if villain and friend else bool(villain)

    def strength(self, role: str) -> int:
        """How much there is to do with a card."""
        card = self.charter.roles[role]
        return len(card.abilities) + len(card.passives) + bool(self.is_hostile(role))

    def is_decoy(self, role: str) -> bool:
        """Whether it is a villain with no power and no team, whose lies no death can expose."""
        card = self.charter.roles[role]
        if card.abilities or card.passives or any(self.epitaphs) or not self.is_hostile(role):
            return False
        side = [seat for seat in self._table.seats if seat.side == card.side]
        return {seat.role == role for seat in side if seat.groups} == {False}

    def readings(self, role: str) -> dict[Hashable, Likelihood]:
        """The results that a role's checks can give, found by trying them on every kind."""
        if role not in self._readings:
            self._readings[role] = self._shares(partial(self._rehearse, role))
        return self._readings[role]

    def matching(self, aspects: tuple[str, ...], same: bool) -> Tie:
        """How likely two players are to agree, or not, in their side, role or attributes."""
        profiles: list[dict[Hashable, float]] = [{}, {}]
        for seat, hostile, share in self._kinds:
            known = {"side": seat.side, "role": seat.role, **seat.attributes}
            profile = tuple(known.get(aspect) for aspect in aspects)
            profiles[hostile][profile] = profiles[hostile].get(profile, 0) + share
        chances = []
        for ones, others in product(profiles, repeat=2):
            alike = sum(share * others.get(profile, 0) for profile, share in ones.items())
            chance = alike / (sum(ones.values()) * sum(others.values()) or 1)
            chances.append(0.01 + (chance if same else 1 - chance))
        return Tie(*chances)

    def _shares(self, results: Callable[[Seat], Iterable[Hashable]]) -> dict[Hashable, Likelihood]:
        givers: dict[Hashable, set[int]] = {}
        for seat, _, _ in self._kinds:
            for result in results(seat):
                givers.setdefault(result, set()).add(seat.id)
        return {result: self._share(seats) for result, seats in givers.items()}

    def _share(self, seats: set[int]) -> Likelihood:
        met, whole = [0.0, 0.0], [0.0, 0.0]
        for seat, hostile, share in self._kinds:
            whole[hostile] += share
            met[hostile] += share * (seat.id in seats)
        return Likelihood(met[True] / (whole[True] or 1), met[False] / (whole[False] or 1))

    def _rehearse(self, role: str, target: Seat) -> list[Hashable]:
        table = self._table
        table.events.clear()
        actor = next((seat for seat in table.seats if seat.role == role), target)
        for ability in self.charter.roles[role].abilities:
            if [(wanted.seats is not None, wanted.count) for wanted in ability.inputs] == [
                (True, 1)
            ]:
                action = Action(0, actor.id, ability, (target.id,))
                for effect in ability.effects:
                    if isinstance(effect, Inspection) and table.holds(effect.only, target, actor):
                        effect.apply_all(table, action, [target])
        return [found for event in table.events if (found := reading(event.fact)) is not None]

    def _villains_dealt(self, outline: Outline) -> tuple[int, int]:
        if outline.assignments or not (outline.cast_is_secret or _undealt(self.rules, outline)):
            latecomers = max(0, self.players - len(outline.cast))
            return round(self.villains), round(self.villains) + latecomers
        hostile = [copies for role, copies in self.copies.items() if self.is_hostile(role)]
        return sum(copies.fewest for copies in hostile), sum(copies.most for copies in hostile)


def _copies(rules: Rules, outline: Outline) -> dict[str, Copies]:
    if outline.bounds:
        return {role: Copies(*bounds) for role, bounds in outline.bounds}
    roles = rules.charter.roles
    dealt = Counter(outline.cast)
    if outline.cast_is_secret or len(outline.cast) > outline.players:
        dealt = Counter(role for role in outline.cast if not roles[role].secondary) or dealt
    if outline.cast_is_secret:
        return {role: Copies(0, 1 if roles[role].unique else outline.players) for role in dealt}
    undealt = _undealt(rules, outline)
    return {role: Copies(max(0, count - undealt), count) for role, count in dealt.items()}


def _undealt(rules: Rules, outline: Outline) -> int:
    """How many of the cast's cards nobody holds."""
    return sum(len(rules.charter.roles[role].undealt) for role in outline.cast)


def _cards(copies: dict[str, Copies], told: dict[str, str | None]) -> dict[str, Copies]:
    cards = dict(copies)
    for role, card in told.items():
        if card and card != role:
            fewest, most = cards.get(card, Copies(0, 0))
            cards[card] = Copies(fewest, most + copies[role].most)
    return cards


def _hands(rules: Rules, outline: Outline, copies: dict[str, Copies]) -> dict[Hand, float]:
    """Every kind of hand, with how many of it to expect."""
    spare = outline.players - sum(each.fewest for each in copies.values())
    filled = spare / (sum(most - fewest for fewest, most in copies.values()) or 1)
    hands = {
        rules.flow.complete(rules.charter, Hand(role)): fewest + (most - fewest) * filled
        for role, (fewest, most) in copies.items()
    }
    if outline.assignments:
        hands = _with_assignments(hands, dict(outline.assignments))
    for secondary in dict.fromkeys(role for role in outline.cast if role not in copies):
        eligible = rules.roles_where(rules.charter.roles[secondary].eligible or "anyone")
        holders = {h: share for h, share in hands.items() if h.role in eligible and not h.secondary}
        chance = 1 / max(2, sum(holders.values()))
        for hand, share in holders.items():
            hands[hand] = share * (1 - chance)
            hands[Hand(hand.role, (secondary,), hand.assignment)] = share * chance
    return hands


def _with_assignments(hands: dict[Hand, float], counts: dict[str, int]) -> dict[Hand, float]:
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
