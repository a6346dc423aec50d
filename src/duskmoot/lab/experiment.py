"""A numbered series of games between bots. Each game follows from its number alone."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from duskmoot.bots import BOTS, Bot, play_out
from duskmoot.engine.game import Game
from duskmoot.engine.names import lookup, unknown
from duskmoot.engine.rules import Rules
from duskmoot.engine.state import Deal, Hand
from duskmoot.lab.counts import Counts
from duskmoot.lab.errors import LabError
from duskmoot.rulesets import SETUPS
from duskmoot.setups import Setup

DEFAULT_BOT = "random"


class Policy(Struct, frozen=True):
    """Which bot plays each seat, by the side that the seat is dealt."""

    default: str = DEFAULT_BOT
    by_side: dict[str, str] = {}

    @classmethod
    def parse(cls, specs: Iterable[str], rules: Rules) -> "Policy":
        """From words such as `reasoning` and `mafia=random`."""
        default, by_side = DEFAULT_BOT, {}
        for spec in specs:
            side, _, name = spec.rpartition("=")
            bot = _known("bot", name, BOTS)
            if side:
                by_side[_known("side", side, rules.charter.sides)] = bot
            else:
                default = bot
        return cls(default, by_side)

    def __str__(self) -> str:
        exceptions = "".join(f", {bot} for {side}" for side, bot in self.by_side.items())
        return f"{self.default} bots{exceptions}"


def _known(what: str, name: str, known: Iterable[str]) -> str:
    spelled = lookup(name, known)
    if spelled is None:
        raise LabError(f"{unknown(what, name, known)} ({', '.join(known)})")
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
        setup, seed = _setup(self.setup), f"{self.seed}/{self.players}/{number}"
        rules, deal = setup.rules(), setup.deal(self.players, seed)
        if self.without is not None:
            deal = _replaced(rules, deal, self.without)
        game = Game.start(rules, deal, seed)
        policy = self.policy
        names = [policy.by_side.get(seat.side, policy.default) for seat in game.state.seats]
        bots = {name: BOTS[name](f"coin/{seed}") for name in dict.fromkeys(names)}
        return game, [bots[name] for name in names]

    def play(self, numbers: range) -> Counts:
        counts = Counts()
        for number in numbers:
            game, bots = self.start(number)
            cast = [(seat.role, seat.side) for seat in game.state.seats]
            counts.add(cast, play_out(game, bots), game.phase.number)
        return counts


@lru_cache(maxsize=16)
def _setup(text: str) -> Setup:
    return SETUPS.parse(text)


def stand_in(rules: Rules, role: str) -> str | None:
    """The first role of the same side that has no power and may be dealt twice, if it differs."""
    roles = rules.charter.roles
    plain = [
        name
        for name, other in roles.items()
        if other.side == roles[role].side
        and not (other.abilities or other.passives or other.wins_if)
        and not (other.unique or other.secondary)
    ]
    return plain[0] if plain and plain[0] != role else None


def _replaced(rules: Rules, deal: Deal, role: str) -> Deal:
    plain = stand_in(rules, role) or role
    hands = (Hand(plain, h.secondary, h.assignment) if h.role == role else h for h in deal.hands)
    return Deal(tuple(hands), deal.possible, deal.bounds)
