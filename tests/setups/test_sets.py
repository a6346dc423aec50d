import pytest

from duskmoot.rulesets import SETUPS
from tests.support.setups import cast, errors, lettered


def weights(sets):
    return lettered(f"sets: {sets}\nroles: {{3: ['#S']}}").design.conventions.sets["S"].weights


@pytest.mark.parametrize(
    ("sets", "expected"),
    [
        ("{S: {a: 2, B: 0.5}}", {"A": 2, "B": 0.5}),
        ("{S: [A, B, A]}", {"A": 2, "B": 1}),
        ("{'#S': {A: '2'}}", {"A": 2}),
        ("{P: {A: 1, B: 2}, S: {parent: P, B: 5, C: 1}}", {"A": 1, "B": 5, "C": 1}),
        ("{S: {parent: [P, Q]}, P: {A: 1}, Q: {A: 9, B: 2, abstract: true}}", {"A": 1, "B": 2}),
        ("{S: {side: gang}}", {"G": 1, "W": 1}),
        ("{S: {organization: Gang}}", {"G": 1, "W": 1}),
        ("{S: {where: Safe but not Spy}}", {"A": 3, "C": 0}),
        ("{S: {side: town, secondary: true}}", {"X": 1, "Y": 1}),
        ("{P: {where: Safe}, S: {parent: P, A: 0}}", {"A": 0, "B": 1, "C": 0}),
    ],
)
def test_sets_hold_what_they_list_inherit_or_select(sets, expected):
    assert weights(sets) == expected


@pytest.mark.parametrize(
    ("sets", "said"),
    [
        ("{S: {parent: P}, P: {parent: S}}", "cycle: S -> P -> S"),
        ("{S: {parent: Nothing}}", "unknown set 'Nothing'"),
        ("{S: {}}", "no members"),
        ("{S: {A: 0}}", "only weights of zero"),
        ("{S: {A: -1}}", "below zero"),
        ("{S: {A: 1, a: 2}}", "repeated"),
        ("{S: {A: many}}", "expected a number"),
        ("{S: {A: .nan}}", "expected a number"),
        ("{S: {A:2}}", "space after the colon"),
        ("{S: {A: 1, side: town}}", "either a list of roles or a provider"),
        ("{S: {where: Sefe}}", "did you mean 'Safe'?"),
        ("{S: {provider: magic}}", "unknown provider 'magic'"),
        ("{S: ['#P'], P: [A]}", "cannot hold another set"),
        ("{S: [A], s: [B]}", "same name"),
        ("{S: {A: 1, abstract: true}}", "unknown set 'S'"),
        ("{S: {A: 1.5, pool: true}}", "whole numbers"),
    ],
)
def test_faulty_sets_are_refused(sets, said):
    assert any(said in message for _, message in errors(weights, sets))


def test_a_role_of_weight_zero_never_comes_from_a_provider_but_can_be_named():
    setup = lettered("sets: {S: {where: Safe}}\ndefault: '#S'\nroles: {30: [C]}")
    assert all(cast(setup, 30, seed).count("C") == 1 for seed in range(10))


def test_a_set_may_extend_the_rulesets_set_of_the_same_name():
    text = "ruleset: masquerade\nsets: {guards: {parent: Guards, vip: 2}}\nroles: {6: []}"
    assert SETUPS.parse(text).design.conventions.sets["guards"].weights == {
        "medic": 1,
        "sacrifice": 1,
        "vip": 2,
    }


def test_the_rulesets_providers_select_among_a_setups_own_roles_too():
    text = "ruleset: masquerade\ndefine: {roles: {Seer: {like: empath}}}\nroles: {6: []}"
    assert "Seer" in SETUPS.parse(text).design.conventions.sets["Oracles"].weights
    assert "Seer" not in SETUPS.standard("masquerade").design.conventions.sets["Oracles"].weights
