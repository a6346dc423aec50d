"""A game from the home page to its replay, in each engine that is not Chromium's."""

import pytest

from tests.support.hosting import Person, wait_until

SEAT = "return Object.entries(JSON.parse(localStorage['duskmoot.1.seats']))[0]"
ICONS_DRAWN = "return [...document.querySelectorAll('.icon')].every((e) => e.getBBox().width > 0)"


def awaited(person):
    return [each for each in person.view["prompts"] if each["awaited"] and not each["answered"]]


def answer(phone, person, prompt):
    """By tapping the first seat on offer, or else the first button."""
    step = person.step
    phone.wait_for(f'.prompts[data-step="{step}"]')
    card = f'.prompt[data-ability="{prompt["ability"]}"]'
    if [field["kind"] for field in prompt["fields"]] != ["seat"]:
        phone.tap(f"{card} button")
    else:
        if phone.find(f"{card} button", "Choose"):
            phone.tap(f"{card} button", "Choose")
        phone.tap(f'button[data-seat="{prompt["fields"][0]["choices"][0]}"]')
    wait_until(lambda: prompt not in awaited(person) or person.step != step)


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_a_game_is_played_from_the_home_page_to_its_replay(window, server, engine):
    phone = window(engine)
    phone.open(server.url)
    phone.wait_for("a", "Host a game")
    wait_until(lambda: phone.driver.execute_script(ICONS_DRAWN))
    phone.shoot("1-home")
    phone.press("Host a game", "Host this scenario")
    phone.type("Your name", "Ann")
    phone.press("Open the lobby")
    phone.wait_for(".lobby-code")
    code, held = phone.driver.execute_script(SEAT)
    ann = Person(server, code, token=held["token"])

    guest = window(engine)
    guest.open(f"{server.url}/g/{code}")
    guest.type("Your name", "Bo")
    guest.press("Take a seat")
    guest.sees("The host will start the game.")
    bo = Person(server, code, token=guest.driver.execute_script(SEAT)[1]["token"])
    for seated in range(3, 11):
        phone.press("Add a bot")
        wait_until(lambda seated=seated: len(ann.get()["room"]["members"]) == seated)
    ann.ask("set-options", options={"introductions": "none"})
    phone.shoot("2-lobby")
    phone.press("Start")

    people = [(phone, ann), (guest, bo)]
    for each, _ in people:
        each.tap(".own-card")
        each.wait_for("article.role")
        each.shoot("3-card")
        each.press("Leave it face up")

    phone.tap(".shell-tabs button", "Chat")
    phone.wait_for(".composer textarea").send_keys("Good evening, سلام")
    phone.press("Send")
    guest.tap(".shell-tabs button", "Chat")
    guest.wait_for(".post", "Good evening, سلام")
    phone.shoot("4-chat")
    for each, _ in people:
        each.tap(".shell-tabs button", "Table")

    answered = set()
    while not (view := ann.view)["result"]:
        due = [(each, person, prompt) for each, person in people for prompt in awaited(person)]
        if not due:
            ann.close_step()
            continue
        answer(*due[0])
        if due[0][2]["fields"] and (kind := view["phase"][0]) not in answered:
            answered.add(kind)
            due[0][0].shoot(f"5-{kind}")
    assert answered == {"day", "night"}

    phone.sees("Game over")
    phone.shoot("6-end")
    phone.press("Watch the replay")
    phone.wait_for("[data-seat]")
    phone.press("Next step")
    phone.shoot("7-replay")
