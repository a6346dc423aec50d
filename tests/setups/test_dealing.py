from collections import Counter
from math import sqrt

import pytest

from duskmoot.engine.model.state import Deal
from duskmoot.rulesets import SETUPS
from duskmoot.setups import Cast, Dealer, SetupError, surprise
from tests.support.setups import LETTERS, cast, lettered


def near(count, trials, chance):
    """Within four and a half standard deviations."""
    return abs(count - trials * chance) <= 4.5 * sqrt(trials * chance * (1 - chance)) + 1e-6


def test_one_seed_gives_one_deal():
    setup = SETUPS.built_in("masquerade/carnival")
    deals = [setup.deal(30, seed) for seed in range(50)]
    again = SETUPS.parse(setup.export())
    assert deals == [again.deal(30, str(seed)) for seed in range(50)]
    assert len({deal.hands for deal in deals}) == 50


def test_every_role_falls_evenly_over_the_seats():
    setup = lettered("roles: {6: [G, U, A(2)]}\nsecondary: {6: [Y]}")
    seen = Counter(
        (seat, role)
        for seed in range(3000)
        for seat, hand in enumerate(setup.deal(6, seed).hands)
        for role in (hand.role, *hand.secondary)
    )
    for role, copies in {"G": 1, "U": 1, "A": 2, "D": 2, "Y": 1}.items():
        assert all(near(seen[seat, role], 3000, copies / 6) for seat in range(6))


@pytest.mark.parametrize(
    ("text", "chances"),
    [
        ("sets: {S: {A: 2, B: 1}}\nroles: {4: ['#S(2)']}", {"A": 8 / 9, "B": 5 / 9}),
        ("default: A/B\nroles: {4: [G]}", {"A": 7 / 8, "G": 1}),
        ("roles: {4: [U/A(2)]}", {"U": 3 / 4, "A": 1}),
        ("roles: {4: [U, U/V]}", {"U": 1, "V": 1}),
        ("sets: {S: {U: 2, V: 1, W: 1}}\nroles: {4: ['#S(2)']}", {"U": 5 / 6, "V": 7 / 12}),
        ("sets: {S: {pool: true, A: 4, B: 1}}\nroles: {4: ['#S(2)']}", {"A": 1, "B": 2 / 5}),
        ("sets: {S: {pool: true, A: 1, B: 1, C: 1}}\nroles: {4: ['#S(2)']}", {"C": 2 / 3}),
        # Of the ways through A/U and U/V(2), only that with A is not a dead end.
        ("roles: {4: [A/U, U/V(2)]}", {"A": 1, "U": 1}),
        ("roles: {4: []}\nsecondary: {4: [X/Y(2)]}", {"X": 3 / 4}),
    ],
)
def test_chances_are_as_worked_out_by_hand(text, chances):
    found = lettered(text).forecast(4).chances
    assert {role: found[role] for role in chances} == pytest.approx(chances)


TANGLED = """\
sets: {S: {U: 2, V: 1, W: 3, A: 1}, P: {pool: true, A: 1, B: 2, G: 1, V: 2, C: 3}}
default: D/N/U
roles: {7: ["#S(2)", "#P(2)", U/W]}
secondary: {7: [X/Y]}
"""


@pytest.mark.parametrize(
    ("load", "name", "players"),
    [(lettered, TANGLED, 7), (SETUPS.built_in, "masquerade/outbreak", 14)],
    ids=["tangled", "outbreak"],
)
def test_dealt_frequencies_and_sizes_agree_with_the_forecast(load, name, players):
    setup = load(name)
    forecast, roles = setup.forecast(players), setup.rules().charter.roles
    deals = [setup.deal(players, seed).hands for seed in range(3000)]
    casts = [Counter(role for h in hands for role in (h.role, *h.secondary)) for hands in deals]
    assert forecast.exact
    assert set().union(*casts) == set(forecast.chances)
    for role, chance in forecast.chances.items():
        assert near(sum(role in cast for cast in casts), 3000, chance), role
        fewest, most = forecast.counts[role]
        assert all(fewest <= cast[role] <= most for cast in casts)
    for side, extremes in forecast.sides.items():
        sizes = [sum(roles[hand.role].side == side for hand in hands) for hands in deals]
        assert (min(sizes), max(sizes)) == extremes


def test_many_unique_roles_still_get_exact_chances():
    roles = "".join(
        f"    R{n}: {{side: gang, unique: true, categories: [Spy]}}\n" for n in range(40)
    )
    text = "sets: {S: {where: side:gang and Spy}}\ndefault: '#S'\nroles: {30: []}"
    forecast = SETUPS.parse(f"ruleset: masquerade\n{text}\n{LETTERS}{roles}").forecast(30)
    assert forecast.exact
    assert forecast.chances["R7"] == pytest.approx(30 / 40)


def test_a_pool_is_drawn_without_replacement_and_other_sets_with():
    pool = lettered("sets: {S: {pool: true, A: 2, B: 1}}\nroles: {3: ['#S(3)']}")
    plain = lettered("sets: {S: {A: 2, B: 1}}\nroles: {3: ['#S(3)']}")
    assert all(cast(pool, 3, seed) == ["A", "A", "B"] for seed in range(30))
    assert any(cast(plain, 3, seed).count("B") > 1 for seed in range(30))


def test_secondary_roles_go_only_to_the_eligible_and_once_each():
    setup = lettered("roles: {4: [G(2)]}\nsecondary: {4: [X(2), Y(3)]}")
    for seed in range(20):
        hands = setup.deal(4, seed).hands
        assert all(("X" in hand.secondary) == (hand.role == "D") for hand in hands)
        assert sum("Y" in hand.secondary for hand in hands) == 3


def test_a_setup_may_change_eligibility_and_keep_secondary_roles_apart():
    rules = "eligible: {X: role:G, Y: role:G}\napart: [[X, Y]]"
    setup = lettered(f"roles: {{5: [G(2)]}}\nsecondary: {{5: [X, Y]}}\n{rules}")
    for seed in range(20):
        held = [hand.secondary for hand in setup.deal(5, seed).hands if hand.role == "G"]
        assert sorted(held) == [("X",), ("Y",)]


def test_assignments_are_dealt_apart_from_the_roles():
    setup = SETUPS.parse(
        "ruleset: masquerade\ndefault: D\nroles: {4: [U, B]}\nassignments: {4: [mole]}\n"
        f"assignable: not Spy\n{LETTERS}  assignments: {{mole: gang}}"
    )
    moles = Counter(
        hand.role for seed in range(600) for hand in setup.deal(4, seed).hands if hand.assignment
    )
    assert (moles.total(), moles["B"]) == (600, 0)
    assert near(moles["U"], 600, 1 / 3)
    assert setup.forecast(4).sides == {"town": (3, 3), "gang": (1, 1)}


def test_a_late_joiner_draws_from_the_default_and_advances_no_row():
    setup = lettered("default: A/B/U/W\nroles: {3: [U, D(2)], 4: [G]}")
    late = {setup.latecomer(setup.deal(3, seed), seed).role for seed in range(40)}
    assert late == {"A", "B"}, "U is taken, and the gang is not in this game"


def test_a_secret_cast_tells_only_what_might_be_dealt():
    deal = lettered("secret_cast: true\nroles: {3: [A/B], 9: [G]}").deal(3, 0)
    assert deal == Deal(deal.hands, ("A", "B", "D"), {"A": (0, 1), "B": (0, 1), "D": (2, 2)})
    assert lettered("roles: {3: [A/B]}").deal(3, 0).possible is None


def test_the_surprise_is_drawn_by_weight_among_the_setups_that_fit():
    heavy, light, idle, forced, small = setups = [
        lettered(f"{text}\nroles: {{3: [{role}]}}")
        for text, role in [
            ("weight: 3", "A"),
            ("", "B"),
            ("weight: 0", "C"),
            ("weight: null", "G"),
            ("max_players: 10", "U"),
        ]
    ]
    chosen = Counter(surprise(setups, 11, seed) for seed in range(2000))
    assert set(chosen) == {heavy, light}
    assert near(chosen[heavy], 2000, 3 / 4)
    assert surprise([forced, idle, small], 11, 0) is idle
    assert surprise(setups, 2, 0) is None
    secrets = [setup.deal(11, 0, among=setups) for setup in (heavy, light)]
    assert {(deal.possible, deal.bounds) for deal in secrets} == {(("A", "B", "C", "D"), None)}


class Coin(Dealer):
    def draw(self, rules, players, dice):
        return Cast([dice.pick("DG") for _ in range(players)], ["X"])

    def possible(self, rules):
        return "DGX"


def test_a_python_dealer_draws_again_until_there_is_a_game_to_play():
    setup = lettered("min_players: 5\ndealer: tests-coin")
    assert {cast(setup, 5, seed).count("G") for seed in range(60)} == {1, 2}
    assert not setup.forecast(5).exact
    with pytest.raises(SetupError, match="with 2 players"):
        lettered("dealer: tests-coin").deal(2, 0)


def test_a_dealer_is_refused_by_a_ruleset_that_lacks_its_roles():
    with pytest.raises(SetupError, match=r"line 2: .*not for this ruleset: it deals 'D'"):
        SETUPS.parse("ruleset: mafia\ndealer: tests-coin")
