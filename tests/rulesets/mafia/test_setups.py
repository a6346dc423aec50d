from collections import Counter

import pytest

from duskmoot.rulesets import SETUPS

STANDARD = ("godfather", "dr-lecter", "mafia", "doctor", "detective", "sniper", "citizen")
STANDARD_DEALS = {
    5: (0, 0, 1, 1, 1, 0, 2),
    6: (1, 0, 1, 1, 1, 0, 2),
    7: (1, 0, 1, 1, 1, 0, 3),
    8: (1, 0, 1, 1, 1, 1, 3),
    9: (1, 1, 1, 1, 1, 1, 3),
    10: (1, 1, 1, 1, 1, 1, 4),
    11: (1, 1, 1, 1, 1, 1, 5),
    12: (1, 1, 2, 1, 1, 1, 5),
    13: (1, 1, 2, 1, 1, 1, 6),
    14: (1, 1, 2, 1, 1, 1, 7),
    15: (1, 1, 3, 1, 1, 1, 7),
    16: (1, 1, 3, 1, 1, 1, 8),
    17: (1, 1, 3, 1, 1, 1, 9),
    18: (1, 1, 4, 1, 1, 1, 9),
    19: (1, 1, 4, 1, 1, 1, 10),
    20: (1, 1, 4, 1, 1, 1, 11),
}
POWERS = {
    "godfather": "godfather saul-goodman matador nostradamus dr-watson leon citizen-kane"
    " constantine",
    "zodiac": "al-capone magician bomber zodiac doctor detective professional bodyguard gunslinger"
    " ocean",
    "mafia-nights": "godfather dr-lecter mafia-joker doctor detective professional mayor"
    " psychologist die-hard",
    "bazpors": "godfather nato swindler doctor detective interrogator researcher invulnerable",
    "mozakereh": "godfather negotiator doctor detective sniper reporter armored",
    "takavar": "godfather nato hostage-taker doctor detective guard commando gunslinger",
    "classic": "godfather doctor detective",
    "quick": "doctor detective",
}


def dealt(name, players):
    return Counter(hand.role for hand in SETUPS.built_in(f"mafia/{name}").deal(players, 0).hands)


def mafia_dealt(name, players):
    roles = SETUPS.built_in(f"mafia/{name}").rules().charter.roles
    return sum(count for role, count in dealt(name, players).items() if roles[role].side == "mafia")


@pytest.mark.parametrize("players", STANDARD_DEALS)
def test_the_standard_deal_follows_its_table(players):
    expected = Counter(dict(zip(STANDARD, STANDARD_DEALS[players], strict=True)))
    assert dealt("standard", players) == expected


@pytest.mark.parametrize(
    ("name", "players", "others"),
    [
        ("godfather", 10, {"citizen": 2}),
        ("godfather", 11, {"citizen": 3}),
        ("godfather", 12, {"mafia": 1, "citizen": 3}),
        ("godfather", 13, {"mafia": 1, "citizen": 4}),
        ("zodiac", 12, {"citizen": 2}),
        ("zodiac", 14, {"citizen": 4}),
        ("zodiac", 15, {"mafia": 2, "citizen": 3}),
        ("mafia-nights", 10, {"citizen": 1}),
        ("bazpors", 10, {"citizen": 2}),
        ("bazpors", 12, {"mafia": 1, "sniper": 1, "citizen": 2}),
        ("bazpors", 13, {"mafia": 1, "sniper": 1, "citizen": 3}),
        ("mozakereh", 10, {"mafia": 1, "citizen": 2}),
        ("takavar", 10, {"citizen": 2}),
        ("takavar", 12, {"mafia": 1, "citizen": 3}),
        ("classic", 10, {"mafia": 2, "citizen": 5}),
        ("quick", 10, {"mafia": 3, "citizen": 5}),
    ],
)
def test_a_scenario_deals_its_listed_cast(name, players, others):
    assert dealt(name, players) == Counter(POWERS[name].split()) + Counter(others)


@pytest.mark.parametrize(
    ("names", "sizes", "mafia"),
    [
        ("godfather mafia-nights bazpors mozakereh takavar", range(10, 21), lambda n: n // 3),
        ("classic", range(5, 21), lambda n: n // 3),
        ("quick nightless", range(5, 36), lambda n: n // 3),
        ("mountainous", range(5, 36), lambda n: n // 5),
        ("white-flag", range(8, 36), lambda n: n // 5 + 1),
    ],
)
def test_the_mafia_grow_with_the_table(names, sizes, mafia):
    for name in names.split():
        assert [mafia_dealt(name, n) for n in sizes] == [mafia(n) for n in sizes]


def problems(roles, players=10):
    setup = SETUPS.custom(SETUPS.built_in("mafia/standard"), roles=roles, players=players)
    return [problem.severity for problem in setup.check(players)]


@pytest.mark.parametrize(
    ("role", "partner"),
    [
        ("commander", "leon"),
        ("dr-lecter", "sniper"),
        ("charlatan", "detective"),
        ("fedayi", "cowboy"),
        ("bodyguard", "zodiac"),
    ],
)
def test_a_role_with_nothing_to_act_on_is_allowed_with_a_warning(role, partner):
    assert problems({"mafia": 1, role: 1}) == ["warning"]
    assert problems({"mafia": 1, role: 1, partner: 1}) == []
