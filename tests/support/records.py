"""Finished games to explain, record and replay."""

from functools import cache

from duskmoot.records import record_game
from duskmoot.rulesets import SETUPS
from tests.support.random_play import play_randomly

# Names that YAML, a terminal or a page could take for something else.
NAMES = (
    "Ada",
    "no",
    "Bo: the 2nd",
    "#1 [fan]",
    "سارا",
    "null",
    "12",
    "<b>Cy</b>",
    'Di "Q"',
    "no one",
)


def tables(ruleset, count):
    """So many (setup, players, seed), spread over a ruleset's setups and their sizes."""
    setups = SETUPS.built_ins(ruleset)
    for seed in range(count):
        setup = setups[seed % len(setups)]
        sizes = range(setup.min_players, max(min(setup.max_players, 18), setup.min_players) + 1)
        yield setup, sizes[-1 - 5 * (seed // len(setups)) % len(sizes)], seed


def played(setup, players, seed):
    """An unruly game, with its deal and its commands."""
    deal = setup.deal(players, seed)
    game, commands = play_randomly(setup.rules(), deal, seed, unruly=True)
    return game, deal, commands


@cache
def recorded(setup_id="mafia/quick", players=9, seed=1):
    setup = SETUPS.built_in(setup_id)
    names = [*NAMES, *(f"Guest {number}" for number in range(players))][:players]
    return record_game(*played(setup, players, seed), names, setup.export())
