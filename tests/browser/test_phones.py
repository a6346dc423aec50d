import json

import pytest
from playwright.sync_api import expect

from tests.browser.living_room import at_home
from tests.browser.screen import words
from tests.support.hosting import wait_until

pytestmark = pytest.mark.browser

TELEVISION = {"width": 1280, "height": 720}
NAMES = ["Ann", "Bo", "Cy", "Dara", "Ed", "Flo", "Gus", "Hana", "Ivo", "Jo", "Kit", "Lu"]
LISTEN = "window.heard = []; speechSynthesis.speak = ({ text }) => heard.push(text)"
# As on the server. Thirteen countdowns would be painted every second, however busy the machine.
STOP_THE_CLOCK = "{ const now = Date.now(); Date.now = () => now }"


def listening(screen):
    screen.page.add_init_script(LISTEN)
    screen.page.add_init_script(STOP_THE_CLOCK)
    return screen


def hears(screen, line):
    screen.page.wait_for_function("line => heard.includes(line)", arg=line)


@pytest.mark.slow
def test_twelve_phones_play_with_a_shared_screen_and_a_voice(device, server):
    phones = [listening(device()) for _ in NAMES]
    television, frames = listening(device(TELEVISION)), []
    television.page.on("websocket", lambda socket: socket.on("framereceived", frames.append))

    ann = phones[0].open(at_home(server, "/game-night?setup=werewolf/default"))
    ann.field("Your name").fill("Ann")
    ann.press("Open the lobby")
    host = ann.person(server)
    host.ask("customize", roles={"wolf": 2, "seer": 1})
    television.open(at_home(server, "/tv")).field("Game code").fill(host.code.lower())
    television.press("Show the game")
    expect(television.page.get_by_role("img", name="QR code")).to_be_visible()
    for phone, name in zip(phones[1:3], NAMES[1:3], strict=True):
        phone.open(at_home(server, f"/g/{host.code}")).field("Your name").fill(name)
        phone.press("Take a seat")
        television.sees(name)
    people = [*(phone.person(server) for phone in phones[:3]), *map(host.invite, NAMES[3:])]
    television.sees(NAMES[-1])
    television.audit()
    ann.press("Start")
    hears(television, "Night 1 begins.")
    hears(ann, "Night 1 begins.")
    for phone, person in zip(phones[3:], people[3:], strict=True):
        phone.open(at_home(server, f"/g/{host.code}#token={person.token}"))
        expect(phone.status).to_be_visible()

    roles = [person.view["seats"][seat]["identity"]["role"] for seat, person in enumerate(people)]
    wolves = [seat for seat, role in enumerate(roles) if role == "wolf"]
    victim, other = [seat for seat, role in enumerate(roles) if role == "villager"][-2:]

    def all_choose(living, target):
        for seat in living:
            phones[seat].press("Show my move")
            expect(phones[seat].page.locator(".prompt.due")).to_have_count(1)
            phones[seat].sees("Your move: tap a seat.")
            phones[seat].tap(other if seat == target else target)
            if roles[seat] == "seer":
                phones[seat].press("Confirm for good")
        wait_until(lambda: all(p["answered"] for s in living for p in people[s].view["prompts"]))

    def sit_out_the_night():
        countdown = host.get()["countdown"]
        assert countdown["ends_at"] - server.now == countdown["length"]
        server.advance(countdown["length"] / 1000 - 1)
        assert host.view["phase"][0] == "night"
        server.advance(1)

    def vote_out(target):
        voters = [seat for seat in host.living if seat != target]
        for seat in voters[: len(host.living) // 2 + 1]:
            expect(phones[seat].prompt("vote")).to_be_visible()
            phones[seat].tap(target)
            if seat == voters[0]:
                expect(television.page.locator(".votes")).to_contain_text(words(NAMES[target]))
                television.audit()
        hears(television, f"The vote falls on {NAMES[target]}.")

    all_choose(range(12), victim)
    sit_out_the_night()
    hears(television, "Day 1 begins.")
    morning = television.page.evaluate("heard.slice(heard.indexOf('Day 1 begins.'))")
    assert any(NAMES[victim] in line for line in morning)
    expect(phones[1].page.get_by_role("region", name="Captions")).to_contain_text(words(morning[1]))
    assert phones[1].page.evaluate("heard") == []
    vote_out(wolves[0])

    hears(television, "Night 2 begins.")
    phones[other].press("Show my move")
    phones[other].sees("Whom do you suspect most?")
    phones[victim].press("Show my move")
    expect(phones[victim].page.locator(".prompt")).to_have_count(0)
    sit_out_the_night()

    shown = [json.loads(frame) for frame in frames]
    assert not any(line["private"] for frame in shown for line in frame.get("log", ()))
    seats = [seat for frame in shown if frame.get("view") for seat in frame["view"]["seats"]]
    assert {bool(seat["identity"] or seat["groups"]) for seat in seats if seat["alive"]} == {False}

    vote_out(wolves[1])
    television.sees("Game over")
    assert host.view["result"]["sides"] == ["village"]


def test_captions_go_on_in_a_browser_that_cannot_speak(device, server):
    host = server.open_room(gathering="phones")
    host.ask("add-bots", count=4)
    host.ask("start")
    screen = device()
    screen.page.add_init_script("delete window.speechSynthesis")
    screen.open(at_home(server, f"/g/{host.code}#token={host.token}"))
    captions = screen.page.get_by_role("region", name="Captions")
    expect(captions).to_contain_text(words("Host has the floor"))
    expect(captions).to_contain_text("The captions go on.")
