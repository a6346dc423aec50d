from collections import Counter

import pytest

from duskmoot.engine.base.tagged import members
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.model.parts import Effect, Trait
from duskmoot.engine.model.state import Memory
from duskmoot.engine.model.steps import Step
from duskmoot.rulesets import RULESETS


@pytest.mark.parametrize("family", [Fact, Effect, Trait, Step, Memory])
def test_no_two_members_of_a_family_share_a_tag(family):
    assert list(RULESETS.values())
    tags = Counter(member.tag for member in set(members(family)))
    assert [tag for tag, count in tags.items() if count > 1] == []


def test_a_plug_in_that_names_no_tag_gets_one_from_its_package_and_class():
    derived = type(Trait)("SeaFog", (Trait,), {"__module__": "light_house.parts"})
    stated = type(Trait)("SeaMist", (Trait,), {"__module__": "light_house.parts"}, tag="haar")
    assert (derived.tag, stated.tag) == ("light-house-sea-fog", "haar")
