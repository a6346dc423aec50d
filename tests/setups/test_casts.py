"""Semi-open setups: whole casts drawn by weight, or looked up by counted letters."""

from collections import Counter
from fractions import Fraction

import pytest

from duskmoot.bots import Viewpoint
from duskmoot.engine.game import Game
from duskmoot.rulesets import SETUPS
from duskmoot.setups.changes import CastChange
from tests.support.setups import cast, errors, lettered

WEIGHTED = """\
max_players: 7
roles: {7: [G]}
casts:
  plain: []
  pair: {weight: 2, roles: [A(2), G]}
  marked: {weight: 0.5, roles: [-G, W, B/C], secondary: [X]}
  never: {weight: 0, roles: [U]}
"""
COUNTED = """\
min_players: 9
max_players: 9
draws: 3
letters:
  T: {weight: 50%, 0-1: [G(2)], 2+: [G], odd: [U]}
  P: {weight: 30%, 1: [A], 2-3: [A, B]}
  Q: {weight: 20%}
"""


def table(setup, players):
    return {each.name: (each.chance, each.tally.roles) for each in setup.casts(players)}


def test_a_cast_adds_to_the_rows_at_its_share_of_the_weights():
    assert table(lettered(WEIGHTED), 7) == {
        "plain": (Fraction(2, 7), {"G": 1}),
        "pair": (Fraction(4, 7), {"A": 2, "G": 2}),
        "marked": (Fraction(1, 7), {"B/C": 1, "W": 1}),
    }


@pytest.mark.parametrize("half", ["1/2", ".5", "'0.50'", "5e-01", "0.5E+00"])
def test_a_weight_may_be_written_in_any_usual_way(half):
    assert table(lettered(WEIGHTED.replace("0.5", half)), 7)["marked"][0] == Fraction(1, 7)


def test_counted_letters_look_up_their_rows_and_equal_casts_are_one():
    assert table(lettered(COUNTED), 9) == {
        "TTP": (Fraction("0.225"), {"A": 1, "G": 1}),
        "TPQ": (Fraction("0.18"), {"A": 1, "G": 2, "U": 1}),
        "TTQ": (Fraction("0.15"), {"G": 1}),
        "TPP": (Fraction("0.135"), {"A": 1, "B": 1, "G": 2, "U": 1}),
        "TTT": (Fraction("0.125"), {"G": 1, "U": 1}),
        "PPQ…": (Fraction("0.054") + Fraction("0.027"), {"A": 1, "B": 1, "G": 2}),
        "TQQ": (Fraction("0.06"), {"G": 2, "U": 1}),
        "PQQ": (Fraction("0.036"), {"A": 1, "G": 2}),
        "QQQ": (Fraction("0.008"), {"G": 2}),
    }


def test_alternatives_and_letters_are_drawn_independently():
    both = table(lettered(COUNTED + "casts: [[C], [V]]"), 9)
    assert len(both) == 18
    assert both["2, TTT"] == (Fraction(1, 16), {"G": 1, "U": 1, "V": 1})


def test_deals_come_at_the_listed_chances_and_hold_the_cast_that_was_drawn():
    setup, seen = lettered(COUNTED), Counter()
    listed = setup.casts(9)
    for seed in range(2000):
        drawn = listed[setup.cast_drawn(9, seed)]
        assert Counter(cast(setup, 9, seed)) == {
            **drawn.tally.roles,
            "D": drawn.tally.default_seats,
        }
        seen[drawn.name] += 1
    chi_squared = sum((seen[c.name] - 2000 * c.chance) ** 2 / (2000 * c.chance) for c in listed)
    assert chi_squared < 26.1  # Eight degrees of freedom, one time in a thousand.


def test_the_tally_and_the_forecast_cover_every_cast():
    setup = lettered(WEIGHTED)
    tally, forecast = setup.tally(7), setup.forecast(7)
    assert (tally.roles, tally.default_seats, tally.drawn_seats) == ({}, 3, 4)
    assert forecast.chances == pytest.approx(
        {"A": 4 / 7, "B": 1 / 14, "C": 1 / 14, "D": 1, "G": 6 / 7, "W": 1 / 7, "X": 1 / 7}
    )
    assert (forecast.counts["A"], forecast.sides["gang"]) == ((0, 2), (1, 2))


def test_a_cast_may_be_kept_for_some_sizes_of_table():
    setup = lettered("max_players: 9\nroles: {5: [G]}\ncasts: [[A], {players: 8+, roles: [G]}]")
    assert [len(setup.casts(players)) for players in (5, 7, 8, 9)] == [1, 1, 2, 2]


def test_a_seat_is_told_the_table_and_the_same_whatever_is_drawn():
    setup = lettered(WEIGHTED)
    deals = [setup.deal(7, seed) for seed in range(30)]
    assert len({tuple(sorted(hand.role for hand in deal.hands)) for deal in deals}) > 2
    assert len({repr((deal.possible, deal.bounds, deal.casts)) for deal in deals}) == 1
    told = Viewpoint(Game.start(setup.rules(), deals[0], 0).copy(), 0).casts()
    assert [(chance, "".join(sorted(roles))) for chance, roles in told] == [
        (2 / 7, "DDDDDDG"),
        (4 / 7, "AADDDGG"),
        (1 / 7, "DDDDDWX"),
    ]


def test_a_file_may_have_the_drawn_cast_announced():
    assert lettered(WEIGHTED + "secret_cast: false").deal(7, 0).possible is None


def test_an_export_and_a_customized_lobby_keep_the_table():
    setup = lettered(COUNTED)
    assert table(SETUPS.parse(setup.export()), 9) == table(setup, 9)
    changed = SETUPS.changed(setup, {"V": CastChange(0, 1)})
    assert table(changed, 9)["TTQ"] == (Fraction("0.15"), {"G": 1, "V": 1})


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("casts:\n  a: [A]\n  b: [A(7)]", 5, "'b' cannot be seated: it comes to 8 roles for 7"),
        (
            "draws: 2\nletters:\n  P: {1+: [A(3)]}\n  Q:\n    1+: [B(4)]",
            7,
            "the cast 'PQ' cannot be seated",
        ),
        ("casts:\n  a: [A]\n  b: [Z]", 5, "unknown role 'Z'"),
        ("casts:\n  a: [A]\n  A: [B]", 5, "the cast 'A' is repeated; see line 4"),
        ("casts:\n  a:\n  b: [B]", 4, "write [] where nothing is added"),
        ("casts: [A, B]", 3, "each cast is a list of its own"),
        ("casts: []", 3, "takes 1 to 1,000 casts"),
        ("casts:\n  a: {weight: 0}", 3, "no cast can be drawn for 7 players"),
        ("casts:\n  a: {weight: -1}", 4, "a weight of zero or more"),
        ("casts:\n  a: {weight: 1/0}", 4, "a weight of zero or more"),
        ("casts:\n  a: {players: 9}", 4, "the setup is for 7 players"),
        ("casts: [{weight: 60%}, {weight: 30%}]", 3, "add up to 90, not 100"),
        ("casts: [{weight: 60%}, {weight: 40}]", 3, "some weights are percentages"),
        ("draws: 3", 3, "needs `letters`"),
        ("letters: {P: {1: [A]}}", 3, "needs `draws`"),
        (
            "draws: 3\nletters:\n  P:\n    0-2: [A]\n    2+: [B]",
            7,
            "2 already has a row, on line 6",
        ),
        ("draws: 3\nletters:\n  P: {4: [A]}", 5, "4 cannot come up"),
        ("draws: 3\nletters:\n  P: {some: [A]}", 5, "expected a count"),
        (
            "draws: 30\nletters: {" + ", ".join(f"{c}: {{}}" for c in "abcdefghij") + "}",
            4,
            "211,915,132 casts, and the limit is 1,000",
        ),
    ],
)
def test_a_faulty_table_is_refused_at_its_line(text, line, message):
    [(found, said)] = errors(lettered, f"max_players: 7\nroles: {{7: [G]}}\n{text}")
    assert found == line
    assert message in said


def test_a_check_names_the_cast_that_cannot_be_played_however_rare():
    rare = "casts:\n  fine: {weight: 999999}\n  lost: [G(3)]\n  twice: [U(2)]"
    lost, twice = lettered(f"max_players: 7\nroles: {{7: [G]}}\n{rare}").check()
    assert (lost.severity, lost.line, twice.severity, twice.line) == ("error", 5, "error", 6)
    assert lost.message.startswith("with 7 players and the cast 'lost'")


def test_a_count_without_a_row_is_pointed_out():
    [warning] = lettered(COUNTED.replace("2-3", "2")).warnings
    assert warning.line == 6
    assert "'P' has no row for 3" in warning.message
