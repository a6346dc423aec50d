"""What players' past votes and words say of them, now that more is known of the others."""

from collections.abc import Iterator
from typing import NamedTuple

from duskmoot.bots.reasoning.knowledge.record import Record, Verdict

_RATIOS = {
    "voted-villain": 0.4,
    "saved-villain": 2.1,
    "voted-out-friend": 1.08,
    "vouched": 1.4,
    "victim": 1.7,
    "reported": 0.15,
}
"""How much likelier each is of a villain, by the reason that a statement would give for it."""


class Ground(NamedTuple):
    seat: int
    reason: str
    other: int

    @property
    def ratio(self) -> float:
        return _RATIOS[self.reason]


def grounds_in(record: Record, settled: dict[int, bool]) -> Iterator[Ground]:
    """Siding with a villain tells against a player only if that villain had a team."""
    villains = {seat for seat, hostile in settled.items() if hostile} - record.loners
    for verdict in record.verdicts if settled else ():
        yield from _in_a_vote(verdict, settled, villains)
    for backer, backed in record.defences if settled else ():
        role = record.evidence.roles.get(backer)
        if backed in villains:
            yield Ground(backer, "vouched", backed)
        elif (
            role in record.setup.powers and record.setup.deed(role) and backer not in record.claims
        ):
            # Somebody who dies with results untold may have left a hint of them.
            yield Ground(backed, "reported", backer)
    for victim, suspect in record.last_suspects.items():
        if not settled.get(victim):
            yield Ground(suspect, "victim", victim)


def _in_a_vote(verdict: Verdict, settled: dict[int, bool], villains: set[int]) -> Iterator[Ground]:
    ballots, condemned = verdict
    votes = [target for targets in ballots.values() for target in targets]
    in_danger = [seat for seat in villains if seat == condemned or votes.count(seat) > 1]
    for voter, targets in ballots.items():
        if voter in settled or not targets:
            continue
        if targets[0] in villains:
            yield Ground(voter, "voted-villain", targets[0])
        elif in_danger and (condemned in in_danger or condemned in targets):
            yield Ground(voter, "saved-villain", max(in_danger, key=votes.count))
        elif targets[0] == condemned and settled.get(condemned) is False:
            yield Ground(voter, "voted-out-friend", targets[0])
