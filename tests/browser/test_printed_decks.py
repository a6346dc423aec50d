from collections import Counter

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


def test_a_printed_deck_has_as_many_cards_for_each_player_and_says_how_to_deal(device, server):
    screen = device()
    names = screen.page.locator(".paper-card h3")

    def cards(setup, players):
        screen.open(f"{server.url}/print?setup={setup}&players={players}").sees("How to deal")
        return Counter(name.lower() for name in names.all_inner_texts())

    cursed = cards("werewolf/default", 8)
    assert (cursed.total(), cursed["cursed villager"], cursed["blank"]) == (16, 1, 7)
    screen.sees("Make these 8 packets")
    screen.audit()

    godfather = cards("mafia/godfather", 11)
    assert (godfather.total(), godfather["handcuffs"]) == (11 + 5, 1)
    screen.sees("Shuffle the 11 role cards")
    screen.sees("are not dealt")

    assert cards("masquerade/traitors", 10).total() == 10
    first = names.all_inner_texts()
    screen.press("Draw again")
    expect(names).not_to_have_text(first)
    expect(names).to_have_count(10)
