"""What players' statements are worth, given that a villain may say anything."""

from itertools import combinations

from duskmoot.abilities.inspect import Identified
from duskmoot.bots.reasoning.beliefs import Evidence, Likelihood, Quota, Tie
from duskmoot.bots.reasoning.setup_knowledge import Copies, SetupKnowledge, reading
from duskmoot.engine.mechanics.statements import Declared

_CAUGHT = 200.0
"""The ratio for a claim that cannot be true."""
_BLUFF = 0.2
"""The chance that a villain claims any one scarce role."""
_SILENT_HOLDER = 0.1
"""The chance that its living holder lets such a claim stand."""
_CORNERED = 3.0
"""The ratio for a disputed claim that was made to escape the vote."""
_NO_COPIES = Copies(0, 0)
_RIVALS = Tie(neither=0.003, second=1, first=1, both=0.1)

# In these ties the speaker is first.
_ACCUSATION = Tie(neither=0.8, second=1.4, first=1.1, both=0.6)
_LIE_OF_GUILT = Likelihood(villain=0.08, friend=0.4)
_LIE_OF_INNOCENCE = Likelihood(villain=0.8, friend=0.45)
_TRUE_GUILT = Likelihood(villain=0.95, friend=0.03)
_TRUE_INNOCENCE = Likelihood(villain=0.05, friend=0.97)
_MISTAKE = 0.01


def weigh_claims(
    setup: SetupKnowledge,
    claims: dict[int, str],
    known: dict[int, str],
    unseen: dict[str, int],
    cornered: set[int],
) -> Evidence:
    """Hold claims against the cast and the roles that are known.

    `unseen` says how many players had died without showing a role when each was first claimed.
    The `cornered` made their claims when the table had turned on them.
    """
    evidence, friends = Evidence(), setup.players - setup.villains
    unproven: dict[str, list[int]] = {}
    for seat, role in claims.items():
        if known.get(seat) != role:
            unproven.setdefault(role, []).append(seat)
    for role, claimants in unproven.items():
        copies = setup.cards.get(role, _NO_COPIES)
        shown = list(known.values()).count(role)
        free, hostile = copies.most - shown, setup.is_hostile(role)
        ratio, disputed = 1.0, len(claimants) > free > 0
        if setup.charter.roles[role].secondary and not copies.most:
            continue
        if hostile or free <= 0:
            ratio = _CAUGHT
        elif len(claimants) > free == 1:
            evidence.ties += [(one, other, _RIVALS) for one, other in combinations(claimants, 2)]
        elif len(claimants) > free:
            evidence.quotas.append(Quota(tuple(claimants), len(claimants) - free, len(claimants)))
        elif hostile is False and len(claimants) == free == copies.fewest - shown:
            ratio = min(1, _BLUFF * (unseen[role] + _SILENT_HOLDER * friends))
        for seat in claimants:
            if disputed and seat in cornered:
                evidence.weigh(seat, _CORNERED)
            if ratio != 1 or seat in known:
                evidence.weigh(seat, _CAUGHT if seat in known else ratio)
    return evidence


def tie_of(setup: SetupKnowledge, said: Declared, claim: str | None) -> Tie:
    """What a statement about a player says of its speaker and that player together."""
    if said.statement == "accuse":
        return _ACCUSATION
    honest = _if_honest(setup, said, claim)
    lying = _LIE_OF_GUILT if honest.ratio > 1 else _LIE_OF_INNOCENCE
    # A liar has as many roles to choose from as an honest witness may come upon.
    variety = max(honest) if said.statement == "identify" else 1
    return Tie(
        honest.friend + _MISTAKE,
        honest.villain + _MISTAKE,
        lying.friend * variety + _MISTAKE,
        lying.villain * variety + _MISTAKE,
    )


def _if_honest(setup: SetupKnowledge, said: Declared, claim: str | None) -> Likelihood:
    readings = setup.readings(claim) if claim else {}
    if said.statement == "identify":
        rehearsed = readings.get(reading(Identified(said.seat, said.role)))
        return rehearsed or setup.meeting(f"role:{said.role}")
    guilty = said.statement == "guilty"
    fitting = [each for each in readings.values() if (each.ratio > 1) == guilty]
    if fitting and len(fitting) < len(readings):
        return Likelihood(*map(sum, zip(*fitting, strict=True)))
    return _TRUE_GUILT if guilty else _TRUE_INNOCENCE
