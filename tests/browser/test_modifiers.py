"""Roles with modifiers, from Customize roles to a death's reveal."""

import pytest
from playwright.sync_api import expect

from tests.browser.clumsy.hand import SMALL_PHONE
from tests.browser.test_table_games_narrated import narrating

pytestmark = pytest.mark.browser


def test_a_host_adds_a_role_with_the_modifiers_that_fit_it(device, server):
    host = server.open_room("forum/normal")
    host.ask("add-bots", count=8)
    screen = device(SMALL_PHONE).enter(host, face_up=False)
    screen.tab("Setup")
    screen.unfold("Customize roles")
    screen.press("Add a role with modifiers")
    screen.choose("Role", "Watcher")
    expect(screen.field("Ninja")).to_have_count(0)
    for modifier in ("Mafia", "Ninja", "1-shot"):
        screen.click(screen.field(modifier))
        expect(screen.field(modifier)).to_be_checked()
    expect(screen.field("2-shot")).to_have_count(0)
    screen.audit()
    screen.press("Add 1-shot Ninja Mafia Watcher")
    expect(screen.button("Fewer: 1-shot Ninja Mafia Watcher")).to_be_enabled()
    assert host.get()["lobby"]["entries"]["1-shot-ninja-mafia-watcher"] == 1


def test_a_narrator_picks_who_carries_the_kill(device, server):
    screen = device(SMALL_PHONE)
    cast = "goon mafia-roleblocker cop doctor" + " townie" * 5
    narrator = narrating(server, screen, "forum/normal", cast)
    narrator.wake("group-mafia")
    screen.choose("Carried out by", "Bo")
    narrator.do(4)
    narrator.says("Mafia Roleblocker")
    (poll,) = narrator.person.view["polls"]
    assert poll["votes"] == {"1": [4]}


def test_a_card_a_chat_and_a_reveal_have_their_names(device, server):
    setup = "ruleset: forum\nmin_players: 5\nroles: {5: [ninja goon, 2-shot neighborizer(4)]}"
    host = server.open_room({"type": "uploaded", "text": setup}, part="overseer")
    people = [host.invite(name) for name in ("Ann", "Bo", "Cy", "Dara", "Ed")]
    host.ask("start")
    people.sort(key=lambda person: person.view["seats"][person.view["seat"]]["identity"]["role"])
    me, friend, victim, _, goon = people
    screen = device(SMALL_PHONE).enter(me)
    screen.sees("2-shot Neighborizer")
    host.close_until("night 1")
    me.act("neighborize", friend.view["seat"])
    goon.act("kill", victim.view["seat"])
    host.close_until("day 2")
    friend.say("hello, neighbor", f"neighborhood:{me.view['seat']}")
    screen.tab("Chat")
    screen.sees("Role: 2-shot Neighborizer. Side: the town.")
    screen.click(screen.text("Neighborhood ·"))
    screen.sees("hello, neighbor")
