"""Small helpers for seating and playing Witchhunt in tests."""

from duskmoot.engine.game import Game
from duskmoot.engine.messages.commands import Act, Deadline
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.model.state import Deal, Hand
from duskmoot.rulesets import RULESETS, SETUPS

WITCHHUNT = RULESETS["witchhunt"]
STANDARD = SETUPS.built_in("witchhunt/standard")


def cast(*seats):
    """Each seat is `role` or `role/assignment`."""
    pairs = (seat.partition("/") for seat in seats)
    return Deal(tuple(Hand(role, assignment=assignment or None) for role, _, assignment in pairs))


def start(deal, night=None, **options):
    phase = Phase("night", night) if night else None
    return Game.start(WITCHHUNT.rules(options), deal, 0, phase=phase)


def vote(game, ballot, target, voters):
    for voter in voters:
        game.apply(Act(voter, ballot, (target,)))


def close(game, phases=1):
    for _ in range(phases):
        game.apply(Deadline())
