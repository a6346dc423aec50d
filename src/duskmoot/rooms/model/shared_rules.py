"""Rooms that play by the same charter share its rules, and all that is compiled from them."""

from hashlib import sha256
from weakref import WeakValueDictionary

from duskmoot.definitions.ruleset import Ruleset
from duskmoot.engine.base.tagged import encode
from duskmoot.engine.model.definitions import Charter
from duskmoot.engine.model.rules import Rules

_in_use: WeakValueDictionary[bytes, Rules] = WeakValueDictionary()


def rules_of(ruleset: Ruleset, charter: Charter) -> Rules:
    key = sha256(encode(charter)).digest()
    if (rules := _in_use.get(key)) is None:
        rules = _in_use[key] = ruleset.restore(charter)
    return rules
