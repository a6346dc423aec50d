"""NewD3, Matrix6 and C9++, against the tables that their authors publish."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest
from msgspec.structs import replace

from duskmoot.engine.game import Game
from duskmoot.engine.messages.commands import Remove
from duskmoot.engine.model.state import Hand, Identity
from duskmoot.rulesets import SETUPS
from tests.support.command_line import run, run_json
from tests.support.secrecy import assert_indistinguishable

NEWD3 = """
mafia-roleblocker cop doctor | mafia-rolecop tracker friendly-neighbor | goon cop
| mafia-roleblocker jailkeeper tracker | mafia-rolecop jailkeeper friendly-neighbor
| goon jailkeeper | mafia-roleblocker mason mason | mafia-rolecop tracker doctor | goon mason mason
"""
MATRIX6 = """
goon jailkeeper | goon cop | goon tracker 1-shot-bulletproof | goon tracker doctor
| mafia-roleblocker cop doctor | mafia-roleblocker jailkeeper 1-shot-bulletproof
"""


@pytest.mark.parametrize(("name", "published"), [("newd3", NEWD3), ("matrix6", MATRIX6)])
def test_every_cell_of_the_table_is_as_likely(name, published):
    cells = [sorted(["goon", *cell.split()]) for cell in published.split("|")]
    casts = run_json("setup", "show", f"forum/{name}")["players"]["9"]["casts"]
    assert sorted(sorted(Counter(cast["tally"]).elements()) for cast in casts) == sorted(cells)
    assert {cast["chance"] for cast in casts} == {f"1/{len(cells)}"}
    assert all(sum(cast["tally"].values()) + cast["default_seats"] == 9 for cast in casts)


def test_c9_has_the_chances_of_its_letters():
    casts = SETUPS.built_in("Forum/C9++").casts(13)

    def chance(role, copies=1):
        return sum(cast.chance for cast in casts if cast.tally.roles.get(role) == copies)

    assert sum(cast.chance for cast in casts) == 1
    assert chance("1-shot-bulletproof-serial-killer") == Fraction(1, 2)
    assert chance("goon", 2) == Fraction(35 + 35, 128)
    assert chance("godfather") == Fraction(58, 128)
    tenth = Fraction(1, 10)
    assert (
        chance("innocent-child") == 7 * tenth * (1 - tenth) ** 6 + 35 * tenth**3 * (1 - tenth) ** 4
    )
    named = {cast.name: cast for cast in casts}
    assert named["TTTTTTT"].chance == Fraction(1, 128)
    assert named["TCCCDDV"].tally.roles == dict.fromkeys(
        [
            *("goon", "mafia-roleblocker", "godfather", "1-shot-bulletproof-serial-killer"),
            *("cop", "1-shot-cop", "doctor", "1-shot-doctor", "1-shot-vigilante"),
        ],
        1,
    )


def test_four_masons_are_two_pairs_whose_deaths_look_alike():
    setup = SETUPS.built_in("forum/c9++")
    drawn = (
        seed for seed in range(10**6) if "MMMMM" in setup.casts(13)[setup.cast_drawn(13, seed)].name
    )
    game = Game.start(setup.rules(), setup.deal(13, next(drawn)), 0)
    masons = [seat for seat in game.state.seats if seat.role == "mason"]
    assert len(masons) == 4
    assert [len(seat.knows) for seat in masons] == [2, 2, 2, 2]
    for seat in masons:
        game.apply(Remove(seat.id))
    assert {seat.shown for seat in masons} == {Identity("mason", "town")}


def test_a_slip_in_the_name_is_answered_with_the_name():
    assert "forum/c9++" in run("setup", "show", "forum/c9", status=2).stderr


def seated(setup, cast):
    """A real deal of this cast, with the plain roles in the same seats whatever the cast."""
    players = setup.min_players
    seed = next(
        s for s in range(10**5) if setup.casts(players)[setup.cast_drawn(players, s)] is cast
    )
    deal = setup.deal(players, seed)
    roles = sorted(
        (hand.role for hand in deal.hands), key=lambda r: (r != "goon", r == "townie", r)
    )
    hands = [*roles[:1], *reversed(roles[1:])]
    return replace(deal, hands=tuple(map(Hand, hands)))


def twins():
    for name in ("newd3", "matrix6"):
        pairs = list(combinations(range(len(SETUPS.built_in(f"forum/{name}").casts(9))), 2))
        yield from ((name, *pair) for pair in pairs[::5])


@pytest.mark.parametrize(("name", "first", "second"), [*twins(), ("c9++", 0, 6)])
def test_a_townie_and_an_onlooker_cannot_tell_two_draws_apart(name, first, second):
    setup = SETUPS.built_in(f"forum/{name}")
    casts = setup.casts(setup.min_players)
    deal, twin = seated(setup, casts[first]), seated(setup, casts[second])
    assert deal.hands[1] == twin.hands[1] == Hand("townie")
    rules = setup.rules({"end_night_early": False})
    assert_indistinguishable(rules, deal, twin, [1, "public"], seed=first, phases=3)
