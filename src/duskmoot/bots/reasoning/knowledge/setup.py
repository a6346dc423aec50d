"""What follows from the public setup: who may be at the table, and how checks would see them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from itertools import product
from typing import Literal, NamedTuple, TypeVar

from duskmoot.abilities.briefing import Told
from duskmoot.abilities.convert import Convert
from duskmoot.abilities.inspect import Checked, Identified
from duskmoot.abilities.recruit import Recruit
from duskmoot.abilities.survey import Categorized
from duskmoot.bots.reasoning.knowledge import kinds
from duskmoot.bots.reasoning.knowledge.beliefs import Likelihood, Tie
from duskmoot.bots.reasoning.knowledge.casts import Casts, Copies, Row
from duskmoot.bots.reasoning.knowledge.purposes import Purpose, purpose_of
from duskmoot.engine.base.text import walk
from duskmoot.engine.messages.clues import Visits
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.model.definitions import Ability
from duskmoot.engine.model.parts import Intent, Trait
from duskmoot.engine.model.rules import Rules
from duskmoot.engine.model.state import Seat
from duskmoot.engine.procedure.speeches import Speeches

_T = TypeVar("_T")
Deed = Literal["check", "inquest", "track", "block", "protect"]
"""An inquest is a check of the dead."""


class Outline(NamedTuple):
    """What everybody knows of a deal."""

    players: int
    cast: tuple[str, ...]
    cast_is_secret: bool
    bounds: tuple[tuple[str, tuple[int, int]], ...]
    assignments: tuple[tuple[str, int], ...]
    rows: tuple[Row, ...] = ()


class Reading(NamedTuple):
    """What a result says, whomever it is about."""

    role: str | None
    """The role that it names, if that is all that it says."""
    rest: Hashable = None


def reading(fact: Fact) -> Reading | None:
    """`None` unless it is a result on one player."""
    match fact:
        case Identified(_, str(role), None, None):
            return Reading(role)
        case Identified():
            return Reading(None, (fact.role, fact.side, fact.assignment, fact.attributes))
        case Checked():
            return Reading(None, (fact.condition, fact.answer))
        case Categorized():
            return Reading(None, fact.categories)
    return None


@lru_cache(maxsize=64)
def setup_knowledge_of(rules: Rules, outline: Outline) -> "SetupKnowledge":
    return SetupKnowledge(rules, outline)


class SetupKnowledge:
    def __init__(self, rules: Rules, outline: Outline) -> None:
        self.rules = rules
        self.charter = charter = rules.charter
        self.players = players = outline.players
        self.copies = _copies(rules, outline)
        """Of each main role that may be in play."""
        parts = [part for _, part, _ in walk(charter)]
        parts += [part.last_act() for part in parts if isinstance(part, Trait)]
        self.abilities = {part.name: part for part in parts if isinstance(part, Ability)}
        self.has_speeches = any(isinstance(part, Speeches) for part in parts)
        self.couples = {g for g in charter.groups for w in charter.wins if w.also == f"group:{g}"}
        """The groups whose members can win together, whatever their sides."""
        dealt = Casts(self.copies, players, outline.rows)
        expected = {role: dealt.expected(role) for role in self.copies}
        self._cast = outline.cast
        self._hands = kinds.hands_in_play(rules, self._cast, expected, dict(outline.assignments))
        self._table = table = kinds.seat_them(rules, self._cast, self._hands)
        later = kinds.seat_them(rules, self._cast, self._hands, night=2)
        daily = kinds.speeches(later)
        self.has_turns = bool(daily or kinds.speeches(table))
        """Some of the day's talk goes by turns, and not only last words or a defence."""
        self.has_one_round = sum(step.rounds for step in daily if step.speakers == "anyone") == 1
        """Whoever has had their turn cannot answer what is said after it."""
        self.martyrs = {seat.role for seat in table.seats if kinds.wins_by_the_vote(table, seat)}
        """The roles that win by being voted out."""
        self._loners = {seat.role for seat in table.seats if kinds.wins_alone(table, seat)}
        self._kinds = [
            (seat, self.is_villain(seat.role, seat.side), share)
            for seat, share in zip(table.seats, self._hands.values(), strict=True)
        ]
        self._purposes: dict[tuple[int, str | None], Purpose] = {}
        self._hostile: dict[str, bool | None] = {}
        self._meeting: dict[str, Likelihood] = {}
        self._readings: dict[str, dict[Reading, Likelihood]] = {}
        self._deeds: dict[str, tuple[Deed, Ability] | None] = {}
        self._offered: dict[tuple[str, int], bool] = {}
        self.epitaphs = self._shares(lambda seat: [rules.flow.disclosed(table, seat).role])
        """Who may be behind each role that a death shows."""
        shown = [rules.flow.disclosed(table, seat) for seat in table.seats]
        self.flips = any(each.role or each.side for each in shown)
        told = {seat.role: rules.flow.card(table, seat).role for seat in table.seats}
        self.cards = Casts(_cards(self.copies, told), players, outline.rows)
        """The roles that players have been told that they have."""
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
        honest = [r for r in self.copies if not self.is_hostile(r) and r not in self.martyrs]
        commonest = max(honest, key=expected.__getitem__, default=None)
        self.plain = commonest if commonest and self.copies[commonest].most > 1 else None
        """The town's commonest role, unless all are different."""
        self.powers = tuple([role for role in honest if role != self.plain])
        """Its other roles."""
        self.jailers = {
            role
            for role in self.powers
            for purpose in map(purpose_of, charter.roles[role].abilities)
            if purpose.blocks and purpose.shields
        }
        """Those of them that protect whom they block."""
        saves = [
            (role, ability.uses)
            for role in self.powers
            for ability in charter.roles[role].abilities
            if (purpose := purpose_of(ability)).shields and purpose.intent == "help"
        ]
        self.guards = [*{role: None for role, uses in saves if uses != 1}]
        """Those who can protect a player night after night."""
        self.rescuers = [*{role: None for role, uses in saves if uses == 1}]
        """Those who can do it once."""
        self.notable = {
            name
            for name, role in charter.roles.items()
            if name != self.plain and (role.abilities or role.passives or self.has_company(name))
        }
        """The roles that the table would be sorry to have voted out."""
        self._learners = {
            name
            for name, role in charter.roles.items()
            if any(purpose_of(ability).intent == "learn" for ability in role.abilities)
        }
        in_play = [a for role in self.copies for a in charter.roles[role].abilities]
        self.tells_of_blocks = charter.no_result and any(purpose_of(a).blocks for a in in_play)
        hostile_sides = {seat.side for seat, hostile, _ in self._kinds if hostile}
        teams = defaultdict[str, float](float)
        for seat, hostile, share in self._kinds:
            teams[seat.role if seat.role in self._loners else seat.side] += share * hostile
        self.largest_share = max(teams.values()) / (self.villains or 1)
        """That of the villains who are on one side."""
        self.has_rival_sides = len(hostile_sides) > 1
        harmless = not any("harm" in self.intents[role] for role in self.powers)
        self.only_one_side_kills = harmless and not self.has_rival_sides
        self.ends_at_parity = len(hostile_sides) == 1 and self._ends_at_parity()
        self.kill_is_personal = any(
            ability.blockable and purpose_of(ability).intent == "harm"
            for seat, hostile, _ in self._kinds
            for ability in rules.abilities(seat.role, seat.secondary, seat.groups, None)
            if hostile and "night" in ability.windows
        )
        """Blocking the right villain stops it."""

    def is_villain(self, role: str | None, side: str) -> bool:
        """Whether the town must be rid of such a player: it is hostile, or it would win alone."""
        return self.charter.sides[side].hostile or role in self._loners

    def is_hostile(self, role: str) -> bool | None:
        """`None` for a role that is dealt to villains and to others alike."""
        if role not in self._hostile:
            self._hostile[role] = self._is_hostile(role)
        return self._hostile[role]

    def _is_hostile(self, role: str) -> bool | None:
        villain, friend = self.meeting(f"role:{role}")
        if not (villain or friend):
            return self.charter.sides[self.charter.roles[role].side].hostile
        return None if villain and friend else bool(villain)

    def has_team(self, role: str | None, side: str | None) -> bool:
        """Whether a villain who is shown so may have had teammates."""
        side = side or (self.charter.roles[role].side if role else None)
        if role in self._loners or side is None or not self.charter.sides[side].hostile:
            return role not in self._loners
        fellows = sum(share for seat, _, share in self._kinds if seat.side == side)
        return fellows > 1 or self.converts

    def is_decoy(self, role: str) -> bool:
        """Whether it is a villain with no power and no team, whose lies no death can expose."""
        card = self.charter.roles[role]
        if card.abilities or card.passives or self.flips or not self.is_hostile(role):
            return False
        side = [seat for seat in self._table.seats if seat.side == card.side]
        return {seat.role == role for seat in side if seat.groups} == {False}

    def strength(self, role: str) -> int:
        """How much there is to do with a card."""
        card = self.charter.roles[role]
        return len(card.abilities) + len(card.passives) + bool(self.is_hostile(role))

    def meeting(self, condition: str) -> Likelihood:
        """How likely a player is to meet a condition."""
        if condition not in self._meeting:
            self._meeting[condition] = self._share({s.id for s in self._table.where(condition)})
        return self._meeting[condition]

    def sides_meeting(self, condition: str) -> set[str]:
        return {seat.side for seat in self._table.where(condition)}

    def roles_meeting(self, condition: str) -> set[str]:
        return {seat.role for seat in self._table.where(condition)}

    def learns(self, role: str) -> bool:
        return role in self._learners

    def sees_victims(self, role: str) -> bool:
        passives = self.charter.roles[role].passives
        return any(isinstance(told, Told) and told.asks == "attacked" for told in passives)

    def plays_alone(self, role: str) -> bool:
        """Whether it is on no hostile side, and yet its win would take the game from the town."""
        return role in self._loners

    def has_company(self, role: str) -> bool:
        """Whether some other player, or the whole table, knows who holds it."""
        grouped = any(seat.groups for seat in self._table.seats if seat.role == role)
        return grouped or any("start" in a.windows for a in self.charter.roles[role].abilities)

    def purpose(self, ability: Ability, token: str | None = None) -> Purpose:
        """The ability must be one of the charter's, which outlive the cache."""
        if (key := (id(ability), token)) not in self._purposes:
            self._purposes[key] = purpose_of(ability, token)
        return self._purposes[key]

    def readings(self, role: str) -> dict[Reading, Likelihood]:
        """The results that a role's checks can give, found by trying them on every kind."""
        if role not in self._readings:
            self._readings[role] = self._shares(
                lambda seat: filter(None, map(reading, kinds.rehearse(self._table, role, seat)))
            )
        return self._readings[role]

    def deed(self, role: str) -> Deed | None:
        """What a role does by night that it could tell the table about."""
        if role not in self._deeds:
            found = (self._deed_of(role, a) for a in self.charter.roles[role].abilities)
            self._deeds[role] = next(filter(None, found), None)
        known = self._deeds[role]
        return known[0] if known else None

    def nights_of_deeds(self, role: str, nights: Iterable[int]) -> list[int]:
        """Those of the nights on which a holder who never passed has done its `deed`."""
        if not self.deed(role) or not (known := self._deeds[role]):
            return []
        for night in (nights := list(nights)):
            if (role, night) not in self._offered:
                table = kinds.seat_them(self.rules, self._cast, self._hands, night)
                user = next((seat for seat in table.seats if seat.role == role), table.seats[0])
                self._offered[role, night] = kinds.offers(table, known[1], user)
        return [night for night in nights if self._offered[role, night]][: known[1].uses]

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

    def _deed_of(self, role: str, ability: Ability) -> tuple[Deed, Ability] | None:
        if {"night", "dusk"}.isdisjoint(ability.windows) or not kinds.is_aimed_at_one(ability):
            return None
        purpose = self.purpose(ability)
        if ability.inputs[0].among == "dead":
            return ("inquest", ability) if self.readings(role) else None
        if purpose.blocks or purpose.shields:
            return "block" if purpose.blocks else "protect", ability
        if purpose.intent != "learn" or purpose.watches:
            return None
        told = kinds.rehearse(self._table, role, self._table.seats[0])
        if any(isinstance(fact.clue(), Visits) for fact in told):
            return "track", ability
        return ("check", ability) if self.readings(role) else None

    def _shares(self, results: Callable[[Seat], Iterable[_T]]) -> dict[_T, Likelihood]:
        givers: dict[_T, set[int]] = {}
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

    def _villains_dealt(self, outline: Outline) -> tuple[int, int]:
        if outline.rows:
            counts = [sum(bool(self.is_hostile(r)) for r in roles) for _, roles in outline.rows]
            return min(counts), max(counts)
        if outline.assignments or not (outline.cast_is_secret or _undealt(self.rules, outline)):
            latecomers = max(0, self.players - len(outline.cast))
            return round(self.villains), round(self.villains) + latecomers
        hostile = [copies for role, copies in self.copies.items() if self.is_hostile(role)]
        return sum(copies.fewest for copies in hostile), sum(copies.most for copies in hostile)

    def _ends_at_parity(self) -> bool:
        """Whether the game going on shows that the villains are fewer than the others."""
        camps = [(hand, kind[1]) for hand, kind in zip(self._hands, self._kinds, strict=True)]
        town = [hand for hand, hostile in camps if not hostile]
        return bool(town) and all(
            kinds.ends_at_parity(self.rules, self._cast, town, hand)
            for hand, hostile in camps
            if hostile
        )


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
