from collections import Counter

import pytest

from duskmoot.engine.game import Game
from duskmoot.rulesets import SETUPS
from duskmoot.setups import SetupError
from tests.rulesets.witchhunt.tables import STANDARD, WITCHHUNT

ASSIGNMENTS = ("witch", "junior", "spy", "holy", "lover", "villager")
TEAMS = {
    7: (2, 0, 0, 1, 0, 4),
    8: (2, 0, 0, 1, 0, 5),
    9: (3, 0, 0, 1, 0, 5),
    10: (3, 0, 0, 1, 0, 6),
    11: (3, 0, 0, 1, 0, 7),
    12: (3, 0, 0, 1, 0, 8),
    13: (3, 0, 0, 2, 0, 8),
    14: (3, 1, 1, 2, 0, 7),
    15: (3, 1, 1, 2, 0, 8),
    16: (3, 1, 1, 2, 0, 9),
    17: (3, 2, 2, 3, 0, 7),
    18: (3, 2, 2, 3, 0, 8),
    19: (3, 2, 2, 3, 0, 9),
    20: (4, 2, 2, 3, 0, 9),
    21: (4, 2, 2, 4, 2, 7),
    22: (4, 2, 2, 4, 2, 8),
    23: (4, 3, 3, 4, 2, 7),
    24: (4, 3, 3, 5, 2, 7),
    25: (4, 3, 3, 5, 2, 8),
    26: (4, 3, 3, 6, 2, 8),
    27: (4, 3, 3, 6, 2, 9),
    28: (4, 3, 3, 6, 2, 10),
    29: (4, 3, 3, 6, 2, 11),
    30: (4, 3, 3, 6, 2, 12),
    31: (5, 3, 3, 6, 2, 12),
    32: (5, 3, 3, 6, 2, 13),
    33: (5, 3, 3, 6, 2, 14),
    34: (5, 4, 4, 6, 2, 13),
    35: (5, 4, 4, 6, 2, 14),
}
# By category, each role with the smallest table at which it is dealt.
ROLES = {
    "Holy": {"priest": 7, "acolyte": 13, "bishop": 17, "cupid": 21, "nun": 24, "king": 26},
    "Offense": {
        "judge": 7,
        "dirty-old-bastard": 7,
        "hunter": 10,
        "leeroy": 12,
        "twilight-pagan": 19,
        "vigilante": 20,
        "wizard": 23,
        "assassin": 32,
    },
    "Defense": {
        "gambler": 7,
        "survivalist": 7,
        "fanatic": 8,
        "martyr": 11,
        "recluse": 15,
        "benevolent-old-dame": 22,
        "emissary": 30,
        "nurse": 31,
    },
    "Information": {
        "gravedigger": 7,
        "apprentice": 7,
        "oracle": 9,
        "inquisitor": 14,
        "henchman": 16,
        "peeping-tom": 25,
        "detective": 33,
        "undertaker": 34,
        "peeping-tim": None,
    },
    "Hybrid": {"thief": 18, "conspirator": 35, "alchemist": None},
    "Court": {"queen": 27, "duke": 28, "pauper": 29},
}


def dealt_at(players):
    since = {role: least for roles in ROLES.values() for role, least in roles.items()}
    return [role for role, least in since.items() if least and least <= players]


def seated(setup, players, seed):
    return Game.start(setup.rules(), setup.deal(players, seed), seed).state.seats


def swap(players, out, into):
    roles = Counter([*(role for role in dealt_at(players) if role != out), into])
    return SETUPS.custom(STANDARD, roles, players=players)


def errors(setup, players):
    return [problem.message for problem in setup.check(players) if problem.severity == "error"]


def test_all_37_roles_have_their_categories():
    expected = {role: (category,) for category, roles in ROLES.items() for role in roles}
    roles = WITCHHUNT.rules().charter.roles
    assert {name: role.categories for name, role in roles.items()} == expected
    assert len(expected) == 37


@pytest.mark.parametrize("players", TEAMS)
def test_every_size_gets_its_roles_and_teams(players):
    for seed in range(3):
        seats = seated(STANDARD, players, seed)
        counts = Counter(seat.assignment for seat in seats)
        assert tuple(counts[name] for name in ASSIGNMENTS) == TEAMS[players]
        assert sorted(seat.role for seat in seats) == sorted(dealt_at(players))
        assert all((seat.assignment == "holy") == (seat.role in ROLES["Holy"]) for seat in seats)


def test_only_7_to_35_can_play():
    assert [players for players in range(1, 40) if STANDARD.fits(players)] == list(TEAMS)
    with pytest.raises(SetupError, match="7 to 35 players"):
        STANDARD.tally(36)


def test_any_role_but_a_holy_one_can_meet_any_other_assignment():
    pairs = {(h.role, h.assignment) for seed in range(250) for h in STANDARD.deal(21, seed).hands}
    for role in set(dealt_at(21)) - set(ROLES["Holy"]):
        assert {(role, name) for name in ("witch", "junior", "spy", "lover")} <= pairs


@pytest.mark.parametrize(
    ("players", "out", "into"),
    [(15, "recluse", "thief"), (7, "gambler", "alchemist"), (26, "hunter", "pauper")],
)
def test_a_host_may_swap_in_an_unused_role(players, out, into):
    setup = swap(players, out, into)
    assert errors(setup, players) == []
    seats = seated(setup, players, 0)
    assert {seat.role for seat in seats} == {*dealt_at(players), into} - {out}
    counts = Counter(seat.assignment for seat in seats)
    assert tuple(counts[name] for name in ASSIGNMENTS) == TEAMS[players]


@pytest.mark.parametrize(
    ("players", "out", "into", "reason"),
    [
        (7, "judge", "hunter", "Apprentice needs both"),
        (16, "oracle", "nurse", "Henchman needs both"),
        (13, "hunter", "henchman", "Henchman needs both"),
        (25, "hunter", "queen", "need the King"),
        (13, "hunter", "conspirator", "needs a Spy"),
        (8, "priest", "hunter", "need the Priest"),
        (25, "nun", "king", "at least 26"),
        (20, "bishop", "cupid", "needs the Lovers"),
        (7, "gambler", "survivalist", "Survivalist"),
    ],
)
def test_a_swap_that_breaks_a_need_or_repeats_a_role_is_an_error(players, out, into, reason):
    assert reason in " ".join(errors(swap(players, out, into), players))


def test_a_role_with_a_side_of_its_own_keeps_it_and_gets_no_assignment():
    setup = SETUPS.parse("""
        ruleset: witchhunt
        max_players: 7
        define:
          sides: {strays: {}}
          roles: {Stray: {side: strays, categories: [Hybrid]}}
        roles: {7: [priest, judge, gambler, survivalist, gravedigger, oracle, Stray]}
        assignments: {7: [witch(2)]}
    """)
    for seed in range(20):
        seats = seated(setup, 7, seed)
        assert Counter(seat.side for seat in seats) == {"village": 4, "witches": 2, "strays": 1}
        assert [seat.side for seat in seats if seat.assignment is None] == ["strays"]
