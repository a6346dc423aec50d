import pytest
from playwright.sync_api import expect

from tests.support.hosting import wait_until

pytestmark = pytest.mark.browser


def first_night(server):
    """The people round a table, the host first, and one of them who has no night move."""
    host = server.open_room("werewolf/default", gathering="phones")
    people = [host, *map(host.invite, ["Bo", "Cy", "Dara", "Ed", "Flo"])]
    host.ask("set-options", options={"end_night_when_ready": True})
    host.ask("start")
    return people, next(person for person in people if len(person.view["prompts"]) == 1)


def test_round_one_table_a_night_ends_once_everybody_is_ready(device, server):
    people, idle = first_night(server)
    host = people[0]
    for person in people:
        if person is not idle:
            person.act("ready-for-dawn")
    server.advance(10)
    assert host.phase == "night 1"

    phone = device().enter(idle)
    expect(phone.prompt("hunch")).to_be_visible()
    phone.press("Ready for the morning")
    wait_until(lambda: idle.view["prompts"][0]["answered"])
    server.advance(4)
    assert host.phase == "day 1"


def test_a_player_who_is_only_asked_to_be_ready_still_has_a_decoy_to_tap(device, server):
    _, idle = first_night(server)
    phone = device().enter(idle, face_up=False)
    phone.press("Show my move")
    phone.sees("Whom do you suspect most?")

    suspect = (idle.view["seat"] + 1) % 6
    phone.tap(suspect)
    expect(phone.seat(suspect)).to_have_attribute("aria-pressed", "true")
    assert not idle.view["prompts"][0]["answered"]

    phone.press("Ready for the morning")
    wait_until(lambda: idle.view["prompts"][0]["answered"])
    expect(phone.prompt("hunch")).to_be_visible()
