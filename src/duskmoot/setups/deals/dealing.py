"""Dealing a design to a table of one size."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from duskmoot.engine.base.chance import Dice, Luck
from duskmoot.engine.base.text import Text, term
from duskmoot.engine.game import Game
from duskmoot.engine.model.rules import Rules
from duskmoot.engine.model.state import Deal, Hand, Result
from duskmoot.engine.model.table import Table
from duskmoot.setups.files.design import Design
from duskmoot.setups.language.dealers import Cast
from duskmoot.setups.language.entries import Source
from duskmoot.setups.language.problems import SetupError, refusal
from duskmoot.setups.language.rows import tally
from duskmoot.setups.odds.draws import Draw, DrawPlan, Keep
from duskmoot.setups.odds.extremes import copies, extreme

MAX_ATTEMPTS = 500
_PROBATION = 10

Hands = tuple[Hand, ...]


class UnseatedError(Exception):
    """Too few players may hold a secondary role or an assignment."""

    def __init__(self, what: Text) -> None:
        self.text = Text("setup-too-few-eligible", {"what": what})


class Dealing:
    def __init__(self, design: Design, rules: Rules, players: int) -> None:
        self.design = design
        self.rules = rules
        self.players = players
        self._conventions = design.conventions
        self._unique = frozenset(name for name, role in rules.charter.roles.items() if role.unique)

    # What is drawn

    @cached_property
    def main(self) -> DrawPlan:
        counts = tally(self.design.roles, self.players)
        default, left = self._conventions.default, self.players - sum(counts.values())
        if default is None or not left:
            return self._swapped(self._draws(counts))
        if default in counts:
            return self._swapped(self._draws(counts | {default: counts[default] + left}))
        return self._swapped([*self._draws(counts), self.draw(default, left)])

    @cached_property
    def secondary(self) -> DrawPlan:
        return DrawPlan(
            tuple(self._draws(tally(self.design.secondary, self.players))), self._unique
        )

    @cached_property
    def assignments(self) -> DrawPlan:
        return DrawPlan(tuple(self._draws(tally(self.design.assignments, self.players))))

    @cached_property
    def possible(self) -> tuple[str, ...]:
        """Every role that may be dealt, in the charter's order."""
        dealer = self.design.dealer
        found = set(
            dealer.possible(self.rules) if dealer else self.main.names + self.secondary.names
        )
        return tuple(name for name in self.rules.charter.roles if name in found)

    @cached_property
    def bounds(self) -> dict[str, tuple[int, int]] | None:
        """The fewest and the most holders of each main role, unless a dealer decides them."""
        if self.design.dealer is not None:
            return None
        return {name: copies(self.main, name) for name in self.main.names}

    @cached_property
    def obstacle(self) -> Text | None:
        """Why no cast at all can be drawn, if that is so."""
        if self.design.dealer is not None:
            return None
        if self.main.size < self.players:
            return Text("setup-no-default")
        for plan in (self.main, self.secondary):
            if len(extreme(plan)) < plan.size:
                if repeated := tuple(term("role", name) for name in plan.contested):
                    return Text("setup-unique-repeated", {"roles": repeated})
                return Text("setup-pool-empty")
        return None

    def draw(self, source: Source, count: int) -> Draw:
        if not source.is_set:
            return Draw(dict.fromkeys(source.names, 1), count)
        found = self._conventions.sets[source.names[0]]
        weights = {name: weight for name, weight in sorted(found.weights.items()) if weight}
        return Draw(weights, count, found.pool)

    def _draws(self, counts: dict[Source, int]) -> list[Draw]:
        """Those with the least choice come first, so that a unique role goes where it is needed."""
        draws = [self.draw(source, count) for source, count in counts.items()]
        return sorted(draws, key=lambda draw: len(draw.weights))

    def _swapped(self, draws: list[Draw]) -> DrawPlan:
        unique = self._unique
        for swap in self._conventions.swaps:
            if self.rules.charter.options[swap.option]:
                others = dict.fromkeys(swap.alternatives(self.rules), 1)
                keep = Keep(swap.role, 100 - swap.chance)
                seats = sum(draw.count for draw in draws if draw.names == (swap.role,))
                draws = [draw for draw in draws if draw.names != (swap.role,)]
                draws += [Draw(others, seats, keep=keep)] if seats else []
                unique |= frozenset(others)
        return DrawPlan(tuple(draws), unique)

    # Who holds it

    def deal(self, seed: int | str, *, tried: bool = True) -> Hands:
        """A dealer's cast is `tried` by the rules, and drawn again if the game is already won."""
        if self.obstacle is not None:
            raise self.refusal(self.obstacle)
        if self.fixed_hands is not None:
            return tuple(Dice(seed, "deal", 0).shuffled(self.fixed_hands))
        fault = Text("setup-no-luck")
        for attempt in range(MAX_ATTEMPTS):
            dice = Dice(seed, "deal", attempt)
            try:
                if (cast := self.cast(dice)) is not None:
                    hands = self.seat(cast, dice)
                    if not (tried and self._is_already_won(hands)):
                        return hands
            except UnseatedError as error:
                fault = error.text
        raise self.refusal(fault)

    @cached_property
    def fixed_hands(self) -> Hands | None:
        """The hands of a deal that leaves nothing to chance but the seating."""
        if self.design.dealer is not None or self.secondary.size or self.assignments.size:
            return None
        if any(len(draw.names) > 1 or draw.keep for draw in self.main.draws):
            return None
        roles, complete = self.main.roll(Dice()), self.rules.flow.complete
        return tuple(complete(self.rules.charter, Hand(role)) for role in roles) if roles else None

    def cast(self, dice: Dice) -> Cast | None:
        if self.design.dealer is not None:
            return self.design.dealer.draw(self.rules, self.players, dice)
        main, secondary = self.main.roll(dice), self.secondary.roll(dice)
        if main is None or secondary is None:
            return None
        return Cast(main, secondary, self.assignments.roll(dice) or ())

    def seat(self, cast: Cast, dice: Dice) -> Hands:
        roles = dice.shuffled(cast.main)
        held = self._secondary_roles(roles, cast.secondary, dice)
        assigned: dict[int, str] = {}
        if cast.assignments:
            fit = set(self.rules.roles_where(self._conventions.assignable))
            free = [seat for seat, role in enumerate(roles) if fit >= {role, *held[seat]}]
            if len(free) < len(cast.assignments):
                raise UnseatedError(term("assignment", cast.assignments[-1]))
            chosen = dice.sample(free, len(cast.assignments))
            assigned = dict(zip(chosen, cast.assignments, strict=True))
        complete, charter = self.rules.flow.complete, self.rules.charter
        return tuple(
            complete(charter, Hand(role, tuple(sorted(held[seat])), assigned.get(seat)))
            for seat, role in enumerate(roles)
        )

    def eligibility(self, secondary: str) -> str:
        return self._conventions.holders_of(secondary, self.rules.charter)

    def _secondary_roles(
        self, roles: list[str], dealt: Sequence[str], dice: Dice
    ) -> list[list[str]]:
        held: list[list[str]] = [[] for _ in roles]
        counts = Counter(dealt)
        eligible = {name: self._seats(roles, self.eligibility(name)) for name in counts}
        for name in sorted(counts, key=lambda name: (len(eligible[name]), name)):
            barred = {name}.union(*(apart for apart in self._conventions.apart if name in apart))
            free = [s for s in eligible[name] if roles[s] != name and barred.isdisjoint(held[s])]
            if len(free) < counts[name]:
                raise UnseatedError(term("role", name))
            for seat in dice.sample(free, counts[name]):
                held[seat].append(name)
        return held

    def _seats(self, roles: list[str], condition: str) -> list[int]:
        meeting = self.rules.roles_where(condition)
        return [seat for seat, role in enumerate(roles) if role in meeting]

    def latecomer(self, hands: Hands, seed: int | str) -> Hand:
        """One draw from the default entry, out of what the deal has left of it."""
        default = self._conventions.default
        if default is None:
            raise self.refusal(Text("setup-no-default"))
        dealt, roles = Counter(hand.role for hand in hands), self.rules.charter.roles
        sides = {roles[name].side for name in dealt}
        draw = self.draw(default, 1)
        left = {
            name: weight - dealt[name] * draw.pool
            for name, weight in draw.weights.items()
            if roles[name].side in sides and not (dealt[name] and name in self._unique)
        }
        draw = replace(draw, weights={name: weight for name, weight in left.items() if weight > 0})
        drawn = DrawPlan((draw,)).roll(Dice(seed, "latecomer", len(hands)))
        if drawn is None:
            raise self.refusal(Text("setup-no-late-seat"))
        return self.rules.flow.complete(self.rules.charter, Hand(drawn[0]))

    def samples(self, count: int) -> Iterator[Hands]:
        """Trying a cast costs most of a deal, so a dealer who passes at first is then trusted."""
        first = (self.deal(f"sample {number}", tried=False) for number in range(_PROBATION))
        doubted = any(map(self._is_already_won, first))
        return (self.deal(f"sample {number}", tried=doubted) for number in range(count))

    # What the rules make of it

    def opening(self, hands: Iterable[Hand]) -> Table:
        """The table as a real game with these hands begins."""
        game = Game.start(self.rules, Deal(tuple(hands)), "trial")
        return Table(self.rules, game.state, Luck())

    def result(self, table: Table) -> Result | None:
        return table.state.result or self.rules.flow.result(table)

    def _is_already_won(self, hands: Hands) -> bool:
        return self.design.dealer is not None and self.result(self.opening(hands)) is not None

    def say(self, text: Text) -> str:
        return self.design.ruleset.speaker(charter=self.rules.charter).say(text)

    def refusal(self, text: Text) -> SetupError:
        message = f"with {self.players} players: {self.say(text)}"
        return refusal(self.design.place(self.players), message, text)
