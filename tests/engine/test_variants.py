from collections import Counter

import pytest

from duskmoot.engine.events import Fact
from duskmoot.engine.parts import Effect, Trait
from duskmoot.engine.state import Memory
from duskmoot.engine.steps import Step
from duskmoot.engine.variants import members
from duskmoot.rulesets import RULESETS


@pytest.mark.parametrize("family", [Fact, Effect, Trait, Step, Memory])
def test_no_two_members_of_a_family_share_a_tag(family):
    assert list(RULESETS.values())
    tags = Counter(member.tag for member in set(members(family)))
    assert [tag for tag, count in tags.items() if count > 1] == []
