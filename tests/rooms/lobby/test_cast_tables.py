"""A semi-open setup as it is hosted: everybody gets the table, and nobody the draw."""

import json
import re

import pytest

from duskmoot.rulesets import SETUPS
from tests.support.hosting import refusal

MATRIX6 = SETUPS.built_in("forum/matrix6")


def seed_for(cast):
    """One that deals this cast, and a Townie to the first seat."""
    seeds = (f"seed {number}" for number in range(1000))
    drawn = (seed for seed in seeds if MATRIX6.cast_drawn(9, seed) == cast)
    return next(seed for seed in drawn if MATRIX6.deal(9, seed).hands[0].role == "townie")


def test_two_draws_look_the_same_through_every_route(own_server):
    seen = []
    for cast in (0, 4):
        own_server.seed = seed_for(cast)
        host = own_server.open_room("forum/matrix6")
        for seat in range(1, 9):
            host.invite(f"P{seat}")
        host.ask("start")
        host.close_until("day 2")
        paths = ("", "/scenario", "/setup.yaml", "/deck", "/forum-texts/rules")
        shown = json.dumps([[who.get(path) for path in paths] for who in (host, host.passer_by())])
        seen.append(re.sub(r"[0-9a-f]{64}", "HASH", shown.replace(host.code, "CODE")))
    assert seen[0] == seen[1]


def test_the_rules_post_lists_each_cast_with_its_chance(server):
    post = server.open_room("forum/newd3").get("/forum-texts/rules", format="markdown")["text"]
    plain = re.sub("[\u2066-\u2069\\\\]", "", post)
    assert plain.count("chance 1/9 (11.1%)") == 9
    assert "A3, chance 1/9 (11.1%): Goon, Mafia Roleblocker, Mason × 2, and Townie × 5" in plain


@pytest.mark.parametrize("language", ["en", "fa", "ru", "zh"])
def test_a_long_table_is_posted_as_its_letters(server, language):
    post = server.open_room("forum/c9++").get("/forum-texts/rules", language=language)["text"]
    assert "29/128" in post
    assert "casts-" not in post
    assert len(post) < 20_000


@pytest.mark.parametrize("name", ["c9++", "c9%2B%2B"])
def test_a_plus_in_an_address_is_a_plus(server, name):
    scenario = server.call(f"/setups/forum/{name}")
    assert scenario["mix"]["casts"] == len(scenario["casts"]["casts"])
    assert sum(cast["share"] for cast in scenario["casts"]["casts"]) == pytest.approx(1)


def test_a_customized_lobby_deals_the_table_on_top_or_says_why_not(server):
    host = server.open_room("forum/newd3")
    host.ask("set-role", role="vigilante", count=1)
    assert all("vigilante" in cast["entries"] for cast in host.get("/scenario")["casts"]["casts"])
    assert refusal(host.ask, "set-role", role="miller", count=5) == "bad-setup"


def test_paper_cards_must_be_one_of_the_casts(server):
    narrator = server.open_room("forum/matrix6", part="overseer", gathering="narrated")
    narrator.ask("seat-names", text="A, B, C, D, E, F, G, H, I")

    def hands(*roles):
        return [{"role": role} for role in (*roles, *["townie"] * 5)]

    mixed = hands("goon", "goon", "cop", "doctor")
    assert refusal(narrator.ask, "deal-by-hand", hands=mixed) == "deal-misfit"
    narrator.ask("deal-by-hand", hands=hands("goon", "goon", "tracker", "doctor"))
    assert len(narrator.get("/scenario")["casts"]["casts"]) == 6
