import pytest
from playwright.sync_api import expect

from tests.support.hosting import wait_until

pytestmark = pytest.mark.browser


def test_round_one_table_a_night_ends_once_everybody_is_ready(device, server):
    host = server.open_room("werewolf/default", gathering="phones")
    people = [host, *map(host.invite, ["Bo", "Cy", "Dara", "Ed", "Flo"])]
    host.ask("set-options", options={"end_night_when_ready": True})
    host.ask("start")
    idle = next(person for person in people if len(person.view["prompts"]) == 1)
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
