"""The cards to print for one game. They come from a deal of their own, never from a room's."""

from collections import Counter
from collections.abc import Iterator, Mapping

from duskmoot.engine.base.errors import RefusedError
from duskmoot.engine.base.text import Text, term
from duskmoot.engine.model.definitions import Setting
from duskmoot.engine.model.rules import Rules
from duskmoot.engine.model.state import Hand
from duskmoot.protocol.narration import Deck, DrawnCard, Packet
from duskmoot.rooms.lobby import planning
from duskmoot.rooms.model.room import Room
from duskmoot.setups import Setup


def draw(setup: Setup, players: int, options: Mapping[str, Setting], number: int) -> Deck:
    rules, deal = setup.rules(options), planning.sample(setup, players, options, f"print {number}")
    hands = (*deal.hands, *map(Hand, deal.undealt))
    order = list(rules.charter.roles)
    packets = sorted(Counter(hands).items(), key=lambda packet: order.index(packet[0].role))
    dealt = {role for hand in hands for role in (hand.role, *hand.secondary)}
    return Deck(
        tuple(Packet(hand, copies) for hand, copies in packets),
        tuple(_drawn_cards(rules, dealt)),
        len(deal.undealt),
    )


def draw_for_room(room: Room, number: int) -> Deck:
    plan, mix = room.plan, room.preview.mix
    if mix is None:
        raise RefusedError("setup-not-chosen")
    # A setup that was drawn by lot, and is no secret, is in the deal alone.
    setup = planning.setup_for(plan, mix.players) or planning.parsed(room.as_dealt.setup_file or "")
    return draw(setup, mix.players, plan.options, number)


def _drawn_cards(rules: Rules, dealt: set[str]) -> Iterator[DrawnCard]:
    charter = rules.charter
    # A host puts a deck into play by naming it in an option.
    for deck in (name for name in charter.decks if name in charter.options.values()):
        for name, card in charter.decks[deck].items():
            if dealt.intersection(rules.roles_where(card.needs)):
                yield DrawnCard(term("ability", name), Text(f"card-{deck}-{name}"))
