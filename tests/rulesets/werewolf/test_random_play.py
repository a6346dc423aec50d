import random

import pytest

from duskmoot.rulesets import RULESETS, SETUPS
from tests.support.random_play import abilities_attempted, check_game, deal_of, play_randomly

WEREWOLF = RULESETS["werewolf"]
RULES = WEREWOLF.rules()
ROLES = RULES.charter.roles
MODES = SETUPS.built_ins("werewolf")
SECONDARY = [name for name, role in ROLES.items() if role.secondary]
CHANGEABLE = ("kill", "bite", "give", "charm", "curse", "swap", "target", "side")


def random_options(rng):
    options = {
        name: rng.choice(option.choices or (True, False))
        for name, option in WEREWOLF.options.items()
        if option.choices or isinstance(option.default, bool)
    }
    return options | {"redeal": rng.random() < 0.1}


def random_cast(rng, roles=tuple(ROLES)):
    """Any roles at all, with few enough wolves for a game to last."""
    size = rng.randint(8, 18)
    wolfchat = RULES.roles_where("Wolfchat")
    mains = [rng.choice(RULES.roles_where("Wolf and Killer"))]
    mains += rng.choices([role for role in roles if role in wolfchat], k=size // 5)
    mains += rng.choices([role for role in roles if role not in wolfchat], k=size - len(mains))
    rng.shuffle(mains)
    extras = [[s for s in SECONDARY if s != main and rng.random() < 0.06] for main in mains]
    return deal_of(*((main, *extra) for main, extra in zip(mains, extras, strict=True)))


@pytest.mark.parametrize("mode", MODES, ids=lambda mode: mode.id)
def test_every_mode_plays_to_its_end_at_its_smallest_and_its_largest(mode):
    for players in (mode.min_players, mode.max_players):
        game, _ = play_randomly(mode.rules(), mode.deal(players, players), players, unruly=True)
        assert game.result is not None


@pytest.mark.parametrize("seed", range(6))
def test_any_cast_under_any_options_survives_saving_and_loading(seed):
    rng = random.Random(seed)
    check_game(WEREWOLF.rules(random_options(rng)), random_cast(rng), seed, first_come=CHANGEABLE)


@pytest.mark.parametrize("seed", range(3))
def test_without_totems_only_a_vampires_choice_depends_on_who_came_first(seed):
    rng = random.Random(seed)
    roles = [role for role in ROLES if "shaman" not in role and role not in ("amnesiac", "seer")]
    deal = random_cast(rng, roles)
    check_game(RULES, deal, seed, first_come=("bite",))


def test_random_games_between_them_use_every_ability():
    abilities = [ability for role in ROLES.values() for ability in role.abilities]
    unused = {ability.name for ability in abilities} | {"shoot", "immunize"}
    rng = random.Random("coverage")
    for seed in range(500):
        game, _ = play_randomly(RULES, random_cast(rng), seed, unruly=seed % 2)
        # A warlock scries only when left out of wolfchat.
        unused -= abilities_attempted([game]) | {"scry"}
        if not unused:
            break
    assert not unused
