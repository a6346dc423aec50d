import pytest

from duskmoot.definitions import FaultyDefinitionError
from duskmoot.definitions.options import settle
from duskmoot.rulesets import RULESETS

OPTIONS = RULESETS["nightmare"].options


@pytest.mark.parametrize(
    ("option", "written", "setting"),
    [
        ("deadly", "Target dies", "target"),
        ("poison_delay", "same", "same-night"),
        ("chort_target", "by lot", "lot"),
        ("joker_reuse", "once", False),
        ("clue_chance", "50%", 50),
        ("clue_chance", "0 %", 0),
    ],
)
def test_a_synonym_means_its_setting(option, written, setting):
    assert settle(OPTIONS, {option: written})[option] == setting


def test_a_synonym_belongs_to_its_own_option():
    with pytest.raises(FaultyDefinitionError, match="must be true or false"):
        settle(OPTIONS, {"secret_roles": "once"})
