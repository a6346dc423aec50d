import pytest

from duskmoot.rulesets import SETUPS

TUNED = [heading.id for heading in SETUPS.headings() if heading.id.endswith("-tuned")]
OWN_KEYS = {"name", "description", "weight", "roles"}


@pytest.mark.parametrize("name", TUNED)
def test_a_tuned_setup_changes_only_its_originals_rows_and_never_comes_by_chance(name):
    tuned, original = SETUPS.built_in(name), SETUPS.built_in(name.removesuffix("-tuned"))
    rest = [
        {key: value for key, value in setup.design.document.plain().items() if key not in OWN_KEYS}
        for setup in (tuned, original)
    ]
    assert rest[0] == rest[1]
    assert tuned.tally(10) != original.tally(10)
    assert tuned.tally(tuned.max_players) == original.tally(original.max_players)
    assert tuned.weight is None
