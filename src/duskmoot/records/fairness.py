"""Checking a deal against the hash that was published before anybody had seen a card."""

from typing import Literal

from msgspec import Struct

from duskmoot.engine.base.chance import seed_hash
from duskmoot.engine.base.errors import DuskmootError
from duskmoot.engine.game import Game
from duskmoot.engine.messages.facts import Dealt
from duskmoot.engine.model.state import Deal
from duskmoot.records.record import Record
from duskmoot.rulesets import SETUPS


class DealCheck(Struct, frozen=True):
    seed: str
    published: str
    """The hash that the table was shown at the deal."""
    hash_matches: bool
    deal_matches: Literal["yes", "no", "unknown"]
    """Whether the seed deals these cards. Without a setup that still loads, it is `unknown`."""

    @property
    def passed(self) -> bool:
        return self.hash_matches and self.deal_matches != "no"


def check_deal(record: Record, published: str | None = None) -> DealCheck:
    """`published` is the hash as a player noted it, in place of the one in the record."""
    shown = (event.fact.seed_hash for event in record.events if isinstance(event.fact, Dealt))
    published = (published or next(shown, "")).strip().lower()
    revealed = record.ending is not None and record.ending.seed == record.seed
    hash_matches = revealed and seed_hash(record.seed) == published
    try:
        matches = None if record.setup is None else _deals_again(record, record.setup)
    except DuskmootError:
        matches = None
    verdict: Literal["yes", "no"] = "yes" if matches else "no"
    return DealCheck(
        record.seed, published, hash_matches, "unknown" if matches is None else verdict
    )


def _deals_again(record: Record, setup_file: str) -> bool:
    setup = SETUPS.parse(setup_file)
    options = {k: v for k, v in record.charter.options.items() if k in setup.ruleset.options}
    deal = setup.deal(len(record.deal.hands), record.seed, options, force=True)
    while len(deal.hands) < len(record.names):
        deal = Deal((*deal.hands, setup.latecomer(deal, record.seed, options)))
    if deal.hands != (*record.deal.hands, *record.late_hands):
        return False
    # The record's deal is only a claim, so the cards that were really on the table count too.
    game = Game.start(setup.rules(options), record.deal, record.seed, phase=record.phases[0])
    seats = (sight.seat for sight in record.scenes[0].sights if "all" in sight.viewers)
    held = {seat.id: seat.identity.role for seat in seats if seat is not None}
    return all(game.state.seats[seat].role == role for seat, role in held.items())
