"""A numbered series of games between bots. Each game follows from its number alone."""

from collections.abc import Collection, Iterable
from functools import lru_cache

from msgspec import Struct

from duskmoot.bots import BOTS, Bot, moves, play_out
from duskmoot.bots.own_bots import OwnBot, is_own, own_class
from duskmoot.engine.base.spelling import lookup, unknown
from duskmoot.engine.game import Game
from duskmoot.engine.model.rules import Rules
from duskmoot.engine.model.state import Deal, Hand
from duskmoot.lab.counts import Counts
from duskmoot.lab.errors import LabError
from duskmoot.records import Record, record_game
from duskmoot.rulesets import SETUPS
from duskmoot.setups import Setup

DEFAULT_BOT = "random"
_MOST_LISTED = 8


class Policy(Struct, frozen=True):
    """Which bot plays each seat, by the side that the seat is dealt."""

    default: str = DEFAULT_BOT
    by_side: dict[str, str] = {}

    @classmethod
    def parse(cls, specs: Iterable[str], rules: Rules) -> "Policy":
        """From words such as `reasoning` and `mafia=random`. A `module:Class` is imported."""
        default, by_side = DEFAULT_BOT, {}
        for spec in specs:
            side, _, name = spec.rpartition("=")
            bot = name if is_own(name) and own_class(name) else known_name("bot", name, BOTS)
            if side:
                by_side[known_name("side", side, rules.charter.sides)] = bot
            else:
                default = bot
        return cls(default, by_side)

    def __str__(self) -> str:
        exceptions = "".join(f", {bot} for {side}" for side, bot in self.by_side.items())
        return f"{self.default} bots{exceptions}"


def known_name(what: str, name: str, known: Collection[str]) -> str:
    spelled = lookup(name, known)
    if spelled is None:
        choices = f" ({', '.join(known)})" if 0 < len(known) <= _MOST_LISTED else ""
        raise LabError(unknown(what, name, known) + choices)
    return spelled


class Experiment(Struct, frozen=True):
    """Plain data, so that it can be sent to another process or machine."""

    setup: str
    """The setup as a file."""
    players: int
    policy: Policy
    seed: str
    without: str | None = None
    """A role whose holders get the plainest role of their side instead."""

    def start(self, number: int) -> tuple[Game, list[Bot]]:
        seed = self._seed(number)
        game = Game.start(_setup(self.setup).rules(), self._deal(seed), seed)
        policy = self.policy
        names = [policy.by_side.get(seat.side, policy.default) for seat in game.state.seats]
        bots = {name: _bot(name, f"coin/{seed}") for name in dict.fromkeys(names)}
        return game, [bots[name] for name in names]

    def play(self, numbers: range) -> Counts:
        counts, setup = Counts(), _setup(self.setup)
        for number in numbers:
            game, bots = self.start(number)
            cast = [(seat.role, seat.side) for seat in game.state.seats]
            result = play_out(game, bots)
            counts.add(number, cast, result, game.phase.number)
            if setup.design.casts:
                counts.add_to_cast(setup.cast_drawn(self.players, self._seed(number)), result)
        return counts

    def record(self, number: int) -> Record:
        """One game of the series, to be opened in the replay."""
        (game, bots), commands = self.start(number), []
        for command in moves(game, bots):
            game.apply(command)
            commands.append(command)
        return record_game(game, self._deal(self._seed(number)), commands, setup=self.setup)

    def _seed(self, number: int) -> str:
        return f"{self.seed}/{self.players}/{number}"

    def _deal(self, seed: str) -> Deal:
        setup = _setup(self.setup)
        deal = setup.deal(self.players, seed)
        return deal if self.without is None else _replaced(setup.rules(), deal, self.without)


def _bot(name: str, coin: str) -> Bot:
    return OwnBot(name, coin) if is_own(name) else BOTS[name](coin)


@lru_cache(maxsize=16)
def _setup(text: str) -> Setup:
    return SETUPS.parse(text)


def stand_in(rules: Rules, role: str) -> str | None:
    """The first role of the same side that has no power and may be dealt twice, if it differs."""
    roles = rules.charter.roles
    side = {name: other for name, other in roles.items() if other.side == roles[role].side}
    plain = [
        name
        for name, other in side.items()
        # What the whole side can do is no power.
        if all(ability in each.abilities for ability in other.abilities for each in side.values())
        and not (other.passives or other.wins_if)
        and not (other.unique or other.secondary)
    ]
    return plain[0] if plain and plain[0] != role else None


def _replaced(rules: Rules, deal: Deal, role: str) -> Deal:
    plain = stand_in(rules, role) or role
    hands = (Hand(plain, h.secondary, h.assignment) if h.role == role else h for h in deal.hands)
    return Deal(tuple(hands), deal.possible, deal.bounds)
