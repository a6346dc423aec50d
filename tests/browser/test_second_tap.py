import pytest
from playwright.sync_api import expect

from tests.support.hosting import wait_until

pytestmark = pytest.mark.browser


@pytest.fixture
def wolf(server):
    host, _ = server.seat("wolf seer villager villager villager", "werewolf")
    return host


def chosen(person):
    return person.view["prompts"][0]["chosen"]


def test_two_taps_on_one_spot_act_once_and_taps_on_two_spots_twice(device, wolf):
    screen = device().enter(wolf)
    screen.tap_twice(screen.seat(1))
    wait_until(lambda: chosen(wolf) == [1])
    screen.tap_twice(screen.button("Menu"))
    expect(screen.page.locator("dialog[open]")).to_be_visible()
    screen.tap_twice(screen.button("Close"))
    assert chosen(wolf) == [1]

    for seat in (2, 3):
        box = screen.seat(seat).bounding_box()
        screen.page.mouse.click(box["x"] + 30, box["y"] + 30)
    wait_until(lambda: chosen(wolf) == [3])
    screen.page.keyboard.press("Enter")
    wait_until(lambda: chosen(wolf) is None)


def test_a_request_that_waits_for_the_server_is_not_sent_again(device, server, wolf):
    screen, sent = device(), []
    screen.page.on("websocket", lambda socket: socket.on("framesent", sent.append))
    screen.enter(wolf)
    server.stop()
    screen.sees("Reconnecting")
    screen.press("Pause", "Pause")
    server.start()
    expect(screen.button("Resume")).to_be_visible()
    assert sum('"pause"' in frame for frame in sent) == 1
