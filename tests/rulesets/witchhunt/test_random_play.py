import re
from pathlib import Path

import pytest

from duskmoot.definitions.manual import role_reference
from duskmoot.engine.base.chance import Dice
from duskmoot.engine.game import Game
from duskmoot.engine.mechanics.ability_prompts import random_choices
from duskmoot.engine.messages.commands import Act, Deadline
from duskmoot.engine.messages.facts import Condemned
from duskmoot.engine.model.state import Deal, Hand
from tests.rulesets.witchhunt.tables import STANDARD, WITCHHUNT
from tests.support.random_play import abilities_attempted, bot_commands, check_game, play_randomly

RULES = WITCHHUNT.rules()
ROOT = Path(__file__).parents[3]


def all_roles(seed):
    """The largest table, with the two roles that only a swap brings in."""
    return Deal((*STANDARD.deal(35, seed).hands, Hand("peeping-tim"), Hand("alchemist")))


def play_eagerly(deal, seed):
    """Bots reach a majority before anybody uses a Day power, so here the powers come first."""
    game, dice = Game.start(RULES, deal, seed), Dice(seed)
    bots = bot_commands(game, seed)
    while game.result is None:
        day = game.phase
        for seat in dice.shuffled(game.living):
            powers = [prompt for prompt in game.prompts(seat) if prompt.kind == "ability"]
            if powers and dice.hits(40):
                power = dice.pick(powers)
                game.apply(Act(seat, power.ability, random_choices(power, dice)))
        if game.result is None and dice.hits(30):
            game.apply(Deadline())
        while game.result is None and (game.phase == day or game.phase.kind == "night"):
            game.apply(next(bots))
    return game


@pytest.mark.parametrize("players", range(7, 36))
def test_random_play_ends_with_one_whole_side_as_winners(players):
    game, _ = play_randomly(RULES, STANDARD.deal(players, players), players, unruly=players % 2)
    (side,) = game.result.sides
    stayed = [s for s in game.state.seats if not game.holds("died:removal", s.id)]
    assert game.result.winners == tuple(s.id for s in stayed if s.side == side)


@pytest.mark.parametrize("players", [7, 16, 26])
def test_games_survive_saving_and_any_order_of_arrival(players):
    check_game(RULES, STANDARD.deal(players, 0), 0)


@pytest.fixture(scope="module")
def eager_games():
    return [play_eagerly(all_roles(seed), seed) for seed in range(4)]


def test_eager_players_put_the_abilities_to_use(eager_games):
    holders = (*RULES.charter.roles.values(), *RULES.charter.groups.values())
    abilities = {ability.name for holder in holders for ability in holder.abilities}
    # A ward is seldom hit among so many players, so that is left to the Martyr's scripts.
    assert abilities_attempted(eager_games) >= abilities - {"ward"}


def test_every_event_has_words_that_are_true_for_an_angel_who_overhears_it(eager_games):
    speaker = WITCHHUNT.speaker()
    said = {speaker.say(event.fact.text()) for game in eager_games for event in game.events}
    assert not speaker.missing
    assert [line for line in said if re.search(r"\byour?\b", line, re.IGNORECASE)] == []


def test_no_day_has_two_lynches(eager_games):
    for game in eager_games:
        days = [event.phase for event in game.events if isinstance(event.fact, Condemned)]
        assert len(days) == len(set(days)) > 0


def test_every_role_has_a_script_file():
    scripts = {path.stem for path in (ROOT / "tests/rules/witchhunt").glob("*.yaml")}
    assert scripts >= set(RULES.charter.roles)


def test_the_role_reference_is_current():
    page = (ROOT / "docs/games/witchhunt-roles.md").read_text(encoding="utf-8")
    assert page == role_reference(WITCHHUNT)
