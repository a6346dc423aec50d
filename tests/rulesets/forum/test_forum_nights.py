"""What holds in every night, whatever the cast and the choices."""

import random

import pytest

from duskmoot.definitions.modifiers.naming import offered, with_roles
from duskmoot.engine.base.chance import Dice
from duskmoot.engine.game import Game
from duskmoot.engine.mechanics.ability_prompts import random_choices
from duskmoot.engine.messages.commands import Act, Deadline
from duskmoot.engine.messages.facts import Attempted, Chose, Failed, LoopBroken, NoResult, Voted
from duskmoot.engine.messages.phases import Phase
from duskmoot.records.explanations import explain
from duskmoot.rulesets import RULESETS, SETUPS
from tests.support.random_play import check_game, deal_of

FORUM = RULESETS["forum"]
PLAIN = FORUM.rules()
MEDDLERS = ["roleblocker", "jailkeeper", "bus-driver", "redirector", "commuter"]
NIGHT = Phase("night", 1)


def modified(rng, role):
    wished = rng.sample(sorted(PLAIN.charter.modifiers), rng.randrange(4))
    return offered(PLAIN, role, wished)[0].id


def night(rules, cast, orders):
    game = Game.start(rules, deal_of(*cast), 0, phase=NIGHT)
    for order in orders:
        game.apply(order)
    game.apply(Deadline())
    return game


def tangle(seed, meddlers=MEDDLERS * 2):
    """A small table full of blocks and swaps, at which everybody acts and one seat has the kill."""
    rng = random.Random(seed)
    others = rng.sample(sorted(set(PLAIN.charter.roles) - {*MEDDLERS}), 3)
    cast = ["goon", *(modified(rng, role) for role in (*rng.sample(meddlers, 4), *others))]
    rules = with_roles(PLAIN, cast)
    game = Game.start(rules, deal_of(*cast), 0, phase=NIGHT)
    orders = [
        Act(seat, prompt.ability, random_choices(prompt, Dice(seed, seat)))
        for seat in range(len(cast))
        for prompt in [p for p in game.prompts(seat) if (p.kind == "team") == (seat == 0)][:1]
    ]
    return (rules, cast, orders) if game.result is None else tangle(seed + 1000, meddlers)


def outcomes(game):
    return [event for event in game.events if not isinstance(event.fact, Chose | Voted)]


def test_the_order_in_which_choices_arrive_never_matters():
    loops = 0
    for seed in range(60):
        rules, cast, orders = tangle(seed)
        game = night(rules, cast, orders)
        again = night(rules, cast, random.Random(seed).sample(orders, len(orders)))
        assert outcomes(game) == outcomes(again)
        loops += any(isinstance(event.fact, LoopBroken) for event in game.events)
    assert loops >= 10


def fates(game, names):
    facts = [event.fact for event in game.events]
    return (
        {names[seat] for seat in game.living},
        {(names[f.deed.actor], f.deed.ability) for f in facts if isinstance(f, Failed)},
        {names[e.audience[0]] for e in game.events if isinstance(e.fact, NoResult)},
    )


def test_seats_do_not_matter_either_with_one_driver_and_one_redirector():
    for seed in range(60):
        rules, cast, orders = tangle(seed, [*MEDDLERS, "roleblocker", "roleblocker", "jailkeeper"])
        last = len(cast) - 1
        mirrored = [
            Act(last - o.seat, o.ability, tuple(last - c for c in o.choices)) for o in orders
        ]
        one, other = night(rules, cast, orders), night(rules, cast[::-1], mirrored)
        assert fates(one, range(len(cast))) == fates(other, range(last, -1, -1)), seed


def test_a_nights_explanation_says_how_its_loop_was_broken():
    cast = ["jailkeeper", "mafia-roleblocker", *["townie"] * 4]
    rules = with_roles(PLAIN, cast)
    game = night(rules, cast, [Act(0, "jail", (1,)), Act(1, "block", (0,))])
    speaker = FORUM.speaker("ABCDEF", rules.charter)
    (phase,) = explain(game.events, rules.charter)
    loop, failure = (speaker.say(each.text) for each in phase.explanations)
    assert "loop" in loop
    assert loop.endswith("B’s Block on A went first.")
    assert failure.startswith("A’s Jail on B failed: B blocked A")


def test_random_games_of_every_role_and_modifier_are_sound():
    rng, roles, used = random.Random(1), sorted(PLAIN.charter.roles), set()
    rng.shuffle(roles)
    for seed in range(4):
        cast = ["goon", *(modified(rng, role) for role in roles[seed::4]), "townie"]
        rules = FORUM.rules({"deadline": "plurality"}, named=cast)
        game = check_game(rules, deal_of(*cast), seed, first_come=("kill",))
        speaker = FORUM.speaker(charter=rules.charter)
        for phase in explain(game.events, rules.charter):
            assert all(speaker.say(each.text) for each in phase.explanations)
        assert not speaker.missing
        used |= {e.fact.deed.ability for e in game.events if isinstance(e.fact, Attempted)}
    assert len(used) >= 12


@pytest.mark.parametrize("players", range(7, 22))
def test_normal_has_about_a_quarter_of_mafia(players):
    setup = SETUPS.built_in("forum/normal")
    roles = setup.rules().charter.roles
    mafia = sum(roles[hand.role].side == "mafia" for hand in setup.deal(players, 0).hands)
    assert players / 6 < mafia < players / 3
