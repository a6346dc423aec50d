import json

import pytest

from duskmoot.rulesets import SETUPS


@pytest.fixture
def open_setup():
    """A plain-day Mafia setup with these roles among Citizens."""

    def make(*roles, **options):
        fields = {"ruleset": "mafia", "default": "citizen", "roles": {"6": roles}}
        return SETUPS.parse(json.dumps(fields | {"options": {"day": "plurality", **options}}))

    return make
