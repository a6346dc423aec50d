import pytest

from duskmoot.rulesets import RULESETS, SETUPS
from tests.support.setups import lettered


def found(setup, severity, players=None):
    return [problem.message for problem in setup.check(players) if problem.severity == severity]


def test_a_sound_setup_has_no_problems():
    assert lettered("roles: {5: [G, U, N, A/B]}\nsecondary: {5: [X]}").check() == []


def test_even_a_very_rare_won_deal_is_found_and_reported_once_for_all_its_sizes():
    setup = lettered("sets: {S: {A: 1000000, G: 1}}\nroles:\n  5: [G]\n  6: ['#S(3)']\n  11: [G]")
    (problem,) = setup.check()
    assert (problem.severity, problem.line) == ("error", 4)
    assert problem.message.startswith("with 6 to 8 players: A deal can be already won by gang")


def test_a_deal_without_opponents_is_already_won():
    (message,) = found(lettered("roles: {5: [G/A]}"), "error")
    assert "5 to 35 players: A deal can be already won by town" in message


def test_what_uniqueness_rules_out_is_not_reported_as_won():
    assert found(lettered("roles: {5: [G, W/A(3)]}"), "error") == []


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("roles: {5: [G, U(2)]}", "dealt only once: U"),
        ("roles: {5: [G, U/V(3)]}", "dealt only once: U and V"),
        ("sets: {S: {pool: true, A: 2}}\nroles: {5: [G, '#S(3)']}", "more often than it has"),
        ("default: null\nroles: {5: [G]}", "Some seats have no role"),
        ("roles: {5: [G, W/A]}\nsecondary: {5: [X(4)]}", "too few players who may hold X"),
    ],
)
def test_impossible_deals_are_errors(text, said):
    (message,) = found(lettered(text), "error", 5)
    assert said in message


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("roles: {5: [G, U, U/A]}", "might repeat the unique role U"),
        ("roles: {5: [G, N, U/A]}", "N may have nothing to act on. Add one of: U"),
    ],
)
def test_doubtful_deals_are_warnings(text, said):
    (problem,) = lettered(text).check()
    assert problem.severity == "warning"
    assert said in problem.message


def test_the_rulesets_own_conditions_make_a_deal_illegal():
    setup = SETUPS.parse("ruleset: mafia\nroles: {4: [mafia], 5: [-mafia], 6: [mafia]}")
    assert any("played by 5 to" in message for message in found(setup, "error", 4))
    assert any("illegal" in message for message in found(setup, "error", 5))
    assert found(setup, "error", 6) == []


def masquerade(rows, more=""):
    return found(SETUPS.parse(f"ruleset: masquerade\nroles: {rows}\n{more}"), "warning")


def test_the_traitors_guideline_wants_one_more_at_13_19_25_and_31():
    assert [message.split(" of ")[0] for message in masquerade("{6: [assassin(2)]}")] == [
        f"with {sizes} players: The Traitors guideline asks for at least {least}"
        for sizes, least in [("13 to 18", 3), ("19 to 24", 4), ("25 to 30", 5), ("31 to 35", 6)]
    ]


def test_it_allows_one_strong_traitor_from_20_players_and_is_designed_for_6_to_35():
    rows = "{5: [recruit], 6: [recruit], 13: [recruit], 19: [subverter], 25: ['#AllTraitors(2)']}"
    early, strong, stronger = masquerade(rows)
    assert early.startswith("with 5 players: The Traitors guideline is designed for 6 to 35")
    assert strong.startswith("with 19 players: The Traitors guideline allows at most 0")
    assert stronger.startswith("with 25 to 35 players: The Traitors guideline allows at most 1")


def test_a_guideline_can_be_declared_or_dropped_and_ignores_setups_without_its_roles():
    own = "guidelines: {traitors: off, Calm: {counts: [{of: Armed, at_most: {6: 0, 9: 1}}]}}"
    (message,) = masquerade("{6: [recruit, mercenary]}", own)
    assert message.startswith("with 6 to 8 players: The Calm guideline allows at most 0")
    assert masquerade("{6: [barnacle]}") == []


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_built_in_setup_can_be_played_at_every_size(ruleset):
    for setup in SETUPS.built_ins(ruleset):
        assert found(setup, "error") == [], setup.id
        assert not setup.design.warnings, setup.id


def test_the_deals_that_no_faulty_row_touches_are_checked_along_with_it(tmp_path):
    rows = "roles:\n  6: [recruit(3)]\n  8: [-recruit(3), recriut]\n  9: ['#Loop']"
    (tmp_path / "own.yaml").write_text(
        f"ruleset: masquerade\n{rows}\nsets: {{Loop: {{parent: Loop}}}}"
    )
    won, unknown, cycle = SETUPS.check(tmp_path / "own.yaml")
    assert won.message.startswith("with 6 players: A deal can be already won by Traitors")
    assert (won.line, unknown.line, cycle.line) == (3, 4, 6)
