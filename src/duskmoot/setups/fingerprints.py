"""Telling which games were of the same setup, whatever it was called and however it was written."""

from hashlib import blake2b

import msgspec

from duskmoot.setups.deals.cast_table import CastTable
from duskmoot.setups.deals.dealing import Dealing

_FOR_SHOW = ("about", "icon", "wording")
_SET_BY_THE_GATHERING = ("end_night_early", "end_night_when_ready", "human_host")


def fingerprint(table: CastTable) -> str:
    """Two hashes, joined by a hyphen: of what is dealt at this size, and of the options.

    They are stored with results, so a change here sets every server's counts back to zero.
    """
    design, conventions = table.design, table.design.conventions
    dealt = {
        "ruleset": design.ruleset.name,
        "players": table.players,
        "casts": sorted(_encoded((str(row.chance), _draws(row.dealing))) for row in table.rows),
        "dealer": design.dealer,
        "define": _bare(design.definitions.plain() if design.definitions else None),
        "secret": conventions.secret_cast,
        "holders": (conventions.eligible, conventions.apart, conventions.assignable),
    }
    known = design.ruleset.options
    changed = {
        name: value
        for name, value in table.rules.charter.options.items()
        if name in known and value != known[name].default
        if not (known[name].timer or name in _SET_BY_THE_GATHERING)
    }
    return f"{_hashed(dealt, 16)}-{_hashed(changed, 8)}"


def _draws(dealing: Dealing) -> list[list[str]]:
    if dealing.design.dealer is not None:
        return []
    return [
        sorted(
            _encoded(({k: float(v) for k, v in draw.weights.items()}, draw.count, draw.pool))
            for draw in plan.draws
        )
        for plan in (dealing.main, dealing.secondary, dealing.assignments)
    ]


def _bare(written: object) -> object:
    if isinstance(written, dict):
        return {key: _bare(value) for key, value in written.items() if key not in _FOR_SHOW}
    return list(map(_bare, written)) if isinstance(written, list) else written


def _encoded(value: object) -> str:
    return msgspec.json.encode(value, order="sorted").decode()


def _hashed(value: object, size: int) -> str:
    return blake2b(_encoded(value).encode(), digest_size=size).hexdigest()
