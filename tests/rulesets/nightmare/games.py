"""Small Nightmare games for tests that look at more than a script can."""

from duskmoot.engine.game import Game
from duskmoot.engine.messages.commands import Act, Deadline
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.procedure.bulletins import Published
from duskmoot.rulesets import RULESETS, SETUPS
from tests.support.random_play import deal_of

NIGHTMARE = RULESETS["nightmare"]
STANDARD = SETUPS.built_in("nightmare/standard")
BYSTANDERS = ("townsman",) * 4 + ("jester",)


def first_night(*hands, seed=0, **options):
    deal = deal_of(*hands, *BYSTANDERS)
    return Game.start(NIGHTMARE.rules(options), deal, seed, phase=Phase("night", 1))


def play_step(game, *orders):
    """Give each order, such as `(0, "arson", 1)`, and let the deadline come."""
    for seat, ability, *targets in orders:
        game.apply(Act(seat, ability, tuple(targets)))
    game.apply(Deadline())
    return game


def latest(game, kind=Published):
    return [event.fact for event in game.events if isinstance(event.fact, kind)][-1].bulletin


def traits_of(game, seat):
    return [badge.key for badge in game.view("public").seats[seat].badges]


def clues(game):
    return [item.text.key for item in latest(game).sections[2].items]
