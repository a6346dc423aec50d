"""Recording how a game ended, and adding up the games of a setup."""

import re

import msgspec

from duskmoot.engine.messages.causes import REMOVAL
from duskmoot.protocol.results import Outcomes, Results
from duskmoot.rooms.model.interventions import Rewound
from duskmoot.rooms.model.room import Room
from duskmoot.store import results
from duskmoot.store.rows import ResultRow
from duskmoot.store.store import Store

_FINGERPRINT = re.compile(r"([0-9a-f]{32})-([0-9a-f]{16})")


def record(room: Room) -> None:
    """After every move: note any bot, and put the result into the draft that ends the game."""
    if not room.dealt:
        return
    room.meta.had_bots = room.meta.had_bots or any(member.bot for member in room.members)
    if (result := room.game.result) is None:
        return
    dealing, seats = room.as_dealt, room.game.state.seats
    fingerprint = dealing.fingerprint
    if fingerprint is None:
        fingerprint = results.recalled_fingerprint(*map(msgspec.json.encode, (dealing, room.plan)))
    dealt, _, options = fingerprint.partition("-")
    players = len(dealing.deal.hands)
    room.draft.result = ResultRow(
        ruleset=dealing.charter.ruleset,
        setup=dealing.setup.id if dealing.setup and not room.plan.customized else None,
        players=players,
        dealt=dealt,
        options=options,
        sides=msgspec.json.encode(result.sides).decode(),
        bots=room.meta.had_bots,
        rewound=any(isinstance(event.fact, Rewound) for event in room.game.events),
        removals=len(seats) > players or any(s.death and s.death.kind == REMOVAL for s in seats),
    )


async def of_setup(store: Store, fingerprint: str) -> Results:
    found = Results(*(Outcomes() for _ in Results.__struct_fields__))
    if (hashes := _FINGERPRINT.fullmatch(fingerprint)) is None:
        return found
    for group in await store.read(results.counted, hashes[1]):
        apart = (
            (group.bots, found.with_bots),
            (group.rewound, found.rewound),
            (group.removals, found.with_removals),
            (group.options != hashes[2], found.other_options),
        )
        outcomes = next((outcomes for fits, outcomes in apart if fits), found.played)
        outcomes.games += group.games
        for side in msgspec.json.decode(group.sides):
            outcomes.wins[side] = outcomes.wins.get(side, 0) + group.games
    return found
