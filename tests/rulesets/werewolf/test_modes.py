from collections import Counter

import pytest

from duskmoot.engine.base.chance import Luck
from duskmoot.engine.game import Game
from duskmoot.engine.messages.commands import Act, Deadline
from duskmoot.engine.messages.facts import ClockAdjusted, RoleReceived
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.model.table import Table
from duskmoot.rulesets import RULESETS, SETUPS
from duskmoot.rulesets.werewolf.changes import inherited_role
from duskmoot.rulesets.werewolf.disclosure import Openness
from duskmoot.rulesets.werewolf.grudges import quarry_of
from tests.support.random_play import deal_of

RULES = RULESETS["werewolf"].rules()


def mode(name):
    return SETUPS.built_in(f"werewolf/{name}")


def start(name, players, seed=0):
    return Game.start(mode(name).rules(), mode(name).deal(players, seed), seed)


def village(*roles, players, phase=None, seed=0):
    deal = deal_of(*roles, *["villager"] * (players - len(roles)))
    return Game.start(RULES, deal, seed, phase=phase)


def table_of(game):
    return Table(game.rules, game.state, Luck())


def test_the_modes_have_their_weights():
    weights = {s.id.partition("/")[2]: s.weight for s in SETUPS.built_ins("werewolf") if s.weight}
    fives = "aleatoire alpha charming evilvillage foolish guardian lycan mad masquerade mudkip"
    assert weights == {"default": 40, "noreveal": 1} | dict.fromkeys(fives.split(), 5)


@pytest.mark.parametrize(
    ("name", "players", "night", "day"),
    [
        ("default", 7, 120, 720),
        ("default", 6, 120, 520),
        ("drunkfire", 8, 60, 480),
        ("rapidfire", 6, 120, 240),
    ],
)
def test_a_mode_has_its_clock(name, players, night, day):
    rules, deal = mode(name).rules(), mode(name).deal(players, 0)
    games = [Game.start(rules, deal, 0, phase=Phase(kind, 1)) for kind in ("night", "day")]
    assert [game.timer().seconds for game in games] == [night, day]


def test_a_time_lords_death_cuts_the_running_day_and_every_later_phase():
    game = village("wolf", "time-lord", "sharpshooter", players=6, phase=Phase("day", 1))
    assert ClockAdjusted(at_most=60) in [event.fact for event in game.apply(Act(2, "shoot", (1,)))]
    lengths = []
    for _ in range(3):
        lengths.append(game.timer().seconds)
        game.apply(Deadline())
    assert lengths == [60, 30, 60]


def test_the_night_is_over_once_all_have_acted_and_the_pack_agrees():
    game = village("wolf", "wolf", "seer", players=8)
    commands = [(0, "kill", 3), (1, "kill", 4), (2, "see", 0), (1, "kill", 3)]
    ready = []
    for seat, ability, target in commands:
        game.apply(Act(seat, ability, (target,)))
        ready.append(game.timer().ready)
    assert ready == [False, False, False, True]


def test_mudkip_opens_with_a_day():
    assert start("mudkip", 6).phase == Phase("day", 1)


@pytest.mark.parametrize(
    ("role", "totals"),
    [
        ("shaman", {"usual": 8, "aleatoire": 20, "guardian": 100, "mudkip": 4, "random": 74}),
        ("wolf-shaman", {"usual": 9, "mudkip": 4, "random": 59}),
        ("crazed-shaman", {"usual": 16, "mudkip": 6}),
    ],
)
def test_the_totem_weights_add_up(role, totals):
    (draw,) = RULES.charter.roles[role].abilities[0].effects
    assert {name: sum(weights.values()) for name, weights in draw.weights.items()} == totals


@pytest.mark.parametrize(
    ("players", "length"),
    [(6, 2), (7, 2), (8, 3), (9, 3), (10, 4), (12, 4), (13, 5), (17, 5), (18, 6), (22, 6), (23, 7)],
)
def test_a_dullahans_list_grows_with_the_village(players, length):
    game = village("dullahan", "wolf", players=players)
    listed = set(quarry_of(table_of(game), game.state.seats[0]))
    assert len(listed - {0}) == length


def test_an_amnesiac_never_draws_what_this_game_has_no_place_for():
    games = [village("amnesiac", "wolf", "seer", players=6, seed=seed) for seed in range(300)]
    drawn = {inherited_role(table_of(game), game.state.seats[0]) for game in games}
    barred = "villager cultist thrall vampire amnesiac demoniac fool monster piper succubus"
    secondary = "assassin cursed-villager gunner sharpshooter mayor"
    assert drawn == set(RULES.charter.roles) - {*barred.split(), *secondary.split()}


def test_secondary_roles_go_only_to_those_who_may_hold_them():
    holders = {}
    for seed in range(60):
        for hand in mode("kaboom").deal(12, seed).hands + mode("default").deal(24, seed).hands:
            assert {"oracle", "blessed-villager"} != set(hand.secondary)
            for role in hand.secondary:
                holders.setdefault(role, set()).add(hand.role)
    assert holders["oracle"] == holders["blessed-villager"] == {"wolf"}
    assert holders["cursed-villager"].isdisjoint(
        {"seer", "monster", "wolf", "werecrow", "wolf-cub"}
    )
    assert holders["gunner"].isdisjoint({"amnesiac", "traitor", "hag", "sorcerer", "wolf"})
    assert "monster" not in holders["mayor"]


def test_a_pair_is_drawn_without_replacement():
    for seed in range(10):
        roles = Counter(hand.role for hand in mode("masquerade").deal(13, seed).hands)
        assert roles["guardian-angel"] == roles["vigilante"] == 1


def test_random_keeps_within_its_limits_and_leaves_the_openness_to_chance():
    predators = RULES.roles_where("Wolfchat or role:vampire")
    guns, assassins, openness = set(), set(), set()
    for seed in range(60):
        game = start("random", 12, seed)
        seats = game.state.seats
        assert game.result is None
        assert any(seat.role in RULES.roles_where("Wolf and Killer") for seat in seats)
        assert sum(seat.role in predators for seat in seats) <= 5
        assert not {s.role for s in seats} & {"villager", "cultist", "thrall", "amnesiac", "mayor"}
        held = Counter(role for seat in seats for role in seat.secondary)
        guns.add(held["gunner"] + held["sharpshooter"])
        assassins.add(held["assassin"])
        drawn = table_of(game).memory(Openness)
        openness.add((drawn.reveal, drawn.tally))
    assert (guns, assassins) == ({0, 1, 2, 3}, {0, 1})
    assert openness == {("off", "off")} | {(r, t) for r in ("on", "team") for t in ("off", "team")}


def test_maelstrom_deals_the_living_new_main_roles_at_dusk():
    game = start("maelstrom", 16, seed=1)
    before = [(seat.role, list(seat.secondary)) for seat in game.state.seats]
    game.apply(Deadline())
    events = game.apply(Deadline())
    living = [seat for seat in game.state.seats if seat.alive]
    assert game.phase == Phase("night", 2)
    assert {e.fact.seat for e in events if isinstance(e.fact, RoleReceived)} == set(game.living)
    assert sum(seat.role != before[seat.id][0] for seat in living) > len(living) / 2
    assert all(seat.secondary == before[seat.id][1] for seat in living)
    wolfchat = RULES.roles_where("Wolfchat")
    assert all(("wolfchat" in seat.groups) == (seat.role in wolfchat) for seat in living)
