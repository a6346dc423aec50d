import random

import pytest

from duskmoot.engine.messages.facts import Attempted
from duskmoot.rulesets import RULESETS, SETUPS
from duskmoot.rulesets.mafia.cards import CardDrawn
from tests.support.random_play import abilities_attempted, check_game, deal_of, play_randomly

MAFIA = RULESETS["mafia"]
ROLES = MAFIA.rules().charter.roles


def random_options(rng):
    options = {
        name: rng.choice(option.choices or (True, False))
        for name, option in MAFIA.options.items()
        if option.choices or isinstance(option.default, bool)
    }
    options["status_inquiries"] = rng.randint(0, 5)
    options["night_kill"] = rng.random() < 0.9
    if options["day"] == "trial":
        options["first_phase"] = "day"
    return options


def random_cast(rng):
    """Any roles at all, repeated ones included, with a mafia small enough for a game to last."""
    size = rng.randint(5, 20)
    mafia = [name for name, role in ROLES.items() if role.side == "mafia"]
    rest = [name for name in ROLES if name not in mafia] + ["citizen"] * 4
    cast = rng.choices(mafia, k=max(1, size // 4))
    cast += rng.choices(rest, k=size - len(cast))
    rng.shuffle(cast)
    return deal_of(*cast)


@pytest.mark.parametrize("seed", range(8))
def test_any_cast_under_any_options_survives_saving_and_reordering(seed):
    rng = random.Random(seed)
    check_game(MAFIA.rules(random_options(rng)), random_cast(rng), seed)


def test_random_games_end_and_between_them_use_every_ability_and_card():
    rng, games = random.Random("coverage"), []
    for _ in range(14):
        rules = MAFIA.rules(random_options(rng))
        for seed in range(8):
            games.append(play_randomly(rules, random_cast(rng), seed, unruly=seed % 2)[0])
    for name in ("mafia/mozakereh", "mafia/godfather"):
        setup = SETUPS.built_in(name)
        games += [play_randomly(setup.rules(), setup.deal(12, n), n)[0] for n in range(8)]
    abilities = {ability.name for role in ROLES.values() for ability in role.abilities}
    assert abilities | {"kill", "fire", "command", "sixth-sense"} <= abilities_attempted(games)
    drawn = {e.fact.card for game in games for e in game.events if isinstance(e.fact, CardDrawn)}
    assert drawn == {card for deck in MAFIA.rules().charter.decks.values() for card in deck}


@pytest.mark.parametrize("setup", SETUPS.built_ins("mafia"), ids=lambda setup: setup.id)
def test_every_setup_plays_at_its_smallest_and_its_largest(setup):
    check_game(setup.rules(), setup.deal(setup.min_players, "small"), "small")
    game, _ = play_randomly(setup.rules(), setup.deal(setup.max_players, "large"), "large")
    assert game.result is not None


def test_nobody_is_ever_shot_in_a_nightless_game():
    setup = SETUPS.built_in("mafia/nightless")
    game, _ = play_randomly(setup.rules(), setup.deal(12, 1), 1)
    assert not any(isinstance(event.fact, Attempted) for event in game.events)
    assert {seat.death.kind for seat in game.state.seats if seat.death} == {"vote"}
