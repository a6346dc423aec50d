"""What is printed can be dealt: the narrator's check of real cards accepts it."""

import pytest

from duskmoot.protocol.settings import BuiltIn
from duskmoot.rooms.model.documents import Plan
from duskmoot.rooms.narrator import decks, paper_deals
from duskmoot.rulesets import SETUPS
from tests.support.hosting import refusal


@pytest.mark.parametrize("setup", SETUPS.built_ins(), ids=lambda setup: setup.id)
def test_every_setup_prints_a_packet_for_each_player_that_it_could_deal(setup):
    players = min(setup.max_players, max(setup.min_players, 12))
    packets = decks.draw(setup, players, {}, 0).packets
    hands = [packet.hand for packet in packets for _ in range(packet.copies)]
    dealing, _ = paper_deals.deal(Plan(BuiltIn(setup.id)), hands, "seed")
    assert len(dealing.deal.hands) == players


def test_the_last_move_cards_follow_the_hosts_option(server):
    def drawn(deck):
        return [card["name"]["key"].removeprefix("ability-") for card in deck["drawn_in_play"]]

    common = ["silence-of-the-lambs", "identity-reveal", "handcuffs", "face-off"]
    godfather = server.call("/setups/mafia/godfather/deck", players=11)
    assert drawn(godfather) == [*common, "beautiful-mind"]
    host = server.open_room("mafia/standard")
    assert drawn(host.get("/deck")) == []
    host.ask("set-options", options={"last_move_deck": "godfather"})
    # With no independent to name, Beautiful Mind is left out.
    assert drawn(host.get("/deck")) == common


def test_a_setup_that_is_yet_to_be_drawn_has_no_deck(server):
    host = server.open_room({"type": "surprise", "ruleset": "werewolf"})
    assert refusal(host.get, "/deck") == "setup-not-chosen"
