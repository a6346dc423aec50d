import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from duskmoot.engine.base.errors import DefinitionError
from duskmoot.engine.game import Game
from duskmoot.engine.model.rules import Rules
from tests.support.toy import toy_game, toy_rules

RULES = toy_rules()


@pytest.mark.parametrize(
    ("condition", "roles"),
    [
        ("Safe", ("guard", "seer")),
        ("safe but not SPY", ("guard",)),
        ("Spy or side:gang and nature:beast", ("thug", "seer")),
        ("(Spy or side:gang) and nature:beast", ("thug",)),
        ("win-stealer or Win Stealer", ()),
        ("not not role: Jailer", ("jailer",)),
    ],
)
def test_roles_are_selected_like_sets(condition, roles):
    assert RULES.roles_where(condition) == roles


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("alive and night and odd and self and Spy", True),
        ("count(side:town) = 5 and living = players", True),
        ("6 * count(side:gang) >= living", True),
        ("5 * count(side:gang) >= living", False),
        ("count(not ally) > 1", False),
        ("tie:lot and not end_night_early and night_seconds = 60", True),
        ("group:gang or mark:shield or died:vote", False),
        ("not group:gang and not not self and not not anyone", True),
        ("end_night_early or not anyone or not self", False),
        ("anyone and (dead or end_night_early)", False),
    ],
)
def test_conditions_ask_about_a_player_and_the_game(condition, holds):
    assert toy_game("seer").holds(condition, 0) is holds


@pytest.mark.parametrize(
    ("sign", "true_of"),
    [("<", [1]), ("<=", [1, 2]), ("=", [2]), ("!=", [1, 3]), (">=", [2, 3]), (">", [3])],
)
def test_every_sign_compares_as_in_arithmetic(sign, true_of):
    game = toy_game("seer")
    assert [number for number in (1, 2, 3) if game.holds(f"{number} {sign} 2", 0)] == true_of


@pytest.mark.parametrize(
    ("condition", "message"),
    [
        ("Safee", "did you mean 'Safe'"),
        ("side:gnag", "did you mean 'gang'"),
        ("Safe and", "expected a name, but found the end"),
        ("(Safe", "expected `\\)`"),
        ("Safe & Spy", "found '&'"),
        ("count(Safe)", "expected a comparison"),
        ("count(count(Safe) > 1) > 1", "cannot hold another count"),
        ("(" * 30 + "Safe" + ")" * 30, "nest at most"),
        ("Safe or " * 200 + "Spy", "at most 1000 characters"),
    ],
)
def test_a_faulty_condition_is_refused_with_its_cause(condition, message):
    with pytest.raises(DefinitionError, match=message):
        RULES.predicate(condition)


_WORDS = ["Safe", "not", "and", "or", "(", ")", "count", "actor", ":", "side", "2", "*", ">=", "٣"]


@given(st.lists(st.sampled_from(_WORDS), max_size=9).map(" ".join) | st.text(max_size=20))
def test_any_text_is_a_condition_or_a_clear_error(condition):
    game = toy_game("seer")
    try:
        assert game.holds(condition, 0) != game.holds(f"not ({condition})", 0)
    except DefinitionError:
        with pytest.raises(DefinitionError):
            RULES.predicate(condition)


def test_names_stay_text_in_a_compiled_condition():
    name = "x' or 1/0 or '{seat}\\\n"
    charter = RULES.charter
    role = replace(charter.roles["plain"], categories=("Safe",))
    game = toy_game("seer")
    rules = Rules(RULES.flow, replace(charter, roles={**charter.roles, name: role}))
    game.state.seats[1].role = name
    assert [Game(rules, game.state).holds("Safe", seat) for seat in range(3)] == [True, True, False]


def test_named_conditions_may_nest_as_deep_as_their_limits_allow():
    named = {f"c{n}": "dead or (alive and not (" * 6 + f"c{n + 1}" + "))" * 6 for n in range(9)}
    rules = Rules(RULES.flow, replace(RULES.charter, conditions=named | {"c9": "Spy"}))
    game = Game(rules, toy_game("seer").state)
    assert [game.holds("c0", 0), game.holds("c0", 1), game.holds("count(c0) = 1", 1)] == [
        True,
        False,
        True,
    ]
