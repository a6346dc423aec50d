"""Telegram and Discord."""

import pytest

from tests.support.chats.bridging import hears, sees
from tests.support.chats.players import seat_of
from tests.support.hosting import wait_until
from tests.support.tables import DAY_START, NIGHT_START, ballots, reach


@pytest.fixture(params=["telegram", "discord"])
def kind(request):
    return request.param


def chosen(seat, ability):
    return next(p["chosen"] for p in seat.view["prompts"] if p["ability"] == ability)


def test_a_lobby_is_run_by_its_buttons(bridge, chat):
    ann, bo = chat.person("Ann"), chat.person("Bo")
    ann.say("/new")
    bo.press("Join")
    sees(ann, "Players (2)")
    ann.press("Game")
    ann.press("Sport Mafia")
    ann.press("standard (10–10)")
    sees(bo, "Sport Mafia ·")
    ann.press("Options")
    ann.press("End the night once every living player is ready")
    ann.press("on")
    hears(ann, "is ready: on")
    bo.press("Add a bot")
    hears(bo, "Only a host can do that.")
    ann.press_again(ann.press("Add a bot"))
    sees(bo, "Players (3)")
    leave = wait_until(lambda: bo.find("Leave"))
    ann.say("/bots")
    ann.press("Start")
    hears(bo, "Your role:")
    bo.press_again(leave)
    hears(bo, "out of date")
    sees(bo, "Alder (bot)")
    assert "Players (4)" not in bo.in_group
    assert "Only a host" not in bo.in_group


def test_an_ability_with_several_choices_is_picked_a_button_at_a_time(bridge, server):
    (ann, bo, cy), host = bridge.gather("Ann Bo Cy")
    host.ask("add-bots", count=3, bot="random")
    bridge.deal(host, "bomber doctor citizen citizen citizen citizen", options=NIGHT_START)
    first = ann.press("Bo", saying="the bomb")
    ann.press_again(first)
    ann.press("Start again", saying="So far: 2 Bo")
    wait_until(lambda: not ann.find("Start again"))
    ann.press("Cy", saying="the bomb")
    code = wait_until(lambda: ann.find("3", saying="So far: 3 Cy"))
    bo.press_again(code)
    hears(bo, "is not yours")
    assert chosen(host, "bomb") is None
    bridge.stop()
    bridge.start()
    ann.press_again(code)
    wait_until(lambda: chosen(host, "bomb") == [2, "3"])
    ann.press("Take back", saying="✓ 3 Cy and 3")
    wait_until(lambda: chosen(host, "bomb") is None)
    save = bo.press("Cy", bo.id)
    wait_until(lambda: chosen(seat_of(bridge, host, bo), "save") == [2])
    reach(server, host, "night 2")
    hears(bo, "Whom do you save", times=3)
    bo.press_again(save)
    hears(bo, "out of date", times=2)
    assert not any(p["answered"] for p in seat_of(bridge, host, bo).view["prompts"])
    assert "bomb" not in cy.in_group


@pytest.mark.parametrize("kind", ["discord"])
def test_a_table_of_29_votes_on_one_tally_within_the_limits(bridge, chat, server):
    people, host = bridge.gather(
        " ".join(f"Player{'_' * (n % 3)}{chr(0x430 + n)}{n}" for n in range(29))
    )
    bridge.deal(host, "mafia " * 4 + "citizen " * 25, options=DAY_START)
    chat.busy = 1
    onlooker, last = chat.person("Onlooker"), f"29 {people[28].name}"
    button = onlooker.press(last, onlooker.group)
    hears(onlooker, "You have no seat")
    for person in people[:28]:
        person.press_again(button)
    sees(onlooker, f"{people[28].name} (28)")
    assert len(ballots(host)) == 28
    assert sum("Day 1 ·" in m.text for m in chat.messages) == 1
    assert "votes against" not in onlooker.in_group
    for person in people:
        hears(person, "Your role:")
    reach(server, host, "day 2")
    people[0].press_again(button)
    hears(people[0], "out of date")
    assert ballots(host) == {}


def test_what_was_refused_arrives_once_the_player_lets_the_bot_write_again(bridge, server):
    (ann, bo), host = bridge.gather("Ann Bo")
    host.ask("add-bots", count=3, bot="random")
    bo.block()
    bridge.deal(host, "citizen mafia citizen citizen citizen", options=NIGHT_START)
    hears(ann, "Your role:")
    sees(ann, "Opening night ·")
    before = ann.in_group
    bo.block(False)
    bo.whisper("/time")
    hears(bo, "Your role: Mafia")
    assert ann.in_group == before


@pytest.mark.parametrize("kind", ["telegram"])
def test_a_vote_that_waited_for_a_stopped_bridge_lands_in_no_later_day(bridge, chat, server):
    (ann,), host = bridge.gather("Ann")
    for name in "BCDE":
        host.invite(name)
    bridge.deal(host, "citizen mafia citizen citizen citizen", options=DAY_START)
    bridge.stop()
    chat.run(chat.typed(ann, ann.group, "/vote@duskmoot_bot B", age=400))
    reach(server, host, "day 2")
    bridge.start()
    hears(ann, "That was meant for a step that is over.")
    ann.say("/vote@another_bot C")
    ann.say("/vote@duskmoot_bot D")
    assert wait_until(lambda: ballots(host)) == {0: [3]}


@pytest.mark.parametrize("kind", ["telegram"])
def test_whoever_has_not_pressed_start_joins_through_a_link(bridge, chat):
    (ann,), host = bridge.gather("Ann")
    bo, chat.busy = chat.person("Bo", started=False), 1
    bo.say("/join")
    sees(ann, f"https://t.me/duskmoot_bot?start={host.code}")
    bo.press("Join")
    sees(ann, "Ann (host) and Bo")


@pytest.mark.parametrize("kind", ["discord"])
def test_a_slash_command_is_private_and_a_missing_permission_is_named(bridge, chat):
    (ann,), host = bridge.gather("Ann")
    host.ask("add-bots", count=4, bot="random")
    bridge.deal(host, "mafia citizen citizen citizen citizen", options=NIGHT_START)
    sees(ann, "Opening night ·")
    before = ann.in_group
    ann.say("/kill Alder")
    hears(ann, "Ann wants to shoot Alder")
    assert ann.in_group == before
    chat.forbidden.add(chat.groups[1])
    bo = chat.person("Bo", chat.groups[1])
    bo.say("/new")
    hears(bo, "Give me View Channel and Send Messages")
